package sim

import "iter"

// NoRow ends a list.
const NoRow Row = -1

// Lists is a table in which each agent owns any number of rows, such as their
// ties or memories. Removed rows are used again, so it grows only with what is
// held at once.
type Lists struct {
	Table[Row]
	head Column[Agent, Row]
	next Column[Row, Row]
	free Column[Row, Row] // one cell: the first removed row
}

// NewLists declares a table of per-agent lists.
func NewLists(s *Schema, name string) Lists {
	table, link := Internal(NewTable[Row](s, name)), Spec{Initial: int64(NoRow), Hidden: true, Sequential: true}
	named := func(name string) Spec { link.Name = name; return link }
	return Lists{
		Table: table,
		head:  Number[Row](s.People.Table, named("first_"+name)),
		next:  Number[Row](table, named("next")),
		free:  Number[Row](s.rules.settingsTable, named("free_"+name)),
	}
}

// Of yields an agent's rows, newest first.
func (l Lists) Of(v View, a Agent) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for row := l.head.Get(v, a); row != NoRow && yield(row); {
			row = l.next.Get(v, row)
		}
	}
}

// Push gives an agent a new row. It may hold old values: set every column.
func (l Lists) Push(tx *Tx, a Agent) Row {
	row := l.free.Get(tx.View, 0)
	if row == NoRow {
		row = l.Add(tx)
	} else {
		l.free.Set(tx, 0, l.next.Get(tx.View, row))
	}
	l.next.Set(tx, row, l.head.Get(tx.View, a))
	l.head.Set(tx, a, row)
	return row
}

// Remove takes out those of an agent's rows that match.
func (l Lists) Remove(tx *Tx, a Agent, match func(Row) bool) {
	before := NoRow
	for row := l.head.Get(tx.View, a); row != NoRow; {
		after := l.next.Get(tx.View, row)
		if match(row) {
			if before == NoRow {
				l.head.Set(tx, a, after)
			} else {
				l.next.Set(tx, before, after)
			}
			l.next.Set(tx, row, l.free.Get(tx.View, 0))
			l.free.Set(tx, 0, row)
		} else {
			before = row
		}
		row = after
	}
}
