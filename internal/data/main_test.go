package data

import (
	"flag"
	"log"
	"os"
	"testing"
)

// TestMain seeds the property tests, so that every run tries the same cases.
// The flag -rapid.seed picks others.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	os.Exit(m.Run())
}
