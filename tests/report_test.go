package tests

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/internal/lab"
	"github.com/denizen-sim/denizen/internal/report"
	"github.com/denizen-sim/denizen/internal/testenv"
	"github.com/denizen-sim/denizen/sim"
)

func (h *harness) report(name string, how denizen.Report) string {
	h.t.Helper()
	var out bytes.Buffer
	h.ok(h.Report(h.t.Context(), &out, name, how))
	return out.String()
}

// sound fails the test unless both formats are written, every link has its record,
// and every table that a record names can be exported. It returns the page.
func (h *harness) sound(name string) string {
	h.t.Helper()
	if file := h.report(name, denizen.Report{Format: "pdf"}); !strings.HasPrefix(file, "%PDF-") || file != h.report(name, denizen.Report{Format: "pdf"}) {
		h.t.Errorf("the PDF of %s is not one, or not the same twice", name)
	}
	page := h.report(name, denizen.Report{Format: "html"})
	for _, link := range regexp.MustCompile(`(?:href|src)="(.*?)"`).FindAllStringSubmatch(page, -1) {
		if !strings.Contains(page, `id="`+strings.TrimPrefix(link[1], "#")+`"`) {
			h.t.Errorf("the link %s leads nowhere", link[1])
		}
	}
	tried := map[string]bool{}
	for _, export := range regexp.MustCompile(`<code>denizen export (\S+) (\w+)`).FindAllStringSubmatch(page, -1) {
		if !tried[export[0]] {
			run, err := h.Find(h.t.Context(), export[1])
			h.ok(err)
			tried[export[0]] = h.table(run, export[2], denizen.Latest) != nil
		}
	}
	if n := strings.Count(page, "These are simulated people"); n != 1 || strings.Contains(page, "NaN") || strings.Contains(page, "%!") || strings.Contains(page, "ZgotmplZ") {
		h.t.Errorf("the notice comes %d times, or a value is misprinted", n)
	}
	return html.UnescapeString(page)
}

func TestARunsReportGivesWhatTheStoreHolds(t *testing.T) {
	h := newHarness(t)
	run, result := h.run(withModel(denizen.Spec{Name: "r", Agents: 12, Ticks: 3, Scenarios: []string{"recession@2"}}))
	page := h.sound("r")
	for _, want := range []string{
		"City under recession", "What people did", "Mood and energy", "Timeline", "Scenario started: recession", "How ties changed", "Voices", "Methods and cost", "The failure rate",
		result.StateHash, fmt.Sprintf("%s: %d calls", fakeName, result.ModelCalls), fmt.Sprintf("model %d", result.Decisions["model"]),
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the report lacks %q", want)
		}
	}
	quotes := regexp.MustCompile(`<blockquote>.*?“(.*?)”</a>`).FindAllStringSubmatch(page, -1)
	for _, quote := range quotes {
		if len(h.table(run, "decisions", denizen.Latest).where("thought", quote[1])) == 0 {
			t.Errorf("nobody thought %q", quote[1])
		}
	}
	if quotes == nil {
		t.Error("nobody is quoted")
	}
}

func TestAnyRunCanBeReportedOn(t *testing.T) {
	h := newHarness(t)
	h.start(denizen.Spec{Name: "unbegun", Agents: 1})
	h.sound("unbegun")
	bare, _ := h.run(denizen.Spec{Name: "bare", Ticks: 2, World: h.write("bare.yaml", "name: bare\ntick: 1 hour\npeople: [{name: 李明}]\n")})
	h.sound("bare")
	h.fork(bare, denizen.Fork{Name: "branch", At: 1})
	h.sound("branch")
	for _, world := range denizen.Worlds() {
		h.run(denizen.Spec{Name: world, World: world, Agents: 30, Ticks: 3})
		h.sound(world)
	}
	var out bytes.Buffer
	for name, format := range map[string]string{"bare": "docx", "absent": "pdf"} {
		if err := h.Report(t.Context(), &out, name, denizen.Report{Format: format}); !errors.Is(err, denizen.ErrInput) || out.Len() > 0 {
			t.Errorf("%s as %s: %v", name, format, err)
		}
	}
}

func TestAnExperimentsReportCallsOutOnlyFindings(t *testing.T) {
	h := newHarness(t)
	e, c := h.compare(comparing(100, 4, 4, "basic-income"))
	page := h.sound(e.Name())
	_, tiles, _ := strings.Cut(page, `<div class="tiles"`)
	tiles, _, _ = strings.Cut(tiles, "</div>")
	shown := 0
	for _, effect := range c.Effects {
		if effect.Arm == "basic-income" && strings.Contains(tiles, ">"+report.Title(effect.Metric)+"<") {
			if shown++; !effect.Finding || !strings.Contains(page, report.Exact(effect.Effect)+" ("+report.Exact(effect.Low)) {
				t.Errorf("%+v is called out, and is no finding or has no record", effect)
			}
		}
	}
	if shown == 0 || !strings.Contains(page, "Spare income under basic income") {
		t.Errorf("%d findings are called out, or no groups are plotted", shown)
	}

	h, spec := dialExperiment(t)
	e, _ = h.compare(spec)
	if page := h.sound(e.Name()); !strings.Contains(page, "Flips under sign=-1") {
		t.Error("the report does not name the assumption that flips a finding")
	}
}

