package mona

import "vivarium/agents"

const (
	// secondThoughts is the worth of a response that she has reason not to try:
	// less than a way that works, and more than a poor guess.
	secondThoughts = 0.3
	// slipperyTries is how often she tries each response in a slippery world.
	slipperyTries = 4
	// fatalTries is how often she tries a dead end in a varied one.
	fatalTries = 3
	// Curiosity renews after firstPatience failed trials, and then after twice as
	// many each time, up to lastPatience. A settled run of successes resets that.
	firstPatience = 2
	lastPatience  = 128
	settledRun    = 8
)

// curiosity is what one more try of a motor is worth at a receptor.
func (m *Mona) curiosity(at *receptor, tried *motor) float64 {
	if tried.Tries == slipperyTries && !tried.Doubt {
		return 0
	}
	enough := uint8(1)
	if m.s.Temper.Varied && tried.Fatal {
		enough = fatalTries
	} else if m.s.Temper.Slippery && !at.Ends {
		enough = slipperyTries
	}
	untried := at.After == none && tried.Tries < enough
	switch {
	case !untried && !tried.Doubt, m.s.Frozen:
		return 0
	case untried && !at.Hushed && !at.Ends && !m.s.Temper.Hushed:
		return m.s.Params.Curiosity
	}
	return min(secondThoughts, m.s.Params.Curiosity)
}

// lure is the motive that starts at a receptor without its being a goal.
func (m *Mona) lure(r receptorRef) float64 {
	at, lure := m.receptor(r), 0.0
	if at.Plain == trialOver || at.Ends && at.Goal {
		return 0
	}
	if at.Wanted && at.Ends && !m.knowsGoal() {
		return wantedWorth * max(m.s.Params.Curiosity, 1)
	}
	motors := m.motors(r)
	for i := range motors {
		lure = max(lure, m.curiosity(at, &motors[i]))
		if m.s.Clicks.approval(&motors[i]) > noticed && m.fresh(motors[i].TriedAt) {
			lure = max(lure, praiseWorth)
		}
	}
	return lure
}

func (m *Mona) updateLure(r receptorRef) {
	if lure := m.lure(r); lure != m.receptor(r).lure {
		m.receptor(r).lure = lure
		m.touch(r)
	}
}

// spendCuriosity notes that a response was tried, and that the trial went on.
func (m *Mona) spendCuriosity(taken step) {
	at := m.receptor(taken.From)
	if !m.s.Frozen && taken.To != trialOver {
		if at.Ends {
			m.reopen(taken.From)
		}
		at.GoesOn = true
		if taken.Taught && !at.Hushed {
			at.Hushed = true
			m.updateLure(taken.From)
		}
	}
	m.try(taken.From, int(taken.Motor))
	if taken.Stage != trialOver {
		m.try(taken.Stage, int(taken.Motor))
	}
}

func (m *Mona) try(r receptorRef, response int) {
	tried := &m.motors(r)[response]
	if tried.Again = min(tried.Again+1, deepRut); m.fresh(tried.TriedAt) {
		tried.Again = 0
	}
	tried.TriedAt = m.s.Tick
	changed := tried.Praise != 0
	if !m.s.Frozen && (tried.Doubt || tried.Tries < slipperyTries) {
		tried.Tries, tried.Doubt, changed = min(tried.Tries+1, slipperyTries), false, true
	}
	if changed {
		m.updateLure(r)
	}
}

// markEnd notes that a trial ended at a receptor from which none has gone on.
// Perhaps it was her response that ended it, so the others keep a little of
// their interest, unless it hurt.
func (m *Mona) markEnd(r receptorRef, pain float64) {
	at := m.receptor(r)
	at.Ends, at.Wanted = true, pain == 0 && (at.Wanted || m.shaped())
	motors := m.motors(r)
	for i := range motors {
		if pain > 0 || i == m.s.Trial.Response || m.s.Trial.Response == agents.Wait {
			motors[i].Tries, motors[i].Doubt = max(motors[i].Tries, 1), false
		}
	}
	m.updateLure(r)
}

// reopen takes back the belief that trials end at a receptor.
func (m *Mona) reopen(r receptorRef) {
	m.receptor(r).Ends = false
	motors := m.motors(r)
	for i := range motors {
		motors[i].Tries = 0
	}
	m.updateLure(r)
}

// haveSecondThoughts offers one more try to every motor but the one that failed.
func (m *Mona) haveSecondThoughts(r receptorRef, failed int32) {
	motors := m.motors(r)
	for i := range motors {
		motors[i].Doubt = i != int(failed)
		if motors[i].Fatal && m.s.Temper.Slippery {
			// Failures come by chance here, and are no reason to retry what is deadly.
			safety, _ := m.safety(r, i)
			motors[i].Doubt = motors[i].Doubt && (safety > 0.5 || !m.hurts(r, i))
		}
	}
	m.updateLure(r)
}

func (m *Mona) hurts(r receptorRef, response int) bool {
	for _, d := range m.from(r) {
		if int(d.Motor) == response && d.Pain > 0 {
			return true
		}
	}
	return false
}

// countOutcome renews her curiosity, ever more rarely, while trials fail.
func (m *Mona) countOutcome(success bool) {
	t := &m.s.Temper
	if success {
		if t.Successes = min(t.Successes+1, settledRun); t.Successes == settledRun {
			t.Failures, t.Patience = 0, firstPatience
		}
		return
	}
	t.Successes = 0
	if t.Failures++; t.Failures > t.Patience {
		t.Failures, t.Patience = 0, min(2*t.Patience, lastPatience)
		m.renewCuriosity()
	}
}

func (m *Mona) renewCuriosity() {
	for i := range m.s.Receptors {
		if r := receptorRef(i); m.receptor(r).GoesOn {
			m.haveSecondThoughts(r, agents.Wait)
		}
	}
}
