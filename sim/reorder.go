package sim

import "slices"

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
