package bench

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// A fresh seed each time means that nothing can have been tuned to the inputs.
var seed = flag.Int64("seed", time.Now().Unix()%1_000_000, "of BenchmarkFeatures' worlds")

// feature is one thing that a user does, by each way of doing it. See [stage.expand]
// for the variables, and [stage.request] for the API's steps.
type feature struct {
	name    string
	cli     string
	library func(*stage) error
	api     []string // none if it has no route
}

func play(path string) []string {
	return []string{"POST " + path + `/play {"speed":100}`, "WAIT " + path}
}

func playExperiment(path string) []string {
	return []string{"POST " + path + "/play {}", "WAIT " + path}
}

func newRun(name, flags, body string, spec func(*stage, *denizen.Spec)) feature {
	return feature{
		name, "run --name $new --seed $seed --ticks 4 " + flags,
		func(s *stage) error {
			given := denizen.Spec{World: "city", Name: s.fresh, Seed: *seed, Ticks: 4, Agents: s.agents}
			spec(s, &given)
			return s.finish(s.Start(s.ctx, given))
		},
		append([]string{`POST runs {"name":"$new","seed":$seed,"ticks":4,` + body + "}"}, play("runs/$new")...),
	}
}

func withMeter(spec *denizen.Spec) {
	spec.Models, spec.Embedder, spec.MaxCalls = []string{meterModel}, "lexical", new(0)
}

const (
	meterModel = "openai/meter"
	meterFlags = " --model " + meterModel + " --embedder lexical --max-calls 0"
	meterBody  = `,"models":["` + meterModel + `"],"embedder":"lexical","max_calls":0`
)

func features() (all []feature) {
	for _, world := range denizen.Worlds() {
		agents := cmp.Or(map[string]string{"hamlet": "$seats"}[world], "$agents") // a seat brings a town with it
		all = append(all, newRun("run-"+world, world+" --agents "+agents, `"world":"`+world+`","agents":`+agents, func(s *stage, spec *denizen.Spec) {
			spec.World = world
			spec.Agents, _ = strconv.Atoi(s.expand(agents)) // it is a number
		}))
	}
	imported := newRun("import", "city --population $dir/people.csv", `"world":"city","population":"$id"`, func(s *stage, spec *denizen.Spec) {
		spec.Agents, spec.Population = 0, s.expand("$dir/people.csv")
	})
	imported.api = append([]string{"POST populations <$dir/people.csv"}, imported.api...)
	all = append(all, imported,
		newRun("model-minds", "city --agents $few"+meterFlags, `"world":"city","agents":$few`+meterBody, func(s *stage, spec *denizen.Spec) {
			withMeter(spec)
			spec.Agents = s.few()
		}),
		newRun("cohorts", "city --agents $agents --mix cohorts"+meterFlags, `"world":"city","agents":$agents,"settings":{"minds.mix":"cohorts"}`+meterBody, func(_ *stage, spec *denizen.Spec) {
			withMeter(spec)
			spec.Settings = map[string]string{sim.MixSetting: sim.CohortMix}
		}),
	)
	for _, format := range []string{"csv", "jsonl", "parquet", "xlsx"} {
		all = append(all, feature{
			"export-" + format, "export city agents -o $dir/$new." + format + " --format " + format,
			on("city", func(s *stage, r *denizen.Run) error {
				return r.Export(s.ctx, io.Discard, "agents", denizen.Latest, format)
			}),
			[]string{"GET runs/city/exports/agents?format=" + format},
		})
	}
	for _, format := range []string{"pdf", "html"} {
		all = append(all, feature{
			"report-" + format, "report city -o $dir/$new." + format,
			func(s *stage) error { return s.Report(s.ctx, io.Discard, "city", denizen.Report{Format: format}) },
			[]string{"GET reports/city?format=" + format},
		})
	}
	return append(all, otherFeatures...)
}

