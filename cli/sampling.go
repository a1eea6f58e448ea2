package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/pflag"
	"golang.org/x/time/rate"

	"github.com/denizen-sim/denizen"
)

func samplingFlags(f *pflag.FlagSet, where, by *[]string, sample *int, seed *int64, o *denizen.Options) {
	f.StringArrayVar(where, "where", nil, "ask only those who pass a `FILTER`, such as 'age>=65' or 'sex=female'")
	f.StringSliceVar(by, "by", nil, "break the answers down by these `ATTRIBUTES`")
	f.IntVar(sample, "sample", 0, fmt.Sprintf("ask a model for `N` people, drawn at random (default %d)", denizen.DefaultSample))
	f.Int64Var(seed, "seed", 1, "the seed `N` of the sample and of the order of options")
	callFlags(f, o)
	optional(f, "max-calls", "stop at `N` model calls; 0 lifts the cap (default 10000)", &o.MaxCalls, strconv.Atoi)
	optional(f, "max-cost", "stop before the cost passes `USD`; 0 lifts the cap", &o.MaxCost, parseFloat)
}

// countAnswers says now and then how far a slow survey has come.
func (a *app) countAnswers() func(done, of int) {
	const secondsBetween = 5
	often := rate.NewLimiter(1.0/secondsBetween, 1)
	often.Allow()
	return func(done, of int) {
		if often.Allow() {
			a.messages.printf("%s of %s have answered\n", count(done), count(of))
		}
	}
}

func (a *app) cutShort(why string) error {
	if why == "" {
		return nil
	}
	a.messages.printf("denizen: these are the answers so far, because %s\n", why)
	return errPaused
}

func (p *page) calls(s denizen.Spend) {
	p.line("\n%s; tokens %s; cost %s.", plural(s.ModelCalls, "model call"), tokens(s.Tokens), cost(s.CostUSD))
}
