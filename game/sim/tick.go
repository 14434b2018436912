package sim

import (
	"cmp"

	"vivarium/levels"
	"vivarium/world"
)

// step runs one tick. Those who share no state cannot affect each other, so each
// company has its whole tick in turn.
func (s *state) step() {
	phase, blinked, anyOver := s.teachingPhase(), s.level.Blinked(s.Tick), false
	atRest := s.atRest()
	for first, size := 0, s.companySize(); first < len(s.creatures); first += size {
		company := s.creatures[first : first+size]
		for i, c := range company {
			if seat := first + i; seat < len(s.ahead) && s.ahead[seat].taken {
				s.reveal(c, &s.ahead[seat])
			} else {
				s.turn(c, phase, atRest, blinked)
			}
		}
		if atRest {
			continue
		}
		if company[0].Ending() {
			s.close(company)
			anyOver = true
		} else {
			s.move(company, phase)
		}
	}
	s.Tick, s.PhaseTicks, s.Responses = s.Tick+1, s.PhaseTicks+1, s.Responses+len(s.creatures)
	if !anyOver && s.phase() == nil {
		return
	}
	s.followPhases()
	if s.session() != nil {
		s.present()
	}
}

// turn is her own part of a tick, in which she senses and settles her move. It changes nothing that
// another can sense, so turns may come in any order. The phase is nil if it has no teacher.
func (s *state) turn(c *Creature, phase *levels.Phase, atRest, blinked bool) {
	if atRest {
		s.rest(c)
		return
	}
	s.sense(c, blinked)
	step := c.Trail.Latest()
	if !step.Last {
		s.settleOverride(c, phase)
	}
	if !s.heedless(c) {
		s.think(c, step)
	}
	c.Next.Override, c.cue = nil, nil
	c.Trial.Ticks++
}

// teachingPhase is the present phase, or nil if it has no teacher.
func (s *state) teachingPhase() *levels.Phase {
	if phase := s.phase(); phase != nil && phase.Teacher != levels.NoTeacher && !s.examining {
		return phase
	}
	return nil
}

// sense opens her step, and fills in her percept.
func (s *state) sense(c *Creature, blinked bool) {
	step := c.Trail.next(s.trailLength())
	*step = Step{}
	step.From, step.To, step.Move, step.Proposed = c.Body.At, c.Body.At, world.Wait, world.Wait
	step.First, step.Last = c.Trial.Ticks == 0, c.Ending()
	if !step.Last {
		c.takeCue()
	}
	c.parting = nil
	clicks, now := &c.Next.Clicks, uint(s.Tick)%uint(len(c.Next.Clicks))
	if s.heedless(c) {
		// She has no use for this tick, so a click waits for the next.
		clicks[(now+1)%uint(len(clicks))] += clicks[now]
	} else {
		s.notice(c, step, blinked)
	}
	c.Next.Moved, c.Next.Sensed, c.Next.Placed, clicks[now] = false, false, false, 0
}

// notice fills in her percept for a step.
func (s *state) notice(c *Creature, step *Step, blinked bool) {
	percept := c.perceive(s.Tick)
	percept.NewTrial, percept.Moved = step.First, c.Next.Moved || blinked && c.adapter.graded
	percept.Last, percept.TimedOut = step.Last, step.Last && (c.Body.CutShort || !c.Ending())
	percept.Click = c.Next.Clicks[uint(s.Tick)%uint(len(c.Next.Clicks))]
	if percept.Click != 0 {
		step.Click = int8(cmp.Compare(percept.Click, 0))
	}
}

func (s *state) settleOverride(c *Creature, phase *levels.Phase) {
	if phase != nil {
		c.advice = s.advise(c, phase)
	}
	s.instruct(c, phase)
}

// think has her controller answer her percept.
func (s *state) think(c *Creature, step *Step) {
	c.Payoff = c.adapter.percept.Payoff()
	c.controller.answer(s, c, step)
}

