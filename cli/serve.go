package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen/internal/server"
	"github.com/denizen-sim/denizen/web"
)

const usualAddress = "127.0.0.1:7420"

type serving struct {
	server.Config
	address string
	open    bool
}

func (a *app) serve() *cobra.Command {
	var s serving
	c := &cobra.Command{
		Use:     "serve",
		Example: "  denizen serve --open --model ollama/llama3.2",
		Short:   "Serve the console and the API",
		Long: `Serve the console and the API. With no command, denizen does this and opens the browser.

Off loopback a token is needed. It is DENIZEN_TOKEN, and the one that can only watch
is DENIZEN_READ_TOKEN; those not set are made up and printed.`,
		Args: cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error { return a.listen(c.Context(), s) },
	}
	f := c.Flags()
	f.StringVar(&s.address, "addr", "", "listen on `HOST:PORT` (default "+usualAddress+", or a free port if that is taken)")
	f.BoolVar(&s.open, "open", false, "open the console in the browser")
	f.StringArrayVar(&s.Worlds, "world", nil, "offer a world `FILE` beside the presets")
	f.StringArrayVar(&s.Models, "model", nil, "offer the model `PROVIDER/NAME`")
	f.StringVar(&s.Embedder, "embedder", "", "the `EMBEDDER` of new runs")
	return c
}

// console is what denizen does with no command.
func (a *app) console(c *cobra.Command, _ []string) error {
	return a.listen(c.Context(), serving{open: true})
}

func (s *serving) chooseTokens(loopback bool) error {
	const shortest = 16
	s.Token, s.ReadOnlyToken = os.Getenv("DENIZEN_TOKEN"), os.Getenv("DENIZEN_READ_TOKEN")
	if loopback && s.Token+s.ReadOnlyToken == "" {
		return nil
	}
	s.Token, s.ReadOnlyToken = cmp.Or(s.Token, rand.Text()), cmp.Or(s.ReadOnlyToken, rand.Text())
	if min(len(s.Token), len(s.ReadOnlyToken)) < shortest || s.Token == s.ReadOnlyToken {
		return badInput("DENIZEN_TOKEN and DENIZEN_READ_TOKEN must differ, and have at least %d characters", shortest)
	}
	return nil
}

func (a *app) listen(ctx context.Context, s serving) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", cmp.Or(s.address, usualAddress))
	if err != nil && s.address == "" {
		listener, err = new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	}
	if err != nil {
		return badInput("%v; give another --addr HOST:PORT", err)
	}
	defer listener.Close()
	at := listener.Addr().(*net.TCPAddr)
	if err := s.chooseTokens(at.IP.IsLoopback()); err != nil {
		return err
	}
	s.Workspace, s.Console = a.config, web.Dist()
	s.GoogleKey, s.GoogleTiles = os.Getenv("GOOGLE_MAPS_API_KEY"), os.Getenv("GOOGLE_TILES_BASE_URL")
	handler, err := server.New(s.Config)
	if err != nil {
		return err
	}
	link := "http://" + at.String()
	if at.IP.IsUnspecified() {
		link = "http://localhost:" + strconv.Itoa(at.Port)
	}
	a.announce(s, link)

	site := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10}
	defer context.AfterFunc(ctx, func() { _ = site.Close() })()
	if err = site.Serve(listener); errors.Is(err, http.ErrServerClosed) {
		err = nil
	}
	return errors.Join(err, handler.Close())
}

// announce prints the URL, and the links with any token that was made up here.
func (a *app) announce(s serving, link string) {
	_, _ = fmt.Fprintln(a.out, link)
	if s.Token != "" && os.Getenv("DENIZEN_TOKEN") == "" {
		a.messages.printf("To steer: %s/?token=%s\n", link, s.Token)
	}
	if s.Token != "" && os.Getenv("DENIZEN_READ_TOKEN") == "" {
		a.messages.printf("To watch: %s/?token=%s\n", link, s.ReadOnlyToken)
	}
	a.messages.printf("The console is ready. Ctrl-C pauses any runs and ends it.\n")
	if s.Token != "" {
		link += "/?token=" + url.QueryEscape(s.Token)
	}
	if s.open {
		browser.Stdout = os.Stderr
		go func() { _ = browser.OpenURL(link) }() // the URL is printed, for where there is no browser
	}
}
