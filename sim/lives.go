package sim

import "slices"

// Seats is the service that knows whose lives a run follows. Everyone else is
// there for their sake.
type Seats interface {
	// Seat is someone's number, from 1; 0 for a townsperson.
	Seat(View, Agent) int
	// Holders lists who has each seat now.
	Holders(View) []Agent
}

// Townsperson gives the attributes of someone who has no seat: with the role of that name, if the world has it.
func (w *World) Townsperson() map[string]string {
	attributes := map[string]string{"seat": "0", "mind": RuleMind}
	if slices.ContainsFunc(w.Roles, func(r RoleInfo) bool { return r.Name == "townsperson" }) {
		attributes["role"] = "townsperson"
	}
	return attributes
}

// Activity is a way to spend time.
type Activity int8

// Activities. The order is stored.
const (
	Resting Activity = iota
	Sleeping
	Eating
	Working
	Shopping
	Staying // wherever they went
	Chatting
	Phoning
	Reading
	Listening
	Watching
	FollowingSport
	SeeingFilm
	Mending
	Walking
	Driving
	Riding // a bus
)

// Activities names them.
var Activities = []string{
	"resting", "sleeping", "eating", "working", "shopping", "passing the time", "talking", "on the telephone", "reading the paper",
	"listening to the radio", "watching television", "following the team", "seeing a movie", "cleaning up the damage", "walking", "driving", "riding the bus",
}

// Pursuit is one step of someone's plans. They first go to its place, if it has one.
type Pursuit struct {
	Activity Activity
	Place    Place
	Minutes  int    // 0 for the usual length
	With     Agent  // in Chatting and Phoning
	What     string // their first words, or what they buy
}

// Life is how someone's day stands.
type Life struct {
	Home, Work                      Place
	Doing                           Activity
	Busy                            bool  // they have plans yet
	Bound                           Place // where those take them next
	With                            Agent // whom they are talking to
	Hungry, Sleepy, Lonely, OnShift bool
	HeavyWork                       bool
	Meals                           int // in the larder
	Cash                            Cents
}

// Days is the service that carries out everyday plans.
type Days interface {
	Life(View, Agent) Life
	// Open reports whether a place takes callers at this hour.
	Open(View, Place) bool
	// Settle gives someone a home and, unless work is NoPlace, a job there.
	Settle(tx *Tx, a Agent, home, work Place)
	// Plan replaces someone's plans, from the end of this tick.
	Plan(tx *Tx, a Agent, steps ...Pursuit)
	// Interrupt ends someone's plans now.
	Interrupt(*Tx, Agent)
}

// Period is the service that knows which words came after their world's year.
type Period interface {
	Anachronistic(v View, text string) bool
}

// Idler is a service that can tell when there is nothing to watch.
type Idler interface{ Idle(View) bool }

// Talk is a conversation that someone has begun.
type Talk struct {
	Opener, Other Agent
	Opening       string // their first words, if they chose them
	Scene         string // told to both: "You are on the telephone with"
}

// LightTier voices those who have no model of their own, when someone who has speaks to them.
const LightTier = "light"

// Talks is the service that holds conversations and makes ties.
type Talks interface {
	Converse(View, Talk) Job
	// Bind makes or replaces a tie, from both ends.
	Bind(tx *Tx, a Agent, tie Tie)
}

// Happening is an event with a place and a span of ticks.
type Happening struct {
	Kind, Text  string
	At          LatLon
	Metres      int // its radius; 0 is everywhere
	From, Until int
	Deadliness  Ratio       // deaths for each year that a person spends in it
	Sky         *Conditions // if it is weather
}

// Happenings is the service that knows what is going on.
type Happenings interface {
	// Upon lists those that someone is in the midst of, the latest first.
	Upon(View, Agent) []Happening
	// All lists every one so far.
	All(View) []Happening
}

// Rumours is the service that spreads hearsay.
type Rumours interface {
	Start(tx *Tx, teller Agent, text string)
}

// Eavesdropper is the service that follows what models say to each other.
type Eavesdropper interface {
	// Overhear is given a line in the job that made it, and returns what to do at the barrier.
	Overhear(th Thinker, speaker, listener Agent, words string) (func(*Tx), error)
}

// Given reports whether an attribute, of any system's, was given for a person.
func (r *Rules) Given(p Person, name string) bool {
	return slices.ContainsFunc(p.given, func(a attribute) bool { return r.columns[a.column].Name == name })
}

// Alter changes an attribute of another system's, if the world has it and it can be changed.
func (tx *Tx) Alter(a Agent, attribute, text string) {
	if change, err := tx.Rules().Change(attribute, text); err == nil {
		change.Apply(tx, a)
	}
}

// SkyOver is the weather where someone is: the almanac's, unless a happening has
// brought other. A world may have no happenings.
func SkyOver(v View, a Agent, at LatLon, almanac Almanac, happenings Happenings) Conditions {
	sky := almanac.Weather(v, at).At(v.World().Clock.At(v.Tick()))
	if happenings == nil {
		return sky
	}
	for _, h := range happenings.Upon(v, a) {
		if h.Sky != nil {
			return Conditions{Temperature: h.Sky.Temperature, Falling: h.Sky.Falling, Dark: sky.Dark}
		}
	}
	return sky
}

// InDanger reports whether something deadly is upon someone. A world may have no happenings.
func InDanger(v View, a Agent, happenings Happenings) bool {
	return happenings != nil && slices.ContainsFunc(happenings.Upon(v, a), func(h Happening) bool { return h.Deadliness > 0 })
}
