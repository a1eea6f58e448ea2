package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/denizen-sim/denizen"
)

// Experiment is where an experiment stands.
type Experiment struct {
	denizen.ExperimentInfo
	Progress *ExperimentProgress `json:"progress,omitempty" doc:"while this server advances it"`
}

// ExperimentProgress is how an experiment is getting on.
type ExperimentProgress struct {
	Share   float64 `json:"share" doc:"of the ticks of all its runs"`
	Waiting string  `json:"waiting,omitempty" doc:"for what, while a provider is down; it goes on by itself"`
	denizen.Spend
}

// NewArm is one way in which a world departs from the baseline.
type NewArm struct {
	Name      string              `json:"name,omitempty" maxLength:"120" doc:"what it changes, if absent"`
	Scenarios []denizen.Scenario  `json:"scenarios,omitempty" maxItems:"20"`
	Settings  map[string]string   `json:"settings,omitempty" maxProperties:"100" doc:"changed for good when the arms part"`
	Sweep     map[string][]string `json:"sweep,omitempty" maxProperties:"6" doc:"makes an arm of every combination; a key is a lever of the scenarios, their duration, or a setting"`
}

// NewExperiment describes an experiment. As a run, it describes the baseline; its caps are for all the runs together.
type NewExperiment struct {
	NewRun
	Arms       []NewArm `json:"arms" minItems:"1" maxItems:"100"`
	Replicates int      `json:"replicates,omitempty" minimum:"2" maximum:"10000" doc:"20 if absent"`
	At         *int     `json:"at,omitempty" minimum:"0" doc:"the last tick that the arms share; if absent, the one before any starts"`
	Robust     bool     `json:"robust,omitempty" doc:"repeat it with rule minds, each further model, other prompts, and each parameter at both ends of its range"`
}

// Limits are an experiment's. What is absent stays as it was.
type Limits struct {
	Concurrency  int      `json:"concurrency,omitempty" minimum:"0" maximum:"4096"`
	MaxCalls     *int     `json:"max_calls,omitempty" minimum:"0" doc:"over the experiment's life; 0 lifts the cap"`
	MaxCost      *float64 `json:"max_cost,omitempty" minimum:"0" doc:"dollars over the experiment's life; 0 lifts the cap"`
	FailureShare *float64 `json:"failure_share,omitempty" minimum:"0" maximum:"1"`
}

// OfExperiment is embedded in the input of an operation on an experiment.
type OfExperiment struct {
	Experiment string `path:"experiment" maxLength:"320" doc:"its name"`
}

func (in OfExperiment) experimentName() string { return in.Experiment }

type elasticitiesInput struct {
	Replicates int `query:"replicates" minimum:"1" maximum:"20" default:"3"`
	Body       NewRun
}

type playExperimentInput struct {
	OfExperiment
	Body *Limits
}

func (s *Server) experimentRoutes() {
	route(s, "GET /experiments", "listExperiments", "Every experiment, oldest first", s.listExperiments)
	route(s, "POST /experiments", "startExperiment", "Make an experiment, paused; nothing is spent until it plays", withExperimentSpec(s,
		func(ctx context.Context, spec denizen.ExperimentSpec) (Experiment, error) {
			e, err := s.workspace.StartExperiment(ctx, spec)
			return s.experimentStanding(ctx, e, err)
		}), created, s.costly)
	route(s, "POST /estimate/experiment", "estimateExperiment", "What an experiment would use at most", withExperimentSpec(s,
		func(ctx context.Context, spec denizen.ExperimentSpec) (denizen.ExperimentEstimate, error) {
			return s.workspace.EstimateExperiment(ctx, spec, false)
		}), s.costly)
	route(s, "POST /estimate/proposal", "proposeExperiment", "Fit absent agents and replicates to the caps, and find by a free pilot the smallest detectable effects", withExperimentSpec(s,
		func(ctx context.Context, spec denizen.ExperimentSpec) (denizen.Proposal, error) {
			return s.workspace.Propose(ctx, spec, false)
		}), s.costly)
	route(s, "POST /elasticities", "measureElasticities", "The responses that a city's rules imply, beside published ones; it can take minutes",
		func(ctx context.Context, in elasticitiesInput) (page denizen.Page[denizen.Elasticity], err error) {
			spec, err := s.spec(in.Body)
			if err == nil {
				page.Items, err = s.workspace.Elasticities(ctx, spec, in.Replicates)
			}
			return page, err
		}, s.costly)
	route(s, "GET /experiments/{experiment}", "getExperiment", "Where an experiment stands", onExperiment(s,
		func(ctx context.Context, e *denizen.Experiment, _ OfExperiment) (Experiment, error) {
			return s.experimentStanding(ctx, e, nil)
		}))
	route(s, "GET /experiments/{experiment}/comparison", "getComparison", "What its whole replicates have found: effects, divergence, winners and losers, robustness", onExperiment(s,
		func(ctx context.Context, e *denizen.Experiment, _ OfExperiment) (denizen.Comparison, error) {
			return e.Comparison(ctx)
		}))
	route(s, "POST /experiments/{experiment}/play", "playExperiment", "Run its unfinished replicates", onExperiment(s,
		func(ctx context.Context, e *denizen.Experiment, in playExperimentInput) (Experiment, error) {
			l := orZero(in.Body)
			return s.experimentStanding(ctx, e, s.playExperiment(e, denizen.Options{Concurrency: l.Concurrency, MaxCalls: l.MaxCalls, MaxCost: l.MaxCost, FailureShare: l.FailureShare}))
		}))
	route(s, "POST /experiments/{experiment}/pause", "pauseExperiment", "Ask it to pause, whichever process is advancing it", onExperiment(s,
		func(ctx context.Context, e *denizen.Experiment, _ OfExperiment) (Experiment, error) {
			return s.experimentStanding(ctx, e, e.Pause(ctx))
		}))
}

