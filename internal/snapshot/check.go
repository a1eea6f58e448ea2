package snapshot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

// What a file may ask of its reader is bounded by its own size, with some to spare
// for small ones.
const (
	mostRuns        = 1000
	mostExpansion   = 256
	spareBlockBytes = 32 << 20
	spareFileBytes  = 256 << 20
	mostBlockBytes  = 2 << 30
	cellsPerByte    = 64
	spareCells      = 4 << 20
)

var (
	errOutOfOrder = errors.New("its parts are missing or out of order")
	errBomb       = fmt.Errorf("it unpacks to more than %d times its size", mostExpansion)
)

type checker struct {
	rulesOf         func(store.Run) (*sim.Rules, error)
	bytesLeft       uint64
	mostCells       int
	runs            []store.Run
	rules           *sim.Rules
	state           *sim.State
	tick            store.Tick
	lastBlock, hash string // of the tick in hand
}

// Check decodes every tick under the rules that rulesOf gives for the first run,
// and holds each to its hash. It returns the runs, oldest first.
func (f File) Check(ctx context.Context, rulesOf func(store.Run) (*sim.Rules, error)) (_ []store.Run, err error) {
	size := f.entries.Size()
	c := checker{rulesOf: rulesOf, bytesLeft: uint64(spareFileBytes + mostExpansion*size), mostCells: int(spareCells + cellsPerByte*size), tick: store.Tick{Tick: -1}}
	err = f.Parts(func(p store.Part) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return c.part(p)
	})
	if err == nil {
		err = c.end()
	}
	if err != nil && ctx.Err() == nil && !errors.Is(err, errDamaged) {
		err = fmt.Errorf("the snapshot cannot be loaded, at tick %d: %w", max(c.tick.Tick, 0), err)
	}
	return c.runs, err
}

func (c *checker) part(p store.Part) (err error) {
	switch {
	case p.Run != nil:
		return c.run(*p.Run)
	case c.runs == nil:
		return errOutOfOrder
	case p.Input != nil:
		_, err = sim.ParseArgs([]byte(p.Input.Args))
	case p.Tick != nil:
		if p.Tick.Tick != c.tick.Tick+1 || c.hash != c.tick.Hash || p.Tick.Hash == "" {
			return errOutOfOrder
		}
		c.tick, c.lastBlock, c.hash = *p.Tick, "", ""
		metrics, err := c.unpack(p.Tick.Metrics)
		if err != nil {
			return err
		}
		return json.Unmarshal(metrics, &sim.Metrics{})
	case p.Block != nil:
		return c.block(*p.Block)
	}
	return err
}

// whole reports whether the run in hand has all its ticks.
func (c *checker) whole() bool {
	return c.state != nil && c.hash == c.tick.Hash && c.tick.Tick == c.runs[len(c.runs)-1].Tick
}

func (c *checker) run(r store.Run) (err error) {
	switch {
	case len(c.runs) == mostRuns:
		return fmt.Errorf("it has more than %d runs", mostRuns)
	case r.ForkedAt != c.tick.Tick || r.Planned < -1 || r.Planned > math.MaxInt32 || c.runs != nil && !c.whole():
		return errOutOfOrder
	case c.runs == nil:
		c.rules, err = c.rulesOf(r)
	}
	c.runs = append(c.runs, r)
	return err
}

func (c *checker) unpack(packed []byte) ([]byte, error) {
	data, err := store.Unpack(packed, min(c.bytesLeft, mostBlockBytes, spareBlockBytes+mostExpansion*uint64(len(packed))))
	if errors.Is(err, store.ErrBomb) {
		return nil, errBomb
	}
	c.bytesLeft -= min(uint64(len(data)), c.bytesLeft)
	return data, err
}

func (c *checker) block(b sim.Block) (err error) {
	// Names rise, so the block of state comes before the logs, and none comes twice.
	isLog := strings.HasPrefix(b.Name, sim.LogPrefix)
	if isState := b.Name == sim.CheckpointBlock || b.Name == sim.DeltaBlock && c.state != nil; c.tick.Tick <= c.runs[len(c.runs)-1].ForkedAt ||
		b.Name <= c.lastBlock || c.hash == "" && !isState || c.hash != "" && !isLog {
		return errOutOfOrder
	}
	if c.lastBlock = b.Name; b.Name == sim.CheckpointBlock {
		c.state = c.rules.NewState(0)
	}
	if b.Data, err = c.unpack(b.Data); err != nil {
		return err
	}
	hash, err := c.state.Admit(b, c.tick.Tick, c.mostCells)
	if err != nil || isLog {
		return err
	}
	if c.hash = hash; hash != c.tick.Hash {
		return errors.New("the state does not match its hash")
	}
	return nil
}

// end has every system read the last state, since only they know what it can be.
func (c *checker) end() (err error) {
	if !c.whole() {
		return errOutOfOrder
	}
	defer func() {
		if recover() != nil {
			err = errors.New("the state is not one that the rules can reach")
		}
	}()
	c.state.View().Measure()
	return nil
}
