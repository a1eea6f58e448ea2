package denizen

import (
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// Page is part of a list.
type Page[T any] struct {
	Items []T    `json:"items"`
	Next  string `json:"next,omitempty" doc:"the cursor of the next page, which may be empty; absent at the end"`
}

// Paging asks for a Page.
type Paging struct {
	Cursor string `query:"cursor" maxLength:"40" doc:"the last page's next"`
	Limit  int    `query:"limit" minimum:"1" maximum:"500" default:"50"`
}

// map
// Map is where people are at a tick, and one thing about them.
type Map struct {
	Tick       int       `json:"tick"`
	Date       string    `json:"date"`
	Population int       `json:"population"`
	Overlay    Overlay   `json:"overlay" doc:"what each value is"`
	Overlays   []Overlay `json:"overlays" doc:"all that this world has"`
	Zones      []MapZone `json:"zones"`
	Sampled    bool      `json:"sampled" doc:"the dots are a sample, of the same people at every tick"`
	Dots       Dots      `json:"dots"`
	Density    Density   `json:"density"`
}

// Overlay is something that a map can show.
type Overlay struct {
	Name string   `json:"name" doc:"mood, rent, unemployment or belief_NAME"`
	Doc  string   `json:"doc"`
	Unit sim.Unit `json:"unit"`
}

// MapZone is a zone, drawn as a disc.
type MapZone struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	East        int      `json:"east" doc:"of its centre, in metres"`
	North       int      `json:"north"`
	Radius      int      `json:"radius" doc:"in metres; 0 if its people have no location"`
	Population  int      `json:"population"`
	Mood        float64  `json:"mood" doc:"the mean, -1 to 1"`
	Value       *float64 `json:"value" doc:"the overlay's mean; null if it applies to nobody here"`
}

// Dots are people who have a location, as lists of equal length.
type Dots struct {
	ID    []sim.Agent `json:"id"`
	East  []int32     `json:"east" doc:"metres"`
	North []int32     `json:"north"`
	Zone  []sim.Zone  `json:"zone" doc:"an index of zones, or -1"`
	Mood  []float32   `json:"mood" doc:"-1 to 1"`
	Value []*float32  `json:"value" doc:"the overlay's; null where it does not apply"`
	Name  []string    `json:"name" doc:"empty unless there are 200 dots or fewer"`
}

// Density counts everyone on a square grid. Its lists have an entry for each cell with people in it.
type Density struct {
	West   int        `json:"west" doc:"the grid's edge, in metres east"`
	South  int        `json:"south"`
	Cell   int        `json:"cell" doc:"a cell's side in metres"`
	Column []int      `json:"column" doc:"from the west"`
	Row    []int      `json:"row" doc:"from the south"`
	Count  []int      `json:"count"`
	Mood   []float32  `json:"mood"`
	Value  []*float32 `json:"value"`
}

// citizen
// Who is a person in brief.
type Who struct {
	ID         sim.Agent `json:"id"`
	Name       string    `json:"name"`
	Age        int       `json:"age"`
	Profession string    `json:"profession"`
	Zone       string    `json:"zone"`
	Mood       float64   `json:"mood" doc:"-1 to 1"`
	Feeling    string    `json:"feeling" enum:"despairing,low,uneasy,steady,content,happy,elated"`
	Alive      bool      `json:"alive"`
}

// Citizen is a person at a tick.
type Citizen struct {
	Who
	Tick       int      `json:"tick"`
	Mind       string   `json:"mind" doc:"rules, a tier of models or a custom mind"`
	Energy     float64  `json:"energy" doc:"0 to 1"`
	Traits     Traits   `json:"traits"`
	Beliefs    []Belief `json:"beliefs"`
	Finances   []Amount `json:"finances" doc:"empty in a world without money"`
	Attributes []Fact   `json:"attributes" doc:"the rest of their record, such as background, goals and employment"`
	Ties       []Bond   `json:"ties" doc:"strongest first"`
}

// Traits are the Big Five, each 0 to 1.
type Traits struct {
	Openness          float64 `json:"openness"`
	Conscientiousness float64 `json:"conscientiousness"`
	Extraversion      float64 `json:"extraversion"`
	Agreeableness     float64 `json:"agreeableness"`
	Neuroticism       float64 `json:"neuroticism"`
}

