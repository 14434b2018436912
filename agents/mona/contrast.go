package mona

import (
	"math/bits"
	"slices"
)

const (
	everyMotor = -1
	// maxCases is how many past wagers she compares, one to a bit of a caseSet.
	maxCases = 64
	// eagerPuzzles is how many surprises in a row each start a search. After
	// that, only one in so many does.
	eagerPuzzles = 16
	// Harmless surprises are not worth more thought than stepsPerTick steps of
	// history a tick, of which she can borrow maxBusy ticks' worth.
	stepsPerTick  = 16
	maxBusy       = 10_000
	suspectEffort = 10
)

// caseSet is a set of past wagers of one mediator. Bit 0 is the latest.
type caseSet uint64

func (c caseSet) size() int { return bits.OnesCount64(uint64(c)) }

// suspect is an event that fired before some of the cases.
type suspect struct {
	event event
	cases caseSet
	// meant holds the cases in which it was not one of a teacher's asides.
	meant caseSet
	// age is the ticks from its first firing to the latest case that it preceded.
	age     int
	inPlace bool
}

// contrast compares what had fired before a mediator's wins with what had fired
// before its losses.
type contrast struct {
	steps     []int // of the history, one a case
	won, lost caseSet
	// refused holds the losses in which another motor was chosen, and forgone
	// those of them in which she chose it herself and it had the same effect.
	refused, forgone caseSet
	suspects         []suspect
	// byReceptor and byMediator count from 1 into suspects.
	byReceptor, byMediator []int32
	distinct, present      []suspect
}

// puzzleOver seeks bridges for the mediators of one receptor and motor, after a
// surprise. A grave one, a dead end or a teacher's dissent, needs less evidence.
func (m *Mona) puzzleOver(cause receptorRef, motor int32, grave bool) {
	if m.s.Frozen || m.s.Params.MaxLevel == 0 || m.s.Trial.Steps == 0 {
		return
	}
	if plain := m.receptor(cause).Plain; plain != cause {
		// A context that holds wherever the receptor fires is the simpler.
		m.puzzleOver(plain, motor, grave)
	}
	deadly := false
	for _, d := range m.from(cause) {
		deadly = deadly || d.Motor == motor && m.receptor(d.Effect).deadEnd()
	}
	if grave = grave || deadly; !deadly && !m.isStage(cause) && !m.reached(cause) {
		return // nothing ever fires before it
	}
	for ref, d := range m.from(cause) {
		wanted := d.Motor == motor || motor == everyMotor && d.TaughtAt > 0
		wanted = wanted && (!m.s.Temper.Slippery || d == m.proven(cause, d.Motor))
		if !wanted || m.inPlace(d) && cause == d.Effect || m.receptor(d.Effect).deadEnd() {
			continue
		}
		if d.Puzzles = d.Puzzles%(2*eagerPuzzles) + 1; d.Puzzles > eagerPuzzles {
			if d.Puzzles < 2*eagerPuzzles {
				continue
			}
			d.Puzzles = eagerPuzzles
		}
		if temper := &m.s.Temper; grave || temper.BusyUntil < m.s.Tick+maxBusy {
			effort := m.explain(ref, grave)
			temper.BusyUntil = min(max(temper.BusyUntil, m.s.Tick)+effort/stepsPerTick, m.s.Tick+2*maxBusy)
		}
	}
}

// explain replaces a mediator's bridges with the fewest that account for its
// recent wins and losses. It returns the effort, in steps of history.
func (m *Mona) explain(ref mediatorRef, grave bool) int {
	c, d := &m.scratch.contrast, m.mediator(ref)
	m.gatherCases(d, grave)
	// If it has only ever lost and then only won, the world may have changed.
	if c.won == 0 || c.lost == 0 || c.refused == 0 && c.won < c.lost&-c.lost && d.bridges == 0 {
		return 0
	}
	effort := m.gatherSuspects(d, grave)
	defer c.dismiss()
	if m.accountedFor(d) {
		d.Puzzles = 0
		return effort
	}
	found := c.anyAccount(min(m.s.Params.MaxLevel, maxCauses), grave)
	if found.size > 0 {
		d.Puzzles = 0
		if c.lost&1 != 0 && c.refused == 0 {
			m.doubtLesson(d, false) // what she took for the teacher's aside may be needed
		}
	}
	m.adopt(ref, &found)
	return effort
}

