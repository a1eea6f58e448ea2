package sim

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// ShapeKind is the type of a value that comes from a model or a user.
type ShapeKind string

// Kinds of shape.
const (
	TextShape    ShapeKind = "text"
	NumberShape  ShapeKind = "number"
	FlagShape    ShapeKind = "flag"
	ChoiceShape  ShapeKind = "choice"
	PersonShape  ShapeKind = "person"
	PointerShape ShapeKind = "pointer"
	ListShape    ShapeKind = "list"
	MapShape     ShapeKind = "map"
	ObjectShape  ShapeKind = "object"
	DeedShape    ShapeKind = "action"
)

// Shape describes a Go type to models, users and forms, and reads their input
// into it. Fields may be strings, bools, integers, Cents, Ratio, Level, Agent,
// Zone, Topic, a Pointer, Deed, and slices, string-keyed maps and structs of those. Tags:
//
//	json     its name; with omitempty a user may leave it out, or name nobody
//	doc      what it means
//	enum     its choices: a string holds the choice, an integer its index
//	min, max the range of a number, or the length of a text or list
//	default  its value when left out
type Shape struct {
	Name     string    `json:"name,omitempty"`
	Kind     ShapeKind `json:"kind"`
	Doc      string    `json:"doc,omitempty"`
	Optional bool      `json:"optional,omitempty"`
	Default  string    `json:"default,omitempty"`
	Choices  []string  `json:"choices,omitempty"`
	Min      string    `json:"min,omitempty"`
	Max      string    `json:"max,omitempty"`
	To       string    `json:"to,omitempty"` // what a pointer points at
	Item     *Shape    `json:"item,omitempty"`
	Fields   []*Shape  `json:"fields,omitempty"`

	field       int
	decimals    int
	least, most int64
	verbs       []*Verb
	told        bool // its choices are in the description of the world
}

// actionKey is the field in which a model names its action.
const actionKey = "do"

type shapeKey struct {
	typ  reflect.Type
	role Role
}

// Shape describes a type as an agent of the role sees it.
func (r *Rules) Shape(t reflect.Type, role Role) (*Shape, error) {
	if known, ok := r.shapes.Load(shapeKey{t, role}); ok {
		return known.(*Shape), nil
	}
	s, err := newShape(t, r, role)
	if err != nil {
		return nil, err
	}
	known, _ := r.shapes.LoadOrStore(shapeKey{t, role}, s)
	return known.(*Shape), nil
}

func newShape(t reflect.Type, r *Rules, role Role) (*Shape, error) { return tagged(t, "", r, role) }

func tagged(t reflect.Type, tag reflect.StructTag, r *Rules, role Role) (s *Shape, err error) {
	s = &Shape{Doc: tag.Get("doc"), Default: tag.Get("default"), Min: tag.Get("min"), Max: tag.Get("max")}
	most := "1000000"
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[Deed]():
		s.Kind, s.verbs = DeedShape, r.VerbsOf(role)
	case t == reflect.TypeFor[Agent]():
		s.Kind = PersonShape
	case t.Implements(reflect.TypeFor[Pointer]()):
		s.Kind, s.To = PointerShape, reflect.Zero(t).Interface().(Pointer).PointsAt()
	case t == reflect.TypeFor[Zone]():
		s.Kind, s.Choices, s.told = ChoiceShape, r.World.ZoneNames(), true
	case t == reflect.TypeFor[Topic]():
		s.Kind, s.Choices, s.told = ChoiceShape, r.World.BeliefNames(), true
	case kind == reflect.Slice || kind == reflect.Map:
		if s.Kind = ListShape; kind == reflect.Map {
			s.Kind = MapShape
		}
		s.Item, err = tagged(t.Elem(), reflect.StructTag(fmt.Sprintf("enum:%q", tag.Get("enum"))), r, role)
	case kind == reflect.Struct:
		s.Kind = ObjectShape
		err = s.addFields(t, r, role)
	case tag.Get("enum") != "":
		s.Kind, s.Choices = ChoiceShape, strings.Split(tag.Get("enum"), ",")
	case kind == reflect.String:
		s.Kind, most = TextShape, strconv.Itoa(mostInputBytes)
	case kind == reflect.Bool:
		s.Kind = FlagShape
	case reflect.Zero(t).CanInt():
		s.Kind, s.decimals = NumberShape, decimalsOf(reflect.Zero(t).Interface())
		most = formatDecimal(min((1<<(t.Bits()-1)-1)/pow10(s.decimals), 1e11), 0)
	default:
		err = fmt.Errorf("%v cannot be an argument or part of a reply; use Ratio for a fraction", t)
	}
	if err == nil {
		s.least, err = parseDecimal(cmp.Or(s.Min, "0"), s.decimals)
	}
	if err == nil {
		s.most, err = parseDecimal(cmp.Or(s.Max, most), s.decimals)
	}
	return s, err
}

func (s *Shape) addFields(t reflect.Type, r *Rules, role Role) error {
	for i := range t.NumField() {
		f := t.Field(i)
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		if !f.IsExported() || name == "-" {
			continue
		}
		field, err := tagged(f.Type, f.Tag, r, role)
		if err != nil {
			return err
		}
		field.Name, field.Optional, field.field = cmp.Or(name, strings.ToLower(f.Name)), options != "", i
		if field.Kind != ListShape || !field.Item.impossible() {
			s.Fields = append(s.Fields, field)
		}
	}
	return nil
}

// impossible is true of a shape with nothing to choose from, such as a change
// of belief in a world that has none.
func (s *Shape) impossible() bool {
	return s.Kind == ChoiceShape && len(s.Choices) == 0 || s.Kind == DeedShape && len(s.verbs) == 0 ||
		slices.ContainsFunc(s.Fields, (*Shape).impossible)
}

// FieldNames lists an object's fields.
func (s *Shape) FieldNames() []string {
	return Names(s.Fields, func(f *Shape) string { return f.Name })
}
