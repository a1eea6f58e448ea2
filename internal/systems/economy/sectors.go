package economy

import (
	"slices"
	"strings"

	"github.com/denizen-sim/denizen/sim"
)

// sector is a kind of employer. Its figures are assumed, to be near an American
// city's.
type sector struct {
	name        string
	jobs        int64     // percent of all jobs
	wage        sim.Cents // the median, a month
	local       sim.Ratio // the share of its sales that go to the city's own households
	professions []string
	hints       string // parts of other job titles that belong here
}

const pct = sim.Percent

// The order is stored, in employers' ids: add at the end only with a migration.
var sectors = [...]sector{
	{"retail", 12, 2700 * sim.Dollar, 65 * pct, []string{"shop assistant", "cashier", "store manager", "hairdresser"}, "shop store sales retail barber florist grocer"},
	{"hospitality", 11, 2300 * sim.Dollar, 55 * pct, []string{"barista", "cook", "server", "hotel clerk", "cleaner"}, "chef wait bar food restaurant hotel janitor baker cafe"},
	{"manufacturing", 9, 3900 * sim.Dollar, 5 * pct, []string{"factory worker", "machinist", "welder", "quality inspector"}, "factory assembl machine plant production farm operator"},
	{"construction", 7, 4200 * sim.Dollar, 30 * pct, []string{"carpenter", "electrician", "plumber", "labourer"}, "build construct roof paint laborer mechanic"},
	{"transport", 8, 3400 * sim.Dollar, 25 * pct, []string{"truck driver", "gig worker", "warehouse worker", "bus driver"}, "driver deliver courier warehouse dock pilot"},
	{"health", 13, 4600 * sim.Dollar, 30 * pct, []string{"nurse", "care aide", "lab technician", "pharmacist"}, "nurs doctor physician dent medic therap care surgeon"},
	{"education", 9, 4100 * sim.Dollar, 10 * pct, []string{"teacher", "teaching assistant", "librarian", "lecturer"}, "teach professor tutor school"},
	{"office", 19, 5000 * sim.Dollar, 15 * pct, []string{"office clerk", "accountant", "manager", "estate agent", "lawyer"}, ""},
	{"technology", 6, 7600 * sim.Dollar, 5 * pct, []string{"software developer", "data analyst", "engineer", "IT technician"}, "software develop program engineer comput data scien"},
	{"public", 6, 4500 * sim.Dollar, 0, []string{"city clerk", "police officer", "firefighter", "social worker"}, "police fire city council civil planner soldier postal"},
}

var sectorNames = sim.Names(sectors[:], func(s sector) string { return s.name })

// sectorOf places a job title. Those that fit nowhere else are office work.
func sectorOf(profession string) int {
	title := strings.ToLower(profession)
	if i := slices.IndexFunc(sectors[:], func(s sector) bool { return slices.Contains(s.professions, profession) }); i >= 0 {
		return i
	}
	for i := range sectors {
		for hint := range strings.FieldsSeq(sectors[i].hints) {
			if strings.HasPrefix(title, hint) || strings.Contains(title, " "+hint) {
				return i
			}
		}
	}
	return slices.Index(sectorNames, "office")
}

// firm stands for all the employers of one sector in one zone.
type firm int32

func firmOf(z sim.Zone, sector int) firm { return firm(int(z)*len(sectors) + sector) }

func firmCount(v sim.View) firm { return firm(len(v.World().Zones) * len(sectors)) }

func (f firm) zone() sim.Zone { return sim.Zone(int(f) / len(sectors)) }

func (f firm) sector() *sector { return &sectors[int(f)%len(sectors)] }
