package sim

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Action is something that an agent or the operator can do. A is a struct of
// its arguments, described by tags as [Shape] explains. It never names the
// actor: the engine supplies that.
type Action[A any] struct {
	Name, Doc string
	Roles     []Role // if empty, everyone who lives in the world
	Safe      bool   // harmless enough that no model need judge it

	// Form is the struct of arguments, where that is only known at run time. A is
	// then reflect.Value.
	Form reflect.Type

	// Offer says what a rule mind would do, and how gladly. It must not allocate.
	Offer func(View, Agent) (A, Urge)
	// Draw gives the arguments of someone whose cohort chose the action, if they have
	// any. Without it, cohorts are asked only about an action whose arguments are choices.
	Draw func(View, Agent) (A, bool)
	// Check refuses what cannot be done. It runs on the frozen state, and again
	// just before Apply.
	Check func(View, Agent, A) error
	// Query takes the place of Apply in an action that only looks something up. What
	// it adds to the prompt, the agent sees before their turn ends.
	Query func(Thinker, Agent, A, *Prompt) error
	// Prepare completes the arguments before they are judged, as when an intent
	// becomes words. Rule minds skip it.
	Prepare func(Thinker, Agent, *A) error
	Apply   func(*Tx, Agent, A)
}

// Urge is how gladly a rule mind would act. The zero Urge is not at all.
type Urge struct {
	PerDay Ratio  // the chance of acting, per simulated day
	Why    string // a constant, to follow "they": "were short of money"
}

// Surely is the chance per day of something that happens in any tick. An Offer
// that is costly to work out can draw first, with [View.Happens], and return this.
const Surely = 1500 * One

// Refusal says why something cannot be done, in words meant for the actor.
type Refusal struct{ Reason string }

func (r *Refusal) Error() string { return r.Reason }

// Refuse makes a Refusal.
func Refuse(format string, args ...any) error { return &Refusal{fmt.Sprintf(format, args...)} }

// Verb is an Action of any argument type.
type Verb struct {
	Name  string `json:"name"`
	Doc   string `json:"doc"`
	Roles []Role `json:"roles,omitempty"`
	Safe  bool   `json:"safe,omitempty"`
	Query bool   `json:"query,omitempty"`
	Args  *Shape `json:"args"`

	Purpose  Purpose        `json:"-"` // for a rule mind's draws
	NewOffer func() Offerer `json:"-"` // nil if rule minds never do this

	blank func() (Deed, reflect.Value)
	draw  func(View, Agent) (Deed, bool)
	open  []Role
}

// Deed is an action with its arguments.
type Deed interface {
	Verb() *Verb
	// Check also refuses an actor who is dead or whose role lacks the action.
	Check(View, Agent) error
	Query(Thinker, Agent, *Prompt) error
	Prepare(Thinker, Agent) error
	Apply(*Tx, Agent)
	// Args are the arguments as plain values, with agents by id.
	Args() Args
}

// Args are an action's arguments as plain values: text, numbers, flags, and
// lists and maps of those. Text stands for any of the first three.
type Args = map[string]any

// Offerer asks one action what it offers rule minds, without allocating for each.
type Offerer interface {
	Offer(View, Agent) Urge
	// Take keeps the last offer.
	Take() Deed
}

type declared[A any] struct {
	Action[A]
	verb Verb
}

// Declare declares an action.
func Declare[A any](s *Schema, a Action[A]) {
	if slices.ContainsFunc(s.rules.Verbs, func(v *Verb) bool { return v.Name == a.Name }) {
		s.Fail(fmt.Errorf("action %q is declared twice", a.Name))
	}
	args, err := newShape(cmp.Or(a.Form, reflect.TypeFor[A]()), s.rules, "")
	if err == nil && ((a.Apply == nil) == (a.Query == nil) || args.Kind != ObjectShape) {
		err = errors.New("it needs a struct of arguments, and either Apply or Query")
	}
	if err != nil {
		s.Fail(fmt.Errorf("action %q: %w", a.Name, err))
		return
	}
	d := &declared[A]{a, Verb{Name: a.Name, Doc: a.Doc, Roles: a.Roles, Safe: a.Safe || a.Query != nil, Query: a.Query != nil, Args: args, Purpose: NewPurpose("action." + a.Name)}}
	d.verb.open = a.Roles
	for _, role := range s.World.Roles {
		if len(a.Roles) == 0 && !role.Offstage {
			d.verb.open = append(d.verb.open, role.Name)
		}
	}
	d.verb.blank = func() (Deed, reflect.Value) {
		deed := &deed[A]{action: d}
		if a.Form != nil {
			deed.args = any(reflect.New(a.Form).Elem()).(A)
		}
		return deed, deed.fields()
	}
	if a.Draw != nil {
		d.verb.draw = func(v View, actor Agent) (Deed, bool) {
			args, can := a.Draw(v, actor)
			return &deed[A]{d, args}, can
		}
	}
	if a.Offer != nil {
		d.verb.NewOffer = func() Offerer { return &offerer[A]{action: d} }
	}
	s.rules.Verbs = append(s.rules.Verbs, &d.verb)
}

