package denizen

import (
	"context"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

// Reply is one exchange of a kept interview.
type Reply struct {
	Question string    `json:"question"`
	Asked    time.Time `json:"asked"`
	Answer
}

// Thread lists what Converse has asked a person, newest first.
func (r *Run) Thread(ctx context.Context, a sim.Agent, p Paging) (page Page[Reply], err error) {
	before, _, err := p.position(math.MaxInt32)
	if err != nil {
		return page, err
	}
	err = r.store.Interview(ctx, r.id, int(a), before, p.limit()+1, func(id int, text []byte) error {
		if len(page.Items) == p.limit() {
			page.Next = cursorAt(id+1, 0)
			return nil
		}
		page.Items = append(page.Items, Reply{})
		return json.Unmarshal(text, &page.Items[len(page.Items)-1])
	})
	return page, err
}

// Converse is Interview with a kept thread. The person knows what they have
// been asked at this tick and before it, but not what they will say later.
func (r *Run) Converse(ctx context.Context, tick int, a sim.Agent, question string, o Options) (Reply, error) {
	s, err := r.stored(ctx, tick)
	if err != nil {
		return Reply{}, err
	}
	thread, err := r.Thread(ctx, a, Paging{Limit: 100})
	if err != nil {
		return Reply{}, err
	}
	q := Question{Agent: strconv.Itoa(int(a)), Text: question, Tick: s.tick, Options: o}
	for _, earlier := range slices.Backward(thread.Items) {
		if earlier.Tick <= s.tick {
			q.Earlier = append(q.Earlier, Exchange{earlier.Question, earlier.Text})
		}
	}
	reply := Reply{Question: question, Asked: time.Now()}
	if reply.Answer, err = r.Interview(ctx, q); err != nil {
		return reply, err
	}
	return reply, r.store.KeepReply(context.WithoutCancel(ctx), r.id, int(a), toJSON(reply))
}
