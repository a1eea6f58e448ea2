package bonds

import "github.com/denizen-sim/denizen/sim"

type speech struct{ radius, mostHearers sim.Setting }

type saying struct {
	To    sim.Agent `json:"to,omitempty"`
	Words string    `json:"words" min:"1" max:"280"`
}

func (b *bonds) declareSpeech(s *sim.Schema) {
	b.radius = s.Setting(sim.SettingSpec{Key: "speech.radius_km", Unit: sim.Factor, Default: "0.5", Max: "20000", Doc: "how far speaking aloud carries; 0 reaches everyone"})
	b.mostHearers = s.Setting(sim.SettingSpec{Key: "speech.max_hearers", Unit: sim.Count, Default: "0", Doc: "only this many of the nearest within the radius hear; 0 is all of them"})
	sim.Declare(s, sim.Action[saying]{
		Name: "say", Doc: "tell someone you know something; to 0 says it aloud to those nearby",
		Check: func(v sim.View, a sim.Agent, say saying) error {
			if say.To == sim.Nobody {
				return nil
			}
			if _, known := b.find(v, a, say.To); !known || !v.Present(say.To) {
				return sim.Refuse("you are not in touch with %s", v.Name(say.To))
			}
			return nil
		},
		Apply: b.applySay,
	})
}

func (b *bonds) radiusMetres(v sim.View) int { return int(b.radius.Ratio(v).Of(1000)) }

func (b *bonds) applySay(tx *sim.Tx, a sim.Agent, say saying) {
	const warmth = 50
	v, heard := tx.View, sim.Memory{Kind: sim.Interaction, Attention: sim.Message}
	if say.To != sim.Nobody {
		heard.Importance, heard.Text = 400, v.Name(a)+" told me: "+sim.Quote(say.Words)
		b.memories.Remember(tx, say.To, heard)
		b.Meet(tx, a, say.To, warmth)
		return
	}
	heard.Importance, heard.Text = 250, "I heard "+v.Name(a)+" say: "+sim.Quote(say.Words)
	for _, hearer := range b.places.Near(v, a, b.radiusMetres(v), b.mostHearers.Int(v), b.neighbours(v, a)) {
		b.memories.Remember(tx, hearer, heard)
	}
}
