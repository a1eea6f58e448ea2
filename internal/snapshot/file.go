// Package snapshot puts a run and its ancestors in one file, and checks such a
// file before anything in it is believed.
//
// A file is a line that names the format, then entries, then the SHA-256 of all
// that. An entry is a JSON head and a body, each after its length in four bytes,
// big-endian. Bodies are the store's own compressed blocks.
package snapshot

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/denizen-sim/denizen/internal/store"
	"github.com/denizen-sim/denizen/sim"
)

const (
	signature = "denizen snapshot "
	opening   = signature + "1\n"

	// MostBytes is the size of the largest file that is read.
	MostBytes     = 16 << 30
	mostHeadBytes = 16 << 20
	mostBodyBytes = 1e9 // as in SQLite
)

type head struct {
	Run   *run   `json:"run,omitempty"`
	Input *input `json:"input,omitempty"`
	Call  *call  `json:"call,omitempty"` // its body is the reply
	Tick  *tick  `json:"tick,omitempty"` // its body is the metrics
	Block string `json:"block,omitempty"`
}

type run struct {
	Name     string    `json:"name"`
	ForkedAt int       `json:"forked_at"`
	Tick     int       `json:"tick"`
	Planned  int       `json:"planned"`
	Created  time.Time `json:"created"`
	Origin   string    `json:"origin"`
	Options  string    `json:"options"`
}

type input struct {
	Tick   int    `json:"tick"`
	Action string `json:"action"`
	Args   string `json:"args"`
}

// call has unsigned counts, so that none can take from a bill.
type call struct {
	Tick      uint32    `json:"tick"`
	Agent     int32     `json:"agent"`
	Key       string    `json:"key,omitempty"`
	Purpose   string    `json:"purpose"`
	Model     string    `json:"model"`
	Outcome   string    `json:"outcome"`
	Finish    string    `json:"finish,omitempty"`
	Tokens    [3]uint32 `json:"tokens"` // input, cached, output
	Cost      *uint64   `json:"nano_usd"`
	LatencyMs uint32    `json:"ms"`
	Bytes     uint32    `json:"bytes"`
}

type tick struct {
	Tick  int    `json:"tick"`
	Hash  string `json:"hash"`
	Rules int    `json:"rules"`
}

func entryOf(p store.Part) (h head, body []byte) {
	switch r, c := p.Run, p.Call; {
	case r != nil:
		h.Run = &run{r.Name, r.ForkedAt, r.Tick, r.Planned, r.Created.UTC(), r.Origin, r.Options}
	case p.Input != nil:
		h.Input = &input{p.Input.Tick, p.Input.Action, p.Input.Args}
	case c != nil:
		h.Call, body = &call{uint32(c.Tick), int32(c.Agent), c.Key, c.Purpose, c.Model, c.Outcome, c.Finish,
			[3]uint32{uint32(c.Input), uint32(c.Cached), uint32(c.Output)}, nil, uint32(c.Latency.Milliseconds()), uint32(c.PromptBytes)}, c.Reply
		if c.Cost.Valid {
			h.Call.Cost = new(uint64(c.Cost.Int64))
		}
	case p.Tick != nil:
		h.Tick, body = &tick{p.Tick.Tick, p.Tick.Hash, p.Tick.Rules}, p.Tick.Metrics
	default:
		h.Block, body = p.Block.Name, p.Block.Data
	}
	return h, body
}

