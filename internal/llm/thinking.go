package llm

import "strings"

// thinkingTags are the ways in which models open and close their thinking.
var thinkingTags = []struct{ open, close string }{
	{"<think>", "</think>"},
	{"<thinking>", "</thinking>"},
	{"<thought>", "</thought>"},
	{"<reasoning>", "</reasoning>"},
	{"[THINK]", "[/THINK]"},
	{"<|channel|>analysis", "<|channel|>final<|message|>"},
}

// turnEnds are the chat-template markers that leak when a server misses the
// end of a turn. Whatever follows one is a conversation that the model made up.
var turnEnds = []string{"<|eot_id|>", "<|im_end|>", "<|end|>", "<|endoftext|>", "<|end_of_text|>", "<|return|>", "<end_of_turn>", "</s>"}

// A marker is what a piece of markup means for the reply around it.
type marker int

const (
	noMarker    marker = iota
	thinking           // a whole block of it
	thoughtEnds        // all before was thinking, opened by the chat template
	replyEnds          // the turn is over, or the rest is thinking that never ends
)

// markerAt returns the marker that text starts with, and its length.
func markerAt(text string) (marker, int) {
	if text[0] != '<' && text[0] != '[' {
		return noMarker, 0
	}
	for _, tag := range thinkingTags {
		if strings.HasPrefix(text, tag.close) {
			return thoughtEnds, len(tag.close)
		}
		if strings.HasPrefix(text, tag.open) {
			end := strings.Index(text, tag.close)
			if end < 0 {
				return replyEnds, len(text)
			}
			return thinking, end + len(tag.close)
		}
	}
	for _, end := range turnEnds {
		if strings.HasPrefix(text, end) {
			return replyEnds, len(text)
		}
	}
	return noMarker, 0
}

// StripThinking returns a plain-text reply without its thinking, without
// anything past the end of its turn, and without space around it.
func StripThinking(text string) string {
	var kept strings.Builder
	for text != "" {
		kind, n := markerAt(text)
		switch kind {
		case noMarker:
			kept.WriteByte(text[0])
			n = 1
		case thoughtEnds:
			kept.Reset()
		case thinking, replyEnds:
		}
		text = text[n:]
	}
	return strings.TrimSpace(kept.String())
}
