package embedder

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestUnusableModelsAreRefused(t *testing.T) {
	tests := []struct {
		model, file string
		change      edit
		want        string
	}{
		{"bert", configFile, truncate(20), "config.json: unexpected end"},
		{"bert", configFile, replace(`"bert"`, `"mpnet"`), `type "mpnet" are not supported`},
		{"bert", configFile, replace(`"gelu"`, `"relu"`), `activation "relu"`},
		{"bert", configFile, replace(`heads": 3`, `heads": 0`), "sizes"},
		{"bert", configFile, replace(`heads": 3`, `heads": 4`), "sizes"},
		{"bert", configFile, replace(`layers": 2`, `layers": 2000000000`), `"encoder.layer.2.attention.self.query.weight" is missing`},
		{"bert", configFile, replace(`size": 21`, `size": 22`), "the shape [21 18], not [22 18]"},
		{"bert", "modules.json", replace("Pooling", "Dense"), "models.Dense"},
		{"bert", "1_Pooling/config.json", replace("cls_token", "max_tokens"), "only pooling"},
		{"bert", tokenizerFile, replace("BertPreTokenizer", "Metaspace"), "only BERT's WordPiece"},
		{"bert", tokenizerFile, replace(`"rent":`, `"rent":9`), "does not belong"},
		{"bert", tokenizerFile, replace(`"rent":`, `"rent":-`), `"rent" has the id -`},
		{"bert", tokenizerFile, replace(`"unk_token":"[UNK]"`, `"unk_token":"??"`), "unknown words"},
		{"bert", weightsFile, truncate(0), "not a safetensors file"},
		{"bert", weightsFile, truncate(100), "not a safetensors file"},
		{"bert", weightsFile, truncate(9000), "the file ends inside"},
		{"static", tokenizerFile, replace(`"rent":`, `"rent":9`), "vectors for"},
		{"static", weightsFile, func(b []byte) []byte { return append(b, 0) }, "goes on after"},
		{"static", weightsFile, func(b []byte) []byte { return append(b[:len(b)-2], 0xFF, 0xFF) }, "not finite"},
		{"static", weightsFile, replace("F32", "C64"), `type "C64"`},
		{"static", weightsFile, replace(",20]", ",21]"), "does not take"},
		{"static", weightsFile, replace(",20]", ",-2]"), "negative"},
		{"static", weightsFile, replace("[0,", "[4,"), "does not follow"},
		{"static", weightsFile, replace("embeddings", "embeddingz"), `"embeddings" is missing`},
		{"static-mapped", weightsFile, replace("[30,20]", "[20,30]"), "a token maps to"},
	}
	for _, tt := range tests {
		t.Run(tt.want, func(t *testing.T) {
			dir := copyModel(t, tt.model)
			tt.change.apply(t, dir, tt.file)
			_, err := Open(t.Context(), folderPrefix+dir, Options{})
			checkError(t, err, tt.want)
		})
	}
}

// FuzzLoad overwrites part of a file. If the model still loads, it must either
// keep its width or say what is wrong.
func FuzzLoad(f *testing.F) {
	var models []fstest.MapFS
	for _, name := range tinyModels {
		model := fstest.MapFS{}
		for _, file := range []string{configFile, tokenizerFile, weightsFile, "modules.json", "1_Pooling/config.json", "sentence_bert_config.json"} {
			if data, err := os.ReadFile(filepath.Join("testdata", name, file)); err == nil {
				model[file] = &fstest.MapFile{Data: data}
			}
		}
		for file := range model {
			f.Add(uint(len(models)), file, uint(50), []byte("9"))
		}
		models = append(models, model)
	}
	f.Fuzz(func(t *testing.T, which uint, file string, at uint, patch []byte) {
		damaged := fstest.MapFS{}
		for name, intact := range models[which%uint(len(models))] {
			data := bytes.Clone(intact.Data)
			if name == file {
				copy(data[at%uint(len(data)):], patch)
			}
			damaged[name] = &fstest.MapFile{Data: data}
		}
		m, err := load("damaged", damaged)
		if err != nil {
			return
		}
		v, err := m.embed("The landlord's [MASK] rent: 我 🚌 abcdefghijklmnopqrstuvwxyz0123456789")
		if err == nil && len(v) != m.encoder.width() {
			t.Errorf("got %d components, want %d", len(v), m.encoder.width())
		}
	})
}

func copyModel(t *testing.T, name string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))); err != nil {
		t.Fatal(err)
	}
	return dir
}

// An edit changes a file's contents.
type edit func([]byte) []byte

func replace(old, with string) edit {
	return func(b []byte) []byte { return bytes.Replace(b, []byte(old), []byte(with), 1) }
}

func truncate(size int) edit { return func(b []byte) []byte { return b[:size] } }

func (e edit) apply(t *testing.T, dir, file string) {
	t.Helper()
	path := filepath.Join(dir, file)
	if err := os.WriteFile(path, e(readFile(t, path)), 0o644); err != nil {
		t.Fatal(err)
	}
}
