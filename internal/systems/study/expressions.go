package study

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/types"

	"github.com/denizen-sim/denizen/internal/formula"
	"github.com/denizen-sim/denizen/sim"
)

// scope is what an expression can name, besides tick, study, people and posts.
type scope struct {
	agent, peers, post bool
	args               []Argument
	metrics            []string
}

var (
	ofPerson = scope{agent: true, peers: true}
	ofPost   = scope{agent: true, post: true}
)

// moment is whom and what an expression is evaluated for.
type moment struct {
	agent   sim.Agent
	post    int
	nth     int // tells apart the draws for one author's posts in a tick
	args    sim.Args
	metrics sim.Args
	lists   lists // if not nil, shared by moments in which the state is the same
}

type lists map[listKey][]any

type listKey struct {
	name, fields string
}

type expression struct {
	formula.Program
	*study
	scope
	at      place
	purpose sim.Purpose

	names, read []string // that it mentions: at the top, and after a dot
	fault       error
}

// expression compiles once every system has declared its attributes.
func (st *study) expression(at place, source string, in scope, result expr.Option) *expression {
	e := &expression{study: st, scope: in, at: at, purpose: sim.NewPurpose(strings.Join(at, "."))}
	st.schema.Finally(func(*sim.Rules) (err error) {
		env := st.environment(in)
		options := []expr.Option{expr.Env(env), expr.Patch(e), standardError}
		if result != nil {
			options = append(options, result)
		}
		if e.Program, err = formula.Compile(source, options...); err != nil {
			err = fmt.Errorf("%w; here an expression can use %s", err, strings.Join(slices.Sorted(maps.Keys(env)), ", "))
		}
		return at.fault(cmp.Or(e.fault, err))
	})
	return e
}

// condition is nil, which always holds, if there is no source.
func (st *study) condition(at place, source string, in scope) *expression {
	if source == "" {
		return nil
	}
	return st.expression(at.in("when"), source, in, expr.AsBool())
}

func (st *study) environment(in scope) types.Map {
	numbers := func(names []string) types.Map {
		t := types.Map{}
		for _, name := range names {
			t[name] = types.Float64
		}
		return t
	}
	person, post := st.persons.recordType(), st.posts.recordType()
	env, args := types.Map{"tick": types.Int, "study": numbers(slices.Collect(maps.Keys(st.values))), "people": types.Array(person)}, types.Map{}
	offer := func(name string, when bool, t types.Type) {
		if when {
			env[name] = t
		}
	}
	for _, a := range in.args {
		if args[a.Name] = map[string]types.Type{"number": types.Float64, "text": types.String, "person": person, "post": post}[a.Is]; a.Choices != nil {
			args[a.Name] = types.String
		}
	}
	offer("random", true, types.TypeOf(func() float64 { return 0 }))
	offer("agent", in.agent, person)
	offer("partner", in.peers && st.Pairs, person)
	offer("group", in.peers && st.GroupBy != "", types.Array(person))
	offer("groups", (in.peers || !in.agent) && st.GroupBy != "", types.Array(types.Array(person)))
	offer("post", in.post, post)
	offer("posts", st.feed != nil, types.Array(post))
	offer("args", in.args != nil, args)
	offer("metrics", in.metrics != nil, numbers(in.metrics))
	return env
}

// Visit notes what the expression reads, and refuses a misspelt attribute or choice.
func (e *expression) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		e.names = append(e.names, n.Value)
	case *ast.MemberNode:
		name := member(n)
		e.read = append(e.read, name)
		if owner, ok := n.Node.(*ast.IdentifierNode); ok && (owner.Value == "agent" || owner.Value == "partner") && e.persons.fields[name].get == nil {
			e.fault = cmp.Or(e.fault, sim.Unknown("attribute", name, e.persons.names()))
		}
	case *ast.BinaryNode:
		word, isText := n.Right.(*ast.StringNode)
		name := member(n.Left)
		choices := slices.Concat(e.persons.fields[name].choices, e.posts.fields[name].choices)
		for _, a := range e.args {
			if a.Name == name {
				choices = append(choices, a.Choices...)
			}
		}
		if isText && word.Value != "" && (n.Operator == "==" || n.Operator == "!=") && len(choices) > 0 && !slices.Contains(choices, word.Value) {
			e.fault = cmp.Or(e.fault, sim.Unknown(name, word.Value, choices))
		}
	}
}

func member(node ast.Node) string {
	if n, ok := node.(*ast.MemberNode); ok {
		if name, ok := n.Property.(*ast.StringNode); ok {
			return name.Value
		}
	}
	return ""
}

func (e *expression) run(v sim.View, m moment) (any, error) {
	env := sim.Args{}
	for _, name := range e.names {
		if _, done := env[name]; !done {
			env[name] = e.lookUp(v, m, name)
		}
	}
	value, err := e.Run(env)
	return value, e.at.fault(err)
}

