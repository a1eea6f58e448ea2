name: housing-shortage
description: >-
  The city is short of homes. Almost nothing is vacant, and landlords are raising rents as leases come up.
severity: 0.6
duration: 1 year
levers:
  housing_stock: -8%
