package sim

import (
	"math"
	"slices"

	"vivarium/agents/chance"
	"vivarium/levels"
	"vivarium/world"
)

// advice is a scripted teacher's view of where a creature stands.
type advice struct {
	aim       world.Aim
	move      world.Move
	remaining float64
}

// instruct settles whether her move is overridden: by the player, else by a
// repeated lesson, else by the guide. The phase is nil if it has no teacher.
func (s *state) instruct(c *Creature, phase *levels.Phase) {
	step := c.Trail.Latest()
	switch {
	case c.Next.Override != nil:
		step.Move, step.Taught, step.ByHand = *c.Next.Override, true, true
	case c.Lessons.Repeats > 0 && c.Trial.Ticks < len(c.Lessons.Last.Moves):
		step.Move, step.Taught = c.Lessons.Last.Moves[c.Trial.Ticks], true
	case phase == nil || phase.Teacher != levels.Guide:
	case !math.IsInf(c.advice.remaining, 1) || !s.rules.guideStandsAside():
		step.Move, step.Taught = c.advice.move, true
		if phase.Mistakes > 0 && c.Dice.Float64() < phase.Mistakes {
			step.Move = world.Move(c.Dice.IntN(len(c.adapter.offer.Moves)))
		}
	}
}

// advise leads to the next place on the phase's route, and then to the goal.
func (s *state) advise(c *Creature, phase *levels.Phase) advice {
	for ; c.Trial.Leg < len(phase.Route); c.Trial.Leg++ {
		if given := s.lead(c, world.Aim{ToPlace: true, Place: phase.Route[c.Trial.Leg]}); given.remaining > 0 {
			return given
		}
	}
	return s.lead(c, world.Aim{})
}

func (s *state) lead(c *Creature, aim world.Aim) advice {
	move, remaining := s.guideOf(&c.Body).Lead(&c.Body, aim, s.Tick)
	return advice{aim, move, remaining}
}

// longestLesson ends a lesson that gets nowhere in a world with no time limit.
const longestLesson = 100_000

// judge has a scripted teacher click for the move just made, and end the lesson
// when there is nowhere left to lead her.
func (s *state) judge(c *Creature, phase *levels.Phase) {
	if phase.Teacher == levels.Clicker {
		click := -1.0
		planned, plans := c.World().(world.Planned)
		endedStage := plans && planned.Staged() && c.Body.Rewarded()
		if c.Body.Outcome == world.Success || endedStage || !c.Ending() && s.lead(c, c.advice.aim).remaining < c.advice.remaining {
			click = 1
		}
		delay := phase.Delay
		if phase.Jitter > 0 {
			delay -= c.Dice.IntN(phase.Jitter + 1)
		}
		c.Next.Clicks[(s.Tick+1+delay)%len(c.Next.Clicks)] += click
	}
	if c.Ending() {
		return
	}
	after := s.advise(c, phase)
	nowhere, routeDone := math.IsInf(after.remaining, 1), len(phase.Route) > 0 && !after.aim.ToPlace
	switch {
	case after.remaining == 0, nowhere && routeDone:
		c.cutShort(world.Success)
	case nowhere, c.timeLimit == 0 && c.Trial.Ticks >= longestLesson:
		c.cutShort(world.Failure)
	}
}

// Lessons is what is kept of a creature's teaching.
type Lessons struct {
	// Taking is the present trial's moves, and Last those of the latest trial
	// that the player taught.
	Taking Lesson
	Last   Lesson
	// Repeats is how many more trials, this one included, repeat Last.
	Repeats int
	// Arrived says that the player's own move ended the trial before this one.
	Arrived bool
}

// Lesson is a run of moves that can be made again. In a trial that never ends
// it begins with the first taught move.
type Lesson struct {
	Start world.Body
	Moves []world.Move
	// ByHand counts the moves up to the last that the player chose.
	ByHand int
	// Luck is her company's dice as it began. It is zero if she was alone.
	Luck chance.Stream
	// Signals is never changed in place, so copies can share it.
	Signals []Signal
}

// CanRepeat reports whether the player has taught her anything.
func (l *Lessons) CanRepeat() bool { return l.Last.ByHand > 0 || l.Taking.ByHand > 0 }

// take notes a move that a body is about to make.
func (l *Lessons) take(body *world.Body, step *Step, luck chance.Stream) {
	const longest = 4096
	if len(l.Taking.Moves) >= longest {
		l.keep(false)
	}
	if len(l.Taking.Moves) == 0 {
		l.Taking.Start.CopyFrom(body)
		l.Taking.Luck = luck
	}
	l.Taking.Moves = append(l.Taking.Moves, step.Move)
	if step.ByHand {
		l.Taking.ByHand = len(l.Taking.Moves)
	}
}

// keep closes the present lesson. Unless it is whole, her own moves after the
// player's last are left out.
func (l *Lessons) keep(whole bool) {
	if l.Taking.ByHand == 0 {
		l.Taking.Moves, l.Taking.Signals = l.Taking.Moves[:0], nil
		return
	}
	l.Last, l.Taking = l.Taking, (Lesson{})
	if !whole {
		l.Last.Moves = l.Last.Moves[:l.Last.ByHand]
	}
}

// finish closes the lesson of a trial that is over, and ended says that it ran to
// its end. One key that was pressed again after the last lesson's end, however
// often, is an overshoot and no lesson.
func (l *Lessons) finish(ended, forgiving bool) {
	byHand := l.Taking.Moves[:l.Taking.ByHand]
	arrived := ended && len(byHand) > 0 && len(byHand) == len(l.Taking.Moves)
	if l.Arrived && !arrived && !slices.ContainsFunc(byHand, func(move world.Move) bool { return move != byHand[0] }) {
		l.Taking.ByHand = 0
	}
	l.keep(ended)
	l.Arrived = arrived && forgiving
}

// returnToLesson puts her and her world back as they were when her last lesson
// began. Her needs stay as they are.
func (c *Creature) returnToLesson(dice *chance.Stream) {
	if luck := c.Lessons.Last.Luck; luck != (chance.Stream{}) {
		*dice = luck
	}
	start := c.Lessons.Last.Start
	start.Name, start.Needs, start.Step = c.Name, c.Body.Needs, c.Agent.Step
	c.Body.CopyFrom(&start)
	c.Body.Fit(c.adapter.offer)
}

// luckOf is what a lesson that begins now must keep of the dice. Each one's moves
// answer to what chance showed the others, so they teach nothing true by other luck.
func (s *state) luckOf(company []*Creature) (luck chance.Stream) {
	if len(company) > 1 && s.rules.repeatsTogether() {
		luck = *diceOf(company)
	}
	return luck
}

// setRepeats has her repeat her last lesson, along with any who had a part in it.
func (s *state) setRepeats(her *Creature, times int) {
	her.Lessons.Repeats = times
	for _, c := range s.companyOf(her) {
		if luck := c.Lessons.Last.Luck; luck != (chance.Stream{}) && luck == her.Lessons.Last.Luck {
			c.Lessons.Repeats = times
		}
	}
}

// spent reports whether a lesson that she repeats has no moves left, for her or for the others.
func (s *state) spent(her *Creature) bool {
	over := func(c *Creature) bool { return c.Trial.Ticks >= len(c.Lessons.Last.Moves) }
	led := func(c *Creature) bool { return c.Lessons.Repeats > 0 && !over(c) }
	return her.Lessons.Repeats > 0 && over(her) && !slices.ContainsFunc(s.companyOf(her), led)
}
