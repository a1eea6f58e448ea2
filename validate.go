package denizen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/internal/embedder"
	"github.com/denizen-sim/denizen/internal/engine"
	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/memory"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/sim"
)

// SurveyFiles hold a survey of real people.
type SurveyFiles struct {
	File   string // one respondent a row
	Layout string // the Stata dictionary of a fixed-width File
	Labels string // a table of variable, code and label, for a File of codes
}

// SurveyOutline is what a survey's files hold and, if it is recognised, what Validate asks by default.
type SurveyOutline struct {
	Respondents int      `json:"respondents"`
	Columns     []string `json:"columns"`
	Name        string   `json:"name,omitempty"`
	Target      string   `json:"target,omitempty"`
	Question    string   `json:"question,omitempty"`
	Attributes  []string `json:"attributes,omitempty"`
	By          []string `json:"by,omitempty"`
	Weight      string   `json:"weight,omitempty"`
}

// OutlineSurvey reads a survey's files.
func OutlineSurvey(files SurveyFiles) (SurveyOutline, error) {
	survey, err := data.ReadSurvey(data.SurveyFiles(files))
	if err != nil {
		return SurveyOutline{}, badInput(err)
	}
	s := survey.Study
	return SurveyOutline{survey.Respondents, survey.Names(), s.Name, s.Target, s.Question, s.Attributes, s.By, s.Weight}, nil
}

// Validation sets a model against real people. The 1996 American National
// Election Study and the General Social Survey are recognised, and need only File.
type Validation struct {
	SurveyFiles

	Target     string   // the column whose answers are withheld
	Question   string   // as the respondents were asked it
	Setting    string   // where and when, in a sentence
	Attributes []string // the columns that make a persona; by default, all the others
	By         []string // the columns to compare subgroups by
	Weight     string   // the column of sampling weights
	Where      []string // such as year=1976

	Sample      int // DefaultSample if 0
	Seed        int64
	Temperature *float64 // a run's default if nil
	// Journal is a file that keeps each reply as it comes, so that asking again,
	// or asking a larger sample, pays only for what is new.
	Journal string
	// Progress, if set, is called from any goroutine as people answer.
	Progress func(done, of int)
	Options
}

// Validate builds a persona from each of a sample of a survey's respondents, asks
// the model their answer as Survey would, and scores it beside two baselines.
// If it is cut short, it scores those who were asked and says why in Stopped.
func (w *Workspace) Validate(ctx context.Context, v Validation) (Validity, error) {
	options, err := w.merge(Options{}, v.Options)
	if err != nil {
		return Validity{}, err
	} else if len(options.Models) == 0 {
		return Validity{}, badInputf("validate scores a model, but %w", ErrNoModel)
	}
	t, err := newPanel(v)
	if err != nil {
		return Validity{}, err
	}
	session, err := w.session(ctx, options, origin{Embedder: embedder.Lexical}, false)
	if err != nil {
		return Validity{}, err
	}
	session.Bill(ctx, nil, 0)
	minds, view, err := emptyWorld(t.Setting, v.Seed, v.Temperature)
	if err != nil {
		return Validity{}, err
	}
	oracle, err := outside.OpenJournal(v.Journal, session)
	if err != nil {
		return Validity{}, badInput(err)
	}
	var answered atomic.Int64
	asked, stopped, err := askInOrder(ctx, len(t.replies), cmp.Or(options.Concurrency, session.Concurrency()), func(i int) error {
		row := t.rows[i]
		ballot := mind.Ballot{Text: t.Question, Options: lab.Shuffled(t.options, v.Seed, uint64(row)+1)}
		thinker := minds.Thinker(ctx, view, oracle, fmt.Sprint("validate ", row, options.Models))
		answer, err := thinker.Poll(sim.Request{
			Purpose: sim.Interviewing, Agent: sim.Nobody, Task: mind.PollTask, Persona: t.persona(row), Situation: ballot.Wording(),
		}, ballot)
		t.replies[i] = panelReply{slices.Index(t.options, answer), answer == ballot.Options[0]}
		if v.Progress != nil && thinker.Halted() == nil {
			v.Progress(int(answered.Add(1)), len(t.replies))
		}
		if _, unusable := errors.AsType[*sim.Unusable](err); unusable {
			return nil
		}
		return err
	})
	if err = errors.Join(err, oracle.Close()); err != nil {
		return Validity{}, err
	}
	t.replies = t.replies[:asked]
	result := t.score()
	result.Models, result.Stopped, result.Spend = options.Models, stopped, spendOf(session.Spent())
	return result, nil
}

// emptyWorld lets personas who are in no run think as a run's people do.
func emptyWorld(setting string, seed int64, temperature *float64) (*mind.Minds, sim.View, error) {
	e, err := engine.New(sim.World{Description: sim.Line(setting), Clock: sim.Clock{Tick: sim.Day}, Roles: []sim.RoleInfo{{Name: "respondent"}}}, []sim.System{memory.System})
	if err != nil {
		return nil, sim.View{}, err
	}
	state := e.Rules.NewState(seed)
	if temperature != nil {
		state.Update(func(tx *sim.Tx) { err = tx.Set("minds.temperature", strconv.FormatFloat(*temperature, 'f', -1, 64)) })
	}
	return e.Minds, state.View(), badInput(err)
}

// A panel is a survey's respondents who answered the withheld question.
type panel struct {
	data.Study
	target         *data.Variable
	attributes, by []*data.Variable
	options        []string
	rows           []int     // in random order, so the sample is the first of them
	weights        []float64 // as rows
	replies        []panelReply
}

