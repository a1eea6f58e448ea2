package governance

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"

	"github.com/denizen-sim/denizen/internal/formula"
	"github.com/denizen-sim/denizen/sim"
)

// facts are what an expression can see.
type facts struct {
	Action string   `expr:"action"`
	Args   sim.Args `expr:"args"`
	Agent  sim.Args `expr:"agent"`
	Text   string   `expr:"text"` // all the action's free text, in lower case
	Tick   int      `expr:"tick"`
}

// reads is what a world's expressions look at.
type reads struct {
	// absent stands in for an argument that an action lacks: no text, or a number
	// that is neither more nor less than any. So a rule about dollars lets talk by.
	absent     sim.Args
	attributes map[string]bool
	loose      int // uses of agent other than for an attribute by name
}

func (r *reads) facts(v sim.View, p sim.Proposal) facts {
	verb, args := p.Deed.Verb(), p.Deed.Args()
	f := facts{Action: verb.Name, Args: maps.Clone(r.absent), Agent: sim.Args{"id": int(p.Agent)}, Tick: v.Tick()}
	for _, field := range verb.Args.Fields {
		switch f.Args[field.Name] = args[field.Name]; arg := args[field.Name].(type) {
		case json.Number:
			f.Args[field.Name], _ = arg.Float64() // a decimal that the kernel wrote
		case string:
			if field.Kind == sim.TextShape {
				f.Text = strings.TrimSpace(f.Text + " " + strings.ToLower(arg))
			}
		}
	}
	for name, cell := range v.Attributes(p.Agent) {
		if r.loose == 0 && !r.attributes[name] {
			continue
		}
		f.Agent[name] = formula.Value(cell)
	}
	return f
}

// compile refuses misspelt names, which would otherwise make a rule that never
// fires.
func compile(r *sim.Rules, source string, into *reads) (formula.Program, error) {
	spelling := &spelling{reads: into, blanks: sim.Args{}, known: map[string][]string{"agent": {"id"}}}
	for _, a := range r.Attributes() {
		if !a.Hidden {
			spelling.known["agent"] = append(spelling.known["agent"], a.Name)
		}
	}
	for _, verb := range r.Verbs {
		spelling.known["action"] = append(spelling.known["action"], verb.Name)
		spelling.known["args"] = append(spelling.known["args"], verb.Args.FieldNames()...)
		for _, field := range verb.Args.Fields {
			if spelling.blanks[field.Name] == nil || !slices.Contains(verb.Roles, sim.Operator) {
				spelling.blanks[field.Name] = blank(field)
			}
		}
	}
	program, err := formula.Compile(source, expr.Env(facts{}), expr.AsBool(), expr.Patch(spelling))
	if err != nil {
		return program, fmt.Errorf("%w; an expression can use action, args, agent, text and tick", err)
	}
	return program, spelling.err
}

func blank(field *sim.Shape) any {
	switch field.Kind {
	case sim.TextShape, sim.ChoiceShape:
		return ""
	case sim.FlagShape:
		return false
	}
	return math.NaN()
}

// spelling checks the names in an expression, and notes which it reads.
type spelling struct {
	*reads
	known  map[string][]string
	blanks sim.Args
	err    error
}

func (s *spelling) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		if n.Value == "agent" || n.Value == "$env" {
			s.loose++
		}
	case *ast.MemberNode:
		s.check(n.Node, n.Property, "args", "agent")
	case *ast.BinaryNode:
		if list, ok := n.Right.(*ast.ArrayNode); ok {
			for _, item := range list.Nodes {
				s.check(n.Left, item, "action")
			}
		} else if n.Operator == "==" || n.Operator == "!=" {
			s.check(n.Left, n.Right, "action")
		}
	}
}

func (s *spelling) check(subject, word ast.Node, among ...string) {
	name, isName := subject.(*ast.IdentifierNode)
	text, isText := word.(*ast.StringNode)
	switch {
	case !isName || !isText || s.err != nil || !slices.Contains(among, name.Value):
	case !slices.Contains(s.known[name.Value], text.Value):
		s.err = sim.Unknown("name in "+name.Value, text.Value, s.known[name.Value])
	case name.Value == "args":
		s.absent[text.Value] = s.blanks[text.Value]
	case name.Value == "agent":
		s.attributes[text.Value] = true
		s.loose--
	}
}
