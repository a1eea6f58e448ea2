package sim

// Proposal is a deed that an agent means to do.
type Proposal struct {
	Agent Agent
	Deed  Deed
}

// Ruling is a judge's answer, from the mildest up.
type Ruling int8

// A warned action goes ahead. A blocked one has no effect at all.
const (
	Allowed Ruling = iota
	Warned
	Blocked
)

// Verdict is a ruling on one proposal. The zero Verdict allows it.
type Verdict struct {
	Ruling   Ruling
	Reason   string
	Sanction Standing // Paused or Stopped, to take the agent out of play
}

// NoVerdict blocks an action that could not be judged.
func NoVerdict(why string) Verdict {
	return Verdict{Ruling: Blocked, Reason: "no verdict could be had: " + why}
}

// Or is the harsher of two verdicts.
func (v Verdict) Or(other Verdict) Verdict {
	if other.Ruling > v.Ruling || other.Ruling == v.Ruling && other.Sanction > v.Sanction {
		return other
	}
	return v
}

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
