package data

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	adultAge = 18

	// The survey does not ask who is retired. We assume it of those outside the
	// labour force who are old enough for Social Security, or nearly and have a pension.
	retirementAge      = 62
	earlyRetirementAge = 55

	million = 1_000_000
)

// pumsMarks are columns that only a PUMS file, of people or of housing, would have.
var pumsMarks = []string{"pwgtp", "agep", "wgtp"}

var (
	pumsWeight     = quantity{what: "a survey weight", low: -million, high: million, whole: true}
	pumsAge        = quantity{what: "an age in years", high: 125, whole: true}
	pumsDollars    = quantity{what: "dollars a year", low: -1e9, high: 1e9, money: true}
	pumsFactor     = quantity{what: "an income adjustment factor", high: 10 * million}
	sexCode        = quantity{what: "a code for sex", low: 1, high: 2, whole: true}
	schoolingCode  = quantity{what: "a code for schooling", high: 24, whole: true}
	enrolmentCode  = quantity{what: "a code for school enrolment", high: 3, whole: true}
	employmentCode = quantity{what: "a code for employment", high: 6, whole: true}
	commuteCode    = quantity{what: "a code for a means of transport", high: 12, whole: true}
	areaCode       = quantity{what: "a code for an area", low: -9, high: 99999, whole: true}
	occupationCode = quantity{what: "a code for an occupation", high: 9999, whole: true}
)

// A pumsFile is a person file of the American Community Survey's Public Use
// Microdata Sample. Its fields are column indexes, under the Bureau's names.
type pumsFile struct {
	*table
	pwgtp, agep, sex, schl, sch, esr, occp, wkhp, pincp, pernp, retp, adjinc int
	serialno, st, puma, jwtr                                                 int
}

// readPUMS reads the adults who stand for at least one person.
func readPUMS(t *table) (*Population, error) {
	if t.column("wgtp") != absent && t.column("agep") == absent {
		t.failFile("this is a PUMS housing file; use the person file (psam_p….csv, from csv_p….zip), and add this one with --data")
	}
	required := func(name string) int { return t.required("a PUMS person file", name) }
	f := pumsFile{
		table: t, pwgtp: required("pwgtp"), agep: required("agep"), sex: required("sex"),
		schl: t.column("schl"), sch: t.column("sch"), esr: t.column("esr"), occp: t.column("occp"),
		wkhp: t.column("wkhp"), pincp: t.column("pincp"), pernp: t.column("pernp"), retp: t.column("retp"),
		adjinc:   t.column("adjinc", "adjust"),
		serialno: t.column("serialno"), st: t.column("st", "state"), puma: t.column("puma", "puma20", "puma10"), jwtr: t.column("jwtrns", "jwtr"),
	}
	p := &Population{Kind: KindPUMS, Children: map[string]int{}}
	var (
		people    []Person
		schooling []uint8 // what a code means is known only once all are seen
	)
	for t.next() {
		age, weight := f.mustInteger(f.agep, pumsAge), f.mustInteger(f.pwgtp, pumsWeight)
		if age >= adultAge && weight > 0 {
			people = append(people, f.person(age, weight))
			schooling = append(schooling, uint8(f.integer(f.schl, schoolingCode)))
			p.Year = max(p.Year, serialYear(people[len(people)-1].Home))
		} else if p.leftOut++; age < adultAge && f.serialno != absent {
			p.Children[f.serial()]++
		}
	}
	if len(people) == 0 {
		t.failFile("there is no adult (AGEP of %d or more) with a PWGTP above 0; use a wider extract", adultAge)
	}
	if t.err != nil {
		return nil, t.err
	}
	scale := f.schoolingScale(schooling)
	for i, code := range schooling {
		people[i].Schooling = scale.level(code)
	}
	p.People, p.Year = people, cmp.Or(p.Year, yearOf(t.path))
	return p, nil
}

// serial is a household's number, as both its files would have it.
func (f *pumsFile) serial() string {
	return strings.Clone(strings.TrimSuffix(strings.TrimLeft(f.text(f.serialno), "0"), ".0"))
}

