package sim

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Lengths of simulated time. A month is a twelfth of a year.
const (
	Day   = 24 * time.Hour
	Week  = 7 * Day
	Year  = 365*Day + 6*time.Hour
	Month = Year / 12
)

// Clock maps ticks to simulated time. Tick 0 is the start.
type Clock struct {
	Start time.Time
	Tick  time.Duration
}

// At is the simulated time of a tick.
func (c Clock) At(tick int) time.Time {
	return time.Unix(c.Start.Unix()+int64(tick)*seconds(c.Tick), 0).UTC()
}

// Date spells a tick as users and people see it.
func (c Clock) Date(tick int) string {
	if c.Tick < Day {
		return c.At(tick).Format("Mon 2 Jan 2006, 15:04")
	}
	return c.At(tick).Format("2 Jan 2006")
}

// Stamp spells a tick as data files do.
func (c Clock) Stamp(tick int) string {
	if c.Tick%Day != 0 {
		return c.At(tick).Format("2006-01-02 15:04")
	}
	return c.At(tick).Format(time.DateOnly)
}

// Ticks is how many ticks a span takes, rounded up.
func (c Clock) Ticks(span time.Duration) int { return int((span + c.Tick - 1) / c.Tick) }

// ParseTicks reads a number of ticks ("26") or a span ("6 months").
func (c Clock) ParseTicks(text string) (int, error) {
	if n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 30); err == nil {
		return int(n), nil
	}
	span, err := ParseSpan(text)
	return c.Ticks(span), err
}

// Span spells a number of ticks: "3 weeks".
func (c Clock) Span(ticks int) string {
	total := int64(ticks) * seconds(c.Tick)
	unit := spanUnits[0]
	for _, u := range spanUnits {
		if size := seconds(u.length); total >= 3*size || total >= size && total%size == 0 {
			unit = u
		}
	}
	if n := total / seconds(unit.length); n != 1 {
		return strconv.FormatInt(n, 10) + " " + unit.name + "s"
	}
	return "1 " + unit.name
}

var spanUnits = []struct {
	name   string
	length time.Duration
}{{"minute", time.Minute}, {"hour", time.Hour}, {"day", Day}, {"week", Week}, {"month", Month}, {"year", Year}}

// ParseSpan reads "15 minutes", "1 week" or "2 years".
func ParseSpan(text string) (time.Duration, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	word := strings.TrimLeft(text, "0123456789")
	n, err := strconv.ParseInt(strings.TrimSuffix(text, word), 10, 64)
	for _, u := range spanUnits {
		if err == nil && n > 0 && n <= int64(200*Year/u.length) && strings.TrimSuffix(strings.TrimSpace(word), "s") == u.name {
			return time.Duration(n) * u.length, nil
		}
	}
	return 0, fmt.Errorf("%q is not a length of time; write it like \"15 minutes\", \"1 week\" or \"6 months\"", Clip(text, 40))
}

func seconds(d time.Duration) int64 { return int64(d / time.Second) }

// Ticks is how many ticks a span takes in this world, rounded up.
func (v View) Ticks(span time.Duration) int { return v.state.rules.World.Clock.Ticks(span) }

// Hour numbers the simulated hour in which this tick begins, from the run's start.
// The next one that a tick begins in is first lived at tick next.
func (v View) Hour() (hour, next int) {
	const length = int64(time.Hour / time.Second)
	tick := v.state.rules.tickSeconds
	h := int64(max(v.state.tick-1, 0)) * tick / length
	return int(h), int(((h+1)*length+tick-1)/tick) + 1
}

// PerTick turns a rate per simulated day into this tick's share.
func (v View) PerTick(perDay Ratio) Ratio {
	return perDay * Ratio(v.state.rules.tickSeconds) / Ratio(Day/time.Second)
}

// Accrued is this tick's part of a monthly amount. The rounding moves from
// tick to tick, so that small amounts are not lost when ticks are short.
func (v View) Accrued(monthly Cents) Cents {
	const month = int64(Month / time.Second)
	phase := int64(v.state.tick) * 1_625_293 % month // a stride near month ÷ φ
	return Cents((int64(monthly)*v.state.rules.tickSeconds + phase) / month)
}

// Minute is when a tick begins, in minutes from the run's start.
func (c Clock) Minute(tick int) int { return int(int64(tick) * seconds(c.Tick) / 60) }
