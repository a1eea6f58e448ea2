package embedder

import (
	"flag"
	"strings"
	"testing"
)

var benchEmbedders = flag.String("embedders", Lexical, "comma-separated `names` for BenchmarkEmbedder")

const fifteenWords = "My landlord raised the rent by two hundred dollars, so I am looking for work."

// BenchmarkEmbedder reports the time for one text, and recall on paraphrases.
func BenchmarkEmbedder(b *testing.B) {
	set := loadRecallSet(b)
	for name := range strings.SplitSeq(*benchEmbedders, ",") {
		b.Run(name, func(b *testing.B) {
			e := open(b, name)
			ctx, texts := b.Context(), []string{fifteenWords}
			b.ReportAllocs()
			for b.Loop() {
				if _, err := e.Embed(ctx, texts); err != nil {
					b.Fatal(err)
				}
			}
			r := set.score(b, e)
			b.ReportMetric(r.top1, "recall@1")
			b.ReportMetric(r.top6, "recall@6")
		})
	}
}

// In a recallSet each query should find the memory with the same index.
type recallSet struct{ memories, queries []string }

func loadRecallSet(t testing.TB) (set recallSet) {
	t.Helper()
	for line := range strings.Lines(string(readFile(t, "testdata/recall.tsv"))) {
		if memory, query, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			set.memories, set.queries = append(set.memories, memory), append(set.queries, query)
		}
	}
	return set
}

// recall is the share of queries whose memory ranks first, and in the first six.
type recall struct{ top1, top6 float64 }

// score ranks by cosine alone. A tie counts against the embedder.
func (set recallSet) score(t testing.TB, e Embedder) (r recall) {
	t.Helper()
	memories := embed(t, e, set.memories...)
	for i, query := range embed(t, e, set.queries...) {
		rank, right := 0, cosine(query, memories[i])
		for _, memory := range memories {
			if cosine(query, memory) >= right {
				rank++
			}
		}
		if rank == 1 {
			r.top1++
		}
		if rank <= 6 {
			r.top6++
		}
	}
	n := float64(len(set.queries))
	return recall{r.top1 / n, r.top6 / n}
}
