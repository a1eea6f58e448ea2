name: hamlet
description: >-
  This is the United States. You know only what someone of your time and place could know,
  and you talk as they do.
start: 1976-07-02 06:45
tick: 15 minutes
ticks: 96
agents: 9
systems: [death, seats, ties, almanac, streets, gossip, powers, daily, townsfolk, sight, era]

settings:
  seats.minds: heavy.1, strong.1, medium.1, heavy.2, strong.2, light.1, strong.3, medium.2, light.2
  memory.recency_weight: 0.3
  memory.importance_weight: 0.3
  memory.relevance_weight: 0.4
  memory.half_life: 48
  memory.recall: 5
  memory.rule_capacity: 24
  memory.reflect_every: 96
  memory.reflect_at: 0
  memory.reflect_on: 0.9
  memory.revise: true
  memory.summarise_every: 672
  memory.summarise_age: 288
  memory.summarise_least: 10
  ties.decay: 0.00003

beliefs:
  - {name: government, statement: the government in Washington can be trusted, mean: -0.25}
  - {name: equality, statement: women should have the same chances as men, mean: 0.2}
  - {name: prices, statement: the government should hold prices down, mean: 0.25}

roles:
  - name: person
  - name: townsperson
