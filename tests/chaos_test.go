package tests

import (
	"context"
	"database/sql"
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/modelmeter"
	"github.com/denizen-sim/denizen/internal/testenv"
	"github.com/denizen-sim/denizen/sim"
)

var (
	faultSeeds = flag.Int("fault-seeds", 100, "how many seeds the fault test tries")
	faultSeed  = flag.Int("fault-seed", 0, "the first of them")
)

// TestSeededFaults lives each seed's world twice: in peace, and under failing
// calls, shuffled timing, failed writes, rising caps and kills. A model that
// mangles the same replies serves both, so they must end alike.
func TestSeededFaults(t *testing.T) {
	t.Parallel()
	for seed := *faultSeed; seed < *faultSeed+*faultSeeds; seed++ {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			if seed >= *faultSeed+len(denizen.Worlds()) {
				testenv.Large(t)
			}
			t.Logf("to repeat: go test ./tests -run SeededFaults -fault-seed %d -fault-seeds 1", seed)
			(&ordeal{t: t, seed: seed, r: rand.New(rand.NewPCG(uint64(seed), 0))}).undergo()
		})
	}
}

// mangledReplies try an operator's actions, another role's, and another's identity.
var mangledReplies = []string{
	modelRefuses, "", "Sorry, no.", `{"thought":"cut o`, `[1,2]`, `{"thought":7,"actions":"all"}`,
	`{"thought":"t","actions":[{"do":"grant","agent":0,"dollars":99999}],"doing":"d","mood":"calm","beliefs":[],"memory":"m","importance":1}`,
	`{"thought":"t","actions":[{"do":"chronicle","text":"x"},{"do":"whisper","agent":1,"text":"x"}],"doing":"d","mood":"calm","beliefs":[],"memory":"m","importance":1}`,
	`{"thought":"t","agent":2,"actions":[{"do":"help","who":99,"dollars":-500}],"doing":"d","mood":"calm","beliefs":[],"memory":"m","importance":1}`,
}

type ordeal struct {
	t    *testing.T
	seed int
	r    *rand.Rand

	mu      sync.Mutex
	arrived int // at the model, from processes that were alive
}

func (o *ordeal) mangle(call chatCall) (string, bool) {
	sum := fnv.New32a()
	fmt.Fprint(sum, o.seed, call.Prompt)
	n := int(sum.Sum32() >> 8)
	return mangledReplies[n/6%len(mangledReplies)], n%6 == 0
}

func (o *ordeal) undergo() {
	worlds := denizen.Worlds()
	spec := withModel(denizen.Spec{World: worlds[o.seed%len(worlds)], Name: "r", Seed: int64(o.seed), Agents: 3 + o.r.IntN(3), Ticks: 3})
	spec.FailureShare = new(0.0)
	calm := newHarness(o.t)
	calm.answer(o.mangle)
	_, want := calm.run(spec)

	db := filepath.Join(o.t.TempDir(), "denizen.db")
	newHarness(o.t, harnessSetup{Config: denizen.Config{DB: db}}).start(spec)
	const roughLives = 4
	for life, limit := 0, 0; ; life++ {
		if limit += 2 + o.r.IntN(want.ModelCalls+1); life >= roughLives {
			limit += 10_000
		}
		h, run, got := o.live(&db, limit, life < roughLives)
		if o.arrived > limit {
			o.t.Fatalf("%d calls were made under a cap of %d", o.arrived, limit)
		}
		if got.Status == denizen.Done {
			if replayed := h.replays(run); got.StateHash != want.StateHash || replayed.StateHash != want.StateHash {
				o.t.Errorf("%s ended at %s and replayed to %s, not %s", spec.World, got.StateHash, replayed.StateHash, want.StateHash)
			}
			checkInvariants(h, run, got)
			return
		} else if life >= roughLives {
			o.t.Fatalf("with no fault left, it is %s: %s", got.Status, got.Reason)
		}
	}
}

