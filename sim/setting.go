package sim

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Unit is what a setting or metric is counted in.
type Unit string

// Units. A setting in Percentage takes 25 or 25%; one in Share, 0.25 or 25%.
const (
	Count      Unit = "count"
	Share      Unit = "share"
	Percentage Unit = "percent"
	Dollars    Unit = "dollars"
	Factor     Unit = "factor"
	Switch     Unit = "switch"
	Words      Unit = "text"
)

// Reach is whom a lever acts on, which decides how a scenario can narrow it.
type Reach string

// Reaches.
const (
	OnPeople    Reach = "people"    // by zone, profession and income band
	OnEmployers Reach = "employers" // by zone and profession
	OnZones     Reach = "zones"
)

// SettingSpec describes a setting. Values are written as a user would.
type SettingSpec struct {
	Key       string   `json:"key"`
	Doc       string   `json:"doc"`
	Unit      Unit     `json:"unit"`
	Default   string   `json:"default"`
	Min       string   `json:"min,omitempty"` // 0 if empty
	Max       string   `json:"max,omitempty"` // by the unit if empty
	Choices   []string `json:"choices,omitempty"`
	Plausible string   `json:"plausible,omitempty"` // the range that evidence allows: "2 to 5"
	Source    string   `json:"source,omitempty"`    // empty for an assumed value
	Reach     Reach    `json:"reach,omitempty"`     // levers only
	Stacks    bool     `json:"stacks,omitempty"`    // scenarios add to the lever, not replace it
}

// Setting is a handle on a setting. Its value is state, so it can change in
// mid-run and differ between forks.
type Setting struct {
	*SettingSpec
	id       int
	standard value
}

// Setting declares a setting.
func (s *Schema) Setting(spec SettingSpec) Setting {
	info := columnInfo{Spec: Spec{Name: spec.Key, Labels: spec.Choices}, width: 8}
	most := "1000000000"
	switch spec.Unit {
	case Share:
		info.decimals, most = ratioDecimals, "1"
	case Percentage:
		info.decimals, most = ratioDecimals, "100"
	case Factor:
		info.decimals = ratioDecimals
	case Dollars:
		info.decimals = centsDecimals
	case Switch:
		info.kind = flagColumn
	case Words:
		if info.kind, info.Max = enumColumn, int64(len(spec.Choices)); spec.Choices == nil {
			info.kind = textColumn
		}
	}
	read := func(text string) value {
		v, err := spec.parse(&info, text)
		if err != nil {
			s.Fail(fmt.Errorf("setting %s: %w", spec.Key, err))
		}
		return v
	}
	if info.kind == numberColumn {
		spec.Min, spec.Max = cmp.Or(spec.Min, "0"), cmp.Or(spec.Max, most)
		info.Min, info.Max = read(spec.Min).number, read(spec.Max).number
	}
	standard := read(spec.Default)
	info.Initial = standard.number
	setting := Setting{&spec, s.declareColumn(s.rules.settingsTable.id, info), standard}
	s.rules.Settings = append(s.rules.Settings, setting)
	return setting
}

func (spec *SettingSpec) parse(info *columnInfo, text string) (value, error) {
	written := strings.TrimSpace(text)
	if spec.Unit == Percentage && !strings.HasSuffix(written, "%") && strings.ContainsAny(written, "0123456789") {
		written += "%"
	}
	v, err := info.parse(written)
	if _, malformed := parseDecimal(written, info.decimals); err != nil && malformed == nil && info.kind == numberColumn {
		err = fmt.Errorf("%s is outside %s to %s (%s)", text, spec.Min, spec.Max, spec.Unit)
	}
	return v, err
}

func (s Setting) raw(v View) int64 {
	return Column[Row, int64]{s.id}.Get(v, 0)
}

// Int reads a Count, or the index of the choice made.
func (s Setting) Int(v View) int { return int(s.raw(v)) }

// Ratio reads a Share, Percentage or Factor.
func (s Setting) Ratio(v View) Ratio { return Ratio(s.raw(v)) }

// Cents reads Dollars.
func (s Setting) Cents(v View) Cents { return Cents(s.raw(v)) }

// On reads a Switch.
func (s Setting) On(v View) bool { return s.raw(v) != 0 }

// Text spells the value as a user would write it.
func (s Setting) Text(v View) string {
	if c := v.state.columns[s.id]; c.kind != numberColumn {
		return c.cell(0).String()
	}
	return s.spell(s.raw(v))
}

func (s Setting) spell(n int64) string {
	switch s.Unit {
	case Percentage:
		return formatDecimal(n, ratioDecimals-2) + "%"
	case Dollars:
		return "$" + formatDecimal(n, centsDecimals)
	case Count:
		return strconv.FormatInt(n, 10)
	}
	return Ratio(n).String()
}

// Setting finds a setting by its key.
func (r *Rules) Setting(key string) (Setting, error) {
	i, err := Choose("setting", key, Names(r.Settings, func(s Setting) string { return s.Key }))
	return r.Settings[i], err
}

func (r *Rules) readSetting(key, text string) (Setting, value, error) {
	s, err := r.Setting(key)
	if err != nil {
		return s, value{}, err
	}
	v, err := s.parse(&r.columns[s.id].columnInfo, text)
	if err != nil {
		err = fmt.Errorf("%s: %w", s.Key, err)
	}
	return s, v, err
}

// Set changes a setting from a user's text.
func (tx *Tx) Set(key, text string) error {
	s, v, err := tx.state.rules.readSetting(key, text)
	if err == nil {
		tx.state.columns[s.id].assign(0, v)
	}
	return err
}

type newSetting struct {
	Key   string `json:"key" doc:"as listed by denizen describe"`
	Value string `json:"value"`
}

func declareSettings(s *Schema) {
	Declare(s, Action[newSetting]{
		Name: "set", Doc: "change a setting or a lever for good", Roles: []Role{Operator},
		Check: func(v View, _ Agent, n newSetting) error {
			_, _, err := v.Rules().readSetting(n.Key, n.Value)
			return err
		},
		Apply: func(tx *Tx, _ Agent, n newSetting) { _ = tx.Set(n.Key, n.Value) }, // Check has read it
	})
}
