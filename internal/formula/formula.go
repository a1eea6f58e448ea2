// Package formula compiles and runs the expressions of a world file.
//
// An expression gives the same on every processor and at any time: it has no
// clock, no map order, and only the arithmetic that IEEE 754 rounds exactly.
package formula

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/vm"

	"github.com/denizen-sim/denizen/sim"
)

// Program is a compiled expression. It is safe for concurrent use.
type Program struct{ code *vm.Program }

// Compile checks an expression against the environment in its options.
func Compile(source string, options ...expr.Option) (Program, error) {
	inexact := powers{}
	for _, name := range []string{"now", "date", "timezone", "keys", "values", "toPairs", "log2", "int"} {
		options = append(options, expr.DisableBuiltin(name))
	}
	code, err := expr.Compile(source, slices.Concat(options, []expr.Option{expr.Patch(&inexact), wholePart, squareRoot}, countTurns())...)
	return Program{code}, cmp.Or(oneLine(err), inexact.err)
}

// Run evaluates the expression.
func (p Program) Run(env any) (any, error) {
	value, err := expr.Run(p.code, env)
	return value, oneLine(err)
}

func oneLine(err error) error {
	if err == nil {
		return nil
	}
	line, _, _ := strings.Cut(err.Error(), "\n")
	return errors.New(line)
}

type powers struct{ err error }

func (p *powers) Visit(node *ast.Node) {
	if n, ok := (*node).(*ast.BinaryNode); ok && (n.Operator == "**" || n.Operator == "^") {
		p.err = errors.New("powers differ between processors; multiply instead")
	}
}

// Processors differ on the whole part of a number that no integer can hold.
var wholePart = expr.Function("int", func(args ...any) (any, error) {
	n, err := Number(args[0])
	return int(n), err
}, new(func(any) int))

var squareRoot = expr.Function("sqrt", func(args ...any) (any, error) {
	if n, fractional := args[0].(float64); fractional {
		return math.Sqrt(n), nil
	}
	n, err := Number(args[0])
	return math.Sqrt(n), err
}, new(func(any) float64))

// Number takes a result as a number that state can hold.
func Number(value any) (n float64, err error) {
	const most = 1e12
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		n = float64(v.Int())
	case v.CanFloat():
		n = v.Float()
	default:
		return 0, fmt.Errorf("%.40s is not a number", fmt.Sprint(value))
	}
	if math.IsNaN(n) || math.Abs(n) > most {
		return 0, fmt.Errorf("%v is not a number within a trillion of 0; was there a division by 0?", n)
	}
	return n, nil
}

// Value is a cell as an expression sees it: a number, true or false, or text.
func Value(cell sim.Cell) any {
	switch cell.Kind() {
	case sim.NumberKind:
		return cell.Float()
	case sim.FlagKind:
		return cell.String() == "true"
	}
	return cell.String()
}
