package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// FieldError is a fault at a place in some input.
type FieldError struct {
	Path []string // keys and list indexes, outermost first
	Err  error
}

func (e *FieldError) Error() string { return strings.Join(e.Path, ".") + ": " + e.Err.Error() }

func (e *FieldError) Unwrap() error { return e.Err }

// At places an error under a key or index.
func At(key string, err error) error {
	if inner, ok := errors.AsType[*FieldError](err); ok {
		return &FieldError{append([]string{key}, inner.Path...), inner.Err}
	}
	if err == nil {
		return nil
	}
	return &FieldError{[]string{key}, err}
}

// Read fills the struct at dst from a user's plain values, such as a parsed
// file, by the tags that [Shape] describes. It refuses unknown keys.
func Read(input, dst any) error {
	into := reflect.ValueOf(dst).Elem()
	s, err := newShape(into.Type(), &Rules{}, "")
	if err != nil {
		return err
	}
	return (&reader{strict: true}).read(s, input, into)
}

// ShapeOf describes what Read takes for a struct.
func ShapeOf[T any]() *Shape {
	s, _ := newShape(reflect.TypeFor[T](), &Rules{}, "") // Read reports a bad type
	return s
}

// Keys lists the keys that Read takes for a struct.
func Keys[T any]() []string { return ShapeOf[T]().FieldNames() }

// Plain is the inverse of Read.
func Plain[T any](value T) Args {
	args, _ := ShapeOf[T]().plain(reflect.ValueOf(value)).(Args)
	return args
}

// ParseArgs reads a JSON object, keeping its numbers exact.
func ParseArgs(text []byte) (Args, error) {
	var args Args
	d := json.NewDecoder(bytes.NewReader(text))
	d.UseNumber()
	err := d.Decode(&args)
	return args, err
}

// ReadReply fills dst from a model's JSON object. The model points at people and
// things by their number in the prompt's lists.
func (s *Shape) ReadReply(text []byte, listed Listed, dst any) error {
	input, err := ParseArgs(text)
	if err != nil {
		return err
	}
	r := reader{point: listed.find, person: func(text string) (Agent, error) {
		id, err := listed.find(personList, text)
		return Agent(id), err
	}}
	into := reflect.ValueOf(dst).Elem()
	into.SetZero()
	return r.read(s, input, into)
}

// reader is strict with users, who want to hear of a slip, and lets pass a
// model's extra keys and long-windedness, which change no meaning.
type reader struct {
	person func(string) (Agent, error)
	point  func(list, text string) (int, error) // nil if things are given by id
	strict bool
}

func (r *reader) read(s *Shape, input any, dst reflect.Value) error {
	switch s.Kind {
	case ListShape:
		return r.list(s, input, dst)
	case ObjectShape, MapShape, DeedShape:
		keyed, ok := input.(Args)
		switch {
		case !ok && input != nil:
			return errors.New("expected keys and values here")
		case s.Kind == MapShape:
			return r.dictionary(s, keyed, dst)
		case s.Kind == DeedShape:
			return r.deed(s, keyed, dst)
		}
		return r.object(s, keyed, dst)
	}
	var text string
	switch v := input.(type) {
	case nil:
	case string:
		text = v
	case float64:
		text = strconv.FormatFloat(v, 'f', -1, 64)
	case Args, []any:
		return errors.New("expected a single value here")
	default:
		text = fmt.Sprint(v)
	}
	return r.scalar(s, strings.TrimSpace(text), dst)
}

func (r *reader) scalar(s *Shape, text string, dst reflect.Value) error {
	switch s.Kind {
	case TextShape:
		switch length := int64(utf8.RuneCountInString(text)); {
		case length == 0 && s.least > 0:
			return errors.New("it is empty")
		case length > s.most && r.strict:
			return fmt.Errorf("it is longer than %d characters", s.most)
		case length >= s.most && !r.strict: // a server may have cut it at the limit
			text = string([]rune(text)[:s.most]) + "…"
		}
		dst.SetString(text)
	case FlagShape:
		on, err := parseFlag(text)
		dst.SetBool(on)
		return err
	case ChoiceShape:
		i, err := Choose("choice", text, s.Choices)
		switch {
		case err != nil:
			return err
		case dst.CanInt():
			dst.SetInt(int64(i))
		default:
			dst.SetString(s.Choices[i])
		}
	case PersonShape:
		a, err := Nobody, error(nil)
		if nobody := text == "" || text == "0" && !r.strict; !nobody || !s.Optional {
			a, err = r.person(text)
		}
		dst.SetInt(int64(a))
		return err
	case PointerShape:
		id, err := -1, error(nil)
		switch {
		case s.Optional && (text == "" || text == "0" && r.point != nil):
		case r.point != nil:
			id, err = r.point(s.To, text)
		default:
			if id, err = strconv.Atoi(text); err != nil {
				err = fmt.Errorf("%q is not the id of a %s", Clip(text, 40), s.To)
			}
		}
		dst.SetInt(int64(id))
		return err
	case NumberShape:
		n, err := parseDecimal(text, s.decimals)
		if err == nil && (n < s.least || n > s.most) {
			return Refuse("%s is outside %s to %s", text, formatDecimal(s.least, s.decimals), formatDecimal(s.most, s.decimals))
		}
		dst.SetInt(n)
		return err
	}
	return nil
}

