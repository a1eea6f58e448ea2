package world

// Starter is the world file that `denizen init` writes.
const Starter = `# A world for Denizen. Run it with:  denizen run %[1]s
# "denizen describe %[1]s" lists every setting, lever and attribute.

extends: city   # start from the preset; each key below replaces its own
name: my-city
agents: 200     # the preset's 16 written citizens, and the rest generated
ticks: 52       # a tick is a week

# Added to the preset's settings.
settings:
  income_tax: 22%%
  memory.recall: 6

# Added to the preset's beliefs.
beliefs:
  - name: growth
    statement: the city should welcome big new employers
    mean: 0.2

# A preset's name, or a scenario of your own. The description is what people are
# told; the levers are what moves the books. Either can be left out.
scenarios:
  - recession:demand=-8%%@30
  - name: tech-firm
    description: A tech firm has opened in the Industrial zone and is hiring.
    severity: 0.4
    start: 5
    scope:
      zones: [Industrial]
      professions: [technology]
    levers:
      jobs: 150%%
      wages: 5%%
`
