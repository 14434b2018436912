package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"vivarium/game/lab/papers"
	"vivarium/game/lab/papers/barto"
	"vivarium/game/lab/papers/portegys"
	"vivarium/levels"
)

type reproduceCommand struct {
	Paper  string `arg:"" help:"asn (Barto and Sutton) or mona (Portegys)."`
	Output string `short:"o" required:"" help:"The folder for the page, the figures and the raw numbers." placeholder:"DIR"`
	levelFlags
	Seeds *int `help:"Run every experiment over this many seeds, whatever it asks for." placeholder:"N"`
}

func (*reproduceCommand) Help() string {
	return `It fails if one of the paper's claims does.

Examples:
  vivarium reproduce asn -o asn-report
  vivarium reproduce mona -o mona-report
  vivarium reproduce mona -o broken --set agent.classic.max_level=0`
}

func (r *reproduceCommand) Validate() error { return checkSeeds(r.Seeds) }

func (r *reproduceCommand) Run(c *console) error {
	paper, err := findPaper(r.Paper)
	if err != nil {
		return err
	}
	settings, err := r.settings()
	if err != nil {
		return err
	}
	index := filepath.Join(r.Output, papers.Index)
	if err := paper.PrepareFolder(r.Output); err != nil {
		return err
	}
	update, finish := c.progress("reproducing")
	report, err := papers.Reproduce(c.ctx, paper, papers.Options{Seed: r.seed(), Seeds: orZero(r.Seeds), Settings: settings}, update)
	if err == nil {
		err = c.keep()
	}
	if err == nil {
		err = report.Write(c.ctx, r.Output)
	}
	finish()
	if err != nil {
		return err
	}
	for _, page := range report.Pages {
		fmt.Fprintln(c.out, page.Title)
		for _, claim := range page.Claims {
			fmt.Fprintln(c.out, claim)
		}
		fmt.Fprintln(c.out)
	}
	if failures := report.Failures(); len(failures) > 0 {
		return fmt.Errorf("claims that fail: %d of %d; see %s", len(failures), len(report.Claims()), index)
	}
	_, err = fmt.Fprintf(c.out, "All %d claims hold. Open %s\n", len(report.Claims()), index)
	return err
}

func findPaper(name string) (papers.Paper, error) {
	var names []string
	for _, paper := range []papers.Paper{barto.Paper(), portegys.Paper()} {
		if strings.EqualFold(paper.Name, name) {
			return paper, nil
		}
		names = append(names, paper.Name)
	}
	return papers.Paper{}, fmt.Errorf("unknown paper %q%s", name, levels.Suggest(name, names))
}
