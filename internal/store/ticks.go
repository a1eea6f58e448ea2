package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/denizen-sim/denizen/sim"
)

// Tick is a committed tick.
type Tick struct {
	Tick    int
	Hash    string
	Rules   int
	Metrics []byte      // JSON
	Blocks  []sim.Block // only when writing
}

var (
	// The options are constants, so neither can fail.
	compressor = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithAllLitEntropyCompression(true))
		return e
	})
	decompressor = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true))
		return d
	})
)

// ErrBomb is the error for a block that would unpack to more than it may.
var ErrBomb = errors.New("it unpacks to far more than its size")

// Unpack opens a block, and takes no more memory for it than about mostBytes.
func Unpack(packed []byte, mostBytes uint64) ([]byte, error) {
	const spare = 1024 // a small frame may leave its size out, and the decoder is faster with room
	var frame zstd.Header
	if err := frame.Decode(packed); err != nil {
		return nil, err
	} else if frame.FrameContentSize > mostBytes {
		return nil, ErrBomb
	}
	return decompressor().DecodeAll(packed, make([]byte, 0, frame.FrameContentSize+spare))
}

// unpack has a limit too, since a restored backup may be anyone's.
func unpack(packed []byte) ([]byte, error) {
	const mostExpansion, spareBytes = 1000, 256 << 20
	data, err := Unpack(packed, spareBytes+mostExpansion*uint64(len(packed)))
	if err != nil {
		return nil, fmt.Errorf("a stored block is damaged: %w", err)
	}
	return data, nil
}

const (
	insertTickRow  = `INSERT INTO ticks VALUES (?, ?, ?, ?, ?)`
	insertBlockRow = `INSERT INTO blocks VALUES (?, ?, ?, ?)`
)

func insertTick(ctx context.Context, tx *sql.Tx, run int64, t *Tick) error {
	const bytesWorthSharing = 512 << 10
	packed := make(chan sim.Block, len(t.Blocks))
	pack := func(b sim.Block) {
		packed <- sim.Block{Name: b.Name, Data: compressor().EncodeAll(b.Data, make([]byte, 0, len(b.Data)*2/3))}
	}
	// Models wait while a tick is stored, so the largest block is packed while the rest are packed and written.
	for i, b := range slices.SortedFunc(slices.Values(t.Blocks), func(a, b sim.Block) int { return len(b.Data) - len(a.Data) }) {
		if i == 0 && len(b.Data) >= bytesWorthSharing {
			go pack(b)
		} else {
			pack(b)
		}
	}
	_, err := tx.ExecContext(ctx, insertTickRow, run, t.Tick, t.Hash, t.Rules, compressor().EncodeAll(t.Metrics, nil))
	for range t.Blocks {
		if b := <-packed; err == nil {
			_, err = tx.ExecContext(ctx, insertBlockRow, run, b.Name, t.Tick, b.Data)
		}
	}
	return err
}

