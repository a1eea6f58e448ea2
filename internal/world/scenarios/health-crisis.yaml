name: health-crisis
description: >-
  A severe illness is spreading. Many are off work, shops are quiet and medical bills are mounting.
severity: 0.85
duration: 4 months
levers:
  hours_lost: 12%
  extra_costs: 150
  demand: -5%
