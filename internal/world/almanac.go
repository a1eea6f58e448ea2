package world

import (
	"cmp"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/systems/almanac"
	"github.com/denizen-sim/denizen/sim"
)

// fillAlmanac hands the files' dated facts to the world's almanac, if it has one.
func (in *imports) fillAlmanac(tx *sim.Tx) error {
	importer, ok := sim.Service[almanac.Importer](tx.Rules())
	if !ok {
		return nil
	}
	notes, err := importer.Import(tx, cmp.Or(in.almanac, &data.Almanac{}))
	in.Notes = append(in.Notes, notes...)
	return err
}
