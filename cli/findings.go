package cli

import "github.com/denizen-sim/denizen"

func (p *page) findings(f denizen.Findings) {
	if f.Question != "" {
		p.line("")
		p.paragraph("", f.Question)
	}
	for _, item := range f.Items {
		found := "no result"
		if item.Value != nil {
			if found = measure(item.Unit, *item.Value); item.Margin != nil {
				found += " (95% interval " + measure(item.Unit, *item.Value-*item.Margin) + " to " + measure(item.Unit, *item.Value+*item.Margin) + ")"
			}
		}
		p.line("")
		p.paragraph("  Measured:  ", item.Doc)
		p.paragraph("  This run:  ", found)
		p.paragraph("  Published: ", measure(item.Unit, item.Published)+" ("+item.Source+")")
	}
	if f.Errors > 0 {
		p.line("\nThe study's expressions failed %s, so trust none of this. The events of kind study_error say why.", plural(f.Errors, "time"))
	}
}
