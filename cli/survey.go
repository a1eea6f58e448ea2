package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func (a *app) survey() *cobra.Command {
	s, q := denizen.Survey{Progress: a.countAnswers()}, denizen.SurveyQuestion{}
	var before denizen.Moment
	var file string
	var from []string
	c := &cobra.Command{
		Use: "survey RUN [QUESTION]", Short: "Ask a sample of a run's people, without changing the run", Args: takes(1, 0),
		Example: `  denizen survey city-1 --from belief_housing --by tenure --before 0      needs no model
  denizen survey city-1 "Should rents be capped?" --option yes --option no --where tenure=renter
  denizen survey city-1 "I feel secure in my job." --kind scale --against city-0
  denizen survey city-1 --questions poll.yaml --sample 400 --json`,
		RunE: a.onRun(func(ctx context.Context, run *denizen.Run, words []string) (err error) {
			if file != "" {
				if s.Questions, err = denizen.ReadQuestions(file); err != nil {
					return err
				}
			}
			if q.Text = strings.Join(words, " "); q.Text != "" || q.Kind != "" || q.Options != nil || q.Min != nil {
				s.Questions = append(s.Questions, q)
			}
			for _, attribute := range from {
				s.Questions = append(s.Questions, denizen.SurveyQuestion{From: attribute})
			}
			if len(s.Questions) == 0 {
				return badInput("ask a question in words, or give --from ATTRIBUTE or --questions FILE")
			}
			if before.Tick != denizen.Latest || before.Run != "" {
				if s.Before = &before; before.Tick == denizen.Latest {
					info, err := run.Info(ctx)
					if err != nil {
						return err
					}
					if before.Tick = s.Tick; s.Tick == denizen.Latest {
						before.Tick = info.Tick
					}
				}
			}
			result, err := run.Survey(ctx, s)
			if err != nil {
				return err
			}
			return cmp.Or(present(a, result, func(p *page) { p.survey(result) }), a.cutShort(result.Stopped))
		}),
	}
	f := c.Flags()
	f.StringArrayVar(&q.Options, "option", nil, "offer this `ANSWER`; give it once for each")
	f.StringVar(&q.Kind, "kind", "", "the `KIND` of question: choice, scale, number or text (default: by its options or range)")
	f.Func("range", "the range of a number or a scale: `MIN..MAX`", func(text string) error {
		low, high, _ := strings.Cut(text, "..")
		least, errLeast := parseFloat(low)
		most, errMost := parseFloat(high)
		if q.Min, q.Max = &least, &most; errLeast != nil || errMost != nil {
			return errors.New("expected a range such as 0..10")
		}
		return nil
	})
	f.StringSliceVar(&from, "from", nil, "read these `ATTRIBUTES` from people's records, with no model")
	f.StringVar(&file, "questions", "", "ask those in a YAML `FILE`")
	tickFlag(f, "tick", &s.Tick, "ask at tick `T` (default: the last)")
	tickFlag(f, "before", &before.Tick, "also ask the same people at tick `T`, and show the change")
	f.StringVar(&before.Run, "against", "", "also ask the same people in the branch `RUN`, at the same tick or --before's")
	samplingFlags(f, &s.Where, &s.By, &s.Sample, &s.Seed, &s.Options)
	return c
}

func (p *page) survey(s denizen.SurveyResult) {
	p.line("%s, %s (tick %d): asked %s of %s.", s.Run, s.Date, s.Tick, count(s.Asked), plural(s.Eligible, "person"))
	if s.Before != nil {
		p.line("Before is %s at tick %d: the same people, chosen and grouped as they were there.", s.Before.Run, s.Before.Tick)
	}
	if len(s.WeightedBy) > 0 {
		p.line("Weighted by %s, for an effective sample of %.0f.", strings.Join(s.WeightedBy, ", "), s.Effective)
	}
	if s.Voiced > 0 {
		p.line("For %s who do not think with a model, one spoke from their record.", count(s.Voiced))
	}
	for _, t := range s.Questions {
		source := "Answered by " + strings.Join(s.Models, " → ")
		if t.Question.From != "" {
			source = "Read from the record"
		}
		p.line("")
		p.paragraph("", t.Question.Text)
		p.line("%s; %s.\n", source, answered(t.Everyone.Answers))
		if t.Question.Kind == denizen.TextQuestion {
			p.quotes(t.Responses)
		} else if t.Everyone.Answered > 0 {
			p.topline(t)
			p.crossTabs(t)
		}
	}
	if len(s.Models) > 0 {
		p.calls(s.Spend)
	}
}

