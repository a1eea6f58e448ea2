//go:build unix

package cli_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/lru"
	"github.com/denizen-sim/denizen/internal/testenv"
)

const comparison = "compare city --name e --agents 6 --ticks 6 --arm recession@3 --replicates 3 --model openai/fake --embedder lexical --concurrency 4"

// newSite makes a desk whose store is PostgreSQL.
func newSite(t *testing.T) *desk {
	d := newDesk(t)
	d.db = testenv.Postgres(t)
	return d
}

func (d *desk) found(p *process, status int) (c denizen.Comparison) {
	d.t.Helper()
	d.expect(p, status)
	if err := json.Unmarshal(p.stdout.Bytes(), &c); err != nil {
		d.t.Fatal(err)
	}
	return c
}

var foundAlone lru.Cache[string, denizen.Comparison]

// alone is what one process finds, with SQLite. Tests share the work.
func alone(t *testing.T, command string) denizen.Comparison {
	t.Helper()
	c, err := foundAlone.Get(command, func() (c denizen.Comparison, _ int, err error) {
		p := newDesk(t).start(command + " --db alone.db")
		<-p.ended
		if err = json.Unmarshal(p.stdout.Bytes(), &c); err != nil {
			err = fmt.Errorf("%w: %s", err, &p.stderr)
		}
		return c, 0, err
	})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func sameFindings(t *testing.T, got, want denizen.Comparison) {
	t.Helper()
	findings := func(c denizen.Comparison) string { // as text, since NaN, for no result, equals nothing
		text, err := json.Marshal([]any{c.Effects, c.Divergence, c.Groups, c.Robustness})
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	if len(want.Effects) == 0 || findings(got) != findings(want) {
		t.Errorf("workers found\n%s\nand one process\n%s", findings(got), findings(want))
	}
}

// stalling is the desk with a model whose calls, after the first few, hang until goOn is called.
func (d *desk) stalling(answered int) (_ *desk, stalled <-chan struct{}, goOn func()) {
	allowed, hung, released := make(chan struct{}, answered), make(chan struct{}), make(chan struct{})
	hang := sync.OnceFunc(func() { close(hung) })
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case allowed <- struct{}{}:
		default:
			hang()
			<-released
		}
		d.model.ServeHTTP(w, r)
	}))
	goOn = sync.OnceFunc(func() { close(released) })
	d.t.Cleanup(server.Close)
	d.t.Cleanup(goOn)
	other := *d
	other.url = server.URL
	return &other, hung, goOn
}

func (d *desk) dismiss(workers ...*process) {
	d.t.Helper()
	for _, w := range workers {
		_ = w.Process.Signal(os.Interrupt) // expect tells if it had ended
		if d.expect(w, 0); strings.Contains(w.stderr.String(), testenv.PostgresPassword) {
			d.t.Errorf("a worker said: %s", &w.stderr)
		}
	}
}

func TestThreeWorkersOnPostgresWithOneKilledFindWhatOneProcessDoes(t *testing.T) {
	t.Parallel()
	d := newSite(t)
	doomed, stalled, _ := d.stalling(15)
	victim, lead := doomed.start("worker --name doomed --stretch 2"), d.start(comparison+" --workers")
	<-stalled
	second, third := d.start("worker --stretch 2"), d.start("worker --stretch 2")
	list := d.start("workers")
	if d.expect(list, 0); !strings.Contains(list.stdout.String(), `"name":"doomed"`) || !strings.Contains(list.stdout.String(), `"run":"e~baseline~1"`) {
		t.Errorf("the workers are %s", &list.stdout)
	}
	_ = victim.Process.Kill() // it is hanging
	got, want := d.found(lead, 0), alone(t, comparison)
	d.dismiss(second, third)
	if sameFindings(t, got, want); !strings.Contains(lead.stderr.String(), "a worker was lost") {
		t.Errorf("no worker was missed: %s", &lead.stderr)
	}
	if asked := d.model.Stats().Calls; asked > want.ModelCalls+inFlight || got.ModelCalls < asked {
		t.Errorf("%d calls were made and %d counted; one process makes %d", asked, got.ModelCalls, want.ModelCalls)
	}
}

