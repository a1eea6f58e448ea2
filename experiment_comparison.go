package denizen

import (
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// The arms that every experiment has.
const (
	// Baseline changes nothing. Every effect is a difference from it.
	Baseline = "baseline"
	// Placebo changes nothing either, but draws fresh randomness and fresh replies.
	Placebo = "placebo"
)

// ExperimentInfo describes an experiment and where it stands.
type ExperimentInfo struct {
	Name       string    `json:"name"`
	World      string    `json:"world"`
	Status     Status    `json:"status"`
	Reason     string    `json:"reason,omitempty"` // why it paused
	Created    time.Time `json:"created"`
	Seed       int64     `json:"seed"`
	Agents     int       `json:"agents"`
	Ticks      int       `json:"ticks"`
	At         int       `json:"at"`               // the last tick that the arms share
	Replicates int       `json:"replicates"`       // as planned
	ArmNames   []string  `json:"arm_names"`        // the user's, without the baseline and the placebo
	Shared     []string  `json:"shared,omitempty"` // the scenarios of the baseline and every arm
	Runs       int       `json:"runs"`             // in all: one for each arm of each replicate of each variant
	RunsDone   int       `json:"runs_done"`
	Population string    `json:"population,omitempty"`
	Area       string    `json:"area,omitempty"` // as in a DataReport
	Basis      []string  `json:"basis,omitempty"`
	Embedder   string    `json:"embedder"`
	Options    Options   `json:"options"` // with no Models, people have rule minds
}

// Comparison is what an experiment has found so far. It counts only whole
// replicates, and has no effects until there are two.
type Comparison struct {
	ExperimentInfo
	Completed int          `json:"completed"` // whole replicates
	Arms      []ArmAccount `json:"arms"`      // the baseline first and the placebo last
	Metrics   []sim.Metric `json:"metrics"`
	Effects   []Effect     `json:"effects"` // by arm, then metric

	Dates      []string     `json:"dates"` // of the ticks At..Ticks
	Divergence []Divergence `json:"divergence"`

	Outcomes []sim.Metric  `json:"outcomes"` // what is measured of each person, at the last tick
	Groups   []GroupEffect `json:"groups"`   // by arm, then outcome, attribute and group

	Robustness *Robustness `json:"robustness,omitempty"`
	Notes      []string    `json:"notes,omitempty"` // what a reader should know of how it was run
	Spend                  // over the experiment's whole life
}

// ArmAccount says what an arm changed and how its minds fared.
type ArmAccount struct {
	Name      string            `json:"name"`
	Scenarios []sim.Scenario    `json:"scenarios,omitempty"`
	Settings  map[string]string `json:"settings,omitempty"`
	Decisions map[string]int    `json:"decisions"` // by source, since the arms parted
	// FailureRate is the share of decisions other than by rules that failed.
	FailureRate float64 `json:"failure_rate"`
	// Runs are the evidence, one for each whole replicate. [Workspace.Find] opens them.
	Runs []string `json:"runs"`
}

// Interval is a mean difference and its 95% interval.
type Interval struct {
	Effect float64 `json:"effect"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
}

// Effect is an arm's paired difference from the baseline in one metric, averaged
// over the ticks since they parted.
type Effect struct {
	Arm    string `json:"arm"`
	Metric string `json:"metric"`
	Interval
	Baseline float64 `json:"baseline"` // the baseline's own mean over those ticks
	P        float64 `json:"p"`
	// AdjustedP is corrected by Holm's method over all the arms and metrics. The
	// placebo's are corrected among themselves.
	AdjustedP float64 `json:"adjusted_p"`
	// Finding is true if AdjustedP is under 0.05. Call out nothing else.
	Finding bool `json:"finding"`
	// PairingGain is how many times more replicates independent runs would need
	// for an interval as narrow. It is 0 where the differences do not vary.
	PairingGain float64 `json:"pairing_gain,omitempty"`
	// Size lets effects in different units be ranked. It is the effect's size over
	// how far luck moves the metric: half the placebo's interval, or half its own if that is wider.
	Size float64 `json:"size"`
}

// Divergence is an arm's difference from the baseline at each tick from At to
// Ticks, with a 95% interval for each tick taken alone. It is null at a tick
// at which fewer than two replicates have a result.
type Divergence struct {
	Arm      string       `json:"arm"`
	Metric   string       `json:"metric"`
	Baseline Measurements `json:"baseline"`
	Effect   Measurements `json:"effect"`
	Low      Measurements `json:"low"`
	High     Measurements `json:"high"`
}

// GroupEffect is what an arm did to one kind of person, each compared with their
// own self in the baseline. People are grouped as they were before the fork.
type GroupEffect struct {
	Arm       string  `json:"arm"`
	Outcome   string  `json:"outcome"`
	Attribute string  `json:"attribute"`         // such as "income band"
	Group     string  `json:"group"`             // such as "low"
	Meaning   string  `json:"meaning,omitempty"` // such as "under $2,500 a month"
	People    float64 `json:"people"`            // in an average replicate
	Interval
	Winners float64 `json:"winners"` // the share who are better off
	Losers  float64 `json:"losers"`
	// Finding is true if the effect stands after Holm's correction over all the groups.
	Finding bool `json:"finding"`
	// Apart is true of a finding whose interval does not overlap everyone's: the group fared otherwise than the rest.
	Apart bool `json:"apart"`
}

// Robustness is how a comparison's findings fare under other assumptions.
type Robustness struct {
	Variants    []Variant    `json:"variants"`
	Conclusions []Conclusion `json:"conclusions"` // one for each finding
	// Shares has an entry for each effect that rule minds have a result for, if the comparison has model minds and
	// the world can do without them.
	Shares []EffectShare `json:"shares,omitempty"`
}

// Variant is one repeat of a comparison, with one assumption changed.
type Variant struct {
	Name      string `json:"name"`
	Kind      string `json:"kind" enum:"rules,model,wording,order,parameter"`
	Completed int    `json:"completed"` // whole replicates
}

// Verdicts on a finding.
const (
	Holds    = "holds"    // every variant's interval is on the finding's side of zero
	Weakens  = "weakens"  // some variant's includes zero
	Flips    = "flips"    // some variant's is on the other side, after correction
	Untested = "untested" // none weakens or flips it, but some are unfinished
)

// Conclusion is how one finding fared across the variants.
type Conclusion struct {
	Arm    string `json:"arm"`
	Metric string `json:"metric"`
	Interval
	Verdict    string          `json:"verdict" enum:"holds,weakens,flips,untested"`
	FlippedBy  []string        `json:"flipped_by,omitempty"`
	WeakenedBy []string        `json:"weakened_by,omitempty"`
	Under      []VariantEffect `json:"under"` // from the least effect to the greatest
}

// VariantEffect is an effect under one variant.
type VariantEffect struct {
	Variant string `json:"variant"`
	Interval
}

// EffectShare splits an effect in two parts that add up to it.
type EffectShare struct {
	Arm       string   `json:"arm"`
	Metric    string   `json:"metric"`
	Mechanics Interval `json:"mechanics"` // the effect with rule minds alone
	Model     Interval `json:"model"`     // what the model's minds add to that
}
