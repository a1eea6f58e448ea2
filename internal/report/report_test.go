package report

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/denizen-sim/denizen/internal/report/pdf"
	"github.com/denizen-sim/denizen/sim"
)

func TestANarrativeMayOnlyRetellItsRecord(t *testing.T) {
	d := &Document{}
	rate := d.Cite(Record{Says: "a", Claim: "Unemployment rate rose from 5.1% to 10.3%."})
	rent := d.Cite(Record{Says: "b", Claim: "Under rent-cap, average rent fell by $5.88 against the baseline."})
	private := d.Cite(Record{Says: "c"})
	for s, allowed := range map[Sentence]bool{
		{rate, "Over the period, the unemployment rate climbed from 5.1% to 10.3%."}:       true,
		{rate, "Meanwhile the unemployment rate also increased."}:                          true,
		{rent, "Under the rent cap, average rent dropped by $5.88 against the baseline."}:  true,
		{rate, "The unemployment rate rose from 5.1% to 13.0%."}:                           false,
		{rate, "The unemployment rate rose from 10.3% to 5.1%."}:                           false,
		{rate, "The unemployment rate rose to 5.1%."}:                                      false,
		{rate, "The unemployment rate fell from 5.1% to 10.3%."}:                           false,
		{rate, "The unemployment rate doubled."}:                                           false,
		{rate, "The unemployment rate never rose."}:                                        false,
		{rate, "The unemployment rate rose from 5.1% to 10.3% because factories closed."}:  false,
		{rate, `"The unemployment rate rose."`}:                                            false,
		{rate, "Average rent rose from 5.1% to 10.3%."}:                                    false,
		{rent, "Under rent-cap, average rent fell to $5.88 against the baseline."}:         false,
		{rent, "Under rent-cap, average rent fell by $5.88 a month against the baseline."}: false,
		{rate, "Under rent-cap, average rent fell by $5.88 against the baseline."}:         false,
		{private, "The."}: false, {0, "The."}: false, {9, "The."}: false, {rate, ""}: false,
	} {
		if err := d.Check(s); (err == nil) != allowed {
			t.Errorf("%q: %v", s.Text, err)
		}
	}
}

func TestNumbersReadAsPeopleWriteThem(t *testing.T) {
	for want, got := range map[string]string{
		"5.2%": Value(sim.Share, 0.0523), "$1,235": Value(sim.Dollars, 1234.5001), "−$2.50M": Value(sim.Dollars, -2.5e6), "0.00": Value(sim.Factor, -1e-4),
		"12,000": Value(sim.Count, 12000), "−0.19\u00a0pts": Change(sim.Share, -0.00194), "+$5.88": Change(sim.Dollars, 5.88), "+3": Change(sim.Count, 3),
		"+$10.90": Change(sim.Dollars, 10.9), "−$0.05": Change(sim.Dollars, -0.048), "<1%": Portion(0.003), "0%": Portion(0),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnyValuesStayInsideTheirPlot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.Map(rapid.Int64Range(-1e15, 1e15), func(n int64) float64 { return float64(n) / 1e6 }), 1, 5).Draw(t, "values")
		d := Lines{Unit: sim.Dollars, Ticks: []int{0, 1, 2, 3, 4}[:len(values)], Date: func(int) string { return "1 May" }, Series: []Series{{Values: values}}}.draw(200)
		for _, shape := range d.Shapes {
			for _, p := range shape.Points {
				if math.IsNaN(p.X+p.Y) || p.X < 0 || p.X > d.Width || p.Y < 0 || p.Y > d.Height {
					t.Fatalf("%v is outside", p)
				}
			}
		}
	})
}

func TestASummarysFiguresGiveWayToKeepItOnOnePage(t *testing.T) {
	for rows, wantFigure := range map[int]bool{5: true, 60: false} {
		d, p := &Document{}, printer{pdf.New()}
		s := d.Section("Summary", Say(Body, "In short.", 0))
		bare := len(p.summary(d))
		s.Add(Figures{{Plot: make(Bars, rows)}})
		if hasFigure := len(p.summary(d)) > bare; hasFigure != wantFigure {
			t.Errorf("a figure of %d rows is kept: %v", rows, hasFigure)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	const hostile = `</title><script>alert(1)</script> ) endstream`
	d := &Document{Title: hostile}
	ref := d.Cite(Record{Says: hostile, Command: hostile})
	d.Section(hostile, Quote{hostile, Name("שרה"), "Ольга", ref}, Figures{{Title: hostile, Ref: ref, Plot: Bars{{Label: hostile, Value: 1}}}})
	var page, file bytes.Buffer
	if err := d.WriteHTML(&page); err != nil || strings.Contains(page.String(), "<script") {
		t.Errorf("error %v, or a script got through", err)
	}
	missing, err := d.WritePDF(&file)
	if err != nil || bytes.Contains(file.Bytes(), []byte("alert")) || len(missing) > 0 {
		t.Errorf("error %v, missing %q", err, string(missing))
	}
}
