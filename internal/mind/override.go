package mind

import (
	"maps"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// override lays the first of the world's prompt rules that fits over a request. It
// returns the rule, or nil.
func override(v sim.View, r *sim.Request) *sim.PromptRule {
	rules := v.World().Prompts
	i := slices.IndexFunc(rules, func(rule sim.PromptRule) bool {
		switch {
		case rule.For != r.Purpose:
			return false
		case r.Agent == sim.Nobody:
			return rule.Role == ""
		}
		return rule.Role == v.Role(r.Agent) || rule.Role == "" && !v.Offstage(r.Agent)
	})
	if i < 0 {
		return nil
	}
	rule := &rules[i]
	over := func(own, standard string) string {
		if own == "" {
			return standard
		}
		return strings.ReplaceAll(own, sim.StandardText, standard)
	}
	r.Task, r.Persona, r.Situation = over(rule.Task, r.Task), replaced(rule, over(rule.Persona, r.Persona)), replaced(rule, over(rule.Situation, r.Situation))
	both := slices.DeleteFunc(slices.Clone(r.Only), func(action string) bool { return !slices.Contains(rule.Actions, action) })
	if len(both) > 0 {
		r.Only = both
	} else if rule.Actions != nil {
		r.Only = rule.Actions
	}
	return rule
}

func replaced(rule *sim.PromptRule, text string) string {
	if rule == nil {
		return text
	}
	for _, old := range slices.Sorted(maps.Keys(rule.Replace)) {
		text = strings.ReplaceAll(text, old, rule.Replace[old])
	}
	return text
}

// insisting is a copy of a reply's shape in which the list of actions cannot be empty.
func insisting(s *sim.Shape) *sim.Shape {
	c := *s
	c.Fields = slices.Clone(s.Fields)
	for i, f := range c.Fields {
		if f.Kind == sim.ListShape && f.Item.Kind == sim.DeedShape {
			c.Fields[i] = new(*f)
			c.Fields[i].Min, c.Fields[i].Doc = "1", `at least one, each as {"do":NAME, its arguments}, from:`
		}
	}
	return &c
}
