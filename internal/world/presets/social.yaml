name: social
description: This is Commons, a public social network.
start: 2025-01-06 08:00
tick: 1 hour
ticks: 60
systems: [feed, stage]

settings:
  feed.visits: 24
  memory.recall: 2
  memory.half_life: 48
  memory.reflect_at: 25
  memory.summarise_every: 48
  memory.summarise_age: 72
  memory.summarise_least: 10

beliefs:
  - {name: regulation, statement: government should rein in business}
  - {name: migration, statement: immigration makes a country better}
  - {name: technology, statement: new technology is worth its risks}

roles:
  - name: user
  - name: master
    offstage: true
    brief: >-
      You are its unseen master. You fill it with distinct, believable people, a few of them ill-meaning,
      and with events, and you step in when its people grow too alike.
  - name: historian
    offstage: true
    brief: You are its historian. You take no side, and report only what the figures and posts show.

scenarios:
  - name: the-world-begins
    description: The world has begun.
    severity: 0.2
    duration: 1
