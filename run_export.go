package denizen

import (
	"bufio"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/internal/tabular"
	"github.com/denizen-sim/denizen/sim"
)

// history is a stored run as an export reads it.
type history struct {
	ctx      context.Context
	run      *Run
	line     store.Lineage
	state    *sim.State
	from, to int
}

func (h *history) View() sim.View { return h.state.View() }

func (h *history) Log(name string, each func(int) error) error {
	return h.run.eachLog(h.ctx, h.line, h.state, name, h.from, h.to, each)
}

func (h *history) WholeLog(name string, each func(int) error) error {
	return h.run.eachLog(h.ctx, h.line, h.state, name, 0, h.line[0].Tick, each)
}

// Rows streams a table to each: first with no cells, so that even an empty table
// gives its columns, and then once for every row. With a tick it gives the state
// then, or a log's rows of that tick; with Latest, the last state or the whole log.
func (r *Run) Rows(ctx context.Context, table string, tick int, each func(columns []string, cells []sim.Cell) error) error {
	t, err := r.table(ctx, table, tick)
	if err != nil {
		return err
	}
	if err := each(t.Columns, nil); err != nil {
		return err
	}
	return t.Rows(func(cells ...sim.Cell) error { return each(t.Columns, cells) })
}

func (r *Run) table(ctx context.Context, name string, tick int) (tabular.Table, error) {
	line, to, err := r.locate(ctx, tick)
	if err != nil {
		return tabular.Table{}, err
	}
	h := &history{ctx, r, line, r.engine.Rules.NewState(0), max(tick, 0), to}
	if name != "metrics" && name != "zone_metrics" {
		loaded, err := r.load(ctx, line, to)
		if err != nil {
			return tabular.Table{}, err
		}
		h.state = loaded.state
	}
	export, err := h.find(name)
	return tabular.Table{Name: name, Columns: export.Columns, Rows: func(emit func(...sim.Cell) error) error { return export.Rows(h, emit) }}, err
}

func (h *history) find(table string) (sim.Export, error) {
	if table == "metrics" || table == "zone_metrics" {
		return h.metrics(table)
	}
	// A log of a system that this program lacks is known only by its blocks.
	name := func(e sim.Export) string { return e.Name }
	if !slices.Contains(sim.Names(h.run.engine.Rules.NewState(0).Exports(), name), table) {
		if err := h.WholeLog(table, func(int) error { return io.EOF }); err != nil && err != io.EOF { //nolint:errorlint // our own mark
			return sim.Export{}, err
		}
	}
	exports := h.state.Exports()
	i, err := sim.Choose("table", table, append(sim.Names(exports, name), "metrics", "zone_metrics"))
	switch {
	case err != nil && table == "relationships" && slices.Contains(sim.Names(exports, name), "follows"):
		return h.find("follows") // the only ties that a feed has
	case err != nil && table == "posts": // scripts ask every run for it
		h.run.workspace.notify("%s has no posts, since its world has no feed", h.run.name)
		return sim.Export{Columns: []string{"id", "tick", "author", "text"}, Rows: func(sim.History, func(...sim.Cell) error) error { return nil }}, nil
	case err != nil:
		return sim.Export{}, badInput(err)
	case i >= len(exports):
		return h.metrics(strings.ToLower(table))
	}
	return exports[i], nil
}

func (h *history) metrics(table string) (sim.Export, error) {
	rules, byZone := h.run.engine.Rules, table == "zone_metrics"
	// Columns are those measured at either end, declared ones first.
	measured := map[string]float64{}
	for _, tick := range []int{h.from, h.to} {
		if err := h.run.eachMetrics(h.ctx, h.line, tick, tick, func(m TickMetrics) error {
			if !byZone {
				maps.Copy(measured, m.World)
			}
			for _, zone := range m.Zones {
				maps.Copy(measured, zone)
			}
			return nil
		}); err != nil {
			return sim.Export{}, err
		}
	}
	var names []string
	for _, m := range rules.Metrics {
		if _, has := measured[m.Name]; has || !byZone {
			names = append(names, m.Name)
			delete(measured, m.Name)
		}
	}
	names = append(names, slices.Sorted(maps.Keys(measured))...)

	e := sim.Export{Columns: slices.Concat([]string{"tick", "date"}, names)}
	if byZone {
		e.Columns = slices.Insert(e.Columns, 2, "zone")
	}
	e.Rows = func(_ sim.History, emit func(...sim.Cell) error) error {
		return h.run.eachMetrics(h.ctx, h.line, h.from, h.to, func(m TickMetrics) error {
			row := func(values map[string]float64, zone ...sim.Cell) error {
				cells := append([]sim.Cell{sim.NumberCell(m.Tick), sim.TextCell(rules.World.Clock.Stamp(m.Tick))}, zone...)
				for _, name := range names {
					if value, has := values[name]; has {
						cells = append(cells, sim.FloatCell(value))
					} else {
						cells = append(cells, sim.Cell{})
					}
				}
				return emit(cells...)
			}
			if !byZone {
				return row(m.World)
			}
			for _, zone := range rules.World.ZoneNames() {
				if err := row(m.Zones[zone], sim.TextCell(zone)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return e, nil
}

// Formats lists what Export can write.
var Formats = []string{"csv", "jsonl", "parquet", "xlsx"}

// Export writes a table as Rows gives it, in bounded memory. Nothing is written
// unless the table, tick and format exist, and the format can hold the table.
func (r *Run) Export(ctx context.Context, out io.Writer, table string, tick int, format string) error {
	i, err := sim.Choose("format", format, Formats)
	if err != nil {
		return badInput(err)
	}
	t, err := r.table(ctx, table, tick)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(out, 1<<16)
	switch Formats[i] {
	case "csv":
		err = t.WriteCSV(buffered)
	case "jsonl":
		err = t.WriteJSONL(buffered)
	case "parquet":
		err = t.WriteParquet(buffered)
	case "xlsx":
		var sheets int
		if sheets, err = t.WriteXLSX(buffered); errors.Is(err, tabular.ErrTooLarge) {
			return badInput(err)
		} else if sheets > 1 {
			r.workspace.notify("%s has more rows than one sheet of Excel holds, so it goes on over %d sheets", table, sheets)
		}
	}
	if err != nil {
		return err
	}
	return buffered.Flush()
}
