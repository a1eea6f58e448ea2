// Package embedder turns texts into the int8 vectors by which memories are
// recalled.
//
// There are three kinds. The lexical embedder hashes words, needs no download
// and is bit-identical on every processor. Sentence models run in process,
// from the Hugging Face hub or a folder; they use floating point, so a run
// must store their vectors to repeat them. [Remote] puts a queue and a cache
// in front of a provider's endpoint.
package embedder

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// An Embedder turns texts into vectors of one width.
type Embedder interface {
	// Name is canonical: opening it again gives the same embedder.
	Name() string

	// Embed returns a vector for each text, which the caller then owns. Each
	// is scaled so that its largest component is ±127, or is all zero if the
	// text is blank, and never depends on the other texts. Embed is safe for
	// concurrent use.
	Embed(ctx context.Context, texts []string) ([][]int8, error)
}

const (
	// Lexical names the embedder that needs no model.
	Lexical = "lexical"
	// Default names the embedder for runs that use a language model.
	Default = "minilm"
)

// Options says where [Open] finds a model. The zero value is ready to use.
type Options struct {
	// CacheDir holds downloaded models. It defaults to "denizen" in the
	// user's cache directory.
	CacheDir string
	// Getenv reads HF_ENDPOINT, HF_TOKEN and HF_HUB_DOWNLOAD_TIMEOUT. It
	// defaults to [os.Getenv].
	Getenv func(string) string
	// Progress, if set, is told of each download in a line of text.
	Progress func(string)
}

const (
	hubPrefix    = "hf:"
	folderPrefix = "folder:"
)

// shortNames maps a name to a repository on the hub. Runs store these names,
// so an entry must never change.
var shortNames = map[string]string{
	"minilm": "sentence-transformers/all-MiniLM-L6-v2",
	"potion": "minishlab/potion-base-8M",
}

// IsLocal reports whether [Open] takes name. Any other name is a provider's.
func IsLocal(name string) bool {
	return name == Lexical || shortNames[name] != "" ||
		strings.HasPrefix(name, hubPrefix) || strings.HasPrefix(name, folderPrefix)
}

// Open returns an in-process embedder: "lexical", "minilm", "potion",
// "hf:OWNER/NAME" or "folder:PATH". It uses the network only for a model that
// is on the hub and not yet in the cache.
func Open(ctx context.Context, name string, opts Options) (Embedder, error) {
	if name == Lexical {
		return lexical{}, nil
	}
	m, err := openModel(ctx, name, opts)
	if err != nil {
		return nil, fmt.Errorf("embedder %s: %w", name, err)
	}
	return m, nil
}

func openModel(ctx context.Context, name string, opts Options) (*model, error) {
	for short, repo := range shortNames {
		if name == short || name == hubPrefix+repo {
			return loadFromHub(ctx, short, repo, opts)
		}
	}
	if repo, ok := strings.CutPrefix(name, hubPrefix); ok {
		return loadFromHub(ctx, name, repo, opts)
	}
	if dir, ok := strings.CutPrefix(name, folderPrefix); ok && dir != "" {
		// A run may be resumed from another working directory.
		dir, err := filepath.Abs(dir)
		if err != nil {
			return nil, err
		}
		return load(folderPrefix+dir, os.DirFS(dir))
	}
	return nil, errors.New("unknown name: use lexical, minilm, potion, hf:OWNER/NAME, folder:PATH or PROVIDER/NAME")
}

// Fingerprint returns a digest of the files that e was loaded from, or "" if
// there are none. Two embedders with one name but different fingerprints give
// vectors that cannot be compared.
func Fingerprint(e Embedder) string {
	if m, ok := e.(*model); ok {
		return m.fingerprint
	}
	return ""
}
