package mind

import (
	"context"
	"errors"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// A Fetcher is an Oracle that can reach public services. A *sim.Unusable is an
// answer like any other, and is recorded; any other error halts the tick.
type Fetcher interface {
	Fetch(ctx context.Context, source, key string) ([]byte, error)
}

// Marks that begin the record of a fetch.
const (
	fetched    = "+"
	notFetched = "-"
)

// Fetch gets something from a service. It is recorded beside the embeddings, as bytes by a key.
func (t *Thinker) Fetch(source, key string) ([]byte, error) {
	if t.halt != nil {
		return nil, t.halt
	}
	e := exchange{Call: Call{Key: hexOf(digest("fetch", source, key)), Agent: sim.Nobody}}
	recorded, found := t.oracle.Recorded(e.Call)
	if e.Text = recorded.Text; !found {
		body, err := []byte(nil), error(&sim.Unusable{Reason: "nothing is fetched here"})
		if fetcher, ok := t.oracle.(Fetcher); ok {
			body, err = fetcher.Fetch(t.ctx, source, key)
		}
		if unusable, ok := errors.AsType[*sim.Unusable](err); ok {
			e.Text = notFetched + unusable.Reason
		} else if e.Text, t.halt = fetched+string(body), err; err != nil {
			return nil, err
		}
	}
	t.embeddings = append(t.embeddings, e)
	if reason, failed := strings.CutPrefix(e.Text, notFetched); failed {
		return nil, &sim.Unusable{Reason: reason}
	}
	return []byte(strings.TrimPrefix(e.Text, fetched)), nil
}
