package sim

// CauseKind is what was being applied when something changed.
type CauseKind int8

// Kinds of cause. The order is stored.
const (
	ByMechanics CauseKind = iota // a system's step, or a person's arrival
	ByAction                     // an agent's, or with Nobody the operator's
	ByTurn                       // an agent's own account of their turn
	ByJob                        // such as a dialogue or a reflection
	ByScenario
)

// CauseKinds names them.
var CauseKinds = []string{"mechanics", "action", "turn", "job", "scenario"}

// Cause is what a [Tx] is applying. The engine sets it, and a system that knows
// better may too. Each memory keeps the one it was made under, for tracing.
type Cause struct {
	Kind  CauseKind
	Agent Agent  // who acted, in ByAction
	Name  string // of the action or scenario
}

// Basis is what a metric counts of each person, which leads a trace from a change
// in the metric to the people concerned. Give an Attribute or an Action.
type Basis struct {
	Attribute string `json:"attribute,omitempty" doc:"of the agents table; the metric rises with it"`
	Value     string `json:"value,omitempty" doc:"if set, the metric rises with the people whose attribute is this"`
	Action    string `json:"action,omitempty" doc:"the metric counts those who did this in the tick"`
}

// Basis says what some metrics count.
func (s *Schema) Basis(b Basis, metrics ...Metric) {
	if s.rules.Bases == nil {
		s.rules.Bases = map[string]Basis{}
	}
	for _, m := range metrics {
		s.rules.Bases[m.Name] = b
	}
}
