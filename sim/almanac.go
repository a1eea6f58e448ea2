package sim

import (
	"fmt"
	"time"
)

// Almanac is the service that knows the facts of a date and a place. The date is
// the View's, read as local time everywhere. Nothing later is ever given away.
type Almanac interface {
	// Weather is the day's, from the nearest station that recorded it, or else an estimate.
	Weather(View, LatLon) Weather
	// Goods names what has a price.
	Goods() []string
	// Price is the day's price of one of the Goods.
	Price(v View, good string) (Price, bool)
	// Wage is an hour's pay in a trade, such as "nurse". One it does not know gets the average.
	Wage(v View, trade string) Price
	// Offers lists what a medium has at this moment, the most prominent first: at most 8.
	Offers(View, Medium) []Item
	// Mortality is the chance of dying within a year. A sex other than "female" or
	// "male" has the mean of the two.
	Mortality(v View, age int, sex string) (Ratio, Source)
	// GivenName draws a name for someone born in a year.
	GivenName(v View, r *Rand, born int, sex string) string
	Surname(View, *Rand) string
	// Towns lists American towns in the year the run began, the largest first. The
	// caller must not change it.
	Towns(View) []Town
}

// Source says where a fact comes from.
type Source struct {
	Credit    string `json:"credit"`
	Estimated bool   `json:"estimated"`
}

// LatLon is a point on the Earth, in degrees north and east.
type LatLon struct{ Lat, Lon Ratio }

// Town is a real place.
type Town struct {
	Name, State string // "Lubbock", "TX"
	LatLon
	Population int
	Source     Source
}

// Weather is one day's, in tenths of a degree Celsius and of a millimetre.
type Weather struct {
	High, Low     int
	Precipitation int // rain and melted snow
	// The precipitation falls from the hour WetFrom until WetUntil. Only a day's
	// total is recorded, so these are always estimates.
	WetFrom, WetUntil int
	Sunrise, Sunset   time.Duration // after midnight
	Source            Source
}

// Conditions are the weather of a moment.
type Conditions struct {
	Temperature int // in tenths of a degree Celsius
	Falling     int // tenths of a millimetre an hour
	Dark        bool
}

// warmth is how far each hour is from the day's low to its high, in hundredths.
var warmth = [24]int{22, 17, 12, 8, 4, 0, 3, 13, 28, 45, 60, 74, 85, 93, 98, 100, 97, 90, 79, 65, 52, 42, 34, 27}

// At estimates the conditions at a time of the day.
func (w Weather) At(when time.Time) Conditions {
	hour := when.Hour()
	sinceMidnight := time.Duration(hour)*time.Hour + time.Duration(when.Minute())*time.Minute
	c := Conditions{Temperature: w.Low + (w.High-w.Low)*warmth[hour]/100, Dark: sinceMidnight < w.Sunrise || sinceMidnight >= w.Sunset}
	if w.Precipitation > 0 && hour >= w.WetFrom && hour < w.WetUntil {
		c.Falling = max(w.Precipitation/(w.WetUntil-w.WetFrom), 1)
	}
	return c
}

// Fahrenheit rounds tenths of a degree Celsius to whole degrees.
func Fahrenheit(tenths int) int {
	const lift = 1000 // keeps the division above zero, so that it rounds one way
	return (tenths*9+25+50*lift)/50 - lift + 32
}

// String puts the conditions as an American would: "82°F, light rain".
func (c Conditions) String() string {
	falling := "rain"
	if c.Temperature <= 0 {
		falling = "snow"
	}
	switch {
	case c.Falling == 0:
		falling = "dry"
	case c.Falling < 25:
		falling = "light " + falling
	case c.Falling >= 76:
		falling = "heavy " + falling
	}
	return fmt.Sprintf("%d°F, %s", Fahrenheit(c.Temperature), falling)
}

// Price is what something costs, or pays.
type Price struct {
	Amount Cents
	Per    string // "a gallon", "an hour"
	Source Source
}

// String keeps the cents: "59 cents a gallon", "$2.30 an hour".
func (p Price) String() string {
	switch {
	case p.Amount < Dollar:
		return fmt.Sprintf("%d cents %s", p.Amount, p.Per)
	case p.Amount < 100*Dollar:
		return fmt.Sprintf("$%d.%02d %s", p.Amount/Dollar, p.Amount%Dollar, p.Per)
	}
	return p.Amount.String() + " " + p.Per
}

// Medium is a way to learn of the wider world.
type Medium string

// Media.
const (
	Newspaper  Medium = "newspaper"
	Radio      Medium = "radio"
	Television Medium = "television"
	Cinema     Medium = "cinema"
	SportsPage Medium = "sports"
)

// Item is a story, song, programme or film. Its Text may come from a user's
// file: put it in a [Quote].
type Item struct {
	Text   string
	Date   time.Time // when it happened or came out
	Place  *LatLon   // of a story, where that is known
	Source Source
}
