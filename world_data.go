package denizen

import (
	"bytes"
	"context"
	"math"
	"time"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/fetch"
	"github.com/denizen-sim/denizen/internal/world"
)

// Region is the real place that a world stands for. Empty parts keep every record.
type Region struct {
	States []string `json:"states,omitempty"` // as "WA", "Washington" or "53"
	PUMAs  []string `json:"pumas,omitempty"`  // Public Use Microdata Areas, by number
	Areas  []string `json:"areas,omitempty"`  // rows of a census table, by name or GEOID
	Year   int      `json:"year,omitempty"`   // of the survey, where its files do not say
}

// Over lays a region's parts over another's.
func (r Region) Over(base Region) Region { return Region(world.Region(r).Over(world.Region(base))) }

// DataReport says what a run made of its data files. It is stored with the run.
type DataReport struct {
	Files []DataSource `json:"files,omitempty"`
	Area  string       `json:"area,omitempty"` // that the people are fitted to, if it is one
	Notes []string     `json:"notes,omitempty"`
	Basis []string     `json:"basis,omitempty"` // those of the notes without which a figure would be misread
	Fit   []Fit        `json:"fit,omitempty"`
	Zones []ZoneFit    `json:"zones,omitempty"` // if any has totals of its own
	// WidestGap is the most that a drawn share differs from its target, in Fit or among Zones' shares.
	WidestGap float64 `json:"widest_gap"`
}

// DataSource is a file that a run was made from.
type DataSource struct {
	Name    string `json:"name"`
	Kind    string `json:"kind"`
	Records int    `json:"records"`
}

// Fit is a group's share of its margin, from 0 to 1: as published, and as drawn.
type Fit struct {
	Margin string  `json:"margin"`
	Group  string  `json:"group"`
	Target float64 `json:"target"`
	Drawn  float64 `json:"drawn"`
}

// ZoneFit is a zone's share of adults, and the widest gap in its own margins.
type ZoneFit struct {
	Name      string  `json:"name"`
	Synthetic bool    `json:"synthetic"` // it has no totals of its own
	Target    float64 `json:"target"`
	Drawn     float64 `json:"drawn"`
	Gap       float64 `json:"gap"`
}

func dataReport(r world.Report) *DataReport {
	if r.Files == nil {
		return nil
	}
	d := &DataReport{Area: r.Area, Notes: r.Notes, Basis: r.Basis}
	for _, file := range r.Files {
		d.Files = append(d.Files, DataSource(file))
	}
	for _, fit := range r.Fit {
		d.Fit, d.WidestGap = append(d.Fit, Fit(fit)), max(d.WidestGap, math.Abs(fit.Drawn-fit.Target))
	}
	for _, zone := range r.Zones {
		d.Zones, d.WidestGap = append(d.Zones, ZoneFit(zone)), max(d.WidestGap, math.Abs(zone.Drawn-zone.Target))
	}
	return d
}

// Data is what the run made of its files; nil if it had none.
func (r *Run) Data() *DataReport { return r.origin.Data }

// Fit draws a spec's population and reports on it, storing nothing.
func (w *Workspace) Fit(spec Spec) (*DataReport, error) {
	f, err := w.found(spec)
	if err == nil && f.Data == nil {
		err = badInputf("there is nothing to fit; give files with --population or --data")
	}
	return f.Data, err
}

// DataFile is what was read from a file. Its facts are keys of its JSON.
type DataFile struct {
	Kind    string
	Records int
	Facts   []DataFact
}

// DataFact is a named number, or else a named text.
type DataFact struct {
	Name, Text string
	Number     *float64
}

// MarshalJSON writes one flat object.
func (d DataFile) MarshalJSON() ([]byte, error) {
	out := bytes.NewBufferString(`{"kind":` + toJSON(d.Kind) + `,"records":` + toJSON(d.Records))
	for _, fact := range d.Facts {
		value := toJSON(fact.Text)
		if fact.Number != nil {
			value = toJSON(fact.Number)
		}
		out.WriteString("," + toJSON(fact.Name) + ":" + value)
	}
	return append(out.Bytes(), '}'), nil
}

// ShowData reads a data file of any kind. With a date that is not zero, a file
// that runs over time also says what it holds for that day.
func ShowData(path string, date time.Time) (DataFile, error) { return FindInData(path, "", date) }

// FindInData is ShowData about one record of a file, such as a town, a station or a film.
func FindInData(path, name string, date time.Time) (DataFile, error) {
	file, err := data.Read(path)
	if err != nil {
		return DataFile{}, badInput(err)
	}
	summary := file.Summary(date)
	if finder, named := file.(data.Finder); name != "" && !named {
		return DataFile{}, badInputf("%s: the records of this kind of file (%s) have no names to find", path, summary.Kind)
	} else if name != "" {
		if summary.Facts = finder.Find(name, date); summary.Facts == nil {
			return DataFile{}, badInputf("%s has nothing named %q", path, name)
		}
	}
	d := DataFile{Kind: summary.Kind, Records: summary.Records}
	for _, fact := range summary.Facts {
		d.Facts = append(d.Facts, DataFact(fact))
	}
	return d, nil
}

// Download is a file to be had from its publisher.
type Download struct {
	Publisher string `json:"publisher"`
	URL       string `json:"url"` // with no key
	File      string `json:"file"`
}

// Downloads lists the public files for a world and a region. It contacts nobody.
// A world with streets gets maps of the towns, or with none of its own.
func (w *Workspace) Downloads(name string, region Region, towns ...string) ([]Download, error) {
	file, err := world.Load(name)
	if err != nil {
		return nil, badInput(err)
	}
	design, err := file.World()
	if err != nil {
		return nil, badInput(err)
	}
	mapped, err := file.Towns(towns)
	if err != nil {
		return nil, badInput(err)
	}
	chosen := region.Over(Region(file.Region))
	planned, err := fetch.Plan(fetch.Request{
		Systems: file.Systems, Start: design.Clock.Start, Getenv: w.config.Getenv, Towns: mapped,
		States: chosen.States, PUMAs: chosen.PUMAs, Areas: chosen.Areas, Year: chosen.Year,
	})
	if err == nil && len(planned) == 0 {
		return nil, badInputf("the world %s uses no public data that can be fetched", file.Name)
	}
	var downloads []Download
	for _, d := range planned {
		downloads = append(downloads, Download(d))
	}
	return downloads, badInput(err)
}

// Fetch puts a download in a folder, unless it is there already. The file
// appears only once it is whole and readable.
func (w *Workspace) Fetch(ctx context.Context, d Download, folder string) (fetched bool, err error) {
	return fetch.Get(ctx, fetch.Download(d), folder, w.config.Getenv)
}
