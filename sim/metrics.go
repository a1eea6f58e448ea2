package sim

// Metric describes something that is measured each tick.
type Metric struct {
	Name     string `json:"name"`
	Unit     Unit   `json:"unit"`
	Doc      string `json:"doc"`
	Headline bool   `json:"headline"` // shown in a run's summary
}

// Metric declares a metric.
func (s *Schema) Metric(m Metric) Metric {
	s.rules.Metrics = append(s.rules.Metrics, m)
	return m
}

// Metrics are one tick's measurements. They are results, not state, so they
// may be floats.
type Metrics struct {
	World map[string]float64            `json:"world"`
	Zones map[string]map[string]float64 `json:"zones,omitempty"`

	world *World
}

// Set reports a value for a zone, or with Nowhere for the whole world.
func (m *Metrics) Set(metric Metric, z Zone, value float64) {
	if z == Nowhere {
		m.World[metric.Name] = value
		return
	}
	zone := m.world.ZoneName(z)
	if m.Zones[zone] == nil {
		m.Zones[zone] = map[string]float64{}
	}
	m.Zones[zone][metric.Name] = value
}

// Measure has every system report.
func (v View) Measure() Metrics {
	m := Metrics{World: map[string]float64{}, Zones: map[string]map[string]float64{}, world: v.World()}
	for _, h := range v.Rules().Hooks {
		if h.Measure != nil {
			h.Measure(v, &m)
		}
	}
	return m
}

// Tally adds up a quantity by zone, in integers so that order cannot matter.
type Tally []int64

// NewTally starts a tally for each zone and for people outside any.
func NewTally(v View) Tally { return make(Tally, len(v.World().Zones)+1) }

// Add counts n in a zone.
func (t Tally) Add(z Zone, n int64) { t[z+1] += n }

// In is a zone's total, or with Nowhere the whole world's.
func (t Tally) In(z Zone) (total int64) {
	if z != Nowhere {
		return t[z+1]
	}
	for _, n := range t {
		total += n
	}
	return total
}

// SetMean reports sum ÷ count ÷ unit for the world and each zone; 0 where
// there is nothing to count.
func (m *Metrics) SetMean(metric Metric, sum, count Tally, unit int64) {
	for z := Nowhere; int(z) < len(m.world.Zones); z++ {
		m.Set(metric, z, float64(sum.In(z))/float64(max(count.In(z), 1)*unit))
	}
}

// SetTotal reports sum ÷ unit for the world and each zone.
func (m *Metrics) SetTotal(metric Metric, sum Tally, unit int64) {
	for z := Nowhere; int(z) < len(m.world.Zones); z++ {
		m.Set(metric, z, float64(sum.In(z))/float64(unit))
	}
}
