package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

func (a *app) validate() *cobra.Command {
	v := denizen.Validation{Progress: a.countAnswers()}
	c := &cobra.Command{
		Use: "validate FILE --model PROVIDER/NAME", Short: "Score a model against the real people of a survey", Args: takes(1, 1),
		Example: `  denizen validate anes96.csv --model ollama/llama3.2
  denizen validate GSS.dat --where year=1976 --model ollama/llama3.2
  denizen validate mine.csv --target commute --question "How do you get to work?" --by age --model ollama/llama3.2`,
		RunE: func(c *cobra.Command, args []string) error {
			v.File = args[0]
			result, err := a.workspace.Validate(c.Context(), v)
			if err != nil {
				return err
			}
			return cmp.Or(present(a, result, func(p *page) { p.validity(result) }), a.cutShort(result.Stopped))
		},
	}
	f := c.Flags()
	f.StringVar(&v.Target, "target", "", "withhold the answers in `COLUMN`")
	f.StringVar(&v.Question, "question", "", "the `TEXT` of the question that they answer")
	f.StringVar(&v.Setting, "setting", "", "where and when it was asked, in a `SENTENCE`")
	f.StringSliceVar(&v.Attributes, "attribute", nil, "build personas from these `COLUMNS` (default: all the others)")
	f.StringVar(&v.Weight, "weight", "", "the `COLUMN` of sampling weights")
	f.StringVar(&v.Layout, "layout", "", "the Stata dictionary `FILE` of a fixed-width survey (default: the .dct beside a .dat)")
	f.StringVar(&v.Labels, "labels", "", "a `FILE` of variable, code and label, for a survey of codes")
	f.StringVar(&v.Journal, "journal", "", "keep replies in `FILE`, so that asking again pays only for what is new")
	optional(f, "temperature", "how freely the model answers, `T` from 0 to 2 (default 0.8, as in a run)", &v.Temperature, parseFloat)
	samplingFlags(f, &v.Where, &v.By, &v.Sample, &v.Seed, &v.Options)
	return c
}

func (p *page) validity(v denizen.Validity) {
	p.line("%s against %s of %s respondents%s", strings.Join(v.Models, " → "), count(v.Asked), count(v.Eligible), strings.TrimSuffix(" to the "+v.Survey, " to the "))
	p.paragraph("Asked: ", v.Question)
	p.paragraph("Given: ", strings.Join(v.Attributes, ", "))
	p.line("")
	p.row(append([]string{"", "ACCURACY (95%)", "DISTANCE"}, v.Options...)...)
	p.row(append([]string{"real people", "", ""}, sim.Names(v.Real, shareOf)...)...)
	for i, s := range []denizen.Score{v.Model, v.Majority, v.Regression} {
		name := [...]string{"model", "majority answer", "regression"}[i]
		p.row(append([]string{name, shareWithin(s.Accuracy), fmt.Sprintf("%.3f", s.Distance)}, sim.Names(s.Shares, shareOf)...)...)
	}
	p.line("\nThe model's accuracy is %s against the majority answer,\nand %s against the regression.", pointsWithin(v.OverMajority), pointsWithin(v.OverRegression))
	p.line("It took the option listed first in %s of replies (chance is %s), and %s had no usable reply.",
		shareOf(v.ChoseFirst), shareOf(1/float64(len(v.Options))), plural(v.Failed, "person"))
	for _, s := range v.Spreads {
		p.line("")
		p.row(strings.ToUpper(s.Attribute), "ASKED", "REAL "+v.Options[0], "MODEL "+v.Options[0], "DISTANCE", "ACCURACY", "REGRESSION'S")
		for _, g := range s.Groups {
			p.row(g.Group, count(g.Asked), shareOf(g.Real[0]), shareOf(g.Model.Shares[0]), fmt.Sprintf("%.3f", g.Model.Distance), shareOf(g.Model.Accuracy.Value), shareOf(g.Regression.Accuracy.Value))
		}
		p.line("Spread between groups: real %.2f, model %.2f, regression %.2f. Within: %.2f, %.2f, %.2f.",
			s.Between.Real, s.Between.Model, s.Between.Regression, s.Within.Real, s.Within.Model, s.Within.Regression)
	}
	p.calls(v.Spend)
}
