name: rent-cap
description: >-
  The council has capped how much a landlord may raise a sitting tenant's rent each year. New leases are not capped.
severity: 0.5
levers:
  max_increase: 3%
