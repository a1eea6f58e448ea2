package feed

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/denizen-sim/denizen/sim"
)

// Stage adds the two offstage roles to a world that has the feed, and says who
// takes a turn when. Masters create people and events; historians write down
// what they see, and change nothing else.
var Stage = sim.SystemFunc(declareStage)

// The offstage roles.
const (
	Master    sim.Role = "master"
	Historian sim.Role = "historian"
)

type stage struct {
	*feed
	chronicles

	masters, historians, genesis, batch sim.Setting
	activeUsers, mostUsers, tooAlike    sim.Setting

	own     sim.Table[sim.Row] // one row
	opening sim.Column[sim.Row, int32]
	cutOff  sim.Index[uint64]
	figures sim.Index[census]
}

func declareStage(s *sim.Schema) sim.Hooks {
	for _, role := range []sim.Role{Master, Historian} {
		if !slices.ContainsFunc(s.World.Roles, func(r sim.RoleInfo) bool { return r.Name == role && r.Offstage }) {
			s.Fail(sim.At("roles", errors.New("the stage system needs the roles master and historian, each with offstage: true")))
			break
		}
	}
	st := &stage{own: sim.Internal(sim.NewTable[sim.Row](s, "stage"))}
	count := func(key, standard, most, doc string) sim.Setting {
		return s.Setting(sim.SettingSpec{Key: "social." + key, Unit: sim.Count, Default: standard, Max: most, Doc: doc})
	}
	st.masters = count("masters", "1", "20", "masters at the start")
	st.historians = count("historians", "1", "20", "historians at the start")
	st.genesis = count("genesis_ticks", "10", "", "ticks for which masters run alone, if the world starts with nobody")
	st.batch = count("genesis_people", "3", "1000", "people that a rule-minded master creates in each of those")
	st.activeUsers = count("active_users", "10", "", "users drawn at random to take a turn in each tick; 0 is all")
	st.mostUsers = count("max_users", "200", "", "masters create nobody once there are this many")
	st.tooAlike = s.Setting(sim.SettingSpec{Key: "social.too_alike", Unit: sim.Share, Default: "0.7", Doc: "masters are told that people are too alike when one camp has more than this share"})
	st.opening = sim.Number[int32](st.own, sim.Spec{Name: "genesis_until"})
	st.cutOff = sim.NewIndex(s, st.drawUsers)
	st.figures = sim.NewIndex(s, func(v sim.View) census { return st.census(v) })
	sim.Need(s, &st.feed)
	st.declareMasters(s)
	st.declareHistorians(s)
	return sim.Hooks{Open: st.open, Awake: st.awake, Brief: st.brief}
}

func (st *stage) open(tx *sim.Tx) {
	row := st.own.Add(tx)
	if st.Len(tx.View) == 0 {
		st.opening.Set(tx, row, int32(st.genesis.Int(tx.View)))
	}
	appoint := func(role sim.Role, title string, count int) {
		for i := range count {
			name := "The " + title
			if i > 0 {
				name = title + " " + strconv.Itoa(i+1)
			}
			addPerson(tx, map[string]string{"role": string(role), "name": name})
		}
	}
	appoint(Master, "Master", st.masters.Int(tx.View))
	appoint(Historian, "Historian", st.historians.Int(tx.View))
}

func (st *stage) inGenesis(v sim.View) bool { return v.Tick() <= int(st.opening.Get(v, 0)) }

var forDraw = sim.NewPurpose("stage.draw")

func lot(v sim.View, a sim.Agent) uint64 {
	r := v.Rand(a, forDraw)
	return r.Uint64()
}

// drawUsers returns the highest lot that wins a turn. Each user has a lot of
// their own, so in a fork a newcomer displaces at most one other.
func (st *stage) drawUsers(v sim.View) uint64 {
	var lots []uint64
	for a := range v.Living() {
		if st.Standing.Get(v, a) == sim.Active {
			lots = append(lots, lot(v, a))
		}
	}
	if len(lots) == 0 {
		return 0
	}
	slices.Sort(lots)
	return lots[min(cmp.Or(st.activeUsers.Int(v), len(lots)), len(lots))-1]
}

func (st *stage) awake(v sim.View, a sim.Agent) bool {
	switch v.Role(a) {
	case Master:
		return true
	case Historian:
		return !st.inGenesis(v) && v.Tick()%st.every.Int(v) == 0
	}
	return !st.inGenesis(v) && (v.Offstage(a) || lot(v, a) <= st.cutOff.Get(v))
}

func (st *stage) brief(v sim.View, a sim.Agent, p *sim.Prompt) {
	c := st.figures.Get(v)
	if p.Now("It is %s. Users: %d.", v.World().Clock.Date(v.Tick()), c.people); c.people > 1 {
		p.Now("%d lean for the topics and %d against. Their views spread by %.2f (0 is all alike, 1 split to the extremes), and they feel %s.",
			c.camps[1], c.camps[0], c.spread.Float(), sim.FeelingOf(c.mood))
	}
	if last := st.lastChronicle.Get(v, 0); last != "" {
		p.Now("The last chronicle: %s", sim.Quote(last))
	}
	switch v.Role(a) {
	case Master:
		st.briefMaster(v, p, c)
	case Historian:
		st.briefHistorian(v, p)
	}
}
