package cli

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/denizen-sim/denizen"
)

func (a *app) report() *cobra.Command {
	var how denizen.Report
	var path string
	c := &cobra.Command{
		Use: "report NAME -o FILE", Short: "Write a PDF or a web page on a run or an experiment", Args: takes(1, 1),
		Example: "  denizen report city-1 -o city.pdf\n  denizen report rents -o rents.html --title \"Capping rents\" --model ollama/llama3.2",
		RunE: func(c *cobra.Command, args []string) error {
			if how.Format == "" {
				if how.Format = strings.TrimPrefix(filepath.Ext(path), "."); how.Format == "" {
					return badInput("end the file's name in .pdf or .html, or give --format")
				} else if strings.EqualFold(how.Format, "htm") {
					how.Format = "html"
				}
			}
			return a.output(path, strings.EqualFold(how.Format, "pdf"), func(out io.Writer) error { return a.workspace.Report(c.Context(), out, args[0], how) })
		},
	}
	f := c.Flags()
	f.StringVarP(&path, "output", "o", "", "write to `FILE`, or with - to standard output")
	_ = c.MarkFlagRequired("output") // it exists
	f.StringVar(&how.Format, "format", "", "the `FORMAT`: pdf or html (default: by the file's ending)")
	f.StringVar(&how.Title, "title", "", "head the report with `TEXT`")
	f.StringArrayVar(&how.Narrator, "model", nil, "have `PROVIDER/NAME` write an opening paragraph, which is checked against the records")
	return c
}
