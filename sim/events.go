package sim

// Kinds of event that any world can have. Systems add their own.
const (
	ActionExecuted  = "action_executed"
	ActionRefused   = "action_refused"
	ActionWarned    = "action_warned"
	ActionBlocked   = "action_blocked"
	AgentAdded      = "agent_added"
	AgentError      = "agent_error"
	AgentPaused     = "agent_paused"
	AgentResumed    = "agent_resumed"
	AgentStopped    = "agent_stopped"
	ScenarioStarted = "scenario_started"
	ScenarioEnded   = "scenario_ended"
)

// EventsLog is the name of the log of events.
const EventsLog = "events"

// Event is something that happened, for the record. Nobody in the world
// perceives it; for that, give them a memory.
type Event struct {
	Tick   int    `json:"tick"`
	Kind   string `json:"kind"`
	Agent  Agent  `json:"agent"` // Nobody for the operator or the world
	Action string `json:"action,omitempty"`
	Text   string `json:"text,omitempty"`
}

type events struct {
	Table[Row]
	kind, action Labels[Row]
	agent        Column[Row, Agent]
	text         Text[Row]
}

func declareEvents(s *Schema) events {
	e := events{Table: NewLog(s, EventsLog)}
	e.kind = NewLabels(e.Table, Spec{Name: "kind"})
	e.agent = Number[Agent](e.Table, Spec{Name: "agent", Initial: int64(Nobody)})
	e.action = NewLabels(e.Table, Spec{Name: "action"})
	e.text = NewText(e.Table, Spec{Name: "text"})
	return e
}

// Record adds an event to this tick's log.
func (tx *Tx) Record(e Event) {
	log := &tx.state.rules.events
	row := log.Add(tx)
	log.kind.Set(tx, row, e.Kind)
	log.agent.Set(tx, row, e.Agent)
	log.action.Set(tx, row, e.Action)
	log.text.Set(tx, row, e.Text)
}

// Events returns the last events of the tick in hand, at most limit.
func (v View) Events(limit int) []Event {
	log := &v.state.rules.events
	count := int(log.Len(v))
	found := make([]Event, 0, min(count, limit))
	for row := Row(max(count-limit, 0)); int(row) < count; row++ {
		found = append(found, Event{v.Tick(), log.kind.Get(v, row), log.agent.Get(v, row), log.action.Get(v, row), log.text.Get(v, row)})
	}
	return found
}
