name: strict-moderation
description: The network has tightened its rules, and now takes down misleading and abusive posts quickly.
severity: 0.3
levers:
  reports_to_remove: 1
  screening: 70%