// Verbs lists the actions declared so far.
func (s *Schema) Verbs() []*Verb { return s.rules.Verbs }

// OpenTo reports whether a role has the action.
func (v *Verb) OpenTo(role Role) bool { return slices.Contains(v.open, role) }

// VerbsOf lists a role's actions.
func (r *Rules) VerbsOf(role Role) []*Verb {
	return slices.DeleteFunc(slices.Clone(r.Verbs), func(v *Verb) bool { return !v.OpenTo(role) })
}

// VerbNames names some actions.
func VerbNames(verbs []*Verb) []string { return Names(verbs, func(v *Verb) string { return v.Name }) }

// Deed makes a deed of one of the actor's actions. People are named by id or name.
func (v View) Deed(actor Agent, action string, args Args) (Deed, error) {
	verbs := v.Rules().VerbsOf(v.Role(actor))
	i, err := Choose("action", action, VerbNames(verbs))
	if err != nil {
		return nil, err
	}
	deed, fields := verbs[i].blank()
	return deed, (&reader{person: v.FindAgent, strict: true}).read(verbs[i].Args, args, fields)
}

// Order makes a deed of one of the operator's actions, if it could be done now.
func (v View) Order(action string, args Args) (Deed, error) {
	deed, err := v.Deed(Nobody, action, args)
	if err != nil {
		return nil, err
	}
	return deed, deed.Check(v, Nobody)
}

// Describe spells a deed for people: help(who: Maya Chen, dollars: 50).
func (v View) Describe(d Deed) string {
	verb, args := d.Verb(), d.Args()
	var parts []string
	for _, f := range verb.Args.Fields {
		switch arg := args[f.Name]; {
		case arg == nil:
		case f.Kind == PersonShape:
			parts = append(parts, f.Name+": "+v.Name(Agent(arg.(int))))
		case f.Kind == TextShape:
			parts = append(parts, f.Name+": "+Quote(arg.(string)))
		case f.Kind != ObjectShape && f.Kind != MapShape && (f.Kind != ListShape || f.Item.Kind != ObjectShape):
			parts = append(parts, fmt.Sprint(f.Name, ": ", arg))
		}
	}
	if parts == nil {
		return verb.Name
	}
	return verb.Name + "(" + strings.Join(parts, ", ") + ")"
}

type deed[A any] struct {
	action *declared[A]
	args   A
}

func (d *deed[A]) fields() reflect.Value {
	if formed, ok := any(&d.args).(*reflect.Value); ok {
		return *formed
	}
	return reflect.ValueOf(&d.args).Elem()
}

func (d *deed[A]) Verb() *Verb { return &d.action.verb }

func (d *deed[A]) Check(v View, actor Agent) error {
	switch {
	case !d.action.verb.OpenTo(v.Role(actor)):
		return Refuse("that is not open to you")
	case actor != Nobody && !v.state.rules.People.Alive.Get(v, actor):
		return Refuse("the dead do nothing")
	case d.action.Check == nil:
		return nil
	}
	return d.action.Check(v, actor, d.args)
}

func (d *deed[A]) Query(th Thinker, actor Agent, p *Prompt) error {
	return d.action.Query(th, actor, d.args, p)
}

func (d *deed[A]) Prepare(th Thinker, actor Agent) error {
	if d.action.Prepare == nil {
		return nil
	}
	return d.action.Prepare(th, actor, &d.args)
}

func (d *deed[A]) Apply(tx *Tx, actor Agent) {
	if d.action.Apply != nil {
		d.action.Apply(tx, actor, d.args)
	}
}

func (d *deed[A]) Args() Args {
	args, _ := d.action.verb.Args.plain(d.fields()).(Args)
	return args
}

// Spoil makes a deed one that will be refused, for a reason.
func Spoil(d Deed, why error) Deed { return spoilt{d, why} }

// Spoilt reports whether a deed was spoilt, as one is that points at a number which no list had.
func Spoilt(d Deed) bool {
	_, is := d.(spoilt)
	return is
}

type spoilt struct {
	Deed
	why error
}

func (s spoilt) Check(View, Agent) error { return s.why }

func (s spoilt) Args() Args { return nil }

type offerer[A any] struct {
	action *declared[A]
	last   A
	slab   []deed[A]
}

func (o *offerer[A]) Offer(v View, a Agent) (urge Urge) {
	o.last, urge = o.action.Offer(v, a)
	return urge
}

func (o *offerer[A]) Take() Deed {
	if len(o.slab) == cap(o.slab) {
		o.slab = make([]deed[A], 0, min(2*cap(o.slab)+4, 1024))
	}
	o.slab = append(o.slab, deed[A]{o.action, o.last})
	return &o.slab[len(o.slab)-1]
}
