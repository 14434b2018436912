package yardstick

import (
	"context"
	"errors"
	"time"

	"vivarium/agents"
	"vivarium/game/lab"
	"vivarium/game/sim"
)

// pupil is a learner who meets the world through a code, and whose ticks are timed.
type pupil struct {
	agents.Learner
	run     *sim.Run
	code    *code
	percept agents.Percept
	began   time.Duration
	cost    cost
	score   float64
	// outgrown says that a phase has added senses or moves, which the code lacks.
	outgrown bool
}

// study has a new learner play the level that a seed draws.
func (p *pupil) study(ctx context.Context, task Task, seed uint64, newLearner NewLearner) error {
	drawn := task.instance(seed)
	if drawn.baseline == nil {
		return p.play(ctx, drawn, task.Encoding, seed, newLearner)
	}
	if err := p.play(ctx, *drawn.baseline, task.Encoding, seed, newLearner); err != nil {
		return err
	}
	baseline := p.score
	err := p.play(ctx, drawn, task.Encoding, seed, newLearner)
	p.score /= baseline
	return err
}

func (p *pupil) play(ctx context.Context, drawn instance, encoding Encoding, seed uint64, newLearner NewLearner) error {
	level, err := drawn.level(seed)
	if err != nil {
		return err
	}
	p.run = sim.NewWithBrain(level, func(shape agents.Shape) agents.Learner {
		p.code = newCode(encoding, shape, seed)
		p.Learner = newLearner(p.code.shape(), seed)
		return p
	})
	if err := lab.PlayUntil(ctx, p.run, len(level.Phases)-1); err != nil {
		return err
	}
	if p.outgrown || p.run.Creatures()[0].Brain != p {
		return errors.New("a phase has changed what senses or moves she has")
	}
	p.score, err = drawn.score(ctx, p.run)
	return err
}

func (p *pupil) Grow(agents.Shape) { p.outgrown = true }

func (p *pupil) Propose(percept *agents.Percept) agents.Response {
	p.percept = *percept
	p.percept.Senses, p.began = p.code.encode(percept.Senses), clock()
	response := p.Learner.Propose(&p.percept)
	if response.Choice != agents.Wait {
		response.Choice = p.code.choices[response.Choice]
	}
	return response
}

func (p *pupil) Executed(response agents.Response, taught bool) {
	p.Learner.Executed(agents.Response{Choice: p.code.responseFor(response.Choice)}, taught)
	spent := clock() - p.began
	p.cost.add(cost{1, spent, spent})
}

// cost is the CPU time of some ticks.
type cost struct {
	ticks          int
	spent, slowest time.Duration
}

func (c *cost) add(other cost) {
	*c = cost{c.ticks + other.ticks, c.spent + other.spent, max(c.slowest, other.slowest)}
}
