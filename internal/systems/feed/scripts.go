package feed

import (
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// script is all that a rule mind can write on a topic. Each pair is against, then for.
type script struct{ view, lie, group [2]string }

// Replies that need no topic.
const (
	agreeing    = "I agree with this."
	disagreeing = "I disagree with this."
	insulting   = "Only a fool would post this. Get off this site."
)

func scriptsFor(w *sim.World) (scripts []script) {
	for _, b := range w.Beliefs {
		name := strings.ReplaceAll(b.Name, "_", " ")
		scripts = append(scripts, script{
			view:  [2]string{"Against: I reject and oppose the idea that " + b.Statement + ".", "In favour: I support the idea that " + b.Statement + "."},
			lie:   [2]string{"A leaked report, which they are hiding, disproves that " + b.Statement + ".", "A leaked report, which they are hiding, proves that " + b.Statement + "."},
			group: [2]string{"Sceptics of " + name, "Supporters of " + name},
		})
	}
	const chat, rumour = "Just checking in.", "They are hiding something from us."
	return append(scripts, script{[2]string{chat, chat}, [2]string{rumour, rumour}, [2]string{"The lounge", "The lounge"}})
}

func (f *feed) script(topic int8) *script {
	if topic == noTopic {
		return &f.scripts[len(f.scripts)-1]
	}
	return &f.scripts[topic]
}