func TestAWorkerCutOffFromPostgresCannotWriteWhenItIsBack(t *testing.T) {
	t.Parallel()
	d := newSite(t)
	line := testenv.NewLine(t, d.db)
	remote, stalled, goOn := d.stalling(15)
	remote.db = line.URL
	stray, lead := remote.start("worker --name stray"), d.start(comparison+" --workers")
	<-stalled
	mend := line.Cut()
	defer mend()
	// As the server would see it half a minute on.
	testenv.SQL(t, d.db, `UPDATE processes SET term = '0' WHERE worker = 'stray';
		SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction' AND state_change < now()`)
	other := d.start("worker")
	got := d.found(lead, 0)

	const everything = `SELECT md5(concat((SELECT array_agg(r ORDER BY id) FROM runs r), (SELECT count(*) FROM calls), (SELECT count(*) FROM blocks), (SELECT count(*) FROM trials)))`
	testenv.SQL(t, d.db, `CREATE TABLE before AS `+everything)
	mend()
	goOn() // its calls are answered, and it tries to go on
	d.dismiss(stray, other)
	testenv.SQL(t, d.db, `SELECT 1 / count(*) FROM before WHERE md5 = (`+everything+`)`) // fails if it wrote
	if sameFindings(t, got, alone(t, comparison)); !strings.Contains(stray.stderr.String(), "taken over") {
		t.Errorf("it said: %s", &stray.stderr)
	}
}

func TestWorkersOnPostgresShareOneHardCap(t *testing.T) {
	t.Parallel()
	d := newSite(t)
	if err := os.WriteFile(filepath.Join(d.dir, "prices.yaml"), []byte("prices:\n  openai/fake: {input: 2, cached: 2, output: 8}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	const priced = " --config prices.yaml"
	workers := []*process{d.start("worker" + priced), d.start("worker" + priced), d.start("worker" + priced)}
	// Both caps fall among the first replicate's arms, which several workers live at once.
	c := d.found(d.start(comparison+" --workers --max-calls 50"+priced), 3)
	if asked := d.model.Stats().Calls; asked != 50 || c.ModelCalls != 50 || !strings.Contains(c.Reason, "--max-calls") {
		t.Fatalf("%d calls were made and %d counted: %s", asked, c.ModelCalls, c.Reason)
	}
	most := *c.CostUSD * 1.3
	c = d.found(d.start(fmt.Sprintf("resume e --max-calls 0 --max-cost %f", most)+priced), 3)
	if *c.CostUSD > most || c.ModelCalls == 50 || c.ModelCalls != d.model.Stats().Calls || !strings.Contains(c.Reason, "on worker") || !strings.Contains(c.Reason, "--max-cost") {
		t.Fatalf("under a cap of $%f, %d calls cost $%f: %s", most, c.ModelCalls, *c.CostUSD, c.Reason)
	}
	got, want := d.found(d.start("resume e --max-cost 0"+priced), 0), alone(t, comparison)
	d.dismiss(workers...)
	if sameFindings(t, got, want); d.model.Stats().Calls != want.ModelCalls {
		t.Errorf("%d calls were made; one process makes %d", d.model.Stats().Calls, want.ModelCalls)
	}
}

func TestAnExperimentOnPostgresOutlivesTheProcessThatHandsItOut(t *testing.T) {
	t.Parallel()
	d := newSite(t)
	worker, lead := d.start("worker"), d.start(comparison+" --workers")
	d.await(lead, 20)
	_ = lead.Process.Signal(os.Interrupt) // expect tells if it had ended
	if c := d.found(lead, 3); c.ModelCalls != d.model.Stats().Calls {
		t.Errorf("it paused with %d calls of %d stored", c.ModelCalls, d.model.Stats().Calls)
	}
	lead = d.start("resume e")
	d.await(lead, d.model.Stats().Calls+5)
	_ = lead.Process.Kill() // the next would say if it had ended
	<-lead.ended
	sameFindings(t, d.found(d.start("resume e --workers=false"), 0), alone(t, comparison))
	d.dismiss(worker)
}

func TestWorkersOnPostgresCheckRobustnessAsOneProcessDoes(t *testing.T) {
	t.Parallel()
	const robust = "compare social --agents 10 --ticks 1 --sweep ranking=interest --replicates 2 --robust"
	d := newSite(t)
	worker := d.start("worker --slots 8")
	got := d.found(d.start(robust+" --workers"), 0)
	if sameFindings(t, got, alone(t, robust)); got.Robustness == nil {
		t.Error("nothing was checked")
	}
	d.dismiss(worker)
}