func (h head) part(body []byte) (p store.Part) {
	const mostCost = 1e13 // so that no sum overflows
	switch r, c := h.Run, h.Call; {
	case r != nil:
		p.Run = &store.Run{Name: r.Name, ForkedAt: r.ForkedAt, Tick: r.Tick, Planned: r.Planned, Created: r.Created, Origin: r.Origin, Options: r.Options}
	case h.Input != nil:
		p.Input = &store.Input{Tick: h.Input.Tick, Action: h.Input.Action, Args: h.Input.Args}
	case c != nil:
		p.Call = &store.Call{
			Tick: int(c.Tick), Agent: int(c.Agent), Key: c.Key, Purpose: c.Purpose, Model: c.Model, Outcome: c.Outcome, Finish: c.Finish, Reply: body,
			Input: int(c.Tokens[0]), Cached: int(c.Tokens[1]), Output: int(c.Tokens[2]), Latency: time.Duration(c.LatencyMs) * time.Millisecond, PromptBytes: int(c.Bytes),
		}
		if c.Cost != nil {
			p.Call.Cost = sql.NullInt64{Int64: int64(min(*c.Cost, mostCost)), Valid: true}
		}
	case h.Tick != nil:
		p.Tick = &store.Tick{Tick: h.Tick.Tick, Hash: h.Tick.Hash, Rules: h.Tick.Rules, Metrics: body}
	default:
		p.Block = &sim.Block{Name: h.Block, Data: body}
	}
	return p
}

// Write makes a file of the parts that feed gives it.
func Write(out io.Writer, feed func(put func(store.Part) error) error) error {
	sum := sha256.New()
	w := bufio.NewWriterSize(io.MultiWriter(out, sum), 1<<16)
	_, _ = w.WriteString(opening) // w keeps its first error
	if err := feed(func(p store.Part) error {
		h, body := entryOf(p)
		text, err := json.Marshal(h)
		for _, field := range [][]byte{text, body} {
			if err == nil {
				_, _ = w.Write(binary.BigEndian.AppendUint32(nil, uint32(len(field))))
				_, err = w.Write(field)
			}
		}
		return err
	}); err != nil {
		return err
	}
	if err := w.Flush(); err != nil {
		return err
	}
	_, err := out.Write(sum.Sum(nil))
	return err
}

// File is a snapshot whose checksum is right.
type File struct{ entries *io.SectionReader }

var errDamaged = errors.New("the snapshot is damaged or cut short; ask for another copy")

// Open checks a file's format, size and checksum.
func Open(file io.ReaderAt, size int64) (File, error) {
	first := make([]byte, len(opening))
	_, _ = file.ReadAt(first, 0) // what cannot be read does not match
	switch {
	case !bytes.HasPrefix(first, []byte(signature)):
		return File{}, errors.New("this is not a snapshot; one is made by: denizen snapshot save RUN -o FILE")
	case size < int64(len(opening)+sha256.Size):
		return File{}, errDamaged
	case string(first) != opening:
		return File{}, errors.New("the snapshot is damaged, or in a newer format than this Denizen reads")
	case size > MostBytes:
		return File{}, fmt.Errorf("a snapshot can be at most %d GiB", MostBytes>>30)
	}
	size -= sha256.Size
	sum, stated := sha256.New(), make([]byte, sha256.Size)
	if _, err := io.Copy(sum, io.NewSectionReader(file, 0, size)); err != nil {
		return File{}, err
	}
	if n, _ := file.ReadAt(stated, size); !bytes.Equal(stated[:n], sum.Sum(nil)) {
		return File{}, errDamaged
	}
	return File{io.NewSectionReader(file, int64(len(opening)), size-int64(len(opening)))}, nil
}

// Parts reads the file from its start.
func (f File) Parts(each func(store.Part) error) error {
	left := f.entries.Size()
	r := bufio.NewReaderSize(io.NewSectionReader(f.entries, 0, left), 1<<16)
	field := func(most int64) ([]byte, error) {
		var size uint32
		if left -= 4; binary.Read(r, binary.BigEndian, &size) != nil || int64(size) > min(most, left) {
			return nil, errDamaged
		}
		data := make([]byte, size)
		_, err := io.ReadFull(r, data)
		left -= int64(size)
		return data, err
	}
	for left > 0 {
		var h head
		if text, err := field(mostHeadBytes); err != nil || json.Unmarshal(text, &h) != nil {
			return errDamaged
		}
		body, err := field(mostBodyBytes)
		if err != nil {
			return err
		}
		if err := each(h.part(body)); err != nil {
			return err
		}
	}
	return nil
}