// Belief is how far someone agrees with a statement.
type Belief struct {
	Name      string  `json:"name"`
	Statement string  `json:"statement"`
	Value     float64 `json:"value" doc:"-1 to 1"`
}

// Amount is a sum of someone's money.
type Amount struct {
	Attribute
	Dollars float64 `json:"dollars"`
}

// Fact is an attribute and its value.
type Fact struct {
	Attribute
	Value string `json:"value"`
}

// Bond is a tie to someone.
type Bond struct {
	Who
	Kind     string  `json:"kind"`
	Strength float64 `json:"strength" doc:"0 to 1"`
}

// graph
// Graph is a connected part of who knows whom.
type Graph struct {
	Tick       int    `json:"tick"`
	Population int    `json:"population"`
	Nodes      []Who  `json:"nodes"`
	Edges      []Edge `json:"edges"`
}

// Edge is a tie between two of a Graph's people, by id.
type Edge struct {
	Source   sim.Agent `json:"source"`
	Target   sim.Agent `json:"target"`
	Kind     string    `json:"kind"`
	Strength float64   `json:"strength"`
}

// trends
// Trends are some measures over time.
type Trends struct {
	Ticks  []int    `json:"ticks" doc:"evenly spaced, and ending with the last asked for"`
	Dates  []string `json:"dates"`
	Series []Series `json:"series" doc:"each has a value for every one of ticks"`
}

// Pulse is a tick's measurements.
type Pulse struct {
	TickMetrics
	Date string `json:"date"`
}

// Branching sets branches beside the first of them.
type Branching struct {
	Tick     int      `json:"tick" doc:"where they are compared: one that all have reached"`
	Branches []Branch `json:"branches"`
}

// Branch is one run of a Branching.
type Branch struct {
	Run           Info               `json:"run"`
	Trends        Trends             `json:"trends" doc:"to its own last tick"`
	Scenarios     []ScenarioAccount  `json:"scenarios"`
	DivergedAt    *int               `json:"diverged_at" doc:"the first tick at which its state is not the first branch's; null if there is none"`
	Differences   map[string]float64 `json:"differences" doc:"by metric: its value less the first branch's"`
	PeopleChanged int                `json:"people_changed" doc:"whose zone, profession, employment, life or feeling differs from the first branch's"`
}

// feed
// FeedItem is a decision, a dialogue or an event.
type FeedItem struct {
	Key      string    `json:"key" doc:"unique in the run"`
	Kind     string    `json:"kind" enum:"decision,dialogue,event" doc:"which of the three is present"`
	Tick     int       `json:"tick"`
	Date     string    `json:"date"`
	Who      *Who      `json:"who,omitempty" doc:"who decided, spoke first or was concerned"`
	Decision *Decision `json:"decision,omitempty"`
	Dialogue []Line    `json:"dialogue,omitempty"`
	Event    *Notice   `json:"event,omitempty"`
}

// Line is one turn of a dialogue.
type Line struct {
	Speaker  sim.Agent `json:"speaker"`
	Name     string    `json:"name"`
	Listener sim.Agent `json:"listener"`
	Mind     string    `json:"mind" enum:"rules,model"`
	Text     string    `json:"text"`
}

// Notice is an event of note.
type Notice struct {
	Kind string `json:"kind" doc:"such as scenario_started, or action_executed for the operator's"`
	Text string `json:"text"`
}

// biography
// Decision is a turn that someone took.
type Decision struct {
	Tick    int    `json:"tick"`
	Date    string `json:"date"`
	Source  string `json:"source" enum:"rules,model,reused,cohort,failed"`
	Action  string `json:"action" doc:"the first; routine if there was none"`
	Outcome string `json:"outcome" doc:"of that action: executed, refused, warned or blocked; empty for a routine"`
	Reason  string `json:"reason" doc:"a rule mind's, to follow \"they\"; or why the decision failed"`
	Thought string `json:"thought" doc:"a model's"`
	Doing   string `json:"doing"`
	Actions string `json:"actions" doc:"a model's actions with their arguments"`
}

// Explanation is all that lies behind a decision.
type Explanation struct {
	Decision
	Recalled []sim.Recalled `json:"recalled" doc:"the memories in the prompt, with the parts of their scores"`
	Calls    []Call         `json:"calls" doc:"every call on the person's behalf in that tick; a decision's purpose is decide"`
}

