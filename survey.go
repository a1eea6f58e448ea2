package denizen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/mind"
	"github.com/denizen-sim/denizen/internal/outside"
	"github.com/denizen-sim/denizen/sim"
)

// Survey is some questions for a run's people.
type Survey struct {
	Questions []SurveyQuestion
	Tick      int // when to ask, or Latest
	// Before, if set, is another moment at which the same people are asked the
	// same. They are chosen, weighted and grouped as they were then.
	Before *Moment
	Where  []string // such as age>=65, tenure=renter or zone=Downtown|Midtown
	By     []string // attributes to break the answers down by
	// Sample is how many to ask. With 0 it is DefaultSample, or everyone if no question needs a model.
	Sample int
	Seed   int64
	// Progress, if set, is called from any goroutine as people answer.
	Progress func(done, of int)
	// Options are over the run's, for this survey alone. Its caps count its own calls.
	Options
}

// Moment is a tick of a run.
type Moment struct {
	Run  string `json:"run,omitempty" maxLength:"320" doc:"the surveyed run, or one that shares its past"`
	Tick int    `json:"tick" minimum:"-1" doc:"-1 for the latest"`
}

// wave is one moment at which a survey is asked.
type wave struct {
	run     *Run
	view    sim.View
	answers [][]response // by question, then by place in the sample
}

// response has one of its fields.
type response struct{ answer, missing string }

// Kinds of non-answer.
const (
	dontKnow = "don't know"
	unusable = "no usable reply"
	blank    = "not recorded"
)

// fieldwork is a survey under way.
type fieldwork struct {
	Survey
	waves    []*wave     // the one before, if any, comes first
	eligible []sim.Agent // in random order if not all are asked, so the sample is the first of them
	asked    int
	groups   []classifier
}

// Survey asks a sample of the run's living people at any stored tick. The run is
// unchanged. Calls are recorded as interviews are, apart from the run's caps, and
// what has been asked before is not paid for again. If it is cut short, it
// reports on those who were asked in full and says why in Stopped.
func (r *Run) Survey(ctx context.Context, s Survey) (SurveyResult, error) {
	f := &fieldwork{Survey: s}
	if err := f.open(ctx, r); err != nil {
		return SurveyResult{}, err
	}
	first := f.waves[0].view
	var err error
	if f.Questions, err = prepareQuestions(first, s.Questions); err != nil {
		return SurveyResult{}, badInput(err)
	}
	needsModel := slices.ContainsFunc(f.Questions, func(q SurveyQuestion) bool { return q.From == "" })
	if err := f.draw(needsModel); err != nil {
		return SurveyResult{}, err
	}
	for _, w := range f.waves {
		w.readRecords(f.Questions, f.eligible[:f.asked])
	}
	result := SurveyResult{Run: r.name, Models: []string{}, Spend: nothingSpent()}
	if needsModel {
		if err := f.askModels(ctx, r, &result); err != nil {
			return SurveyResult{}, err
		}
	}
	f.report(&result)
	return result, nil
}

func (f *fieldwork) open(ctx context.Context, r *Run) error {
	line, tick, err := r.locate(ctx, f.Tick)
	if err != nil {
		return err
	}
	add := func(run *Run, tick int) error {
		v, err := run.At(ctx, tick)
		f.waves = append(f.waves, &wave{run: run, view: v})
		return err
	}
	if f.Before != nil {
		other, err := r.workspace.Find(ctx, cmp.Or(f.Before.Run, r.name))
		if err != nil {
			return err
		}
		theirs, then, err := other.locate(ctx, f.Before.Tick)
		switch {
		case err != nil:
			return err
		case theirs[len(theirs)-1].ID != line[len(line)-1].ID:
			return badInputf("%s and %s share no past, so their people are not the same; compare a run with its fork", other.name, r.name)
		case other.id == r.id && then == tick:
			return badInputf("before and after are both tick %d of %s; choose an earlier tick or another branch", tick, r.name)
		}
		if err := add(other, then); err != nil {
			return err
		}
	}
	return add(r, tick)
}

var forSampling, forOptions = sim.NewPurpose("survey.sample"), sim.NewPurpose("survey.options")

