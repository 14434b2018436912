package experiment

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/lab/sweep"
	"vivarium/game/sim"
	"vivarium/levels"
)

// Animals is how many are run, until the player chooses.
const Animals = 20

// shape is a kind of plot, as the menu names it.
type shape string

const (
	byTrial   shape = "Curves by trial"
	overTime  shape = "Curves over time"
	byShowing shape = "By trial of a session"
	byPellet  shape = "By time since a pellet"
	byPitch   shape = "By pitch"
	totals    shape = "Totals of a phase"
	record    shape = "Cumulative record"
	heat      shape = "Heat map"
	paths     shape = "Paths"
)

// sortings has the shapes that sort ticks.
var sortings = map[shape]sweep.By{byShowing: sweep.ByTrial, byPellet: sweep.ByPellet, byPitch: sweep.ByPitch}

func (s shape) isMap() bool     { return s == heat || s == paths }
func (s shape) showsMean() bool { return !s.isMap() && s != record }

// design is what the player has chosen. It is all that decides the numbers.
type design struct {
	treatment
	measure   levels.Measure
	shape     shape
	meansOnly bool
	// phase is the one that is shown, where that is only one, or "" for the last.
	phase   string
	animals int
}

// treatment is the part of a design that decides what an animal does.
type treatment struct {
	// group is the only one that is run, unless it is "".
	group string
	// key is varied over values, unless it is "".
	key, values string
	// length is that of a level with no phases.
	length sim.Length
}

// subject is a level as it is written, with what can be asked of it.
type subject struct {
	*levels.Level
	measures []levels.Measure
	factors  []factor
}

func newSubject(level *levels.Level) subject {
	s := subject{Level: level, factors: factorsOf(level)}
	// The measures that the level makes claims about come first.
	for i := range level.Claims {
		sides, _ := level.ForClaim(i)
		for _, side := range sides {
			if side.Measure.Kind == levels.LastTrialTicks {
				side.Measure.Kind = levels.TrialTicks
			}
			s.offer(side.Measure)
			if side.Measure.Kind == levels.RateAfter {
				s.offer(rateBehind(side.Measure))
			}
		}
	}
	if level.HasLever() {
		s.offer(levels.Measure{Kind: levels.Suppression})
	}
	for _, measure := range level.Measures() {
		s.offer(measure)
		if measure.Is(levels.Cued) && level.HasSessions() {
			s.offerCued(measure)
		}
	}
	return s
}

// rateBehind is the rate of which a measure takes one span after a pellet. A plot has every span.
func rateBehind(span levels.Measure) levels.Measure {
	return levels.Measure{Kind: levels.Rate, Of: levels.Press, While: span.While}
}

// offerCued offers a measure during any stimulus, and during each.
func (s *subject) offerCued(measure levels.Measure) {
	stimuli := s.Stimuli()
	if !measure.Is(levels.Contrasting) {
		stimuli = slices.Insert(stimuli, 0, levels.AnyStimulus)
	}
	for _, measure.While = range stimuli {
		s.offer(measure)
	}
}

func (s *subject) offer(measure levels.Measure) {
	if !slices.Contains(s.measures, measure) && s.CheckMeasure(measure) == nil {
		s.measures = append(s.measures, measure)
	}
}

func (s subject) hasTrials() bool { return slices.ContainsFunc(s.measures, levels.Measure.NeedsTrials) }

func (s subject) shapes() []shape {
	all := []shape{byTrial, byShowing, overTime, byPellet, byPitch, totals, record, heat, paths}
	return slices.DeleteFunc(all, func(plot shape) bool { return plot == byTrial && !s.hasTrials() || !sortings[plot].Suits(s.Level) })
}

// measuresFor lists those that a plot can show.
func (s subject) measuresFor(plot shape) []levels.Measure {
	return slices.DeleteFunc(slices.Clone(s.measures), func(m levels.Measure) bool {
		return plot == record && !m.IsTotal() || plot == byTrial && m.Is(levels.Latest) || !sortings[plot].Takes(m)
	})
}

// extent is the trials and ticks that the phases, or else a design, ask for.
func (s subject) extent(d design) sim.Length {
	sum := d.length
	for _, phase := range s.Phases {
		sum.Trials, sum.Ticks = sum.Trials+phase.Trials, sum.Ticks+phase.Ticks
	}
	return sum
}

// endsOnPitches reports whether the last phase tries a range of them.
func (s subject) endsOnPitches() bool {
	return slices.ContainsFunc(s.Phases[len(s.Phases)-1].Kinds, func(kind levels.Trial) bool { return len(kind.Pitches) > 1 })
}

