package denizen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/sim"
)

func beliefTopic(v sim.View, attribute string) (sim.Topic, bool) {
	name, prefixed := strings.CutPrefix(attribute, "belief_")
	topic, found := v.World().Topic(name)
	return topic, prefixed && found
}

func shownAttributes(r *sim.Rules) []sim.Spec {
	return slices.DeleteFunc(slices.Clone(r.Attributes()), func(s sim.Spec) bool { return s.Hidden })
}

// Attributes lists what a survey can read from people's records, filter by and break down by.
func (r *Run) Attributes() (attributes []Attribute) {
	for _, spec := range shownAttributes(r.engine.Rules) {
		attributes = append(attributes, Attribute{spec.Name, spec.Doc})
	}
	return attributes
}

func findAttribute(v sim.View, name string) (sim.Spec, error) {
	specs := shownAttributes(v.Rules())
	i, err := sim.Choose("attribute", name, sim.Names(specs, func(s sim.Spec) string { return s.Name }))
	return specs[i], badInput(err)
}

func isNumber(v sim.View, attribute string) bool {
	for a := range v.Living() {
		for name, cell := range v.Attributes(a) {
			if name == attribute {
				return cell.Kind() == sim.NumberKind
			}
		}
	}
	return false
}

func exampleAttribute(v sim.View) string {
	if beliefs := v.World().Beliefs; len(beliefs) > 0 {
		return "belief_" + beliefs[0].Name
	}
	return "mood"
}

// recordReader spells an attribute as an answer: a belief in words, anything else as it is exported.
func recordReader(v sim.View, attribute string) func(sim.Agent) string {
	if topic, isBelief := beliefTopic(v, attribute); isBelief {
		return func(a sim.Agent) string {
			return agreement[sim.Clamp((v.Rules().People.Beliefs[topic].Get(v, a)+sim.Full)/400, 0, 4)]
		}
	}
	return v.TextReader(attribute)
}

// classifier sorts people into groups by an attribute.
type classifier struct {
	attribute string
	order     []string
	label     func(sim.Agent) string
}

func classify(v sim.View, attribute string, people []sim.Agent) (classifier, error) {
	spec, err := findAttribute(v, attribute)
	if err != nil {
		return classifier{}, err
	}
	c := classifier{attribute: spec.Name}
	if c.order, c.label = lab.Bands(v, spec.Name); c.label != nil {
		return c, nil
	}
	c.label = recordReader(v, spec.Name)
	if _, isBelief := beliefTopic(v, spec.Name); isBelief {
		c.order = agreement
		return c, nil
	}
	values := sim.Names(people, c.label)
	if numbers, continuous := lab.Continuous(values); continuous && isNumber(v, spec.Name) {
		order, band := lab.Quarters(numbers)
		read := v.NumberReader(spec.Name)
		return classifier{spec.Name, order, func(a sim.Agent) string { return band(read(a)) }}, nil
	}
	if c.order = lab.InOrder(values, spec.Labels); len(c.order) > mostLabels {
		return c, badInputf("%s has %d different values, and answers can be broken down into at most %d groups", spec.Name, len(c.order), mostLabels)
	}
	return c, nil
}

const mostLabels = 600 // more than the census has occupations

// filterPeople takes an attribute's own values, or the name of one of its bands, as in income=low.
func filterPeople(v sim.View, text string, people, everyone []sim.Agent) ([]sim.Agent, error) {
	c, err := lab.ParseCondition(text)
	if err != nil {
		return nil, err
	}
	spec, err := findAttribute(v, c.Attribute)
	if err != nil {
		return nil, err
	}
	read := v.TextReader(spec.Name)
	if _, err := strconv.ParseFloat(c.Values[0], 64); err != nil {
		_, band := lab.Bands(v, spec.Name)
		if read = band; band == nil {
			read = recordReader(v, spec.Name)
		}
	}
	return lab.Narrow(c, people, everyone, read)
}