// move has the world take a company's moves, all at once.
func (s *state) move(company []*Creature, phase *levels.Phase) {
	if len(s.moves) != len(company) {
		s.moves = make([]world.Move, len(company))
	}
	luck := s.luckOf(company)
	for i, c := range company {
		step := c.Trail.Latest()
		if step.Taught {
			c.Trial.Assisted++
			c.AssistedTicks++
		}
		if step.ByHand || c.timeLimit > 0 || c.Lessons.Taking.ByHand > 0 {
			c.Lessons.take(&c.Body, step, luck)
		}
		s.moves[i] = step.Move
	}
	company[0].World().Step(company[0].Body.State, s.moves, s.Tick, diceOf(company))
	if s.session() != nil {
		s.deliver(company)
	}
	for _, c := range company {
		step := c.Trail.Latest()
		step.To, step.Rewarded, step.Reward, step.Events = c.Body.At, c.Body.Rewarded(), c.Body.Earned(), c.Body.Events
		c.Trial.Reward += step.Reward
		if c.Lessons.Repeats > 0 {
			s.repeatSignals(c)
		}
		outOfTime := c.timeLimit > 0 && c.Trial.Ticks+1 >= c.timeLimit
		if !c.Ending() && (outOfTime || s.spent(c)) {
			c.cutShort(world.Failure)
		}
		if phase != nil {
			s.judge(c, phase)
		}
	}
	if len(company) > 1 {
		endTogether(company)
	}
}

// close is the end of a trial's last tick, on which no one moves.
func (s *state) close(company []*Creature) {
	for _, c := range company {
		c.Trail.Ended.CopyFrom(&c.Body)
		s.finish(c, s.Tick+1)
	}
}

// cutShort ends her trial at a place that would not have ended it.
func (c *Creature) cutShort(outcome world.Outcome) { c.Body.Outcome, c.Body.CutShort = outcome, true }

// finish counts her trial, which ended as the run's tick count became end.
func (s *state) finish(c *Creature, end int) {
	c.Last = Finished{
		c.Body.Outcome == world.Success, c.Trial.Ticks, c.Trial.Assisted, c.Body.Variant(), s.Phase, end, c.Body.At,
		endingOf(&c.Body), c.Body.Reached, c.Trial.Reward,
	}
	s.tally(c)
	score := c.trialScore(c.Trial.Ticks)
	c.add(score)
	if s.Phase < len(c.Phases) {
		c.Phases[s.Phase].add(score)
	}
	if c == s.creatures[0] && !s.examining {
		s.PhaseTrials++
	}
	if c.adapter.offer.TakesTurns(c.Body.Variant()) {
		c.Turns++
	}
	c.Lessons.finish(c.Ending(), s.rules.forgivesOvershoot())
	if c.Lessons.Repeats > 0 {
		c.Lessons.Repeats--
	}
	c.Trial.over = true
}

// begin starts a company's next trial, as the phase or a repeated lesson has it.
func (s *state) begin(company []*Creature) {
	s.beginAs(company, s.variantFor(company[0]), nil)
}

// variantFor is the kind of trial that the phase has next for her.
func (s *state) variantFor(c *Creature) (variant world.Variant) {
	if phase := s.phase(); phase != nil {
		variant = phase.VariantOf(s.level.World.Offer(), c.Phases[s.Phase].Trials)
	}
	return variant
}

// beginAs begins a trial of a kind, in a layout unless that is nil.
func (s *state) beginAs(company []*Creature, variant world.Variant, layout *world.Layout) {
	afresh := false
	s.starts = s.starts[:0]
	for _, c := range company {
		c.Lessons.keep(false)
		c.Trial, c.Next.Sensed = Trial{}, false
		if c.Lessons.Repeats == 0 || !s.stands(&c.Lessons.Last.Start) {
			c.Lessons.Repeats, afresh = 0, true
		}
		s.starts = append(s.starts, s.startOf(c))
	}
	if afresh {
		opening := s.openingFor(company[0], variant)
		opening.Starts, opening.Sealed, opening.Layout = s.starts, s.rules.startsSealed(), layout
		s.level.World.Begin(company[0].Body.State, opening, diceOf(company))
	}
	for _, c := range company {
		if c.Lessons.Repeats > 0 {
			c.returnToLesson(diceOf(company))
			s.refresh(c, nil)
		}
	}
	for _, c := range company {
		c.followLayout(s.level)
	}
}

func (s *state) startOf(c *Creature) world.Start {
	start := world.Start{At: c.Agent.At, Anywhere: c.Agent.Anywhere}
	if phase := s.phase(); phase != nil && len(phase.Starts) > 0 {
		if at, err := s.level.World.Settle(phase.Starts[c.Phases[s.Phase].Trials%len(phase.Starts)]); err == nil {
			c.startAt = at
			return world.Start{At: &c.startAt}
		}
	} else if phase != nil && phase.Anywhere {
		start.Anywhere = true
	}
	return start
}
