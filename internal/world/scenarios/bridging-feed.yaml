name: bridging-feed
levers:
  ranking: bridging
