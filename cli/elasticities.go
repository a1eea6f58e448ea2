package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
)

func (a *app) elasticities() *cobra.Command {
	var spec denizen.Spec
	var replicates int
	c := &cobra.Command{
		Use: "elasticities [WORLD]", Short: "Measure the responses that the city implies, beside published ones", Args: takes(0, 1),
		Example: "  denizen elasticities city --set economy.job_elasticity=0.7",
		RunE: func(c *cobra.Command, args []string) error {
			spec.World = append(args, "city")[0]
			a.messages.printf("Living each change beside a baseline, for up to five simulated years…\n")
			all, err := a.workspace.Elasticities(c.Context(), spec, replicates)
			if err != nil {
				return err
			}
			return present(a, all, func(p *page) { p.elasticities(all, replicates) })
		},
	}
	specFlags(c.Flags(), &spec)
	c.Flags().Lookup("agents").Usage = fmt.Sprintf("start with `N` people (default %d)", denizen.ElasticityAgents)
	c.Flags().IntVar(&replicates, "replicates", denizen.ElasticityReplicates, "repeat with `N` seeds")
	return c
}

func (p *page) elasticities(all []denizen.Elasticity, replicates int) {
	p.row("RESPONSE", "IMPLIED", "OVER "+plural(replicates, "seed"), "PUBLISHED", "")
	for _, e := range all {
		mark := ""
		if e.Calibrated {
			mark = "set from it, so no test"
		}
		p.row(e.Name, fmt.Sprintf("%+.2f", e.Implied), fmt.Sprintf("%+.2f to %+.2f", e.Least, e.Most), fmt.Sprintf("%+.2f", e.Published), mark)
	}
	p.line("")
	for _, e := range all {
		p.paragraph("  ", e.Name+": "+e.Method+". Published: "+e.Source+".")
	}
}
