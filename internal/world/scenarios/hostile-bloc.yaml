name: hostile-bloc
do:
  - action: add_hostile_accounts
    accounts: 8
    side: against
