package yardstick

import (
	"fmt"

	"vivarium/agents"
	"vivarium/game/sim"
	"vivarium/world"
)

// problem is a small world that no level can spell out.
type problem interface {
	shape() agents.Shape
	begin()
	look(senses []float64)
	step(choice int) outcome
	// best is the choice of a teacher who knows what is hidden.
	best() int
}

// outcome is what one choice led to.
type outcome struct {
	reward    float64
	over, won bool
	// counted gives her the bench's one event.
	counted bool
}

const countedEvent = "counted"

// on sets a course on a bench.
func (c course) on(p problem, s score) instance { return instance{c.level(""), newBench(p), s} }

// bench is a problem as a world of one place, which is also its own sight and guide.
// The problem keeps its own state, so a run in it has one creature and cannot be copied.
type bench struct {
	problem
	offer world.Offer
}

func newBench(p problem) *bench {
	b := &bench{problem: p}
	b.offer = world.Offer{Sights: []world.Sight{b}, Events: []string{countedEvent}}
	for _, name := range sim.Unnamed("response", p.shape().Responses) {
		b.offer.AddMove(name)
	}
	return b
}

func (b *bench) Begin(state *world.State, _ world.Opening, _ world.Dice) {
	state.Bodies[0].Restart(world.Point{})
	b.begin()
}

func (b *bench) Step(state *world.State, moves []world.Move, _ int, _ world.Dice) {
	her, result := state.Bodies[0], b.step(int(moves[0]))
	her.Reward[0], her.Events = result.reward, world.Events(number(result.counted))
	if result.won {
		her.Outcome = world.Success
	} else if result.over {
		her.Outcome = world.Failure
	}
}

func (b *bench) Lead(*world.Body, world.Aim, int) (world.Move, float64) {
	return world.Move(b.best()), 1
}

func (b *bench) Offer() *world.Offer                  { return &b.offer }
func (b *bench) NewGuide() world.Guide                { return b }
func (b *bench) Symbols() []string                    { return sim.Unnamed("sense", b.shape().Senses) }
func (b *bench) Look(_ *world.Body, senses []float64) { b.look(senses) }

func (*bench) Name() string                              { return "bench" }
func (*bench) Size() world.Point                         { return world.Point{X: 1, Y: 1} }
func (*bench) TimeLimit(*world.Body) int                 { return 0 }
func (*bench) Settle(world.Point) (world.Point, error)   { return world.Point{}, nil }
func (*bench) Smell(*world.Body, int, []float64) float64 { return 0 }
func (*bench) AppendLayout(layout []byte) []byte         { return layout }
func (*bench) Describe(senses []float64) string          { return fmt.Sprint(senses) }
func (*bench) Read([]float64) []world.Reading            { return nil }
func (*bench) AppendPlaces(places []world.Point, _ []float64) []world.Point {
	return append(places, world.Point{})
}
