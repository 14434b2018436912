package model

import "iter"

const (
	// maxRivals bounds the effects that she keeps for one deed.
	maxRivals = 32
	// FewTries is how many it takes before one more result hardly matters.
	FewTries = 4
	// steadyWagers is how many it takes for an enablement to need one more surprise to move.
	steadyWagers = 16
	// leastPayoffShare keeps a mean payoff following about the last 20.
	leastPayoffShare = 0.05
	// mostTries and longestRun keep counts from overflowing.
	mostTries, longestRun = 1 << 30, 200
	// noWagers stands for 0 under a fraction.
	noWagers = 1e-9
)

// Rivals is the mediators of a site that wager in some context.
type Rivals struct {
	First MediatorRef
	Needs Holding
	// Wagers is all that they have made, and Kinds counts those that have won any.
	Wagers float64
	Kinds  int
}

// Share is some wins over all their wagers.
func (r Rivals) Share(won float64) float64 { return won / max(r.Wagers, noWagers) }

// Wagering finds the rivals that wager at a site while some conditions hold.
func (m *Model) Wagering(at *Site, held Holding) Rivals {
	found := m.firstWagering(at, held)
	for _, d := range m.Each(found) {
		found.Wagers += d.Won
		if d.Won > 0 {
			found.Kinds++
		}
	}
	return found
}

// firstWagering finds them, but does not count their wagers.
func (m *Model) firstWagering(at *Site, held Holding) Rivals {
	ref := at.First
	for m.Mediators[ref].Needs&^held != 0 {
		ref = m.Mediators[ref].Next
	}
	return Rivals{First: ref, Needs: m.Mediators[ref].Needs}
}

// Each yields some rivals.
func (m *Model) Each(some Rivals) iter.Seq2[MediatorRef, *Mediator] {
	return func(yield func(MediatorRef, *Mediator) bool) {
		for ref := some.First; ref != None && m.Mediators[ref].Needs == some.Needs; ref = m.Mediators[ref].Next {
			if !yield(ref, &m.Mediators[ref]) {
				return
			}
		}
	}
}

// Enablement is the successful wagers of a step or lesson over all the wagers that it
// and its rivals have made: the estimate of a transition's probability.
func (m *Model) Enablement(among Rivals, base MediatorRef) float64 {
	for _, d := range m.Each(among) {
		if d.Base == base && d.Won > 0 {
			return d.Won / among.Wagers
		}
	}
	return 0
}

// ChanceOf is the enablement of the steps among some rivals that have an effect.
func (m *Model) ChanceOf(among Rivals, effect ReceptorRef) float64 {
	won := 0.0
	for _, d := range m.Each(among) {
		if m.Mediator(d.Base).Effect.Receptor == effect {
			won += d.Won
		}
	}
	return among.Share(won)
}

// Ending is the chance that one of some rivals ends the trial.
func (m *Model) Ending(among Rivals) float64 {
	ended := 0.0
	for _, d := range m.Each(among) {
		if to := m.Receptor(m.Mediator(d.Base).Effect.Receptor); to.WentOn < to.Ended {
			ended += d.Won
		}
	}
	return among.Share(ended)
}

// Promises reports whether a step pays, or leads on to somewhere else.
func (m *Model) Promises(step MediatorRef) bool {
	d := m.Mediator(step)
	return d.Motor != Teacher && (d.Payoff > 0 || d.Effect.Receptor != d.Cause.Receptor && m.Receptor(d.Effect.Receptor).GoesOn() > 0)
}

// LatestLesson is the mediator by which a teacher last chose a deed's motor, while some
// contexts hold, or None if she has since chosen another.
func (m *Model) LatestLesson(done Deed, held Holding) MediatorRef {
	found, latest := None, 0
	for ref, d := range m.Each(m.firstWagering(m.Site(LessonsAt(done.Receptor)), held)) {
		if d.Won == 0 || d.FiredIn < latest {
			continue
		}
		if d.FiredIn > latest {
			found, latest = None, d.FiredIn
		}
		if m.Mediator(d.Base).Effect == Choosing(done.Motor) {
			found = ref
		}
	}
	return found
}

