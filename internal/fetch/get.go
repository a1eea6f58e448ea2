package fetch

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/denizen-sim/denizen/internal/data"
)

const (
	mostBytes = 2 << 30 // a state's largest file is a few hundred megabytes
	mostTries = 3
	patience  = 30 * time.Minute
)

// Get puts a download in a folder, unless it is there. Nothing is left under its
// name until it is whole and has been read.
func Get(ctx context.Context, d Download, folder string, getenv func(string) string) (fetched bool, err error) {
	path := filepath.Join(folder, filepath.Base(d.File))
	if _, err := os.Stat(path); err == nil {
		return false, nil
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return false, err
	}
	work, err := os.MkdirTemp(folder, ".fetch-")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(work)
	address, part := d.URL, filepath.Join(work, filepath.Base(d.File))
	if key := getenv("CENSUS_API_KEY"); key != "" && d.Publisher == censusAPI {
		address += "&key=" + url.QueryEscape(key)
	}
	agent := "denizen"
	pace := backoff.NewExponentialBackOff()
	switch d.Publisher {
	case openStreetMap:
		rest, err := overpassRest(getenv)
		if err != nil {
			return false, err
		}
		agent, pace.InitialInterval, pace.RandomizationFactor = agent+" (https://github.com/denizen-sim/denizen)", 15*rest, 0 // a full server frees a slot in about that
	case newYorkTimes:
		address += "?api-key=" + url.QueryEscape(getenv(timesKey))
	case labourStatistics:
		agent += " (" + getenv(bureauContact) + ")"
	}
	_, err = backoff.Retry(ctx, func() (struct{}, error) { return struct{}{}, save(ctx, address, agent, part) }, backoff.WithBackOff(pace), backoff.WithMaxTries(mostTries), backoff.WithMaxElapsedTime(0))
	if err == nil && strings.HasSuffix(d.URL, ".zip") && !strings.HasSuffix(d.File, ".zip") {
		err = unzip(part)
	}
	if err == nil {
		if _, unreadable := data.Read(part); unreadable != nil {
			err = errors.New("the reply is not the data that was asked for") // its text could repeat the key
		}
	}
	if err != nil && d.Publisher == censusAPI {
		err = fmt.Errorf("%w; check the area and year, and that CENSUS_API_KEY holds a valid key", err)
	}
	if err != nil {
		return false, fmt.Errorf("%s: %w", d.URL, err)
	}
	return true, os.Rename(part, path)
}

func save(ctx context.Context, address, agent, path string) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return backoff.Permanent(errors.Unwrap(err))
	}
	request.Header.Set("User-Agent", agent)
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return errors.Unwrap(err) // without the address, which may hold a key
	}
	defer reply.Body.Close()
	switch err := fmt.Errorf("the server answered %d %s", reply.StatusCode, http.StatusText(reply.StatusCode)); {
	case reply.StatusCode >= 500 || reply.StatusCode == http.StatusTooManyRequests:
		const longestWait = 300
		if seconds, unsaid := strconv.Atoi(reply.Header.Get("Retry-After")); unsaid == nil && seconds >= 0 {
			return fmt.Errorf("%w; %w", err, backoff.RetryAfter(min(seconds, longestWait)))
		}
		return err
	case reply.StatusCode != http.StatusOK:
		return backoff.Permanent(err)
	}
	return write(path, reply.Body)
}

func write(path string, from io.Reader) error {
	file, err := os.Create(path)
	if err != nil {
		return backoff.Permanent(err)
	}
	n, err := io.Copy(file, io.LimitReader(from, mostBytes+1))
	if n > mostBytes {
		err = backoff.Permanent(fmt.Errorf("the file is over %d GiB", mostBytes>>30))
	}
	return cmp.Or(err, file.Close())
}

// unzip replaces an archive with the table that it holds.
func unzip(path string) error {
	if err := os.Rename(path, path+".zip"); err != nil {
		return err
	}
	archive, err := zip.OpenReader(path + ".zip")
	if err != nil {
		return err
	}
	defer archive.Close()
	tables := slices.DeleteFunc(archive.File, func(f *zip.File) bool { return !strings.EqualFold(filepath.Ext(f.Name), filepath.Ext(path)) })
	if len(tables) != 1 {
		return fmt.Errorf("the archive holds %d %s files, not one", len(tables), filepath.Ext(path))
	}
	table, err := tables[0].Open()
	if err != nil {
		return err
	}
	defer table.Close()
	return write(path, table)
}
