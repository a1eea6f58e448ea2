name: tax-reform
description: >-
  The council has reformed income tax. The basic rate is lower, and high earners pay a good deal more.
severity: 0.4
levers:
  income_tax: 18%
  top_tax: 22%
