package data

import (
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/denizen-sim/denizen/internal/lru"
)

// A Cache reads census records, which are large, once however many worlds are
// made from them. Each caller gets a copy to change. A nil Cache keeps nothing.
type Cache struct{ files lru.Cache[string, copier] }

type copier interface{ copy() File }

// Read is the package's Read.
func (c *Cache) Read(path string) (File, error) { return c.read(path, Read) }

// ReadPopulation is the package's ReadPopulation.
func (c *Cache) ReadPopulation(path string) (File, error) {
	return c.read(path, func(path string) (File, error) { return ReadPopulation(path) })
}

func (c *Cache) read(path string, read func(string) (File, error)) (file File, err error) {
	info, err := os.Stat(path)
	if c == nil || err != nil {
		return read(path)
	}
	kept, err := c.files.Get(fmt.Sprintln(path, info.Size(), info.ModTime()), func() (_ copier, _ int, err error) {
		file, err = read(path)
		kept, _ := file.(copier)
		return kept, 0, err
	})
	switch {
	case err != nil:
		return nil, err
	case kept != nil:
		return kept.copy(), nil
	case file == nil: // another caller has the one that was read
		return read(path)
	}
	return file, nil
}

func (p *Population) copy() File {
	own := *p
	own.People, own.Children = slices.Clone(p.People), maps.Clone(p.Children)
	for i := range own.People {
		person := &own.People[i]
		person.Income, person.Earnings, person.Extra = copyOf(person.Income), copyOf(person.Earnings), maps.Clone(person.Extra)
	}
	return &own
}

func (h *Housing) copy() File {
	own := &Housing{make(map[string]Home, len(h.Homes))}
	for serial, home := range h.Homes {
		home.Cost, home.Income = copyOf(home.Cost), copyOf(home.Income)
		own.Homes[serial] = home
	}
	return own
}

func copyOf(cents *int64) *int64 {
	if cents == nil {
		return nil
	}
	return new(*cents)
}
