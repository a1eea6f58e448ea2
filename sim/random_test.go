package sim_test

import (
	"math"
	"testing"
	"time"

	"github.com/denizen-sim/denizen/sim"
)

var forTest = sim.NewPurpose("test")

func TestADrawDependsOnItsKeyAlone(t *testing.T) {
	rules := compile(t, func(*sim.Schema) {})
	// The person is the nth to arrive at tick 1, after some others at tick 0.
	draw := func(seed int64, earlier, nth, tick int, purpose sim.Purpose) uint64 {
		state, person := rules.NewState(seed), sim.Nobody
		for _, arrivals := range []int{earlier, nth} {
			state.Update(func(tx *sim.Tx) {
				for range arrivals {
					person = tx.Add(sim.Person{})
				}
			})
			state.Next()
		}
		for state.View().Tick() < tick {
			state.Next()
		}
		r := state.View().Rand(person, purpose)
		return r.Uint64()
	}
	first := draw(1, 0, 1, 2, forTest)
	if draw(1, 5, 1, 2, forTest) != first {
		t.Error("earlier arrivals, which shift a person's id, change their draws")
	}
	for key, other := range map[string]uint64{
		"seed": draw(2, 0, 1, 2, forTest), "person": draw(1, 0, 2, 2, forTest),
		"tick": draw(1, 0, 1, 3, forTest), "purpose": draw(1, 0, 1, 2, sim.NewPurpose("other")),
	} {
		if other == first {
			t.Errorf("another %s gives the same draw", key)
		}
	}
}

func TestDrawsHaveTheirDistributions(t *testing.T) {
	const n = 50_000
	var chance, bell, squares, heavy, below float64
	for subject := range uint64(n) {
		r := sim.NewRand(1, 0, subject, forTest)
		if r.Chance(30 * sim.Percent) {
			chance++
		}
		b := r.Bell().Float()
		bell, squares, below = bell+b, squares+b*b, below+float64(r.Intn(3))
		heavy += float64(r.Weighted(3, func(i int) int64 { return []int64{1, -5, 3}[i] })) / 2
	}
	for name, c := range map[string][2]float64{
		"Chance": {chance, 0.3}, "Bell's mean": {bell, 0}, "Bell's variance": {squares, 1}, "Weighted": {heavy, 0.75}, "Intn": {below, 1},
	} {
		if math.Abs(c[0]/n-c[1]) > 0.02 {
			t.Errorf("%s averages %.3f, not %v", name, c[0]/n, c[1])
		}
	}
}

func TestARatePerDayHoldsAtAnyLengthOfTick(t *testing.T) {
	const people = 2000
	for _, tick := range []time.Duration{15 * time.Minute, sim.Day, sim.Week} {
		rules, err := sim.Compile(sim.World{Clock: sim.Clock{Tick: tick}, Roles: []sim.RoleInfo{{Name: "person"}}})
		if err != nil {
			t.Fatal(err)
		}
		state, happened := rules.NewState(1), 0
		state.Update(func(tx *sim.Tx) {
			for range people {
				tx.Add(sim.Person{})
			}
		})
		for range sim.Week / tick {
			state.Next()
			for a := range state.View().Living() {
				if state.View().Happens(a, forTest, 10*sim.Percent) {
					happened++
				}
			}
		}
		if happened < 1280 || happened > 1520 {
			t.Errorf("by ticks of %v it happens %d times in a week, not about 1,400", tick, happened)
		}
	}
}
