package fetch

import (
	"archive/zip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

// publisher stands in for every source, and returns an environment that points at it.
func publisher(t *testing.T, serve http.HandlerFunc) func(string) string {
	server := httptest.NewServer(serve)
	t.Cleanup(server.Close)
	return func(name string) string {
		if name == "CENSUS_API_KEY" {
			return "secret"
		}
		return server.URL
	}
}

func TestFetchGetsACitysFilesOnce(t *testing.T) {
	var calls atomic.Int32
	getenv := publisher(t, func(w http.ResponseWriter, r *http.Request) {
		query, reply := r.URL.Query(), ""
		switch api := r.URL.Path == "/data/2023/acs/acs5"; {
		case calls.Add(1) == 1:
			w.WriteHeader(http.StatusServiceUnavailable)
		case api != query.Has("key"):
			t.Errorf("the key belongs with the API alone: %s", r.URL)
		case api && query.Get("for") == "place:63000" && query.Get("in") == "state:53":
			reply = `[["B01001_001E","B01001_001EA","GEO_ID","NAME"],["7",null,"1600000US5363000","Seattle"]]`
		case strings.HasSuffix(r.URL.Path, "wa.zip"):
			archive := zip.NewWriter(w)
			_, _ = archive.Create("README.pdf")
			file, _ := archive.Create("../psam.csv")
			_, _ = io.WriteString(file, map[bool]string{true: "PWGTP,AGEP,SEX\n1,30,1\n", false: "SERIALNO,WGTP,TEN\n1,1,1\n"}[strings.Contains(r.URL.Path, "csv_p")])
			_ = archive.Close()
		case query.Has("id"):
			reply = "observation_date," + query.Get("id") + "\n2024-01-01,4\n"
		default:
			reply = "VAL,OCCP,C,4,0010,0010,MGR-Chief Executives\n"
		}
		_, _ = io.WriteString(w, reply)
	})
	downloads, err := Plan(Request{Systems: []string{"economy"}, States: []string{"washington"}, Areas: []string{"5363000"}, Getenv: getenv})
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	for _, first := range []bool{true, false} {
		for _, d := range downloads {
			if fetched, err := Get(t.Context(), d, folder, getenv); err != nil || fetched != first {
				t.Errorf("%s: %v, %v", d.File, fetched, err)
			}
		}
	}
	if files, _ := os.ReadDir(folder); len(files) != 11 || calls.Load() != 12 {
		t.Errorf("%d files from %d calls", len(files), calls.Load())
	}
}

func TestABadReplyLeavesNoFileAndShowsNoKey(t *testing.T) {
	for _, serve := range []http.HandlerFunc{
		http.NotFound,
		func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, "<html>Invalid key secret</html>")
		},
		func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, `[["NAME","B01001_001E"],["a",`)
		},
	} {
		getenv, folder := publisher(t, serve), t.TempDir()
		_, err := Get(t.Context(), Download{censusAPI, getenv("") + "/?get=x", "a.json"}, folder, getenv)
		if left, _ := filepath.Glob(filepath.Join(folder, "*")); err == nil || strings.Contains(err.Error(), "secret") || left != nil {
			t.Errorf("%v, leaving %v", err, left)
		}
	}
}