func TestANarrativeKeepsOnlyWhatMatchesTheRecords(t *testing.T) {
	h := newHarness(t)
	h.run(denizen.Spec{Name: "r", Agents: 30, Ticks: 2})
	var fact []string
	h.answer(func(call chatCall) (string, bool) {
		fact = regexp.MustCompile(`Fact (\d+): (.*)`).FindStringSubmatch(call.Prompt)
		return fmt.Sprintf(`{"sentences": [{"record": %s, "text": "Overall, %s"}, {"record": %[1]s, "text": "Nine in ten fled."}]}`, fact[1], fact[2]), true
	})
	page := html.UnescapeString(h.report("r", denizen.Report{Format: "html", Narrator: []string{fakeName}}))
	if !strings.Contains(page, "Overall, "+fact[2]) || strings.Contains(page, "fled") || !strings.Contains(page, "1 of its 2 sentences") {
		_, summary, _ := strings.Cut(page, "<main>")
		t.Errorf("the summary is %.600s", summary)
	}
}

func TestNarrativeOfARealModelIsChecked(t *testing.T) {
	model := testenv.Model(t)
	var notes []string
	h := newHarness(t, harnessSetup{Env: map[string]string{"OLLAMA_BASE_URL": os.Getenv("OLLAMA_BASE_URL")}, Config: denizen.Config{Notify: func(line string) { notes = append(notes, line) }}})
	h.run(denizen.Spec{Name: "r", Agents: 100, Ticks: 4, Scenarios: []string{"recession"}})
	page := h.report("r", denizen.Report{Format: "html", Narrator: []string{model}})
	if strings.Contains(page, "Written by "+model) == strings.Contains(strings.Join(notes, "\n"), "has no narrative") {
		t.Errorf("the report neither has a narrative nor says why not: %q", notes)
	}
}

// Before families helped those in work too, one in fifteen of them was in the shelter within a year.
func TestARentCapOnCensusPeopleIsReportedAsAPlannerWouldAsk(t *testing.T) {
	t.Parallel()
	h := newHarness(t)
	spec := comparing(300, 52, 12, "rent-cap@4")
	spec.Data, spec.Region.Areas, spec.Scenarios = realFiles(t, pumsPersons, pumsHousing, metroReply), []string{"lubbock"}, []string{"housing-shortage"}
	e, c := h.compare(spec)
	unhoused := firstOf(t, c.Divergence, func(d denizen.Divergence) bool { return d.Metric == "unhoused_rate" }).Baseline
	withinOf(t, "the share unhoused at the end", unhoused[len(unhoused)-1], 0, 0.01)
	for _, g := range c.Groups {
		if g.Arm == "rent-cap@4" && g.Outcome == "spare_income" && (g.Group == "renter" || g.Group == "everyone" || g.Attribute == "openness") && g.Apart != (g.Group == "renter") {
			t.Errorf("%+v: only renters fare otherwise than the rest", g)
		}
	}
	page := h.sound(e.Name())
	summary, rest, _ := strings.Cut(page, "<h2>Effects")
	for _, want := range []string{
		"Rent cap: simulated effects", "Lubbock, TX", "dollars of 2011", "140,553 households", "from 3 Feb 2025", "a sitting tenant's rent may rise",
		"Average rent", "Landlord income", "landlords charge, a month", "Who gains and who loses", ">renter<", "low: under $2,500 a month",
	} {
		if !strings.Contains(summary, want) {
			t.Errorf("the first page lacks %q", want)
		}
	}
	if findings, _ := c.Ranked("rent-cap@4"); findings[len(findings)-1].Metric != "belief_housing" {
		t.Errorf("the shift in opinion does not come last of %+v", findings)
	}
	if strings.Contains(rest, "Openness") || strings.Contains(rest, "Tokens read") {
		t.Error("the report has a trait that made no difference, or a bill for no model")
	}
}

func TestAReportSpellsItsArmsAndTellsUnsettledFromUnmoved(t *testing.T) {
	h := newHarness(t)
	e, c := h.compare(comparing(150, 20, 3, "rent-cap:max_increase=0@2", "recession+basic-income:basic_income=250"))
	summary, rest, _ := strings.Cut(h.sound(e.Name()), "<h2>Effects")
	if !strings.Contains(summary, "Rent cap (max increase 0%) and recession with basic income (basic income $250): simulated effects") {
		t.Error("the title does not spell the arms in words")
	}
	if !strings.Contains(summary, "verage rent") || !strings.Contains(rest, "inflation included) to 0%") || strings.Contains(summary, "entiment") {
		t.Error("the report lacks the rent or the cap's unit, or does not call mood what the console does")
	}
	sentences := regexp.MustCompile(`(?:Unsettled: (.*?)\. Among.*?)?No clear effect on (.*?)\.`).FindAllStringSubmatch(summary, -1)
	if len(sentences) != len(c.ArmNames) || !strings.Contains(summary, "Unsettled") {
		t.Fatalf("of the effects that are no finding, the summary says %q", sentences)
	}
	for i, arm := range c.ArmNames {
		_, others := c.Ranked(arm)
		if slices.IndexFunc(others, denizen.Effect.Unsettled) > 0 {
			t.Errorf("the unsettled do not come first of %+v", others)
		}
		for _, e := range others {
			if name := report.Words(e.Metric); strings.Contains(sentences[i][1], name) != (e.Low*e.High > 0) || strings.Contains(sentences[i][2], name) != (e.Low*e.High <= 0) {
				t.Errorf("%+v is misplaced in %q", e, sentences[i][0])
			}
		}
	}
}

func TestABandAroundADifferenceOfSharesStaysWithinWhatIsPossible(t *testing.T) {
	spec := comparing(60, 20, 3, "interest-feed")
	spec.World = "social"
	_, c := newHarness(t).compare(spec)
	widest := 0.0
	for _, d := range c.Divergence {
		for _, bound := range lab.Known(slices.Concat(d.Low, d.High)) {
			if c.Metric(d.Metric).Unit == sim.Share {
				widest = max(widest, bound, -bound)
			}
		}
	}
	if widest != 1 {
		t.Errorf("the widest band reaches %v", widest)
	}
}
