package study

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

type study struct {
	Design
	schema *sim.Schema

	values         map[string]sim.Setting
	persons, posts subjects
	treatments     []treatment
	grouping       sim.Index[*grouping]
	lines          []line
	payoffs        []effect
	metrics        []metric

	own      sim.Table[sim.Row] // one row, once the study has opened
	failures sim.Column[sim.Row, int64]
	errors   sim.Metric

	postTable sim.Table[sim.Row] // a row for each post, by its id
	feed      sim.Posts          // nil if the world has none
	memories  sim.Memories
}

type line struct {
	when *expression
	text template
}

// New makes a system of a design. An empty one declares nothing.
func New(d Design) sim.System {
	return sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
		if reflect.ValueOf(d).IsZero() {
			return sim.Hooks{}
		}
		st, top := &study{Design: d, schema: s, values: map[string]sim.Setting{}}, place{"study"}
		sim.Need(s, &st.memories)
		sim.Want(s, &st.feed)
		st.own = sim.Internal(sim.NewTable[sim.Row](s, "study"))
		st.failures = sim.Number[int64](st.own, sim.Spec{Name: "failures"})
		for i, v := range d.Values {
			st.checkName(top.item("values", i), v.Name, slices.IndexFunc(d.Values, func(o Value) bool { return o.Name == v.Name }) < i)
			st.values[v.Name] = s.Setting(sim.SettingSpec{Key: "study." + v.Name, Unit: sim.Factor, Default: v.Value.String(), Min: "-1000000000", Doc: v.Doc})
		}
		st.declareAttributes(top)
		st.declareTreatments(top)
		st.declareGroups(top)
		for i, l := range d.Tell {
			at := top.item("tell", i)
			st.lines = append(st.lines, line{st.condition(at, l.When, ofPerson), st.template(at.in("text"), l.Text, ofPerson)})
		}
		for i, a := range d.Actions {
			st.declareAction(top.item("actions", i), a)
		}
		st.payoffs = st.effects(top, "payoffs", d.Payoffs, ofPerson)
		st.declareMetrics(top)
		return sim.Hooks{Arrive: st.arrive, Open: st.open, Awake: st.awake, Perceive: st.perceive, Step: st.step, Measure: st.measure}
	})
}

// place is a path into the world file.
type place []string

func (p place) in(key string) place { return append(slices.Clip(p), key) }

func (p place) item(key string, i int) place { return p.in(key).in(strconv.Itoa(i)) }

func (p place) fault(err error) error {
	if err == nil {
		return nil
	}
	return &sim.FieldError{Path: p, Err: err}
}

func (p place) faultf(format string, args ...any) error { return p.fault(fmt.Errorf(format, args...)) }

var identifier = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

func (st *study) checkName(at place, name string, taken bool) (ok bool) {
	switch {
	case !identifier.MatchString(name):
		st.schema.Fail(at.in("name").faultf("write the name %q in lower case, with _ for spaces", name))
	case taken:
		st.schema.Fail(at.in("name").faultf("the name %q is taken", name))
	default:
		return true
	}
	return false
}

func (st *study) checkChoices(at place, choices []string) {
	for i, choice := range choices {
		if choice == "" || strings.Contains(choice, ",") || slices.ContainsFunc(choices[:i], func(c string) bool { return strings.EqualFold(c, choice) }) {
			st.schema.Fail(at.faultf("%q is empty, has a comma or is there twice", choice))
		}
	}
}

func (st *study) needFeed(at place) {
	st.schema.Finally(func(*sim.Rules) error {
		if st.feed == nil {
			return at.fault(errors.New("there are no posts here; add feed to the world's systems"))
		}
		return nil
	})
}

// failed puts an expression's failure on the record. What it was for is left undone.
func (st *study) failed(tx *sim.Tx, a sim.Agent, err error) {
	if err != nil {
		st.failures.Add(tx, 0, 1)
		tx.Record(sim.Event{Kind: "study_error", Agent: a, Text: err.Error()})
	}
}

func (st *study) arrive(tx *sim.Tx, a sim.Agent, given sim.Person) {
	if st.own.Len(tx.View) == 0 {
		st.own.Add(tx)
	}
	st.begin(tx, &st.persons, moment{agent: a}, given)
	if tx.Tick() > 0 {
		st.treatAlone(tx, false, moment{agent: a})
	}
}

func (st *study) open(tx *sim.Tx) {
	if st.own.Len(tx.View) == 0 {
		st.own.Add(tx)
	}
	st.treatGroups(tx)
}

func (st *study) perceive(v sim.View, a sim.Agent, p *sim.Prompt) {
	for _, l := range st.lines {
		holds, err := l.when.holds(v, moment{agent: a})
		text := ""
		if holds {
			text, err = l.text.fill(v, moment{agent: a})
		}
		if err != nil {
			p.WhenSeen(func(tx *sim.Tx) { st.failed(tx, a, err) })
		} else if holds {
			p.Now("%s", text)
		}
	}
}

// step works each payoff out for everyone before it is paid to anyone, so that
// nobody gains by coming first.
func (st *study) step(tx *sim.Tx) {
	st.adoptPosts(tx)
	for _, payoff := range st.payoffs {
		var changes []func(*sim.Tx)
		shared := lists{}
		for a := range tx.Living() {
			changes = append(changes, st.plan(tx.View, payoff, moment{agent: a, lists: shared}))
		}
		for _, change := range changes {
			change(tx)
		}
	}
}
