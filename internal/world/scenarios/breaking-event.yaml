name: breaking-event
description: >-
  Breaking: a huge data leak at a technology giant has exposed millions of people, and there are calls for new laws.
severity: 0.85
duration: 1 day
levers:
  posting: 100%
