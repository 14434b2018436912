package asn

import (
	"math"
	"slices"
	"testing"

	"vivarium/agents"
)

var (
	north = []bool{true, false, false, false}
	south = []bool{false, true, false, false}
)

// southward is how much the field at a place favours south over north.
func southward(n *Network, at point) float64 {
	sums := n.View().AppendSums(nil, odoursAt(at))
	return sums[1] - sums[0]
}

func (a *arena) teachAt(at point, bits []bool, times int) {
	for range times {
		a.place(at)
		a.tick(bits)
	}
}

func TestLessonsSurviveATeachersMistakes(t *testing.T) {
	arrived := 0
	for seed := range uint64(seeds) {
		a := newArena(seed, false)
		for _, corner := range corners {
			a.place(corner)
			a.lead(centre, 0.25)
		}
		for range 10 {
			a.place(point{20 + 60*a.teacher.Float64(), 20 + 60*a.teacher.Float64()})
			if a.seek(centre, 100) < 100 {
				arrived++
			}
		}
	}
	if arrived < seeds*10*95/100 {
		t.Errorf("with one key in four pressed at random, %d of %d starts arrived", arrived, seeds*10)
	}
}

func TestOneSlipIsForgivenButAChangeOfMindIsObeyed(t *testing.T) {
	a := newArena(1, false)
	a.teachAt(start, south, 1000)
	a.teachAt(start, north, 1)
	if southward(a.Network, start) <= 0 {
		t.Error("one wrong key undid a thousand right ones")
	}
	a.teachAt(start, north, 2)
	if southward(a.Network, start) >= 0 {
		t.Error("three moves north did not displace the old lesson")
	}
}

func TestTheLatestLessonWins(t *testing.T) {
	first, second := point{74, 40}, point{30, 64}
	ticks := median(func(seed uint64) int {
		a := newArena(seed, false)
		for range 10 {
			a.place(start)
			a.lead(first, 0.1)
		}
		a.place(start)
		a.lead(second, 0.1)
		a.place(start)
		return a.seek(second, 500)
	}, seeds)
	if ticks > 40 {
		t.Errorf("took a median of %d ticks to the newer goal, 22 away", ticks)
	}
}

func TestALessonElsewhereLeavesAnOldOneAlone(t *testing.T) {
	a := newArena(1, false)
	a.teachAt(point{50, 10}, south, 5)
	before := southward(a.Network, point{50, 10})
	a.teachAt(point{50, 90}, north, 500)
	if after := southward(a.Network, point{50, 10}); math.Abs(after-before) > 1e-9 {
		t.Errorf("the old lesson went from %v to %v", before, after)
	}
}

func TestATaughtMoveIsNotJudgedByPayoff(t *testing.T) {
	a := newArena(1, true)
	a.tick(north)
	taught := southward(a.Network, start)
	a.tick(nil)
	if got := southward(a.Network, start); got != taught || got >= 0 {
		t.Errorf("the field went from %v to %v", taught, got)
	}
}

func TestWithNothingToSmellALessonSetsTheBias(t *testing.T) {
	n := New(agents.Shape{Responses: 4}, 1)
	n.Propose(&agents.Percept{})
	n.Executed(agents.Response{Bits: south}, true)
	if got, want := n.View().Bias(), []float64{0, 0.005, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFaintOdoursDoNotWindUpTheWeights(t *testing.T) {
	n := New(agents.Shape{Senses: 1, Responses: 4}, 1)
	for range 1000 {
		n.Propose(&agents.Percept{Senses: []float64{1e-5}})
		n.Executed(agents.Response{Bits: south}, true)
	}
	if weight := n.View().Weight(0, 1); weight > 0.1 {
		t.Errorf("got weight %v", weight)
	}
}

func TestAClickRewardsTheMovesBeforeItAndNoLaterOne(t *testing.T) {
	a := newArena(1, false)
	set(t, a.Network, "teaching", 0)
	a.teachAt(start, south, 2)
	a.click = 1
	a.teachAt(start, north, 3)
	if got, want := a.AppendCredit(nil), []float64{1, 0.5}; !slices.Equal(got, want) {
		t.Errorf("got shares %v, want %v", got, want)
	}
	want := 0.25 * 0.1 * 1.5 * odoursAt(start)[0]
	if view := a.View(); math.Abs(view.Weight(0, 1)-want) > 1e-12 || view.Weight(0, 0) != 0 {
		t.Errorf("got south %v and north %v, want %v and 0", view.Weight(0, 1), view.Weight(0, 0), want)
	}
}

func TestLateClicksAloneShapeIt(t *testing.T) {
	const delay = 2
	ticks := median(func(seed uint64) int {
		a := newArena(seed, false)
		for range 10 {
			a.place(start)
			clicks := make([]float64, delay)
			for range 60 {
				before := a.at.distance(centre)
				a.click, clicks = clicks[0], clicks[1:]
				a.tick(nil)
				clicks = append(clicks, min(max(math.Round(before-a.at.distance(centre)), -1), 1))
			}
		}
		a.place(start)
		return a.seek(centre, 500)
	}, seeds)
	if ticks > 40 {
		t.Errorf("took a median of %d ticks after ten shaped trials", ticks)
	}
}
