package powers

import (
	"cmp"
	"slices"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

type happenings struct {
	table                sim.Table[sim.Row]
	kind                 sim.Labels[sim.Row]
	text                 sim.Text[sim.Row]
	lat, lon, deadliness sim.Column[sim.Row, sim.Ratio]
	metres, from, until  sim.Column[sim.Row, int32]
	weather              sim.Flags[sim.Row]
	temperature, falling sim.Column[sim.Row, int16]
	current              sim.Index[[]sim.Happening]
	noticed              sim.Column[sim.Agent, int32] // the tick that the latest they know of began in
}

type event struct {
	Kind     string    `json:"kind,omitempty" default:"other" enum:"flood,fire,tornado,earthquake,war,epidemic,celebration,other"`
	Text     string    `json:"text,omitempty" max:"280" doc:"what people see and hear of it"`
	Near     sim.Agent `json:"near,omitempty" doc:"around whom"`
	At       string    `json:"at,omitempty" max:"100" doc:"or where: a town, a place's name, or \"LAT LON\"; with neither, everywhere"`
	RadiusKm sim.Ratio `json:"radius_km,omitempty" default:"0.5" min:"0.01" max:"5000"`
	Hours    int       `json:"hours,omitempty" default:"2" min:"1" max:"87660"`
	Severity sim.Level `json:"severity,omitempty" default:"0.5" min:"0" max:"1" doc:"scales the danger, and the time that damage lasts"`
}

type weather struct {
	Kind     string    `json:"kind" enum:"clear,rain,storm,snow,heat,cold"`
	Near     sim.Agent `json:"near,omitempty" doc:"around whom"`
	At       string    `json:"at,omitempty" max:"100" doc:"or where: a town, a place's name, or \"LAT LON\"; with neither, everywhere"`
	RadiusKm sim.Ratio `json:"radius_km,omitempty" default:"20" min:"0.1" max:"5000"`
	Hours    int       `json:"hours,omitempty" default:"6" min:"1" max:"87660"`
}

// calamities gives assumed deaths for each year spent in one at its most severe, and whether it damages places.
var calamities = map[string]struct {
	text       string
	deadliness sim.Ratio
	damages    bool
}{
	"flood":       {"Water is rising in the streets.", 20 * sim.One, true},
	"fire":        {"Buildings are on fire.", 100 * sim.One, true},
	"tornado":     {"A tornado is tearing through.", 200 * sim.One, true},
	"earthquake":  {"The ground is shaking.", 100 * sim.One, true},
	"war":         {"There is fighting in the streets.", 10 * sim.One, false},
	"epidemic":    {"A bad fever is going around.", sim.One, false},
	"celebration": {"People are out celebrating.", 0, false},
}

// skies gives the range that each kind holds the temperature to, and what falls.
var skies = map[string]struct {
	text                 string
	least, most, falling int
}{
	"clear": {"The sky has cleared.", -600, 600, 0}, "rain": {"Rain has set in.", 30, 270, 40}, "storm": {"A thunderstorm has broken.", 30, 250, 200},
	"snow": {"Snow is falling.", -600, -20, 40}, "heat": {"The heat is fierce.", 400, 600, 0}, "cold": {"It has turned bitterly cold.", -600, -120, 0},
}

func (p *powers) declareHappenings(s *sim.Schema) {
	t := sim.NewTable[sim.Row](s, "happenings")
	ratio := func(name string) sim.Column[sim.Row, sim.Ratio] {
		return sim.Number[sim.Ratio](t, sim.Spec{Name: name})
	}
	count := func(name string) sim.Column[sim.Row, int32] { return sim.Number[int32](t, sim.Spec{Name: name}) }
	p.happenings = happenings{
		table: t, kind: sim.NewLabels(t, sim.Spec{Name: "kind"}), text: sim.NewText(t, sim.Spec{Name: "text"}),
		lat: ratio("latitude"), lon: ratio("longitude"), metres: count("radius_m"), from: count("from"), until: count("until"), deadliness: ratio("deadliness"),
		weather:     sim.NewFlags(t, sim.Spec{Name: "weather"}),
		temperature: sim.Number[int16](t, sim.Spec{Name: "temperature", Hidden: true}), falling: sim.Number[int16](t, sim.Spec{Name: "falling", Hidden: true}),
		noticed: sim.Number[int32](s.People.Table, sim.Spec{Name: "noticed_happenings", Hidden: true}),
	}
	p.current = sim.NewIndex(s, func(v sim.View) []sim.Happening {
		current := slices.DeleteFunc(p.All(v), func(h sim.Happening) bool { return h.Until <= v.Tick() })
		slices.Reverse(current)
		return current
	})
	sim.Declare(s, sim.Action[event]{
		Name: "spawn_event", Doc: "have something happen in a place; a disaster damages it, and can kill", Roles: operator,
		Check: func(v sim.View, _ sim.Agent, e event) error {
			if e.Text == "" && calamities[e.Kind].text == "" {
				return sim.Refuse("say what happens with text, or choose a kind such as flood")
			}
			_, err := p.frame(v, e.Near, e.At, e.RadiusKm, e.Hours)
			return err
		},
		Apply: p.spawnEvent,
	})
	sim.Declare(s, sim.Action[weather]{
		Name: "spawn_weather", Doc: "change the weather in a place for a while", Roles: operator,
		Check: func(v sim.View, _ sim.Agent, w weather) error {
			_, err := p.frame(v, w.Near, w.At, w.RadiusKm, w.Hours)
			return err
		},
		Apply: p.spawnWeather,
	})
}

// frame is a happening with its place and time.
func (p *powers) frame(v sim.View, near sim.Agent, at string, radiusKm sim.Ratio, hours int) (sim.Happening, error) {
	h := sim.Happening{From: v.Tick(), Until: v.Tick() + v.Ticks(time.Duration(hours)*time.Hour)}
	if near == sim.Nobody && at == "" {
		return h, nil
	}
	w, err := p.locate(v, near, at)
	h.At, h.Metres = w.At, int(radiusKm.Of(1000))
	return h, err
}

func (p *powers) spawnEvent(tx *sim.Tx, _ sim.Agent, e event) {
	const longestRepair = 14 * sim.Day
	v, calamity := tx.View, calamities[e.Kind]
	h, _ := p.frame(v, e.Near, e.At, e.RadiusKm, e.Hours) // Check has made it
	h.Kind, h.Text, h.Deadliness = e.Kind, cmp.Or(sim.Line(e.Text), calamity.text), calamity.deadliness.Times(e.Severity.Ratio())
	if e.Kind == "other" {
		h.Kind = "event"
	}
	if calamity.damages && p.streets != nil {
		until, places := h.Until+int(e.Severity.Ratio().Of(int64(v.Ticks(longestRepair)))), v.Sheet("places").Len()
		for place := range sim.Place(places) {
			if covers(h, p.streets.Place(v, place).At) {
				p.streets.Afflict(tx, place, e.Kind, until)
			}
		}
	}
	witness := p.begin(tx, h)
	if witness != sim.Nobody && p.rumours != nil && h.Metres > 0 {
		p.rumours.Start(tx, witness, h.Text)
	}
}

func (p *powers) spawnWeather(tx *sim.Tx, _ sim.Agent, w weather) {
	v, sky := tx.View, skies[w.Kind]
	h, _ := p.frame(v, w.Near, w.At, w.RadiusKm, w.Hours) // Check has made it
	h.Kind, h.Text, h.Sky = "weather", sky.text, &sim.Conditions{Temperature: 180, Falling: sky.falling}
	if p.almanac != nil && h.Metres > 0 {
		h.Sky.Temperature = p.almanac.Weather(v, h.At).At(v.World().Clock.At(v.Tick())).Temperature
	}
	h.Sky.Temperature = sim.Clamp(h.Sky.Temperature, sky.least, sky.most)
	p.begin(tx, h)
}

// begin stores a happening and has those in it notice. It returns a townsperson who did, if there is one.
func (p *powers) begin(tx *sim.Tx, h sim.Happening) (witness sim.Agent) {
	row := p.table.Add(tx)
	p.kind.Set(tx, row, h.Kind)
	p.text.Set(tx, row, h.Text)
	p.lat.Set(tx, row, h.At.Lat)
	p.lon.Set(tx, row, h.At.Lon)
	p.metres.Set(tx, row, int32(h.Metres))
	p.from.Set(tx, row, int32(h.From))
	p.until.Set(tx, row, int32(h.Until))
	p.deadliness.Set(tx, row, h.Deadliness)
	if p.weather.Set(tx, row, h.Sky != nil); h.Sky != nil {
		p.temperature.Set(tx, row, int16(h.Sky.Temperature))
		p.falling.Set(tx, row, int16(h.Sky.Falling))
	}
	witness = sim.Nobody
	for a := range tx.Living() {
		if p.within(tx.View, a, h) {
			if p.notice(tx, a, h); p.seats != nil && p.seats.Seat(tx.View, a) == 0 {
				witness = a
			}
		}
	}
	return witness
}

func (p *powers) notice(tx *sim.Tx, a sim.Agent, h sim.Happening) {
	memory := sim.Memory{Kind: sim.Observation, Importance: 600, Attention: sim.Message, Text: "I was there when this happened: " + sim.Quote(h.Text)}
	switch {
	case h.Deadliness > 0:
		memory.Importance = 950
	case h.Sky != nil:
		memory.Importance, memory.Attention, memory.Text = 300, sim.News, "The weather changed. "+h.Text
	}
	p.memories.Remember(tx, a, memory)
	p.noticed.Set(tx, a, int32(h.From))
}

// step has those who walk into a happening notice it too.
func (p *powers) step(tx *sim.Tx) {
	v := tx.View
	for _, h := range slices.Backward(p.current.Get(v)) {
		for a := range v.Living() {
			if int(p.noticed.Get(v, a)) < h.From && p.within(v, a, h) {
				p.notice(tx, a, h)
			}
		}
	}
}

func covers(h sim.Happening, at sim.LatLon) bool { return h.Metres == 0 || h.At.Metres(at) <= h.Metres }

func (p *powers) within(v sim.View, a sim.Agent, h sim.Happening) bool {
	if h.Metres == 0 || p.streets == nil {
		return true
	}
	w := p.streets.Where(v, a)
	return w.Placed && covers(h, w.At)
}

func (p *powers) Upon(v sim.View, a sim.Agent) (upon []sim.Happening) {
	for _, h := range p.current.Get(v) {
		if p.within(v, a, h) {
			upon = append(upon, h)
		}
	}
	return upon
}

func (p *powers) All(v sim.View) (all []sim.Happening) {
	for row := range p.table.Len(v) {
		h := sim.Happening{
			Kind: p.kind.Get(v, row), Text: p.text.Get(v, row), At: sim.LatLon{Lat: p.lat.Get(v, row), Lon: p.lon.Get(v, row)},
			Metres: int(p.metres.Get(v, row)), From: int(p.from.Get(v, row)), Until: int(p.until.Get(v, row)), Deadliness: p.deadliness.Get(v, row),
		}
		if p.weather.Get(v, row) {
			h.Sky = &sim.Conditions{Temperature: int(p.temperature.Get(v, row)), Falling: int(p.falling.Get(v, row))}
		}
		all = append(all, h)
	}
	return all
}
