package feed

import "github.com/denizen-sim/denizen/sim"

// link is what one agent has done about another.
type link int8

const (
	unlinked link = iota
	following
	requested // friendship, and not yet answered
	muting
)

const mostLinks = 150 // the oldest makes way

type graph struct {
	links     sim.Lists
	linked    sim.Column[sim.Row, sim.Agent]
	link      sim.Column[sim.Row, link]
	followers sim.Column[sim.Agent, int32]
	// The last to ask for friendship and to write, so that they can be answered.
	asker, correspondent sim.Column[sim.Agent, sim.Agent]

	messages          sim.Table[sim.Row]
	sender, recipient sim.Column[sim.Row, sim.Agent]
	messageText       sim.Text[sim.Row]
}

type onPerson struct {
	Number sim.Agent `json:"number"`
}

type message struct {
	Number sim.Agent `json:"number"`
	Text   string    `json:"text" min:"1" max:"280"`
}

func (f *feed) declareGraph(s *sim.Schema) {
	f.links = sim.NewLists(s, "links")
	f.linked = sim.Number[sim.Agent](f.links.Table, sim.Spec{Name: "other"})
	f.link = sim.Number[link](f.links.Table, sim.Spec{Name: "kind", Labels: []string{"", "follows", "requested", "mutes"}})
	f.followers = sim.Number[int32](s.People.Table, sim.Spec{Name: "followers"})
	f.asker = sim.Number[sim.Agent](s.People.Table, sim.Spec{Name: "friend_request", Initial: int64(sim.Nobody), Hidden: true})
	f.correspondent = sim.Number[sim.Agent](s.People.Table, sim.Spec{Name: "correspondent", Initial: int64(sim.Nobody), Hidden: true})
	f.messages = sim.NewLog(s, "messages")
	f.sender, f.recipient = sim.Number[sim.Agent](f.messages, sim.Spec{Name: "agent"}), sim.Number[sim.Agent](f.messages, sim.Spec{Name: "to"})
	f.messageText = sim.NewText(f.messages, sim.Spec{Name: "text"})
	s.Export(sim.Export{Name: "follows", Columns: []string{"agent", "other", "kind"}, Rows: f.exportLinks})

	sim.Declare(s, sim.Action[onPerson]{
		Name: "follow", Doc: "a person", Safe: true, Offer: f.offerFollow, Draw: f.drawOnAuthor,
		Check: func(v sim.View, a sim.Agent, on onPerson) error {
			if link := f.linkTo(v, a, on.Number); link == following || link == requested {
				return sim.Refuse("you already do")
			}
			return checkOther(v, a, on.Number)
		},
		Apply: func(tx *sim.Tx, a sim.Agent, on onPerson) { f.follow(tx, a, on.Number) },
	})
	sim.Declare(s, sim.Action[onPerson]{
		Name: "mute", Doc: "a person", Safe: true, Offer: f.offerMute, Draw: f.drawOnAuthor,
		Check: func(v sim.View, a sim.Agent, on onPerson) error { return checkOther(v, a, on.Number) },
		Apply: func(tx *sim.Tx, a sim.Agent, on onPerson) { f.setLink(tx, a, on.Number, muting) },
	})
	sim.Declare(s, sim.Action[message]{
		Name: "message", Doc: "a person, privately, word for word",
		Check: func(v sim.View, a sim.Agent, m message) error { return checkOther(v, a, m.Number) },
		Apply: f.applyMessage,
	})
}

func checkOther(v sim.View, a, other sim.Agent) error {
	if other == a || !v.Present(other) {
		return sim.Refuse("that must be someone else who is here")
	}
	return nil
}

func (f *feed) linkTo(v sim.View, a, other sim.Agent) link {
	for row := range f.links.Of(v, a) {
		if f.linked.Get(v, row) == other {
			return f.link.Get(v, row)
		}
	}
	return unlinked
}

func (f *feed) setLink(tx *sim.Tx, a, other sim.Agent, to link) {
	v, kept := tx.View, 0
	f.links.Remove(tx, a, func(row sim.Row) bool {
		if f.linked.Get(v, row) != other && kept < mostLinks-1 {
			kept++
			return false
		}
		if f.link.Get(v, row) == following {
			f.followers.Add(tx, f.linked.Get(v, row), -1)
		}
		return true
	})
	row := f.links.Push(tx, a)
	f.linked.Set(tx, row, other)
	if f.link.Set(tx, row, to); to == following {
		f.followers.Add(tx, other, 1)
	}
}

func (f *feed) follow(tx *sim.Tx, a, other sim.Agent) {
	const warmth = 300
	switch theirs := f.linkTo(tx.View, other, a); {
	case !f.friendsRequired.On(tx.View):
		if f.setLink(tx, a, other, following); tx.Mind(a) == sim.RuleMind { // a model writes its own diary
			f.memories.Note(tx, a, sim.Memory{Kind: sim.Interaction, Importance: 200, Text: "I began to follow {who}."}, int64(other))
		}
	case theirs == requested || theirs == following:
		f.setLink(tx, a, other, following)
		f.setLink(tx, other, a, following)
		f.memories.Note(tx, other, sim.Memory{Kind: sim.Interaction, Importance: 400, Attention: sim.News, Text: "{who} accepted my friend request."}, int64(a))
		if f.ties != nil {
			f.ties.Meet(tx, a, other, warmth)
		}
	default:
		f.setLink(tx, a, other, requested)
		if theirs != muting {
			f.asker.Set(tx, other, a)
		}
	}
}

func (f *feed) applyMessage(tx *sim.Tx, a sim.Agent, m message) {
	row := f.messages.Add(tx)
	f.sender.Set(tx, row, a)
	f.recipient.Set(tx, row, m.Number)
	f.messageText.Set(tx, row, m.Text)
	if f.linkTo(tx.View, m.Number, a) != muting {
		f.correspondent.Set(tx, m.Number, a)
		f.memories.Remember(tx, m.Number, sim.Memory{Kind: sim.Interaction, Importance: 450, Attention: sim.Message, Text: tx.Name(a) + " messaged me: " + sim.Quote(m.Text)})
	}
}

func (f *feed) exportLinks(h sim.History, emit func(...sim.Cell) error) error {
	v := h.View()
	for a := range f.Len(v) {
		for row := range f.links.Of(v, a) {
			if err := emit(sim.NumberCell(a), sim.NumberCell(f.linked.Get(v, row)), sim.TextCell(f.link.Label(v, row))); err != nil {
				return err
			}
		}
	}
	return nil
}
