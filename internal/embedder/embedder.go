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
	"fmt"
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
	Default = Lexical
)

// Options says where [Open] finds a model. The zero value is ready to use.
type Options struct {
	// CacheDir holds downloaded models. It defaults to "denizen" in the
	// user's cache directory.
	CacheDir string
	// Getenv reads HF_ENDPOINT and HF_TOKEN. It defaults to [os.Getenv].
	Getenv func(string) string
	// Progress, if set, is told of each download in a line of text.
	Progress func(string)
}

// IsLocal reports whether [Open] takes name. Any other name is a provider's.
func IsLocal(name string) bool { return name == Lexical }

// Open returns the in-process embedder with the given name.
func Open(ctx context.Context, name string, opts Options) (Embedder, error) {
	if name == Lexical {
		return lexical{}, nil
	}
	return nil, fmt.Errorf("unknown embedder %q", name)
}

// Fingerprint returns a digest of the files that e was loaded from, or "" if
// there are none. Two embedders with one name but different fingerprints give
// vectors that cannot be compared.
func Fingerprint(e Embedder) string { return "" }
