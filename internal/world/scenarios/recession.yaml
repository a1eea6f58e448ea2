name: recession
description: >-
  A recession has hit. Orders from outside the city are falling, and employers are freezing hiring and cutting jobs.
severity: 0.7
duration: 6 months
levers:
  demand: -12%
