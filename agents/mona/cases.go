package mona

// gatherCases finds a mediator's latest wagers in the history.
func (m *Mona) gatherCases(d *mediator, grave bool) {
	c := &m.scratch.contrast
	c.steps, c.won, c.lost, c.refused, c.forgone = c.steps[:0], 0, 0, 0, 0
	plain, taught := m.receptor(d.Cause).Plain, m.taught(d, d.Need) && len(m.s.Needs) == 1
	var inTrial, midway caseSet
	for i := len(m.s.History) - 1; i >= 0 && (len(c.steps) < maxCases || inTrial != 0); i-- {
		taken := &m.s.History[i]
		if taken.From == plain && (d.Cause == plain || taken.Stage == d.Cause) && len(c.steps) < maxCases && m.telling(i, d) {
			inTrial |= c.admit(i, taken, d, taught && taken.deepest() == d.Cause, grave && !m.s.Temper.Slippery)
		}
		if taken.First {
			if inTrial != 0 && taken.Taught && !m.receptor(taken.From).Opens && m.reached(taken.From) {
				midway |= inTrial
			}
			inTrial = 0
		}
	}
	// A lesson that began midway says nothing about what might have gone before.
	if midway != c.won|c.lost {
		c.won, c.lost, c.refused = c.won&^midway, c.lost&^midway, c.refused&^midway
	}
}

// telling says that a step adds to the evidence. A run of bumps counts once, and
// in a slippery world a harmless loss counts only if it came three times running.
func (m *Mona) telling(index int, d *mediator) bool {
	taken, run := m.s.History[index], 1
	for i := index; i > 0 && run <= slipperyTries && !m.s.History[i].First; i-- {
		if before := m.s.History[i-1]; before.From != taken.From || before.Motor != taken.Motor || taken.To != taken.From {
			break
		}
		run++
	}
	if m.s.Temper.Slippery && taken.Motor == d.Motor && taken.To != d.Effect && !taken.Fatal {
		return run == 3
	}
	return run == 1
}

// admit makes a case of a step at a mediator's cause, if it bears on the mediator.
func (c *contrast) admit(index int, taken *step, d *mediator, taught, forgoing bool) caseSet {
	bit := caseSet(1) << len(c.steps)
	switch {
	case taken.Motor == d.Motor && taken.To == d.Effect:
		c.won |= bit
	case taken.Motor == d.Motor:
		c.lost |= bit
	case taken.Meant && taught:
		c.lost, c.refused = c.lost|bit, c.refused|bit
	case taken.To == d.Effect && forgoing:
		c.lost, c.refused, c.forgone = c.lost|bit, c.refused|bit, c.forgone|bit
	default:
		return 0
	}
	c.steps = append(c.steps, index)
	return bit
}

// reached says that another receptor leads to this one.
func (m *Mona) reached(r receptorRef) bool {
	for ref := m.receptor(r).in; ref != none; ref = m.mediator(ref).nextIn {
		if !m.inPlace(m.mediator(ref)) {
			return true
		}
	}
	return false
}

// gatherSuspects lists what fired before each case, in its trial and within the
// firing history. What she did at the mediator's own receptor is mostly her other
// tries, so it counts only against a dead end.
func (m *Mona) gatherSuspects(d *mediator, grave bool) (effort int) {
	c := &m.scratch.contrast
	c.suspects = c.suspects[:0]
	c.byReceptor = append(c.byReceptor, make([]int32, max(len(m.s.Receptors)-len(c.byReceptor), 0))...)
	c.byMediator = append(c.byMediator, make([]int32, max(len(m.s.Mediators)-len(c.byMediator), 0))...)
	own := m.receptor(d.Cause).Plain
	rites := grave && c.refused == 0 && !m.lookAlike(own)
	for n, at := range c.steps {
		for i := at - 1; i >= max(at-m.s.Params.History, 0) && !m.s.History[i+1].First; i-- {
			effort++
			taken := m.s.History[i]
			if taken.From == own && (!rites || taken.Motor == d.Motor) {
				continue
			}
			seen := suspect{event: event{Receptor: taken.From}, cases: 1 << n, age: at - i}
			if !taken.Aside {
				seen.meant = seen.cases
			}
			if taken.From != own {
				c.note(seen)
			}
			if ref := m.find(taken.From, taken.Motor, taken.To); ref != none {
				seen.event, seen.inPlace = event{Mediator: ref}, taken.From == taken.To
				c.note(seen)
			}
		}
	}
	return effort + suspectEffort*len(c.suspects)
}

func (c *contrast) place(e event) *int32 {
	if e.Mediator != none {
		return &c.byMediator[e.Mediator]
	}
	return &c.byReceptor[e.Receptor]
}

func (c *contrast) note(seen suspect) {
	place := c.place(seen.event)
	if *place == 0 {
		c.suspects = append(c.suspects, seen)
		*place = int32(len(c.suspects))
		return
	}
	known := &c.suspects[*place-1]
	if known.cases == seen.cases {
		known.age = seen.age
	}
	known.cases, known.meant = known.cases|seen.cases, known.meant|seen.meant
}

// covered is the cases before which all of a bridge's causes had fired.
func (c *contrast) covered(b *bridge) caseSet {
	cases := c.won | c.lost
	for _, cause := range b.causes() {
		place := *c.place(cause)
		if place == 0 {
			return 0
		}
		cases &= c.suspects[place-1].cases
	}
	return cases
}
