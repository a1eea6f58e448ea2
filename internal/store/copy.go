package store

import (
	"context"
	"database/sql"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// Part is one thing in a copy of a lineage; exactly one field is set. It belongs
// to the Run before it, and a Block to the Tick before it. A tick's metrics and
// a block's data stay compressed.
type Part struct {
	Run   *Run
	Input *Input
	Call  *Call
	Tick  *Tick
	Block *sim.Block
}

// CopyOut passes on all that a run is made of, oldest ancestor first. Each
// ancestor ends where the lineage leaves it, and interviews are left out.
func (s *Store) CopyOut(ctx context.Context, line Lineage, each func(Part) error) error {
	return line.spans(0, math.MaxInt32, func(id int64, from, to int) error {
		r := line[slices.IndexFunc(line, func(r Run) bool { return r.ID == id })]
		if id != line[0].ID {
			r.Tick, r.Planned = to, to
		}
		if err := each(Part{Run: &r}); err != nil {
			return err
		}
		inputs, err := s.Inputs(ctx, Lineage{r}, from, to)
		for i := 0; err == nil && i < len(inputs); i++ {
			err = each(Part{Input: &inputs[i]})
		}
		if err != nil {
			return err
		}
		if err := s.copyCalls(ctx, r, to, each); err != nil {
			return err
		}
		return s.copyTicks(ctx, r, each)
	})
}

func (s *Store) copyCalls(ctx context.Context, r Run, to int, each func(Part) error) error {
	return s.each(ctx, func(rows *sql.Rows) error {
		var c Call
		if err := rows.Scan(&c.Tick, &c.Key, &c.Agent, &c.Purpose, &c.Model, &c.Outcome, &c.Finish, &c.Reply,
			&c.Input, &c.Cached, &c.Output, &c.Cost, &c.Latency, &c.PromptBytes); err != nil {
			return err
		}
		if c.Latency *= time.Millisecond; c.Tick <= r.Tick {
			c.Key, c.Reply = "", nil // the tick's transcript has it
		}
		return each(Part{Call: &c})
	}, `SELECT tick, key, agent, purpose, model, outcome, finish, reply, input, cached, output, cost, latency_ms, prompt_bytes
		FROM calls WHERE run = ? AND tick BETWEEN 0 AND ? ORDER BY tick, id`, r.ID, to)
}

func (s *Store) copyTicks(ctx context.Context, r Run, each func(Part) error) error {
	// With the names spelt out, a tick's blocks are found by the primary key.
	args := []any{r.ID, 0, sim.CheckpointBlock}
	if err := s.each(ctx, func(rows *sql.Rows) error {
		var name string
		err := rows.Scan(&name)
		args = append(args, name)
		return err
	}, `SELECT DISTINCT name FROM blocks WHERE run = ?`, r.ID); err != nil {
		return err
	}
	blocks := `SELECT name, data FROM blocks WHERE run = ? AND tick = ? AND name IN (?` + strings.Repeat(", ?", len(args)-3) + `) ORDER BY name`
	return s.each(ctx, func(rows *sql.Rows) error {
		var t Tick
		if err := rows.Scan(&t.Tick, &t.Hash, &t.Rules, &t.Metrics); err != nil {
			return err
		}
		if err := each(Part{Tick: &t}); err != nil {
			return err
		}
		args[1] = t.Tick
		return s.each(ctx, func(rows *sql.Rows) error {
			var b sim.Block
			if err := rows.Scan(&b.Name, &b.Data); err != nil {
				return err
			}
			return each(Part{Block: &b})
		}, blocks, args...)
	}, `SELECT tick, hash, rules, metrics FROM ticks WHERE run = ? AND tick <= ? ORDER BY tick`, r.ID, r.Tick)
}

// CopyIn stores the parts that feed gives it, each run as the child of the one
// before: all of them or none. It may call feed again, to start over.
func (s *Store) CopyIn(ctx context.Context, feed func(put func(Part) error) error) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var run int64
		var tick int
		return feed(func(p Part) (err error) {
			switch c := p.Call; {
			case p.Run != nil:
				p.Run.Parent = run
				err = insertRun(ctx, tx, p.Run)
				run = p.Run.ID
			case p.Input != nil:
				err = insertInput(ctx, tx, run, *p.Input)
			case c != nil:
				c.Run = run
				_, err = tx.ExecContext(ctx, insertCall, c.values()...)
			case p.Tick != nil:
				tick = p.Tick.Tick
				_, err = tx.ExecContext(ctx, insertTickRow, run, tick, p.Tick.Hash, p.Tick.Rules, p.Tick.Metrics)
			default:
				_, err = tx.ExecContext(ctx, insertBlockRow, run, p.Block.Name, tick, p.Block.Data)
			}
			return err
		})
	})
}
