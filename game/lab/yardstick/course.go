package yardstick

import (
	"context"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/world"
)

// problem is a small world that is played a trial at a time.
type problem interface {
	shape() agents.Shape
	// begin starts a trial, counted from 0.
	begin(trial int)
	look(senses []float64)
	step(choice int) outcome
	// best is the choice of a teacher who knows what is hidden.
	best() int
}

// outcome is what one choice led to.
type outcome struct {
	reward    float64
	over, won bool
	// cutShort says that the trial is over at a place that ends nothing by itself.
	cutShort bool
}

func outcomeOf(body *world.Body) outcome {
	return outcome{body.Reward[0], body.Outcome != world.Underway, body.Outcome == world.Success, body.CutShort}
}

// course is a problem, with the trials that a learner has on it. They come in
// the order of the fields, and she learns in all of them.
type course struct {
	problem
	lessons, shaping, practice int
	// corrections are further lessons.
	corrections, test int
	// limit is the most moves in a trial, and testLimit another for the test.
	limit, testLimit int
	// memory, if it is not 0, is the most mediators that a learner keeps in the test.
	memory int
	// abrupt ends a lost trial with nothing to sense, and no notice that it is over.
	abrupt bool
	// errs is the chance that a lesson's move is drawn at random.
	errs float64
	// A click comes from soonest to latest ticks late.
	soonest, latest int
	// maze is the problem, if that is a level. Only a level can be shaped.
	maze    *maze
	measure func(trial) share
}

// trial is how one trial went.
type trial struct {
	moves, limit int
	reward       float64
	won          bool
}

// share is a part of a score, which is the ratio of the sums.
type share struct{ part, whole float64 }

func (s share) value() float64 { return s.part / s.whole }

func percent(yes bool) share { return share{100 * number(yes), 1} }

func number(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

func wins(t trial) share    { return percent(t.won) }
func returns(t trial) share { return share{t.reward, 1} }

// over measures moves against the fewest. A lost trial counts as the limit.
func (t trial) over(fewest float64) share {
	if !t.won {
		return share{float64(t.limit), fewest}
	}
	return share{float64(t.moves), fewest}
}

// pupil is one learner on one course.
type pupil struct {
	course
	learner agents.Learner
	code    *code
	teacher chance.Stream
	senses  []float64
	percept agents.Percept
	// clicks are those on their way, from the coming tick on.
	clicks []float64
	score  share
	cost   cost
}

func newPupil(c course, encoding Encoding, newLearner NewLearner, seed uint64) *pupil {
	code := newCode(encoding, c.shape(), seed)
	return &pupil{
		course: c, learner: newLearner(code.shape(), seed), code: code, teacher: chance.New(seed, forTeacher),
		senses: make([]float64, c.shape().Senses), clicks: make([]float64, c.latest+1),
	}
}

// trained counts the trials before the test.
func (c course) trained() int { return c.lessons + c.shaping + c.practice + c.corrections }

func (p *pupil) study(ctx context.Context) error {
	trained := p.trained()
	for n := range trained + p.test {
		if err := ctx.Err(); err != nil {
			return err
		}
		if n == trained && p.memory > 0 {
			// A learner that has no mediators refuses, and goes on as it is.
			_ = p.learner.Set("max_mediators", float64(p.memory))
		}
		limit := p.limit
		if n >= trained && p.testLimit > 0 {
			limit = p.testLimit
		}
		played := p.play(n, limit)
		if n >= trained {
			s := p.measure(played)
			p.score = share{p.score.part + s.part, p.score.whole + s.whole}
		}
	}
	return nil
}

func (p *pupil) play(n, limit int) trial {
	p.begin(n)
	led := n < p.lessons || n >= p.trained()-p.corrections && n < p.trained()
	shaped := n >= p.lessons && n < p.lessons+p.shaping
	played := trial{limit: limit}
	var last outcome
	for ; !last.over && played.moves < limit; played.moves++ {
		p.percept = agents.Percept{NewTrial: played.moves == 0, Reward: append(p.percept.Reward[:0], last.reward)}
		choice := p.tick(led)
		if shaped {
			last = p.stepAndClick(choice)
		} else {
			last = p.step(choice)
		}
		played.reward += last.reward
	}
	p.percept = agents.Percept{Last: true, TimedOut: !last.over || last.cutShort, Reward: append(p.percept.Reward[:0], last.reward)}
	if last.won || !p.abrupt {
		p.tick(false)
	}
	played.won = last.won
	return played
}

// tick completes her percept, and returns the choice that is made.
func (p *pupil) tick(led bool) int {
	p.look(p.senses)
	p.percept.Senses, p.percept.Click = p.code.encode(p.senses), p.clicks[0]
	p.clicks[copy(p.clicks, p.clicks[1:])] = 0
	var lesson int
	if led {
		lesson = p.best()
		if p.teacher.Float64() < p.errs {
			lesson = p.teacher.IntN(p.shape().Responses)
		}
	}
	began := clock()
	response := p.learner.Propose(&p.percept)
	if led {
		response = agents.Response{Choice: p.code.responseFor(lesson)}
	}
	p.learner.Executed(response, led)
	spent := clock() - began
	p.cost.add(cost{1, spent, spent})
	return p.code.choices[response.Choice]
}

// stepAndClick rewards a move that gets nearer and punishes any other, as a
// level's clicker does.
func (p *pupil) stepAndClick(choice int) outcome {
	before := p.maze.remaining()
	result := p.step(choice)
	nearer := result.won || !result.over && p.maze.remaining() < before
	p.clicks[between(&p.teacher, p.soonest, p.latest)] += 2*number(nearer) - 1
	return result
}

// between draws a whole number, which may be either end.
func between(dice *chance.Stream, low, high int) int { return low + dice.IntN(high-low+1) }

func oneOf[T any](dice *chance.Stream, items ...T) T { return items[dice.IntN(len(items))] }

func inOrder(count int) []int {
	order := make([]int, count)
	for i := range order {
		order[i] = i
	}
	return order
}

func shuffled(dice *chance.Stream, count int) []int {
	order := inOrder(count)
	for i := range order {
		j := dice.IntN(i + 1)
		order[i], order[j] = order[j], order[i]
	}
	return order
}
