package llm_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/internal/testenv"
)

func TestRealModel(t *testing.T) {
	model := testenv.Model(t)
	pool, err := llm.NewPool(llm.Config{}, os.Getenv, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()

	checkup := pool.Check(t.Context(), model)
	t.Logf("%+v", checkup)
	if !checkup.OK() || checkup.Output != llm.ModeGrammar || checkup.ContextTokens == 0 || len(checkup.Installed) == 0 {
		t.Error("want a clean checkup of a local model")
	}

	chain, r := newChain(t, pool, model), request()
	r.MaxTokens = 3
	if reply := complete(t, chain, r, nil); reply.Finish != llm.Length || reply.Usage.Output > r.MaxTokens {
		t.Errorf("with a cap of 3 tokens, got %+v", reply)
	}

	r.Messages[1].Text = strings.Repeat("The rent went up again. ", checkup.ContextTokens/4)
	_, err = chain.Complete(t.Context(), r, nil)
	t.Log(err)
	if pause, ok := errors.AsType[*llm.Pause](err); !ok || pause.Cause != llm.ContextTooSmall {
		t.Error("a prompt longer than the context must be refused, not cut")
	}
}
