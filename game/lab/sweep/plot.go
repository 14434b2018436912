package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/lab/chart"
	"vivarium/levels"
	"vivarium/levels/document"
)

// mostSeries is as many lines as a plot's colours can tell apart, twice over.
const mostSeries = 16

// Kind is what a plot shows.
type Kind string

// The kinds of plot.
const (
	// Means shows a column. Rows for trials or blocks of ticks make learning curves.
	// Rows for phases show one phase against the first axis or, with no axis, each phase.
	Means Kind = "means"
	// Animals is Means, with a thin line or a dot for each animal.
	Animals Kind = "animals"
	// Record is each animal's cumulative record.
	Record Kind = "record"
	// Heat is where they spent their time in one phase, and Paths their last trials in it.
	Heat  Kind = "heat"
	Paths Kind = "paths"
)

// Style is what a plot is asked to be. Any field may be left out.
type Style struct {
	Kind Kind
	// Column is what Means, Animals or a Record shows, or else the one that suits the level.
	Column string
	// Phase is the one that is shown, where that is only one, or else the last.
	Phase string
	Title string
}

// Plot gathers a picture of a sweep as it runs.
type Plot struct {
	Style
	sweep  *Sweep
	column column
	series []*series
	phases []string
	// keys has the value at each place on the X axis, where that is the sweep's By.
	keys []float64
	// anyLost says that a trial among those shown was lost.
	anyLost       bool
	groundsDiffer bool
	sample        sample
}

// series is one colour of a chart, or one panel of a map.
type series struct {
	name string
	// means has one for each trial, block, phase, or value of the first axis.
	means means
	// starts has where on the X axis each phase began.
	starts []start
	// animals has the values of each, for a plot of Animals.
	animals []*individual
	// These come from the traces of so many runs.
	runs  int
	lines []chart.Line
	panel chart.Panel
}

type start struct {
	phase      string
	count, sum float64
}

func (s *series) begins(phase string, x float64) {
	index := slices.IndexFunc(s.starts, func(s start) bool { return s.phase == phase })
	if index < 0 {
		index, s.starts = len(s.starts), append(s.starts, start{phase: phase})
	}
	s.starts[index].count++
	s.starts[index].sum += x
}

// phasesOf puts each phase where it began on average.
func (p *Plot) phasesOf(s *series) (phases []chart.Phase) {
	for i := 0; i < len(s.starts) && len(p.sweep.Level.Phases) > 0; i++ {
		phases = append(phases, chart.Phase{Name: s.starts[i].phase, From: s.starts[i].sum / s.starts[i].count})
	}
	return phases
}

type mean struct {
	count, sum, squares float64
	// xs sums where its rows stand on a curve.
	xs float64
	// beginsPhase marks a row that was the first of its phase in some run.
	beginsPhase bool
}

func (m *mean) add(other mean) {
	m.count, m.sum, m.squares, m.xs = m.count+other.count, m.sum+other.sum, m.squares+other.squares, m.xs+other.xs
	m.beginsPhase = m.beginsPhase || other.beginsPhase
}

// means has a mean for each place on the X axis.
type means []mean

func (all *means) add(place int, one mean) {
	*all = append(*all, make([]mean, max(place+1-len(*all), 0))...)
	(*all)[place].add(one)
}

// point has the standard error as its spread.
func (m mean) point(x float64) chart.Point {
	variance := max(m.squares-m.sum*m.sum/m.count, 0) / max(m.count-1, 1)
	return chart.Point{X: x, Y: m.sum / m.count, Spread: math.Sqrt(variance / m.count)}
}

