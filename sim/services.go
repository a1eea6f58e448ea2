package sim

import "iter"

// MemoryKind is how a memory came about.
type MemoryKind int8

// Kinds of memory.
const (
	Observation MemoryKind = iota
	Choice
	Interaction
	Dialogue
	Reflection
)

// MemoryKinds names them.
var MemoryKinds = []string{"observation", "decision", "interaction", "dialogue", "reflection"}

// Attention is whether a memory is put before its owner unasked.
type Attention int8

// News is in its owner's next prompt. So is a Message, which also gets them a
// turn whatever the world's share of active people.
const (
	Seen Attention = iota
	News
	Message
)

// Memory is something to remember, in the first person.
type Memory struct {
	Kind       MemoryKind
	Importance Level
	Attention  Attention
	Text       string
}

// Recollection is what came to an agent's mind.
type Recollection struct {
	Text     string     // lines for the prompt
	Recalled []Recalled // which memories those were, and why
	// Keep stores the embeddings made on the way. If the agent has had their turn,
	// the news in Text counts as seen.
	Keep func(tx *Tx, hadTurn bool)
}

// Recalled is a memory that came to mind, and the parts of its score.
type Recalled struct {
	ID         int64  `json:"id"`
	Tick       int    `json:"tick"`
	Text       string `json:"text"`
	Relevance  Level  `json:"relevance"`
	Recency    Level  `json:"recency"`
	Importance Level  `json:"importance"`
	News       bool   `json:"news"` // it was put before them, whatever its score
}

// Memories is the service that remembers. Every world has it.
type Memories interface {
	Remember(*Tx, Agent, Memory)
	// Note is Remember for a life event whose Text is a constant, kept in a few
	// bytes until someone looks. In it {n} stands for value as a number, {$} as
	// Cents, {who} as an Agent and {zone} as a Zone.
	Note(tx *Tx, a Agent, event Memory, value int64)
	// Recall gathers an agent's news and the memories that best fit the cue.
	Recall(th Thinker, a Agent, cue string) (Recollection, error)
	// Weightiest is the agent's most important memory since a tick, other than a reflection.
	Weightiest(v View, a Agent, since int) (Memory, bool)
	// HasMessage reports whether a message waits for the agent's next turn.
	HasMessage(View, Agent) bool
}

// Tie is one person's bond with another.
type Tie struct {
	Other    Agent
	Kind     string
	Strength Level
}

// Ties is the service that knows who knows whom.
type Ties interface {
	Of(View, Agent) iter.Seq[Tie]
	// Pick draws a living contact, favouring strong ties; Nobody if there is none.
	Pick(View, Agent, *Rand) Agent
	// Witnesses are a few who would see or hear of what an agent does.
	Witnesses(View, Agent) []Agent
	// Meet records contact between two people, and changes their tie.
	Meet(tx *Tx, a, b Agent, change Level)
}

// Ledger is the service that holds people's money.
type Ledger interface {
	Balance(View, Agent) Cents
	// Transfer moves money. Nobody stands for the world outside.
	Transfer(tx *Tx, from, to Agent, amount Cents)
}

// Means is the service that says how well off people are, by which an experiment
// tells winners from losers.
type Means interface {
	// Spare is a month's income after tax, housing, debts and essentials.
	Spare(View, Agent) Cents
}

// Needs is the service that says how life is going, which moods follow.
type Needs interface {
	// Welfare is the pull of an agent's circumstances on their mood and energy.
	Welfare(View, Agent) (mood, energy Level)
}

// Places is the service that knows where people are.
type Places interface {
	// Settle gives an agent a home in a zone.
	Settle(*Tx, Agent, Zone)
	// Near lists the living who fit within a radius of an agent, nearest first: at
	// most limit of them, if that is not 0. A radius of 0, or an agent with no
	// location, reaches everyone.
	Near(v View, a Agent, radiusMetres, limit int, fits func(Agent) bool) []Agent
}
