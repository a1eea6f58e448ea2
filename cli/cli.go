// Package cli is Denizen's command line. To build a Denizen with rules of your
// own, call Main with them from your own main function.
package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// Exit statuses.
const (
	exitDone = iota
	exitFailed
	exitBadInput
	exitPaused
)

// errPaused and errReported end a command that has already said why.
var (
	errPaused   = errors.New("paused")
	errReported = errors.New("failed")
)

// app is one invocation.
type app struct {
	systems  []sim.System
	out      io.Writer
	messages *messages // standard error

	config    denizen.Config
	json      bool
	logLevel  string
	logFormat string
	started   bool // the command line was understood
	workspace *denizen.Workspace
}

// Main runs the command line and exits. The systems join every new world.
func Main(systems ...sim.System) {
	// Never touched, so it takes no memory: it only keeps the collector from
	// running many times a tick while the heap is small.
	floor := make([]byte, 48<<20)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends the process
	a := &app{systems: systems, out: os.Stdout, messages: &messages{to: os.Stderr}}
	status := a.execute(ctx, os.Args[1:])
	runtime.KeepAlive(floor)
	os.Exit(status)
}

func (a *app) execute(ctx context.Context, args []string) int {
	root := a.root()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	if a.workspace != nil {
		err = cmp.Or(err, a.workspace.Close())
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errPaused):
		return exitPaused
	case errors.Is(err, errReported):
		return exitFailed
	case !a.started:
		a.messages.printf("denizen: %v\nSee '%s --help'.\n", told(err), command.CommandPath())
		return exitBadInput
	}
	a.messages.printf("denizen: %v\n", told(err))
	if errors.Is(err, denizen.ErrInput) {
		return exitBadInput
	}
	return exitFailed
}

var storeURL = regexp.MustCompile(`(?i)(postgres(?:ql)?:/+)\S*(?:@|password=)\S*`)

// told words an error, which may repeat a store's URL that was typed in the wrong place.
func told(err error) string { return storeURL.ReplaceAllString(err.Error(), "$1…") }

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use: "denizen", Version: denizen.Version(),
		Short: "Simulate people who think with language models",
		Example: `  denizen run city --scenario recession@4     no key needed: people choose by rules
  denizen run city --model ollama/llama3.2    people think with a model
  denizen describe city                       all that you can set and do`,
		SilenceUsage: true, SilenceErrors: true,
		RunE: a.console,
		PersistentPreRunE: func(c *cobra.Command, _ []string) error {
			if err := c.ValidateRequiredFlags(); err != nil {
				return err
			}
			return a.open()
		},
	}
	root.SetOut(a.out)
	root.SetErr(a.messages)
	root.SetFlagErrorFunc(suggestFlag)
	f := root.PersistentFlags()
	f.StringVar(&a.config.DB, "db", "", "the `STORE`: a file or a postgres:// URL (default $DENIZEN_DB, or denizen.db)")
	f.StringVar(&a.config.ConfigFile, "config", "", "your providers, prices and rosters `FILE` (default $DENIZEN_CONFIG, or denizen/config.yaml in your config folder)")
	f.BoolVar(&a.json, "json", false, "print the result as JSON")
	f.StringVar(&a.logLevel, "log-level", "warn", "log from this `LEVEL` up: debug, info, warn or error")
	f.StringVar(&a.logFormat, "log-format", "text", "the logs' `FORMAT`: text or json")

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, c := range commands {
			c.GroupID = title
			root.AddCommand(c)
		}
	}
	cobra.EnableCommandSorting = false
	group("Run:", a.run(), a.resume(), a.fork(), a.replay())
	group("Experiment:", a.compare(), a.experiments(), a.worker(), a.workers(), a.survey(), a.validate(), a.trace())
	group("Steer:", a.intervene(), a.pause(), a.stop(), a.consolidate())
	group("Look:", a.serve(), a.runs(), a.show(), a.interview(), a.rumours(), a.search(), a.conduct(), a.audit(), a.era(), a.export(), a.usage())
	group("Share:", a.report(), a.snapshot(), a.mcp())
	group("Keep house:", a.storage(), a.backup(), a.restore(), a.delete(), a.reclaim())
	group("Prepare:", a.init(), a.describe(), a.schema(), a.data(), a.elasticities(), a.estimate(), a.doctor())
	a.complete(root)
	return root
}

func (a *app) open() (err error) {
	var level slog.Level
	if level.UnmarshalText([]byte(a.logLevel)) != nil {
		return sim.Unknown("log level", a.logLevel, []string{"debug", "info", "warn", "error"})
	}
	format, err := sim.Choose("log format", a.logFormat, []string{"text", "json"})
	if err != nil {
		return err
	}
	options := &slog.HandlerOptions{Level: level}
	a.config.Logger = slog.New([]slog.Handler{slog.NewTextHandler(a.messages, options), slog.NewJSONHandler(a.messages, options)}[format])
	a.config.Systems, a.started = a.systems, true
	a.config.Notify = func(line string) { a.messages.printf("%s\n", line) }
	a.workspace, err = denizen.Open(a.config)
	return err
}

// onRun makes a command of something done to the run that its first argument names.
func (a *app) onRun(do func(ctx context.Context, run *denizen.Run, args []string) error) func(*cobra.Command, []string) error {
	return func(c *cobra.Command, args []string) error {
		run, err := a.workspace.Find(c.Context(), args[0])
		if err != nil {
			return err
		}
		return do(c.Context(), run, args[1:])
	}
}

// orExperiment lets a command for a run take an experiment's name too.
func (a *app) orExperiment(c *cobra.Command, do func(context.Context, *denizen.Experiment) error) *cobra.Command {
	onRun := c.RunE
	c.RunE = func(c *cobra.Command, args []string) error {
		if e, err := a.workspace.FindExperiment(c.Context(), args[0]); err == nil {
			return do(c.Context(), e)
		}
		return onRun(c, args)
	}
	return c
}

// family is a command that only holds others, and shows their examples.
func family(name, short string, members ...*cobra.Command) *cobra.Command {
	c := &cobra.Command{
		Use: name, Short: short, Args: cobra.NoArgs,
		Example: strings.Join(sim.Names(members, func(c *cobra.Command) string { return c.Example }), "\n"),
		RunE:    func(c *cobra.Command, _ []string) error { return c.Help() },
	}
	c.AddCommand(members...)
	return c
}

// present prints a result as JSON if asked, and else for people.
func present[T any](a *app, result T, render func(*page)) error {
	if a.json {
		e := json.NewEncoder(a.out)
		e.SetEscapeHTML(false)
		return e.Encode(result)
	}
	p := newPage()
	render(p)
	_, err := io.WriteString(a.out, p.String())
	return err
}

func badInput(format string, args ...any) error {
	return fmt.Errorf("%s%.0w", fmt.Sprintf(format, args...), denizen.ErrInput)
}
