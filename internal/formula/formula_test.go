package formula

import (
	"fmt"
	"strings"
	"testing"
)

func TestLoopsNestOnlySoDeep(t *testing.T) {
	for source, want := range map[string]string{
		"sum(1..2, sum(1..2, sum(1..2, #)))":                                     "12",
		"sum(map(filter(map(1..3, # * 2), # > 2), sum(1..2, 1) + sum(1..2, #)))": "10",
		"sum(1..2, sum(1..2, sum(1..2, sum(1..2, #))))":                          "loops such as map and count can nest 3 deep",
	} {
		var got any
		program, err := Compile(source)
		if got = err; err == nil {
			got, _ = program.Run(nil)
		}
		if !strings.HasPrefix(fmt.Sprint(got), want) {
			t.Errorf("%s gave %v, want %s", source, got, want)
		}
	}
}
