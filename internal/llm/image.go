package llm

import "encoding/base64"

// ImageBytes is the text that costs about as much as a small image does at the dearest provider.
const ImageBytes = 12_000

// writeImage writes the request's image between two pieces of JSON.
func (d *draft) writeImage(b *body, before, after string) {
	b.raw(before)
	b.Write(base64.StdEncoding.AppendEncode(b.AvailableBuffer(), d.Image))
	b.raw(after)
}

// A contentWriter writes a turn's text with the request's image, as a dialect takes them.
type contentWriter func(b *body, d *draft, text string)

func (openAI) writeWithImage(b *body, d *draft, text string) {
	b.raw(`[{"type":"text","text":`)
	b.text(text)
	d.writeImage(b, `},{"type":"image_url","image_url":{"url":"data:image/png;base64,`, `","detail":"low"}}]`)
}

func (ollama) writeWithImage(b *body, d *draft, text string) {
	b.text(text)
	d.writeImage(b, `,"images":["`, `"]`)
}
