name: hot-feed
levers:
  ranking: hot
