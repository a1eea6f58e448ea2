name: natural-disaster
description: >-
  A storm surge has flooded your part of the city. Homes are wrecked, workplaces are shut and repairs are costing everyone.
severity: 0.95
duration: 3 months
scope:
  zones: [Waterfront, Industrial]
levers:
  housing_stock: -20%
  demand: -35%
  hours_lost: 15%
  extra_costs: 450
