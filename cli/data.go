package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/denizen-sim/denizen"
)

func dataFlags(f *pflag.FlagSet, spec *denizen.Spec) {
	f.StringArrayVar(&spec.Data, "data", nil, "add a `FILE` or folder of public data: PUMS housing, census totals, GeoJSON zones, an OpenStreetMap map, an edge list, BLS or FRED series, weather, events, charts, names")
	regionFlags(f, &spec.Region)
}

func regionFlags(f *pflag.FlagSet, r *denizen.Region) {
	f.StringSliceVar(&r.States, "state", nil, "use the census records of this `STATE`: WA, Washington or 53")
	f.StringSliceVar(&r.PUMAs, "puma", nil, "use the census records of the Public Use Microdata Area `N`")
	f.StringArrayVar(&r.Areas, "area", nil, "use the census totals of this `AREA`, by name or GEOID; several are added up")
	f.IntVar(&r.Year, "survey-year", 0, "the `YEAR` of the census files, where they do not say")
}

func (a *app) data() *cobra.Command {
	return family("data", "Read, fetch and fit public data", a.dataShow(), a.dataFetch(), a.dataFit())
}

func (a *app) dataShow() *cobra.Command {
	var date time.Time
	var name string
	c := &cobra.Command{
		Use: "show FILE", Short: "Say what kind of file this is, and what was read from it", Args: takes(1, 1),
		Example: "  denizen data show psam_p48.csv",
		RunE: func(_ *cobra.Command, args []string) error {
			d, err := denizen.FindInData(args[0], name, date)
			if err != nil {
				return err
			}
			return present(a, d, func(p *page) {
				p.row("kind", d.Kind)
				p.row("records", count(d.Records))
				for _, fact := range d.Facts {
					if fact.Number != nil {
						fact.Text = humanize.Commaf(*fact.Number)
					}
					p.row(words(fact.Name), fact.Text)
				}
			})
		},
	}
	c.Flags().StringVar(&name, "find", "", "describe the place, town, station, name, song, event or film that has this `NAME`")
	c.Flags().Func("date", "also say what it holds for the day `YYYY-MM-DD`", func(text string) (err error) {
		if date, err = time.Parse(time.DateOnly, text); err != nil {
			return errors.New("expected a date such as 1976-07-04")
		}
		return nil
	})
	return c
}

func (a *app) dataFetch() *cobra.Command {
	var region denizen.Region
	var folder string
	var list bool
	var towns []string
	c := &cobra.Command{
		Use: "fetch WORLD", Short: "Get a world's public data from its publishers", Args: takes(1, 1),
		Example: "  denizen data fetch city --state WA --area 5363000 --dir seattle\n  denizen run city --data seattle --agents 5000",
		RunE: func(c *cobra.Command, args []string) error {
			downloads, err := a.workspace.Downloads(args[0], region, towns...)
			if err != nil {
				return err
			}
			var failures []error
			for _, d := range downloads {
				if list || c.Context().Err() != nil {
					break
				}
				a.messages.printf("%s, from %s\n", d.File, d.Publisher)
				fetched, err := a.workspace.Fetch(c.Context(), d, folder)
				if failures = append(failures, err); err == nil && !fetched {
					a.messages.printf("  is there already\n")
				}
			}
			if err := cmp.Or(errors.Join(failures...), c.Context().Err()); err != nil {
				return err
			}
			return present(a, downloads, func(p *page) {
				for _, d := range downloads {
					p.row(filepath.Join(folder, d.File), d.URL)
				}
			})
		},
	}
	regionFlags(c.Flags(), &region)
	c.Flags().StringArrayVar(&towns, "town", nil, "get the map of this `TOWN`, such as \"Austin, TX\" or \"30.27 -97.74\", for a world with streets")
	c.Flags().StringVar(&folder, "dir", "data", "put the files in `FOLDER`; those already there are kept")
	c.Flags().BoolVar(&list, "dry-run", false, "list the addresses, and contact nobody")
	return c
}

func (a *app) dataFit() *cobra.Command {
	var spec denizen.Spec
	c := &cobra.Command{
		Use: "fit WORLD|RUN", Short: "Show a population against its targets: a world's with files, or else a stored run's", Args: takes(1, 1),
		Example: "  denizen data fit city --data seattle --agents 5000\n  denizen data fit city-1",
		RunE: func(c *cobra.Command, args []string) (err error) {
			var report *denizen.DataReport
			if spec.World = args[0]; spec.Population != "" || spec.Data != nil {
				report, err = a.workspace.Fit(spec)
			} else if run, unknown := a.workspace.Find(c.Context(), args[0]); unknown != nil {
				err = fmt.Errorf("%w; to fit a world, give files with --population or --data", unknown)
			} else if report = run.Data(); report == nil {
				err = badInput("%s was made from no data file", run.Name())
			}
			if err != nil {
				return err
			}
			return present(a, report, func(p *page) { p.files(report); p.fit(report) })
		},
	}
	specFlags(c.Flags(), &spec)
	return c
}

func (p *page) files(d *denizen.DataReport) {
	for _, file := range d.Files {
		p.row("  "+file.Name, file.Kind, plural(file.Records, "record"))
	}
	for _, note := range d.Notes {
		p.paragraph("  ", note)
	}
}

// sources is a run's data in brief.
func (p *page) sources(run string, d *denizen.DataReport) {
	p.line("\nMade from:")
	if p.files(d); d.Fit != nil || d.Zones != nil {
		p.line("  The widest gap from a target is %.2f points; see: denizen data fit %s", 100*d.WidestGap, run)
	}
}

func (p *page) fit(d *denizen.DataReport) {
	shares := func(target, drawn float64) []string {
		gap := strconv.FormatFloat(math.Round(1e4*(drawn-target))/100+0, 'f', 2, 64)
		return []string{fmt.Sprintf("%6.2f%%", 100*target), fmt.Sprintf("%6.2f%%", 100*drawn), fmt.Sprintf("%6s", gap)}
	}
	for i, fit := range d.Fit {
		if i == 0 {
			p.line("")
			p.row("MARGIN", "GROUP", " TARGET", "  DRAWN", "   GAP")
		} else if d.Fit[i-1].Margin == fit.Margin {
			fit.Margin = ""
		}
		p.row(append([]string{fit.Margin, fit.Group}, shares(fit.Target, fit.Drawn)...)...)
	}
	for i, zone := range d.Zones {
		if i == 0 {
			p.line("")
			p.row("ZONE", " TARGET", "  DRAWN", "   GAP", "WIDEST GAP WITHIN")
		}
		within := fmt.Sprintf("%.2f", 100*zone.Gap)
		if zone.Synthetic {
			within = "synthetic"
		}
		p.row(append(append([]string{zone.Name}, shares(zone.Target, zone.Drawn)...), within)...)
	}
	if d.Fit != nil || d.Zones != nil {
		p.line("\nThe widest gap is %.2f points.", 100*d.WidestGap)
	}
}
