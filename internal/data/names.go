package data

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Name is a given name or a surname, and how many bear it.
type Name struct {
	Name, Sex string // a surname has no sex and no year
	Born      int
	Count     float64
}

// Names is a list of given names or of surnames, the commonest first.
type Names struct {
	All      []Name
	measures string
}

// Summary gives the commonest names: of the date's year, if the file has several.
func (n *Names) Summary(date time.Time) Summary {
	if first, last := n.All[0], n.All[len(n.All)-1]; first.Sex == "" {
		return Summary{"surnames", len(n.All), []Fact{{Name: "commonest", Text: first.Name}, numberFact(n.measures, first.Count), {Name: "rarest", Text: last.Name}}}
	}
	s := Summary{Kind: "given-names", Records: len(n.All)}
	for _, sex := range []string{"female", "male"} {
		of := n.bornIn(date)
		if i := slices.IndexFunc(of, func(name Name) bool { return name.Sex == sex }); i >= 0 {
			s.Facts = append(s.Facts, Fact{Name: sex, Text: fmt.Sprintf("%s, in %d", of[i].Name, of[i].Born)}, numberFact(sex+"_count", of[i].Count))
		}
	}
	return s
}

func (n *Names) bornIn(date time.Time) []Name {
	if of := slices.DeleteFunc(slices.Clone(n.All), func(name Name) bool { return name.Born != date.Year() }); len(of) > 0 {
		return of
	}
	return n.All
}

// Find takes a name.
func (n *Names) Find(text string, date time.Time) []Fact {
	of := n.bornIn(date)
	if i := bestMatch(of, text, func(name Name) string { return name.Name }); i >= 0 {
		return []Fact{{Name: "name", Text: of[i].Name}, numberFact("name_"+n.measures, of[i].Count), numberFact("rank", i+1)}
	}
	return nil
}

func (n *Names) finish(path string, err error) (*Names, error) {
	slices.SortStableFunc(n.All, func(a, b Name) int { return cmp.Compare(b.Count, a.Count) })
	return n, holding(len(n.All), "name", path, err)
}

var (
	givenNameLine = regexp.MustCompile(`^\s*"?\pL+[ "]*[,;\t][ "]*[FM][ "]*[,;\t][ "]*` + writtenCount + `[ ",;\t]*(\n|$)`)
	surnameLine   = regexp.MustCompile(`^\s*([A-Z]+) +(\d+\.\d{3}) +\d+\.\d{3} +\d+\s*(\n|$)`)
	yearOfBirth   = regexp.MustCompile(`(?:^|\D)(1[89]\d\d|20\d\d)(?:\D|$)`)
	plainName     = regexp.MustCompile(`^\pL[\pL' -]{0,39}$`)
	surnameTable  = []string{"name", "rank", "count"}
)

// readGivenNames reads one of the Social Security Administration's files of a year's births.
func readGivenNames(path string) (*Names, error) {
	n := &Names{measures: "count"}
	m := yearOfBirth.FindStringSubmatch(filepath.Base(path))
	if m == nil {
		return nil, fmt.Errorf("%s: only its name can say when these people were born; name it like yob1950.txt", path)
	}
	return n.finish(path, eachLine(path, n.bornLine(m[1])))
}

func (n *Names) bornLine(year string) func(string) error {
	born, _ := strconv.Atoi(year) // the pattern allows only digits
	return inCells(func(cells []string) error {
		cells = append(cells, "", "")
		count, counted := parseCount(cells[2])
		sex := map[string]string{"F": "female", "M": "male"}[strings.ToUpper(cells[1])]
		if !counted || sex == "" || !plainName.MatchString(cells[0]) {
			return errors.New("expected a row like Jennifer,F,59468")
		} else if len(n.All) == maxRows {
			return fmt.Errorf("there are more than %d names", maxRows)
		}
		n.All = append(n.All, Name{cells[0], sex, born, float64(count)})
		return nil
	})
}

func isNamesArchive(head []byte) bool {
	return bytes.HasPrefix(head, []byte("PK\x03\x04")) && (bytes.Contains(head, []byte("yob")) || bytes.Contains(head, []byte("NationalReadMe")))
}

// readNamesArchive reads names.zip, in which the Administration gives every year.
func readNamesArchive(path string) (*Names, error) {
	const mostYearBytes, mostFiles = 2 << 20, 300
	zipped, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer zipped.Close()
	archive, err := openZip(zipped)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	n := &Names{measures: "count"}
	for _, file := range archive.File {
		name := filepath.Base(file.Name)
		m := yearOfBirth.FindStringSubmatch(name)
		if m == nil || !strings.HasPrefix(name, "yob") {
			continue
		} else if file.UncompressedSize64 > mostYearBytes || len(archive.File) > mostFiles {
			return nil, fmt.Errorf("%s: it holds over %d files, or one of over %d MiB; give the years that you need as files", path, mostFiles, mostYearBytes>>20)
		}
		var text io.ReadCloser
		if text, err = file.Open(); err == nil {
			err = cmp.Or(scanLines(path+": "+name, text, n.bornLine(m[1])), text.Close())
		}
		if err != nil {
			return nil, err
		}
	}
	return n.finish(path, nil)
}

// readSurnameTable reads the Census Bureau's list for 2000 or 2010.
func readSurnameTable(path string) (*Names, error) {
	t, err := openTable(path, surnameTable, "name, rank, count")
	if err != nil {
		return nil, err
	}
	defer t.close()
	t.published = true
	n := &Names{measures: "count"}
	for t.next() {
		name := strings.ToUpper(phrase(t.text(t.column("name"))))
		switch count, known := t.number(t.column("count"), quantity{what: "a count", high: 1e9, whole: true}); {
		case !known || name == "" || name == "ALL OTHER NAMES" || name == "TOTAL": // NULL is a surname, but reads as none
		case plainName.MatchString(name):
			n.All = append(n.All, Name{Name: name, Count: count})
		default:
			t.failCell(t.column("name"), "is not a surname; write it in up to 40 letters")
		}
	}
	return n.finish(path, t.err)
}

// readSurnameList reads its list for 1990.
func readSurnameList(path string) (*Names, error) {
	n := &Names{measures: "percent"}
	return n.finish(path, eachLine(path, func(line string) error {
		m := surnameLine.FindStringSubmatch(trim(line))
		if m == nil {
			return errors.New("expected a line like SMITH 1.006 1.006 1")
		}
		percent, err := strconv.ParseFloat(m[2], 64)
		n.All = append(n.All, Name{Name: m[1], Count: percent})
		return err
	}))
}
