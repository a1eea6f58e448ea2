package report

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Sentence is one sentence of a model's narrative, and the record that it retells.
type Sentence struct {
	Record Ref    `json:"record"`
	Text   string `json:"text"`
}

// NarrativeTask and NarrativeSchema ask a model for sentences.
const (
	NarrativeTask = `You write the opening paragraph of a report for a city council. You are given numbered facts.
Choose up to five that matter most, put them in an order that tells the story, and retell each in one plain sentence.
Each sentence retells one fact. Keep that fact's own words, and copy all its numbers exactly and in order.
You may add linking words such as "meanwhile", "also" and "over the period". Add no cause, opinion, name or quotation.
Reply as JSON: {"sentences": [{"record": the fact's number, "text": "your sentence"}]}`

	NarrativeSchema = `{"type": "object", "additionalProperties": false, "required": ["sentences"], "properties": {"sentences": {"type": "array", "minItems": 1, "maxItems": 5,
"items": {"type": "object", "additionalProperties": false, "required": ["record", "text"], "properties": {"record": {"type": "integer"}, "text": {"type": "string"}}}}}}`
)

// Claims lists what a narrative may retell, for a prompt.
func (d *Document) Claims() string {
	var list strings.Builder
	for i, r := range d.Records {
		if r.Claim != "" {
			fmt.Fprintf(&list, "Fact %d: %s\n", i+1, r.Claim)
		}
	}
	return list.String()
}

var (
	numberForm = regexp.MustCompile(`(?:\b(from|to|by) +)?(-?)\+?\$?(\d(?:[\d,]*\d)?(?:\.\d+)?(?:%|m\b|bn\b)?)`)
	wordForm   = regexp.MustCompile(`[\pL\pM]+|[^\pL\pM\d\s.,;:()%$+'’-]`)
	normalise  = strings.NewReplacer("−", "-", "\u00a0", " ", "\u200e", "", " percentage points", " pts", " points", " pts", " per cent", "%", " percent", "%")

	// Linking words state nothing of their own.
	linking = strings.Fields(`a an the this that its it their they of in on at for with and as is was were has had have been s
		also meanwhile likewise then finally overall during over across same time period run simulation simulated level`)
	synonyms = [][]string{
		strings.Fields("rose risen raised increased increase grew climbed higher up"),
		strings.Fields("fell fallen lowered decreased decrease dropped declined reduced lower down"),
		strings.Fields("stayed remained held unchanged steady"),
	}
)

// Check says why a sentence may not be printed. Apart from linking words and
// synonyms it must say what its record says, no more and no less, and give all the
// record's numbers in order, or none.
func (d *Document) Check(s Sentence) error {
	if s.Record < 1 || int(s.Record) > len(d.Records) || d.Records[s.Record-1].Claim == "" {
		return errors.New("it cites no fact")
	}
	claim, text := strings.ToLower(normalise.Replace(d.Records[s.Record-1].Claim)), strings.ToLower(normalise.Replace(s.Text))
	numbers := func(text string) (found []string) {
		for _, m := range numberForm.FindAllStringSubmatch(text, -1) {
			found = append(found, m[1]+m[2]+m[3])
		}
		return found
	}
	if given := numbers(text); given != nil && !slices.Equal(given, numbers(claim)) {
		return errors.New("its numbers are not the fact's")
	}
	// What is left of a sentence without its numbers and linking words is what it asserts.
	gist := func(text string) (words []string) {
		for _, word := range wordForm.FindAllString(numberForm.ReplaceAllString(text, " "), -1) {
			if i := slices.IndexFunc(synonyms, func(same []string) bool { return slices.Contains(same, word) }); i >= 0 {
				word = synonyms[i][0]
			}
			if !slices.Contains(linking, word) {
				words = append(words, word)
			}
		}
		return slices.Compact(words)
	}
	said, known := gist(text), gist(claim)
	for _, word := range said {
		if !slices.Contains(known, word) {
			return fmt.Errorf("the fact does not say %q", word)
		}
	}
	if !slices.Equal(said, known) {
		return errors.New("it leaves out or reorders some of the fact")
	}
	return nil
}
