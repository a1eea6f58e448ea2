package world

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// Region is the real place that a world stands for.
type Region struct {
	States []string `json:"states,omitempty" max:"60"`
	PUMAs  []string `json:"pumas,omitempty" max:"3000"`
	Areas  []string `json:"areas,omitempty" max:"3000" doc:"rows of a census table, by name or GEOID"`
	Year   int      `json:"year,omitempty" min:"2005" max:"2100" doc:"of the survey"`
}

// Over lays a region's parts over another's.
func (r Region) Over(base Region) Region {
	pick := func(own, other []string) []string {
		if len(own) > 0 {
			return own
		}
		return other
	}
	return Region{pick(r.States, base.States), pick(r.PUMAs, base.PUMAs), pick(r.Areas, base.Areas), cmp.Or(r.Year, base.Year)}
}

// Source is a file that a run was made from.
type Source struct {
	Name, Kind string
	Records    int
}

// Report says what was made of the files.
type Report struct {
	Files []Source
	Area  string // that the people are fitted to, if it is one
	Notes []string
	Basis []string // those of the notes without which a figure would be misread
	Fit   []Fit
	Zones []ZoneFit
}

func (r *Report) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

func (r *Report) noteBasis(format string, args ...any) {
	r.note(format, args...)
	r.Basis = append(r.Basis, r.Notes[len(r.Notes)-1])
}

// imports is what the user's files hold. None of it outlives the first state.
type imports struct {
	Report
	region   Region
	settings map[string]string // that follow from the files

	people     *data.Population
	peoplePath string
	homes      map[string]data.Home
	titles     map[int]string
	areas      []data.Area
	areasYear  int
	shapes     *data.Zones
	maps       []namedMap
	network    *data.Network
	statistics data.Statistics
	almanac    *data.Almanac // nil in a world without one

	targets      []data.Area // the areas that the whole population stands for
	zoneTotals   []data.Area // by zone, if any zone has totals of its own
	unemployment float64     // a share; 0 if no series gives it
}

// Import reads a population file and data files, or folders of them. It must
// come before the design is compiled, since a map replaces the zones.
func (f *File) Import(population string, paths []string, region Region, cache *data.Cache) error {
	in := &f.imports
	in.region, in.settings, in.statistics.Series = region.Over(f.Region), map[string]string{}, map[string]data.Series{}
	if slices.Contains(f.Systems, "almanac") {
		in.almanac = &data.Almanac{}
	}
	if population != "" {
		people, err := cache.ReadPopulation(population)
		if err == nil {
			err = in.take(population, people)
		}
		if err != nil {
			return err
		}
	}
	paths, err := DataFiles(paths)
	if err != nil {
		return err
	}
	for _, path := range paths {
		if sameFile(path, population) {
			continue
		}
		file, err := cache.Read(path)
		if err == nil {
			err = in.take(path, file)
		}
		if err != nil {
			return err
		}
	}
	if err := cmp.Or(in.checkUse(region), in.filter(), in.chooseAreas(), f.takeZones()); err != nil {
		return err
	}
	w, err := f.World()
	if err == nil {
		err = in.calibrate(w.Clock.Start)
	}
	if len(in.targets) == 1 {
		if in.Area = sim.Clip(in.targets[0].Name, 100); slices.Contains(Presets(), f.document.Name) {
			f.Description = "This is " + in.Area + "."
			if in.shapes == nil && len(f.Zones) > 1 {
				in.noteBasis("The zones are made up.")
			}
		}
	}
	return err
}

// Report is complete once the first state is made.
func (f *File) Report() Report { return f.imports.Report }

// DrawnFrom names the files of people, or else of the totals that people are fitted to.
func (f *File) DrawnFrom() string {
	for _, kinds := range [][]string{{data.KindPUMS, data.KindPeople}, {data.KindTotals}} {
		files := slices.DeleteFunc(slices.Clone(f.imports.Files), func(s Source) bool { return !slices.Contains(kinds, s.Kind) })
		if len(files) > 0 {
			return strings.Join(sim.Names(files, func(s Source) string { return s.Name }), ", ")
		}
	}
	return ""
}

// DataFiles puts each folder's files in its place, and names no file twice.
func DataFiles(paths []string) (files []string, err error) {
	add := func(path string) {
		if !slices.ContainsFunc(files, func(other string) bool { return sameFile(path, other) }) {
			files = append(files, path)
		}
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			add(path) // reading it reports any fault
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || strings.HasPrefix(e.Name(), ".") })
		if len(entries) == 0 {
			return nil, fmt.Errorf("%s: the folder holds no file", path)
		}
		for _, entry := range entries {
			add(filepath.Join(path, entry.Name()))
		}
	}
	return files, nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func (in *imports) take(path string, file data.File) error {
	summary := file.Summary(time.Time{})
	in.Files = append(in.Files, Source{filepath.Base(path), summary.Kind, summary.Records})
	second, dated := false, in.almanac != nil && in.almanac.Take(file)
	switch file := file.(type) {
	case *data.Population:
		if in.people == nil {
			in.people, in.peoplePath = file, path
		} else if second = in.people.Kind != data.KindPUMS || file.Kind != data.KindPUMS; !second {
			in.people.People = append(in.people.People, file.People...)
			maps.Copy(in.people.Children, file.Children)
		}
	case *data.Housing:
		in.homes = merged(in.homes, file.Homes)
	case *data.Dictionary:
		in.titles = merged(in.titles, file.Titles)
	case *data.Totals:
		return in.takeTotals(path, file)
	case *data.Zones:
		second, in.shapes = in.shapes != nil, file
	case *data.Map:
		in.maps = append(in.maps, namedMap{filepath.Base(path), file})
	case *data.Network:
		second, in.network = in.network != nil, file
	case *data.Statistics:
		if maps.Copy(in.statistics.Series, file.Series); file.Unemployment() == "" && file.Prices() == "" && !dated {
			in.note("%s was not used: it holds no unemployment rate or consumer price index.", filepath.Base(path))
		}
	default:
		if !dated {
			in.note("%s was not needed.", filepath.Base(path))
		}
	}
	if second {
		return fmt.Errorf("%s: a run takes only one file of this kind (%s)", path, summary.Kind)
	}
	return nil
}

func merged[K comparable, V any](into, more map[K]V) map[K]V {
	if into == nil {
		return more
	}
	maps.Copy(into, more)
	return into
}

func (in *imports) census() bool { return in.people != nil && in.people.Kind == data.KindPUMS }

// checkUse refuses what would otherwise be passed over in silence. A world
// file's own region may wait for its files.
func (in *imports) checkUse(given Region) error {
	switch {
	case !in.census() && (in.homes != nil || in.titles != nil):
		return errors.New("a PUMS housing file or dictionary needs the person file that goes with it; give that with --population")
	case !in.census() && len(given.States)+len(given.PUMAs) > 0:
		return errors.New("--state and --puma choose from a PUMS person file; give one with --population")
	case in.areas == nil && len(given.Areas) > 0:
		return errors.New("--area chooses from a census table; give one with --data")
	case in.areas != nil && in.people != nil && !in.census():
		return fmt.Errorf("%s is taken row by row, so it cannot be fitted to a census table; use a PUMS file, or no population file", in.peoplePath)
	}
	return nil
}