func (e *expression) holds(v sim.View, m moment) (bool, error) {
	if e == nil {
		return true, nil
	}
	value, err := e.run(v, m)
	return value == true, err
}

func (e *expression) number(v sim.View, m moment) (float64, error) {
	value, err := e.run(v, m)
	if err != nil {
		return 0, err
	}
	n, err := formula.Number(value)
	return n, e.at.fault(err)
}

func (e *expression) lookUp(v sim.View, m moment, name string) any {
	switch name {
	case "tick":
		return v.Tick()
	case "study":
		values := sim.Args{}
		for key, setting := range e.values {
			values[key] = setting.Ratio(v).Float()
		}
		return values
	case "random":
		r := v.Rand(m.agent, e.purpose+sim.Purpose(m.nth))
		return func() float64 { return r.Share().Float() }
	case "agent":
		return e.persons.record(v, int(m.agent), e.read)
	case "partner":
		return e.persons.record(v, int(e.grouping.Get(v).partnerOf(m.agent)), e.read)
	case "post":
		return e.posts.record(v, m.post, e.read)
	case "args":
		return e.arguments(v, m)
	case "metrics":
		return m.metrics
	case "group":
		g := e.grouping.Get(v)
		return e.list(m, name+g.key[m.agent], func() []any { return e.records(v, g.groupOf(m.agent)) })
	case "groups":
		return e.list(m, name, func() (all []any) {
			for _, group := range e.grouping.Get(v).groups {
				all = append(all, e.records(v, group))
			}
			return all
		})
	case "people":
		return e.list(m, name, func() []any { return e.records(v, slices.Collect(v.Living())) })
	case "posts":
		return e.list(m, name, func() (all []any) {
			for id, next := e.feed.Live(v); id < next; id++ {
				all = append(all, e.posts.record(v, id, e.read))
			}
			return all
		})
	}
	return nil // a function, or the expression's own variable
}

func (e *expression) list(m moment, name string, build func() []any) []any {
	if m.lists == nil {
		return build()
	}
	key := listKey{name, strings.Join(e.read, " ")}
	if m.lists[key] == nil {
		m.lists[key] = build()
	}
	return m.lists[key]
}

func (e *expression) records(v sim.View, people []sim.Agent) []any {
	records := make([]any, len(people))
	for i, a := range people {
		records[i] = e.persons.record(v, int(a), e.read)
	}
	return records
}

func (e *expression) arguments(v sim.View, m moment) sim.Args {
	args := maps.Clone(m.args)
	for _, a := range e.args {
		if id, points := args[a.Name].(int); points {
			args[a.Name] = e.subjectsOf(a).record(v, id, e.read)
		}
	}
	return args
}

func (st *study) subjectsOf(a Argument) *subjects {
	if a.Is == "post" {
		return &st.posts
	}
	return &st.persons
}

var standardError = expr.Function("stderr", func(args ...any) (any, error) {
	list, isList := args[0].([]any)
	if !isList {
		return nil, errors.New("stderr takes a list, such as map(people, .age)")
	}
	var sum, squares float64
	for _, item := range list {
		x, err := formula.Number(item)
		if err != nil {
			return nil, err
		}
		sum, squares = sum+x, squares+float64(x*x) // the conversion forbids a fused multiply-add
	}
	n := float64(len(list))
	return math.Sqrt(max(squares-sum*sum/n, 0) / (n - 1) / n), nil
}, new(func(any) float64))

// template is text with {{expressions}} in it.
type template struct {
	texts  []string // one more than blanks
	blanks []*expression
}

func (st *study) template(at place, text string, in scope) (t template) {
	for {
		before, rest, opened := strings.Cut(text, "{{")
		source, after, closed := strings.Cut(rest, "}}")
		if t.texts = append(t.texts, before); !opened {
			return t
		} else if !closed {
			st.schema.Fail(at.faultf("a {{ has no }}"))
			return template{}
		}
		t.blanks, text = append(t.blanks, st.expression(at, source, in, nil)), after
	}
}

func (t template) fill(v sim.View, m moment) (string, error) {
	var b strings.Builder
	for i, blank := range t.blanks {
		value, err := blank.run(v, m)
		if err != nil {
			return "", err
		}
		b.WriteString(t.texts[i])
		if blank.quotes() {
			b.WriteString(sim.Quote(spell(value)))
		} else {
			b.WriteString(sim.Line(spell(value)))
		}
	}
	return b.String() + t.texts[len(t.blanks)], nil
}

// quotes reports whether the expression reads words that a mind wrote.
func (e *expression) quotes() bool {
	return slices.Contains(e.read, "text") || slices.ContainsFunc(e.args, func(a Argument) bool { return a.Is == "text" && slices.Contains(e.read, a.Name) })
}

func spell(value any) string {
	switch v := value.(type) {
	case float64:
		return strconv.FormatFloat(math.Round(v*float64(sim.One))/float64(sim.One), 'f', -1, 64)
	case []any:
		return strings.Join(sim.Names(v, spell), ", ")
	}
	return fmt.Sprint(value)
}
