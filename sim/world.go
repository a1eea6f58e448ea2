package sim

import "slices"

// World is what stays fixed for a whole run.
type World struct {
	Name, Description string
	Clock             Clock
	Zones             []ZoneInfo
	Beliefs           []BeliefInfo
	Roles             []RoleInfo // a person has the first unless given another
	Minds             []MindRule
	JobTiers          map[string]string // from a Request's purpose to a tier
	Prompts           []PromptRule
}

// Zone is a district of the world, and a row of the zones table.
type Zone int32

// Nowhere is the zone of people in a world without zones.
const Nowhere Zone = -1

// ZoneInfo describes a zone.
type ZoneInfo struct {
	Name        string `json:"name" max:"80"`
	Description string `json:"description,omitempty" max:"300"`
	Residents   Ratio  `json:"residents,omitempty" default:"1" min:"0.001" max:"100000000" doc:"weight in drawing homes"`
	Jobs        Ratio  `json:"jobs,omitempty" default:"1" min:"0.001" max:"100000000" doc:"weight in drawing workplaces"`
	Affluence   Ratio  `json:"affluence,omitempty" default:"1" min:"0.5" max:"2" doc:"pay here against the average"`
	Rent        Cents  `json:"rent,omitempty" default:"1100" min:"1" max:"100000" doc:"dollars a month for a typical adult's home"`
	EastKm      Ratio  `json:"east_km,omitempty" min:"-1000" max:"1000"`
	NorthKm     Ratio  `json:"north_km,omitempty" min:"-1000" max:"1000"`
	RadiusKm    Ratio  `json:"radius_km,omitempty" min:"0" max:"100" doc:"without one, residents have no location"`
	// Outline is rings of east, north, east, north… in metres. A ring inside another is a hole.
	Outline   [][]int32 `json:"outline,omitempty" doc:"its shape, in place of a disc: rings of east, north, east, north… in metres"`
	Synthetic bool      `json:"synthetic,omitempty" doc:"a real place whose people come from no totals of its own"`
}

// Topic is one of the world's beliefs.
type Topic int

// BeliefInfo is a statement that people agree with, from -1 to 1.
type BeliefInfo struct {
	Name      string `json:"name" max:"40"`
	Statement string `json:"statement" max:"200"`
	Mean      Level  `json:"mean,omitempty" min:"-1" max:"1"`
}

// Role says which actions an agent sees.
type Role string

// Operator is the role of the user who runs the world.
const Operator Role = "operator"

// RoleInfo describes a role to those who have it.
type RoleInfo struct {
	Name  Role   `json:"name" max:"40"`
	Brief string `json:"brief,omitempty"`
	// Offstage roles work on the world but do not live in it. They have only the
	// actions that name them, and systems neither count nor see them.
	Offstage bool `json:"offstage,omitempty"`
}

// Names of minds. Any other is a custom mind, or else a tier of models.
const (
	RuleMind    = "rules"
	DefaultTier = "default"
)

// MindRule gives a mind to those who meet all its conditions. The first rule
// that fits wins, and a person's own mind comes before any.
type MindRule struct {
	Mind  string `json:"mind" max:"40"`
	Role  Role   `json:"role,omitempty"`
	Power int    `json:"power,omitempty" min:"0" max:"10" doc:"this power level or more"`
	Share Ratio  `json:"share,omitempty" default:"1" min:"0" max:"1" doc:"of those who meet the other conditions"`
}

// StandardText stands, in a PromptRule, for what the part would have been.
const StandardText = "{{standard}}"

// PromptRule rewrites the requests of one purpose. The first rule that fits wins.
type PromptRule struct {
	For       string            `json:"for" doc:"a request's purpose"`
	Role      Role              `json:"role,omitempty" doc:"any that lives in the world if absent"`
	Task      string            `json:"task,omitempty"`
	Persona   string            `json:"persona,omitempty"`
	Situation string            `json:"situation,omitempty"`
	Replace   map[string]string `json:"replace,omitempty" doc:"words anywhere in the prompt, and what to say in their place"`
	Actions   []string          `json:"actions,omitempty" doc:"the only ones to offer"`
	MustAct   bool              `json:"must_act,omitempty" doc:"ask for at least one action"`
}

// ZoneName names a zone, or none.
func (w *World) ZoneName(z Zone) string {
	if z == Nowhere {
		return ""
	}
	return w.Zones[z].Name
}

// ZoneNames lists the zones in order.
func (w *World) ZoneNames() []string {
	return Names(w.Zones, func(z ZoneInfo) string { return z.Name })
}

// BeliefNames lists the beliefs, by Topic.
func (w *World) BeliefNames() []string {
	return Names(w.Beliefs, func(b BeliefInfo) string { return b.Name })
}

// RoleNames lists the roles in order.
func (w *World) RoleNames() []string {
	return Names(w.Roles, func(r RoleInfo) string { return string(r.Name) })
}

// Topic finds a belief by name, for systems that move it where a world has it.
func (w *World) Topic(name string) (Topic, bool) {
	i := slices.IndexFunc(w.Beliefs, func(b BeliefInfo) bool { return b.Name == name })
	return Topic(i), i >= 0
}

// Names lists the names of some things, for [Choose] and [Unknown].
func Names[T any](things []T, name func(T) string) []string {
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = name(thing)
	}
	return names
}