// serialYear reads the year that begins the 13-character serial numbers of
// recent and multi-year files.
func serialYear(serial string) (year int) {
	if len(serial) == 13 && strings.HasPrefix(serial, "20") {
		year, _ = strconv.Atoi(serial[:4])
	}
	return year
}

// commute reads the means of getting to work. Its codes were reordered in 2019,
// but each stayed in the same one of our groups.
func (f *pumsFile) commute() string {
	switch code := f.integer(f.jwtr, commuteCode); {
	case code == 0:
		return ""
	case code >= 2 && code <= 6:
		return "transit"
	case code == 9 || code == 10:
		return "foot"
	case code == 11:
		return "home"
	}
	return "car"
}

// mustInteger reads a cell that the Bureau never leaves empty.
func (f *pumsFile) mustInteger(column int, q quantity) int {
	if f.text(column) == "" {
		f.failCell(column, "is not %s; fill it in or delete the row", q.what)
	}
	return f.integer(column, q)
}

func (f *pumsFile) person(age, weight int) Person {
	code := f.integer(f.occp, occupationCode)
	job, factor := occupationOf(code), f.factor(f.adjinc)
	return Person{
		Home:       f.serial(),
		State:      int32(f.integer(f.st, areaCode)),
		PUMA:       int32(f.integer(f.puma, areaCode)),
		Occupation: int32(code),
		Commute:    f.commute(),
		Line:       f.line,
		Weight:     int64(weight),
		Age:        age,
		Sex:        [...]string{1: "male", 2: "female"}[f.integer(f.sex, sexCode)],
		Profession: job.title,
		Sector:     job.sector,
		Employment: f.employment(age),
		Income:     f.monthlyCents(f.pincp, factor),
		Earnings:   f.monthlyCents(f.pernp, factor),
		Hours:      f.integer(f.wkhp, weeklyHours),
	}
}

func (f *pumsFile) employment(age int) string {
	const unemployed, notInLabourForce, notEnrolled = 3, 6, 1
	switch status := f.integer(f.esr, employmentCode); {
	case status == 0:
		return ""
	case status == unemployed:
		return Unemployed
	case status != notInLabourForce:
		return Employed
	case age >= retirementAge, age >= earlyRetirementAge && f.integer(f.retp, pumsDollars) > 0:
		return Retired
	case f.integer(f.sch, enrolmentCode) > notEnrolled:
		return Student
	}
	return Inactive
}

// factor returns, in millionths, what turns a row's dollars into those of
// the survey's last year. Files write it as 1018237, some extracts as 1.018237.
func (f *pumsFile) factor(column int) int64 {
	factor, _ := f.number(column, pumsFactor)
	switch {
	case factor == 0:
		return million
	case factor < 10:
		factor *= million
	}
	return int64(math.Round(factor))
}

// monthlyCents reads dollars a year. A loss counts as no income.
func (f *pumsFile) monthlyCents(column int, factor int64) *int64 {
	dollars, ok := f.number(column, pumsDollars)
	if !ok {
		return nil
	}
	const divisor = 12 * million / 100
	return new((int64(max(dollars, 0))*factor + divisor/2) / divisor)
}

// A schoolingScale is the lowest SCHL code of each of the schoolingLevels.
type schoolingScale [len(schoolingLevels)]uint8

var (
	schoolingLevels = [...]string{"no diploma", "high school", "some college", "bachelor's degree", "graduate degree"}

	scaleBefore2008 = schoolingScale{1, 9, 10, 13, 14}
	scaleSince2008  = schoolingScale{1, 16, 18, 21, 22}
)

// schoolingScale tells the two codings apart, since files do not state their
// year. Old ones call the income factor ADJUST. Failing that, most adults now
// have a code above the old scale's top, so a fair sample with none is old.
func (f *pumsFile) schoolingScale(codes []uint8) schoolingScale {
	const oldTop, fairSample = 16, 100
	if slices.Max(codes) <= oldTop && (f.column("adjust") != absent || len(codes) >= fairSample) {
		return scaleBefore2008
	}
	return scaleSince2008
}

func (s schoolingScale) level(code uint8) string {
	for i, lowest := range slices.Backward(s[:]) {
		if code >= lowest {
			return schoolingLevels[i]
		}
	}
	return ""
}
