package yardstick

import (
	"fmt"

	"vivarium/agents/chance"
	"vivarium/game/sim"
	"vivarium/world"
)

// problem is a small world that no level can spell out.
type problem struct {
	senses, responses int
	begin             func() moment
}

// moment is where a problem stands, and what her last choice earned.
type moment struct {
	senses []int
	// next takes her choice. It is nil when the trial is over.
	next func(choice int) moment
	// best is the choice of a teacher who knows what is hidden.
	best   int
	reward float64
	// counted gives her the bench's one event.
	won, counted bool
}

func ask(next func(choice int) moment, best int, senses ...int) moment {
	return moment{senses: senses, next: next, best: best}
}

// verdict ends a trial that pays 1 for the right answer.
func verdict(right bool, senses ...int) moment {
	return moment{senses: senses, reward: number(right), won: right}
}

func (m moment) paying(reward float64) moment {
	m.reward = reward
	return m
}

const countedEvent = "counted"

// on sets a course in a problem that is drawn.
func (c course) on(draw func(*chance.Stream) problem, s score) func(*chance.Stream) instance {
	return func(dice *chance.Stream) instance {
		return instance{text: c.level(""), bench: newBench(draw(dice)), score: s}
	}
}

// bench is a problem as a world of one place, which is also its own sight and guide.
// It keeps the state itself, so a run in it has one creature and cannot be copied.
type bench struct {
	problem
	now   moment
	offer world.Offer
}

func newBench(p problem) *bench {
	b := &bench{problem: p}
	b.offer = world.Offer{Sights: []world.Sight{b}, Events: []string{countedEvent}}
	for _, name := range sim.Unnamed("response", p.responses) {
		b.offer.AddMove(name)
	}
	return b
}

func (b *bench) Begin(state *world.State, _ world.Opening, _ world.Dice) {
	state.Bodies[0].Restart(world.Point{})
	b.now = b.begin()
}

func (b *bench) Step(state *world.State, moves []world.Move, _ int, _ world.Dice) {
	her := state.Bodies[0]
	if moves[0] == world.Wait {
		// To keep still is no answer. The question stands, and the clock runs.
		b.now.reward, b.now.counted = 0, false
	} else {
		b.now = b.now.next(int(moves[0]))
	}
	her.Reward[0], her.Events = b.now.reward, world.Events(number(b.now.counted))
	if b.now.won {
		her.Outcome = world.Success
	} else if b.now.next == nil {
		her.Outcome = world.Failure
	}
}

func (b *bench) Lead(*world.Body, world.Aim, int) (world.Move, float64) {
	return world.Move(b.now.best), 1
}

func (b *bench) Offer() *world.Offer   { return &b.offer }
func (b *bench) NewGuide() world.Guide { return b }
func (b *bench) Symbols() []string     { return sim.Unnamed("sense", b.senses) }

func (b *bench) Look(_ *world.Body, senses []float64) {
	for i, value := range b.now.senses {
		senses[i] = float64(value)
	}
}

func (*bench) Name() string                              { return "bench" }
func (*bench) Size() world.Point                         { return world.Point{X: 1, Y: 1} }
func (*bench) TimeLimit(*world.Body) int                 { return 0 }
func (*bench) Settle(world.Point) (world.Point, error)   { return world.Point{}, nil }
func (*bench) Smell(*world.Body, int, []float64) float64 { return 0 }
func (*bench) AppendLayout(layout []byte) []byte         { return layout }
func (*bench) Describe(senses []float64) string          { return fmt.Sprint(senses) }
func (*bench) Read([]float64) []world.Reading            { return nil }
func (b *bench) Clause(sense int, value float64) string {
	return fmt.Sprint(b.Symbols()[sense], " is ", value)
}
func (*bench) AppendPlaces(places []world.Point, _ []float64) []world.Point {
	return append(places, world.Point{})
}
