package denizen

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/sim"
)

// ReportFormats lists what a Report can be written as.
var ReportFormats = []string{"pdf", "html"}

// Report says how to write a report.
type Report struct {
	Format string
	Title  string // made up if empty
	// Narrator is a failover order of models to write an opening paragraph. Only the
	// sentences that match their records are printed. With none, no model is called.
	Narrator []string
}

// Report writes a report on the run or experiment of a name.
func (w *Workspace) Report(ctx context.Context, out io.Writer, name string, how Report) error {
	e, notExperiment := w.FindExperiment(ctx, name)
	if notExperiment == nil {
		return e.Report(ctx, out, how)
	}
	r, err := w.Find(ctx, name)
	if errors.Is(err, ErrInput) && strings.Contains(notExperiment.Error(), "did you mean") {
		return notExperiment
	} else if err != nil {
		return err
	}
	return r.Report(ctx, out, how)
}

// publish writes nothing until the whole document is composed.
func (w *Workspace) publish(ctx context.Context, out io.Writer, how Report, compose func(*report.Document) error) error {
	const mostTitleBytes = 200
	format, err := sim.Choose("format", how.Format, ReportFormats)
	if err != nil {
		return badInput(err)
	} else if len(how.Title) > mostTitleBytes {
		return badInputf("a title can have at most %d bytes", mostTitleBytes)
	}
	d := &report.Document{}
	if err := compose(d); err != nil {
		return err
	}
	if how.Title != "" {
		d.Title = how.Title
	}
	if len(how.Narrator) > 0 {
		if err := w.narrate(ctx, d, how.Narrator); err != nil {
			return err
		}
	}
	if ReportFormats[format] == "html" {
		return d.WriteHTML(out)
	}
	missing, err := d.WritePDF(out)
	if len(missing) > 0 {
		w.notify("no installed font has the letters %s, so they print as boxes; install the Noto fonts, or write the report as HTML", sim.Clip(string(missing), 60))
	}
	return err
}

func (w *Workspace) narrate(ctx context.Context, d *report.Document, models []string) error {
	options, err := w.merge(Options{}, Options{Models: models})
	if err != nil {
		return err
	}
	session, err := w.session(ctx, options, origin{Embedder: embedder.Lexical}, false)
	if err != nil || d.Claims() == "" {
		return err
	}
	answer, err := session.Complete(ctx, mind.Call{Tier: sim.DefaultTier, Agent: sim.Nobody}, llm.Request{
		System: report.NarrativeTask, Messages: []llm.Message{{Role: llm.User, Text: d.Claims()}},
		Schema: llm.NewSchema("narrative", []byte(report.NarrativeSchema)), MaxTokens: 600,
	})
	if err != nil {
		return fmt.Errorf("writing the narrative: %w", err)
	}
	var reply struct{ Sentences []report.Sentence }
	if object, err := llm.Extract(answer.Text, []string{"sentences"}); err != nil || json.Unmarshal(object, &reply) != nil {
		reply.Sentences = nil
	}
	var story report.Paragraph
	var told []report.Ref
	for _, s := range reply.Sentences {
		if err := d.Check(s); err != nil {
			w.notify("left out of the narrative, as %v: %s", err, sim.Quote(sim.Clip(s.Text, 200)))
		} else if !slices.Contains(told, s.Record) {
			told = append(told, s.Record)
			story.Spans = append(story.Spans, report.Span{Text: strings.TrimSpace(s.Text), Ref: s.Record}, report.Span{Text: " "})
		}
	}
	account := fmt.Sprintf("Written by %s, at a cost of %s. %d of its %s matched their records and are printed.",
		answer.Model, dollars(spendOf(session.Spent()).CostUSD), len(told), report.Plural(len(reply.Sentences), "sentence"))
	if told == nil {
		w.notify("the report has no narrative: nothing that %s wrote matched the records", answer.Model)
		return nil
	}
	summary := d.Sections[0]
	// It takes the charts' room, so that the summary stays on one page.
	summary.Blocks = slices.DeleteFunc(summary.Blocks, func(b report.Block) bool { return b.Kind() == report.Figures{}.Kind() })
	summary.Blocks = slices.Insert(summary.Blocks, 0, report.Block(story), report.Block(report.Say(report.Aside, account, 0)))
	return nil
}

var simulatedPeople = report.Paragraph{Tone: report.Notice, Spans: []report.Span{
	{Text: "These are simulated people. ", Strong: true},
	{Text: "Nobody named or quoted here exists. The figures show what follows from a model's rules and assumptions; they are not a measurement or a forecast of any real place."},
}}

func dollars(cost *float64) string {
	switch {
	case cost == nil:
		return "an unknown sum"
	case *cost > 0 && *cost < 1:
		return fmt.Sprintf("$%.4f", *cost)
	}
	return sim.Cents(*cost*float64(sim.Dollar) + 0.5).String()
}

var plainWord = regexp.MustCompile(`^[\pL\pN][\pL\pN._/=+~-]*$`)

// command spells a command line about a run or experiment.
func command(verb, name string, rest ...string) string {
	if !plainWord.MatchString(name) {
		name = "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
	}
	return strings.Join(append([]string{"denizen", verb, name}, rest...), " ")
}

// inWords joins a list as a sentence does.
func inWords(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

func atMost[T any](n int, items []T) []T { return items[:min(n, len(items))] }
