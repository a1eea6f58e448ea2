package tests

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// dial is a system whose three metrics follow a lever: one always, one as far as
// a parameter says, and one in whichever direction another says.
var dial = sim.SystemFunc(func(s *sim.Schema) sim.Hooks {
	push := sim.NewLever[sim.Ratio](s, sim.OnZones, sim.SettingSpec{Key: "push", Unit: sim.Factor, Default: "0"})
	size := s.Setting(sim.SettingSpec{Key: "size", Unit: sim.Factor, Default: "1", Plausible: "0 to 2"})
	sign := s.Setting(sim.SettingSpec{Key: "sign", Unit: sim.Factor, Default: "1", Min: "-1", Plausible: "-1 to 1"})
	s.Setting(sim.SettingSpec{Key: "idle", Unit: sim.Factor, Default: "1", Plausible: "1 to 1"})
	steady, fading, turning := s.Metric(sim.Metric{Name: "steady"}), s.Metric(sim.Metric{Name: "fading"}), s.Metric(sim.Metric{Name: "turning"})
	return sim.Hooks{Measure: func(v sim.View, m *sim.Metrics) {
		position, r := push.Now(v), v.Rand(sim.Nobody, sim.NewPurpose("dial"))
		pushed := position.In(sim.Nowhere).Float() * (1 + r.Bell().Float()/50)
		m.Set(steady, sim.Nowhere, pushed)
		m.Set(fading, sim.Nowhere, pushed*size.Ratio(v).Float())
		m.Set(turning, sim.Nowhere, pushed*sign.Ratio(v).Float())
	}}
})

func dialExperiment(t *testing.T) (*harness, denizen.ExperimentSpec) {
	h, spec := newHarness(t, harnessSetup{Config: denizen.Config{Systems: []sim.System{dial}}}), comparing(3, 3, 4)
	spec.World, spec.Robust, spec.At = h.write("bare.yaml", "name: bare\n"), true, new(1)
	spec.Arms = []denizen.Arm{{Settings: map[string]string{"push": "1"}}}
	return h, spec
}

func TestRobustnessNamesTheAssumptionThatFlipsAFinding(t *testing.T) {
	h, spec := dialExperiment(t)
	_, c := h.compare(spec)
	verdicts := map[string][]string{}
	for _, k := range c.Robustness.Conclusions {
		verdicts[k.Metric] = slices.Concat([]string{k.Verdict}, k.FlippedBy, k.WeakenedBy)
		if same := firstOf(t, k.Under, func(u denizen.VariantEffect) bool { return u.Variant == "idle=1" }); same.Interval != k.Interval {
			t.Errorf("%s: unstored runs gave %+v, and stored ones %+v", k.Metric, same.Interval, k.Interval)
		}
	}
	if want := map[string][]string{"steady": {denizen.Holds}, "fading": {denizen.Weakens, "size=0"}, "turning": {denizen.Flips, "sign=-1"}}; !reflect.DeepEqual(verdicts, want) {
		t.Errorf("the verdicts are %v", verdicts)
	}
	if len(c.Outcomes) != 1 || c.Outcomes[0].Name != "mood" {
		t.Errorf("a world with no economy has the outcomes %v", c.Outcomes)
	}
}

func TestUnstoredRunsOfTheCityMatchStoredOnes(t *testing.T) {
	h, spec := newHarness(t, harnessSetup{Config: denizen.Config{Systems: []sim.System{dial}}}), comparing(40, 4, 4, "basic-income@3")
	spec.Scenarios, spec.Robust, spec.Settings = []string{"recession@2"}, true, map[string]string{}
	for _, s := range h.start(spec.Spec).Rules().Settings {
		if s.Plausible != "" && s.Key != "idle" {
			spec.Settings[s.Key] = s.Default // so that it is not varied
		}
	}
	_, c := h.compare(spec)
	if len(c.Robustness.Conclusions) == 0 {
		t.Fatal("a basic income changed nothing")
	}
	for _, k := range c.Robustness.Conclusions {
		if len(k.Under) != 2 || k.Under[0].Interval != k.Interval {
			t.Errorf("%s: unstored runs gave %+v, and stored ones %+v", k.Metric, k.Under, k.Interval)
		}
	}
}

func TestRobustnessVariesModelsAndPromptsAndSplitsEachEffect(t *testing.T) {
	h, spec := dialExperiment(t)
	spec.Models = []string{fakeName, "openai/other"}
	spec.Arms[0].Scenarios = []string{h.write("news.yaml", "description: The mill has closed.\n")}
	h.answer(func(call chatCall) (string, bool) {
		mood := "steady"
		if strings.Contains(call.Prompt, "mill has closed") {
			mood = map[string]string{"meter": "despairing", "other": "elated"}[call.Model]
		}
		return `{"thought":"Well.","actions":[],"doing":"Waiting.","mood":"` + mood + `","memory":"A day passed.","importance":1}`, true
	})
	_, c := h.compare(spec)
	mood := firstOf(t, c.Robustness.Conclusions, func(k denizen.Conclusion) bool { return k.Metric == "sentiment" })
	if mood.Effect >= 0 || !slices.Equal(mood.FlippedBy, []string{"openai/other"}) || !slices.Equal(mood.WeakenedBy, []string{"rule minds"}) {
		t.Errorf("only the other model should flip the fall in mood, and only rule minds lose it: %+v", mood)
	}
	for i, share := range c.Robustness.Shares {
		whole := c.Effects[i].Effect
		if math.Abs(share.Mechanics.Effect+share.Model.Effect-whole) > 1e-9 || share.Metric == "steady" && share.Model.Effect != 0 || share.Metric == "sentiment" && share.Mechanics.Effect != 0 {
			t.Errorf("%+v is no split of %v", share, whole)
		}
	}
	if kinds := strings.Join(sim.Names(c.Robustness.Variants, func(v denizen.Variant) string { return v.Kind }), " "); !strings.HasSuffix(kinds, "parameter model wording wording order order") {
		t.Errorf("the variants are %s", kinds)
	}
}

func TestOtherWordingsAndOrdersChangeThePromptAndNotTheMeaningOfAReply(t *testing.T) {
	prompts, outcomes := map[string]bool{}, map[string]bool{}
	for _, setting := range []string{"minds.wording=standard", "minds.wording=casual", "minds.wording=formal", "minds.option_order=reversed", "minds.option_order=shuffled"} {
		h := newHarness(t)
		h.answer(func(chatCall) (string, bool) {
			return `{"thought":"Well.","actions":[],"doing":"Waiting.","mood":"low","beliefs":[{"topic":"housing","agree":"much more"}],"memory":"A day passed.","importance":1}`, true
		})
		key, value, _ := strings.Cut(setting, "=")
		run, _ := h.run(withModel(denizen.Spec{Agents: 1, Ticks: 1, Settings: map[string]string{key: value}}))
		h.replays(run)
		person := h.table(run, "agents", 1)[0]
		prompts[h.calls()[0].Prompt], outcomes[person["mood"]+person["belief_housing"]+person["belief_automation"]] = true, true
	}
	if len(prompts) != 5 || len(outcomes) != 1 {
		t.Errorf("five phrasings gave %d prompts, and one reply %d outcomes", len(prompts), len(outcomes))
	}
}
