name: transit-fare
description: >-
  The council has changed the fare on the city's buses and trains.
severity: 0.35
levers:
  fare: 1
