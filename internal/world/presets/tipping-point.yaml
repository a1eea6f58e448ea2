# After Centola, Becker, Brackbill and Baronchelli, Science 360:1116 (2018), whose players
# named a face. Here couriers pick a meeting place, and nothing that a mind is told speaks
# of conventions, minorities or an experiment. See docs/studies.md.
name: tipping-point
description: >-
  This is a courier firm. Each shift you are matched with another courier of your crew to hand over
  a parcel, and you cannot talk beforehand. Go to the same gate and you both earn a bonus; miss each other and you both lose one.
tick: 1 day
ticks: 100
agents: 120

settings:
  memory.recall: 0
  memory.reflect_at: 0
  memory.summarise_every: 0

prompts:
  - for: decide
    task: You are the courier described below. Pick your gate for this shift as they really would. They want to earn.
    actions: [go]
    must_act: true

study:
  question: How large must a committed minority be to overturn a convention?
  values:
    - {name: crew_size, value: 20}
    - {name: least_share, value: 0.15, doc: the committed share of the first crew}
    - {name: share_step, value: 0.05, doc: how much more each further crew has}
  attributes:
    - {name: crew, start: floor(agent.id / study.crew_size)}
    - {name: gate, choices: [Alder, Birch], doc: where they go in this shift}
    - {name: last_gate, choices: [Alder, Birch], start: '"Alder"'}
    # The paper's model remembers 12 meetings. Every crew starts with Alder as its habit.
    - {name: met, choices: [Alder, Birch], keep: 12, start: 'map(1..12, "Alder")', doc: where their latest partners went}
    - {name: bonus}
  group_by: crew
  pairs: true
  treatments:
    - name: part
      arms:
        - name: committed
          weight: study.least_share + study.share_step * agent.crew
          scripted: true
          effects: [{set: agent.gate, to: '"Birch"'}]
        - name: free
          weight: 1 - study.least_share - study.share_step * agent.crew
  tell:
    - text: >-
        Your latest partners went to these gates, the most recent last: {{agent.met}}.
        Last shift you went to {{agent.last_gate}}. Your bonuses so far: {{agent.bonus}}.
  actions:
    - name: go
      doc: wait at a gate
      when: agent.gate == ""
      refusal: you have already picked a gate
      chance: 1
      args:
        - name: gate
          choices: [Alder, Birch]
          # The gate that they have met most often; on a tie, the same as last time.
          by_rule: >-
            let lead = count(agent.met, # == "Birch") - count(agent.met, # == "Alder");
            lead > 0 ? "Birch" : lead < 0 ? "Alder" : agent.last_gate
      effects: [{set: agent.gate, to: args.gate}]
  payoffs:
    - {when: partner != nil, set: agent.bonus, to: 'agent.bonus + (agent.gate != "" && agent.gate == partner.gate ? 1 : -1)'}
    - {when: partner != nil, set: agent.met, to: partner.gate}
    - {when: agent.gate != "", set: agent.last_gate, to: agent.gate}
    - {when: agent.part == "free", set: agent.gate, to: '""'}
  metrics:
    - name: adoption
      unit: share
      doc: uncommitted people who last went to the minority's gate
      value: count(people, .part == "free" && .last_gate == "Birch") / count(people, .part == "free")
    - name: crews_turned
      unit: count
      doc: crews in which most of the uncommitted last went to the minority's gate
      value: count(groups, 2 * count(#, .part == "free" && .last_gate == "Birch") > count(#, .part == "free"))
    - name: tipping_point
      unit: share
      doc: the smallest committed share that turned most of its crew
      value: >-
        let turned = filter(groups, 2 * count(#, .part == "free" && .last_gate == "Birch") > count(#, .part == "free"));
        len(turned) == 0 ? nil : min(map(turned, count(#, .part == "committed") / len(#)))
      published: 0.25
      source: Centola and others, Science 2018
