package data

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// dictionaryEntry matches `_column(21) numeric RELIG %20f "Rs religious preference"`.
var dictionaryEntry = regexp.MustCompile(`^\s*_column\(\s*(\d{1,6})\s*\)\s+(?:\w+\s+)?(\w+)\s+%(\d{1,4})(?:\.(\d+))?[a-zA-Z]\s*(?:"(.*)")?`)

// eachLine gives the lines of a text file that are not blank.
func eachLine(path string, each func(line string) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := newText(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return scanLines(path, text, each)
}

func scanLines(path string, text io.Reader, each func(line string) error) error {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxRowBytes)
	for n := 1; lines.Scan(); n++ {
		if !utf8.Valid(lines.Bytes()) {
			return fmt.Errorf("%s, line %d: this is not UTF-8 text", path, n)
		} else if trim(lines.Text()) == "" {
			continue
		}
		if err := each(lines.Text()); err != nil {
			return fmt.Errorf("%s, line %d: %w", path, n, cmp.Or(lines.Err(), err))
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// readFixedWidth reads records as a Stata dictionary lays them out, which is how
// the GSS Data Explorer gives an extract.
func readFixedWidth(path, layout string) (*Survey, error) {
	s, spans, lastStart := &Survey{}, [][2]int(nil), 0
	if err := eachLine(layout, func(line string) error {
		m := dictionaryEntry.FindStringSubmatch(line)
		if m == nil && !strings.Contains(line, "_column") {
			return nil
		} else if m == nil || strings.Trim(m[1], "0") == "" || strings.Trim(m[4], "0") != "" || len(spans) == maxColumns {
			return fmt.Errorf(`expected at most %d entries like _column(1) numeric AGE %%20f "Age", with no implied decimals`, maxColumns)
		}
		start, _ := strconv.Atoi(m[1]) // the pattern allows only digits
		width, _ := strconv.Atoi(m[3])
		s.Columns = append(s.Columns, Variable{Name: snakeCase(m[2]), Title: cmp.Or(phrase(m[5]), m[2])})
		spans, lastStart = append(spans, [2]int{start - 1, start - 1 + width}), max(lastStart, start)
		return nil
	}); err != nil {
		return nil, err
	} else if spans == nil {
		return nil, fmt.Errorf("%s: this is not a Stata dictionary; it has no _column entries", layout)
	}
	seen := map[string]string{}
	return s, eachLine(path, func(line string) error {
		if len(line) < lastStart {
			return fmt.Errorf("it has %d characters and the layout's last column starts at %d; the file is cut short, or the layout is another's", len(line), lastStart)
		} else if s.Respondents++; s.Respondents*len(spans) > maxSurveyCells {
			return fmt.Errorf("the file has more than %d cells; extract fewer variables or years", maxSurveyCells)
		}
		for i, span := range spans {
			text := strings.TrimSpace(line[span[0]:min(span[1], len(line))])
			value, met := seen[text]
			if !met && hasText(text) {
				point, _ := readings(text)
				value = strings.Clone(cmp.Or(point, phrase(text)))
				seen[strings.Clone(text)] = value
			}
			s.Columns[i].Values = append(s.Columns[i].Values, value)
		}
		return nil
	})
}
