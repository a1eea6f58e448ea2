package mind

import (
	"context"
	"errors"
	"fmt"

	"github.com/denizen-sim/denizen/internal/llm"
	"github.com/denizen-sim/denizen/sim"
)

// SamplePrompt is all that a model would be sent for the first decision that it
// makes in this state. Nothing is sent.
func (m *Minds) SamplePrompt(v sim.View) string {
	var o eavesdropper
	for a := range v.Living() {
		if v.ThinksWithModel(a) {
			_, _, _ = m.Decide(m.Thinker(context.Background(), v, &o, ""), a) // it ends in errOverheard
			break
		}
	}
	return o.prompt
}

// eavesdropper is an oracle that notes a request and answers nothing.
type eavesdropper struct{ prompt string }

var errOverheard = errors.New("the request was only to be read")

func (*eavesdropper) Recorded(Call) (Answer, bool) { return Answer{}, false }
func (*eavesdropper) Chain(string) string          { return "" }
func (*eavesdropper) EmbedsExactly() bool          { return true }

func (*eavesdropper) Embed(_ context.Context, _ Call, texts []string) ([]sim.Vector, error) {
	return make([]sim.Vector, len(texts)), nil
}

func (e *eavesdropper) Complete(_ context.Context, _ Call, r llm.Request) (Answer, error) {
	e.prompt = fmt.Sprint(r.System, r.Messages)
	return Answer{}, errOverheard
}