// NewPlot readies a plot, and adds its column to the sweep if need be. Call it before Check.
func (s *Sweep) NewPlot(style Style) (*Plot, error) {
	style.Kind = cmp.Or(style.Kind, Means)
	p := &Plot{Style: style, sweep: s}
	lines := s.cells() * len(s.Level.Agents)
	if p.alongAxis() {
		lines /= len(s.Axes[0].Values)
	}
	switch {
	case lines > mostSeries:
		return nil, fmt.Errorf("--plot: %d lines are past the limit of %d: vary less, or plot the CSV in another tool", lines, mostSeries)
	case p.Phase != "" && !p.ShowsOnePhase():
		return nil, errors.New("--phase: this plot shows every phase")
	case p.Phase != "" && !slices.Contains(s.Level.PhaseNames(), p.Phase):
		return nil, fmt.Errorf("--phase %q: there is no such phase%s", p.Phase, levels.Suggest(p.Phase, s.Level.PhaseNames()))
	}
	name, err := s.Measure(cmp.Or(style.Column, p.usualColumn()))
	if err != nil {
		return nil, err
	}
	columns := s.columns()
	p.column = columns[slices.IndexFunc(columns, func(c column) bool { return c.name == name })]
	if p.Kind == Record && (p.column.measure == nil || !p.column.total) {
		return nil, fmt.Errorf("--measure %q: a cumulative record adds up the reward or a count, as in count:press", name)
	}
	if s.PerTrial && name == "ticks" {
		// A curve of bare lengths would show a quick death as quick learning.
		p.column = s.measured(levels.Measure{Kind: levels.TrialTicks})
	}
	if success := (levels.Measure{Kind: levels.Success}); s.PerTrial && name == success.String() {
		// A trial's row has 0 or 1, but every plot of the measure is in percent.
		p.column = column{label: success.Label(), measure: &success, value: func(r *row) float64 { return float64(100 * r.successes) }}
	}
	return p, nil
}

func (p *Plot) usualColumn() string {
	s := p.sweep
	switch presses := s.Level.HasLever(); {
	case p.Kind == Record && presses:
		return levels.Measure{Kind: levels.Count, Of: levels.Press}.String()
	case p.Kind == Record:
		return string(levels.Reward)
	case s.By != "" && s.By != ByPellet && presses && s.Level.HasSessions():
		return string(levels.Suppression)
	case s.By != "" && !presses:
		return string(levels.Reward)
	case s.By == "" && (!p.showsMeans() || s.PerTrial || !s.Level.Endless()):
		return string(levels.Success)
	case presses:
		return levels.Measure{Kind: levels.Rate, Of: levels.Press}.String()
	}
	return string(levels.Distance)
}

func (p *Plot) isCurve() bool { return p.sweep.PerTrial || p.sweep.Every > 0 || p.sweep.By == ByTrial }

// alongKey reports whether the X axis is a By that comes again in each phase.
func (p *Plot) alongKey() bool { return p.showsMeans() && p.sweep.By != "" && !p.isCurve() }

func (p *Plot) showsMeans() bool { return p.Kind == Means || p.Kind == Animals }

// ShowsOnePhase reports whether its Phase counts.
func (p *Plot) ShowsOnePhase() bool {
	return p.alongAxis() || p.alongKey() || p.Kind == Heat || p.Kind == Paths
}

func (p *Plot) alongAxis() bool {
	return p.showsMeans() && len(p.sweep.Axes) > 0 && !p.isCurve() && !p.alongKey()
}

