package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/denizen-sim/denizen"
	"github.com/denizen-sim/denizen/sim"
)

// takes checks the number of arguments; with most 0, there is no upper limit.
func takes(least, most int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		if len(args) < least || most > 0 && len(args) > most {
			return fmt.Errorf("expected: %s %s", c.Parent().CommandPath(), c.Use)
		}
		return nil
	}
}

func suggestFlag(c *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok || unknown.GetSpecifiedShortnames() != "" {
		return err
	}
	var names []string
	c.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return sim.Unknown("flag", "--"+unknown.GetSpecifiedName(), names)
}

// optional is a flag whose absence differs from any value.
func optional[T any](f *pflag.FlagSet, name, usage string, into **T, parse func(string) (T, error)) {
	f.Func(name, usage, func(text string) error {
		value, err := parse(text)
		*into = &value
		if errors.Is(err, strconv.ErrSyntax) || errors.Is(err, strconv.ErrRange) {
			return errors.New("expected a number")
		}
		return err
	})
}

func parseFloat(text string) (float64, error) {
	return strconv.ParseFloat(strings.TrimPrefix(text, "$"), 64)
}

func pair(text string, into func(key, value string)) error {
	key, value, ok := strings.Cut(text, "=")
	if !ok || key == "" {
		return fmt.Errorf("expected KEY=VALUE, not %q", text)
	}
	into(strings.TrimSpace(key), value)
	return nil
}

func modelFlags(f *pflag.FlagSet, o *denizen.Options) {
	f.StringArrayVar(&o.Models, "model", nil, "think with `PROVIDER/NAME`; several are a failover order")
	f.Func("tier", "add a model to a named tier: `TIER=PROVIDER/NAME`", func(text string) error {
		if o.Tiers == nil {
			o.Tiers = map[string][]string{}
		}
		return pair(text, func(tier, model string) { o.Tiers[tier] = append(o.Tiers[tier], model) })
	})
	f.StringArrayVar(&o.Confirm, "confirm", nil, "let a run from a snapshot use the model or embedder `NAME`; overpass lets any run ask for maps")
	f.StringVar(&o.Roster, "roster", "", "use the tiers of the roster `NAME` in your config file, or of the built-in one, sample")
}

func callFlags(f *pflag.FlagSet, o *denizen.Options) {
	modelFlags(f, o)
	f.IntVar(&o.Concurrency, "concurrency", 0, "at most `N` calls in flight (default: what suits the provider)")
}

func limitFlags(f *pflag.FlagSet, o *denizen.Options) {
	callFlags(f, o)
	optional(f, "max-calls", "pause at `N` model calls over the run's life; 0 lifts the cap (default 10000)", &o.MaxCalls, strconv.Atoi)
	optional(f, "max-cost", "pause before the run's cost passes `USD`; 0 lifts the cap", &o.MaxCost, parseFloat)
	optional(f, "failure-share", "pause when this `SHARE` of a tick's decisions fail, and at least three; 0 is never (default 0.5)", &o.FailureShare, parseFloat)
	optional(f, "interval", "leave at least this `TIME` between ticks, such as 2s", &o.Interval, time.ParseDuration)
}

func ticksFlag(f *pflag.FlagSet, into *int, usage string) {
	f.Func("ticks", usage+"; 0 runs until stopped", func(text string) error {
		n, err := strconv.ParseUint(text, 10, 30)
		if err != nil {
			return errors.New("expected a whole number of ticks")
		}
		if *into = int(n); n == 0 {
			*into = denizen.Forever
		}
		return nil
	})
}

func tickFlag(f *pflag.FlagSet, name string, into *int, usage string) {
	*into = denizen.Latest
	f.Func(name, usage, func(text string) error {
		n, err := strconv.ParseUint(text, 10, 30)
		if *into = int(n); err != nil {
			return errors.New("expected a tick: 0 is the start")
		}
		return nil
	})
}

func scenarioFlag(f *pflag.FlagSet, into *[]string) {
	f.StringArrayVar(into, "scenario", nil, "add a `SCENARIO`: a preset or a file, then any levers and a start, as in recession:demand=-5%@4")
}

func waitFlag(f *pflag.FlagSet, into *bool) {
	f.BoolVar(into, "wait", false, "wait out an outage or a spent quota, in place of pausing")
}

func specFlags(f *pflag.FlagSet, spec *denizen.Spec) {
	ticksFlag(f, &spec.Ticks, "run `N` ticks (default: the world's)")
	f.Int64Var(&spec.Seed, "seed", 1, "the seed `N` of every random draw")
	f.Func("agents", "start with `N` people (default: the world's, or a CSV's rows)", func(text string) (err error) {
		if spec.Agents, err = strconv.Atoi(text); err != nil || spec.Agents < 1 {
			return errors.New("expected a whole number of people, 1 or more")
		}
		return nil
	})
	scenarioFlag(f, &spec.Scenarios)
	f.StringVar(&spec.Population, "population", "", "take people from `FILE`: ACS PUMS persons, or a CSV of your own")
	f.StringSliceVar(&spec.Systems, "with", nil, "switch on a further `SYSTEM`, such as feed")
	dataFlags(f, spec)
	spec.Settings = map[string]string{}
	f.Func("set", "change a setting, or the world's year or start: `KEY=VALUE`", func(text string) error {
		return pair(text, func(key, value string) { spec.Settings[key] = value })
	})
	mixFlags(f, spec.Settings)
	f.StringVar(&spec.Embedder, "embedder", "", "recall memories by the embedder `NAME`: lexical, minilm, or PROVIDER/NAME (default: minilm with a model, else lexical)")
	limitFlags(f, &spec.Options)
}
