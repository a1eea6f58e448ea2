package bench

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/internal/testenv"
)

// BenchmarkPostgres compares a run's time on the two stores. Run it under scripts/postgres.sh.
func BenchmarkPostgres(b *testing.B) {
	const run = "run city --agents 100000 --ticks 20"
	file, postgres := measureRun(b, run), measureRun(b, run+" --db "+testenv.Postgres(b))
	if file.StateHash != postgres.StateHash {
		b.Fatalf("the hashes are %s and %s", file.StateHash, postgres.StateHash)
	}
	b.ReportMetric(float64(postgres.wall)/float64(file.wall), "time/sqlite")
	b.ReportMetric(float64(postgres.cpu)/float64(file.cpu), "cpu/sqlite")
}

// BenchmarkPostgresWorkers is what handing out an experiment costs: one worker on the same
// machine against none, and the share of the CPU that stays with whoever hands it out.
func BenchmarkPostgresWorkers(b *testing.B) {
	const compare = "compare city --agents 10000 --ticks 26 --arm recession --replicates 4 --db "
	alone, url := measureRun(b, compare+testenv.Postgres(b)), testenv.Postgres(b)
	worker := exec.CommandContext(b.Context(), build(b, "cmd/denizen"), strings.Fields("worker --db "+url)...)
	worker.Env = []string{}
	check(b, worker.Start())
	lead := measureRun(b, compare+url+" --workers")
	check(b, worker.Process.Signal(os.Interrupt))
	check(b, worker.Wait())
	all := lead.cpu + worker.ProcessState.UserTime() + worker.ProcessState.SystemTime()
	b.ReportMetric(float64(lead.wall)/float64(alone.wall), "time/alone")
	b.ReportMetric(float64(all)/float64(alone.cpu), "cpu/alone")
	b.ReportMetric(float64(lead.cpu)/float64(all), "lead's-share")
}
