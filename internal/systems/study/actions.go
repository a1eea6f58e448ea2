package study

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/internal/formula"
	"github.com/denizen-sim/denizen/sim"
)

type postID int32

func (postID) PointsAt() string { return "post" }

func (a Argument) points() bool { return a.Choices == nil && (a.Is == "person" || a.Is == "post") }

// action has a struct of arguments that is made from the file, so it gets a
// schema, a form and validation as any other does. The struct's last field is
// hidden, and holds what went wrong as a rule mind chose.
type action struct {
	Action
	study        *study
	form         reflect.Type
	when, chance *expression
	byRule       []*expression
	effects      []effect
}

func (st *study) declareAction(at place, written Action) {
	s, in := st.schema, ofPerson
	if !st.checkName(at, written.Name, slices.ContainsFunc(s.Verbs(), func(v *sim.Verb) bool { return v.Name == written.Name })) {
		return
	}
	roles := s.World.RoleNames()
	for _, role := range written.Roles {
		if !slices.Contains(roles, string(role)) {
			s.Fail(at.in("roles").fault(sim.Unknown("role", string(role), roles)))
		}
	}
	in.args = written.Args
	a := &action{Action: written, study: st, when: st.condition(at, written.When, in), effects: st.effects(at, "effects", written.Effects, in)}
	var fields []reflect.StructField
	for i, arg := range written.Args {
		at := at.item("args", i)
		st.checkName(at, arg.Name, arg.Name == "do" || slices.IndexFunc(written.Args, func(o Argument) bool { return o.Name == arg.Name }) < i)
		st.checkChoices(at.in("choices"), arg.Choices)
		switch {
		case arg.Is == "post":
			st.needFeed(at.in("is"))
		case arg.Min > arg.Max:
			s.Fail(at.faultf("min is above max"))
		}
		switch fields = append(fields, arg.field(i)); {
		case (arg.ByRule == "") != (written.Chance == ""):
			s.Fail(at.faultf("for rule minds to do this, give the action a chance and each argument a by_rule"))
		case arg.ByRule != "":
			a.byRule = append(a.byRule, st.expression(at.in("by_rule"), arg.ByRule, ofPerson, nil))
		}
	}
	a.form = reflect.StructOf(append(fields, reflect.StructField{Name: "Failure", Type: reflect.TypeFor[error](), Tag: `json:"-"`}))
	declared := sim.Action[reflect.Value]{Name: a.Name, Doc: a.Doc, Roles: a.Roles, Form: a.form, Check: a.check, Apply: a.apply}
	if written.Chance != "" {
		a.chance, declared.Offer = st.expression(at.in("chance"), written.Chance, ofPerson, nil), a.offer
	}
	sim.Declare(s, declared)
}

func (a Argument) field(i int) reflect.StructField {
	typ, tag := reflect.TypeFor[string](), `min:"1" max:"280"`
	switch {
	case a.Choices != nil:
		tag = fmt.Sprintf("enum:%q", strings.Join(a.Choices, ","))
	case a.Is == "person":
		typ, tag = reflect.TypeFor[sim.Agent](), ""
	case a.Is == "post":
		typ, tag = reflect.TypeFor[postID](), ""
	case a.Is == "number":
		typ, tag = reflect.TypeFor[sim.Ratio](), fmt.Sprintf("min:%q max:%q", a.Min, a.Max)
	}
	return reflect.StructField{Name: "Arg" + strconv.Itoa(i), Type: typ, Tag: reflect.StructTag(fmt.Sprintf("json:%q %s", a.Name, tag))}
}

func (a *action) moment(actor sim.Agent, args reflect.Value) moment {
	m := moment{agent: actor, args: sim.Args{}}
	for i, arg := range a.Args {
		switch f := args.Field(i); {
		case arg.points():
			m.args[arg.Name] = int(f.Int())
		case f.CanInt():
			m.args[arg.Name] = sim.Ratio(f.Int()).Float()
		default:
			m.args[arg.Name] = f.String()
		}
	}
	return m
}

// allowed refuses, or else says whether an expression failed. Check lets a failure
// through, so that apply can put it on the record.
func (a *action) allowed(v sim.View, actor sim.Agent, args reflect.Value) (refusal, failure error) {
	if failure, failed := args.Field(len(a.Args)).Interface().(error); failed {
		return nil, failure
	}
	for i, arg := range a.Args {
		if arg.points() && !a.study.exists(v, arg, int(args.Field(i).Int())) {
			return sim.Refuse("that %s is not here", arg.Is), nil
		}
	}
	holds, err := a.when.holds(v, a.moment(actor, args))
	if !holds && err == nil {
		return sim.Refuse("%s", a.Refusal), nil
	}
	return nil, err
}

func (st *study) exists(v sim.View, arg Argument, id int) bool {
	if arg.Is == "post" {
		first, next := st.feed.Live(v)
		return first <= id && id < next
	}
	return id >= 0 && id < int(v.Rules().People.Len(v)) && v.Present(sim.Agent(id))
}

func (a *action) check(v sim.View, actor sim.Agent, args reflect.Value) error {
	refusal, _ := a.allowed(v, actor, args)
	return refusal
}

func (a *action) apply(tx *sim.Tx, actor sim.Agent, args reflect.Value) {
	if _, failure := a.allowed(tx.View, actor, args); failure != nil {
		a.study.failed(tx, actor, failure)
		return
	}
	if slices.ContainsFunc(a.Args, func(arg Argument) bool { return arg.Is == "post" }) {
		a.study.adoptPosts(tx)
	}
	a.study.apply(tx, a.effects, a.moment(actor, args))
}

func (a *action) offer(v sim.View, actor sim.Agent) (reflect.Value, sim.Urge) {
	args, m := reflect.New(a.form).Elem(), moment{agent: actor}
	chance, failure := a.chance.number(v, m)
	if r := v.Rand(actor, ^a.chance.purpose); failure == nil && !r.Chance(sim.Ratio(min(chance, 1)*float64(sim.One))) {
		return args, sim.Urge{}
	}
	for i, e := range a.byRule {
		value, err := e.run(v, m)
		if err == nil {
			err = e.at.fault(a.Args[i].fill(args.Field(i), value))
		}
		failure = cmp.Or(failure, err)
	}
	if failure != nil {
		args.Field(len(a.Args)).Set(reflect.ValueOf(failure))
	} else if a.check(v, actor, args) != nil {
		return args, sim.Urge{}
	}
	return args, sim.Urge{PerDay: sim.Surely, Why: "followed the study's rule"}
}

// fill takes a rule mind's value for the argument. A number is kept within its range.
func (a Argument) fill(into reflect.Value, value any) error {
	switch record, isRecord := value.(sim.Args); {
	case a.Choices != nil:
		i, err := sim.Choose(a.Name, spell(value), a.Choices)
		into.SetString(a.Choices[i])
		return err
	case a.Is == "text":
		into.SetString(spell(value))
	case a.Is == "number":
		n, err := millionths(value)
		into.SetInt(int64(sim.Clamp(sim.Ratio(n), a.Min, a.Max)))
		return err
	case value == nil:
		into.SetInt(-1)
	case isRecord:
		return a.fill(into, record["id"])
	default:
		id, err := formula.Number(value)
		into.SetInt(sim.Clamp(int64(id), -1, 1<<31-1))
		return err
	}
	return nil
}
