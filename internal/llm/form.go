package llm

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Names of request fields that more than one dialect shares.
const (
	temperature         = "temperature"
	maxTokens           = "max_tokens"
	maxCompletionTokens = "max_completion_tokens"
)

// A form is how requests are put to one model: its tuning, less what its
// server has refused. Forms are immutable; a refusal leads to a plainer copy.
type form struct {
	tuning     *Tuning
	nestedName string

	modes    []Mode            // those not yet refused, best first
	except   map[string][]Mode // for schemas refused by a server that takes others
	switches []Fields          // ways to set thinking that are not yet refused
	dropped  []string          // optional fields
	capField string

	fields, nested string // the current switch and extra_body, encoded
}

func newForm(tuning *Tuning, nestedName string) *form {
	f := form{
		tuning: tuning, nestedName: nestedName,
		modes: tuning.Output, switches: tuning.ThinkingOff, dropped: tuning.Omit, capField: tuning.MaxTokensField,
	}
	if isSet(tuning.Thinking) {
		f.switches = tuning.ThinkingOn
	}
	// What the user spells out is sent in place of ours, not beside it.
	nested, _ := tuning.ExtraBody[nestedName].(map[string]any)
	f.dropped = slices.Concat(f.dropped, slices.Collect(maps.Keys(tuning.ExtraBody)), slices.Collect(maps.Keys(nested)))
	return f.encoded()
}

// encoded returns the form with its constant fields written out.
func (f form) encoded() *form {
	fields := Fields{}
	if len(f.switches) > 0 {
		maps.Copy(fields, f.switches[0])
		maps.DeleteFunc(fields, func(name string, _ any) bool { return !f.sends(name) })
	}
	maps.Copy(fields, f.tuning.ExtraBody)
	nested, _ := fields[f.nestedName].(map[string]any)
	delete(fields, f.nestedName)
	f.fields, _ = fields.encode() // Tuning.validate has seen these encode
	f.nested, _ = Fields(nested).encode()
	return &f
}

func (f *form) sends(field string) bool { return field != "" && !slices.Contains(f.dropped, field) }

func (f *form) modesFor(schema *Schema) []Mode {
	if schema == nil {
		return nil
	}
	if own, ok := f.except[schema.full]; ok {
		return own
	}
	return f.modes
}

func (f *form) mode(schema *Schema) Mode {
	if schema == nil {
		return ""
	}
	return f.modesFor(schema)[0]
}

// optional lists the plain fields being sent that a call can do without.
func (f *form) optional() []string {
	names := []string{temperature, f.tuning.SeedField, f.tuning.CacheKeyField}
	return slices.DeleteFunc(names, func(name string) bool { return !f.sends(name) })
}

// A search looks for a form that a server will take. Only a form that gets an
// answer is remembered, so one bad request cannot degrade the rest.
type search struct {
	form      *form
	schema    *Schema
	takesSome bool  // the server has answered another schema in this mode
	mayGuess  bool  // go on when a refusal names nothing
	unguessed *form // the form before the first guess
}

var (
	aboutOutput   = regexp.MustCompile(`response.?format|output_config|json.?(schema|object|mode)|\bschema\b|\bformat\b|structured.output|grammar`)
	aboutThinking = regexp.MustCompile(`reasoning|think|chat_template_kwargs`)
	aboutCapField = regexp.MustCompile(`unsupported|not supported|unknown|unrecognized|extra.(input|forbidden|field)|not permitted`)
)

// next moves to a plainer form after a refusal, and reports whether there is
// one. Each step gives something up for good, so a search ends.
func (s *search) next(refusal string) bool {
	next := s.named(strings.ToLower(refusal))
	if next == nil && s.mayGuess {
		next = s.guess()
	}
	if next != nil {
		s.form = next.encoded()
	}
	return next != nil
}

// named gives up the part that a refusal mentions first; some go on to quote the whole request.
func (s *search) named(refusal string) (next *form) {
	first := len(refusal)
	consider := func(at int, without *form) {
		if at >= 0 && at < first && without != nil {
			first, next = at, without
		}
	}
	for _, name := range s.form.optional() {
		without := *s.form
		without.dropped = append(slices.Clip(without.dropped), name)
		consider(strings.Index(refusal, name), &without)
	}
	if at := aboutThinking.FindStringIndex(refusal); at != nil && len(s.form.switches) > 0 {
		without := *s.form
		without.switches = without.switches[1:]
		consider(at[0], &without)
	}
	if at := aboutOutput.FindStringIndex(refusal); at != nil {
		consider(at[0], s.stepDown(s.form))
	}
	// A cap that is merely too large keeps its name: the other might be ignored.
	if field := s.form.capField; field == s.form.tuning.MaxTokensField && aboutCapField.MatchString(refusal) {
		renamed := *s.form
		renamed.capField = maxTokens
		if field == maxTokens {
			renamed.capField = maxCompletionTokens
		}
		consider(strings.Index(refusal, field), &renamed)
	}
	return next
}

// guess tries each mode with the optional fields and then without them. The
// thinking switch is the likeliest culprit, so it goes first and alone.
func (s *search) guess() *form {
	next, first := *s.form, s.unguessed == nil
	if first {
		s.unguessed = s.form
	}
	switch {
	case first && len(next.switches) > 0:
		next.switches = nil
	case len(next.optional())+len(next.switches) > 0:
		next.dropped, next.switches = slices.Concat(next.dropped, next.optional()), nil
	default:
		next.dropped, next.switches = s.unguessed.dropped, s.unguessed.switches
		return s.stepDown(&next)
	}
	return &next
}

func (s *search) stepDown(from *form) *form {
	left := from.modesFor(s.schema)
	if len(left) < 2 {
		return nil
	}
	next := *from
	if s.takesSome {
		next.except = map[string][]Mode{}
		maps.Copy(next.except, from.except)
		next.except[s.schema.full] = left[1:]
	} else {
		next.modes = left[1:]
	}
	return &next
}
