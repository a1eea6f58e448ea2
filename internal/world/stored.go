package world

import "errors"

// Check holds a design that came from someone else's store to a world file's limits.
func (d *Design) Check() error {
	if len(d.Zones) > 1000 || len(d.Beliefs) > 40 || len(d.Roles) == 0 || max(len(d.Systems), len(d.Roles), len(d.Rules), len(d.Minds)) > 100 {
		return errors.New("its world is not one that a world file could describe")
	}
	return d.check()
}
