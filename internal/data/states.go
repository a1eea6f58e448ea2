package data

import (
	"fmt"
	"strconv"
	"strings"
)

// A State is one of the United States, the District of Columbia or Puerto Rico.
type State struct {
	FIPS       int
	Code, Name string
}

const states = `1 AL Alabama,2 AK Alaska,4 AZ Arizona,5 AR Arkansas,6 CA California,8 CO Colorado,9 CT Connecticut,10 DE Delaware,` +
	`11 DC District of Columbia,12 FL Florida,13 GA Georgia,15 HI Hawaii,16 ID Idaho,17 IL Illinois,18 IN Indiana,19 IA Iowa,20 KS Kansas,` +
	`21 KY Kentucky,22 LA Louisiana,23 ME Maine,24 MD Maryland,25 MA Massachusetts,26 MI Michigan,27 MN Minnesota,28 MS Mississippi,` +
	`29 MO Missouri,30 MT Montana,31 NE Nebraska,32 NV Nevada,33 NH New Hampshire,34 NJ New Jersey,35 NM New Mexico,36 NY New York,` +
	`37 NC North Carolina,38 ND North Dakota,39 OH Ohio,40 OK Oklahoma,41 OR Oregon,42 PA Pennsylvania,44 RI Rhode Island,` +
	`45 SC South Carolina,46 SD South Dakota,47 TN Tennessee,48 TX Texas,49 UT Utah,50 VT Vermont,51 VA Virginia,53 WA Washington,` +
	`54 WV West Virginia,55 WI Wisconsin,56 WY Wyoming,72 PR Puerto Rico`

// FindState takes "WA", "Washington" or "53".
func FindState(text string) (State, error) {
	text = phrase(text)
	for entry := range strings.SplitSeq(states, ",") {
		parts := strings.SplitN(entry, " ", 3)
		if parts[0] == strings.TrimLeft(text, "0") || strings.EqualFold(parts[1], text) || strings.EqualFold(parts[2], text) {
			fips, err := strconv.Atoi(parts[0])
			return State{fips, parts[1], parts[2]}, err
		}
	}
	return State{}, fmt.Errorf("%s is not a state; write it like WA, Washington or 53", quote(text))
}

// ParsePUMA reads the number of a Public Use Microdata Area.
func ParsePUMA(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > 99999 {
		return 0, fmt.Errorf("%s is not a PUMA; write its number of up to five digits, with no state", quote(text))
	}
	return n, nil
}