// add takes a run, which counts from 0 in the whole sweep.
func (p *Plot) add(run int, played result) {
	p.sample.add(p.sweep, run)
	if played.trace != nil {
		p.addTrace(run, played.trace)
		return
	}
	s, rows := p.sweep, played.rows
	settings, place := s.settings(run/s.Seeds), 0
	if p.alongAxis() {
		place, settings = slices.Index(s.Axes[0].Values, settings[0].Value), settings[1:]
	}
	type creature string
	before := map[creature]*row{}
	blocks := map[creature]int{}
	for i := range rows {
		r, her := &rows[i], creature(rows[i].creature)
		if p.ShowsOnePhase() && r.phase != cmp.Or(p.Phase, rows[len(rows)-1].phase) {
			continue
		}
		if !slices.Contains(p.phases, r.phase) {
			p.phases = append(p.phases, r.phase)
		}
		x, from := float64(r.end), float64(r.end-r.ticks)
		switch {
		case s.PerTrial:
			place, x, from = r.trial-1, float64(r.trial), float64(r.trial)-0.5
		case s.By == ByTrial:
			place, x, from = r.key-1, float64(r.key), float64(r.key)-0.5
		case p.alongKey():
			place = p.placeOf(float64(r.key))
		case s.Every > 0:
			place = blocks[her]
			blocks[her]++
		case !p.alongAxis():
			place = slices.Index(p.phases, r.phase)
		}
		series, begins := p.seriesNamed(settings, r.kin), before[her] == nil || before[her].phase != r.phase
		if begins {
			series.begins(r.phase, from)
		}
		if value := p.column.value(r); !math.IsNaN(value) {
			if s.Every > 0 && p.column.total {
				// A phase's last row may be short, and would show a fall that is not there.
				value *= float64(s.Every) / float64(r.ticks)
			}
			one := mean{1, value, value * value, x, begins}
			series.means.add(place, one)
			if p.Kind == Animals {
				series.addOwn(chart.Animal{Run: run, Creature: r.creature}, place, one, p.alongAxis())
			}
		}
		before[her], p.anyLost = r, p.anyLost || r.successes < r.trials
	}
}

func (p *Plot) placeOf(key float64) int {
	if !slices.Contains(p.keys, key) {
		p.keys = append(p.keys, key)
	}
	return slices.Index(p.keys, key)
}

func inWords(settings []levels.Setting) (words []string) {
	for _, setting := range settings {
		value := document.Shorten(wordFor(setting.Value))
		if setting.Key != levels.GroupKey {
			value = plainKey(setting.Key) + " " + value
		}
		words = append(words, value)
	}
	return words
}

// seriesNamed finds or adds the series for some settings and some kin.
func (p *Plot) seriesNamed(settings []levels.Setting, kin string) *series {
	words := inWords(settings)
	if len(p.sweep.Level.Agents) > 1 {
		words = append(words, kin)
	}
	name := strings.Join(words, ", ")
	index := slices.IndexFunc(p.series, func(s *series) bool { return s.name == name })
	if index < 0 {
		index, p.series = len(p.series), append(p.series, &series{name: name})
	}
	return p.series[index]
}

// plainKey is a key as a reader would say it: its last word, after the name of
// the phase or landmark that it belongs to.
func plainKey(key string) string {
	path := document.SplitKey(key)
	words := path[len(path)-1]
	if len(path) == 3 && (path[0] == "phase" || path[0] == "landmark") {
		words = path[1] + " " + words
	}
	return strings.ReplaceAll(words, "_", " ")
}

func (p *Plot) title() string { return cmp.Or(p.Title, p.sweep.Level.Name) }

func (p *Plot) titleWithPhases() string {
	if p.Title != "" || len(p.sweep.Level.Phases) == 0 {
		return p.title()
	}
	return p.title() + ": " + strings.Join(p.phases, ", ")
}

// Figure shows the runs so far.
func (p *Plot) Figure() chart.Figure {
	switch p.Kind {
	case Record:
		return p.recordChart()
	case Heat, Paths:
		return p.overhead()
	}
	return p.meansChart()
}

func (p *Plot) lossNote() string {
	switch {
	case p.sweep.Level.HasTimeLimit():
		return "A lost trial counts as the time limit."
	case p.sweep.PerTrial:
		return "Lost trials are left out, as there is no time limit."
	}
	return "A lost trial's ticks are added to her wins. With no win there is no value."
}

