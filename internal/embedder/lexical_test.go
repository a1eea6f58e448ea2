package embedder

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"
)

func TestLexicalIgnoresForm(t *testing.T) {
	for _, pair := range [][2]string{
		{"The landlord raised my rent!", "landlords raising rents"},
		{"moved cities, shopping", "move city shop"},
		{"Maria's buses", "maria bus"},
		{"needed classes", "need class"},
		{"CAFÉ Zoë", "cafe\u0301 zoe"},
		{"ＷＩＤＥ ２２", "wide 22"},
		{"АРЕНДА", "аренда"},
	} {
		if v := embed(t, lexical{}, pair[:]...); !slices.Equal(v[0], v[1]) {
			t.Errorf("%q and %q differ: cosine %.2f", pair[0], pair[1], cosine(v[0], v[1]))
		}
	}
}

func TestLexicalFindsSharedWordsInAnyScript(t *testing.T) {
	for _, texts := range [][3]string{ // a query, a related text and an unrelated one
		{"rent increase", "My rent went up again", "I walked the dog in the park"},
		{"房租", "房东又涨了房租", "我在公园里遛狗"},
		{"コーヒー", "朝にコーヒーを飲んだ", "公園で犬と散歩した"},
		{"월세", "월세가 또 올랐다", "공원에서 산책했다"},
		{"ค่าเช่า", "ค่าเช่าขึ้นอีกแล้ว", "ฉันเดินในสวน"},
		{"किराया", "किराया फिर बढ़ गया", "मैं पार्क में चला"},
		{"who is it", "who is it", "so am I"},
		{"🚌", "🚌", "?!"},
	} {
		v := embed(t, lexical{}, texts[:]...)
		if near, far := cosine(v[0], v[1]), cosine(v[0], v[2]); near < 0.3 || far > 0.2 {
			t.Errorf("%q: cosines %.2f and %.2f", texts, near, far)
		}
	}
}

// Replay recomputes lexical vectors: if this fails, stored runs will too.
func TestLexicalNeverChanges(t *testing.T) {
	texts := slices.Concat(loadRecallSet(t).memories, []string{"Zoë 房租 월세 Аренда", "?!"})
	const want = "4d16e1cd507d7a3a"
	if got := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, embed(t, lexical{}, texts...)))); got != want {
		t.Errorf("digest = %s, want %s", got, want)
	}
}

func TestLexicalAllocatesOnlyItsResult(t *testing.T) {
	texts := slices.Repeat([]string{fifteenWords}, 10)
	ctx := t.Context()
	if got := testing.AllocsPerRun(10, func() { _, _ = lexical{}.Embed(ctx, texts) }); got > float64(len(texts)+1) {
		t.Errorf("%v allocations for %d texts", got, len(texts))
	}
}
