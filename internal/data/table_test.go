package data

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func readText(t testing.TB, content string) (*Population, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "people.csv")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadPopulation(path)
}

func mustRead(t testing.TB, content string) *Population {
	t.Helper()
	population, err := readText(t, content)
	if err != nil {
		t.Fatal(err)
	}
	return population
}

func gzipped(t testing.TB, s string) string {
	t.Helper()
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	if _, err := w.Write([]byte(s)); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "name,age,income,mood\nZoë Lee,28,2200.50,-0.5\nBo,45,3800,\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, ",", "\t"))
	if err != nil {
		t.Fatal(err)
	}
	want := mustRead(t, clean)
	for name, c := range map[string]struct {
		content  string
		lastLine int
	}{
		"gzip":             {gzipped(t, clean), 3},
		"byte-order mark":  {"\ufeff" + clean, 3},
		"UTF-16 with tabs": {utf16, 3},
		"CRLF":             {strings.ReplaceAll(clean, "\n", "\r\n"), 3},
		"CR":               {strings.ReplaceAll(clean, "\n", "\r"), 3},
		"titles":           {"The \"old\" town\nZone,Downtown\n\n" + clean, 6},
		"European":         {"sep=;\nName;AGE;Income ($);Mood\nZoë Lee;28;2.200,50;-0,5\nBo;45;3 800;\n", 4},
		"dollars":          {"name,age,income,mood\nZoë Lee,28,\"$2,200.50\",'-0.5\nBo,45.0,\"3,800\",NA\n", 3},
		"typed":            {"name, age, income, mood\n\"Zoe\u0308  Lee\", 28, \"2,200.5\", -.5\nBo , 45, 3.800E+03, ", 3},
		"blank rows":       {"name,age,income,mood,\n,-,-,,\nZoë Lee,28,2200.50,-0.5,\n\n,,,,\nBo,45,3800,\n", 6},
		"row numbers":      {",name,age,income,mood\n0,Zoë Lee,28,2200.50,-0.5\n1,Bo,45,3800,\n", 3},
		"joined files":     {strings.Replace(clean, "Bo", "name,age,income,mood\nBo", 1), 4},
	} {
		t.Run(name, func(t *testing.T) {
			got := mustRead(t, c.content)
			if line := got.People[len(got.People)-1].Line; line != c.lastLine {
				t.Errorf("the last person is on line %d, want %d", line, c.lastLine)
			}
			for i := range got.People {
				got.People[i].Line = i + 2
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got  %+v\nwant %+v", got, want)
			}
		})
	}
}

func TestMessagesNameThePlaceAndTheCause(t *testing.T) {
	packed := gzipped(t, "name\n"+strings.Repeat("Ann\n", 50_000))
	for _, c := range []struct{ content, want string }{
		{"", "the file is empty"},
		{"name,age\n", "nobody below the header"},
		{"Ann,28\n", `no row of column names near the top (the file begins "Ann,28")`},
		{"PK\x03\x04\x00\x00", "zip archive"},
		{"name,Name\nAnn,Bo\n", `line 1: columns 1 and 2 are both called "name"`},
		{"name,caf\xe9\nAnn,1\n", `line 1: "caf\xe9" is not UTF-8`},
		{"name\nJos\xe9\n", `line 2, column "name": "Jos\xe9" is not UTF-8`},
		{"name\n\x1b[32mAnn\n", "control character"},
		{"Town\nname,Age\nAnn,old\n", `line 3, column "Age": "old" is not an age in years; write a whole number from 1 to 125`},
		{"name,income\nAnn,-5\n", `"-5" is not dollars a month`},
		{"name,income\nAnn,€900\n", `"€900" is not dollars a month`},
		{"name,income\nAnn,2,200\n", "line 2: the row has 3 cells and the header 2"},
		{"name,age,zone\nAnn,28\n", "has 2 of the header's 3 cells"},
		{"name,income\nAnn,2.200\n", `"2.200" could mean 2.2 or 2200`},
		{"name;savings\nAnn;2,200\n", `"2,200" could mean 2200 or 2.2`},
		{"name,age\n\"Ann,28\nBo,45\n", "line 2: a quotation mark"},
		{"name,,age\nAnn,x,28\n", `column 2: "x" is in a column with no name`},
		{"name,income\nAnn,1\nTotal,1\n", "row of totals"},
		{"name,age\nAnn,28\nSource: a survey,\n", "looks like a note"},
		{"name,sex\nAnn,2\n", `"2" is a code`},
		{"name,employment\nAnn,busy\n", "write one of employed, unemployed"},
		{"SERIALNO,WGTP,NP\n1,20,3\n", "housing file"},
		{"AGEP,SEX\n30,1\n", "needs the column PWGTP"},
		{"PWGTP,AGEP,SEX\n,30,1\n", `column "PWGTP": "" is not a survey weight`},
		{"PWGTP,AGEP,SEX\n5,30,3\n", `column "SEX": "3" is not a code for sex`},
		{"PWGTP,AGEP,SEX\n5,9,1\n", "no adult"},
		{packed[:len(packed)-8], "damaged or cut short"},
		{"name" + strings.Repeat(",", maxColumns) + "\n", "header is too long"},
		{"name\n\"" + strings.Repeat("a\n", maxRowBytes), "after line 1: a row is longer than 1 MiB"},
		{gzipped(t, "name\n"+strings.Repeat(strings.Repeat("a", 4095)+"\n", 2*freeExpansionBytes/4096)), "unpacks to over 200 times"},
	} {
		_, err := readText(t, c.content)
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "people.csv") {
			t.Errorf("%.40q: got %v, want the file's name and %q", c.content, err, c.want)
		}
	}
}
