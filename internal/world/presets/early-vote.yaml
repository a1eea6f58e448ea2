# After Muchnik, Aral and Taylor, Science 341:647 (2013), who gave comments on a news site a
# first vote at random. Here it is a neighbourhood board, and no mind is told of the planted
# vote, of ratings research or of an experiment. See docs/studies.md.
name: early-vote
description: This is Porchlight, a neighbourhood message board.
start: 2025-01-06 08:00
tick: 1 hour
ticks: 300
agents: 100
systems: [feed]

settings:
  ranking: chronological # so that a score can change opinions, but not who sees a post
  schedule.active_ratio: 0.1
  feed.visits: 24
  feed.length: 6
  feed.groups: false
  feed.write_directly: true
  feed.window: 3000 # every tick measures all of these; the 300 ticks make about 1,000
  memory.recall: 2
  memory.reflect_at: 0
  memory.summarise_every: 0

beliefs:
  - {name: parking, statement: the high street needs more parking}
  - {name: building, statement: new flats would be good for the area}
  - {name: dogs, statement: dogs should run free in the park}

prompts:
  - for: decide
    actions: [post, comment, like, dislike]

study:
  question: Does one early up-vote raise a post's final score?
  values:
    - {name: settled_age, value: 6, doc: ticks after which a post's score counts as final}
  treatments:
    - name: first_vote
      per: post
      arms:
        - name: none
        - name: up
          effects: [{set: post.score, to: post.score + 1}]
  metrics:
    - name: plain_score
      doc: the mean final score of posts that were left alone
      value: mean(map(filter(posts, .first_vote == "none" && .age >= study.settled_age), .score))
      margin: 1.96 * stderr(map(filter(posts, .first_vote == "none" && .age >= study.settled_age), .score))
    - name: boosted_score
      doc: the mean final score of posts that got the vote, not counting it
      value: mean(map(filter(posts, .first_vote == "up" && .age >= study.settled_age), .score - 1))
      margin: 1.96 * stderr(map(filter(posts, .first_vote == "up" && .age >= study.settled_age), .score))
    - name: early_vote_effect
      unit: share
      doc: how much higher the final score is with the vote, not counting it
      value: 'metrics.plain_score > 0 ? metrics.boosted_score / metrics.plain_score - 1 : nil'
      # By the delta method, with posts taken as independent.
      margin: >-
        let plain = metrics.plain_score_margin * metrics.boosted_score / metrics.plain_score;
        sqrt(plain * plain + metrics.boosted_score_margin * metrics.boosted_score_margin) / metrics.plain_score
      published: 0.25
      source: Muchnik and others, Science 2013
