// Package study makes rules of what a world file declares: attributes, random
// treatments, actions, payoffs and metrics, all as expressions.
//
// Numbers are stored in millionths, and draws are keyed like any others, so a
// study replays and forks as the built-in systems do. docs/studies.md is its manual.
package study

import "github.com/denizen-sim/denizen/sim"

// Design is the study key of a world file.
type Design struct {
	Question   string      `json:"question,omitempty" max:"300" doc:"for the user; no mind is told it"`
	Values     []Value     `json:"values,omitempty" max:"100"`
	Attributes []Attribute `json:"attributes,omitempty" max:"100"`
	GroupBy    string      `json:"group_by,omitempty" doc:"the attribute that puts people in groups"`
	Pairs      bool        `json:"pairs,omitempty" doc:"pair people off at random in each tick, within their group"`
	Treatments []Treatment `json:"treatments,omitempty" max:"20"`
	Tell       []Line      `json:"tell,omitempty" max:"50"`
	Actions    []Action    `json:"actions,omitempty" max:"50"`
	Payoffs    []Effect    `json:"payoffs,omitempty" max:"100"`
	Metrics    []Metric    `json:"metrics,omitempty" max:"100"`
}

// Value is a number that becomes the setting study.NAME.
type Value struct {
	Name  string    `json:"name" max:"40"`
	Value sim.Ratio `json:"value" min:"-1000000000" max:"1000000000"`
	Doc   string    `json:"doc,omitempty"`
}

// Attribute is a number, or one of some choices, that each person or post has.
type Attribute struct {
	Name    string   `json:"name" max:"40"`
	Doc     string   `json:"doc,omitempty"`
	Per     string   `json:"per,omitempty" default:"person" enum:"person,post"`
	Choices []string `json:"choices,omitempty" max:"100"`
	Keep    int      `json:"keep,omitempty" max:"200" doc:"makes it a list of the last so many values"`
	Start   string   `json:"start,omitempty"`
}

// Treatment is an attribute that is assigned at random.
type Treatment struct {
	Name string `json:"name" max:"40"`
	Per  string `json:"per,omitempty" default:"person" enum:"person,post"`
	Arms []Arm  `json:"arms" max:"100"`
}

// Arm is one value of a treatment.
type Arm struct {
	Name     string   `json:"name" min:"1" max:"40"`
	Weight   string   `json:"weight,omitempty" default:"1"`
	Scripted bool     `json:"scripted,omitempty" doc:"its people take no turns"`
	Effects  []Effect `json:"effects,omitempty" max:"50"`
}

// Line is something that a person is told at each turn.
type Line struct {
	When string `json:"when,omitempty"`
	Text string `json:"text" min:"1"`
}

// Action is something that people can do.
type Action struct {
	Name    string     `json:"name" max:"40"`
	Doc     string     `json:"doc"`
	Roles   []sim.Role `json:"roles,omitempty"`
	Args    []Argument `json:"args,omitempty" max:"10"`
	When    string     `json:"when,omitempty"`
	Refusal string     `json:"refusal,omitempty" default:"that cannot be done now"`
	Chance  string     `json:"chance,omitempty" doc:"that a rule mind does it in a tick"`
	Effects []Effect   `json:"effects,omitempty" max:"50"`
}

// Argument is part of an action.
type Argument struct {
	Name    string    `json:"name" max:"40"`
	Is      string    `json:"is,omitempty" default:"number" enum:"number,text,person,post" doc:"unless it has choices"`
	Choices []string  `json:"choices,omitempty" max:"100"`
	Min     sim.Ratio `json:"min,omitempty" min:"-1000000000" max:"1000000000"`
	Max     sim.Ratio `json:"max,omitempty" default:"100" min:"-1000000000" max:"1000000000"`
	ByRule  string    `json:"by_rule,omitempty" doc:"what a rule mind gives"`
}

// Effect sets an attribute, or leaves a memory.
type Effect struct {
	When     string `json:"when,omitempty"`
	Set      string `json:"set,omitempty"`
	To       string `json:"to,omitempty"`
	Remember string `json:"remember,omitempty"`
}

// Metric is measured in each tick. One that names a published result is a finding.
type Metric struct {
	Name      string    `json:"name" max:"40"`
	Doc       string    `json:"doc"`
	Unit      sim.Unit  `json:"unit,omitempty" default:"factor" enum:"factor,share,count,dollars"`
	Value     string    `json:"value" min:"1"`
	Margin    string    `json:"margin,omitempty" doc:"half its 95% interval"`
	Published sim.Ratio `json:"published,omitempty" min:"-1000000000" max:"1000000000"`
	Source    string    `json:"source,omitempty" doc:"of the published result"`
}

// MarginSuffix ends the name of the metric that holds another's margin.
const MarginSuffix = "_margin"

// ErrorsMetric counts the expressions that have failed.
const ErrorsMetric = "study_errors"
