package formula

import (
	"fmt"
	"strings"
	"testing"
)

func TestLoopsTakeOnlySoManyTurns(t *testing.T) {
	for source, want := range map[string]string{
		"sum(1..2, sum(1..2, sum(1..2, #)))":                                     "12",
		"sum(map(filter(map(1..3, # * 2), # > 2), sum(1..2, 1) + sum(1..2, #)))": "10",
		"sum(1..2, sum(1..2, sum(1..2, sum(1..2, #))))":                          "24",
		"1..4 | filter(# > 1) | reduce(#acc * #, 1)":                             "24",
		"let xs = 1..900000; all(xs, any(xs, # > 0))":                            "its inner loops take over 20 million turns",
	} {
		var got any
		program, err := Compile(source)
		if got = err; err == nil {
			if got, err = program.Run(nil); err != nil {
				got = err
			}
		}
		if !strings.HasPrefix(fmt.Sprint(got), want) {
			t.Errorf("%s gave %v, want %s", source, got, want)
		}
	}
}
