package embedder

import (
	"context"
	"fmt"
	"io/fs"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// An encoder is the arithmetic of a sentence model. Only the direction of its
// vectors matters, so it need neither average nor normalise.
type encoder interface {
	width() int
	encode(text string) []float32
}

// A model is a sentence model that runs in process.
type model struct {
	name        string
	fingerprint string
	encoder     encoder
}

// modelConfig is what config.json says for either kind of model.
type modelConfig struct {
	Type string `json:"model_type"`
	bertConfig
	staticConfig
}

// load reads the small files first, so that an unsupported model is refused
// before its weights are downloaded.
func load(name string, fsys fs.FS) (*model, error) {
	files := newModelFiles(fsys)
	config, err := readJSON[modelConfig](files, configFile)
	if err != nil {
		return nil, err
	}
	var enc encoder
	switch config.Type {
	case "bert":
		enc, err = loadBERT(files, config.bertConfig)
	case "model2vec", "": // model2vec names a type only for models that it distilled
		enc, err = loadStatic(files, config.staticConfig)
	default:
		err = fmt.Errorf("models of type %q are not supported, only BERT and model2vec", config.Type)
	}
	if err != nil {
		return nil, err
	}
	return &model{name: name, fingerprint: files.fingerprint(), encoder: enc}, nil
}

func (m *model) Name() string { return m.name }

// Embed encodes each text by itself, with no padding to let others affect it,
// and spreads the texts over the processors.
func (m *model) Embed(ctx context.Context, texts []string) ([][]int8, error) {
	vectors := make([][]int8, len(texts))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, text := range texts {
		group.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				vectors[i], err = m.embed(text)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return vectors, nil
}

func (m *model) embed(text string) ([]int8, error) {
	if isBlank(text) {
		return make([]int8, m.encoder.width()), nil
	}
	v, err := quantize(m.encoder.encode(text))
	if err != nil {
		return nil, fmt.Errorf("embedder %s: %w", m.name, err)
	}
	return v, nil
}
