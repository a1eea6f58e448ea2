package sim

import "slices"

// Lever is a setting that scenarios can move, for those in their scope and for
// as long as they last. T is Ratio or Cents.
type Lever[T Integer] struct{ setting Setting }

// NewLever declares a lever.
func NewLever[T Integer](s *Schema, reach Reach, spec SettingSpec) Lever[T] {
	spec.Reach = reach
	return Lever[T]{s.Setting(spec)}
}

// Levers lists the settings that scenarios can move.
func (r *Rules) Levers() []Setting {
	return slices.DeleteFunc(slices.Clone(r.Settings), func(s Setting) bool { return s.Reach == "" })
}

// Position is where a lever stands in this tick. Take it once, outside a loop.
type Position[T Integer] struct {
	base, least, most T
	stacks            bool
	moves             []move[T]
}

type move[T Integer] struct {
	*Episode
	to T
}

// Now is the lever's position.
func (l Lever[T]) Now(v View) Position[T] {
	c := v.state.columns[l.setting.id]
	p := Position[T]{base: T(l.setting.raw(v)), least: T(c.Min), most: T(c.Max), stacks: l.setting.Stacks}
	for _, e := range v.Episodes() {
		if to, moved := e.levers[l.setting.id]; moved {
			p.moves = append(p.moves, move[T]{e, T(to)})
		}
	}
	return p
}

func (p *Position[T]) where(applies func(*Episode) bool) T {
	at := p.base
	for _, m := range p.moves {
		switch {
		case !applies(m.Episode):
		case p.stacks:
			at += m.to
		default:
			at = m.to
		}
	}
	return Clamp(at, p.least, p.most)
}

// For is the value for a person.
func (p *Position[T]) For(v View, a Agent) T {
	if p.moves == nil {
		return p.base
	}
	return p.where(func(e *Episode) bool { return e.Touches(v, a) })
}

// Moved reports whether a scenario holds the lever away from its setting for a person.
func (p *Position[T]) Moved(v View, a Agent) bool { return p.For(v, a) != p.base }

// In is the value in a zone.
func (p *Position[T]) In(z Zone) T {
	return p.where(func(e *Episode) bool { return e.covers(z) })
}

// At is the value for the employers of a sector in a zone. A scenario that
// names a profession reaches the sectors that employ it.
func (p *Position[T]) At(v View, z Zone, sector string) T {
	code := int32(slices.Index(v.state.rules.People.Sector.All(v), sector))
	return p.where(func(e *Episode) bool { return e.covers(z) && (e.employing == nil || marked(e.employing, code)) })
}
