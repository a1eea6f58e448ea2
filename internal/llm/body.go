package llm

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"
)

// A body is a request being written. Most of it is the same on every call and
// is copied in already encoded; marshalling a struct would scan it all again.
type body struct {
	bytes.Buffer
	encoder *json.Encoder
}

func newBody(size int) *body {
	b := new(body)
	b.Grow(size)
	b.encoder = json.NewEncoder(&b.Buffer)
	b.encoder.SetEscapeHTML(false)
	return b
}

// raw writes text that is already JSON.
func (b *body) raw(parts ...string) {
	for _, part := range parts {
		b.WriteString(part)
	}
}

// text writes a JSON string.
func (b *body) text(s string) {
	_ = b.encoder.Encode(s) // a string always encodes, and a buffer always takes it
	b.Truncate(b.Len() - 1) // the encoder's newline
}

// key begins a member that is not the object's first.
func (b *body) key(name string) { b.raw(`,"`, name, `":`) }

func (b *body) integer(name string, n int) {
	b.key(name)
	b.Write(strconv.AppendInt(b.AvailableBuffer(), int64(n), 10))
}

func (b *body) number(name string, x float64) {
	b.key(name)
	b.Write(strconv.AppendFloat(b.AvailableBuffer(), x, 'f', -1, 64))
}

// separate writes the comma before a list's item, unless it is the first.
func (b *body) separate() {
	if written := b.Bytes(); written[len(written)-1] != '[' {
		b.WriteByte(',')
	}
}

func quote(s string) []byte {
	b := newBody(len(s) + 8)
	b.text(s)
	return b.Bytes()
}

// escape returns the inside of a JSON string.
func escape(s string) []byte {
	quoted := quote(s)
	return quoted[1 : len(quoted)-1]
}

// encode returns the fields as members to follow others: each starts with a comma.
func (f Fields) encode() (string, error) {
	if len(f) == 0 {
		return "", nil
	}
	object, err := json.Marshal(f)
	if err != nil {
		return "", fmt.Errorf("body fields are not JSON: %w", err)
	}
	return "," + string(object[1:len(object)-1]), nil
}

// systemText is what is worth working out once about a system text.
type systemText struct {
	escaped  []byte
	saysJSON bool
	cacheKey string
}

type systemCache struct {
	mu    sync.Mutex
	texts map[string]*systemText
}

func (c *systemCache) get(text string) *systemText {
	const capacity = 256 // far more than a run has roles and jobs
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.texts[text]; known != nil {
		return known
	}
	if c.texts == nil || len(c.texts) >= capacity {
		c.texts = map[string]*systemText{}
	}
	s := &systemText{escaped: escape(text), saysJSON: strings.Contains(strings.ToLower(text), "json")}
	s.cacheKey = strconv.FormatUint(xxh3.Hash(s.escaped), 16)
	c.texts[text] = s
	return s
}
