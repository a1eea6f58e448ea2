package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

// Pages reads the manual, by each page's path.
func Pages(t *testing.T) map[string]string {
	pages := map[string]string{}
	for _, folder := range []string{"..", "../docs", "../web"} {
		paths, _ := filepath.Glob(folder + "/*.md") // the pattern is sound
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			pages[path] = string(text)
		}
	}
	return pages
}

// Block is a page's fenced block.
type Block struct{ Language, File, Text string }

var (
	fence      = regexp.MustCompile("(?ms)^```(\\w*)(?: (\\S+))?\n(.*?)^```$")
	comment    = regexp.MustCompile(`(^|\s)# .*`)
	inline     = regexp.MustCompile("`(denizen [^`]+)`")
	invocation = regexp.MustCompile(`(?:^|\| |bin/|go run \./cmd/)denizen( .*?)?(?: [|>&]|   |$)`)
	shellWord  = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\S)+`)
	link       = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInSlug  = regexp.MustCompile(`[^\pL\pN _-]`)
)

func Blocks(page string) (blocks []Block) {
	for _, m := range fence.FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, Block{m[1], m[2], m[3]})
	}
	return blocks
}

// Commands are a block's lines as a shell would join them, with no comments.
func (b Block) Commands() (lines []string) {
	for line := range strings.Lines(strings.ReplaceAll(b.Text, "\\\n", "")) {
		if line = strings.TrimSpace(comment.ReplaceAllString(line, "")); line != "" {
			lines = append(lines, strings.Join(shellWord.FindAllString(line, -1), " "))
		}
	}
	return lines
}

func newRoot() *cobra.Command {
	return (&app{out: io.Discard, messages: &messages{to: io.Discard}}).root()
}

// understand parses a line's call of denizen, if it has one, and runs nothing.
// Of a mere mention, only the names of the command and its flags are checked.
func understand(line string, mention bool) (*cobra.Command, error) {
	call := invocation.FindStringSubmatch(line)
	if call == nil {
		return nil, nil
	}
	words := shellWord.FindAllString(strings.NewReplacer(`"`, `'`).Replace(call[1]), -1)
	root := newRoot()
	root.InitDefaultCompletionCmd()
	c, rest, err := root.Find(words)
	if err != nil {
		return nil, err
	}
	c.InitDefaultHelpFlag()
	c.InitDefaultVersionFlag()
	if !mention {
		if err := c.ParseFlags(rest); err != nil {
			return nil, err
		}
		return c, errors.Join(c.ValidateArgs(c.Flags().Args()), c.ValidateRequiredFlags())
	}
	for i, word := range rest {
		name, isFlag := strings.CutPrefix(word, "--")
		if name, _, _ = strings.Cut(name, "="); isFlag && c.Flag(name) == nil || !isFlag && i == 0 && c.HasSubCommands() {
			return nil, fmt.Errorf("%s has no %s", c.CommandPath(), word)
		}
	}
	return c, nil
}

func TestTheDocsNameOnlyCommandsAndFlagsThatExist(t *testing.T) {
	for path, page := range Pages(t) {
		check := func(line string, mention bool) {
			if _, err := understand(line, mention); err != nil {
				t.Errorf("%s: %s: %v", path, line, err)
			}
		}
		for _, block := range Blocks(page) {
			if slices.Contains([]string{"", "sh", "console"}, block.Language) {
				for _, line := range block.Commands() {
					check(line, false)
				}
			}
		}
		for _, mention := range inline.FindAllStringSubmatch(page, -1) {
			check(mention[1], true)
		}
	}
}

func TestAWrongCommandInTheDocsIsNoticed(t *testing.T) {
	for _, line := range []string{"denizen walk", "denizen data list", "denizen run city --people 3", "cat a | denizen era check 1976 --year=1"} {
		for _, mention := range []bool{false, true} {
			if _, err := understand(line, mention); err == nil {
				t.Errorf("%q passed", line)
			}
		}
	}
}

var (
	goTest   = regexp.MustCompile("go test [^`\n]*")
	packages = regexp.MustCompile(` (\.[\w/]*)(?: |$)`)
	picked   = regexp.MustCompile(`-(?:run|bench|fuzz) '?([\w|]+)`)
)

func TestTheDocsNameOnlyTestsThatExist(t *testing.T) {
	for path, page := range Pages(t) {
		for _, command := range goTest.FindAllString(page, -1) {
			folder, names := packages.FindStringSubmatch(command), picked.FindStringSubmatch(command)
			if folder == nil || names == nil {
				continue
			}
			var tests []byte
			files, _ := filepath.Glob(filepath.Join("..", folder[1], "*_test.go")) // the pattern is sound
			for _, file := range files {
				text, _ := os.ReadFile(file) // one that cannot be read has no test
				tests = append(tests, text...)
			}
			for name := range strings.SplitSeq(names[1], "|") {
				if !regexp.MustCompile(`\nfunc \w*` + name).Match(tests) {
					t.Errorf("%s: %s has no test or benchmark %s", path, folder[1], name)
				}
			}
		}
	}
}

func TestEveryCommandsHelpHasAnExampleThatParses(t *testing.T) {
	for queue := []*cobra.Command{newRoot()}; len(queue) > 0; queue = queue[1:] {
		c, shown := queue[0], false
		queue = append(queue, c.Commands()...)
		for line := range strings.SplitSeq(c.Example, "\n") {
			called, err := understand(strings.TrimSpace(line), false)
			if err != nil {
				t.Errorf("%s: %v", line, err)
			}
			shown = shown || called != nil && strings.HasPrefix(called.CommandPath(), c.CommandPath())
		}
		if !shown {
			t.Errorf("%s has no example", c.CommandPath())
		}
	}
}

func TestTheDocsLinksLeadSomewhere(t *testing.T) {
	for path, page := range Pages(t) {
		for _, m := range link.FindAllStringSubmatch(fence.ReplaceAllString(page, ""), -1) {
			target, anchor := path, m[2]
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(path), m[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if anchor != "" && !slices.Contains(anchors(target), anchor) {
				t.Errorf("%s: %s has no heading #%s", path, target, anchor)
			}
		}
	}
}

func anchors(path string) (slugs []string) {
	page, _ := os.ReadFile(path) // a folder has none
	for _, m := range heading.FindAllStringSubmatch(fence.ReplaceAllString(string(page), ""), -1) {
		slugs = append(slugs, strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
	}
	return slugs
}
