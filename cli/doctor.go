package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
)

func (a *app) doctor() *cobra.Command {
	var options denizen.Options
	c := &cobra.Command{
		Use: "doctor [PROVIDER/NAME]...", Short: "Check models with two short calls each, and say how to mend what fails",
		Example: "  denizen doctor ollama/llama3.2",
		Long:    "Check models with two short calls each, and say how to mend what fails.\nWith no model it checks those of your rosters, or else lists the providers.",
		RunE: func(c *cobra.Command, args []string) error {
			options.Models = append(options.Models, args...)
			models, err := a.workspace.Models(options)
			if err != nil {
				return err
			} else if len(models) == 0 {
				return a.providers(c)
			}
			checkups, verdict := make([]denizen.Checkup, len(models)), error(nil)
			for i, model := range models {
				if checkups[i], err = a.workspace.Check(c.Context(), model); err != nil {
					return err
				} else if !checkups[i].OK {
					verdict = errReported
				}
			}
			return cmp.Or(present(a, checkups, func(p *page) {
				for _, checkup := range checkups {
					p.checkup(checkup)
				}
			}), verdict)
		},
	}
	modelFlags(c.Flags(), &options)
	return c
}

func (p *page) checkup(c denizen.Checkup) {
	p.line("%s", c.Model)
	for _, f := range c.Findings {
		mark := "  ok"
		if !f.OK {
			mark = "  FAIL"
		}
		if p.row(mark, f.Name, f.Detail); f.Fix != "" {
			p.row("", "", "→ "+f.Fix)
		}
	}
	if len(c.Installed) > 0 {
		p.row("", "installed", strings.Join(c.Installed, ", "))
	}
	p.line("")
}

// providers contacts only a local server whose address the user has set.
func (a *app) providers(c *cobra.Command) error {
	providers := a.workspace.Providers()
	return present(a, providers, func(p *page) {
		p.row("PROVIDER", "ADDRESS", "STATE")
		for _, provider := range providers {
			state := "set " + provider.KeyEnv
			switch {
			case provider.Local && os.Getenv(provider.BaseURLEnv) != "":
				installed, err := a.workspace.Installed(c.Context(), provider.Name)
				if state = "installed: " + cmp.Or(strings.Join(installed, ", "), "nothing"); err != nil {
					state = err.Error()
				}
			case provider.KeySet:
				state = provider.KeyEnv + " is set"
			case !provider.NeedsKey:
				state = "needs no key"
			}
			p.row(provider.Name, provider.BaseURL, state)
		}
		p.line("\nCheck a model with: denizen doctor PROVIDER/NAME")
	})
}
