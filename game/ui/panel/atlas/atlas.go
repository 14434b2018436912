// Package atlas finds the places in a world to which a creature's senses belong.
package atlas

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

const (
	// mostOdours bounds the odours that a grid holds, and mostAcross its
	// samples along a side.
	mostOdours = 120_000
	mostAcross = 64
	// mostRemembered bounds the answers that are kept.
	mostRemembered = 8192
	// staleTicks is how long a grid serves while landmarks move or blink.
	staleTicks = 16
)

// Atlas serves one creature at a time, and remembers its answers while her
// surroundings stay the same. The zero value is ready for Open.
type Atlas struct {
	*sim.Creature
	edition edition
	// These are asked for each tile that is drawn on.
	continuous, inRooms bool
	senses              []string
	tick                int
	grid                *Grid
	places              map[uint64][]world.Point
}

// edition is what the answers depend on, besides the order of her senses.
type edition struct {
	level         *levels.Level
	world         world.World
	agent, period int
}

// Open turns to a creature of a run as it now is.
func (a *Atlas) Open(run *sim.Run, her *sim.Creature) {
	now := edition{level: run.Level(), world: her.World(), agent: her.AgentIndex}
	changing := func(l world.Landmark) bool { return !l.Attractant && (len(l.Patrol) > 0 || l.Off > 0) }
	if her.Smells() && slices.ContainsFunc(now.level.Landmarks, changing) {
		now.period = run.Tick() / staleTicks
	}
	if now != a.edition || !slices.Equal(a.senses, her.Senses) || len(a.places) > mostRemembered {
		*a = Atlas{edition: now, senses: her.Senses, tick: run.Tick(), places: map[uint64][]world.Point{}}
		kind := kinds.Of(now.level)
		a.continuous, a.inRooms = kind.Continuous, kind.Chained
	}
	a.Creature = her
}

// Continuous reports whether places lie anywhere, not on whole coordinates.
func (a *Atlas) Continuous() bool { return a.continuous }

// InRooms reports whether places are rooms in a row.
func (a *Atlas) InRooms() bool { return a.inRooms }

// Places lists where she can have some senses, row by row. For odours it is the
// one place that smells most alike. The list is only to be read.
func (a *Atlas) Places(senses []float64) []world.Point {
	if len(senses) != len(a.Senses) {
		return nil
	}
	key := (&agents.Percept{Senses: senses}).Fingerprint()
	places, known := a.places[key]
	if !known {
		places = a.AppendPlaces(nil, senses)
		if a.Smells() {
			places = a.Grid().mostAlike(senses)
		}
		a.places[key] = places
	}
	return places
}

// ByRow is the order of Places.
func ByRow(a, b world.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }

// Shows reports whether a place can give her some senses.
func (a *Atlas) Shows(senses []float64, at world.Point) bool {
	_, there := slices.BinarySearchFunc(a.Places(senses), at, ByRow)
	return there
}

// Situation names senses as the creature does, but odours by their place, since
// a list of strengths says little and fits nowhere.
func (a *Atlas) Situation(senses []float64) string {
	if a.Smells() && len(a.edition.level.Landmarks) > 0 {
		if places := a.Places(senses); len(places) > 0 {
			return fmt.Sprintf("spot %.0f,%.0f", places[0].X, places[0].Y)
		}
	}
	return a.Creature.Situation(senses)
}

// Grid is what she would smell at even steps over the whole world.
type Grid struct {
	// Step is the distance between neighbouring samples.
	Step    float64
	Columns int
	// Samples run row by row.
	Samples []Sample
}

// Sample is one point of a Grid. Where she cannot stand it has no Odours.
type Sample struct {
	At     world.Point
	Odours []float64
}

// Grid is for a creature who smells.
func (a *Atlas) Grid() *Grid {
	if a.grid != nil {
		return a.grid
	}
	in, senses := a.edition.world, len(a.Senses)
	size := in.Size()
	step := max(size.X, size.Y) / min(math.Ceil(math.Sqrt(mostOdours/float64(senses+1))), mostAcross)
	first := step / 2
	if !a.Continuous() {
		step = math.Ceil(step)
		first = math.Floor(step / 2)
	}
	count := func(side float64) int { return max(int(math.Ceil((side-first)/step)), 1) }
	s := &Grid{Step: step, Columns: count(size.X)}
	s.Samples = make([]Sample, s.Columns*count(size.Y))
	odours := make([]float64, len(s.Samples)*senses)
	for i := range s.Samples {
		sample := &s.Samples[i]
		sample.At = world.Point{X: first + step*float64(i%s.Columns), Y: first + step*float64(i/s.Columns)}
		if _, err := in.Settle(sample.At); err == nil {
			sample.Odours = odours[i*senses:][:senses]
			a.SmellAt(sample.At, a.tick, sample.Odours)
		}
	}
	a.grid = s
	return s
}

// mostAlike is the middle of the samples that come nearest to some odours, or
// nothing if there is nothing to smell.
func (s *Grid) mostAlike(odours []float64) []world.Point {
	if !slices.ContainsFunc(odours, func(odour float64) bool { return odour != 0 }) {
		return nil
	}
	var tied []world.Point
	least := math.Inf(1)
	for _, sample := range s.Samples {
		unlike := 0.0
		for i := 0; i < len(sample.Odours) && unlike <= least; i++ {
			unlike += (sample.Odours[i] - odours[i]) * (sample.Odours[i] - odours[i])
		}
		switch {
		case sample.Odours == nil:
		case unlike < least:
			tied, least = append(tied[:0], sample.At), unlike
		case unlike == least:
			tied = append(tied, sample.At)
		}
	}
	if len(tied) == 0 {
		return nil
	}
	return []world.Point{tied[len(tied)/2]}
}
