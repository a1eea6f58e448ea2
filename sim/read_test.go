package sim_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/sim"
)

type figures struct {
	Count int       `json:"count,omitempty" min:"-999999999"`
	Money sim.Cents `json:"money,omitempty" min:"-999999999"`
	Share sim.Ratio `json:"share,omitempty" min:"-999999999"`
	Mood  sim.Level `json:"mood,omitempty" min:"-1" max:"1"`
}

func TestNumbersAreReadAsPeopleWriteThem(t *testing.T) {
	for input, want := range map[string]figures{
		"count=1,200": {Count: 1200}, "count=+7": {Count: 7}, "count=3.0": {Count: 3}, "count=010": {Count: 10},
		"money=$5.50": {Money: 550}, "money=-$1,000": {Money: -100_000}, "money=.5": {Money: 50},
		"share=3%": {Share: 30_000}, "share=-12.5 %": {Share: -125_000}, "share=0.1234567": {Share: 123_456},
		"share=1e-05": {Share: 10}, "money=2.5E3": {Money: 250_000}, "mood= -0.25 ": {Mood: -250},
	} {
		key, value, _ := strings.Cut(input, "=")
		var got figures
		if err := sim.Read(sim.Args{key: value}, &got); err != nil || got != want {
			t.Errorf("%s gives %+v, %v", input, got, err)
		}
	}
	for _, input := range []string{
		"count=", "count=1.5", "count=1,20", "count=ten", "count=99999999999999999999", "money=5%", "money=1.200,50", "money=0,500",
		"share=NaN", "share=.", "share=--1", "share=1e400", "mood=1.001",
	} {
		key, value, _ := strings.Cut(input, "=")
		if err := sim.Read(sim.Args{key: value}, &figures{}); !strings.HasPrefix(fmt.Sprint(err), key+": ") {
			t.Errorf("%s gives %v", input, err)
		}
	}
}

func TestPlainIsTheInverseOfRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.Int64Range(-999_999_999, 999_999_999)
		want := figures{
			int(number.Draw(t, "count")), sim.Cents(number.Draw(t, "money")), sim.Ratio(number.Draw(t, "share")),
			sim.Level(rapid.IntRange(-1000, 1000).Draw(t, "mood")),
		}
		text, _ := json.Marshal(sim.Plain(want))
		args, _ := sim.ParseArgs(text)
		var got figures
		if err := sim.Read(args, &got); err != nil || got != want {
			t.Fatalf("%+v comes back from %s as %+v, %v", want, text, got, err)
		}
	})
}

func TestRatiosScaleExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, n := rapid.Int64Range(-1e9, 1e9).Draw(t, "ratio"), rapid.Int64Range(-1e15, 1e15).Draw(t, "n")
		want := new(big.Int).Mul(big.NewInt(r), big.NewInt(n))
		if got := sim.Ratio(r).Of(n); got != want.Quo(want, big.NewInt(int64(sim.One))).Int64() {
			t.Fatalf("got %d, want %v", got, want)
		}
	})
}

type gift struct {
	To      sim.Agent `json:"to"`
	Dollars sim.Cents `json:"dollars" min:"1" max:"500"`
}

type decree struct {
	Zone sim.Zone `json:"zone"`
	Text string   `json:"text" max:"20"`
}

func decisionShape(t *testing.T, role sim.Role) *sim.Shape {
	t.Helper()
	shape, err := compile(t, func(s *sim.Schema) {
		sim.Declare(s, sim.Action[gift]{Name: "give", Apply: func(*sim.Tx, sim.Agent, gift) {}})
		sim.Declare(s, sim.Action[decree]{Name: "decree", Roles: []sim.Role{"mayor"}, Apply: func(*sim.Tx, sim.Agent, decree) {}})
	}).Shape(reflect.TypeFor[sim.Decision](), role)
	if err != nil {
		t.Fatal(err)
	}
	return shape
}

func TestARoleSeesOnlyItsOwnActions(t *testing.T) {
	for role, seesDecree := range map[sim.Role]bool{"citizen": false, "mayor": true} {
		shape := decisionShape(t, role)
		for _, text := range []string{shape.JSONSchema(), shape.Guide()} {
			if !strings.Contains(text, "give") || strings.Contains(text, "decree") != seesDecree || strings.Contains(text, sim.ScenarioAction) {
				t.Errorf("a %s is shown %s", role, text)
			}
		}
	}
}

func TestWhateverFitsTheSchemaCanBeRead(t *testing.T) {
	shape := decisionShape(t, "mayor")
	rapid.Check(t, func(t *rapid.T) {
		reply := modelmeter.Instance([]byte(shape.JSONSchema()), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		var d sim.Decision
		if err := shape.ReadReply([]byte(reply), sim.Listed{"person": {4}}, &d); err != nil || d.Thought == "" {
			t.Fatalf("%s gives %+v, %v", reply, d, err)
		}
	})
}

func TestAReplyPointsAtPeopleByTheirNumberInThePrompt(t *testing.T) {
	shape := decisionShape(t, "citizen")
	read := func(action string) (d sim.Decision, err error) {
		reply := `{"thought":"Hm.","actions":[` + action + `],"doing":"","mood":"Happy","memory":"","importance":"3","aside":true}`
		return d, shape.ReadReply([]byte(reply), sim.Listed{"person": {40, 50}}, &d)
	}
	d, err := read(`{"do":"give","to":2,"dollars":"$20","actor":7}`)
	if err != nil || fmt.Sprint(d.Actions[0].Args()) != "map[dollars:20 to:50]" || d.Mood != "happy" || d.Importance != 3 {
		t.Errorf("got %+v, %v", d, err)
	}
	for action, want := range map[string]string{
		`{"do":"decree","zone":"North","text":"x"}`: `actions.0.do: unknown action "decree"`,
		`{"do":"give","to":"Maya","dollars":5}`:     "actions.0.to: ",
		`{"do":"give","to":1}`:                      `"dollars" is missing`,
	} {
		if _, err := read(action); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, not %s", action, err, want)
		}
	}
}
