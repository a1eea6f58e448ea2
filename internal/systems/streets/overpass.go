package streets

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// jobs asks for the tiles that bubbles wait for: in one job, so one at a time.
// When the server fails, the rest are generated, and the record says so.
func (st *streets) jobs(v sim.View) []sim.Job {
	rows := st.awaited(v)
	if len(rows) == 0 || !st.overpass.On(v) {
		return nil
	}
	return []sim.Job{{Key: data.Overpass, Agent: sim.Nobody, Calls: len(rows), Run: func(th sim.Thinker) (func(*sim.Tx), error) {
		var fetched []data.Tile
		var failure error
		for i := 0; i < len(rows) && failure == nil; i++ {
			var tile data.Tile
			text, err := th.Fetch(data.Overpass, st.key(v, rows[i]).String())
			if _, unusable := errors.AsType[*sim.Unusable](err); err != nil && !unusable {
				return nil, err
			}
			if failure = err; err == nil {
				failure = json.Unmarshal(text, &tile)
			}
			if failure == nil {
				fetched = append(fetched, tile)
			}
		}
		return func(tx *sim.Tx) {
			for i, row := range rows {
				if i < len(fetched) {
					st.chart(tx, st.key(v, row), fetched[i])
				}
				st.open(tx, row)
			}
			if failure != nil {
				tx.Record(sim.Event{Kind: "map_unavailable", Agent: sim.Nobody, Text: fmt.Sprintf("%d squares of map are generated, since Overpass failed: %v", len(rows)-len(fetched), failure)})
			}
		}, nil
	}}}
}