func (p *Plot) meansChart() chart.Chart {
	s, measure := p.sweep, cmp.Or(p.column.measure, &levels.Measure{})
	c := chart.Chart{Title: p.title(), YLabel: p.column.label, Percent: measure.IsShareOfTrials(), Signed: measure.Is(levels.Signed)}
	c.Notes = []string{"Means ± standard error."}
	var xs []float64
	switch {
	case s.PerTrial || s.By == ByTrial:
		c.XLabel = "trial"
	case p.alongKey():
		c.Title, c.XLabel, xs = p.titleWithPhases(), sortings[s.By].label, p.keys
	case s.Every > 0:
		c.XLabel = "time (ticks)"
		if p.column.total {
			c.YLabel += fmt.Sprintf(" (per %d ticks)", s.Every)
		}
		c.Notes[0] += fmt.Sprintf(" Each is of up to %d ticks, and stands at the last.", s.Every)
	case len(s.Axes) == 0:
		c.XLabel, c.Categories = "phase", p.phases
	default:
		c.Title, c.XLabel = p.titleWithPhases(), plainKey(s.Axes[0].Key)
		xs, c.Categories = s.Axes[0].scale()
	}
	if p.Kind == Animals {
		c.Notes = append(c.Notes, p.animalsNote())
	}
	if p.anyLost && measure.Is(levels.Length) {
		c.Notes = append(c.Notes, p.lossNote())
	}
	pool := p.poolSize()
	if p.isCurve() && pool > 1 {
		c.Notes = append(c.Notes, fmt.Sprintf("Each point averages up to %d %s of one phase, and stands at the last.", pool, p.rowsWord()))
	}
	c.Notes = append(c.Notes, p.provenance()...)
	for _, series := range p.series {
		drawn := chart.Series{Name: series.name}
		if p.isCurve() {
			drawn.Points, drawn.Phases = series.means.curve(pool), p.phasesOf(series)
			drawn.Lines = series.each(func(own means) []chart.Point { return own.curve(pool) })
		} else {
			drawn.Points = series.means.points(xs)
			drawn.Dots = series.each(func(own means) []chart.Point { return own.points(xs) })
		}
		if p.alongKey() {
			drawn.Lines, drawn.Dots = drawn.Dots, nil
		}
		c.Series = append(c.Series, drawn)
	}
	return c
}

// scale is the axis's values as numbers or, if one is not, as names.
func (a Axis) scale() (numbers []float64, names []string) {
	for _, value := range a.Values {
		names = append(names, document.Shorten(wordFor(value)))
		if number, err := strconv.ParseFloat(plain(value), 64); err == nil && !math.IsNaN(number) && !math.IsInf(number, 0) {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) == len(names) {
		return numbers, nil
	}
	return nil, names
}

func (all means) points(xs []float64) []chart.Point {
	var points []chart.Point
	for place, m := range all {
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

// poolSize is 1 unless there are more trials than a chart has room for.
func (p *Plot) poolSize() int {
	mostTrials, pooledPoints := 1000, 200
	if p.Kind == Animals {
		// One animal's trials are too ragged to follow by eye.
		mostTrials, pooledPoints = 60, 40
	}
	trials := 0
	for _, s := range p.series {
		trials = max(trials, len(s.means))
	}
	if trials <= mostTrials {
		return 1
	}
	return (trials-1)/pooledPoints + 1
}

// curve averages the points of up to so many neighbouring trials. A pool stays
// within a phase and stands at its last trial, so that no effect precedes its cause.
func (all means) curve(pool int) (points []chart.Point) {
	var phase []chart.Point
	for i, m := range all {
		if m.count > 0 {
			phase = append(phase, m.point(m.xs/m.count))
		}
		if i+1 == len(all) || all[i+1].beginsPhase {
			points, phase = appendPooled(points, phase, pool), nil
		}
	}
	return points
}

// appendPooled makes its pools even, since a small one at the end would show as a spike.
func appendPooled(pooled, points []chart.Point, most int) []chart.Point {
	for pools := (len(points) + most - 1) / most; pools > 0; pools-- {
		size := len(points) / pools
		sum := chart.Point{X: points[size-1].X}
		for _, point := range points[:size] {
			sum.Y, sum.Spread = sum.Y+point.Y, sum.Spread+point.Spread
		}
		pooled, points = append(pooled, chart.Point{X: sum.X, Y: sum.Y / float64(size), Spread: sum.Spread / float64(size)}), points[size:]
	}
	return pooled
}