var otherFeatures = []feature{
	{"start-up", "runs", func(s *stage) error { return only(s.Runs(s.ctx)) }, []string{"GET runs"}},
	{
		"estimate", "estimate city --agents $agents" + meterFlags,
		func(s *stage) error {
			spec := denizen.Spec{World: "city", Agents: s.agents}
			withMeter(&spec)
			return only(s.Estimate(s.ctx, spec, false))
		},
		[]string{`POST estimate {"world":"city","agents":$agents` + meterBody + "}"},
	},
	{
		"recall", "interview city 7 rent --model " + meterModel,
		on("city", func(s *stage, r *denizen.Run) error {
			return only(r.Interview(s.ctx, denizen.Question{Agent: "7", Text: "rent", Tick: denizen.Latest, Options: denizen.Options{Models: []string{meterModel}}}))
		}),
		[]string{`POST runs/city/citizens/7/interview {"question":"rent","models":["` + meterModel + `"]}`},
	},
	{
		"search", "search social jobs",
		on("social", func(s *stage, r *denizen.Run) error {
			return only(r.Similar(s.ctx, denizen.Query{Text: "jobs", To: denizen.Latest}))
		}),
		[]string{`POST runs/social/search {"text":"jobs"}`},
	},
	{
		"survey", "survey city --from tenure --by zone",
		on("city", func(s *stage, r *denizen.Run) error {
			return only(r.Survey(s.ctx, denizen.Survey{Questions: []denizen.SurveyQuestion{{From: "tenure"}}, By: []string{"zone"}, Tick: denizen.Latest}))
		}),
		[]string{`POST runs/city/survey {"questions":[{"from":"tenure"}],"by":["zone"]}`},
	},
	{
		"trace", "trace city sentiment",
		on("city", func(s *stage, r *denizen.Run) error {
			return only(r.Trace(s.ctx, denizen.Inquiry{Metric: "sentiment", From: denizen.Latest, To: denizen.Latest}))
		}),
		[]string{"GET runs/city/trace?metric=sentiment"},
	},
	{
		"snapshot-save", "snapshot save city -o $dir/$new.denizen",
		on("city", func(s *stage, r *denizen.Run) error { return r.SaveSnapshot(s.ctx, io.Discard) }), []string{"GET runs/city/snapshot"},
	},
	{
		"snapshot-load", "snapshot load $dir/city.denizen --name $new",
		func(s *stage) error {
			file, err := os.Open(s.expand("$dir/city.denizen"))
			if err != nil {
				return err
			}
			defer file.Close()
			size, _ := file.Seek(0, io.SeekEnd) // with 0, loading fails
			return only(s.LoadSnapshot(s.ctx, file, size, s.fresh))
		},
		[]string{"POST snapshots?name=$new <$dir/city.denizen"},
	},
	{
		"fork", "fork city --at 7 --ticks 1 --name $new",
		on("city", func(s *stage, r *denizen.Run) error {
			return s.finish(r.Fork(s.ctx, denizen.Fork{At: 7, Ticks: 1, Name: s.fresh}))
		}),
		append([]string{`POST runs/city/forks {"at":7,"ticks":1,"name":"$new"}`}, play("runs/$new")...),
	},
	{"replay", "replay city", on("city", func(s *stage, r *denizen.Run) error { return only(r.Replay(s.ctx)) }), nil},
	{
		"compare", "compare city --name $new --seed $seed --agents $few --ticks 8 --replicates 4 --arm basic-income:basic_income=777",
		func(s *stage) error {
			spec := denizen.Spec{World: "city", Name: s.fresh, Seed: *seed, Agents: s.few(), Ticks: 8}
			e, err := s.StartExperiment(s.ctx, denizen.ExperimentSpec{Spec: spec, Replicates: 4, Arms: []denizen.Arm{denizen.ParseArm("basic-income:basic_income=777")}})
			if err != nil {
				return err
			}
			return only(e.Advance(s.ctx, denizen.Advance{}))
		},
		append(append([]string{`POST experiments {"world":"city","name":"$new","seed":$seed,"agents":$few,"ticks":8,"replicates":4,"arms":[{"scenarios":[{"name":"income","levers":{"basic_income":"777"}}]}]}`},
			playExperiment("experiments/$new")...), "GET experiments/$new/comparison"),
	},
}

func only[T any](_ T, err error) error { return err }

func on(run string, do func(*stage, *denizen.Run) error) func(*stage) error {
	return func(s *stage) error {
		r, err := s.Find(s.ctx, run)
		if err != nil {
			return err
		}
		return do(s, r)
	}
}

// BenchmarkFeatures times each feature from cold, by the command line, the library
// and the API, at a usual size and at ten times that. Its names are
// Features/FEATURE/FRONT/PEOPLE. With -short the sizes are a tenth.
func BenchmarkFeatures(b *testing.B) {
	sizes := []int{10_000, 100_000}
	if testing.Short() {
		sizes = []int{1000, 10_000}
	}
	fmt.Println("-seed", *seed)
	program, meter, stages := build(b, "cmd/denizen"), startMeter(b), map[int]*stage{}
	for _, f := range features() {
		for _, front := range []string{"cli", "library", "api"} {
			if front == "api" && f.api == nil {
				continue
			}
			var usual time.Duration
			for _, size := range sizes {
				b.Run(fmt.Sprint(f.name, "/", front, "/", size), func(one *testing.B) {
					if stages[size] == nil {
						stages[size] = newStage(one, b.TempDir(), program, meter, size)
					}
					var cpu, wall time.Duration
					for range one.N {
						spent, took := stages[size].time(one, f, front)
						cpu, wall = cpu+spent/time.Duration(one.N), wall+took/time.Duration(one.N)
					}
					one.ReportMetric(float64(wall), "ns/op")
					if one.ReportMetric(1e3*cpu.Seconds(), "cpu-ms"); size == sizes[0] {
						usual = cpu
					} else if usual > 0 {
						atMost(one, float64(cpu)/float64(usual), 15, "×usual")
					}
				})
			}
		}
	}
}
