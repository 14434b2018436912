package sweep

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/agents"
	"vivarium/game/lab"
	"vivarium/levels"
	"vivarium/world/lists"
)

// column is a number that each row has, or NaN where it has none, or else a text.
type column struct {
	name, label string
	value       func(*row) float64
	text        func(*row) string
	// measure is set if a meter gives the value.
	measure *levels.Measure
	// total says that the value grows with the row's length.
	total bool
}

// measures are those that every sweep takes, and then its own.
func (s *Sweep) measures() []levels.Measure {
	measures := []levels.Measure{{Kind: levels.TrialTicks}, {Kind: levels.Reward}}
	if !s.PerTrial && s.By == "" {
		measures = append(measures, levels.Measure{Kind: levels.Success}, levels.Measure{Kind: levels.LastTrialTicks}, levels.Measure{Kind: levels.Distance})
	}
	return lists.Unique(append(measures, s.Measures...))
}

func (s *Sweep) measured(measure levels.Measure) column {
	index := slices.Index(s.measures(), measure)
	return column{name: measure.String(), label: measure.Label(), value: func(r *row) float64 { return r.measured[index] }, measure: &measure, total: measure.IsTotal()}
}

func counted(name, label string, count func(*row) int) column {
	return column{name: name, label: label, value: func(r *row) float64 { return float64(count(r)) }, total: true}
}

func (s *Sweep) columns() []column {
	of := func(kind levels.MeasureKind) column { return s.measured(levels.Measure{Kind: kind}) }
	ticks := counted("ticks", "ticks", func(r *row) int { return r.ticks })
	taught := counted("taught_ticks", "taught moves", func(r *row) int { return r.taughtTicks })
	columns := []column{
		counted("trials", "trials", func(r *row) int { return r.trials }),
		counted("successes", "trials won", func(r *row) int { return r.successes }),
		of(levels.Success), of(levels.TrialTicks), of(levels.LastTrialTicks), ticks, taught, of(levels.Distance), of(levels.Reward),
	}
	if s.PerTrial {
		columns = []column{
			counted("trial", "trial", func(r *row) int { return r.trial }),
			counted("success", "trials won", func(r *row) int { return r.successes }),
			ticks, taught,
			{name: "ending", text: func(r *row) string { return string(r.last.Ending) }},
			{name: "reached", text: func(r *row) string { return r.last.Reached }},
			of(levels.Reward),
		}
	} else if by, sorted := sortings[s.By]; sorted {
		columns = []column{{name: by.column, label: by.label, value: func(r *row) float64 { return float64(r.key) }}, ticks, of(levels.Reward)}
	} else if s.Every > 0 {
		columns = slices.Insert(columns, 0, column{name: "tick", label: "time (ticks)", value: func(r *row) float64 { return float64(r.end) }})
	}
	for _, measure := range s.Measures {
		if !slices.ContainsFunc(columns, func(c column) bool { return c.name == measure.String() }) {
			columns = append(columns, s.measured(measure))
		}
	}
	return columns
}

// Measure gives the sweep a column for a measure, unless it has one of that
// name already. It returns the column's name.
func (s *Sweep) Measure(text string) (string, error) {
	numeric := lists.Filter(s.columns(), func(c column) bool { return c.value != nil })
	numbers := lists.Map(numeric, func(c column) string { return c.name })
	if slices.Contains(numbers, text) {
		return text, nil
	}
	measure, err := levels.ParseMeasure(text)
	if hint := levels.Suggest(text, numbers); err != nil && !measure.Known() && strings.Contains(hint, "did you mean") {
		return "", fmt.Errorf("--measure %q: there is no such column%s", text, hint)
	} else if err != nil {
		return "", fmt.Errorf("--measure %q: %w", text, err)
	}
	s.Measures = append(s.Measures, measure)
	return measure.String(), nil
}

func (s *Sweep) header() []string {
	keys := lists.Map(s.Axes, func(axis Axis) string { return agents.TextCell(axis.Key) })
	names := lists.Map(s.columns(), func(c column) string { return c.name })
	return slices.Concat([]string{"run"}, keys, []string{"seed", "creature", "learner", "phase"}, names)
}

// lead is the cells that all of a run's rows share.
func (s *Sweep) lead(run int) []string {
	values := lists.Map(s.settings(run/s.Seeds), func(setting levels.Setting) string { return plain(setting.Value) })
	return slices.Concat([]string{strconv.Itoa(run + 1)}, values, []string{strconv.FormatUint(s.seed(run), 10)})
}

func appendCells(cells []string, columns []column, r *row) []string {
	cells = append(cells, agents.TextCell(r.creature), r.learner, agents.TextCell(r.phase))
	for _, column := range columns {
		if column.text != nil {
			cells = append(cells, agents.TextCell(column.text(r)))
		} else {
			cells = append(cells, lab.Cell(column.value(r)))
		}
	}
	return cells
}
