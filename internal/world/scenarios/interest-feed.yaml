name: interest-feed
levers:
  ranking: interest
