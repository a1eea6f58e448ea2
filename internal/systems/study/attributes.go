package study

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/types"

	"github.com/denizen-sim/denizen/internal/formula"
	"github.com/denizen-sim/denizen/sim"
)

// field is something that expressions can read of a person or a post.
type field struct {
	typ     types.Type
	choices []string
	get     func(v sim.View, id int) any
	set     func(tx *sim.Tx, id int, value any) error // nil if nothing may change it
}

// subjects are the fields of people, or those of posts.
type subjects struct {
	fields map[string]field
	starts []start
}

type start struct {
	field
	column sim.Handle
	value  *expression
}

func (s *subjects) names() []string { return slices.Sorted(maps.Keys(s.fields)) }

func (s *subjects) recordType() types.Map {
	t := types.Map{}
	for name, f := range s.fields {
		t[name] = f.typ
	}
	return t
}

// record is a person or post with the fields that an expression reads; nil for none.
func (s *subjects) record(v sim.View, id int, read []string) any {
	if id < 0 {
		return nil
	}
	record := sim.Args{"id": id}
	for _, name := range read {
		if f, has := s.fields[name]; has {
			record[name] = f.get(v, id)
		}
	}
	return record
}

func (st *study) declareAttributes(top place) {
	id := field{typ: types.Int, get: func(_ sim.View, id int) any { return id }}
	st.persons.fields, st.posts.fields = map[string]field{"id": id}, map[string]field{"id": id}
	st.postTable = sim.NewTable[sim.Row](st.schema, "study_posts")
	st.addPostFacts()
	for i, a := range st.Attributes {
		at := top.item("attributes", i)
		f, column, of, in := st.declareAttribute(at, a)
		if a.Start != "" {
			of.starts = append(of.starts, start{f, column, st.expression(at.in("start"), a.Start, in, nil)})
		}
	}
	st.schema.Finally(st.addBuiltIns)
}

func (st *study) declareAttribute(at place, a Attribute) (f field, column sim.Handle, of *subjects, in scope) {
	st.checkChoices(at.in("choices"), a.Choices)
	if a.Per == "post" {
		st.needFeed(at.in("per"))
		of, in = &st.posts, ofPost
		f, column = declareField(st.postTable, a)
	} else {
		of, in = &st.persons, scope{agent: true}
		f, column = declareField(st.schema.People.Table, a)
	}
	_, taken := of.fields[a.Name]
	st.checkName(at, a.Name, taken)
	of.fields[a.Name] = f
	return f, column, of, in
}

// declareField gives an attribute its column. A choice is empty until it is set.
func declareField[R sim.RowID](t sim.Table[R], a Attribute) (field, sim.Handle) {
	spec := sim.Spec{Name: a.Name, Doc: a.Doc, Input: sim.Anytime}
	f, encode := field{typ: types.Float64, choices: a.Choices}, millionths
	if a.Choices != nil {
		f.typ, encode = types.String, func(value any) (int64, error) {
			if value == "" {
				return -1, nil
			}
			i, err := sim.Choose(a.Name, fmt.Sprint(value), a.Choices)
			return int64(i), err
		}
	}
	decode := func(n int64) any {
		switch {
		case a.Choices == nil:
			return sim.Ratio(n).Float()
		case n < 0:
			return ""
		}
		return a.Choices[n]
	}
	if a.Keep > 0 {
		spec.Input = sim.Derived
		return keepLast(sim.NewText(t, spec), a.Keep, f, encode, decode)
	}
	if a.Choices == nil {
		return keepOne(sim.Number[sim.Ratio](t, spec), f, encode, decode)
	}
	spec.Labels, spec.Initial = a.Choices, -1
	return keepOne(sim.Number[int8](t, spec), f, encode, decode)
}

func millionths(value any) (int64, error) {
	n, err := formula.Number(value)
	return int64(math.Round(n * float64(sim.One))), err
}

func keepOne[R sim.RowID, T sim.Integer](c sim.Column[R, T], f field, encode func(any) (int64, error), decode func(int64) any) (field, sim.Handle) {
	f.get = func(v sim.View, id int) any { return decode(int64(c.Get(v, R(id)))) }
	f.set = func(tx *sim.Tx, id int, value any) error {
		n, err := encode(value)
		if err == nil {
			c.Set(tx, R(id), T(n))
		}
		return err
	}
	return f, c
}

// keepLast is a list, the oldest first. Setting it adds a value, or a list of them.
func keepLast[R sim.RowID](c sim.Text[R], most int, f field, encode func(any) (int64, error), decode func(int64) any) (field, sim.Handle) {
	held := func(v sim.View, id int) []string {
		return strings.FieldsFunc(c.Get(v, R(id)), func(r rune) bool { return r == ',' })
	}
	f.typ = types.Array(f.typ)
	f.get = func(v sim.View, id int) any {
		list := []any{}
		for _, text := range held(v, id) {
			if n, err := strconv.ParseFloat(text, 64); err == nil && f.choices == nil {
				list = append(list, n)
			} else {
				list = append(list, text)
			}
		}
		return list
	}
	f.set = func(tx *sim.Tx, id int, value any) error {
		added, isList := value.([]any)
		if !isList {
			added = []any{value}
		}
		all := held(tx.View, id)
		for _, item := range added {
			n, err := encode(item)
			if err != nil {
				return err
			}
			if text := spell(decode(n)); text != "" {
				all = append(all, text)
			}
		}
		c.Set(tx, R(id), strings.Join(all[max(len(all)-most, 0):], ","))
		return nil
	}
	return f, c
}

