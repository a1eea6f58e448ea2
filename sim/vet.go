package sim

// Reply is a model's well-formed reply, before anyone acts on it.
type Reply struct {
	Agent   Agent
	Purpose string
	Model   string   // who answered; keep it out of hashed columns
	Texts   []string // all its words: a thought, a line of dialogue, an action's arguments
}

// Vetting is what a system makes of a reply. The zero Vetting lets it pass.
type Vetting struct {
	// Objection has the reply discarded. It is the reason given if no reply passes.
	Objection string
	// Advice is told to the model when it is asked again, without the discarded reply.
	Advice string
	// Keep is done at the barrier, whatever becomes of the job.
	Keep func(*Tx)
}
