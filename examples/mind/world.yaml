extends: city
name: grumbles
agents: 200
minds:
  - {mind: grumbler, share: 5%}
scenarios:
  - recession@4