// Commit stores a run's next tick. A tick can be stored only once.
func (s *Store) Commit(ctx context.Context, run int64, t *Tick) error {
	return s.transactUnder(ctx, run, func(ctx context.Context, tx *sql.Tx) error {
		if err := insertTick(ctx, tx, run, t); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE runs SET tick = ? WHERE id = ?`, t.Tick, run)
		return err
	})
}

// Ticks reads a lineage's ticks from..to, in order.
func (s *Store) Ticks(ctx context.Context, line Lineage, from, to int, each func(Tick) error) error {
	return line.spans(from, to, func(run int64, from, to int) error {
		return s.each(ctx, func(rows *sql.Rows) (err error) {
			var t Tick
			if err = rows.Scan(&t.Tick, &t.Hash, &t.Rules, &t.Metrics); err != nil {
				return err
			}
			if t.Metrics, err = unpack(t.Metrics); err != nil {
				return err
			}
			return each(t)
		}, `SELECT tick, hash, rules, metrics FROM ticks WHERE run = ? AND tick BETWEEN ? AND ? ORDER BY tick`, run, from, to)
	})
}

// Blocks reads a lineage's blocks of one name for the ticks from..to, in order.
func (s *Store) Blocks(ctx context.Context, line Lineage, name string, from, to int, each func(tick int, data []byte) error) error {
	return line.spans(from, to, func(run int64, from, to int) error {
		return s.each(ctx, func(rows *sql.Rows) error {
			var tick int
			var packed sql.RawBytes
			if err := rows.Scan(&tick, &packed); err != nil {
				return err
			}
			data, err := unpack(packed)
			if err != nil {
				return err
			}
			return each(tick, data)
		}, `SELECT tick, data FROM blocks WHERE run = ? AND name = ? AND tick BETWEEN ? AND ? ORDER BY tick`, run, name, from, to)
	})
}

// Chain is how much must be read to open the latest tick.
type Chain struct{ checkpointBytes, deltaBytes, deltas int }

// Add counts a block of state.
func (c *Chain) Add(b sim.Block) {
	if b.Name == sim.CheckpointBlock {
		*c = Chain{checkpointBytes: len(b.Data)}
	} else {
		c.deltaBytes, c.deltas = c.deltaBytes+len(b.Data), c.deltas+1
	}
}

// CheckpointDue keeps checkpoints to about a quarter of what is stored, and
// opening a tick to a few times the cost of reading one. A world whose next
// checkpoint might not fit in one of the database's values, of 1 GB, takes no more.
func (c *Chain) CheckpointDue() bool {
	const largest = 900e6 // before compression
	return c.checkpointBytes < largest && (c.deltaBytes > 3*c.checkpointBytes || c.deltas >= 500)
}

// lastCheckpoint finds the latest after one tick and up to another, or else gives the first of those.
func (s *Store) lastCheckpoint(ctx context.Context, line Lineage, after, upTo int) (tick int, err error) {
	tick = after
	err = line.spans(after+1, upTo, func(run int64, from, to int) error {
		return s.each(ctx, into(&tick), `SELECT coalesce(max(tick), ?) FROM blocks WHERE run = ? AND name = ? AND tick BETWEEN ? AND ?`,
			tick, run, sim.CheckpointBlock, from, to)
	})
	return tick, err
}

// Load brings a new state to a stored tick.
func (s *Store) Load(ctx context.Context, line Lineage, tick int, state *sim.State) (chain Chain, err error) {
	checkpoint, err := s.lastCheckpoint(ctx, line, -1, tick)
	if err != nil {
		return chain, err
	}
	err = state.Load(func(load func([]byte) error) error {
		read := func(name string, from, to int) error {
			return s.Blocks(ctx, line, name, from, to, func(_ int, data []byte) error {
				chain.Add(sim.Block{Name: name, Data: data})
				return load(data)
			})
		}
		if err := read(sim.CheckpointBlock, checkpoint, checkpoint); err != nil {
			return err
		}
		return read(sim.DeltaBlock, checkpoint+1, tick)
	})
	if err == nil && (checkpoint < 0 || chain.deltas != tick-checkpoint) {
		err = errors.New("the store is damaged: blocks of state are missing")
	}
	return chain, err
}

// Forward brings a state from one stored tick, or from -1 if it is new, to a later one.
func (s *Store) Forward(ctx context.Context, line Lineage, from, to int, load func([]byte) error) error {
	checkpoint, err := s.lastCheckpoint(ctx, line, from, to)
	if err != nil {
		return err
	}
	each := func(_ int, data []byte) error { return load(data) }
	if checkpoint > from {
		if err := s.Blocks(ctx, line, sim.CheckpointBlock, checkpoint, checkpoint, each); err != nil {
			return err
		}
	}
	return s.Blocks(ctx, line, sim.DeltaBlock, checkpoint+1, to, each)
}
