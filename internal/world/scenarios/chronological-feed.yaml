name: chronological-feed
levers:
  ranking: chronological
