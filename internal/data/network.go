package data

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// An Edge joins two nodes, by their place in Network.Nodes.
type Edge struct {
	A, B   int32
	Weight float64 // 0 if none is given
	Kind   string
}

// A Network is an undirected graph with no loops or repeated edges, and at least one edge.
type Network struct {
	Nodes []string // labels, in order of first mention
	Edges []Edge

	index   map[string]int32
	joined  map[[2]int32]bool
	dropped int
}

func newNetwork() *Network { return &Network{index: map[string]int32{}, joined: map[[2]int32]bool{}} }

// Summary counts the edges.
func (n *Network) Summary(time.Time) Summary {
	return Summary{"network", len(n.Edges), []Fact{
		numberFact("nodes", len(n.Nodes)), numberFact("most_ties", n.MostTies()), numberFact("loops_and_repeats", n.dropped),
	}}
}

// MostTies is the largest degree.
func (n *Network) MostTies() int {
	degrees := make([]int, len(n.Nodes))
	for _, e := range n.Edges {
		degrees[e.A]++
		degrees[e.B]++
	}
	return slices.Max(degrees)
}

func (n *Network) node(label string) int32 {
	if number, err := strconv.ParseUint(strings.TrimSuffix(label, ".0"), 10, 64); err == nil {
		label = strconv.FormatUint(number, 10)
	}
	i, known := n.index[label]
	if !known {
		i, label = int32(len(n.Nodes)), strings.Clone(label)
		n.index[label], n.Nodes = i, append(n.Nodes, label)
	}
	return i
}

func (n *Network) join(e Edge) {
	pair := [2]int32{min(e.A, e.B), max(e.A, e.B)}
	if e.A == e.B || n.joined[pair] {
		n.dropped++
		return
	}
	n.joined[pair], n.Edges = true, append(n.Edges, e)
}

func (n *Network) finish(path string) (*Network, error) {
	if n.index, n.joined = nil, nil; len(n.Edges) == 0 || len(n.Edges) > maxRows {
		return nil, fmt.Errorf("%s: a network needs from 1 to %d edges between different nodes", path, maxRows)
	}
	return n, nil
}

const grouped = `\d{1,3}(?:[,\x{a0}]\d{3})+`

var (
	edgeSources = []string{"source", "from", "agent", "node_1", "node1"}
	edgeTargets = []string{"target", "to", "other", "node_2", "node2"}
	edgeWeight  = quantity{what: "a weight", high: 1e15}

	edgeLine = regexp.MustCompile(`\A(?:[ \t]*(?:[#%].*)?\n)*[ \t]*"?\d[\d\x{a0}]*"?[ \t,;|]+"?\d+\b`)
	// groupedNode matches 1,001 where its comma cannot be the separator.
	groupedNode = regexp.MustCompile(`"` + grouped + `"|\b` + grouped + `(?:[\t;| ]\d[\d,\x{a0}]*|[\t;|])|(?:[\t;|]|\d )` + grouped + `\b`)
	ungroup     = strings.NewReplacer(",", "", "\u00a0", "")

	gmlStart = regexp.MustCompile(`(?m)^\s*graph\s*\[`)
	gmlToken = regexp.MustCompile(`"[^"]*"|#.*|[\[\]]|[^\s\[\]"]+`)
)

func isEdgeTable(head []byte) bool {
	return headed(edgeSources...)(head) && headed(edgeTargets...)(head)
}

func isEdgeList(head []byte) bool { return edgeLine.Match(head) && bytes.IndexByte(head, 0) < 0 }

func readEdgeTable(path string) (*Network, error) {
	t, err := openTable(path, slices.Concat(edgeSources, edgeTargets), "source and target")
	if err != nil {
		return nil, err
	}
	defer t.close()
	n, from, to, weight, kind := newNetwork(), t.column(edgeSources...), t.column(edgeTargets...), t.column("weight", "strength"), t.column("kind")
	for t.next() {
		if t.text(from) == "" || t.text(to) == "" {
			t.failRow("an edge needs both a source and a target; delete the row if it is a total or a note")
		}
		w, _ := t.number(weight, edgeWeight)
		n.join(Edge{n.node(phrase(t.text(from))), n.node(phrase(t.text(to))), w, keyword(t.text(kind))})
	}
	if t.err != nil {
		return nil, t.err
	}
	return n.finish(path)
}