// accountedFor says that a mediator's bridges already part its wins from its losses.
func (m *Mona) accountedFor(d *mediator) bool {
	c := &m.scratch.contrast
	mixed := func(cases caseSet) bool { return cases&c.won != 0 && cases&c.lost != 0 }
	rest := c.won | c.lost
	for b := range m.bridgesTo(d) {
		if mixed(c.covered(b)) {
			return false
		}
		rest &^= c.covered(b)
	}
	return !mixed(rest)
}

func (c *contrast) dismiss() {
	for _, s := range c.suspects {
		*c.place(s.event) = 0
	}
}

// anyAccount tries all the cases, and then only her real wagers. It leaves the
// contrast with the cases that it used.
func (c *contrast) anyAccount(level int, grave bool) account {
	found := c.bestAccount(level, grave)
	if found.size == 0 && c.forgone != 0 {
		c.lost, c.refused = c.lost&^c.forgone, c.refused&^c.forgone
		found = c.bestAccount(level, grave)
	}
	return found
}

// adopt makes the bridges of an account, prunes those that it replaces or the
// cases refute, and has each replay the cases to find its enablement.
func (m *Mona) adopt(ref mediatorRef, found *account) {
	c, d := &m.scratch.contrast, m.mediator(ref)
	rules := found.rules[:found.size]
	outworn := func(b *bridge) bool {
		if b.Effect != ref || slices.ContainsFunc(rules, func(r rule) bool { return r.causes == b.Causes }) {
			return false
		}
		won, lost := (c.covered(b) & c.won).size(), (c.covered(b) & c.lost).size()
		if found.size > 0 {
			return won > 0 && lost > 0 || found.enables && won > 0 || !found.enables && lost > 0
		}
		return min(won, lost)*tolerance > max(won, lost)
	}
	changed := false
	for b := range m.bridgesTo(d) {
		changed = changed || outworn(b) && m.s.Params.PruneParasites
	}
	if changed {
		m.dropBridges(outworn)
	}
	for _, r := range rules {
		if !slices.ContainsFunc(m.s.Bridges, func(b bridge) bool { return b.Effect == ref && b.Causes == r.causes }) {
			m.addBridge(bridge{Causes: r.causes, Effect: ref, Span: r.span})
		}
	}
	if !changed && found.size == 0 {
		return
	}
	rest := c.won | c.lost
	for b := range m.bridgesTo(d) {
		m.replay(&b.Wagers, c.covered(b))
		rest &^= c.covered(b)
	}
	m.replay(&d.Base, rest)
	m.enable(d)
}

// replay sets a record to what some of the cases, if there are any, would make it.
func (m *Mona) replay(w *wagers, cases caseSet) {
	c := &m.scratch.contrast
	if cases == 0 {
		return
	}
	*w = wagers{Record: w.Record}
	if cases&^c.refused == 0 || m.s.Temper.Slippery {
		w.Won = 1 // it has never been tried out of context, or may have been unlucky
	}
	for n := len(c.steps) - 1; n >= 0; n-- {
		switch bit := caseSet(1) << n; {
		case cases&bit == 0:
		case c.won&bit != 0:
			w.win(m.s.Params.Forgetting)
		case c.refused&bit != 0:
			w.Refused = true
		default:
			w.miss(m.s.Params.Forgetting, maxCases)
			if m.s.History[c.steps[n]].Fatal {
				w.fail(1, m.s.Temper.Slippery)
			}
		}
	}
}
