package server

import (
	"cmp"
	"context"

	"github.com/denizen-sim/denizen"
)

// Sampling is embedded in a request to ask some people.
type Sampling struct {
	Where    []string `json:"where,omitempty" maxItems:"20" doc:"filters such as age>=65, sex=female or zone=Downtown|Midtown"`
	By       []string `json:"by,omitempty" maxItems:"10" doc:"attributes to break the answers down by"`
	Sample   int      `json:"sample,omitempty" minimum:"0" maximum:"100000" doc:"200 if absent, or everyone if no model is needed"`
	Seed     *int64   `json:"seed,omitempty" doc:"of the sample and the order of options; 1 if absent"`
	Models   []string `json:"models,omitempty" maxItems:"8" doc:"a survey takes the run's if absent"`
	MaxCalls *int     `json:"max_calls,omitempty" minimum:"0" doc:"10,000 if absent; 0 lifts the cap"`
	MaxCost  *float64 `json:"max_cost,omitempty" minimum:"0" doc:"in dollars"`
}

func (in Sampling) seed() int64 { return *cmp.Or(in.Seed, new(int64(1))) }

func (in Sampling) options() denizen.Options {
	return denizen.Options{Models: in.Models, MaxCalls: in.MaxCalls, MaxCost: in.MaxCost}
}

// NewSurvey is some questions for a run's people.
type NewSurvey struct {
	Questions []denizen.SurveyQuestion `json:"questions" minItems:"1" maxItems:"50"`
	Tick      *int                     `json:"tick,omitempty" minimum:"-1" doc:"the latest if absent"`
	Before    *denizen.Moment          `json:"before,omitempty" doc:"another moment at which to ask the same people"`
	Sampling
}

// SurveyUploads name a survey of real people by the ids of its uploads.
type SurveyUploads struct {
	File   string `json:"file" maxLength:"40"`
	Layout string `json:"layout,omitempty" maxLength:"40" doc:"the Stata dictionary of a fixed-width file"`
	Labels string `json:"labels,omitempty" maxLength:"40" doc:"a table of variable, code and label"`
}

// NewValidation sets a model against real people. A recognised survey needs only its file and models.
type NewValidation struct {
	SurveyUploads
	Target      string   `json:"target,omitempty" maxLength:"200" doc:"the column whose answers are withheld"`
	Question    string   `json:"question,omitempty" maxLength:"1000"`
	Setting     string   `json:"setting,omitempty" maxLength:"1000" doc:"where and when, in a sentence"`
	Attributes  []string `json:"attributes,omitempty" maxItems:"40" doc:"the columns that make a persona"`
	Weight      string   `json:"weight,omitempty" maxLength:"200" doc:"the column of sampling weights"`
	Temperature *float64 `json:"temperature,omitempty" minimum:"0" maximum:"2"`
	Sampling
}

type traceInput struct {
	OfRun
	Metric string `query:"metric" required:"true" maxLength:"100"`
	From   int    `query:"from" minimum:"-1" default:"-1" doc:"with neither from nor to, the metric's largest rise or fall"`
	To     int    `query:"to" minimum:"-1" default:"-1"`
	Zone   string `query:"zone" maxLength:"100"`
	Follow string `query:"follow" maxLength:"2500" doc:"the name of a lead whose people to follow"`
	Agent  string `query:"agent" maxLength:"200" doc:"one person to follow, by id or name"`
	People int    `query:"people" minimum:"1" maximum:"50" default:"3"`
}

func (s *Server) surveyRoutes() {
	route(s, "GET /runs/{run}/attributes", "listAttributes", "What a survey can read from people's records, filter by and break down by", onRun(s,
		func(_ context.Context, run *denizen.Run, _ OfRun) ([]denizen.Attribute, error) {
			return run.Attributes(), nil
		}))
	route(s, "POST /runs/{run}/survey", "survey", "Ask a sample of people at any tick; the run is unchanged", onRun(s,
		func(ctx context.Context, run *denizen.Run, in withBody[NewSurvey]) (denizen.SurveyResult, error) {
			b := in.Body
			return blameModel(run.Survey(ctx, denizen.Survey{
				Questions: b.Questions, Tick: orLatest(b.Tick), Before: b.Before, Where: b.Where, By: b.By, Sample: b.Sample, Seed: b.seed(), Options: b.options(),
			}))
		}), s.costly)
	route(s, "GET /runs/{run}/trace", "trace", "The events, decisions and memories behind a change in a metric", onRun(s,
		func(ctx context.Context, run *denizen.Run, in traceInput) (denizen.Trace, error) {
			return run.Trace(ctx, denizen.Inquiry{Metric: in.Metric, From: in.From, To: in.To, Zone: in.Zone, Follow: in.Follow, Agent: in.Agent, People: in.People})
		}))

	fileRoute(s, "/validate/files", "uploadSurvey", "Upload a survey of real people, its layout or its labels", s.upload, created)
	route(s, "POST /validate/outline", "outlineSurvey", "Read an uploaded survey's columns, and what would be asked of it",
		func(_ context.Context, in struct{ Body SurveyUploads }) (denizen.SurveyOutline, error) {
			files, err := s.surveyFiles(in.Body)
			if err != nil {
				return denizen.SurveyOutline{}, err
			}
			return denizen.OutlineSurvey(files)
		}, s.costly)
	route(s, "POST /validate", "validate", "Score a model against an uploaded survey's respondents",
		func(ctx context.Context, in struct{ Body NewValidation }) (denizen.Validity, error) {
			b := in.Body
			files, err := s.surveyFiles(b.SurveyUploads)
			if err != nil {
				return denizen.Validity{}, err
			}
			return blameModel(s.workspace.Validate(ctx, denizen.Validation{
				SurveyFiles: files, Target: b.Target, Question: b.Question, Setting: b.Setting, Attributes: b.Attributes, Weight: b.Weight,
				Where: b.Where, By: b.By, Sample: b.Sample, Seed: b.seed(), Temperature: b.Temperature, Options: b.options(),
			}))
		}, s.costly)
}

func (s *Server) surveyFiles(ids SurveyUploads) (files denizen.SurveyFiles, err error) {
	if files.File, err = s.uploads.path(ids.File); err == nil && ids.Layout != "" {
		files.Layout, err = s.uploads.path(ids.Layout)
	}
	if err == nil && ids.Labels != "" {
		files.Labels, err = s.uploads.path(ids.Labels)
	}
	return files, err
}
