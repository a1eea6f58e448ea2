package world

import (
	"fmt"
	"strings"
	"testing"
)

func TestYAMLPastTheLimitsIsRefusedBeforeParsing(t *testing.T) {
	lines := func(n int, line func(i int) string) string {
		var text strings.Builder
		for i := range n {
			text.WriteString(line(i) + "\n")
		}
		return text.String()
	}
	for want, text := range map[string]string{
		"x:1:35: this is nested":     "a: " + strings.Repeat("[", 1000),
		"x:33:33: this is nested":    lines(100, func(i int) string { return strings.Repeat(" ", i) + "a:" }),
		"x:2001:1: there are more":   lines(3000, func(i int) string { return fmt.Sprintf("key%d: 1", i) }),
		"x:1:65: this is nested":     strings.Repeat("- ", 100),
		"x:2002:1: there are more":   "a: {\n" + lines(3000, func(i int) string { return fmt.Sprintf("key%d: 1,", i) }) + "}",
		"x:2:2: this key":            strings.Repeat("a", 600) + ":\n " + strings.Repeat("b", 600) + ": [1, 2]",
		"x:10002:6: more than 10000": "people:\n" + strings.Repeat("- age:\n", 10_002),
		"x:10002:4: more than 10000": "people:\n" + strings.Repeat("- {age}\n", 10_002),
		"x has over 500000 lines":    "a: [" + strings.Repeat("a,", 500_000) + "]",
		"x is not UTF-8":             "name: caf\xe9",
		"x:2:4: YAML aliases":        "a: &a 1\nb: *a",
		"x:3:2: a second document":   "a: 1\n---\nb: 2",
		"x:1:1: expected YAML keys":  "just some words",
		`x:2:1: mapping key "a" alr`: "a: 1\na: 2",
	} {
		if _, err := ParseDocument("x", text); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
	for _, entry := range []string{"- name: P\n  age: 3", "  - name: P\n    age: 3", "  - {name: P, age: 3}"} {
		if _, err := ParseDocument("x", "people:\n"+lines(2500, func(int) string { return entry })); err != nil {
			t.Errorf("a long list is refused: %v", err)
		}
	}
}

func TestPastedYAMLReadsAsItLooks(t *testing.T) {
	d, err := ParseDocument("x", "zone:\r\n\u00a0\u00a0name:\u00a0Cafe\u0301\u00a0Row\r\n")
	if err != nil || fmt.Sprint(d.Tree) != "map[zone:map[name:Caf\u00e9 Row]]" {
		t.Errorf("got %+v, %v", d, err)
	}
}

func TestALeadingZeroIsNotOctal(t *testing.T) {
	var f File
	d, err := ParseDocument("x", "name: w\nagents: 010\nregion: {pumas: [03701]}")
	if err == nil {
		err = f.read(d.Tree)
	}
	if err != nil || f.Agents != 10 || fmt.Sprint(f.Region.PUMAs) != "[03701]" {
		t.Errorf("got %d people of %v, %v", f.Agents, f.Region.PUMAs, err)
	}
}
