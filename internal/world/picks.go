package world

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// checkSystem refuses a system that is unknown, or that cannot join those already picked.
func checkSystem(name string, picked []string) error {
	if optional[name] == nil {
		return sim.Unknown("system", name, slices.Sorted(maps.Keys(optional)))
	}
	if all := append(slices.Clip(picked), name); slices.Contains(all, "bonds") && slices.Contains(all, "ties") {
		return errors.New("bonds and ties are two forms of one system, so a world can have only one of them")
	}
	return nil
}

// nameLacking words the services that compiling found missing as the systems to add.
func (d *Design) nameLacking(err error) error {
	faults, joined := errors.AsType[interface {
		error
		Unwrap() []error
	}](err)
	if !joined {
		return err
	}
	w, _ := d.World() // it has been checked
	var lacking []string
	for _, fault := range faults.Unwrap() {
		if missing, ok := errors.AsType[*sim.Missing](fault); ok {
			providers := slices.DeleteFunc(slices.Sorted(maps.Keys(optional)), func(name string) bool { return !missing.ProvidedBy(w, optional[name]) })
			if len(providers) == 0 {
				return err // it is a service of the user's own
			}
			lacking = append(lacking, strings.Join(providers, " or "))
		}
	}
	if lacking == nil {
		return err
	}
	slices.Sort(lacking)
	return fmt.Errorf("its systems also need: %s; add them under systems, or by --with", strings.Join(slices.Compact(lacking), ", "))
}
