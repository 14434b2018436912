package sweep

import (
	"fmt"
	"maps"
	"slices"

	"vivarium/game/sim"
	"vivarium/levels"
)

// By is what sorts each phase's ticks into rows. The zero value leaves them in order.
type By string

// The ways to sort ticks.
const (
	// ByTrial is by the trials of Pavlovian sessions.
	ByTrial By = "trial"
	// ByPellet is by the ticks since she last ate, binWidth to a row.
	ByPellet By = "pellet"
	// ByPitch is by the pitch that is sounding.
	ByPitch By = "pitch"
)

const binWidth = 4

// sorting is all that there is to a By.
type sorting struct {
	column, label string
	// suits says whether a level has what it needs, which lack names.
	suits func(*levels.Level) bool
	lack  string
	// key is that of the row for her coming tick, or 0 to leave the tick out.
	key func(*sim.Run, *member) int
}

var sortings = map[By]sorting{
	ByTrial: {"trial", "trial", (*levels.Level).HasSessions, "session", func(run *sim.Run, _ *member) int { return run.SessionTrial() }},
	ByPellet: {"since_pellet", "ticks since a pellet", (*levels.Level).HasFeeder, "feeder", func(_ *sim.Run, m *member) int {
		return (m.sincePellet + binWidth - 1) / binWidth * binWidth
	}},
	ByPitch: {"pitch", "pitch (Hz)", (*levels.Level).HasPitch, "tone with a pitch", func(run *sim.Run, m *member) int { return run.Level().Pitch(m.Body.State) }},
}

// Suits reports whether a level has what it sorts by.
func (by By) Suits(level *levels.Level) bool { return by == "" || sortings[by].suits(level) }

// Takes reports whether a measure can be had from ticks that are so sorted.
func (by By) Takes(m levels.Measure) bool { return by == "" || !m.NeedsTrials() && !m.AtTheEnd() }

func (s *Sweep) checkBy() error {
	if !s.By.Suits(s.Level) {
		return fmt.Errorf("--by %s: the level has no %s", s.By, sortings[s.By].lack)
	}
	for _, measure := range s.Measures {
		if !s.By.Takes(measure) {
			return fmt.Errorf("--measure %q: --by takes only the measures that need no trials, such as rate:press", measure)
		}
	}
	return nil
}

// bin is the ticks of one row so far, with a tally for each of the sweep's measures.
type bin struct {
	ticks   int
	tallies []levels.Tally
}

// sortTick moves the tick that her meters have just read into its bin.
func (r *recorder) sortTick(m *member) {
	b := m.bins[m.key]
	if b == nil {
		b = &bin{tallies: make([]levels.Tally, len(m.meters))}
		m.bins[m.key] = b
	}
	b.ticks++
	for i, meter := range m.meters {
		b.tallies[i].Add(new(meter.Take()))
	}
	if m.Trail.Ago(0).Events&r.run.Level().World.Offer().EventNamed(levels.Eat) != 0 {
		m.sincePellet = 1
	} else if m.sincePellet > 0 {
		m.sincePellet++
	}
	m.key = sortings[r.By].key(r.run, m)
}

// endBins makes a row of each of her bins. It leaves out the times since a pellet that
// she seldom reached, whose few ticks would only show noise.
func (r *recorder) endBins(m *member) {
	const rarest = 10
	delete(m.bins, 0)
	for _, key := range slices.Sorted(maps.Keys(m.bins)) {
		b, sorted := m.bins[key], m.row
		if r.By == ByPellet && b.ticks*rarest < m.bins[binWidth].ticks {
			break
		}
		sorted.key, sorted.ticks = key, b.ticks
		for i, tally := range b.tallies {
			sorted.measured = append(sorted.measured, r.measures[i].Value(tally))
		}
		r.rows = append(r.rows, sorted)
	}
}
