package streets

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/denizen-sim/denizen/internal/data"
	"github.com/denizen-sim/denizen/sim"
)

// venues has the tags of each kind of place. A * stands for the rest of a key's values.
var venues = func() map[string]sim.Venue {
	all := map[string]sim.Venue{}
	for kind, tags := range map[sim.Venue]string{
		sim.Diner:      "amenity=restaurant amenity=cafe amenity=fast_food amenity=food_court amenity=ice_cream",
		sim.Bar:        "amenity=bar amenity=pub amenity=biergarten amenity=nightclub leisure=bowling_alley",
		sim.Grocery:    "shop=supermarket shop=convenience shop=bakery shop=butcher shop=greengrocer shop=deli shop=general amenity=marketplace",
		sim.Store:      "shop=* amenity=pharmacy",
		sim.Hardware:   "shop=hardware shop=doityourself shop=garden_centre",
		sim.GasStation: "amenity=fuel shop=car_repair",
		sim.Bank:       "amenity=bank",
		sim.Church:     "amenity=place_of_worship",
		sim.School:     "amenity=school amenity=college amenity=university amenity=kindergarten",
		sim.Library:    "amenity=library",
		sim.Clinic:     "amenity=hospital amenity=clinic amenity=doctors amenity=dentist",
		sim.Office:     "office=* amenity=townhall amenity=courthouse amenity=public_building amenity=post_office amenity=police amenity=fire_station",
		sim.Factory:    "craft=*",
		sim.Theatre:    "amenity=cinema amenity=theatre",
		sim.Park:       "leisure=park leisure=garden leisure=marina leisure=stadium tourism=museum",
		sim.Hotel:      "tourism=hotel tourism=motel tourism=guest_house",
		sim.Wilderness: "natural=wood leisure=nature_reserve",
	} {
		for tag := range strings.FieldsSeq(tags) {
			all[tag] = kind
		}
	}
	return all
}()

// dated reads entries of "words year", with commas between.
func dated(list string) map[string]int {
	years := map[string]int{}
	for entry := range strings.SplitSeq(list, ",") {
		words := strings.Fields(entry)
		years[strings.Join(words[:len(words)-1], " ")], _ = strconv.Atoi(words[len(words)-1]) // a test reads the lists
	}
	return years
}

// trades are kinds of business, by about the year that an American town had one.
var trades = dated(`shop=mobile_phone 1990, shop=computer 1977, shop=video 1978, shop=video_games 1984, shop=e-cigarette 2008,
	shop=cannabis 1997, shop=nutrition_supplements 1980, shop=money_lender 1985, shop=telecommunication 1984, shop=anime 1990,
	shop=piercing 1985, shop=tea 1990, shop=storage_rental 1970, shop=copyshop 1970, office=coworking 2005, office=it 1980,
	office=telecommunication 1984, amenity=food_court 1974, amenity=fast_food 1921, amenity=fuel 1910, amenity=cinema 1905,
	shop=supermarket 1930, shop=convenience 1927, shop=electronics 1925, shop=car_repair 1905, tourism=motel 1925`)

// brands are names, by about the year that they were seen beyond their first town.
var brands = dated(`starbucks 1987, subway 1978, quiznos 1983, planet sub 1998, chipotle 1998, panera 1997, five guys 2003, jimmy johns 1994,
	jersey mikes 1987, firehouse subs 1998, potbelly 1997, panda express 1985, papa johns 1986, little caesars 1969, dominos 1968, chick fil a 1967,
	applebees 1983, chilis 1981, olive garden 1983, outback 1989, buffalo wild wings 1998, wingstop 1997, qdoba 2003, shake shack 2010,
	sweetgreen 2010, jamba 1995, smoothie king 1989, peets 1984, caribou coffee 1994, dutch bros 2000, cold stone 1995, einstein 1995,
	noodles company 1998, mod pizza 2010, raising canes 2001, torchys 2010, hooters 1985, auntie annes 1989, cinnabon 1986,
	whole foods 1984, trader joes 1993, costco 1983, sams club 1983, walmart 1970, target 1966, best buy 1983, home depot 1979, staples 1986,
	office depot 1986, officemax 1988, petsmart 1989, petco 1980, gamestop 2000, apple store 2001, ikea 1985, old navy 1994, dollar tree 1993,
	autozone 1987, ulta 1990, sephora 1998, cvs 1964, blockbuster 1986, fedex 1994, ups store 2003, verizon 2000, t mobile 2002, sprint 1987,
	at t 1984, xfinity 2010, comcast 1969, tesla 2008, amazon 1995, google 1998, microsoft 1981, dell 1988, wework 2011, planet fitness 2003,
	supercuts 1979, great clips 1983, bank of america 1998, chase 1996, capital one 1995, pnc 1983, truist 2019, td bank 2008, santander 2013,
	wells fargo 1996, us bank 1997, prosperity bank 2001, citizens bank 1988, m t bank 1998, valero 2000, bp 1989, sheetz 1972,
	hampton inn 1984, courtyard 1983, residence inn 1982, fairfield inn 1987, embassy suites 1984, homewood suites 1989, comfort inn 1981,
	holiday inn express 1991, hilton garden 1996, extended stay 1995, doubletree 1980, aloft 2008, south by southwest 1987, workforce 1995,
	texas roadhouse 1994, chuck e cheese 1979, ruby tuesday 1982, red robin 1980, cheesecake factory 1983, p f changs 1995, ritas italian 1989,
	rent a center 1986, citi trends 2001, metro bank 2009, five below 2003, ross dress 1982, t j maxx 1977, bed bath 1987, barnes noble 1987,
	mcdonalds 1955, burger king 1959, wendys 1972, taco bell 1967, pizza hut 1959, kfc 1991, dairy queen 1941, dunkin 1955, arbys 1965,
	dennys 1959, ihop 1973, sonic 1959, whataburger 1953, jack in the box 1956, baskin robbins 1953, 7 eleven 1946, circle k 1957,
	safeway 1926, kroger 1902, walgreens 1920, rite aid 1968, sears 1925, kmart 1962, ace hardware 1931, exxon 1973, shell 1915, texaco 1911,
	chevron 1945, mobil 1934, sunoco 1920, holiday inn 1954, hilton 1925, sheraton 1939, marriott 1959, la quinta 1969, motel 6 1963, best western 1947`)

// venueOf says what kind of place a site is, and whether there was such a place in a year.
func venueOf(site data.Site, year int) (kind sim.Venue, stood bool) {
	key, _, _ := strings.Cut(site.Tag, "=")
	if kind, stood = venues[site.Tag]; !stood {
		kind, stood = venues[key+"=*"]
	}
	return kind, stood && site.Tag != "shop=vacant" && max(site.Since, trades[site.Tag]) <= year
}

var apostrophes = strings.NewReplacer("'", "", "’", "")

// tooNew reports whether a site's name came after a year. A brand that is not listed is taken to be of today.
func tooNew(site data.Site, year int) bool {
	const longestBrand, today = 4, 2015
	words := strings.FieldsFunc(apostrophes.Replace(strings.ToLower(site.Name)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	since := 0
	for from := range words {
		for to := from + 1; to <= min(from+longestBrand, len(words)); to++ {
			since = max(since, brands[strings.Join(words[from:to], " ")])
		}
	}
	if since == 0 && site.Branded {
		since = today
	}
	return since > year
}
