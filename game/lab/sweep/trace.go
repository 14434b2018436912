package sweep

import (
	"fmt"
	"reflect"
	"slices"

	"gonum.org/v1/gonum/floats"

	"vivarium/game/lab"
	"vivarium/game/lab/chart"
	"vivarium/game/sim"
	"vivarium/world/lists"
)

// mostAnimals is the most of a series who each get a line of their own.
const mostAnimals = 50

// trace follows a run tick by tick, for a plot that rows cannot give.
type trace struct {
	plot *Plot
	run  *sim.Run
	// phases have their first ticks. The last is the one of the coming tick.
	phases []chart.Phase
	// kins has those of each entry in the level.
	kins []*kin
	// ground and shown are of the phase that a map shows.
	ground chart.Ground
	shown  string
}

type kin struct {
	name    string
	animals []animal
	// ticks counts those that any of them ended in each square of the ground.
	ticks []float64
}

type animal struct {
	*sim.Creature
	// record is nil except for a cumulative record.
	record *lab.Series
	path   lab.Path
	// gone says that a phase has taken her out of the level.
	gone bool
}

// newTrace is nil if there is no plot, or if rows are all that it needs.
func (p *Plot) newTrace(run *sim.Run) *trace {
	if p == nil || p.showsMeans() {
		return nil
	}
	t := &trace{plot: p, run: run, phases: []chart.Phase{{Name: lab.PhaseName(run)}}}
	t.await()
	return t
}

// follow starts afresh with the creatures and the world of the coming tick.
func (t *trace) follow() {
	t.kins, t.shown = nil, lab.PhaseName(t.run)
	if t.plot.Kind != Record {
		t.ground = lab.GroundOf(t.run.Level())
	}
	for _, c := range t.run.Creatures() {
		if len(t.kins) == 0 || t.kins[len(t.kins)-1].name != c.Agent.Names[0] {
			t.kins = append(t.kins, &kin{name: c.Agent.Names[0]})
		}
		k, her := t.kins[len(t.kins)-1], animal{Creature: c}
		if t.plot.Kind == Heat && k.ticks == nil {
			k.ticks = make([]float64, t.ground.Squares())
		} else if t.plot.Kind == Record {
			her.record = lab.NewSeries(lab.NewMeter(t.run, c, *t.plot.column.measure))
		}
		if t.plot.Kind == Heat || len(k.animals) < mostAnimals {
			k.animals = append(k.animals, her)
		}
	}
}

// wanted reports whether the coming tick is one that the plot shows.
func (t *trace) wanted() bool {
	return t.plot.Kind == Record || t.phases[len(t.phases)-1].Name == t.shown
}

// await readies the trace for a phase that is about to begin.
func (t *trace) await() {
	switch name := lab.PhaseName(t.run); {
	case t.plot.Kind == Record && t.kins != nil:
		for _, k := range t.kins {
			for i := range k.animals {
				k.animals[i].gone = !slices.Contains(t.run.Creatures(), k.animals[i].Creature)
			}
		}
	case t.plot.Phase == name, t.plot.Phase == "" && (t.kins == nil || t.run.Phase() != nil && !t.plot.sweep.IsOver(t.run)):
		t.follow()
	}
}

func (t *trace) tick() {
	for i := 0; i < len(t.kins) && t.wanted(); i++ {
		for j := range t.kins[i].animals {
			her := &t.kins[i].animals[j]
			switch kind := t.plot.Kind; {
			case her.gone:
			case kind == Record:
				her.record.Tick()
			case kind == Heat:
				t.kins[i].ticks[t.ground.SquareAt(her.Trail.Ago(0).To)]++
			default:
				her.path.Add(her.Trail.Ago(0), her.World().Offer())
			}
		}
	}
	if name := lab.PhaseName(t.run); name != t.phases[len(t.phases)-1].Name {
		t.phases = append(t.phases, chart.Phase{Name: name, From: float64(t.run.Tick())})
		t.await()
	}
}

// IsOver reports whether a run is as long as the sweep makes it.
func (s *Sweep) IsOver(run *sim.Run) bool {
	if s.Length == (sim.Length{}) {
		return run.Phase() == nil && (len(s.Level.Phases) > 0 || run.Tick() >= sim.DefaultTicks)
	}
	return s.Length.Ticks > 0 && run.Tick() >= s.Length.Ticks || s.Length.Trials > 0 && run.Creatures()[0].Trials >= s.Length.Trials
}

// addTrace takes the trace of a run, which counts from 0 in the whole sweep.
func (p *Plot) addTrace(run int, t *trace) {
	for _, k := range t.kins {
		s := p.seriesNamed(p.sweep.settings(run/p.sweep.Seeds), k.name)
		s.runs++
		if s.runs == 1 {
			s.panel = chart.Panel{Name: s.name, Ground: t.ground, Heat: make([]float64, len(k.ticks))}
		}
		if !slices.Contains(p.phases, t.shown) {
			p.phases = append(p.phases, t.shown)
		}
		for _, phase := range t.phases {
			if phase.From < float64(t.run.Tick()) {
				s.begins(phase.Name, phase.From)
			}
		}
		p.groundsDiffer = p.groundsDiffer || !reflect.DeepEqual(t.ground, s.panel.Ground)
		for square, ticks := range k.ticks {
			s.panel.Heat[s.panel.Ground.SquareAt(t.ground.Centre(square))] += ticks
		}
		for _, her := range k.animals {
			who := chart.Animal{Run: run, Creature: her.Name}
			if p.Kind == Record && len(s.lines) < mostAnimals {
				s.lines = append(s.lines, chart.Line{Animal: who, Points: her.record.Points(t.run.Tick(), 1)})
			} else if path, leaps := her.path.Points(); len(path) > 0 && len(s.panel.Paths) < mostAnimals {
				s.panel.Paths = append(s.panel.Paths, chart.Path{Animal: who, Places: path, Leaps: leaps})
			}
		}
	}
}

func (p *Plot) recordChart() chart.Chart {
	c := chart.Chart{Title: p.title(), XLabel: "time (ticks)", YLabel: p.column.label + ", so far"}
	c.Notes = append([]string{fmt.Sprintf("Each line is one animal, for up to %d of each colour.", mostAnimals)}, p.provenance()...)
	for _, s := range p.series {
		c.Series = append(c.Series, chart.Series{Name: s.name, Lines: s.lines, Phases: p.phasesOf(s)})
	}
	return c
}

func (p *Plot) overhead() chart.Map {
	m := chart.Map{Title: p.titleWithPhases(), HeatLabel: "time spent there (%)"}
	if p.Kind == Paths {
		way := "last trial"
		if p.sweep.Level.Endless() {
			way = "latest moves"
		}
		m.Notes = []string{fmt.Sprintf("Each line is one animal's %s, from ring to dot, for up to %d in a map.", way, mostAnimals)}
	}
	if p.groundsDiffer {
		m.Notes = append(m.Notes, "The seeds draw different worlds, of which the first is shown.")
	}
	m.Notes = append(m.Notes, p.provenance()...)
	for _, s := range p.series {
		panel, total := s.panel, floats.Sum(s.panel.Heat)
		panel.Heat = lists.Map(panel.Heat, func(ticks float64) float64 { return 100 * ticks / max(total, 1) })
		m.Panels = append(m.Panels, panel)
	}
	return m
}
