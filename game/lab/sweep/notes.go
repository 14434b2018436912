package sweep

import (
	"fmt"
	"slices"
	"strings"
)

// sample is which runs a plot holds.
type sample struct {
	runs                int
	firstSeed, lastSeed uint64
	// stopped says that the rest will never come.
	stopped bool
}

func (m *sample) add(s *Sweep, run int) {
	seed := s.seed(run)
	m.runs++
	if m.runs == 1 {
		m.firstSeed = seed
	}
	m.firstSeed, m.lastSeed = min(m.firstSeed, seed), max(m.lastSeed, seed)
}

// provenance says what a plot was made from, since a picture travels without its command.
func (p *Plot) provenance() (notes []string) {
	s, m := p.sweep, p.sample
	if m.runs == 0 {
		return nil
	}
	notes = append(notes, p.sampleNote())
	if m.stopped {
		notes = append(notes, fmt.Sprintf("Stopped after %d of %d runs.", m.runs, s.Runs()))
	}
	if settings := slices.Concat(s.earlier, s.set); len(settings) > 0 {
		notes = append(notes, "Set: "+strings.Join(inWords(settings), ", ")+".")
	}
	if s.overGroup {
		notes = append(notes, "A value that is set or varied replaces the group's own.")
	}
	return notes
}

func (p *Plot) sampleNote() string {
	s, m := p.sweep, p.sample
	seeds := fmt.Sprintf("seeds %d to %d", m.firstSeed, m.lastSeed)
	if m.firstSeed == m.lastSeed {
		seeds = fmt.Sprint("seed ", m.firstSeed)
	}
	noun, runs, each := "animal", m.runs, ""
	if len(s.Level.Agents) > 1 || s.Level.Agents[0].Count > 1 {
		noun = "run"
	}
	switch cells := s.cells(); {
	case s.Shard.Of > 1:
		each = fmt.Sprintf(" in part %d of %d", s.Shard.Part, s.Shard.Of)
	case cells > 1 && runs >= cells:
		runs, each = runs/cells, " for each condition"
	}
	if runs > 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s%s, with %s.", runs, noun, each, seeds)
}
