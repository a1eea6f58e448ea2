package world

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/denizen-sim/denizen/sim"
)

// Document is a parsed YAML file that can say where a fault is.
type Document struct {
	Name string
	Tree sim.Args
	Body ast.Node // nil if the file is empty
}

// ReadDocument parses a YAML file of keys and values.
func ReadDocument(path string) (*Document, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // only read
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(f, mostFileBytes+1), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(text) > mostFileBytes {
		return nil, fmt.Errorf("%s is over %d MB; put a large population in a CSV file", path, mostFileBytes>>20)
	}
	return ParseDocument(path, string(text))
}

func builtIn(files fs.FS, folder, name string) (*Document, bool) {
	text, err := fs.ReadFile(files, folder+"/"+strings.ToLower(name)+".yaml")
	if err != nil {
		return nil, false
	}
	d, err := ParseDocument(name, string(text))
	return d, err == nil
}

// ParseDocument parses YAML that is already in hand.
func ParseDocument(name, text string) (*Document, error) {
	if !utf8.ValidString(text) {
		return nil, fmt.Errorf("%s is not UTF-8 text; save it as UTF-8", name)
	}
	text = strings.NewReplacer("\r\n", "\n", "\u00a0", " ").Replace(norm.NFC.String(text)) // as it looks, wherever it was pasted from
	if countMarks(text) > mostMarks {
		return nil, fmt.Errorf("%s has over %d lines, commas and brackets; put a large population in a CSV file", name, mostMarks)
	}
	d, tokens := &Document{Name: name, Tree: sim.Args{}}, lexer.Tokenize(text)
	if err := d.checkSize(tokens); err != nil {
		return nil, err
	}
	for _, t := range tokens {
		if t.Type == token.OctetIntegerType && !strings.Contains(t.Value, "o") { // 03701 is a code, as in YAML 1.2, and not octal
			t.Type = token.StringType
		}
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		return nil, d.Syntax(err)
	}
	for _, doc := range file.Docs {
		if doc.Body != nil && d.Body != nil {
			return nil, d.at(doc.Body.GetToken(), errors.New("a second document begins here; keep one to a file"))
		} else if doc.Body != nil {
			d.Body = doc.Body
		}
	}
	if _, keyed := d.Body.(ast.MapNode); d.Body != nil && !keyed {
		return nil, d.at(d.Body.GetToken(), errors.New(`expected YAML keys and values, such as "name: my-city"`))
	} else if keyed {
		err = d.Syntax(yaml.NodeToValue(d.Body, &d.Tree))
	}
	return d, err
}

func (d *Document) at(t *token.Token, err error) error {
	return fmt.Errorf("%s:%d:%d: %w", d.Name, t.Position.Line, t.Position.Column, err)
}

// Syntax rewrites an error from the YAML library as one line with its place.
func (d *Document) Syntax(err error) error {
	fault, ok := errors.AsType[yaml.Error](err)
	if !ok || fault.GetToken() == nil {
		return err
	}
	hint := "; check the indentation (spaces, not tabs), and quote text that has a colon in it"
	if _, syntax := errors.AsType[*yaml.SyntaxError](err); !syntax || strings.Contains(fault.GetMessage(), "already defined") {
		hint = ""
	}
	return d.at(fault.GetToken(), errors.New(fault.GetMessage()+hint))
}

// Locate gives an error the file's name and, for a [sim.FieldError], the line.
func (d *Document) Locate(err error) error {
	if err == nil {
		return nil
	}
	if field, ok := errors.AsType[*sim.FieldError](err); ok {
		if place := find(d.Body, field.Path); place != nil {
			return d.at(place, field.Err)
		}
	}
	return fmt.Errorf("%s: %w", d.Name, err)
}

// find returns the deepest part of a path that the node has.
func find(node ast.Node, path []string) (place *token.Token) {
	if len(path) == 0 {
		return nil
	}
	deeper := func(here *token.Token, child ast.Node, rest []string) *token.Token {
		if inner := find(child, rest); inner != nil {
			return inner
		}
		return here
	}
	switch n := node.(type) {
	case *ast.SequenceNode:
		if i, err := strconv.Atoi(path[0]); err == nil && i < len(n.Values) {
			return deeper(n.Values[i].GetToken(), n.Values[i], path[1:])
		}
	case ast.MapNode:
		for pairs := n.MapRange(); pairs.Next(); {
			key := pairs.Key().GetToken()
			if key.Value == path[0] {
				return deeper(key, pairs.Value(), path[1:])
			}
			if rest, nested := strings.CutPrefix(path[0], key.Value+"."); nested {
				place = deeper(key, pairs.Value(), slices.Concat([]string{rest}, path[1:]))
			}
		}
	}
	return place
}
