package sim

func (v View) attributeColumn(name string) *column {
	return v.state.tables[v.state.rules.People.id].column(name)
}

// NumberReader reads one numeric attribute of anyone, in the unit of the agents
// export. It is nil if the world has no such attribute.
func (v View) NumberReader(attribute string) func(Agent) float64 {
	c := v.attributeColumn(attribute)
	if c == nil || c.kind != numberColumn {
		return nil
	}
	unit := float64(pow10(c.decimals))
	return func(a Agent) float64 { return float64(c.at(c.raw, int(a))) / unit }
}

// TextReader spells one attribute of anyone, as the agents export does. It is nil
// if the world has no such attribute.
func (v View) TextReader(attribute string) func(Agent) string {
	c := v.attributeColumn(attribute)
	if c == nil {
		return nil
	}
	return func(a Agent) string { return c.cell(int(a)).String() }
}
