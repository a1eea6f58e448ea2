package anachronism

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestATermIsOutByWordSenseAndYear(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		year       int
		text, slip string
	}{
		{1976, "Let me google that.", "google"},
		{1976, "She GOOGLED him", "GOOGLED"},
		{1976, "This place has a good vibe.", "vibe"},
		{1976, "I need to unpack that feeling.", "unpack that feeling"},
		{1976, "My takeaway is simple.", "My takeaway"},
		{1976, "That hat is iconic!", "iconic"},
		{1976, "I literally ran all day.", "literally"},
		{1976, "It’s giving Sunday school", "It’s giving"},
		{1976, "Check your e-mail", "e-mail"},
		{1976, "We met back in 1984.", "1984"},
		{1976, "Check the web for it.", "Check the web for"},
		{1976, "I got the recipe off the web.", "off the web"},
		{1976, "It was all over the Web by noon", "the Web"},
		{1976, "Check the web for a spider first.", ""},
		{1976, "He freed the moth from the web.", ""},
		{1976, "No man escapes from the web of fate.", ""},
		{1976, "What a day 😀", "😀"},
		{1976, "I unpacked the suitcase with a heavy feeling.", ""},
		{1976, "He ate an apple under a spider's web.", ""},
		{1976, "Don't take the Bible so literally.", ""},
		{1976, "Hampton plays the vibes.", ""},
		{1976, "The house will be paid off in 1998.", ""},
		{1976, "Excel at school. Zoom went the car.", ""},
		{1976, "We watched television.", ""},
		{1925, "We watched television.", "television"},
		{1999, "Check your e-mail", ""},
		{2030, "Let me google that iconic selfie.", ""},
	} {
		if slip, _ := Find(c.text, c.year); slip.Words != c.slip {
			t.Errorf("%q in %d: found %+v, want %q", c.text, c.year, slip, c.slip)
		}
	}
	if slip, _ := Find("I googled it on my laptop.", 1976, "google"); slip.Words != "laptop" {
		t.Errorf("with google allowed, found %+v", slip)
	}
}

func TestWhatPassesInOneYearPassesInAnyLater(t *testing.T) {
	t.Parallel()
	pieces := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"my", "phone", "vibe", "’s", "'", ".", "#a", "in", "1999", "radio", "\xff", "unpack", "that"}))
	rapid.Check(t, func(t *rapid.T) {
		text, year := strings.Join(rapid.SliceOf(pieces).Draw(t, "words"), rapid.SampledFrom([]string{" ", ""}).Draw(t, "space")), rapid.IntRange(1850, 2030).Draw(t, "year")
		slip, found := Find(text, year)
		if _, later := Find(text, year+1); later && !found || found && (slip.Year <= year || slip.Words == "") {
			t.Fatalf("%+v, %v; a year later %v", slip, found, later)
		}
	})
}

func BenchmarkFind(b *testing.B) {
	for b.Loop() {
		Find("I think I will walk over to the diner, have a cup of coffee and see if Earl has my carburetor ready.", 1976)
	}
}
