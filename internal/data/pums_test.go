package data

import (
	"encoding/csv"
	"math"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/internal/testenv"
)

func TestPUMS(t *testing.T) {
	got := mustRead(t, `RT,SERIALNO,STATE,ADJINC,PWGTP,AGEP,SEX,SCH,SCHL,ESR,OCCP,WKHP,PINCP,PERNP,RETP
P,2023HU01,02,1100000,00040,35,2,1,21,1,3255,36,0072000,0060000,0
P,2023HU01,02,1100000,00040,17,1,2,14,6,,,0,0,0
P,2023HU02,02,1100000,00000,50,1,1,16,1,9130,50,40000,40000,0
P,2023HU03,02,1100000,00007,41,1,1,09,3,0010,,-005000,-005000,0
P,2023HU04,02,1100000,00008,18,1,3,17,6,,,,,
P,2023HU05,02,1.1,00009,56,2,1,24,6,9920,,12000,0,12000
P,2023HU06,02,1100000,00010,56,2,1,20,6,,,0,0,0
`)
	cents := func(c int64) *int64 { return &c }
	want := &Population{Kind: KindPUMS, People: []Person{
		{Line: 2, Weight: 40, Age: 35, Sex: "female", Schooling: "bachelor's degree", Employment: Employed, Profession: "nurse", Sector: health, Hours: 36, Income: cents(660000), Earnings: cents(550000)},
		{Line: 5, Weight: 7, Age: 41, Sex: "male", Schooling: "no diploma", Employment: Unemployed, Profession: "executive", Sector: office, Income: cents(0), Earnings: cents(0)},
		{Line: 6, Weight: 8, Age: 18, Sex: "male", Schooling: "high school", Employment: Student},
		{Line: 7, Weight: 9, Age: 56, Sex: "female", Schooling: "graduate degree", Employment: Retired, Income: cents(110000), Earnings: cents(0)},
		{Line: 8, Weight: 10, Age: 56, Sex: "female", Schooling: "some college", Employment: Inactive, Income: cents(0), Earnings: cents(0)},
	}}
	want.Children, want.leftOut = map[string]int{"2023HU01": 1}, 2
	for i, code := range []int32{3255, 10, 0, 9920, 0} {
		p := &want.People[i]
		p.Home, p.State, p.Occupation = "2023HU0"+"13456"[i:i+1], 2, code
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestSchoolingBefore2008(t *testing.T) {
	const row = "1,40,1,13,1000000\n"
	for content, want := range map[string]string{
		"pwgtp,agep,sex,schl,adjust\n" + row:                      "bachelor's degree",
		"pwgtp,agep,sex,schl,adjinc\n" + strings.Repeat(row, 100): "bachelor's degree",
		"pwgtp,agep,sex,schl,adjinc\n" + row:                      "no diploma",
	} {
		if got := mustRead(t, content).People[0].Schooling; got != want {
			t.Errorf("%.60q: got %q, want %q", content, got, want)
		}
	}
}

func TestRealPersonFile(t *testing.T) {
	population, err := ReadPopulation(testenv.Data(t, "census/acs2011_pums_us_person_a.csv.gz"))
	if err != nil {
		t.Fatal(err)
	}
	var weight, years, women, income int64
	for _, p := range population.People {
		weight += p.Weight
		years += p.Weight * int64(p.Age)
		income += p.Weight * *p.Income
		if p.Sex == "female" {
			women += p.Weight
		}
		if p.Schooling == "" || p.Employment == "" || p.Employment == Employed && p.Profession == "" {
			t.Errorf("incomplete: %+v", p)
		}
	}
	// The figures were worked out from the file by other means.
	if got, want := [...]int64{int64(len(population.People)), weight, years, women}, [...]int64{2449, 244068, 11276463, 125537}; got != want {
		t.Errorf("adults, and weighted people, years and women: got %v, want %v", got, want)
	}
	if mean := float64(income) / float64(weight) / 100; math.Abs(mean-2893.70) > 0.01 {
		t.Errorf("mean income is $%.2f a month, want $2893.70", mean)
	}
}

func TestRealHousingFiles(t *testing.T) {
	for _, name := range []string{"census/acs2011_pums_us_housing_a.csv", "census/psam_h02.csv.gz"} {
		if _, err := ReadPopulation(testenv.Data(t, name)); err == nil || !strings.Contains(err.Error(), "housing file") {
			t.Errorf("%s: got %v, want to be told that it is a housing file", name, err)
		}
	}
}

func TestOccupationsAreInOrder(t *testing.T) {
	if !slices.IsSortedFunc(occupations[:], func(a, b occupation) int { return a.first - b.first }) {
		t.Error("occupationOf needs them sorted by code")
	}
}

// Titles that the Bureau's own label should bear out, whichever year's codes it uses.
func TestOccupationsAgreeWithTheDictionaries(t *testing.T) {
	stems := map[string]string{
		"accountant": "accountant", "bus driver": "bus driver", "carpenter": "carpenter", "cashier": "cashier",
		"dentist": "dentist", "electrician": "electrician", "engineer": "engineer", "nurse": "nurse",
		"plumber": "pipe", "secretary": "secretar", "shelf stocker": "stock", "soldier": "military",
		"truck driver": "truck", "welder": "weld",
	}
	for _, year := range []string{"2017", "2021"} {
		content, err := os.ReadFile(testenv.Data(t, "census/PUMS_Data_Dictionary_"+year+".csv"))
		if err != nil {
			t.Fatal(err)
		}
		r := csv.NewReader(strings.NewReader(string(content)))
		r.FieldsPerRecord = -1
		rows, err := r.ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for _, row := range rows {
			code, err := strconv.Atoi(row[4])
			if row[0] != "VAL" || row[1] != "OCCP" || err != nil {
				continue
			}
			label, title := strings.ToLower(row[6]), occupationOf(code).title
			seen[title] = true
			if (title == "") != strings.HasPrefix(label, "unemployed") || !strings.Contains(label, stems[title]) {
				t.Errorf("%s: code %d is %q, but we call it %q", year, code, label, title)
			}
		}
		for title := range stems {
			if !seen[title] {
				t.Errorf("%s: no code is a %s", year, title)
			}
		}
	}
}
