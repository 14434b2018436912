package asn

import (
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
)

type point struct{ x, y float64 }

func (p point) distance(q point) float64 { return math.Hypot(p.x-q.x, p.y-q.y) }

var (
	centre    = point{50, 50}
	start     = point{70, 15}
	landmarks = []point{{50, 20}, {50, 80}, {80, 50}, {20, 50}}
	corners   = []point{{20, 20}, {80, 20}, {80, 80}, {20, 80}}
	compass   = agents.Shape{Senses: 4, Responses: 4}
)

const (
	stride = 2
	seeds  = 20
)

// arena is the smallest world that can try the network: the paper's Figure 2.
type arena struct {
	*Network
	at      point
	tree    bool
	placed  bool
	click   float64
	teacher chance.Stream
}

func newArena(seed uint64, tree bool) *arena {
	return &arena{Network: New(compass, seed), at: start, tree: tree, teacher: chance.New(seed, 1)}
}

func odoursAt(at point) []float64 {
	odours := make([]float64, len(landmarks))
	for i, landmark := range landmarks {
		odours[i] = 0.5 * max(0, 1-at.distance(landmark)/40)
	}
	return odours
}

func (a *arena) place(at point) { a.at, a.placed = at, true }

func (a *arena) tick(override []bool) {
	percept := agents.Percept{Senses: odoursAt(a.at), Moved: a.placed, Click: a.click}
	if a.tree {
		percept.Reward = []float64{0.5 * max(0, 1-a.at.distance(centre)/70)}
	}
	a.placed, a.click = false, 0
	response := a.Propose(&percept)
	if override != nil {
		response.Bits = override
	}
	a.Executed(response, override != nil)
	for j, step := range []point{{0, -stride}, {0, stride}, {stride, 0}, {-stride, 0}} {
		if response.Bits[j] {
			a.at = point{min(max(a.at.x+step.x, 0), 100), min(max(a.at.y+step.y, 0), 100)}
		}
	}
}

// lead teaches the way to a goal, pressing a random key in a share of moves.
func (a *arena) lead(goal point, mistakes float64) {
	for a.at.distance(goal) > stride {
		dx, dy := goal.x-a.at.x, goal.y-a.at.y
		bits := []bool{dy < -1, dy > 1, dx > 1, dx < -1}
		if a.teacher.Float64() < mistakes {
			clear(bits)
			bits[a.teacher.IntN(4)] = true
		}
		a.tick(bits)
	}
}

// seek counts the ticks that the network takes, alone, to come near a goal.
func (a *arena) seek(goal point, limit int) int {
	for ticks := range limit {
		if a.at.distance(goal) <= 6 {
			return ticks
		}
		a.tick(nil)
	}
	return limit
}

func median(measure func(seed uint64) int, seeds uint64) int {
	var values []int
	for seed := range seeds {
		values = append(values, measure(seed))
	}
	slices.Sort(values)
	return values[len(values)/2]
}