func answered(a denizen.Answers) string {
	text := count(a.Answered) + " answered"
	for _, kind := range slices.Sorted(maps.Keys(a.NonAnswers)) {
		text += fmt.Sprintf(", %s %s", count(a.NonAnswers[kind]), kind)
	}
	return text
}

func meanWithin(f *denizen.Figure) string {
	spell := func(x float64) string {
		if math.Abs(x) >= 1000 {
			return humanize.Commaf(math.Round(x))
		}
		return fmt.Sprintf("%.2f", x)
	}
	if f == nil {
		return "too few"
	} else if f.Low == f.High {
		return spell(f.Value)
	}
	return fmt.Sprintf("%s (%s to %s)", spell(f.Value), spell(f.Low), spell(f.High))
}

// figures spells some answers' shares and mean.
func figures(q denizen.SurveyQuestion, a *denizen.Answers, spell func(denizen.Figure) string) []string {
	cells := append(sim.Names(a.Shares, spell), make([]string, len(q.Options)-len(a.Shares))...)
	if q.Kind != denizen.ChoiceQuestion {
		cells = append(cells, meanWithin(a.Mean))
	}
	return cells
}

func (p *page) topline(t denizen.Tabulation) {
	g, q := t.Everyone, t.Question
	columns := [][]string{append(slices.Clone(q.Options), "mean"), figures(q, &g.Answers, shareWithin)}
	if g.Before != nil {
		columns = [][]string{columns[0], figures(q, g.Before, shareWithin), columns[1], figures(q, g.Change, pointsWithin)}
		p.row("", "BEFORE", "AFTER", "CHANGE")
	}
	for i := range columns[1] {
		cells := sim.Names(columns, func(column []string) string { return column[i] })
		cells[0] = "  " + cells[0]
		p.row(cells...)
	}
	if g.Before != nil && g.Change.Answered < max(g.Answered, g.Before.Answered) {
		p.line("  The change is among the %s who answered both times.", count(g.Change.Answered))
	}
}

func (p *page) crossTabs(t denizen.Tabulation) {
	const mostWithIntervals = 3
	q, share, points := t.Question, shareWithin, pointsWithin
	if len(q.Options) > mostWithIntervals {
		share = func(f denizen.Figure) string { return shareOf(f.Value) }
		points = func(f denizen.Figure) string { return fmt.Sprintf("%+.1f", 100*f.Value) }
	}
	for i, g := range t.Groups {
		cells := figures(q, &g.Answers, share)
		if i == 0 || g.Attribute != t.Groups[i-1].Attribute {
			p.line("")
			p.row(slices.Concat([]string{"  " + strings.ToUpper(g.Attribute), "ANSWERED"}, q.Options, []string{"mean"})[:2+len(cells)]...)
		}
		p.row(append([]string{"  " + g.Group, count(g.Answered)}, cells...)...)
		if g.Change != nil {
			p.row(append([]string{"    change", count(g.Change.Answered)}, figures(q, g.Change, points)...)...)
		}
	}
}

func (p *page) quotes(responses []denizen.Response) {
	const most = 10
	for _, r := range responses[:min(len(responses), most)] {
		p.line("  %s", r.Who)
		if r.Before != "" {
			p.paragraph("    Before: ", sim.Quote(r.Before))
		}
		if r.Answer != "" {
			p.paragraph("    ", sim.Quote(r.Answer))
		}
	}
	if len(responses) > most {
		p.line("  These are %d at random; --json has all.", most)
	}
}