type panelReply struct {
	option int  // -1 if there was no usable reply
	first  bool // it was listed first
}

func newPanel(v Validation) (*panel, error) {
	survey, err := data.ReadSurvey(data.SurveyFiles(v.SurveyFiles), slices.Concat(v.Attributes, []string{v.Target})...)
	if err != nil {
		return nil, badInput(err)
	}
	t, names := &panel{Study: survey.Study}, survey.Names()
	find := func(wanted ...string) (columns []*data.Variable) {
		for _, name := range wanted {
			if column := survey.Column(name); column == nil {
				err = cmp.Or(err, badInput(sim.Unknown("column", name, names)))
			} else if !slices.Contains(columns, column) {
				columns = append(columns, column)
			}
		}
		return columns
	}
	if v.Target+t.Target == "" {
		return nil, badInputf("say which column to withhold with --target, and how it was asked with --question; the file has %s", sim.Clip(strings.Join(names, ", "), 400))
	} else if find(cmp.Or(v.Target, t.Target)); err != nil {
		return nil, err
	}
	if t.target = survey.Column(cmp.Or(v.Target, t.Target)); t.target.Name != t.Target {
		t.Question = ""
	}
	t.Target, t.Question, t.Setting = t.target.Name, cmp.Or(strings.TrimSpace(v.Question), t.Question), cmp.Or(v.Setting, t.Setting)
	if t.Question == "" || len(t.Question) > mostWordingBytes || len(t.Setting) > mostWordingBytes {
		return nil, badInputf("give the question that %s answers with --question; it and the setting may each have %d bytes", t.Target, mostWordingBytes)
	}
	var weight *data.Variable
	if t.Weight = cmp.Or(v.Weight, t.Weight); t.Weight != "" {
		weight = append(find(t.Weight), nil)[0]
	}
	withheld := func(c *data.Variable) bool { return c == t.target || c == weight }
	if t.attributes = find(v.Attributes...); slices.Contains(t.attributes, t.target) {
		return nil, badInputf("%s is the answer to withhold, so it cannot be an attribute too", t.Target)
	} else if t.attributes == nil {
		if t.Attributes == nil {
			t.Attributes = names
		}
		t.attributes = slices.DeleteFunc(find(t.Attributes...), withheld)
	}
	if t.by = find(v.By...); t.by == nil {
		t.by = slices.DeleteFunc(find(t.By...), withheld)
	}
	const mostAttributes = 40
	if err != nil {
		return nil, err
	} else if len(t.attributes) == 0 || len(t.attributes) > mostAttributes {
		return nil, badInputf("a persona takes 1 to %d columns, not %d; choose them with --attribute", mostAttributes, len(t.attributes))
	}
	if err := t.choose(survey, v, weight); err != nil {
		return nil, err
	}
	return t, t.listOptions()
}

// choose finds who is eligible, and puts them in the seed's order.
func (t *panel) choose(survey *data.Survey, v Validation, weight *data.Variable) error {
	everyone := make([]int, survey.Respondents)
	for row := range everyone {
		everyone[row] = row
	}
	rows := everyone
	for _, text := range v.Where {
		c, err := lab.ParseCondition(text)
		if err != nil {
			return badInput(err)
		}
		column := survey.Column(c.Attribute)
		if column == nil {
			return badInput(sim.Unknown("column", c.Attribute, survey.Names()))
		}
		if rows, err = lab.Narrow(c, rows, everyone, func(row int) string { return column.Values[row] }); err != nil {
			return badInput(err)
		}
	}
	for _, row := range lab.Shuffled(rows, v.Seed, 0) {
		w, err := 1.0, error(nil)
		if t.target.Values[row] == "" {
			continue
		} else if weight != nil {
			if w, err = strconv.ParseFloat(weight.Values[row], 64); err != nil || !(w == 0 || w > 1e-12 && w < 1e12) {
				return badInputf("respondent %d has the weight %q; a weight is a number, 0 or more", row+1, sim.Clip(weight.Values[row], 40))
			}
		}
		if w > 0 {
			t.rows, t.weights = append(t.rows, row), append(t.weights, w)
		}
	}
	const leastRespondents = 10
	if len(t.rows) < leastRespondents {
		return badInputf("%d respondents answered %s, and the baselines need at least %d", len(t.rows), t.Target, leastRespondents)
	}
	sample, err := sampleSize(v.Sample, len(t.rows))
	t.replies = make([]panelReply, sample)
	return err
}

func (t *panel) listOptions() error {
	t.options = lab.InOrder(lab.Pick(t.target.Values, t.rows), t.target.Order)
	if n := len(t.options); n < 2 || n > mostOptions || slices.ContainsFunc(t.options, func(o string) bool { return len(o) > mostOptionBytes }) {
		return badInputf("%s has %d different answers; the question to withhold needs 2 to %d, each of at most %d bytes", t.Target, n, mostOptions, mostOptionBytes)
	}
	for _, column := range t.by {
		if _, order := subgroups(column, t.rows); len(order) > mostGroups {
			return badInputf("%s has %d different values, and at most %d subgroups can be compared", column.Name, len(order), mostGroups)
		}
	}
	return nil
}

func (t *panel) persona(row int) string {
	const mostBytes = 200
	persona := "About you:\n"
	for _, column := range t.attributes {
		if value := column.Values[row]; value != "" {
			persona += sim.Line(sim.Clip(column.Title, mostBytes)) + ": " + sim.Quote(sim.Clip(value, mostBytes)) + "\n"
		}
	}
	return persona
}
