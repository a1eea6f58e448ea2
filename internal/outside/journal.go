package outside

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/mind"
)

const journalMark = `{"denizen":"replies"}` + "\n"

// Journal is an oracle for calls that belong to no run. It keeps each reply, with
// its usage, as a line of a file, and answers from there what it has asked before.
type Journal struct {
	Oracle
	file *os.File // nil if nothing is kept
}

type journalLine struct {
	Key    string     `json:"key"`
	Model  string     `json:"model"`
	Reply  string     `json:"reply"`
	Finish llm.Finish `json:"finish"`
	Input  int        `json:"input_tokens"`
	Output int        `json:"output_tokens"`
}

// OpenJournal reads or makes the file. With no path, nothing is kept.
func OpenJournal(path string, s *Session) (*Journal, error) {
	j := &Journal{Oracle: Oracle{s, map[string]mind.Answer{}}}
	if path == "" {
		return j, nil
	}
	var err error
	if j.file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600); err != nil {
		return nil, err
	}
	if err := j.read(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), j.Close())
	}
	return j, nil
}

func (j *Journal) read() error {
	const mostBytes = 256 << 20
	text, err := io.ReadAll(io.LimitReader(j.file, mostBytes))
	switch {
	case err != nil:
		return err
	case len(text) == 0:
		_, err = j.file.WriteString(journalMark)
		return err
	case len(text) == mostBytes || !bytes.HasPrefix(text, []byte(journalMark)):
		return errors.New("this is not a journal of replies, or it is full; name a new file")
	}
	for line := range bytes.Lines(text[len(journalMark):]) {
		if l := (journalLine{}); json.Unmarshal(line, &l) == nil { // a kill can cut a line short
			j.Answers[l.Key] = mind.Answer{Text: l.Reply, Finish: l.Finish, Model: l.Model}
		}
	}
	if text[len(text)-1] != '\n' {
		_, err = j.file.WriteString("\n")
	}
	return err
}

// Complete asks the models, and keeps their reply.
func (j *Journal) Complete(ctx context.Context, call mind.Call, request llm.Request) (mind.Answer, error) {
	a, err := j.Session.Complete(ctx, call, request)
	if err != nil || j.file == nil {
		return a, err
	}
	return a, json.NewEncoder(j.file).Encode(journalLine{call.Key, a.Model, a.Text, a.Finish, a.Usage.Input, a.Usage.Output})
}

// Close closes the file.
func (j *Journal) Close() error {
	if j.file == nil {
		return nil
	}
	return j.file.Close()
}
