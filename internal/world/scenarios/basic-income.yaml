name: basic-income
description: >-
  The city has begun paying every adult a basic income each month, with no conditions, and has raised income tax to help pay for it.
severity: 0.6
levers:
  basic_income: 500
  income_tax: 34%
