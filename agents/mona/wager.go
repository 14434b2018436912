package mona

import (
	"vivarium/agents/portable"
)

const (
	// maxRivals bounds the effects that she keeps for one deed.
	maxRivals = 32
	// longestWait is the most bouts after which she looks for a former result.
	longestWait = 40
	// confirmed is the nats that a surprise costs her when it comes again at once.
	confirmed = 2
)

// arrive moves her on by one tick, to the receptor of a look.
func (m *Mona) arrive(next step) {
	s, now := &m.s, &m.s.Now
	if s.Atlas != nil {
		m.locate(&next)
	}
	s.Tick++
	from := deed{now.Receptor, int32(now.Response)}
	if last := len(s.History) - 1; last >= 0 && next.follows() && !s.Frozen {
		s.History[last].Motor, s.History[last].Taught = from.Motor, now.Taught
	}
	if now.Taught && next.follows() {
		now.Led++
	}
	if now.Stranded && next.follows() && m.site(deed{from.Receptor, teacher}).First == none {
		now.Strayed++
	}
	m.fire(from, now.Taught, &next)
	if now.Gap = s.Frozen; !s.Frozen {
		m.remember(next)
		if m.receptor(from.Receptor).uses == 0 {
			m.release(from.Receptor)
		}
	}
	if next.Payoff > 0 && !next.First {
		if !s.Frozen {
			// If she had to find a way of her own, there may be a better one.
			s.Priors.Trust = s.Priors.Trust && now.Strayed == 0 || 2*now.Led > s.Tick-now.Bout
		}
		m.endBout()
	}
}

// fire fires the receptor of a step, and settles the wagers on the deed before it.
func (m *Mona) fire(from deed, taught bool, next *step) {
	s, now := &m.s, &m.s.Now
	look, key := s.Atlas.Name(next.Look, next.At)
	next.Receptor, next.Via = m.receptorAt[key], none
	if next.Receptor == nowhere && !s.Frozen {
		next.Receptor = m.addReceptor(receptor{Senses: m.sensesOf(look, next), Goal: next.Payoff > 0, Look: look, Key: key})
		s.Inquiry.Novel, s.Inquiry.Conflict = true, s.Inquiry.Conflict || s.Atlas != nil
	}
	if next.Receptor == nowhere {
		next.Receptor = m.receptorAt[uint64(look)]
	}
	if next.follows() && from.Receptor != nowhere {
		if taught && !s.Frozen {
			m.settle(deed{from.Receptor, teacher}, event{Motor: from.Motor + 1}, false)
		}
		next.Via, next.Echo = m.settle(from, event{Receptor: next.Receptor}, next.Payoff < 0)
		m.learnPayoff(from.Receptor, next)
	}
	if next.First {
		now.Trial, now.Over, s.Priors.Plenty = s.Tick, false, 0
		m.endBout()
	}
	m.follow(s.Tick, from.Receptor, next)
	now.Receptor, now.Via, now.Payoff = next.Receptor, next.Via, next.Payoff
}

// settle decides the wagers on a deed, and returns the step or lesson that won.
// It reports whether that only echoed a result that lasts.
func (m *Mona) settle(at deed, effect event, hurts bool) (_ mediatorRef, echo bool) {
	s := m.site(at)
	among, fired := m.wagering(s, m.s.Now.Holding), m.find(at, effect, hurts)
	expected := m.enablement(among, fired)
	if at.Motor == teacher {
		m.s.Inquiry.Conflict = m.s.Inquiry.Conflict || s.TriedAt > m.s.Now.Trial && m.mediator(fired).FiredAt != s.TriedAt
	} else {
		echo = m.extendRun(s, among, effect.Receptor, expected) && fired != none
	}
	if echo && s.Run.Length == 2 && !m.s.Frozen {
		m.surprise(at, confirmed)
	}
	if s.TriedAt = m.s.Tick; m.s.Frozen || echo || fired == none && among.kinds >= maxRivals {
		return fired, echo
	}
	if fired == none {
		fired, m.s.Inquiry.Novel = m.hypothesise(at, effect, hurts), true
	}
	m.win(among, fired)
	// Among many wagers, it takes several to move an enablement.
	if s.Tries = min(s.Tries+1, 1<<30); float64(s.Tries) <= enoughTries || expected < 1 && int(s.Tries)%(1+int(among.wagers/16)) == 0 {
		m.s.Plan.Drift++
	}
	if expected < 1 && s.Tries > 1 {
		m.surprise(at, -portable.Log(max(expected, 0.1/max(among.wagers, 1))))
	}
	if at.Motor != teacher && m.follows(Extinction) {
		m.extinguish(at, fired)
	}
	if s.Former != none && fired != s.Former && int(s.RetryIn) <= m.s.Now.Bouts {
		m.putOff(at)
	}
	return fired, false
}

// win gives a wager to the one of some rivals that stands for a step or lesson.
func (m *Mona) win(among rivals, fired mediatorRef) {
	keep, now := 1-m.s.Params.Forgetting, &m.s.Now
	winner := m.beside(among.first, fired)
	for _, d := range m.each(among) {
		d.Won = float64(d.Won * keep)
	}
	d, base := m.mediator(winner), m.mediator(fired)
	if base.Motor == teacher && d.FiredIn != now.Bouts && among.kinds > 1 {
		m.s.Plan.Outdated = true
	}
	d.Won, d.FiredIn, d.FiredAt, base.FiredAt = d.Won+1, now.Bouts, m.s.Tick, m.s.Tick
}

// learnPayoff notes what a step brought, and that the trial went on before it.
func (m *Mona) learnPayoff(from receptorRef, next *step) {
	if m.s.Frozen {
		return
	}
	left := m.receptor(from)
	if left.WentOn++; left.Ended > 0 {
		m.s.Plan.Drift++
	}
	m.learnWorth(next.Payoff)
	if d := m.mediator(next.Via); next.Via != none && next.Payoff != d.Payoff {
		share := max(1/max(d.Won, 1), m.s.Params.Forgetting, 0.05)
		if d.Payoff == 0 {
			share = 1
		}
		d.Payoff, d.Need = toward(d.Payoff, next.Payoff, share), next.Need
		m.s.Plan.Drift++
	}
}