func edgeCells(line string) []string {
	split := func(line string) []string {
		return strings.FieldsFunc(trim(line), func(r rune) bool { return strings.ContainsRune(" \u00a0\t,;|\"", r) })
	}
	if strings.ContainsAny(line, ",\u00a0") && strings.ContainsAny(line, "\"\t;| ") {
		if cells := split(groupedNode.ReplaceAllStringFunc(line, ungroup.Replace)); len(cells) > 1 { // "100,200" alone is an edge
			return cells
		}
	}
	return split(line)
}

// readEdgeList reads pairs of numbers. With no header to say whether a third
// column is a weight or a time, it is passed over.
func readEdgeList(path string) (*Network, error) {
	const mostCells = 4 // both ends, a weight and a time; NetworkX adds any more in braces
	text, err := readWhole(path)
	if err != nil {
		return nil, err
	}
	n, number := newNetwork(), 0
	for line := range strings.Lines(string(text)) {
		number++
		cells := edgeCells(line)
		if len(cells) == 0 || cells[0][0] == '#' || cells[0][0] == '%' {
			continue
		}
		if len(cells) < 2 || !isDigits(cells[0]) || !isDigits(cells[1]) {
			return nil, fmt.Errorf("%s, line %d: %s is not two node numbers; for names, use a CSV with the header source,target", path, number, quote(trim(line)))
		}
		if len(cells) > mostCells && !strings.ContainsAny(line, "{#") {
			return nil, fmt.Errorf("%s, line %d: %d columns are too many for an edge; give one pair of nodes a line, or a table its header", path, number, len(cells))
		}
		n.join(Edge{A: n.node(cells[0]), B: n.node(cells[1])})
	}
	return n.finish(path)
}

// readGML takes each node's id and label, and each edge's ends and weight.
func readGML(path string) (*Network, error) {
	text, err := readWhole(path)
	if err != nil {
		return nil, err
	}
	n, labels := newNetwork(), map[int32]string{}
	var key, block string
	depth, fields := 0, map[string]string{}
	for at := 0; ; {
		span := gmlToken.FindIndex(text[at:])
		if span == nil {
			break
		}
		token := string(text[at+span[0] : at+span[1]])
		switch at += span[1]; {
		case token[0] == '#':
		case token == "[":
			if depth++; depth == 2 {
				block = key
				clear(fields)
			}
			key = ""
		case token == "]":
			if depth--; depth == 1 && !n.addGML(block, fields, labels) {
				return nil, fmt.Errorf("%s, line %d: a node needs an id, and an edge a source and a target", path, 1+bytes.Count(text[:at], []byte("\n")))
			}
		case key == "":
			key = token
		default:
			if depth == 2 {
				fields[key] = phrase(html.UnescapeString(strings.Trim(token, `"`)))
			}
			key = ""
		}
	}
	if depth != 0 {
		return nil, fmt.Errorf("%s: its brackets do not match, so it is damaged or cut short", path)
	}
	for i, label := range labels {
		n.Nodes[i] = label
	}
	return n.finish(path)
}

func (n *Network) addGML(block string, fields map[string]string, labels map[int32]string) (whole bool) {
	switch block {
	case "node":
		labels[n.node(fields["id"])] = cmp.Or(fields["label"], fields["id"])
		return fields["id"] != ""
	case "edge":
		weight, err := strconv.ParseFloat(cmp.Or(fields["weight"], fields["value"]), 64)
		if err != nil || !(weight > 0 && weight <= edgeWeight.high) {
			weight = 0
		}
		n.join(Edge{A: n.node(fields["source"]), B: n.node(fields["target"]), Weight: weight})
		return fields["source"] != "" && fields["target"] != ""
	}
	return true
}