// draw is keyed by the survey's seed and each person's id, so that the same
// people are asked at every tick and in every branch, as far as they are there.
func (f *fieldwork) draw(needsModel bool) (err error) {
	v, last := f.waves[0].view, f.waves[len(f.waves)-1].view
	everyone := slices.Collect(v.Living())
	if f.eligible = everyone; f.Before != nil {
		// After a fork, branches can give one id to different newcomers.
		f.eligible = slices.DeleteFunc(slices.Clone(everyone), func(a sim.Agent) bool {
			return a >= last.Rules().People.Len(last) || !last.Rules().People.Alive.Get(last, a) || last.Name(a) != v.Name(a)
		})
	}
	if len(f.eligible) == 0 {
		return badInputf("nobody is alive to ask")
	}
	for _, text := range f.Where {
		if f.eligible, err = filterPeople(v, text, f.eligible, everyone); err != nil {
			return badInput(err)
		}
	}
	const mostBreakdowns = 10
	if len(f.By) > mostBreakdowns {
		return badInputf("break answers down by at most %d attributes", mostBreakdowns)
	}
	for _, attribute := range f.By {
		c, err := classify(v, attribute, f.eligible)
		if err != nil {
			return err
		}
		f.groups = append(f.groups, c)
	}
	if f.asked = len(f.eligible); !needsModel && f.Sample == 0 {
		return nil
	}
	keys := make([]uint64, len(f.eligible))
	for i, a := range f.eligible {
		keys[i] = f.key(a, forSampling, 0)<<32 | uint64(a)
	}
	slices.Sort(keys)
	for i, key := range keys {
		f.eligible[i] = sim.Agent(uint32(key))
	}
	f.asked, err = sampleSize(f.Sample, len(f.eligible))
	return err
}

func (f *fieldwork) key(a sim.Agent, p sim.Purpose, question int) uint64 {
	r := sim.NewRand(f.Seed, question, uint64(a), p)
	return r.Uint64()
}

func (w *wave) readRecords(questions []SurveyQuestion, sample []sim.Agent) {
	for _, q := range questions {
		answers := make([]response, len(sample))
		if w.answers = append(w.answers, answers); q.From == "" {
			continue
		}
		read := recordReader(w.view, q.From)
		for i, a := range sample {
			if answers[i].answer = read(a); answers[i].answer == "" {
				answers[i].missing = blank
			}
		}
	}
}

func (f *fieldwork) askModels(ctx context.Context, r *Run, result *SurveyResult) error {
	info, err := r.Info(ctx)
	if err != nil {
		return err
	}
	f.MaxCost = cmp.Or(f.MaxCost, info.Options.MaxCost) // a survey can cost as much as a run
	session, options, err := r.aside(ctx, f.Options)
	if errors.Is(err, ErrNoModel) {
		return badInputf("rule minds cannot answer a question in words. A model can voice them from their record, but %w. "+
			"With no model, ask for what the record holds, such as --from %s", ErrNoModel, exampleAttribute(f.waves[0].view))
	} else if err != nil {
		return err
	}
	oracle := outside.Oracle{Session: session, Answers: map[string]mind.Answer{}}
	for _, w := range f.waves {
		if err := w.run.replies(ctx, noTick, oracle.Answers); err != nil {
			return err
		}
	}
	planned, answered := f.asked, atomic.Int64{}
	f.asked, result.Stopped, err = askInOrder(ctx, planned, cmp.Or(options.Concurrency, session.Concurrency()), func(place int) error {
		for _, w := range f.waves {
			for n, q := range f.Questions {
				if q.From != "" {
					continue
				}
				var err error
				if w.answers[n][place], err = f.ask(ctx, w, oracle, fmt.Sprint(options.Tiers), f.eligible[place], n); err != nil {
					return err
				}
			}
		}
		if f.Progress != nil {
			f.Progress(int(answered.Add(1)), planned)
		}
		return nil
	})
	result.Models, result.Spend = options.Models, spendOf(session.Spent())
	return err
}

// ask puts one question to one person, who does not see their other answers.
func (f *fieldwork) ask(ctx context.Context, w *wave, oracle mind.Oracle, models string, a sim.Agent, n int) (response, error) {
	q, order := f.Questions[n], f.key(a, forOptions, n)
	ballot := mind.Ballot{Text: q.Text, Min: q.Min, Max: q.Max}
	switch q.Kind {
	case ChoiceQuestion:
		ballot.Options = append(lab.Shuffled(q.Options, f.Seed, order), dontKnow)
	case ScaleQuestion:
		// A scale keeps its order, and half are shown it from the other end.
		if ballot.Options = slices.Clone(q.Options); order%2 == 1 {
			slices.Reverse(ballot.Options)
		}
		ballot.Options = append(ballot.Options, dontKnow)
	}
	thinker := w.run.engine.Minds.Thinker(ctx, w.view, oracle, w.view.JobKey("survey"+strconv.FormatInt(f.Seed, 10)+models, a))
	answer, err := thinker.Survey(a, ballot)
	if _, failed := errors.AsType[*sim.Unusable](err); failed {
		return response{missing: unusable}, nil
	} else if answer == dontKnow {
		return response{missing: dontKnow}, nil
	}
	return response{answer: answer}, err
}
