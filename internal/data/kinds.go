package data

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A File is what was read from a file of any kind. Callers switch on its type.
type File interface {
	// Summary says what it holds: on the date, if that is not zero and matters.
	Summary(date time.Time) Summary
}

// A Summary is what `denizen data show` prints.
type Summary struct {
	Kind    string
	Records int
	Facts   []Fact
}

// A Fact is a named number, or else a named text.
type Fact struct {
	Name, Text string
	Number     *float64
}

func numberFact[T int | int64 | float64](name string, n T) Fact {
	return Fact{Name: name, Number: new(float64(n))}
}

// A kind knows its files by how their text begins.
type kind struct {
	title string
	fits  func(head []byte) bool
	read  func(path string) (File, error)
}

func kindOf[F File](title string, fits func([]byte) bool, read func(string) (F, error)) kind {
	return kind{title, fits, func(path string) (File, error) { return read(path) }}
}

// kinds are tried in order, so the loosest come last. A new kind is one line here.
var kinds = []kind{
	kindOf("OpenStreetMap PBF", isPBF, readPBF),
	kindOf("OpenStreetMap XML", osmXMLStart.Match, readOSMXML),
	kindOf("Overpass replies", overpassStart.Match, readOverpass),
	kindOf("Census API replies", isAPIReply, readAPIReply),
	kindOf("GeoJSON zones", isGeoJSON, readZones),
	kindOf("GML networks", gmlStart.Match, readGML),
	kindOf("Wikipedia's events", jsonWith("date", "events"), readEvents),
	kindOf("charts of songs", jsonWith("song", "this_week"), readCharts),
	kindOf("lists of films", jsonWith("title", "year", "genres"), readFilmList),
	kindOf("NYT Archive replies", jsonWith("response", "docs"), readHeadlines),
	kindOf("GHCN .dly weather", dlyLine.Match, readDLY),
	kindOf("GHCN weather by station", byStationLine.Match, readByStation),
	kindOf("GHCN station lists", stationLine.Match, readStationList),
	kindOf("SSA given names", givenNameLine.Match, readGivenNames),
	kindOf("SSA's names.zip", isNamesArchive, readNamesArchive),
	kindOf("the 1990 surnames", surnameLine.Match, readSurnameList),
	kindOf("GeoNames cities", geoNamesLine.Match, readGeoNames),
	kindOf("Climate Data Online tables", isCDO, readCDO),
	kindOf("tables of stations", isStationTable, readStationTable),
	kindOf("SSA life tables", headedAll(lifeColumns...), readLifeTable),
	kindOf("tables of surnames", headedAll(surnameTable...), readSurnameTable),
	kindOf("towns by census", headedAll(townColumns...), readTownHistory),
	kindOf("IMDb titles", headedAll("tconst", "primarytitle"), readIMDbTitles),
	kindOf("IMDb ratings", headedAll("tconst", "numvotes"), readIMDbRatings),
	kindOf("minimum wages", isMinimumWage, readMinimumWage),
	kindOf("PUMS dictionaries", isDictionary, readDictionary),
	kindOf("PUMS person files", headed("agep", "pwgtp"), ReadPopulation),
	kindOf("PUMS housing files", headed("wgtp"), readHousing),
	kindOf("lists of labels", headed("column_name", "series_title"), readLabels),
	kindOf("data.census.gov exports", headed("geo_id", "label_grouping"), readExport),
	kindOf("BLS series", headed("series_id"), readBLS),
	kindOf("FRED series", isFRED, readFRED),
	kindOf("edge lists with a header", isEdgeTable, readEdgeTable),
	kindOf("tables of people", headed(plainColumns()...), ReadPopulation),
	kindOf("edge lists of numbers", isEdgeList, readEdgeList),
}

// Read tells a file's kind from its content, and reads it. It may be gzipped.
func Read(path string) (File, error) {
	if layoutBeside(path) != "" { // nothing in such a file says what it is
		return ReadSurvey(SurveyFiles{File: path})
	}
	head, err := readStart(path, readBufferBytes)
	if err != nil {
		return nil, err
	}
	if k, known := kindFitting(head); known {
		return k.read(path)
	}
	var titles []string
	for _, k := range kinds {
		titles = append(titles, k.title)
	}
	below, line := kindBelowTitles(head)
	switch first, _, _ := bytes.Cut(bytes.TrimSpace(head), []byte("\n")); {
	case len(first) == 0:
		return nil, fmt.Errorf("%s: the file is empty", path)
	case bytes.IndexByte(head, 0) >= 0:
		return nil, fmt.Errorf("%s: this %s, or unpack it if it is a zip archive", path, notUTF8)
	case line > 0:
		return nil, fmt.Errorf("%s: from line %d on it is like %s; delete or mend what is above that (it begins %s)", path, line, below.title, quote(string(first)))
	default:
		return nil, fmt.Errorf("%s: this is no kind of file that Denizen knows (it begins %s); it reads %s", path, quote(string(first)), strings.Join(titles, ", "))
	}
}

func kindFitting(head []byte) (kind, bool) {
	i := slices.IndexFunc(kinds, func(k kind) bool { return k.fits(head) })
	return kinds[max(i, 0)], i >= 0
}

// kindBelowTitles is for kinds with no header, in which a title cannot be told
// from a damaged row. The line is 0 if none fits.
func kindBelowTitles(head []byte) (_ kind, line int) {
	const lastLine, enoughBytes = 8, 4 << 10
	rest := head[:min(len(head), enoughBytes)]
	for line = 2; line <= lastLine; line++ {
		_, rest, _ = bytes.Cut(rest, []byte("\n"))
		if k, known := kindFitting(rest); known {
			return k, line + bytes.Count(rest[:len(rest)-len(bytes.TrimLeft(rest, "\n"))], []byte("\n"))
		}
	}
	return kind{}, 0
}

var jsonStart = regexp.MustCompile(`^\s*[{[]`)

// headed fits a table whose header has any of the names.
func headed(names ...string) func([]byte) bool {
	return func(head []byte) bool {
		h, found := findHeader(head, names)
		return found && !jsonStart.Match(head) && !jsonStart.MatchString(h.cells[0]) // JSON under a note is no table either
	}
}

// readStart returns at most limit bytes of a file's text.
func readStart(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var start []byte
	text, err := newText(file)
	if err == nil {
		start, err = io.ReadAll(io.LimitReader(text, limit))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return start, nil
}

const maxWholeBytes = 256 << 20

var errTooLarge = errors.New("the file has more than 256 MiB of text; use a part of it")

// readWhole returns the text of a file that cannot be read a row at a time.
func readWhole(path string) ([]byte, error) {
	text, err := readStart(path, maxWholeBytes+1)
	if len(text) > maxWholeBytes {
		return nil, fmt.Errorf("%s: %w", path, errTooLarge)
	}
	return text, err
}

// Labels is a publisher's list of what its columns or series mean. Nothing needs one.
type Labels struct{ Count int }

// Summary counts the labels.
func (l *Labels) Summary(time.Time) Summary { return Summary{Kind: "labels", Records: l.Count} }

func readLabels(path string) (*Labels, error) {
	t, err := openTable(path, []string{"column_name", "series_title"}, "Column Name")
	if err != nil {
		return nil, err
	}
	defer t.close()
	l := &Labels{}
	for t.next() {
		l.Count++
	}
	return l, t.err
}
