package engine

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/denizen-sim/denizen/sim"
)

// judge puts the acts that passed their checks before each system that judges.
func (t *tick) judge(ctx context.Context) error {
	const batchSize = 50
	var open []*act
	for system, h := range t.Rules.Hooks {
		if h.Judge == nil {
			continue
		}
		if open == nil {
			for i := range t.acts {
				if t.acts[i].refusal == nil {
					open = append(open, &t.acts[i])
				}
			}
		}
		first, batches := len(t.judges), slices.Collect(slices.Chunk(open, batchSize))
		verdicts := make([][]sim.Verdict, len(batches))
		for n, batch := range batches {
			key := t.view.JobKey(sim.Judging+strconv.Itoa(system), batch[0].Agent) + "/" + strconv.Itoa(n)
			t.judges = append(t.judges, job{Job: sim.Job{Key: key, Agent: sim.Nobody, Calls: 1, Run: func(th sim.Thinker) (_ func(*sim.Tx), err error) {
				proposals := make([]sim.Proposal, len(batch))
				for i, a := range batch {
					proposals[i] = a.Proposal
				}
				if verdicts[n], err = h.Judge(th, proposals); err == nil && len(verdicts[n]) != len(batch) {
					err = fmt.Errorf("the judge gave %d verdicts for %d actions", len(verdicts[n]), len(batch))
				}
				return nil, err
			}}})
		}
		if err := t.run(ctx, pointers(t.judges[first:])); err != nil {
			return err
		}
		for n, batch := range batches {
			for i, a := range batch {
				if failure := t.judges[first+n].failure; failure != nil {
					a.verdict = sim.NoVerdict(failure.Error())
				} else {
					a.verdict = a.verdict.Or(verdicts[n][i])
				}
			}
		}
	}
	return nil
}
