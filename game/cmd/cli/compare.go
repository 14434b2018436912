package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"vivarium/agents"
	"vivarium/agents/roster"
	"vivarium/game/lab"
	"vivarium/levels"
	"vivarium/world/lists"
)

type compareCommand struct {
	Levels []string `arg:"" optional:"" name:"level" help:"Built-in levels or level files, with claims."`
	levelFlags
	Group string   `help:"Take every built-in level of this group in the picker." placeholder:"NAME"`
	With  []string `default:"q,asn" help:"The learners to compare with, at their default parameters (default q,asn)." placeholder:"NAME"`
	Seeds *int     `help:"Measure every claim over this many seeds, whatever it asks for." placeholder:"N"`
}

func (*compareCommand) Help() string {
	return `It prints a Markdown table of means and standard deviations over seeds.

Examples:
  vivarium compare context-maze --with q,elman,random
  vivarium compare --group "Past the papers"`
}

func (k *compareCommand) Validate() error {
	switch {
	case len(k.Levels) == 0 && k.Group == "":
		return errors.New("name a level, or give --group")
	case k.Group != "" && !slices.ContainsFunc(levels.Groups, k.isGroup):
		return fmt.Errorf("--group %q: there is no such group%s", k.Group, levels.Suggest(k.Group, levels.Groups))
	}
	return checkSeeds(k.Seeds)
}

func (k *compareCommand) isGroup(group string) bool { return strings.EqualFold(group, k.Group) }

func (k *compareCommand) Run(c *console) error {
	header := []string{"Level", "Claim", "Bounds", "Seeds", "Measured"}
	var rivals []*agents.Kind
	for _, name := range k.With {
		kind, known := roster.Find(name)
		if !known {
			return fmt.Errorf("--with: unknown learner %q%s", name, levels.Suggest(name, roster.Names()))
		}
		rivals, header = append(rivals, kind), append(header, kind.Title)
	}
	found, err := k.read()
	if err == nil {
		err = k.checkSettings(found, rivals)
	}
	if err != nil {
		return err
	}
	if err := printHeader(c.out, header); err != nil {
		return err
	}
	for _, level := range found {
		update, finish := c.progress(level.Name)
		comparisons, err := lab.Compare(c.ctx, level, rivals, orZero(k.Seeds), update)
		finish()
		for i := 0; i < len(comparisons) && err == nil; i++ {
			err = printRow(c.out, comparisonRow(level, comparisons[i]))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (k *compareCommand) read() ([]*levels.Level, error) {
	names := k.Levels
	if k.Group != "" {
		gallery, err := levels.Gallery()
		if err != nil {
			return nil, err
		}
		for _, level := range gallery {
			if k.isGroup(level.Group) {
				names = append(names, level.Source.Name)
			}
		}
	}
	found := make([]*levels.Level, len(names))
	for i, name := range names {
		var err error
		if found[i], err = k.claimedLevel(name, true); err != nil {
			return nil, err
		}
	}
	return found, nil
}

func (k *compareCommand) checkSettings(found []*levels.Level, rivals []*agents.Kind) error {
	audit := k.audit()
	for _, level := range found {
		matches, err := lab.Matches(level, rivals)
		if err != nil {
			return err
		}
		for _, match := range matches {
			for _, subject := range slices.Concat(match.Subjects...) {
				audit.Add(subject.Level, 0)
			}
		}
	}
	return audit.Err()
}

func comparisonRow(level *levels.Level, c lab.Comparison) []string {
	measured := fmt.Sprintf("%s: %s", c.Learner.Title, measuredCell(c.Finding))
	if !c.Holds {
		measured += " (fails)"
	}
	bounds := c.Bounds.String() + " " + c.Unit
	if c.Difference != nil {
		bounds = "a difference of " + c.Bounds.String() + " " + c.Difference.Unit
	}
	row := []string{level.Source.Name, c.Says, bounds, fmt.Sprint(len(c.Values)), measured}
	return append(row, lists.Map(c.Rivals, measuredCell)...)
}

func measuredCell(finding lab.Finding) string {
	if finding.Difference != nil {
		return finding.Difference.String()
	}
	if finding.N > 0 && finding.Unmeasured > 0 {
		return fmt.Sprintf("%s in %d runs", finding.Spread, finding.N)
	}
	return finding.Spread.String()
}

func printHeader(w io.Writer, names []string) error {
	return errors.Join(printRow(w, names), printRow(w, slices.Repeat([]string{"---"}, len(names))))
}

// printRow prints a row of a Markdown table, in which a level's words stay text.
func printRow(w io.Writer, cells []string) error {
	var row strings.Builder
	for _, cell := range cells {
		row.WriteString("| ")
		for _, char := range strings.Join(strings.Fields(cell), " ") {
			if strings.ContainsRune("\\|<>[]*_`&", char) {
				row.WriteByte('\\')
			}
			row.WriteRune(char)
		}
		row.WriteByte(' ')
	}
	_, err := fmt.Fprintln(w, row.String()+"|")
	return err
}
