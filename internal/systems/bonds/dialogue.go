package bonds

import (
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

var forPairing = sim.NewPurpose("bonds.pairing")

type dialogues struct {
	pairs, pairsPerThousand, turns sim.Setting

	log               sim.Table[sim.Row]
	speaker, listener sim.Column[sim.Row, sim.Agent]
	turn              sim.Column[sim.Row, int8]
	mind              sim.Labels[sim.Row]
	said              sim.Text[sim.Row]

	scripts []script // by topic

	eavesdropper sim.Eavesdropper // nil if the world has none
}

// script is all that rule minds can say and remember about a topic.
type script struct{ inFavour, against, agreed, differed string }

func (b *bonds) declarePairing(s *sim.Schema) {
	b.pairs = s.Setting(sim.SettingSpec{Key: "dialogue.pairs", Unit: sim.Count, Default: "3", Max: "1000000", Doc: "pairs who talk in a tick; 0 turns dialogues off"})
	b.pairsPerThousand = s.Setting(sim.SettingSpec{Key: "dialogue.pairs_per_thousand", Unit: sim.Count, Default: "10", Max: "500", Doc: "pairs for each 1,000 people, where that comes to more"})
}

func (b *bonds) declareDialogues(s *sim.Schema) {
	b.turns = s.Setting(sim.SettingSpec{Key: "dialogue.turns", Unit: sim.Count, Default: "4", Min: "2", Max: "20", Doc: "the most lines in a dialogue; it ends sooner when one has nothing to add"})
	sim.Want(s, &b.eavesdropper)
	b.log = sim.NewLog(s, "dialogues")
	b.turn = sim.Number[int8](b.log, sim.Spec{Name: "turn"})
	b.speaker = sim.Number[sim.Agent](b.log, sim.Spec{Name: "speaker", Sequential: true})
	b.listener = sim.Number[sim.Agent](b.log, sim.Spec{Name: "listener", Sequential: true})
	b.mind = sim.NewLabels(b.log, sim.Spec{Name: "mind"})
	b.said = sim.NewText(b.log, sim.Spec{Name: "text"})
	for _, belief := range s.World.Beliefs {
		b.scripts = append(b.scripts, script{
			inFavour: "I think " + belief.Statement + ".",
			against:  "I do not accept that " + belief.Statement + ".",
			agreed:   "I talked with {who} about " + belief.Name + ", and we saw it much alike.",
			differed: "I talked with {who} about " + belief.Name + ", and we differed.",
		})
	}
	if b.scripts == nil {
		b.scripts = []script{{"How have you been?", "How have you been?", "I caught up with {who}.", "I caught up with {who}."}}
	}
}

// jobs pairs people who are awake with one of their contacts.
func (b *bonds) jobs(v sim.View) []sim.Job {
	const triesPerPair = 12
	people, pairs := int(b.people.Len(v)), b.pairs.Int(v)
	if pairs == 0 || people < 2 {
		return nil
	}
	pairs = min(max(pairs, people*b.pairsPerThousand.Int(v)/1000), people/2)
	var jobs []sim.Job
	busy, draws := map[sim.Agent]bool{sim.Nobody: true}, v.Rand(sim.Nobody, forPairing)
	for try := 0; try < pairs*triesPerPair && len(jobs) < pairs; try++ {
		a := sim.Agent(draws.Intn(people))
		if busy[a] || !v.Awake(a) {
			continue
		}
		r := v.Rand(a, forPairing)
		other := b.Pick(v, a, &r)
		if busy[other] || !v.Awake(other) {
			continue
		}
		busy[a], busy[other] = true, true
		talk := &conversation{bonds: b, pair: [2]sim.Agent{a, other}, topic: r.Intn(len(b.scripts))}
		job := sim.Job{Key: v.JobKey(sim.Talking, a), Agent: a, Run: talk.hold}
		if v.ThinksWithModel(a) || v.ThinksWithModel(other) {
			job.Calls = b.turns.Int(v)
		}
		jobs = append(jobs, job)
	}
	return jobs
}

type utterance struct {
	Say     string            `json:"say" max:"280" doc:"the words you speak next, one or two sentences"`
	Feel    string            `json:"feel" enum:"cooler,same,warmer" doc:"how this leaves you toward them"`
	Beliefs []sim.BeliefShift `json:"beliefs,omitempty" max:"2" doc:"[] unless they have just changed your mind"`
	Done    bool              `json:"done" doc:"whether you end the talk here"`
}

const talkTask = "You are in a short conversation. Speak only your own next line, as this person really talks: " +
	"answer what was said, and bring in what is on your mind. You need not agree, or say all you think."

type conversation struct {
	*bonds
	pair      [2]sim.Agent
	topic     int
	lines     []utterance // the two speak in turn
	prompts   [2]*sim.Prompt
	recalled  [2]sim.Recollection
	overheard []func(*sim.Tx)

	// Of one that another system began.
	opening, scene string
	lent           bool // a model speaks for both
}

func (c *conversation) hold(th sim.Thinker) (func(*sim.Tx), error) {
	v := th.View()
	for turn := range c.turns.Int(v) {
		var line utterance
		switch {
		case turn == 0 && c.opening != "":
			line.Say = c.opening
		case c.voiced(v, turn%2):
			if err := c.ask(th, turn%2, &line); err != nil {
				return nil, err
			}
		case c.opening != "" && turn == 1:
			line.Say = c.reply(v, c.pair[1])
		case turn < 2 || c.opening != "" && turn < 4:
			line.Say = c.scripted(v, c.pair[turn%2])
		}
		if line.Say == "" || turn > 0 && line.Say == c.lines[turn-1].Say && c.voiced(v, turn%2) {
			break // nothing to add
		}
		if c.lines = append(c.lines, line); line.Done && turn > 0 {
			break
		}
	}
	return c.apply, c.overhear(th)
}

func (c *conversation) overhear(th sim.Thinker) error {
	for turn, line := range c.lines {
		if c.eavesdropper == nil || !c.voiced(th.View(), turn%2) {
			continue
		}
		then, err := c.eavesdropper.Overhear(th, c.pair[turn%2], c.pair[1-turn%2], line.Say)
		if err != nil {
			return err
		}
		c.overheard = append(c.overheard, then)
	}
	return nil
}

func (c *conversation) stance(v sim.View, a sim.Agent) sim.Level {
	if len(c.people.Beliefs) == 0 {
		return 0
	}
	return c.people.Beliefs[c.topic].Get(v, a)
}

func (c *conversation) scripted(v sim.View, a sim.Agent) string {
	if c.stance(v, a) >= 0 {
		return c.scripts[c.topic].inFavour
	}
	return c.scripts[c.topic].against
}

func (c *conversation) ask(th sim.Thinker, side int, line *utterance) (err error) {
	v, me, other := th.View(), c.pair[side], c.pair[1-side]
	if c.prompts[side] == nil {
		c.prompts[side] = v.Perceive(me)
		if c.recalled[side], err = c.memories.Recall(th, me, v.Name(other)+" "+c.prompts[side].Cues()); err != nil {
			return err
		}
	}
	question := c.setScene(v, me, other)
	if len(c.lines) > 0 {
		question += " So far:\n" + c.transcript(v, side, "You", "\n")
	}
	request := c.prompts[side].Request(me, sim.Talking, talkTask, c.recalled[side], question+"\nWhat do you say to "+v.Name(other)+"?")
	if request.MaxTokens = 250; !v.ThinksWithModel(me) {
		request.Tier = sim.LightTier
	}
	return th.Ask(request, line)
}

func (c *conversation) transcript(v sim.View, side int, self, between string) string {
	lines := make([]string, len(c.lines))
	for turn, line := range c.lines {
		name := self
		if turn%2 != side {
			name = v.Name(c.pair[turn%2])
		}
		lines[turn] = name + ": " + sim.Quote(line.Say)
	}
	return strings.Join(lines, between)
}

var warmths = map[string]sim.Level{"cooler": -80, "warmer": 40}

func (c *conversation) apply(tx *sim.Tx) {
	v, change := tx.View, sim.Level(60)
	if len(c.lines) == 0 {
		return
	}
	gap := c.stance(v, c.pair[1]) - c.stance(v, c.pair[0])
	for turn, line := range c.lines {
		speaker, row := c.pair[turn%2], c.log.Add(tx)
		c.turn.Set(tx, row, int8(turn+1))
		c.speaker.Set(tx, row, speaker)
		c.listener.Set(tx, row, c.pair[1-turn%2])
		c.said.Set(tx, row, line.Say)
		if c.mind.Set(tx, row, sim.RuleMind); c.voiced(v, turn%2) {
			c.mind.Set(tx, row, "model")
		}
		tx.Shift(speaker, line.Beliefs)
		change += warmths[line.Feel]
	}
	for side, a := range c.pair {
		if keep := c.recalled[side].Keep; keep != nil {
			keep(tx, false)
		}
		if !v.ThinksWithModel(a) {
			change += c.weigh(tx, a, gap)
		}
		c.remember(tx, side, gap)
		gap = -gap
	}
	for _, then := range c.overheard {
		then(tx)
	}
	c.Meet(tx, c.pair[0], c.pair[1], change)
}

// weigh moves a rule mind toward a view that is near enough to listen to, the
// more so the more agreeable they are. It returns the effect on the tie.
func (c *conversation) weigh(tx *sim.Tx, a sim.Agent, gap sim.Level) sim.Level {
	v := tx.View
	if sim.Abs(gap) > 400+c.people.Openness.Get(v, a) {
		return warmths["cooler"]
	}
	if len(c.people.Beliefs) > 0 {
		tx.Nudge(c.people.Beliefs[c.topic], a, sim.Level(c.people.Agreeableness.Get(v, a).Ratio().Of(int64(gap))/3))
	}
	return warmths["warmer"]
}

func (c *conversation) remember(tx *sim.Tx, side int, gap sim.Level) {
	const alike = 500
	v, a, other := tx.View, c.pair[side], c.pair[1-side]
	memory := sim.Memory{Kind: sim.Dialogue, Importance: 350}
	switch {
	case c.prompts != [2]*sim.Prompt{} || c.opening != "":
		memory.Text = "I talked with " + v.Name(other) + ". " + c.transcript(v, side, "Me", " ")
		c.memories.Remember(tx, a, memory)
		return
	case sim.Abs(gap) < alike:
		memory.Text = c.scripts[c.topic].agreed
	default:
		memory.Text = c.scripts[c.topic].differed
	}
	c.memories.Note(tx, a, memory, int64(other))
}
