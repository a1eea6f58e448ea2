package people

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

var forVoice = sim.NewPurpose("people.voice")

// manners has, for each Big Five trait, ways of thinking and speaking for a low
// score and for a high one.
var manners = [5][2][]string{
	{
		{"You trust what has worked before and speak in plain, concrete terms.", "You distrust new schemes and talk of facts, not ideas."},
		{"You are curious, play with ideas and reach for comparisons.", "You wonder how things could be different, and wander off the point."},
	},
	{
		{"You act on impulse, put things off and shrug at plans.", "You live for today and are vague about numbers."},
		{"You plan ahead, count the cost and say exactly what you mean.", "You think in duties and next steps, and hate loose ends."},
	},
	{
		{"You keep to yourself and use few words.", "You listen more than you talk, and company tires you."},
		{"You are talkative and think best out loud.", "You seek out company and tell everything as a story."},
	},
	{
		{"You are blunt, sceptical of motives and ready to argue.", "You look out for yourself first and have a sharp tongue."},
		{"You are warm, soften bad news and put others first.", "You avoid quarrels and find it hard to say no."},
	},
	{
		{"Little rattles you, and you understate trouble.", "You stay calm and expect things to work out."},
		{"You worry, expect the worst and second-guess yourself.", "You take things to heart and go over them at night."},
	},
}

var habits = []string{
	"You make dry jokes.", "You often answer with a question.", "You speak in short sentences.", "You fall back on family sayings.",
	"You tend to exaggerate.", "You are a little formal.", "You use casual slang.", "You notice small details.",
}

func (p *people) describeVoice(v sim.View, a sim.Agent) string {
	const marked = 120 // how far from the middle a trait must be to show
	r := v.LifelongRand(a, forVoice)
	var parts []string
	for i, trait := range p.traits() {
		low, high := sim.Pick(&r, manners[i][0]), sim.Pick(&r, manners[i][1])
		switch score := trait.Get(v, a); {
		case score <= 500-marked:
			parts = append(parts, low)
		case score >= 500+marked:
			parts = append(parts, high)
		}
	}
	return strings.Join(append(parts, cmp.Or(p.voice.Get(v, a), sim.Pick(&r, habits))), " ")
}

var (
	nouns      = map[string]string{"female": "woman", "male": "man"}
	agreements = [...]string{"strongly disagree", "disagree", "unsure", "agree", "strongly agree"}
	energies   = [...]string{"exhausted", "tired", "rested", "full of energy"}
)

func (p *people) perceive(v sim.View, a sim.Agent, prompt *sim.Prompt) {
	who := "You are " + v.Name(a) + ", a " + cmp.Or(nouns[p.Sex.Get(v, a)], "person") + " of " + strconv.Itoa(int(p.Age.Get(v, a))) + "."
	prompt.Self("%s Schooling: %s.", who, p.Schooling.Get(v, a))
	if background := p.background.Get(v, a); background != "" {
		prompt.Self("%s", background)
	}
	prompt.Self("%s %s", p.describeVoice(v, a), p.routine.Get(v, a))
	prompt.Self("You want %s.", p.goals.Get(v, a))
	prompt.Cue(p.goals.Get(v, a))

	if len(p.Beliefs) > 0 {
		views := make([]string, len(p.Beliefs))
		for i, belief := range p.Beliefs {
			views[i] = v.World().Beliefs[i].Name + ": " + agreements[min((belief.Get(v, a)+sim.Full)/400, 4)]
		}
		prompt.Now("Your views: %s.", strings.Join(views, "; "))
	}
	prompt.Now("It is %s. You have been feeling %s and %s.", v.World().Clock.Date(v.Tick()),
		sim.FeelingOf(p.Mood.Get(v, a)), energies[sim.Clamp((p.Energy.Get(v, a)-50)/270, 0, 3)])
}
