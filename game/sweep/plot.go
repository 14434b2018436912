package sweep

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/chart"
	"vivarium/levels"
	"vivarium/levels/document"
)

// mostSeries is as many lines as a plot's colours can tell apart, twice over.
const mostSeries = 16

// Plot gathers one column of a sweep as it runs. Rows for trials make learning
// curves. Rows for phases show the last phase against the first axis or, with no
// axis, each phase.
type Plot struct {
	sweep  *Sweep
	column column
	series []series
	phases []string
}

// series has a mean for each trial, phase, or value of the first axis.
type series struct {
	name  string
	means []mean
}

type mean struct{ count, sum, squares float64 }

func (m *mean) add(other mean) {
	m.count, m.sum, m.squares = m.count+other.count, m.sum+other.sum, m.squares+other.squares
}

// point has the standard error as its spread.
func (m mean) point(x float64) chart.Point {
	variance := max(m.squares-m.sum*m.sum/m.count, 0) / max(m.count-1, 1)
	return chart.Point{X: x, Y: m.sum / m.count, Spread: math.Sqrt(variance / m.count)}
}

// NewPlot readies a plot of a column, or for no name the one that suits the level.
func (s *Sweep) NewPlot(name string) (*Plot, error) {
	if name == "" {
		if name = "success"; !s.PerTrial && endless(s.Level) {
			name = "distance"
		}
	}
	lines := s.cells() * len(s.Level.Agents)
	if len(s.Axes) > 0 && !s.PerTrial {
		lines /= len(s.Axes[0].Values)
	}
	if lines > mostSeries {
		return nil, fmt.Errorf("--plot: %d lines are past the limit of %d: vary less, or plot the CSV in another tool", lines, mostSeries)
	}
	var names []string
	for _, column := range s.columns() {
		if column.name == name {
			return &Plot{sweep: s, column: column}, nil
		}
		names = append(names, column.name)
	}
	return nil, fmt.Errorf("--measure %q: there is no such column%s", name, levels.Suggest(name, names))
}

func (p *Plot) add(cell int, rows []row) {
	s := p.sweep
	settings, alongAxis := s.settings(cell), len(s.Axes) > 0 && !s.PerTrial
	place := 0
	if alongAxis {
		place, settings = slices.Index(s.Axes[0].Values, settings[0].Value), settings[1:]
	}
	var words []string
	for _, setting := range settings {
		path := document.SplitKey(setting.Key)
		words = append(words, path[len(path)-1]+" "+document.Shorten(plain(setting.Value)))
	}
	for i := range rows {
		r, name := &rows[i], words
		if alongAxis && r.phase != rows[len(rows)-1].phase {
			continue
		}
		if !slices.Contains(p.phases, r.phase) {
			p.phases = append(p.phases, r.phase)
		}
		if s.PerTrial {
			place = r.trial - 1
		} else if !alongAxis {
			place = slices.Index(p.phases, r.phase)
		}
		if len(s.Level.Agents) > 1 {
			name = append(name, r.kin)
		}
		if value := p.column.value(r); !math.IsNaN(value) {
			p.meanAt(strings.Join(name, ", "), place).add(mean{1, value, value * value})
		}
	}
}

func (p *Plot) meanAt(name string, place int) *mean {
	index := slices.IndexFunc(p.series, func(s series) bool { return s.name == name })
	if index < 0 {
		index, p.series = len(p.series), append(p.series, series{name: name})
	}
	s := &p.series[index]
	s.means = append(s.means, make([]mean, max(place+1-len(s.means), 0))...)
	return &s.means[place]
}

// Chart shows the rows so far.
func (p *Plot) Chart() chart.Chart {
	s := p.sweep
	c := chart.Chart{Title: s.Level.Name, YLabel: p.column.label + ", ± standard error", Percent: p.column.name == "success" && !s.PerTrial}
	var xs []float64
	switch {
	case s.PerTrial:
		c.XLabel = "trial"
	case len(s.Axes) == 0:
		c.XLabel, c.Categories = "phase", p.phases
	default:
		c.XLabel = s.Axes[0].Key
		if xs, c.Categories = s.Axes[0].scale(); len(s.Level.Phases) > 0 {
			c.Title += ": " + strings.Join(p.phases, ", ")
		}
	}
	for _, series := range p.series {
		points := series.points(xs)
		if s.PerTrial {
			points = series.curve()
		}
		c.Series = append(c.Series, chart.Series{Name: series.name, Points: points})
	}
	return c
}

// scale is the axis's values as numbers or, if one is not, as names.
func (a Axis) scale() (numbers []float64, names []string) {
	for _, value := range a.Values {
		names = append(names, document.Shorten(plain(value)))
		if number, err := strconv.ParseFloat(plain(value), 64); err == nil && !math.IsNaN(number) && !math.IsInf(number, 0) {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) == len(names) {
		return numbers, nil
	}
	return nil, names
}

func (s series) points(xs []float64) []chart.Point {
	var points []chart.Point
	for place, m := range s.means {
		x := float64(place)
		if xs != nil {
			x = xs[place]
		}
		if m.count > 0 {
			points = append(points, m.point(x))
		}
	}
	slices.SortFunc(points, func(a, b chart.Point) int { return cmp.Compare(a.X, b.X) })
	return points
}

// curve pools neighbouring trials, so that a long run stays legible.
func (s series) curve() []chart.Point {
	const mostPoints = 100
	var points []chart.Point
	first := 1
	for pool := range slices.Chunk(s.means, len(s.means)/(mostPoints+1)+1) {
		var sum mean
		for _, m := range pool {
			sum.add(m)
		}
		if sum.count > 0 {
			points = append(points, sum.point(float64(first)+float64(len(pool)-1)/2))
		}
		first += len(pool)
	}
	return points
}
