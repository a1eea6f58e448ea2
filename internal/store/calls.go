package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"
)

// Outcomes of a Call.
const (
	Answered   = "answered"
	Refused    = "refused"    // an error status: not billed
	Unanswered = "unanswered" // may be billed, so it counts as spent
	Kept       = "kept"       // no request of its own: one job's part of a batch
)

// Purposes that are billed apart from a run's own calls.
const (
	Embedding    = "embed"
	Interviewing = "interview"
)

// Call is one request to a provider, as it ended.
type Call struct {
	Run                   int64
	Tick, Agent           int
	Key, Purpose, Model   string
	Outcome, Finish       string
	Reply                 []byte
	Input, Cached, Output int
	Cost                  sql.NullInt64 // billionths of a dollar
	Latency               time.Duration
	PromptBytes           int
	endedMs               int64
}

// journal writes calls in groups, one transaction for all that arrived while
// the last was being written.
type journal struct {
	mu      sync.Mutex
	writing sync.Mutex
	next    *group
	insert  *sql.Stmt
}

type group struct {
	calls  []Call
	done   chan struct{}
	err    error
	fenced map[int64]error // by run
}

// Record returns once the call would survive the process being killed.
func (s *Store) Record(_ context.Context, c Call) error {
	j := &s.journal
	c.endedMs = time.Now().UnixMilli()
	j.mu.Lock()
	g, leads := j.next, j.next == nil
	if leads {
		g = &group{done: make(chan struct{})}
		j.next = g
	}
	g.calls = append(g.calls, c)
	j.mu.Unlock()
	if !leads {
		<-g.done
		return cmp.Or(g.err, g.fenced[c.Run])
	}

	runtime.Gosched() // replies that have already arrived join the group
	j.writing.Lock()
	defer j.writing.Unlock()
	j.mu.Lock()
	j.next = nil
	j.mu.Unlock()
	g.err = s.writeCalls(g)
	close(g.done)
	return cmp.Or(g.err, g.fenced[c.Run])
}

const insertCall = `INSERT INTO calls (run, tick, key, agent, purpose, model, outcome, finish, reply, input, cached, output, cost, latency_ms, prompt_bytes, ended_ms)
	VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`

// values fills insertCall.
func (c Call) values() []any {
	return []any{c.Run, c.Tick, c.Key, c.Agent, c.Purpose, c.Model, c.Outcome, c.Finish, c.Reply,
		c.Input, c.Cached, c.Output, c.Cost, c.Latency.Milliseconds(), c.PromptBytes, c.endedMs}
}

// writeCalls leaves out the calls of runs that were taken over, whose new holder has charged for them.
func (s *Store) writeCalls(g *group) (err error) {
	ctx := context.Background() // the group is no one caller's
	if s.journal.insert == nil {
		if err := s.patiently(ctx, func() (err error) {
			s.journal.insert, err = s.write.PrepareContext(ctx, insertCall)
			return err
		}); err != nil {
			return err
		}
	}
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		insert := tx.StmtContext(ctx, s.journal.insert)
		g.fenced = map[int64]error{}
		for _, c := range g.calls {
			if _, checked := g.fenced[c.Run]; !checked {
				g.fenced[c.Run] = s.fence(ctx, tx, c.Run)
			}
			if err = g.fenced[c.Run]; err == nil {
				_, err = insert.ExecContext(ctx, c.values()...)
			}
			if err != nil && !errors.Is(err, ErrLost) {
				return err
			}
		}
		return nil
	})
}

// Replies lists what a run has been answered at a tick, oldest first.
func (s *Store) Replies(ctx context.Context, run int64, tick int) (calls []Call, err error) {
	err = s.each(ctx, func(rows *sql.Rows) error {
		calls = append(calls, Call{})
		c := &calls[len(calls)-1]
		return rows.Scan(&c.Key, &c.Model, &c.Finish, &c.Reply, &c.Input, &c.Cached, &c.Output)
	}, `SELECT key, model, finish, reply, input, cached, output FROM calls WHERE run = ? AND tick = ? AND key != '' AND outcome IN (?, ?) ORDER BY id`,
		run, tick, Answered, Kept)
	return calls, err
}

