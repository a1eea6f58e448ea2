package embedder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

const (
	defaultHub = "https://huggingface.co"
	// defaultPatience is how long the hub may send nothing.
	defaultPatience = 30 * time.Second
)

// repoPattern also keeps a name from leading out of the cache.
var repoPattern = regexp.MustCompile(`^\w[\w.-]*/\w[\w.-]*$`)

// loadFromHub loads repo from the cache, downloading it if it is not there. A
// model enters the cache by one rename, and only once it has loaded, so neither
// an interruption nor a second process can leave half of one.
func loadFromHub(ctx context.Context, name, repo string, opts Options) (*model, error) {
	if !repoPattern.MatchString(repo) {
		return nil, errors.New("a model on the hub is named hf:OWNER/NAME")
	}
	dir, err := cachePath(opts.CacheDir, repo)
	if err != nil {
		return nil, err
	}
	if exists(dir) {
		m, err := load(name, os.DirFS(dir))
		if err != nil {
			return nil, fmt.Errorf("%w; delete %s to download it again", err, dir)
		}
		return m, nil
	}

	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return nil, err
	}
	staging, err := os.MkdirTemp(filepath.Dir(dir), ".download-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(staging)
	// One level down, the model's folder gets ordinary permissions.
	downloaded := filepath.Join(staging, "model")
	m, err := load(name, newDownloader(ctx, repo, downloaded, opts))
	if err != nil {
		return nil, err
	}
	if err := os.Rename(downloaded, dir); err != nil && !exists(dir) {
		return nil, err
	}
	return m, nil
}

func cachePath(cacheDir, repo string) (string, error) {
	if cacheDir == "" {
		userCache, err := os.UserCacheDir()
		if err != nil {
			return "", err
		}
		cacheDir = filepath.Join(userCache, "denizen")
	}
	return filepath.Join(cacheDir, "embedders", filepath.FromSlash(repo)), nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// A downloader is a repository on the hub as a file system, for the length of
// one load: it fetches each file into dir as it is opened.
type downloader struct {
	ctx       context.Context
	repo, dir string
	hub       string
	token     string
	patience  time.Duration
	progress  func(string)
}

func newDownloader(ctx context.Context, repo, dir string, opts Options) *downloader {
	getenv := opts.Getenv
	if getenv == nil {
		getenv = os.Getenv
	}
	patience, err := time.ParseDuration(getenv("HF_HUB_DOWNLOAD_TIMEOUT") + "s")
	if err != nil || patience <= 0 {
		patience = defaultPatience
	}
	return &downloader{
		ctx:      ctx,
		repo:     repo,
		dir:      dir,
		hub:      strings.TrimRight(cmp.Or(getenv("HF_ENDPOINT"), defaultHub), "/"),
		token:    getenv("HF_TOKEN"),
		patience: patience,
		progress: opts.Progress,
	}
}

func (d *downloader) Open(name string) (fs.File, error) {
	path := filepath.Join(d.dir, filepath.FromSlash(name))
	if err := d.fetch(name, path); err != nil {
		if d.ctx.Err() != nil {
			return nil, d.ctx.Err()
		}
		return nil, fmt.Errorf("downloading %s: %w; to run without a download, use --embedder %s", name, err, Lexical)
	}
	return os.Open(path)
}

func (d *downloader) fetch(name, path string) error {
	// A deadline for the whole file would fail a slow link, so time the silences.
	ctx, cancel := context.WithCancelCause(d.ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(d.patience, func() { cancel(fmt.Errorf("the hub sent nothing for %v", d.patience)) })
	defer watchdog.Stop()

	req, err := http.NewRequestWithContext(ctx, http.MethodGet, d.hub+"/"+d.repo+"/resolve/main/"+name, nil)
	if err != nil {
		return err
	}
	if d.token != "" {
		req.Header.Set("Authorization", "Bearer "+d.token)
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	switch resp.StatusCode {
	case http.StatusOK:
	case http.StatusUnauthorized, http.StatusForbidden:
		return fmt.Errorf("the hub answered %s (check the model's name; a private one needs HF_TOKEN)", resp.Status)
	default:
		return fmt.Errorf("the hub answered %s", resp.Status)
	}
	if name == weightsFile && d.progress != nil {
		d.progress("downloading " + d.repo + megabytes(resp.ContentLength))
	}
	return save(path, io.TeeReader(resp.Body, heartbeat{watchdog, d.patience}))
}

// megabytes describes a size, which is negative if unknown.
func megabytes(size int64) string {
	if size < 0 {
		return ""
	}
	return fmt.Sprintf(" (%.0f MB)", float64(size)/1e6)
}

// A heartbeat puts a timer off whenever it is written to.
type heartbeat struct {
	timer *time.Timer
	delay time.Duration
}

func (h heartbeat) Write(p []byte) (int, error) {
	h.timer.Reset(h.delay)
	return len(p), nil
}

func save(path string, r io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(f, r)
	return errors.Join(err, f.Sync(), f.Close())
}
