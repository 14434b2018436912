package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/agents"
	"vivarium/game/lab"
	"vivarium/game/platform/store"
	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/world/lists"
)

type checkCommand struct {
	Levels []string `arg:"" optional:"" name:"level" help:"Built-in levels, level or maze files, or saved runs."`
	levelFlags
	tableFlag
	All    bool `help:"Check every built-in level."`
	Claims bool `help:"Also test each claim over seeds, and fail if one does not hold."`
	Seeds  *int `help:"Test every claim over this many seeds, whatever it asks for." placeholder:"N"`
	JSON   bool `help:"Print the result as JSON: a list, for several levels."`
}

func (*checkCommand) Help() string {
	return `Examples:
  vivarium check mine.toml
  vivarium check apec2018.txt --json
  vivarium check context-maze --claims
  vivarium check --all --claims
  vivarium check hand-ins/*.toml --claims -o marks.csv`
}

func (k *checkCommand) Validate() error {
	switch {
	case len(k.Levels) == 0 && !k.All:
		return errors.New("name a level, or give --all")
	case k.Seeds != nil && !k.Claims:
		return errors.New("--seeds is for --claims")
	}
	return checkSeeds(k.Seeds)
}

func checkSeeds(seeds *int) error {
	const most = 1_000_000
	if seeds != nil && (*seeds < 1 || *seeds > most) {
		return fmt.Errorf("--seeds %d: want from 1 to %d", *seeds, most)
	}
	return nil
}

// orZero is an optional number, where 0 stands for the default.
func orZero(number *int) int {
	if number == nil {
		return 0
	}
	return *number
}

type checkReport struct {
	Name         string  `json:"name"`
	Kind         string  `json:"kind"`
	Width        float64 `json:"width"`
	Height       float64 `json:"height"`
	OpenTiles    *int    `json:"open_tiles,omitempty"`
	ShortestPath *int    `json:"shortest_path"`
	Layouts      string  `json:"layouts,omitempty"`
	Creatures    int     `json:"creatures"`
	Phases       int     `json:"phases"`
	Warning      string  `json:"warning,omitempty"`

	Assumed []assumptionReport `json:"assumed,omitempty"`
	Claims  []lab.Finding      `json:"claims,omitempty"`
}

func (k *checkCommand) Run(c *console) error {
	names := k.Levels
	if k.All {
		names = append(names, levels.BuiltinNames()...)
	}
	table := store.Result(k.Output)
	if err := c.checkOutputs(names, table); err != nil {
		return err
	}
	// Every mistake is found before any claim is run.
	rows, found := make([]fileRow, len(names)), make([]*levels.Level, len(names))
	for i, name := range names {
		rows[i].file = name
		found[i], rows[i].err = k.claimedLevel(name, k.Claims)
		if unsettled, is := errors.AsType[*levels.UnsettledError](rows[i].err); is && unsettled.Remedy != nil {
			reportAssumptions(c.err, unsettled.Source)
		}
	}
	if err := k.auditSettings(found); err != nil {
		return err
	}
	reports := []checkReport{}
	for i, level := range found {
		if level == nil {
			continue
		}
		report, err := k.check(c, level)
		if err != nil {
			return err
		}
		reports, rows[i].err = append(reports, report), failedClaims(level, report)
		if k.Output != "" {
			rows[i].cells = report.cells(names[i])
		}
	}
	var err error
	switch {
	case k.JSON && len(names) > 1:
		err = printJSON(c.out, reports)
	case k.JSON && len(reports) == 1:
		err = printJSON(c.out, reports[0])
	}
	return errors.Join(finishTable(table, slices.Concat(checkColumns, runColumns), rows), err)
}

func failedClaims(level *levels.Level, report checkReport) error {
	var failed []error
	for i, claim := range report.Claims {
		if !claim.Holds {
			line := level.Value("claim").Items[i].Line
			failed = append(failed, &levels.Error{File: level.Source.Name, Line: line, Cause: "this claim fails: " + claim.Says})
		}
	}
	return errors.Join(failed...)
}

var checkColumns = []string{"level", "kind", "shortest_path", "creatures", "phases", "warning", "claims", "claims_held"}

