package fetch

import (
	"archive/zip"
	"io"
	"net/http"
	"path"
	"strings"
	"testing"
	"time"
)

func TestFetchGetsAnAlmanacsFiles(t *testing.T) {
	t.Parallel()
	zipped := map[string][2]string{
		"names.zip":       {"yob1950.txt", "Linda,F,80431\r\n"},
		"cities15000.zip": {"cities15000.txt", "1\tPlainfield\tPlainfield\t\t33.5\t-101.8\tP\tPPL\tUS\t\tTX\t\t\t\t20000\t\t\t\t\n"},
	}
	replies := map[string]string{
		"/by_station/":  "USW00024233,19760704,TMAX,200,,,0,\n",
		"fredgraph":     "observation_date,UNRATE\n1976-07-01,7.8\n",
		"/ap.data":      "series_id\tyear\tperiod\tvalue\nAPU000074712\t1976\tM07\t0.599\n",
		"/on-this-day/": `{"date":"July 4","events":[{"year":"1976","description":"A parade is held."}]}`,
		"/archive/v1/":  `{"response":{"docs":[{"headline":{"main":"A Parade"},"pub_date":"1976-07-04T05:00:00+0000"}]}}`,
		"title.basics":  "tconst\ttitleType\tprimaryTitle\tisAdult\tstartYear\tgenres\ntt1\tmovie\tA Film\t0\t1975\tDrama\n",
		"title.ratings": "tconst\taverageRating\tnumVotes\ntt1\t7.0\t12\n",
		"PerLifeTables": "Year,x,q(x)\n1976,0,0.01\n",
		"dist.all.last": "SMITH          1.006  1.006      1\n",
	}
	getenv := publisher(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Has("api-key") != strings.Contains(r.URL.Path, "/archive/v1/1976/") || (r.UserAgent() != "denizen") != strings.Contains(r.URL.Path, "/ap.data") {
			t.Errorf("a key or a contact belongs with its own publisher alone: %s, from %s", r.URL, r.UserAgent())
		}
		if file, ok := zipped[path.Base(r.URL.Path)]; ok {
			archive := zip.NewWriter(w)
			inside, _ := archive.Create(file[0])
			_, _ = io.WriteString(inside, file[1])
			_ = archive.Close()
		}
		for part, reply := range replies {
			if strings.Contains(r.URL.Path, part) {
				_, _ = io.WriteString(w, reply)
			}
		}
	})
	request := Request{Systems: []string{"almanac"}, States: []string{"WA"}, Start: time.Date(1976, 7, 4, 7, 0, 0, 0, time.UTC), Getenv: getenv}
	downloads, err := Plan(request)
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	for _, d := range downloads {
		if fetched, err := Get(t.Context(), d, folder, getenv); !fetched {
			t.Errorf("%s: %v", d.File, err)
		}
	}
	request.Getenv = func(string) string { return "" }
	if unasked, _ := Plan(request); len(downloads)-len(unasked) != 6 {
		t.Errorf("%d downloads, and %d without the Times, the Bureau and IMDb", len(downloads), len(unasked))
	}
}