// addBuiltIns lets expressions read every other attribute, and change those that the operator can.
func (st *study) addBuiltIns(r *sim.Rules) error {
	blank := r.NewState(0).View().Sheet("agents")
	for _, spec := range r.Attributes() {
		if _, own := st.persons.fields[spec.Name]; own {
			continue
		}
		f := field{typ: types.Any, get: func(v sim.View, id int) any { return formula.Value(v.Sheet("agents").Field(spec.Name).Cell(id)) }}
		if cell := blank.Field(spec.Name).Cell(0); cell.Kind() != sim.EmptyKind {
			f.typ = types.TypeOf(formula.Value(cell))
		}
		if spec.Input == sim.Anytime {
			f.set = func(tx *sim.Tx, id int, value any) error {
				change, err := r.Change(spec.Name, spell(value))
				if err == nil {
					change.Apply(tx, sim.Agent(id))
				}
				return err
			}
		}
		st.persons.fields[spec.Name] = f
	}
	return nil
}

func (st *study) addPostFacts() {
	fact := func(name string, typ types.Type, of func(sim.View, sim.PostFacts) any) {
		st.posts.fields[name] = field{typ: typ, get: func(v sim.View, id int) any { return of(v, st.feed.Facts(v, id)) }}
	}
	count := func(name string, of func(sim.PostFacts) int) {
		fact(name, types.Int, func(_ sim.View, p sim.PostFacts) any { return of(p) })
	}
	fact("kind", types.String, func(_ sim.View, p sim.PostFacts) any { return p.Kind })
	fact("text", types.String, func(_ sim.View, p sim.PostFacts) any { return p.Text })
	fact("age", types.Int, func(v sim.View, p sim.PostFacts) any { return v.Tick() - p.Tick })
	count("author", func(p sim.PostFacts) int { return int(p.Author) })
	count("likes", func(p sim.PostFacts) int { return p.Likes })
	count("dislikes", func(p sim.PostFacts) int { return p.Dislikes })
	count("replies", func(p sim.PostFacts) int { return p.Replies })
	count("reposts", func(p sim.PostFacts) int { return p.Reposts })
	count("views", func(p sim.PostFacts) int { return p.Views })
	count("score", func(p sim.PostFacts) int { return p.Likes - p.Dislikes })

	kind, score := st.posts.fields["kind"], st.posts.fields["score"]
	kind.choices = []string{"post", "comment", "repost"}
	score.set = func(tx *sim.Tx, id int, value any) error {
		const mostVotes = 1000
		to, err := formula.Number(value)
		votes := int(math.Round(to)) - score.get(tx.View, id).(int)
		switch {
		case err != nil:
			return err
		case sim.Abs(votes) > mostVotes:
			return fmt.Errorf("a score can move by at most %d at once", mostVotes)
		}
		st.feed.Vote(tx, id, votes)
		return nil
	}
	st.posts.fields["kind"], st.posts.fields["score"] = kind, score
}

// begin gives a newcomer, or a new post, what they start with and were not given.
func (st *study) begin(tx *sim.Tx, of *subjects, m moment, given sim.Person) {
	id := int(m.agent)
	if of == &st.posts {
		id = m.post
	}
	for _, s := range of.starts {
		if given.Gives(s.column) {
			continue
		}
		value, err := s.value.run(tx.View, m)
		if err == nil {
			err = s.value.at.fault(s.set(tx, id, value))
		}
		st.failed(tx, m.agent, err)
	}
}

// adoptPosts starts and treats the posts made since it last ran.
func (st *study) adoptPosts(tx *sim.Tx) {
	if st.feed == nil || !st.studiesPosts() {
		return
	}
	first, next := st.feed.Live(tx.View)
	made := map[sim.Agent]int{}
	for int(st.postTable.Len(tx.View)) < next {
		if id := int(st.postTable.Add(tx)); id >= first {
			author := st.feed.Facts(tx.View, id).Author
			made[author]++
			m := moment{agent: author, post: id, nth: made[author]}
			st.begin(tx, &st.posts, m, sim.Person{})
			st.treatAlone(tx, true, m)
		}
	}
}

func (st *study) studiesPosts() bool {
	return slices.ContainsFunc(st.Attributes, func(a Attribute) bool { return a.Per == "post" }) ||
		slices.ContainsFunc(st.Treatments, func(t Treatment) bool { return t.Per == "post" })
}
