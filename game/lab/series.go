package lab

import (
	"math"
	"sort"

	"vivarium/game/lab/chart"
	"vivarium/levels"
)

// Series is a measure against trials if it needs them, and otherwise against ticks.
// When its blocks become too many, neighbours merge.
type Series struct {
	measure levels.Measure
	Blocks  []Block
	// full is the Size of a block that takes no more.
	full  int
	meter *Meter
	// trials is her count when she was last seen.
	trials int
}

// Block is some trials or ticks.
type Block struct {
	levels.Tally
	// Size counts them, and Taught those in which a teacher chose a move.
	Size, Taught int
	// Ticks is how long they really took, and End the run's tick count after them.
	Ticks, End int
	// X is the number of the last of them.
	X int
}

// Absorb adds a later block.
func (b *Block) Absorb(later Block) {
	b.Add(&later.Tally)
	b.Size, b.Taught, b.Ticks = b.Size+later.Size, b.Taught+later.Taught, b.Ticks+later.Ticks
	b.End, b.X = later.End, later.X
}

// NewSeries gathers what a meter reads. Call its Tick in place of the meter's.
func NewSeries(m *Meter) *Series { return &Series{measure: m.measure, full: 1, meter: m} }

// Tick reads the tick that has just run.
func (s *Series) Tick() {
	m := s.meter
	m.Tick()
	s.trials = m.creature.Trials
	switch step := m.creature.Trail.Ago(0); {
	case !s.measure.NeedsTrials():
		s.add(Block{Ticks: 1, X: m.run.Tick()}, step.Taught)
	case step.Last:
		s.addTrial()
	}
}

// resume takes in what commands have done. A trial that one ends has no last tick.
func (s *Series) resume() {
	m := s.meter
	if m.creature.Trials > s.trials && s.measure.NeedsTrials() {
		m.closeTrial()
		s.addTrial()
	}
	s.trials = m.creature.Trials
	m.await(false)
}

func (s *Series) addTrial() {
	c := s.meter.creature
	s.add(Block{Ticks: c.Last.Ticks, X: c.Trials}, c.Last.Assisted > 0)
}

// add empties the meter into a block of one trial or tick.
func (s *Series) add(block Block, taught bool) {
	const mostBlocks = 512
	m, last := s.meter, len(s.Blocks)-1
	block.Tally, block.Size, block.End = m.counted(), 1, m.run.Tick()
	m.Restart()
	if taught {
		block.Taught = 1
	}
	if last >= 0 && s.Blocks[last].Size < s.full {
		s.Blocks[last].Absorb(block)
		return
	}
	// A distance may cost a search, so a block takes it only once.
	if s.measure.AtTheEnd() {
		if now := m.Value(); !math.IsNaN(now) {
			block.Tally = levels.Tally{Part: now, Whole: 1}
		}
	}
	if len(s.Blocks) == mostBlocks {
		for i := range mostBlocks / 2 {
			s.Blocks[i] = s.Blocks[2*i]
			s.Blocks[i].Absorb(s.Blocks[2*i+1])
		}
		s.Blocks, s.full = s.Blocks[:mostBlocks/2], 2*s.full
	}
	s.Blocks = append(s.Blocks, block)
}

// Until has the blocks that have ended by a tick.
func (s *Series) Until(tick int) []Block {
	return s.Blocks[:sort.Search(len(s.Blocks), func(i int) bool { return s.Blocks[i].End > tick })]
}

// Lately joins the last of some blocks, as far back as it takes to hold so many trials or ticks.
func Lately(blocks []Block, span int) (lately Block) {
	for i := len(blocks) - 1; i >= 0 && lately.Size < span; i-- {
		lately.Absorb(blocks[i])
	}
	return lately
}

// Points plots it until a tick: a total as it mounts up, and any other measure as a running mean over a span.
func (s *Series) Points(tick, span int) (points []chart.Point) {
	blocks, total := s.Until(tick), s.measure.IsTotal()
	if total {
		points = append(points, chart.Point{})
	}
	var sum levels.Tally
	for i, block := range blocks {
		if total {
			sum.Add(&block.Tally)
		} else {
			sum = Lately(blocks[:i+1], span).Tally
		}
		if value := s.measure.Value(sum); !math.IsNaN(value) && !math.IsInf(value, 0) {
			points = append(points, chart.Point{X: float64(block.X), Y: value})
		}
	}
	return points
}
