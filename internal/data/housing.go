package data

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// The values of Person.Tenure.
const (
	Renter = "renter"
	Owner  = "owner"
)

// A Home is one PUMS housing record.
type Home struct {
	Weight int64  // 0 for a place in group quarters
	Tenure string // "" if vacant or in group quarters
	Cost   *int64 // cents a month: gross rent, or an owner's costs
	Income *int64 // the household's, in cents a month
}

// Housing is a PUMS housing file.
type Housing struct{ Homes map[string]Home } // by serial number

// Summary counts the records and what they stand for.
func (h *Housing) Summary(time.Time) Summary {
	var homes, households, renters int64
	for _, home := range h.Homes {
		if homes += home.Weight; home.Tenure != "" {
			households += home.Weight
		}
		if home.Tenure == Renter {
			renters += home.Weight
		}
	}
	return Summary{"pums-housing", len(h.Homes), []Fact{
		numberFact("weighted_homes", homes), numberFact("weighted_households", households), numberFact("weighted_renters", renters),
	}}
}

var tenureCode = quantity{what: "a code for tenure", high: 4, whole: true}

func readHousing(path string) (*Housing, error) {
	t, err := openTable(path, []string{"wgtp", "serialno", "ten"}, "SERIALNO and WGTP")
	if err != nil {
		return nil, err
	}
	defer t.close()
	f := pumsFile{table: t, serialno: t.required("a PUMS housing file", "serialno"), adjinc: t.column("adjinc", "adjust")}
	wgtp, ten := t.column("wgtp"), t.required("a PUMS housing file", "ten")
	rent, costs, income, adjhsg := t.column("grntp", "rntp"), t.column("smocp"), t.column("hincp"), t.column("adjhsg")
	h := &Housing{Homes: map[string]Home{}}
	for t.next() {
		home := Home{Weight: int64(max(f.mustInteger(wgtp, pumsWeight), 0)), Tenure: [...]string{"", Owner, Owner, Renter, Renter}[t.integer(ten, tenureCode)]}
		cost := rent
		if home.Tenure == Owner {
			cost = costs
		}
		if dollars, known := t.number(cost, monthlyDollars); known || home.Tenure == Renter && rent != absent { // some pay no rent
			home.Cost = new(int64(math.Round(dollars*100)) * f.factor(adjhsg) / million)
		}
		home.Income = f.monthlyCents(income, f.factor(f.adjinc))
		serial := f.serial()
		if _, twice := h.Homes[serial]; twice || serial == "" {
			t.failCell(f.serialno, "is empty or names a second home; each record needs a SERIALNO of its own, which a spreadsheet may have rounded")
		}
		h.Homes[serial] = home
	}
	if len(h.Homes) == 0 {
		t.failFile("there are no homes below the header")
	}
	return h, t.err
}

// A Dictionary holds the occupation titles of a PUMS data dictionary, by OCCP code.
type Dictionary struct {
	Titles map[int]string
	rows   int
}

// Summary counts the rows and titles.
func (d *Dictionary) Summary(time.Time) Summary {
	return Summary{"pums-dictionary", d.rows, []Fact{numberFact("occupations", len(d.Titles))}}
}

var (
	dictionaryRow = regexp.MustCompile(`(?m)^"?(?:NAME|VAL)"?([,;\t|]) *"?\w+"?[,;\t|] *"?[CN]"?[,;\t|]`)
	titleGroup    = regexp.MustCompile(`^[A-Z]{3}-\s*`)
)

func isDictionary(head []byte) bool { return dictionaryRow.Match(head) }

func readDictionary(path string) (*Dictionary, error) {
	const noRecentWork = 9900
	text, err := readWhole(path)
	if err != nil {
		return nil, err
	}
	r := newCSVReader(bytes.NewReader(text), rune(dictionaryRow.FindSubmatch(text)[1][0]))
	r.LazyQuotes = true
	d := &Dictionary{Titles: map[int]string{}}
	for {
		row, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, fmt.Errorf("%s: %w", path, syntax)
		}
		if first := trim(row[0]); first == "NAME" || first == "VAL" {
			d.rows++
		}
		if len(row) < 7 || trim(row[0]) != "VAL" || trim(row[1]) != "OCCP" {
			continue
		}
		if code, err := strconv.Atoi(trim(row[4])); err == nil && code > 0 && code < noRecentWork {
			d.Titles[code] = keyword(titleGroup.ReplaceAllString(strings.ToValidUTF8(trim(row[6]), ""), ""))
		}
	}
	if len(d.Titles) == 0 {
		return nil, fmt.Errorf("%s: this dictionary has no VAL,OCCP rows, which name the occupations", path)
	}
	return d, nil
}
