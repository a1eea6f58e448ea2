package embedder

import "bytes"

// isStopWord reports whether a lower-case word is too common in English to
// tell two texts apart. A switch is several times faster than a map.
func isStopWord(word []byte) bool {
	switch string(word) {
	case "a", "about", "after", "again", "all", "also", "am", "an", "and", "any",
		"are", "as", "at", "be", "because", "been", "before", "being", "but", "by",
		"can", "could", "did", "do", "does", "for", "from", "had", "has", "have",
		"he", "her", "here", "him", "his", "how", "i", "if", "in", "into", "is",
		"it", "its", "just", "me", "my", "myself", "of", "on", "or", "our", "she",
		"should", "so", "some", "than", "that", "the", "their", "them", "then",
		"there", "these", "they", "this", "those", "to", "too", "us", "very",
		"was", "we", "were", "what", "when", "where", "which", "while", "who",
		"why", "will", "with", "would", "you", "your",
		// What an apostrophe leaves behind.
		"d", "ll", "m", "re", "s", "t", "ve":
		return true
	}
	return false
}

// stem strips English inflections from a lower-case word, so that "moves",
// "moved" and "moving" meet at "mov". It may overwrite word.
func stem(word []byte) []byte {
	if !hasSuffix(word, "ss") && !hasSuffix(word, "us") {
		word = trim(word, "s")
	}
	switch {
	case hasSuffix(word, "ing"):
		word = trim(word, "ing")
	case hasSuffix(word, "ed") && !hasSuffix(word, "eed"):
		word = trim(word, "ed")
	}
	word = trim(word, "e")
	switch last := len(word) - 1; {
	case last < minStemBytes:
	case word[last] == 'y': // "city" meets "cities"
		word[last] = 'i'
	case word[last] == word[last-1] && 'a' <= word[last] && word[last] <= 'z':
		word = word[:last] // "shopping" meets "shop"
	}
	return word
}

const minStemBytes = 3

// trim removes suffix from word, unless that leaves too little to recognise.
func trim(word []byte, suffix string) []byte {
	if n := len(word) - len(suffix); n >= minStemBytes && hasSuffix(word, suffix) {
		return word[:n]
	}
	return word
}

func hasSuffix(word []byte, suffix string) bool { return bytes.HasSuffix(word, []byte(suffix)) }
