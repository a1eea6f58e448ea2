package llm_test

import (
	"net/http"
	"strconv"
	"sync/atomic"
	"testing"
)

func TestServersShareCallersWhoEachStayWithOne(t *testing.T) {
	t.Parallel()
	const callers = 150
	var answered atomic.Int64
	var thirdIsDown atomic.Bool
	server := func(n int64) string {
		return serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if n == 2 && thirdIsDown.Load() {
				respond(http.StatusServiceUnavailable, "down")(w, r)
				return
			}
			answered.Store(n)
			respond(http.StatusOK, goodChat)(w, r)
		}))
	}
	pool := newPool(t, "providers: {openai: {concurrency: 5, patience: 80ms}}", env{"OPENAI_BASE_URL": server(0) + "," + server(1) + ", " + server(2)})
	chain := newChain(t, pool, "openai/m")
	round := func() (reached [callers]int64, load [3]int) {
		for caller := range reached {
			r := request()
			r.Affinity = strconv.Itoa(caller)
			complete(t, chain, r, nil)
			reached[caller] = answered.Load()
			load[reached[caller]]++
		}
		return reached, load
	}
	first, load := round()
	if again, _ := round(); again != first || min(load[0], load[1], load[2]) < callers/8 || chain.Concurrency() != 15 {
		t.Errorf("loads %v, at a concurrency of %d; callers stayed: %v", load, chain.Concurrency(), again == first)
	}
	thirdIsDown.Store(true)
	after, _ := round()
	for caller := range after {
		if moved := after[caller] != first[caller]; moved != (first[caller] == 2) {
			t.Errorf("with server 2 down, caller %d went from %d to %d", caller, first[caller], after[caller])
		}
	}
}
