package data

import (
	"encoding/csv"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"pgregory.net/rapid"
)

func TestPlainFile(t *testing.T) {
	got := mustRead(t, `ID,Name,Role,Age,Sex,Profession,Income,Earnings,Zone,Employment,Schooling,Sector,Hours,Risk tolerance,Incme,Goal
7,Ann Lee,Citizen,28,F,barista,"$2,200",2000,Downtown,Employed,high school,Retail,37.5,"0,75",12,'=win
,'t Hooft,,,Non-binary,,0,,,,,,,,,
`)
	want := &Population{
		Kind:    KindPeople,
		Columns: strings.Fields("id name role age sex profession income earnings zone employment schooling sector hours risk_tolerance incme goal"),
		People: []Person{
			{
				Line: 2, Weight: 1, Name: "Ann Lee", Role: "citizen", Age: 28, Sex: "female", Profession: "barista",
				Income: new(int64(220000)), Earnings: new(int64(200000)), Zone: "Downtown", Employment: Employed,
				Schooling: "high school", Sector: "retail", Hours: 38,
				Extra: map[string]string{"id": "7", "risk_tolerance": "0.75", "incme": "12", "goal": "=win"},
			},
			{Line: 3, Weight: 1, Name: "'t Hooft", Sex: "non-binary", Income: new(int64(0))},
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

// Whatever the locale and separator, an income is read exactly, or refused if
// it has a single mark that could be a decimal one.
func TestIncomeIsNeverMisread(t *testing.T) {
	locales := []language.Tag{language.English, language.German, language.French, language.MustParse("de-CH")}
	rapid.Check(t, func(rt *rapid.T) {
		dollars := rapid.Int64Range(0, 99_999_999).Draw(rt, "dollars")
		printer := message.NewPrinter(rapid.SampledFrom(locales).Draw(rt, "locale"))
		cents, cell := dollars*100, printer.Sprintf("%d", dollars)
		ambiguous := strings.Count(cell, ".")+strings.Count(cell, ",") == 1
		if rapid.Bool().Draw(rt, "with cents") {
			cents += rapid.Int64Range(0, 99).Draw(rt, "cents")
			cell, ambiguous = printer.Sprintf("%.2f", float64(cents)/100), false
		}
		var file strings.Builder
		w := csv.NewWriter(&file)
		w.Comma = rapid.SampledFrom([]rune(separators)).Draw(rt, "separator")
		if err := w.WriteAll([][]string{{"name", "income"}, {"Ann", cell}}); err != nil {
			rt.Fatal(err)
		}
		got, err := readText(t, file.String())
		switch {
		case err != nil && (!ambiguous || !strings.Contains(err.Error(), strconv.Quote(cell)+" could mean")):
			rt.Fatal(err)
		case err == nil && *got.People[0].Income != cents:
			rt.Fatalf("%q read as %d cents, want %d", cell, *got.People[0].Income, cents)
		}
	})
}

func TestAnyTextGivesPeopleOrOneLineOfError(t *testing.T) {
	pieces := rapid.SampledFrom([]string{",", ",", ";", "\t", "\n", "\n", "\r", `"`, "'", " ", "-", ".", "$", "(", ")", "1", "200", "e", "Ann", "\xff"})
	rapid.Check(t, func(rt *rapid.T) {
		names := rapid.SampledFrom([]string{"name", "income,mood", ";age;sex", "PWGTP,AGEP,SEX"}).Draw(rt, "header")
		content := fmt.Sprintln(names) + strings.Join(rapid.SliceOf(pieces).Draw(rt, "rows"), "")
		got, err := readText(t, content)
		if err == nil && len(got.People) == 0 || err != nil && strings.ContainsAny(err.Error(), "\r\n") {
			rt.Fatalf("%q gave %v, %v", content, got, err)
		}
	})
}