// cells go on with those of the run, if the file is a saved one.
func (r checkReport) cells(file string) []string {
	var shortest, claims, held string
	if r.ShortestPath != nil {
		shortest = strconv.Itoa(*r.ShortestPath)
	}
	if r.Claims != nil {
		holding := lists.Count(r.Claims, func(claim lab.Finding) bool { return claim.Holds })
		claims, held = strconv.Itoa(len(r.Claims)), strconv.Itoa(holding)
	}
	cells := []string{agents.TextCell(r.Name), r.Kind, shortest, strconv.Itoa(r.Creatures), strconv.Itoa(r.Phases), agents.TextCell(r.Warning), claims, held}
	if _, saved, _ := find(file); saved != nil {
		cells = append(cells, runCells(saved)...)
	}
	return cells
}

// claimedLevel reads a level, and finds the mistakes in its groups and claims.
func (f levelFlags) claimedLevel(name string, toRun bool) (*levels.Level, error) {
	level, err := f.level(name)
	if err != nil {
		return nil, err
	}
	// They need not fit a level that the flags have changed, unless they are to run.
	if len(level.Source.Settings) == 0 {
		err = level.Check()
	} else if toRun {
		err = level.CheckSubjects()
	}
	switch {
	case err != nil:
		return nil, err
	case toRun && len(level.Claims) == 0:
		return nil, &levels.Error{File: name, Line: 1, Cause: "the level has no [[claim]] to test"}
	}
	return level, nil
}

func (c *console) warn(level *levels.Level, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintf(c.err, "%s: warning: %s\n", level.Source.Name, warning)
	}
}

func (k *checkCommand) check(c *console, level *levels.Level) (report checkReport, err error) {
	assumed := reportAssumptions(c.err, level.Source)
	found := level.Survey()
	c.warn(level, found.Warnings)
	if fault := document.Validate(level.Source.Text); fault != nil {
		warning := "this is not valid TOML, so other programs may refuse it: " + fault.Cause
		fmt.Fprintf(c.err, "%s:%d: warning: %s\n", level.Source.Name, fault.Line, warning)
		found.Warnings = append(found.Warnings, fmt.Sprintf("line %d: %s", fault.Line, warning))
	}
	report = newCheckReport(level, found)
	report.Assumed = assumed
	if k.Claims {
		update, finish := c.progress(level.Name)
		report.Claims, err = lab.CheckClaims(c.ctx, level, orZero(k.Seeds), update)
		finish()
	}
	if err == nil && !k.JSON {
		_, err = fmt.Fprintln(c.out, report)
	}
	return report, err
}

func newCheckReport(level *levels.Level, found levels.Survey) checkReport {
	size := level.World.Size()
	report := checkReport{
		Name: level.Name, Kind: level.Setup.Kind, Width: size.X, Height: size.Y,
		ShortestPath: found.Shortest, Layouts: level.DrawsInWords(), Phases: len(level.Phases), Warning: strings.Join(found.Warnings, "; "),
	}
	if counter, able := level.World.(interface{ OpenTiles() int }); able {
		report.OpenTiles = new(counter.OpenTiles())
	}
	for _, agent := range level.Agents {
		report.Creatures += agent.Count
	}
	return report
}

func (r checkReport) String() string {
	text := fmt.Sprintf("%s is a good level: %s, %v×%v", r.Name, r.Kind, r.Width, r.Height)
	if r.OpenTiles != nil {
		text += fmt.Sprintf(", %d open tiles", *r.OpenTiles)
	}
	if r.ShortestPath != nil {
		text += fmt.Sprintf(", shortest way %d moves", *r.ShortestPath)
	}
	text += fmt.Sprintf(", creatures: %d, phases: %d", r.Creatures, r.Phases)
	if r.Layouts != "" {
		text += "\nEach trial has " + r.Layouts + ". Those figures are of one layout."
	}
	for _, claim := range r.Claims {
		text += "\n" + claim.String()
	}
	return text
}

// auditSettings refuses a --set that none of the levels has a use for or, if they
// are to run, none of their claims. A broken level is nil.
func (k *checkCommand) auditSettings(found []*levels.Level) error {
	audit := k.audit()
	for _, level := range found {
		if level == nil {
			continue
		}
		if !k.Claims {
			audit.Add(level, 0)
		}
		for i := 0; k.Claims && i < len(level.Claims); i++ {
			subjects, err := level.ForClaim(i)
			if err != nil {
				return err
			}
			for _, subject := range subjects {
				audit.Add(subject.Level, 0)
			}
		}
	}
	return audit.Err()
}