func (r *reader) list(s *Shape, input any, dst reflect.Value) error {
	items, ok := input.([]any)
	if text, isText := input.(string); isText && r.strict {
		for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
			items = append(items, item)
		}
	} else if !ok && input != nil {
		items = []any{input}
	}
	if int64(len(items)) > s.most {
		return fmt.Errorf("it has more than %d entries", s.most)
	}
	if len(items) > 0 {
		dst.Set(reflect.MakeSlice(dst.Type(), len(items), len(items)))
	}
	for i, item := range items {
		if err := r.read(s.Item, item, dst.Index(i)); err != nil {
			return At(strconv.Itoa(i), err)
		}
	}
	return nil
}

func (r *reader) dictionary(s *Shape, input Args, dst reflect.Value) error {
	dst.Set(reflect.MakeMap(dst.Type()))
	for _, key := range slices.Sorted(maps.Keys(input)) {
		item := reflect.New(dst.Type().Elem()).Elem()
		if err := r.read(s.Item, input[key], item); err != nil {
			return At(key, err)
		}
		dst.SetMapIndex(reflect.ValueOf(key), item)
	}
	return nil
}

func (r *reader) object(s *Shape, input Args, dst reflect.Value) error {
	if r.strict {
		for _, key := range slices.Sorted(maps.Keys(input)) {
			if !slices.Contains(s.FieldNames(), key) {
				return At(key, Unknown("key", key, s.FieldNames()))
			}
		}
	}
	for _, f := range s.Fields {
		value := input[f.Name]
		switch {
		case value != nil:
		case f.Default != "":
			value = f.Default
		case !f.Optional:
			return fmt.Errorf("%q is missing", f.Name)
		case !f.points():
			continue
		}
		if err := r.read(f, value, dst.Field(f.field)); err != nil {
			return At(f.Name, err)
		}
	}
	return nil
}

func (r *reader) deed(s *Shape, input Args, dst reflect.Value) error {
	name, _ := input[actionKey].(string)
	i := slices.IndexFunc(s.verbs, func(v *Verb) bool { return strings.EqualFold(v.Name, name) })
	if i < 0 {
		return At(actionKey, Unknown("action", name, VerbNames(s.verbs)))
	}
	deed, args := s.verbs[i].blank()
	err := r.object(s.verbs[i].Args, input, args)
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		deed, err = Spoil(deed, refusal), nil // the agent learns of it, at no extra call
	}
	dst.Set(reflect.ValueOf(deed))
	return err
}

// plain is the inverse of read. It leaves out what was left out.
func (s *Shape) plain(v reflect.Value) any {
	switch s.Kind {
	case ObjectShape:
		object := Args{}
		for _, f := range s.Fields {
			field := v.Field(f.field)
			omitted := f.Optional && f.Default == "" && !f.points() && (f.Kind != ChoiceShape || !field.CanInt()) && field.IsZero()
			if value := f.plain(field); value != nil && !omitted {
				object[f.Name] = value
			}
		}
		return object
	case MapShape:
		object := Args{}
		for key, item := range v.Seq2() {
			object[key.String()] = s.Item.plain(item)
		}
		return object
	case ListShape:
		items := make([]any, v.Len())
		for i := range items {
			items[i] = s.Item.plain(v.Index(i))
		}
		return items
	case FlagShape:
		return v.Bool()
	case NumberShape:
		return json.Number(formatDecimal(v.Int(), s.decimals))
	case PersonShape, PointerShape:
		if v.Int() < 0 {
			return nil
		}
		return int(v.Int())
	case ChoiceShape:
		if v.CanInt() {
			return s.Choices[v.Int()]
		}
	}
	return v.String()
}

func (s *Shape) points() bool { return s.Kind == PersonShape || s.Kind == PointerShape }
