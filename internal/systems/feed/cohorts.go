package feed

import "github.com/denizen-sim/denizen/sim"

// A member of a cohort who draws an action takes it as a rule mind would: on the
// post that has caught their eye, and in scripted words.

func (f *feed) drawOnPost(v sim.View, a sim.Agent) (onPost, bool) {
	g, found := f.glance(v, a)
	return onPost{g.post}, found
}

func (f *feed) drawOnAuthor(v sim.View, a sim.Agent) (onPerson, bool) {
	g, found := f.glance(v, a)
	return onPerson{g.author}, found
}

func (f *feed) drawComment(v sim.View, a sim.Agent) (reply, bool) {
	g, found := f.glance(v, a)
	return answer(g, f.illMeaning.Get(v, a)), found
}

func (f *feed) drawPost(v sim.View, a sim.Agent) (words, bool) {
	w, _ := f.wouldPost(v, a)
	return w, true
}
