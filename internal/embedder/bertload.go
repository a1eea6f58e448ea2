package embedder

import (
	"errors"
	"fmt"
	"path"
)

type bertConfig struct {
	Width       int     `json:"hidden_size"`
	InnerWidth  int     `json:"intermediate_size"`
	Heads       int     `json:"num_attention_heads"`
	Layers      int     `json:"num_hidden_layers"`
	Vocabulary  int     `json:"vocab_size"`
	Positions   int     `json:"max_position_embeddings"`
	Segments    int     `json:"type_vocab_size"`
	Epsilon     float32 `json:"layer_norm_eps"`
	Activation  string  `json:"hidden_act"`
	PositionsBy string  `json:"position_embedding_type"`
}

func (c bertConfig) check() error {
	switch {
	case min(c.Width, c.InnerWidth, c.Heads, c.Layers, c.Segments, c.Positions-markerTokens) <= 0, c.Width%c.Heads != 0:
		return errors.New("the model's sizes are missing or do not fit together")
	case c.Activation != "gelu":
		return fmt.Errorf("activation %q is not supported", c.Activation)
	case c.PositionsBy != "absolute" && c.PositionsBy != "":
		return fmt.Errorf("position embeddings of type %q are not supported", c.PositionsBy)
	}
	return nil
}

// loadBERT reads a model in the layout of sentence-transformers.
func loadBERT(files *modelFiles, c bertConfig) (*bert, error) {
	if err := c.check(); err != nil {
		return nil, fmt.Errorf("%s: %w", configFile, err)
	}
	poolFirst, err := readPooling(files)
	if err != nil {
		return nil, err
	}
	limit, err := readJSON[struct {
		MaxTokens int `json:"max_seq_length"`
	}](files, "sentence_bert_config.json")
	if err != nil {
		return nil, err
	}
	tokenizer, w, err := files.tokenizerAndWeights()
	if err != nil {
		return nil, err
	}
	first, hasFirst := tokenizer.ID("[CLS]")
	last, hasLast := tokenizer.ID("[SEP]")
	if !hasFirst || !hasLast || tokenizer.Size() > c.Vocabulary {
		return nil, fmt.Errorf("%s does not belong to this model", tokenizerFile)
	}

	b := &bert{
		tokenizer: tokenizer,
		first:     first,
		last:      last,
		maxTokens: c.Positions,
		poolFirst: poolFirst,
		words:     w.matrix("embeddings.word_embeddings.weight", c.Vocabulary, c.Width),
		positions: w.matrix("embeddings.position_embeddings.weight", c.Positions, c.Width),
		segments:  w.matrix("embeddings.token_type_embeddings.weight", c.Segments, c.Width),
		norm:      w.layerNorm("embeddings.LayerNorm", c),
	}
	if limit.MaxTokens > markerTokens {
		b.maxTokens = min(b.maxTokens, limit.MaxTokens)
	}
	for i := 0; i < c.Layers && w.err == nil; i++ {
		b.layers = append(b.layers, w.layer(fmt.Sprintf("encoder.layer.%d.", i), c))
	}
	return b, w.err
}

// readPooling reports whether a text's vector is that of its first token
// rather than the mean of them all, and refuses any other way to make one.
func readPooling(files *modelFiles) (first bool, err error) {
	modules, err := readJSON[[]struct {
		Type string `json:"type"`
	}](files, "modules.json")
	if err != nil {
		return false, err
	}
	for _, m := range modules {
		switch path.Ext(m.Type) {
		case ".Transformer", ".Pooling", ".Normalize":
		default:
			return false, fmt.Errorf("module %q is not supported", m.Type)
		}
	}

	type pooling struct {
		Mode  string `json:"pooling_mode"` // newer files have this in place of the flags
		First bool   `json:"pooling_mode_cls_token"`
		Mean  bool   `json:"pooling_mode_mean_tokens"`
		Max   bool   `json:"pooling_mode_max_tokens"`
	}
	p, err := readJSON[pooling](files, "1_Pooling/config.json")
	if err != nil {
		return false, err
	}
	switch p {
	case pooling{First: true}, pooling{Mode: "cls"}:
		return true, nil
	case pooling{Mean: true}, pooling{Mode: "mean"}:
		return false, nil
	}
	return false, errors.New("only pooling by the mean or by the first token is supported")
}

func (w *weights) layer(prefix string, c bertConfig) layer {
	return layer{
		heads:         c.Heads,
		query:         w.linear(prefix+"attention.self.query", c.Width, c.Width),
		key:           w.linear(prefix+"attention.self.key", c.Width, c.Width),
		value:         w.linear(prefix+"attention.self.value", c.Width, c.Width),
		merge:         w.linear(prefix+"attention.output.dense", c.Width, c.Width),
		attentionNorm: w.layerNorm(prefix+"attention.output.LayerNorm", c),
		expand:        w.linear(prefix+"intermediate.dense", c.Width, c.InnerWidth),
		contract:      w.linear(prefix+"output.dense", c.InnerWidth, c.Width),
		outputNorm:    w.layerNorm(prefix+"output.LayerNorm", c),
	}
}

func (w *weights) linear(name string, in, out int) linear {
	return linear{w.matrix(name+".weight", out, in), w.vector(name+".bias", out)}
}

func (w *weights) layerNorm(name string, c bertConfig) layerNorm {
	return layerNorm{w.vector(name+".weight", c.Width), w.vector(name+".bias", c.Width), c.Epsilon}
}
