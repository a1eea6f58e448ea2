package formula

import (
	"errors"
	"reflect"
	"slices"
	"strconv"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
)

// mostTurns is of all the loops within loops in one evaluation. Expr bounds an expression's
// memory but not its time, and a clock would make the result depend on the machine.
const mostTurns = 20_000_000

var errTooManyTurns = errors.New("its inner loops take over 20 million turns; keep an inner result in an attribute or a metric")

// countTurns has each inner loop pay for its list as it begins. The names that it adds
// have spaces, so no expression can use them. In effect, map(xs, f) becomes
//
//	let turns = none(); map((let list = xs; pay(turns, list); list), f)
func countTurns() []expr.Option {
	found := &innerLoops{paying: map[*ast.BuiltinNode]bool{}}
	return []expr.Option{expr.Patch(found), expr.Patch(counter{found}), noTurns, payTurns}
}

var noTurns = expr.Function("no turns", func(...any) (any, error) { return new(int), nil }, new(func() *int))

var payTurns = expr.Function("pay turns", func(args ...any) (any, error) {
	turns, _ := args[0].(*int) // from noTurns
	if list := reflect.ValueOf(args[1]); list.Kind() == reflect.Slice {
		*turns += list.Len()
	}
	if *turns > mostTurns {
		return nil, errTooManyTurns
	}
	return true, nil
})

func named(name string) ast.Node { return &ast.IdentifierNode{Value: name} }

type innerLoops struct {
	paying map[*ast.BuiltinNode]bool
	root   *ast.Node // which is visited last
}

func isBody(n ast.Node) bool {
	_, is := n.(*ast.PredicateNode)
	return is
}

func (l *innerLoops) Visit(node *ast.Node) {
	if l.root = node; !isBody(*node) {
		return
	}
	ast.Find(*node, func(n ast.Node) bool {
		if loop, builtin := n.(*ast.BuiltinNode); builtin && !l.paying[loop] && slices.ContainsFunc(loop.Arguments, isBody) {
			l.paying[loop] = true
			list := "list " + strconv.Itoa(len(l.paying))
			pay := &ast.CallNode{Callee: named("pay turns"), Arguments: []ast.Node{named("all turns"), named(list)}}
			loop.Arguments[0] = &ast.VariableDeclaratorNode{Name: list, Value: loop.Arguments[0], Expr: &ast.SequenceNode{Nodes: []ast.Node{pay, named(list)}}}
		}
		return false
	})
}

type counter struct{ *innerLoops }

func (c counter) Visit(node *ast.Node) {
	if node == c.root && len(c.paying) > 0 {
		*node = &ast.VariableDeclaratorNode{Name: "all turns", Value: &ast.CallNode{Callee: named("no turns")}, Expr: *node}
	}
}
