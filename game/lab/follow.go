package lab

import (
	"math"
	"slices"
	"time"

	"vivarium/game/sim"
	"vivarium/levels"
)

// Follower takes measures over the whole history of a run that is being played,
// rewound and branched. The zero value is ready.
type Follower struct {
	// PhaseEnds has the tick at which each finished phase ended.
	PhaseEnds []int

	tracks []track
	walk   *sim.Walk
	// level and first are those that the tracks' creatures were last found by.
	level *levels.Level
	first *sim.Creature
}

// track is a topic's series. It is of one creature, though edits may rename her or change her index.
type track struct {
	Topic
	Series
	// name is hers when the topic was asked for, and met says that the walk has come to it.
	name string
	met  bool
}

// Topic is one measure of the creature of an index. Its blocks hold at least Grain trials or ticks.
type Topic struct {
	Creature int
	Measure  levels.Measure
	Grain    int
}

// AFrame is as long as a window can follow without lagging, and Unhurried is as long as it takes.
const (
	AFrame    = 3 * time.Millisecond
	Unhurried = time.Duration(math.MaxInt64)
)

// The measures that are shown unasked.
var (
	Successes = levels.Measure{Kind: levels.Success}
	Payoffs   = levels.Measure{Kind: levels.Payoff}
	Presses   = levels.Measure{Kind: levels.Count, Of: levels.Press}
	Rewards   = levels.Measure{Kind: levels.Reward}
)

// Follow reads on towards the run's End for at most so long, and reports whether
// it got there. From then on it reads each new tick as the run makes it.
func (f *Follower) Follow(run *sim.Run, topics []Topic, patience time.Duration) (caughtUp bool) {
	isNew := func(topic Topic) bool {
		t := f.trackOf(topic)
		return t == nil || t.name != run.Creatures()[topic.Creature].Name
	}
	if f.walk == nil || slices.ContainsFunc(topics, isNew) || !f.walk.Follows(run) {
		f.walk.Stop()
		*f = Follower{walk: run.Walk(f)}
		for _, topic := range topics {
			f.tracks = append(f.tracks, track{Topic: topic, Series: topic.series(), name: run.Creatures()[topic.Creature].Name})
		}
	}
	for began := time.Now(); f.walk.Step(); {
		if time.Since(began) >= patience {
			return false
		}
	}
	return true
}

func (t Topic) series() Series { return Series{measure: t.Measure, full: max(t.Grain, 1)} }

// Of is the series of a topic that was last asked for.
func (f *Follower) Of(topic Topic) *Series { return &f.trackOf(topic).Series }

func (f *Follower) trackOf(topic Topic) *track {
	for i := range f.tracks {
		if f.tracks[i].Topic == topic {
			return &f.tracks[i]
		}
	}
	return nil
}

// Before implements sim.Visitor.
func (f *Follower) Before(run *sim.Run, commanded bool) {
	if !commanded && f.level == run.Level() && f.first == run.Creatures()[0] {
		return
	}
	f.level, f.first = run.Level(), run.Creatures()[0]
	f.notePhases(run)
	for i := range f.tracks {
		t := &f.tracks[i]
		if t.find(run) {
			t.resume()
		}
	}
}

// find turns the meter to her in a run, and reports whether she is there. The
// walk's creature gives way to the run's own, and that to another after a Seek.
func (t *track) find(run *sim.Run) bool {
	creatures := run.Creatures()
	named := func(name string) int {
		return slices.IndexFunc(creatures, func(c *sim.Creature) bool { return c.Name == name })
	}
	index := named(t.name)
	t.met = t.met || index >= 0
	if index < 0 && t.meter != nil {
		index = named(t.meter.creature.Name)
	}
	if index < 0 && !t.met && t.Creature < len(creatures) {
		// She may be the one who is yet to get the name.
		index = t.Creature
	}
	switch {
	case index < 0:
		t.meter = nil
		return false
	case t.meter == nil || t.meter.creature.Name != creatures[index].Name:
		t.Series = t.series()
		t.meter, t.trials = NewMeter(run, creatures[index], t.Measure), creatures[index].Trials
	}
	t.meter.run, t.meter.creature = run, creatures[index]
	return true
}

// After implements sim.Visitor.
func (f *Follower) After(run *sim.Run) {
	f.notePhases(run)
	for i := range f.tracks {
		if t := &f.tracks[i]; t.meter != nil {
			t.Tick()
		}
	}
}

func (f *Follower) notePhases(run *sim.Run) {
	for len(f.PhaseEnds) < run.PhaseIndex() {
		f.PhaseEnds = append(f.PhaseEnds, run.Tick())
	}
}
