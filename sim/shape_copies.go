package sim

import (
	"cmp"
	"slices"
	"strconv"
)

// Reordered is a copy of a shape that offers the same options in another order,
// for its Guide and JSONSchema. Replies are still read by the original. Choices
// are often a scale, so they are only ever reversed.
func (s *Shape) Reordered(orderActions func([]*Verb), reverseChoices bool) *Shape {
	c := *s
	c.Choices, c.Fields, c.verbs = slices.Clone(s.Choices), slices.Clone(s.Fields), slices.Clone(s.verbs)
	if reverseChoices {
		slices.Reverse(c.Choices)
	}
	if c.Item != nil {
		c.Item = c.Item.Reordered(orderActions, reverseChoices)
	}
	for i, field := range c.Fields {
		c.Fields[i] = field.Reordered(orderActions, reverseChoices)
	}
	for i, verb := range c.verbs {
		c.verbs[i] = new(*verb)
		c.verbs[i].Args = verb.Args.Reordered(orderActions, reverseChoices)
	}
	orderActions(c.verbs)
	return &c
}

// Only is a copy of a shape that offers just some of its actions, by name.
func (s *Shape) Only(actions []string) *Shape {
	c := *s
	c.Fields = slices.Clone(s.Fields)
	c.verbs = slices.DeleteFunc(slices.Clone(s.verbs), func(v *Verb) bool { return !slices.Contains(actions, v.Name) })
	if c.Item != nil {
		c.Item = c.Item.Only(actions)
	}
	for i, field := range c.Fields {
		c.Fields[i] = field.Only(actions)
	}
	return &c
}

// Within is a copy of a shape that can point only at what a prompt lists. It leaves
// out the actions that would need something of which none is listed.
func (s *Shape) Within(listed Listed) *Shape {
	c := *s
	c.Fields, c.verbs = slices.Clone(s.Fields), nil
	if c.points() {
		if c.Min, c.Max = "1", strconv.Itoa(len(listed[cmp.Or(c.To, personList)])); c.Optional {
			c.Min = "0"
		}
	}
	if c.Item != nil {
		if c.Item = c.Item.Within(listed); c.Item.unlisted() {
			c.Item, c.Max = s.Item, "0"
		}
	}
	for i, field := range c.Fields {
		c.Fields[i] = field.Within(listed)
	}
	for _, verb := range s.verbs {
		if args := verb.Args.Within(listed); !slices.ContainsFunc(args.Fields, (*Shape).unlisted) {
			c.verbs = append(c.verbs, new(*verb))
			c.verbs[len(c.verbs)-1].Args = args
		}
	}
	return &c
}

func (s *Shape) unlisted() bool {
	return s.points() && s.Max == "0" && !s.Optional || s.Kind == DeedShape && len(s.verbs) == 0
}

// Possible reports whether a prompt lists all that the action has to point at.
func (v *Verb) Possible(listed Listed) bool {
	return !slices.ContainsFunc(v.Args.Within(listed).Fields, (*Shape).unlisted)
}
