package world

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/fetch"
	"github.com/denizen-sim/denizen/internal/systems/streets"
	"github.com/denizen-sim/denizen/sim"
)

type namedMap struct {
	name string
	*data.Map
}

// layMaps hands the maps to the world's streets, and checks the towns that it names.
func (in *imports) layMaps(tx *sim.Tx) error {
	atlas, ok := sim.Service[streets.Atlas](tx.Rules())
	for _, m := range in.maps {
		if !ok {
			in.note("%s was not needed: this world has no streets.", m.name)
		} else if len(m.Keys()) == 0 {
			return fmt.Errorf("%s: the map has no building or place in it", m.name)
		} else if dropped := atlas.Lay(tx, m.Map); dropped > 0 {
			in.note("%s: %d squares of it, more than 30 km from its busiest, were left out.", m.name, dropped)
		}
	}
	if !ok {
		return nil
	}
	if in.maps != nil {
		in.note("The map is %s. Beyond its edge, and for homes and any kind of place that it lacks, the town is generated.", data.MapCredit)
	}
	_, err := atlas.Towns(tx.View)
	return err
}

// Towns finds the towns to fetch maps of: those named, or the world's own, or else Lubbock.
func (f *File) Towns(named []string) (towns []fetch.Town, err error) {
	if has := slices.Contains(f.Systems, "streets"); !has && named != nil {
		return nil, fmt.Errorf("the world %s has no streets, so it takes no map of a town", f.Name)
	} else if !has {
		return nil, nil
	}
	w, err := f.World()
	if err != nil {
		return nil, err
	}
	rules, err := sim.Compile(w, f.AllSystems()...)
	if err != nil {
		return nil, err
	}
	if named == nil {
		named = streets.TownNames(cmp.Or(f.Settings[streets.TownsSetting], "Lubbock, TX"))
	}
	finder, _ := sim.Service[sim.Streets](rules)
	rules.NewState(0).Update(func(tx *sim.Tx) {
		err = tx.Set(streets.OverpassSetting, "true") // so that a town is where it really is
		for i := 0; i < len(named) && err == nil; i++ {
			var at sim.LatLon
			at, _, err = finder.Locate(tx.View, named[i])
			towns = append(towns, fetch.Town{Name: named[i], Middle: data.Point{int32(at.Lon), int32(at.Lat)}})
		}
	})
	return towns, err
}