// Hold notes the most that a run may have in flight, for ChargeHeld to find
// after a crash. Zeros clear it.
func (s *Store) Hold(ctx context.Context, run int64, calls int, cost int64) error {
	return s.execUnder(ctx, run, `UPDATE runs SET held_calls = ?, held_cost = ? WHERE id = ?`, calls, cost, run)
}

// ChargeHeld counts what a killed process may have had in flight as unanswered.
func (s *Store) ChargeHeld(ctx context.Context, run int64) error {
	return s.transactUnder(ctx, run, func(ctx context.Context, tx *sql.Tx) error {
		c := Call{Run: run, Agent: -1, Purpose: "interrupted", Outcome: Unanswered}
		var calls, cost int64
		if err := tx.QueryRowContext(ctx, `
			SELECT admitted, held_calls, held_cost, held_calls = 0 OR held_cost > 0 OR NOT EXISTS (SELECT 1 FROM calls WHERE run = ?1 AND cost IS NULL)
			FROM runs WHERE id = ?1`, run).Scan(&c.Tick, &calls, &cost, &c.Cost.Valid); err != nil {
			return err
		}
		for range calls {
			c.Cost.Int64 = (cost + calls - 1) / calls
			if _, err := tx.ExecContext(ctx, insertCall, c.values()...); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `UPDATE runs SET held_calls = 0, held_cost = 0 WHERE id = ?`, run)
		return err
	})
}

// Total adds up some calls.
type Total struct {
	Key                   string
	Calls, Answered       int
	Input, Cached, Output int64
	Cost                  int64
	Unpriced              int // calls that may be billed at an unknown price
	Latency               time.Duration
	SquaredSeconds        float64 // of each latency, for their spread
	PromptBytes           int64
}

// Groupings of Totals.
const (
	ByPurpose = "purpose"
	ByModel   = "model"
	ByAgent   = "agent"
)

// Totals adds up a run's calls in groups.
func (s *Store) Totals(ctx context.Context, run int64, by string) ([]Total, error) {
	if by != ByPurpose && by != ByModel && by != ByAgent {
		return nil, fmt.Errorf("calls cannot be grouped by %q", by)
	}
	return s.totals(ctx, by, `run = ? AND outcome != ?`, run, Kept)
}

// Experience adds up a model's latest answers in any run, by purpose.
func (s *Store) Experience(ctx context.Context, model string) ([]Total, error) {
	return s.totals(ctx, ByPurpose, `id IN (SELECT id FROM calls WHERE model = ? AND outcome = ? ORDER BY id DESC LIMIT 2000)`, model, Answered)
}

func (s *Store) totals(ctx context.Context, by, where string, args ...any) (totals []Total, err error) {
	err = s.each(ctx, func(rows *sql.Rows) error {
		totals = append(totals, Total{})
		t := &totals[len(totals)-1]
		return rows.Scan(&t.Key, &t.Calls, &t.Answered, &t.Input, &t.Cached, &t.Output, &t.Cost, &t.Unpriced, &t.Latency, &t.SquaredSeconds, &t.PromptBytes)
	}, `SELECT `+by+`, count(*), count(*) FILTER (WHERE outcome = 'answered'), sum(input), sum(cached), sum(output), coalesce(sum(cost), 0), count(*) - count(cost),
		sum(latency_ms) * 1000000, sum(latency_ms * 1e-6 * latency_ms), sum(prompt_bytes) FROM calls WHERE `+where+` GROUP BY 1 ORDER BY 1`, args...)
	return totals, err
}

// CallTimes adds up the latencies of a run's calls, and the time in which any was in flight.
func (s *Store) CallTimes(ctx context.Context, run int64) (sequential, elapsed time.Duration, err error) {
	var covered time.Duration
	err = s.each(ctx, func(rows *sql.Rows) error {
		var began, ended time.Duration
		err := rows.Scan(&began, &ended)
		sequential, elapsed, covered = sequential+ended-began, elapsed+max(ended-max(began, covered), 0), max(covered, ended)
		return err
	}, `SELECT (ended_ms - latency_ms) * 1000000, ended_ms * 1000000 FROM calls WHERE run = ? AND ended_ms > 0 AND outcome = ? AND purpose != ? ORDER BY 1`, run, Answered, Interviewing)
	return sequential, elapsed, err
}