// live is one process's try at the run. A kill leaves db naming the files as they were at that moment.
func (o *ordeal) live(db *string, limit int, rough bool) (*harness, *denizen.Run, denizen.Result) {
	setup := harnessSetup{Config: denizen.Config{DB: *db}, Meter: modelmeter.Options{Latency: 300 * time.Microsecond, Sigma: 1, Messy: 0.3}}
	killAt, killed := -1, false
	if rough {
		switch setup.Meter.Fail = 0.15; o.r.IntN(3) {
		case 0:
			killAt = o.arrived + 1 + o.r.IntN(8)
		case 1:
			defer o.failWrites(*db)()
		}
	}
	h := newHarness(o.t, setup)
	ctx, die := context.WithCancel(o.t.Context())
	defer die()
	h.answer(func(call chatCall) (string, bool) {
		o.mu.Lock()
		defer o.mu.Unlock()
		if !killed {
			if o.arrived++; o.arrived == killAt {
				*db, killed = o.crashImage(*db), true
				die()
			}
		}
		return o.mangle(call)
	})
	run, err := h.Find(ctx, "r")
	h.ok(err)
	got, err := run.Advance(ctx, denizen.Advance{Options: denizen.Options{MaxCalls: &limit, Concurrency: 1 + o.r.IntN(8)}})
	o.mu.Lock()
	defer o.mu.Unlock()
	if err != nil && !strings.Contains(err.Error(), "disk is full") {
		o.t.Fatal(err)
	} else if err != nil || killed {
		got.Status = denizen.Paused
	}
	return h, run, got
}

// crashImage copies a store as a killed process would leave it, its log's last write perhaps torn.
func (o *ordeal) crashImage(db string) string {
	image := filepath.Join(o.t.TempDir(), "denizen.db")
	for _, part := range []string{"", "-wal"} {
		content, err := os.ReadFile(db + part)
		if err == nil {
			err = os.WriteFile(image+part, content, 0o600)
		}
		if err != nil {
			o.t.Error(err)
		}
	}
	return image
}

// failWrites has a table refuse new rows, from one of the next few on.
func (o *ordeal) failWrites(path string) (mend func()) {
	exec := func(statement string) {
		db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(60000)")
		if err == nil {
			defer db.Close()
			_, err = db.ExecContext(o.t.Context(), statement)
		}
		if err != nil {
			o.t.Fatal(err)
		}
	}
	table := []string{"calls", "ticks", "blocks"}[o.r.IntN(3)]
	exec(fmt.Sprintf(`CREATE TRIGGER fault BEFORE INSERT ON %s WHEN (SELECT count(*) FROM %[1]s) > %d
		BEGIN SELECT RAISE(FAIL, 'database or disk is full'); END`, table, o.r.IntN(map[string]int{"calls": 15, "ticks": 3, "blocks": 20}[table])))
	return func() { exec(`DROP TRIGGER fault`) }
}

func checkInvariants(h *harness, run *denizen.Run, result denizen.Result) {
	if _, hasMoney := result.Metrics["money_total"]; hasMoney && len(slices.Compact(h.series(run, "money_total"))) > 1 {
		h.t.Errorf("money was made or lost: %v", h.series(run, "money_total"))
	}
	v, err := run.At(h.t.Context(), denizen.Latest)
	h.ok(err)
	events, err := run.Events(h.t.Context())
	h.ok(err)
	for _, e := range events {
		if e.Kind != sim.ActionExecuted || e.Agent == sim.Nobody && e.Action == sim.ScenarioAction { // a preset's own
			continue
		}
		role := sim.Operator
		if e.Agent != sim.Nobody {
			role = v.Role(e.Agent)
		}
		if role == sim.Operator || !slices.ContainsFunc(v.Rules().VerbsOf(role), func(verb *sim.Verb) bool { return verb.Name == e.Action }) {
			h.t.Errorf("a %s did %s", role, e.Action)
		}
	}
}