// usual shows what the level's first claim is about, as it comes to be.
func (s subject) usual() design {
	const usualTrials, fewestForACurve = 30, 5
	d := design{animals: Animals, measure: s.measures[0], shape: totals}
	if group := s.ChosenGroup(); group != nil {
		d.group = group.Name
	}
	switch {
	case len(s.Phases) > 0:
	case d.measure.NeedsTrials():
		d.length.Trials = usualTrials
		for _, claim := range s.Claims {
			d.length.Trials = max(d.length.Trials, claim.Trials)
		}
	default:
		d.length.Ticks = sim.DefaultTicks
		for _, claim := range s.Claims {
			d.length.Ticks = max(d.length.Ticks, claim.Ticks)
		}
	}
	presses := levels.Measure{Kind: levels.Count, Of: levels.Press}
	// A record shows how much she presses, but not when, or which lever.
	recorded := d.measure == presses || d.measure == levels.Measure{Kind: levels.Rate, Of: levels.Press} ||
		len(s.Claims) == 0 && s.HasLever() && !s.HasSessions()
	switch extent := s.extent(d); {
	case recorded && !s.hasTrials():
		d.shape, d.measure = record, presses
	case d.measure.Kind == levels.RateAfter:
		d.shape, d.measure = byPellet, rateBehind(d.measure)
	case s.HasSessions() && sweep.ByTrial.Takes(d.measure):
		// One animal presses too seldom in a single trial for her own line to say much.
		d.shape, d.meansOnly = byShowing, true
		if s.endsOnPitches() {
			// The plot has every pitch, though a claim is about one.
			d.shape, d.measure.While = byPitch, ""
		}
	case d.measure.NeedsTrials() && extent.Trials >= fewestForACurve:
		d.shape = byTrial
	case !d.measure.NeedsTrials() && extent.Ticks > 0:
		d.shape = overTime
	}
	// A percentage of trials is often flat at 100, which says little without a rival.
	rivals, claimed := learners(s.Level)
	if len(s.Groups) == 0 && len(s.Agents) == 1 && (claimed || d.measure.IsShareOfTrials()) {
		d.key, d.values = rivals.key, rivals.values
	}
	return d
}

// job is a design as `vivarium sweep` takes it.
type job struct {
	sweep *sweep.Sweep
	plot  *sweep.Plot
	// flags are those of the command that does the same.
	flags []string
}

// job readies a design, but leaves the slower Check to its runner.
func (s subject) job(d design) (j job, err error) {
	source, settings := s.Source, s.settings(d)
	source.Settings = nil
	grid, err := sweep.New(source, s.Seed, settings)
	if err != nil {
		return j, err
	}
	grid.Seeds, grid.Length, grid.InMemory = d.animals, d.length, true
	j.sweep = grid
	for _, setting := range settings {
		j.flag("set", setting.Key+"="+setting.Value)
	}
	if d.key != "" {
		axis, err := sweep.ParseAxis(d.key + "=" + d.values)
		if err != nil {
			return j, err
		}
		grid.Axes = append(grid.Axes, axis)
		j.flag("vary", axis.Key+"="+strings.Join(axis.Values, ","))
	}
	grid.VaryGroups()
	if s.Seed != 1 {
		j.flag("seed", strconv.FormatUint(s.Seed, 10))
	}
	j.count("seeds", d.animals)
	j.count("trials", d.length.Trials)
	j.count("ticks", d.length.Ticks)
	return j, j.choosePlot(s, d)
}

func (j *job) choosePlot(s subject, d design) (err error) {
	const points, ticksATrial = 50, 20
	style := sweep.Style{Kind: sweep.Animals, Column: d.measure.String()}
	switch d.shape {
	case byTrial:
		j.sweep.PerTrial, j.flags = true, append(j.flags, "--per-trial")
	case byShowing, byPellet, byPitch:
		j.sweep.By = sortings[d.shape]
		j.flag("by", string(j.sweep.By))
	case overTime:
		extent := s.extent(d)
		j.sweep.Every = (extent.Ticks+ticksATrial*extent.Trials-1)/points/10*10 + 10
		j.count("every", j.sweep.Every)
	case record:
		style.Kind = sweep.Record
	case heat:
		style = sweep.Style{Kind: sweep.Heat}
	case paths:
		style = sweep.Style{Kind: sweep.Paths}
	}
	if d.meansOnly && d.shape.showsMean() {
		style.Kind = sweep.Means
	}
	if j.plot, err = j.sweep.NewPlot(style); err != nil {
		return err
	}
	if style.Column != "" {
		j.flag("measure", style.Column)
	}
	j.flag("kind", string(style.Kind))
	if j.plot.ShowsOnePhase() && d.phase != "" {
		j.plot.Phase = d.phase
		j.flag("phase", d.phase)
	}
	return nil
}

// settings are the level's own, but for those that a design replaces.
func (s subject) settings(d design) []levels.Setting {
	kept := slices.DeleteFunc(slices.Clone(s.Source.Settings), func(setting levels.Setting) bool {
		return setting.Key == levels.GroupKey || setting.Key == d.key
	})
	if d.group != "" {
		kept = append(kept, levels.InGroup(d.group))
	}
	return kept
}

func (j *job) flag(name, value string) { j.flags = append(j.flags, "--"+name, value) }

func (j *job) count(name string, value int) {
	if value > 0 {
		j.flag(name, strconv.Itoa(value))
	}
}

var plainWord = regexp.MustCompile(`^[\w.,:=/+-]+$`)

// arguments are the words of the command that does the same.
func (j *job) arguments(level, stem string) []string {
	return slices.Concat([]string{"vivarium", "sweep", cmp.Or(level, "LEVEL")}, j.flags, []string{"-o", stem + ".csv", "--plot", stem + ".png"})
}

// command is those words as a shell takes them.
func (j *job) command(level, stem string) string {
	words := j.arguments(level, stem)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
