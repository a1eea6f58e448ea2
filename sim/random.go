package sim

import (
	"math/bits"
	"time"

	"github.com/zeebo/xxh3"
)

// Purpose separates one use of randomness from every other.
type Purpose uint64

// NewPurpose names a use of randomness, such as "economy.layoff".
func NewPurpose(name string) Purpose { return Purpose(xxh3.HashString(name)) }

// Rand is a short run of draws (SplitMix64) that depends on its key alone.
type Rand struct{ state uint64 }

// NewRand keys draws by a seed, a tick, a subject and a purpose.
func NewRand(seed int64, tick int, subject uint64, p Purpose) Rand {
	return Rand{mix(mix(mix(uint64(seed))+uint64(tick))^subject) ^ uint64(p)}
}

// Rand gives an agent's draws for one purpose at this tick. The same question
// gets the same answer in every fork, whatever else has changed. Nobody stands
// for the world as a whole.
func (v View) Rand(a Agent, p Purpose) Rand {
	key := v.state.tickKey
	if a != Nobody {
		key ^= uint64(v.state.rules.People.birth.Get(v, a))
	}
	return Rand{mix(key) ^ uint64(p)}
}

// LifelongRand gives draws that are the same for an agent at every tick. A fork
// with another seed keeps them: it has new luck, but the same people.
func (v View) LifelongRand(a Agent, p Purpose) Rand {
	people := &v.state.rules.People
	return NewRand(people.firstSeed.Get(v, 0), 0, uint64(people.birth.Get(v, a)), p)
}

// Neighbourhood gives draws that an agent shares with the few thousand who arrived
// around them, and so lie near them in memory.
func (v View) Neighbourhood(a Agent, p Purpose) Rand {
	const size = 4096
	var first uint32
	if a != Nobody {
		first = uint32(v.state.rules.People.birth.Get(v, a)) / size
	}
	return Rand{mix(v.state.tickKey^uint64(first)) ^ uint64(p)}
}

// Happens reports whether something with this chance per simulated day befalls
// the agent in this tick.
func (v View) Happens(a Agent, p Purpose, perDay Ratio) bool {
	return perDay > 0 && v.Wait(a, p, perDay) < One
}

// Wait draws when something with this chance per simulated day would happen,
// as a share of this tick. Below One, it does.
func (v View) Wait(a Agent, p Purpose, perDay Ratio) Ratio {
	r := v.Rand(a, p)
	draw, reach := r.below(uint64(One)*uint64(Day/time.Second)), uint64(max(perDay, 0))*uint64(v.state.rules.tickSeconds)
	if draw >= reach {
		return One
	}
	return Ratio(draw * uint64(One) / reach)
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 draws 64 bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	return mix(r.state)
}

func (r *Rand) below(n uint64) uint64 {
	hi, _ := bits.Mul64(r.Uint64(), n)
	return hi
}

// Intn draws from 0 to n-1.
func (r *Rand) Intn(n int) int { return int(r.below(uint64(n))) }

// Share draws from 0 to just under One.
func (r *Rand) Share() Ratio { return Ratio(r.below(uint64(One))) }

// Chance is true with probability p.
func (r *Rand) Chance(p Ratio) bool { return r.Share() < p }

// Bell draws from a near-normal distribution with mean 0 and deviation One.
func (r *Rand) Bell() Ratio {
	const most, deviation = 0xffff, 37837 // of a sum of four 16-bit draws
	u := r.Uint64()
	sum := int64(u&most + u>>16&most + u>>32&most + u>>48)
	return Ratio((sum - 2*most) * int64(One) / deviation)
}

// Weighted draws an index below n in proportion to its weight, or -1 if no
// weight is positive.
func (r *Rand) Weighted(n int, weight func(i int) int64) int {
	var total int64
	for i := range n {
		total += max(weight(i), 0)
	}
	draw := int64(r.below(uint64(total)))
	for i := range n {
		if draw -= max(weight(i), 0); draw < 0 {
			return i
		}
	}
	return -1
}

// Pick draws one of the options.
func Pick[T any](r *Rand, options []T) T { return options[r.Intn(len(options))] }

// PlaceRand gives draws that are the same for a spot whenever, and by whomever, it is first reached.
func (v View) PlaceRand(spot uint64, p Purpose) Rand { return NewRand(v.state.seed, 0, spot, p) }
