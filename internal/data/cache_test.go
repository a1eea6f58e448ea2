package data

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestACacheReadsOnceAndGivesEachCallerTheirOwn(t *testing.T) {
	path, cache, reads := filepath.Join(t.TempDir(), "people.csv"), &Cache{}, 0
	get := func() *Population {
		t.Helper()
		file, err := cache.read(path, func(path string) (File, error) { reads++; return Read(path) })
		if err != nil {
			t.Fatal(err)
		}
		return file.(*Population)
	}
	for i, text := range []string{"name,income\nAda,900\n", "name,income\nAda,1200\n"} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		changed := get()
		*changed.People[0].Income, changed.People[0].Name = 0, "Ben"
		if want, err := ReadPopulation(path); err != nil || !reflect.DeepEqual(get(), want) || reads != i+1 {
			t.Errorf("after %d readings of %q: got %+v, %v", reads, text, get(), err)
		}
	}
}