// Transition is one try of a deed, with what she had expected of it.
type Transition struct {
	Deed
	Site   *Site
	Effect Event
	Hurts  bool
	// Among is those that wagered, and Fired the step or lesson that won, or None if it is new.
	Among Rivals
	Fired MediatorRef
	// Expected is the enablement that it had.
	Expected float64
	// Before is the run that it had in this trial and this context, if Again.
	Before Run
	Again  bool
	// Conflicts says that it has had another result in this trial.
	Conflicts bool
}

// Try notes that a deed has had an effect, and learns nothing yet.
func (m *Model) Try(at Deed, effect Event, hurts bool) Transition {
	s := m.Site(at)
	t := Transition{Deed: at, Site: s, Effect: effect, Hurts: hurts, Among: m.Wagering(s, m.Now.Holding), Fired: m.Find(at, effect, hurts), Before: s.Run}
	t.Expected = m.Enablement(t.Among, t.Fired)
	inTrial := m.TriedThisTrial(s)
	if at.Motor == Teacher {
		t.Conflicts = inTrial && m.Mediator(t.Fired).FiredAt != s.TriedAt
	} else {
		t.Conflicts = inTrial && effect.Receptor != s.Run.Effect
		t.Again = inTrial && s.Run.Needs == t.Among.Needs
		if !t.Again || t.Conflicts {
			s.Run.Length = 0
		}
		s.Run = Run{effect.Receptor, t.Among.Needs, min(s.Run.Length+1, longestRun)}
	}
	s.TriedAt = m.Tick
	return t
}

// TriedThisTrial reports whether a deed has been.
func (m *Model) TriedThisTrial(s *Site) bool { return s.TriedAt > m.Now.Trial }

// Learn gives a try's wager to the step or lesson that won it, which may be new. It
// reports whether there was room for that.
func (m *Model) Learn(t *Transition) bool {
	if t.Fired == None {
		if t.Among.Kinds >= maxRivals {
			return false
		}
		t.Fired = m.Hypothesise(t.Deed, t.Effect, t.Hurts)
	}
	keep, winner := 1-m.Params.Forgetting, m.beside(t.Among.First, t.Fired)
	for _, d := range m.Each(t.Among) {
		d.Won = float64(d.Won * keep)
	}
	d, s := m.Mediator(winner), t.Site
	if t.Motor == Teacher && d.FiredIn != m.Now.Bouts && t.Among.Kinds > 1 {
		m.Version.Structure++ // The latest lesson may now be another.
	}
	d.Won, d.FiredIn, d.FiredAt = d.Won+1, m.Now.Bouts, m.Tick
	m.Mediator(t.Fired).FiredAt = m.Tick
	s.Tries = min(s.Tries+1, mostTries)
	if s.Tries <= FewTries || t.Expected < 1 && int(s.Tries)%(1+int(t.Among.Wagers/steadyWagers)) == 0 {
		m.Version.Drift++
	}
	return true
}

// LearnPayoff notes what a step brought, and that the trial went on before it.
func (m *Model) LearnPayoff(from ReceptorRef, next *Step) {
	left := m.Receptor(from)
	left.WentOn++
	if left.Ended > 0 {
		m.Version.Drift++
	}
	m.learnWorth(next.Payoff)
	if d := m.Mediator(next.Via); next.Via != None && next.Payoff != d.Payoff {
		share := max(1/max(d.Won, 1), m.Params.Forgetting, leastPayoffShare)
		if d.Payoff == 0 {
			share = 1
		}
		d.Payoff, d.Need = Toward(d.Payoff, next.Payoff, share), next.Need
		m.Version.Drift++
	}
}

// TakeBack undoes the wager that a step or lesson won at a tick.
func (m *Model) TakeBack(at Deed, base MediatorRef, tick int) {
	s, winner := m.Site(at), None
	for ref, d := range m.From(s.First) {
		if d.Base == base && d.Won > 0 && (winner == None || d.FiredAt > m.Mediator(winner).FiredAt) {
			winner = ref
		}
	}
	if winner == None {
		return
	}
	// What is left of a single wager that has faded is no wager.
	d := m.Mediator(winner)
	d.Won--
	if d.Won < 0.5 {
		d.Won = 0
	}
	s.Tries, s.TriedAt = max(s.Tries-1, 0), min(s.TriedAt, m.Now.Trial)
	if m.Mediator(base).Born >= tick {
		m.discard(base)
	}
}
