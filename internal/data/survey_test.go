package data

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/internal/testenv"
)

func TestReadsPublicSurveys(t *testing.T) {
	for _, c := range []struct {
		file, layout, column, value string
		rows, having                int
	}{
		{"anes96.csv", "", "vote", "Bob Dole", 944, 393},
		{"gss_cat.csv.gz", "", "marital", "Married", 21483, 10117},
		{"gss_cat.csv.gz", "", "partyid", "Democrat", 21483, 3490 + 3690},
		{"gss_politics/GSS.dat.gz", "gss_politics/GSS.dct", "year", "1976", 62466, 1499},
	} {
		files := SurveyFiles{File: testenv.Data(t, "surveys/"+c.file)}
		if c.layout != "" {
			files.Layout = testenv.Data(t, "surveys/"+c.layout)
		}
		s, err := ReadSurvey(files)
		if err != nil {
			t.Fatal(err)
		}
		having := len(slices.DeleteFunc(s.Column(c.column).Values, func(v string) bool { return v != c.value }))
		if s.Respondents != c.rows || having != c.having || s.Study.Target == "" {
			t.Errorf("%s has %d rows, %d of them %s, and the study %+v", c.file, s.Respondents, having, c.value, s.Study)
		}
	}
}

func TestATableOfNumbersIsNoNetwork(t *testing.T) {
	file, err := Read(testenv.Data(t, "surveys/gss_politics/GSS.dat.gz"))
	if s, is := file.(*Survey); err != nil || !is || s.Respondents != 62466 {
		t.Errorf("a fixed-width survey was read as %T: %v", file, err)
	}
	for text, edges := range map[string]bool{"1 2 0.5 1700000000\n": true, "1 2 {'weight': 4, 'since': 2}\n": true, "1 2 3 4 5\n": false} {
		path := filepath.Join(t.TempDir(), "numbers.dat")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(path); (err == nil) != edges {
			t.Errorf("%q gave the error %v", text, err)
		}
	}
}

func TestReadsASurveyOfCodes(t *testing.T) {
	write := func(text string) string {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	labels := write("variable,code,label\nPET,1,Cat\nPET,2,Dog\nPET,9,Don't know\n")
	layout := write("infile dictionary {\n_column(1) byte PET %3f \"Pet\"\n_column(4) str5 HOME %5s\n}\n")
	for _, files := range []SurveyFiles{
		{write("My survey\r\nPet;Home\r\n2;flat\r\n1,0;Flat \r\n9;NA\r\n"), "", labels},
		{write(",pet,home\n1,2,flat\n2,1,flat\n3,9,\n"), "", labels},
		{write("  2flat\r\n1.0Flat\r\n  9.\r\n\r\n"), layout, labels},
	} {
		s, err := ReadSurvey(files)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(slices.Concat(s.Column("pet").Values, s.Column("home").Values), "|"); got != "Dog|Cat||flat|flat|" {
			t.Errorf("read %s", got)
		}
	}
	for want, files := range map[string]SurveyFiles{
		"line 2: it has 2 characters": {write("  2flat\n 1"), layout, ""},
		"not a Stata dictionary":      {labels, labels, ""},
		"needs its .dct layout":       {write("  2flat\n"), "", ""},
		"no respondents":              {write("age,pet\n"), "", ""},
	} {
		if _, err := ReadSurvey(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
