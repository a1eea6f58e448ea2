name: automation-wave
description: >-
  Employers in your line of work are bringing in machines and software, and need fewer people.
severity: 0.7
scope:
  professions: [manufacturing, transport, retail, office]
levers:
  automation: 12%