func withExperimentSpec[O any](s *Server, handle func(context.Context, denizen.ExperimentSpec) (O, error)) func(context.Context, struct{ Body NewExperiment }) (O, error) {
	return func(ctx context.Context, in struct{ Body NewExperiment }) (out O, err error) {
		n := in.Body
		spec := denizen.ExperimentSpec{Replicates: n.Replicates, At: n.At, Robust: n.Robust, KeepFiles: true}
		if spec.Spec, err = s.spec(n.NewRun); err != nil {
			return out, err
		}
		for _, arm := range n.Arms {
			spec.Arms = append(spec.Arms, denizen.Arm{Name: arm.Name, Written: arm.Scenarios, Settings: arm.Settings, Sweep: arm.Sweep})
		}
		return handle(ctx, spec)
	}
}

func (s *Server) findExperiment(ctx context.Context, name string) (*denizen.Experiment, error) {
	e, err := s.workspace.FindExperiment(ctx, name)
	if errors.Is(err, denizen.ErrInput) {
		err = refusal(http.StatusNotFound, "there is no experiment named "+name)
	}
	return e, err
}

func onExperiment[I interface{ experimentName() string }, O any](s *Server, handle func(context.Context, *denizen.Experiment, I) (O, error)) func(context.Context, I) (O, error) {
	return func(ctx context.Context, in I) (out O, err error) {
		e, err := s.findExperiment(ctx, in.experimentName())
		if err != nil {
			return out, err
		}
		return handle(ctx, e, in)
	}
}

func (s *Server) listExperiments(ctx context.Context, _ none) (page denizen.Page[Experiment], err error) {
	infos, err := s.workspace.Experiments(ctx)
	for _, info := range infos {
		page.Items = append(page.Items, s.withExperimentProgress(info))
	}
	return page, err
}

// experimentStanding is the reply to whatever was done to an experiment, unless that failed.
func (s *Server) experimentStanding(ctx context.Context, e *denizen.Experiment, err error) (Experiment, error) {
	if err != nil {
		return Experiment{}, err
	}
	info, err := e.Info(ctx)
	return s.withExperimentProgress(info), err
}

func (s *Server) withExperimentProgress(info denizen.ExperimentInfo) Experiment {
	out := Experiment{ExperimentInfo: info}
	s.mu.Lock()
	defer s.mu.Unlock()
	if e := s.experiments[info.Name]; e != nil {
		if now, running := e.Progress(); running {
			out.Progress = &ExperimentProgress{float64(now.Tick) / float64(now.Planned), now.Waiting, now.Spend}
		}
	}
	return out
}

// mostExperiments is small, as each takes every core.
const mostExperiments = 4

// playExperiment returns once the experiment is under way, or has refused. It outlives the request.
func (s *Server) playExperiment(e *denizen.Experiment, limits denizen.Options) error {
	ended := make(chan error, 1)
	s.mu.Lock()
	switch {
	case s.experiments[e.Name()] != nil || s.life.Err() != nil:
		s.mu.Unlock()
		return refusal(http.StatusConflict, "the experiment is already being advanced")
	case len(s.experiments) >= mostExperiments:
		s.mu.Unlock()
		return refusal(http.StatusConflict, "too many experiments are playing; pause one")
	}
	s.experiments[e.Name()] = e
	s.playing.Go(func() {
		_, err := e.Advance(s.life, denizen.Advance{Wait: true, Options: limits}) // a later fault is stored as its reason
		s.mu.Lock()
		delete(s.experiments, e.Name())
		s.mu.Unlock()
		ended <- err
	})
	s.mu.Unlock()
	for {
		select {
		case err := <-ended:
			return err
		case <-time.After(10 * time.Millisecond):
			if _, running := e.Progress(); running {
				return nil
			}
		}
	}
}
