package sim

import (
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Admit checks one block from a source that is not trusted, by loading it. It
// takes room for no more than mostCells, and refuses what no run could have
// written: a code with no label, a link to no row, a list with no end. It returns
// the state's hash, or nothing for a log.
func (s *State) Admit(b Block, tick, mostCells int) (hash string, err error) {
	const mostTables, mostColumns = 500, 2000
	log, isLog := strings.CutPrefix(b.Name, LogPrefix)
	rowsBefore := map[*table]int{}
	for _, t := range s.tables {
		rowsBefore[t] = t.rows
	}
	d := decoder{in: b.Data, admit: func(t *table) error {
		cells := 0
		for _, t := range s.tables {
			cells += t.rows * max(len(t.columns), 1)
		}
		switch {
		case isLog && (t.name != log || !t.log), !isLog && t.log && t.rows > 0, !t.log && t.rows < rowsBefore[t], t.first < 0:
			return errDamaged
		case cells > mostCells || len(s.tables) > mostTables || len(s.columns) > mostColumns:
			return errors.New("a block describes far more than its size could hold")
		}
		return nil
	}}
	stored, history := s.decode(&d)
	if d.err != nil {
		return "", d.err
	} else if stored != tick || len(d.in) > 0 {
		return "", errDamaged
	}
	if err := s.checkCells(); err != nil {
		return "", err
	}
	if isLog {
		_, t := s.table(log)
		if t == nil {
			return "", errDamaged
		}
		for _, c := range t.columns {
			c.raw, c.pages, c.touched, c.dirty = nil, nil, nil, false // so that logs cannot add up
		}
		t.rows = 0
		return "", nil
	}
	if err := s.checkLists(); err != nil {
		return "", err
	}
	for _, c := range s.columns {
		c.rehash()
		c.dirty, c.touched = false, nil
	}
	s.history = history
	s.setTick(tick)
	sum := s.digest(false).Sum128().Bytes()
	return hex.EncodeToString(sum[:]), nil
}

func (s *State) checkCells() error {
	var mostRows int64
	for _, t := range s.tables {
		mostRows = max(mostRows, int64(t.rows))
	}
	settings := s.tables[s.rules.settingsTable.id]
	if settings.rows != 1 || s.tables[s.rules.Zones.id].rows != len(s.rules.World.Zones) {
		return errors.New("the state is of another world")
	}
	for _, t := range s.tables {
		for _, c := range t.columns {
			least, most := int64(0), int64(len(c.Labels)-1)
			switch {
			case !c.dirty:
				continue
			case c.kind == referenceColumn:
				least, most = -1, mostRows-1
			case c.kind == enumColumn:
				least = max(min(c.Initial, 0), -1)
			case c.kind == numberColumn && t == settings && c.Min < c.Max:
				least, most = c.Min, c.Max
			case c.kind != labelColumn:
				continue
			}
			for row := range t.rows + 1 { // one more, for the value that a new row has
				if n := c.at(c.raw, row); n < least || n > most {
					return fmt.Errorf("%s.%s holds a value that it cannot have", Line(t.name), Line(c.Name))
				}
			}
		}
	}
	return nil
}

// checkLists finds any row of a Lists that two links lead to, as one must in a loop.
func (s *State) checkLists() error {
	people, settings := s.tables[s.rules.People.id], s.tables[s.rules.settingsTable.id]
	for _, t := range s.tables[:len(s.rules.tables)] {
		links := []*column{people.column("first_" + t.name), settings.column("free_" + t.name), t.column("next")}
		if slices.Contains(links, nil) {
			continue
		}
		reached := make([]bool, t.rows)
		for i, rows := range []int{people.rows, 1, t.rows} {
			for row := range rows {
				to := links[i].at(links[i].raw, row)
				if to == int64(NoRow) {
					continue
				}
				if to < 0 || to >= int64(t.rows) || reached[to] {
					return fmt.Errorf("the lists of %s are tangled", t.name)
				}
				reached[to] = true
			}
		}
	}
	return nil
}
