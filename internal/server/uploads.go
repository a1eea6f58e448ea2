package server

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

const (
	mostUploadBytes = 512 << 20
	mostUploads     = 16
)

// Upload is a file of people or of public data. The latest 16 are kept, until the server ends; an experiment keeps copies of its own.
type Upload struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Bytes int64  `json:"bytes"`
}

type uploadInput struct {
	Name string `query:"name" maxLength:"255" default:"population.csv" doc:"what to call it in the run's record"`
	FileBody
}

func (s *Server) upload(_ context.Context, in uploadInput) (u Upload, err error) {
	err = in.read(mostUploadBytes, "an upload may have 512 MB; compress it, or give it to the command line", func(body io.Reader) (err error) {
		u, err = s.uploads.add(in.Name, body)
		return err
	})
	return u, err
}

// uploads keeps each file in a temporary folder of its own.
type uploads struct {
	mu    sync.Mutex
	files []uploaded
}

type uploaded struct{ id, folder, name string }

var unsafeInName = regexp.MustCompile(`[^\w.-]+|\.\.+`)

func (u *uploads) add(name string, body io.Reader) (Upload, error) {
	name = unsafeInName.ReplaceAllString(name, "_")
	folder, err := os.MkdirTemp("", "denizen-upload-")
	if err != nil {
		return Upload{}, err
	}
	f := uploaded{rand.Text(), folder, strings.TrimRight(name[max(len(name)-100, 0):], ".")}
	if f.name == "" {
		f.name = "population"
	}
	size, err := save(filepath.Join(folder, f.name), body)
	if err != nil {
		return Upload{}, errors.Join(err, os.RemoveAll(folder))
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.files = append(u.files, f); len(u.files) > mostUploads {
		err, u.files = os.RemoveAll(u.files[0].folder), u.files[1:]
	}
	return Upload{f.id, f.name, size}, err
}

func save(path string, body io.Reader) (int64, error) {
	file, err := os.Create(path)
	if err != nil {
		return 0, err
	}
	size, err := io.Copy(file, body)
	return size, errors.Join(err, file.Close())
}

func (u *uploads) path(id string) (string, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	i := slices.IndexFunc(u.files, func(f uploaded) bool { return f.id == id })
	if i < 0 {
		return "", refusal(http.StatusUnprocessableEntity, "there is no such upload; upload the file again")
	}
	return filepath.Join(u.files[i].folder, u.files[i].name), nil
}

// hide leaves only the files' names in a message.
func (u *uploads) hide(message string) string {
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, f := range u.files {
		message = strings.ReplaceAll(message, f.folder+string(filepath.Separator), "")
	}
	return message
}

func (u *uploads) remove() (err error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, f := range u.files {
		err = errors.Join(err, os.RemoveAll(f.folder))
	}
	return err
}
