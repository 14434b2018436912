package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"vivarium/levels"
	"vivarium/levels/mazefile"
	"vivarium/world/lists"
)

// assumptionReport is a mazefile.Assumption in check's JSON.
type assumptionReport struct {
	Key     string            `json:"key"`
	Value   mazefile.Option   `json:"value"`
	Note    string            `json:"note,omitempty"`
	Options []mazefile.Option `json:"options,omitempty"`
}

// reportAssumptions prints what was assumed of a map, each with how to say otherwise.
func reportAssumptions(w io.Writer, source levels.Source) (reports []assumptionReport) {
	for _, a := range source.Import.Doubts() {
		if a.Taken == "" {
			continue
		}
		reports = append(reports, assumptionReport{a.Key(), a.Taken, a.Note, a.Options})
		line := fmt.Sprintf("%s is %s", a.Subject, a.Taken)
		if a.Note != "" {
			line += " (" + a.Note + ")"
		}
		if others := otherwise(a); others != "" {
			line += "; otherwise " + others
		}
		fmt.Fprintf(w, "%s: assumed: %s\n", source.Name, line)
	}
	return reports
}

// otherwise is a flag for the first alternative, and then a few more of them.
func otherwise(a mazefile.Assumption) string {
	const mostShown = 4
	others := lists.Filter(a.Options, func(option mazefile.Option) bool { return option != a.Taken })
	if len(others) == 0 {
		return ""
	}
	words := append([]string{setFlag(a.Subject, others[0])}, lists.Map(others[1:min(len(others), mostShown)], typed)...)
	if len(others) > mostShown || a.IsPlace() {
		words = append(words, "…")
	}
	return strings.Join(words, " or ")
}

// typed leaves a place's brackets off, as a shell would want them quoted.
func typed(option mazefile.Option) string { return strings.Trim(string(option), "[]") }

func setFlag(subject mazefile.Subject, option mazefile.Option) string {
	return "--set " + shellquote.Join(subject.Key()+"="+typed(option))
}

// advise ends the message of a map that waits for a choice with the flag that would make one.
func advise(err error) error {
	unsettled, is := errors.AsType[*levels.UnsettledError](err)
	if is && unsettled.Remedy != nil {
		unsettled.Mistake.Cause += "; or say what it is, as in " + setFlag(unsettled.Remedy.Subject, unsettled.Remedy.Option)
	}
	return err
}

// auditChoices refuses a choice that a level's map has no use for.
func (f levelFlags) auditChoices(level *levels.Level) error {
	settings, _ := f.settings()
	audit := levels.NewAudit(levels.Overrides("--set", slices.DeleteFunc(settings, func(s levels.Setting) bool { return !s.IsChoice() })...))
	audit.Add(level, 0)
	return audit.Err()
}

// awaitsChoice reports whether an error is that of play's only level, and the window can ask for what would mend it.
// An unknown symbol is more often a slip, for which the message is enough.
func (p *playCommand) awaitsChoice(err error) (source levels.Source, waits bool) {
	unsettled, is := errors.AsType[*levels.UnsettledError](err)
	if !is || unsettled.Remedy == nil || unsettled.Remedy.Topic == mazefile.Symbol || len(p.Levels) > 1 || p.Brain != "" {
		return source, false
	}
	source = unsettled.Source
	source.Settings, err = p.levelSettings()
	return source, err == nil
}
