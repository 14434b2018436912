package lab

import (
	"math"
	"slices"

	"vivarium/game/sim"
	"vivarium/levels"
)

// Follower takes measures over the whole history of a run that is being played,
// rewound and branched. The zero value is ready.
type Follower struct {
	// Series has one for each Topic that was last asked for.
	Series []Series
	// PhaseEnds has the tick at which each finished phase ended.
	PhaseEnds []int

	topics []Topic
	walk   *sim.Walk
}

// Topic is one measure of the creature of an index.
type Topic struct {
	Creature int
	Measure  levels.Measure
}

// Series is a measure against trials if it needs them, and otherwise against ticks.
// When its blocks become too many, neighbours merge.
type Series struct {
	Blocks []Block
	// merges counts the times that they have.
	merges int
	meter  *Meter
}

// Block is some trials or ticks. Its measure is Part over Whole, or for a total Part.
type Block struct {
	// Size counts them, and Taught those in which a teacher chose a move.
	Size, Taught int
	// End is the run's tick count after it.
	End         int
	Part, Whole float64
}

// Absorb adds a later block.
func (b *Block) Absorb(later Block) {
	*b = Block{b.Size + later.Size, b.Taught + later.Taught, later.End, b.Part + later.Part, b.Whole + later.Whole}
}

// Follow reads on towards the run's End, for at most so many moves of its
// creatures, and reports whether it got there.
func (f *Follower) Follow(run *sim.Run, topics []Topic, mostMoves int) (caughtUp bool) {
	if f.walk == nil || !slices.Equal(topics, f.topics) || !f.walk.Follows(run) {
		*f = Follower{Series: make([]Series, len(topics)), topics: slices.Clone(topics), walk: run.Walk()}
		f.walk.Follows(run)
	}
	for walked := f.walk.Run; walked.Tick() < run.End(); mostMoves -= len(walked.Creatures()) {
		if mostMoves <= 0 {
			return false
		}
		if !f.step() {
			break
		}
	}
	return true
}

func (f *Follower) step() bool {
	walked, commanded := f.walk.Run, f.walk.Command()
	for i, topic := range f.topics {
		switch s, creatures := &f.Series[i], walked.Creatures(); {
		case topic.Creature >= len(creatures):
			s.meter = nil
		case s.meter == nil || s.meter.creature != creatures[topic.Creature]:
			s.meter = NewMeter(walked, creatures[topic.Creature], topic.Measure)
		case commanded:
			s.meter.await(false)
		}
	}
	if !f.walk.Step() {
		return false
	}
	for len(f.PhaseEnds) < walked.PhaseIndex() {
		f.PhaseEnds = append(f.PhaseEnds, walked.Tick())
	}
	for i := range f.Series {
		if s := &f.Series[i]; s.meter != nil {
			s.read(walked.Tick())
		}
	}
	return true
}

func (s *Series) read(tick int) {
	m := s.meter
	m.Tick()
	step := m.creature.Trail.Ago(0)
	taught := step.Taught
	if m.measure.NeedsTrials() {
		taught = m.creature.Last.Assisted > 0
		if !step.Last {
			return
		}
	}
	sum := m.counted()
	// A distance may cost a search, so a block takes it only once.
	if m.measure.AtTheEnd() && s.isFull() {
		if away := m.Value(); !math.IsNaN(away) {
			sum = levels.Tally{Part: away, Whole: 1}
		}
	}
	m.Restart()
	block := Block{Size: 1, End: tick, Part: sum.Part, Whole: sum.Whole}
	if taught {
		block.Taught = 1
	}
	s.add(block)
}

// isFull reports whether the next addition begins a block.
func (s *Series) isFull() bool {
	return len(s.Blocks) == 0 || s.Blocks[len(s.Blocks)-1].Size >= 1<<s.merges
}

func (s *Series) add(block Block) {
	const mostBlocks = 512
	if !s.isFull() {
		s.Blocks[len(s.Blocks)-1].Absorb(block)
		return
	}
	if len(s.Blocks) == mostBlocks {
		for i := range mostBlocks / 2 {
			s.Blocks[i] = s.Blocks[2*i]
			s.Blocks[i].Absorb(s.Blocks[2*i+1])
		}
		s.Blocks, s.merges = s.Blocks[:mostBlocks/2], s.merges+1
	}
	s.Blocks = append(s.Blocks, block)
}

// MovesAFrame is as many as a window can follow in a frame without lagging.
const MovesAFrame = 20_000

// Presses and Rewards are the measures of a cumulative record.
var (
	Presses = levels.Measure{Kind: levels.Count, Of: levels.Press}
	Rewards = levels.Measure{Kind: levels.Reward}
)
