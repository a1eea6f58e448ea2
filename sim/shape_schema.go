package sim

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
)

// JSONSchema is the schema that constrains a model's reply. Fields keep their
// order, since a model should think before it acts.
func (s *Shape) JSONSchema() string {
	bound := func(key, limit string) string {
		if limit == "" {
			return ""
		}
		return `,"` + key + `":` + limit
	}
	switch s.Kind {
	case TextShape:
		return `{"type":"string"` + bound("minLength", s.Min) + bound("maxLength", s.Max) + `}`
	case FlagShape:
		return `{"type":"boolean"}`
	case ChoiceShape:
		return enumSchema(s.Choices)
	case PersonShape, PointerShape:
		return `{"type":"integer"` + bound("minimum", s.Min) + bound("maximum", s.Max) + `}`
	case NumberShape:
		kind := "integer"
		if s.decimals > centsDecimals {
			kind = "number"
		}
		return `{"type":"` + kind + `"` + bound("minimum", s.Min) + bound("maximum", s.Max) + `}`
	case ListShape:
		return `{"type":"array","items":` + s.Item.JSONSchema() + bound("minItems", s.Min) + bound("maxItems", s.Max) + `}`
	case MapShape:
		return `{"type":"object","additionalProperties":` + s.Item.JSONSchema() + `}`
	case DeedShape:
		return s.deedSchema()
	}
	return objectSchema(nil, s.Fields)
}

// deedSchema has one variant for all the actions that take the same arguments,
// which keeps the schema short.
func (s *Shape) deedSchema() string {
	var forms []string
	verbs := map[string][]*Verb{}
	for _, v := range s.verbs {
		form := v.Args.JSONSchema()
		if verbs[form] == nil {
			forms = append(forms, form)
		}
		verbs[form] = append(verbs[form], v)
	}
	return `{"anyOf":[` + strings.Join(Names(forms, func(form string) string {
		return objectSchema(VerbNames(verbs[form]), verbs[form][0].Args.Fields)
	}), ",") + `]}`
}

func enumSchema(choices []string) string { return `{"type":"string","enum":` + toJSON(choices) + `}` }

func objectSchema(actions []string, fields []*Shape) string {
	if actions != nil {
		fields = slices.Concat([]*Shape{{Name: actionKey, Kind: ChoiceShape, Choices: actions}}, fields)
	}
	properties := Names(fields, func(f *Shape) string { return toJSON(f.Name) + ":" + f.JSONSchema() })
	return `{"type":"object","properties":{` + strings.Join(properties, ",") + `},"required":` +
		toJSON((&Shape{Fields: fields}).FieldNames()) + `,"additionalProperties":false}`
}

func toJSON[T string | []string](v T) string {
	text, _ := json.Marshal(v) // strings always encode
	return string(text)
}

// Guide tells a model in words what a reply of this shape holds.
func (s *Shape) Guide() string {
	var b strings.Builder
	b.WriteString("Reply with one JSON object with these keys:")
	for _, f := range s.Fields {
		b.WriteString("\n- " + f.Name + ": " + f.Doc + f.hint())
		if f.Kind != ListShape || f.Item.Kind != DeedShape {
			continue
		}
		uses := Names(f.Item.verbs, (*Verb).use)
		for i, v := range f.Item.verbs {
			// Neighbours that are used alike share a line.
			if i == 0 || uses[i] != uses[i-1] {
				b.WriteString("\n  " + v.Name)
			} else {
				b.WriteString(" or " + v.Name)
			}
			if i == len(uses)-1 || uses[i] != uses[i+1] {
				b.WriteString(uses[i])
			}
		}
	}
	return b.String()
}

func (v *Verb) use() string {
	if len(v.Args.Fields) == 0 {
		return ": " + v.Doc
	}
	return "(" + strings.Join(Names(v.Args.Fields, func(f *Shape) string { return f.Name + f.hint() }), ", ") + "): " + v.Doc
}

func (s *Shape) hint() string {
	switch {
	case s.Kind == ChoiceShape && !s.told:
		return ": " + strings.Join(s.Choices, "/")
	case s.Kind == FlagShape:
		return ": true/false"
	case s.Kind == NumberShape && s.Max != "":
		return ": " + cmp.Or(s.Min, "0") + " to " + s.Max
	case s.Kind == ListShape && s.Item.Kind == ObjectShape:
		return ", each" + s.Item.hint()
	case s.Kind == ListShape && s.Item.Kind == ChoiceShape && s.Doc == "":
		return s.Item.hint()
	case s.Kind == ObjectShape:
		return " {" + strings.Join(Names(s.Fields, func(f *Shape) string { return f.Name + f.hint() }), ", ") + "}"
	}
	return ""
}