// Call is exactly what a model was asked, and what it replied.
type Call struct {
	Purpose string `json:"purpose"`
	Model   string `json:"model"`
	Source  string `json:"source"`
	System  string `json:"system"`
	Prompt  string `json:"prompt"`
	Reply   string `json:"reply"`
	Tokens  Tokens `json:"tokens"`
}

// Memory is something that a person remembers.
type Memory struct {
	ID         int64    `json:"id"`
	Tick       int      `json:"tick"`
	Date       string   `json:"date"`
	Kind       string   `json:"kind" enum:"observation,decision,interaction,dialogue,reflection"`
	Importance float64  `json:"importance" doc:"0 to 1"`
	Text       string   `json:"text"`
	Recalls    []Recall `json:"recalls" doc:"when it came to mind in the latest 100 ticks, newest first"`
}

// Recall is why a memory came to mind for a decision.
type Recall struct {
	Tick       int     `json:"tick"`
	Relevance  float64 `json:"relevance"`
	Recency    float64 `json:"recency"`
	Importance float64 `json:"importance"`
	News       bool    `json:"news" doc:"it was put before them, whatever its score"`
}

// thread
// Reply is one exchange of a kept interview.
type Reply struct {
	Question string    `json:"question"`
	Asked    time.Time `json:"asked"`
	Answer
}

// scenario
// Scenario is something that is to befall a world.
type Scenario struct {
	Name        string            `json:"name" minLength:"1" maxLength:"80"`
	Description string            `json:"description,omitempty" maxLength:"600" doc:"what people are told"`
	Severity    *float64          `json:"severity,omitempty" minimum:"0" maximum:"1" doc:"how much the news weighs with people; 0.5 if absent"`
	Duration    string            `json:"duration,omitempty" maxLength:"40" doc:"in ticks or as \"6 months\"; for good if absent"`
	Scope       sim.Scope         `json:"scope,omitzero"`
	Levers      map[string]string `json:"levers,omitempty" maxProperties:"100" doc:"by key, as in {\"demand\": \"-10%\"}"`
	Start       int               `json:"start,omitempty" minimum:"0" maximum:"1000000000" doc:"its first tick; as soon as can be if absent"`
}

// draft
// Draft is a scenario that a model wrote, for the user to confirm.
type Draft struct {
	Scenario Scenario `json:"scenario"`
	Dropped  []string `json:"dropped" doc:"what the model wrote that this world cannot take, and why"`
	Spend
}

// efficiency
// Efficiency is what a run has used. A fork counts only its own ticks and calls.
type Efficiency struct {
	Spend
	CachedShare        float64        `json:"cached_share" doc:"of input tokens"`
	MeanLatencySeconds float64        `json:"mean_latency_seconds"`
	FailedCalls        int            `json:"failed_calls" doc:"refused or unanswered"`
	Decisions          map[string]int `json:"decisions" doc:"by source: rules, model, reused, cohort and failed"`
	SequentialSeconds  float64        `json:"sequential_seconds" doc:"the calls' times, added up"`
	ElapsedSeconds     float64        `json:"elapsed_seconds" doc:"the time in which any call was in flight"`
	Concurrency        float64        `json:"concurrency" doc:"sequential ÷ elapsed"`
	ContextTokens      float64        `json:"context_tokens" doc:"the mean input of a decision's call; 0 if there was none"`
	WorldTokens        float64        `json:"world_tokens" doc:"everyone's situation and held memories as text, estimated from 64 people"`
	ByModel            []Usage        `json:"by_model"`
	ByPurpose          []Usage        `json:"by_purpose"`
}

// connect
// LocalServer is a model server on this machine that answered.
type LocalServer struct {
	Provider string   `json:"provider"`
	BaseURL  string   `json:"base_url"`
	Models   []string `json:"models" doc:"each as PROVIDER/NAME"`
}

// Size is a population that suits a model's speed.
type Size struct {
	Agents         int     `json:"agents"`
	SecondsPerTick float64 `json:"seconds_per_tick" doc:"a rough guess, from two short calls"`
}

// setup
// Setup is a world's Description with what forms need to offer choices.
type Setup struct {
	Description
	Topics      []sim.BeliefInfo `json:"topics"`
	Professions []string         `json:"professions"`
	Sectors     []string         `json:"sectors"`
	Formats     []string         `json:"formats" doc:"of exports"`
}
