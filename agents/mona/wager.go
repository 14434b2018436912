package mona

const (
	// maxCount keeps counts far from overflow.
	maxCount = 1 << 20
	// retrySoon is how many ticks after a loss a win shows that trying again works.
	retrySoon = 3
	// maxPatience keeps one lucky win from making her push at a wall for ever.
	maxPatience = 40
	// retriesHeeded is how many such tries count at one receptor.
	retriesHeeded = 3
	// retryTrials is how long she leaves a broken mediator before trying it.
	retryTrials = 40
	// surprise is how far a wager's result must be from its enablement to send
	// her looking for a context.
	surprise = 0.25
)

// takeStep settles the wagers on her last response, now that a receptor has
// answered it, and moves any long mediator under way to its next stage.
func (m *Mona) takeStep(effect receptorRef, pain float64) {
	t := &m.s.Trial
	taken := step{From: t.Receptor, Stage: t.Stage, Motor: int32(t.Response), To: effect, Taught: t.Taught}
	m.record(taken)
	next := trialOver
	if fired := m.settle(taken.From, taken, pain); t.Anchored {
		next = m.mediator(fired).Then
	}
	switch {
	case taken.Stage == trialOver:
	case !taken.Taught && taken.From == effect && m.find(taken.Stage, taken.Motor, effect) == none && m.idle(effect, taken.Motor):
		next = taken.Stage
	default:
		if fired := m.settle(taken.Stage, taken, pain); m.mediator(fired).Then != trialOver {
			next = m.mediator(fired).Then
		}
	}
	t.Stage = next
	m.spendCuriosity(taken)
}

// settle decides the wagers of all that the cause and the step's motor set
// going, and returns the mediator that fired.
func (m *Mona) settle(cause receptorRef, taken step, pain float64) mediatorRef {
	fired, rivals, surprised, stalls := none, 0, false, false
	broken := m.s.Temper.Slippery && m.ruling(m.proven(cause, taken.Motor)).Broken
	for ref, d := range m.from(cause) {
		switch {
		case d.Motor != taken.Motor:
		case d.Effect == taken.To:
			fired = ref
		default:
			rivals++
			stalls = stalls || d.Effect == taken.From || taken.To == taken.From && m.receptor(d.Effect).GoesOn
			surprised = m.lose(ref, taken) || surprised
		}
	}
	if !m.s.Frozen && cause != taken.From && (fired != none || surprised) {
		m.judgeStage(taken, surprised && stalls)
	}
	if fired == none && !m.s.Frozen && rivals < maxRivals {
		fired = m.addMediator(cause, taken.Motor, taken.To)
		m.mediator(fired).Pain = pain
	}
	if fired != none {
		surprised = m.win(fired, pain) && rivals > 0 || surprised
	}
	if m.s.Temper.Slippery {
		surprised = m.ruling(m.proven(cause, taken.Motor)).Broken != broken
	}
	if surprised && !taken.Taught && cause == taken.deepest() && !m.receptor(taken.To).deadEnd() {
		m.puzzleOver(cause, taken.Motor, false)
	}
	return fired
}

// proven is the mediator that a motor is for, as far as she can tell. In a
// slippery world the others are slips, and only its breaking or mending is a
// surprise.
func (m *Mona) proven(cause receptorRef, motor int32) *mediator {
	proven := m.mediator(none)
	for _, d := range m.from(cause) {
		if d.Motor == motor && !m.inPlace(d) && !m.receptor(d.Effect).deadEnd() && m.wins(d) > m.wins(proven) {
			proven = d
		}
	}
	return proven
}

// wins weighs the wagers that a mediator has won, in any context.
func (m *Mona) wins(d *mediator) float64 {
	won := d.Base.Won
	for b := range m.bridgesTo(d) {
		won += b.Wagers.Won
	}
	return won
}

// win fires a mediator and reports whether that was a surprise.
func (m *Mona) win(ref mediatorRef, pain float64) bool {
	d := m.mediator(ref)
	ruling := m.ruling(d)
	surprised := ruling.reliability() < 1-surprise
	if !m.s.Frozen {
		if d.Losses > 0 && m.s.Tick-d.LostAt <= retrySoon {
			m.noteRetry(d, true)
			d.Patience = max(d.Patience, min(d.Losses, maxPatience))
		}
		if ruling.Run > 0 {
			m.noteVariety()
		}
		ruling.win(m.s.Params.Forgetting)
		if ruling != &d.Base && !m.s.Params.PruneParasites {
			d.Base.win(m.s.Params.Forgetting)
		}
		if d.Pain = toward(d.Pain, pain, 0.25); d.Pain < faded*m.s.Temper.Scale && pain == 0 {
			d.Pain = 0
		}
	}
	d.FiredAt, d.Losses = m.s.Tick, 0
	m.enable(d)
	m.fireCauses(d.causes)
	return surprised
}

// lose settles a wager whose effect did not fire, and reports whether that was
// a surprise.
func (m *Mona) lose(ref mediatorRef, taken step) bool {
	d, t := m.mediator(ref), &m.s.Trial
	ruling := m.ruling(d)
	surprised := ruling.reliability() > surprise
	if !m.s.Frozen {
		if d.Losses > 0 {
			m.noteRetry(d, false)
		}
		if effect := m.receptor(d.Effect); effect.Goal && effect.FiredAt >= t.Start {
			m.s.Temper.GoalsGo = true
		} else if d.FiredAt > t.Start {
			// One response has had two results in one trial.
			m.receptor(taken.From).Alike = true
		}
		broken := ruling.Broken
		ruling.miss(m.s.Params.Forgetting, m.slack()+d.Patience)
		if ruling.Broken && !broken {
			ruling.RetryAt = t.Number + retryTrials
			m.s.Temper.expectRetry(ruling.RetryAt)
			m.doubtLesson(d, true)
		}
	}
	if d.LostAt <= t.Spell {
		t.Losers = append(t.Losers, ref)
	}
	d.LostAt, d.Losses = m.s.Tick, min(d.Losses+1, maxCount)
	m.enable(d)
	return surprised
}

// blame turns the wagers lost on a step into failures, because it led to a dead
// end. She then has second thoughts about the other motors there.
func (m *Mona) blame(taken step, pain float64) {
	m.motors(taken.From)[taken.Motor].Fatal = true
	m.updateLure(taken.From)
	weight := 1 + min(pain/max(m.s.Temper.Scale, faded), 2)
	for _, cause := range [...]receptorRef{taken.From, taken.Stage} {
		failed, gamble := false, false
		for _, d := range m.from(cause) {
			if d.Motor != taken.Motor || d.Effect == taken.To || m.receptor(d.Effect).deadEnd() || d.Losses > 1+d.Patience {
				continue
			}
			failed = true
			if m.inPlace(d) {
				m.notePeril(taken.From)
			}
			gamble = gamble || m.ruling(d).Failed > 0
			m.ruling(d).fail(weight, m.s.Temper.Slippery)
			m.doubtLesson(d, false)
			m.enable(d)
		}
		if failed && cause == taken.Stage {
			m.doubtAnchor(cause)
		}
		if gamble {
			m.forgive(cause, taken.Motor)
		}
		if failed && cause == taken.deepest() {
			m.haveSecondThoughts(cause, taken.Motor)
			m.puzzleOver(cause, taken.Motor, true)
		}
	}
}

// forgive mends what one failure broke at a receptor, now that the motor which
// she turned to has failed more than once.
func (m *Mona) forgive(cause receptorRef, motor int32) {
	for _, d := range m.from(cause) {
		if d.Motor != motor && d.bridges == 0 && d.Base.Broken && d.Base.Run == 1 {
			d.Base.Broken = false
			m.enable(d)
		}
	}
}

// retryBroken gives another chance to mediators that broke without harm, as at
// a wall. Motive then decides whether one is worth the trip.
func (m *Mona) retryBroken() {
	temper, now := &m.s.Temper, m.s.Trial.Number
	if temper.RetryAt == 0 || temper.RetryAt > now {
		return
	}
	temper.RetryAt = 0
	for i := range m.s.Mediators {
		d := &m.s.Mediators[i]
		switch at := d.Base.RetryAt; {
		case at > now:
			temper.expectRetry(at)
		case at > 0 && d.bridges == 0:
			d.Base = wagers{Won: 1, Run: d.Base.Run, Record: d.Base.Record}
			m.enable(d)
		}
	}
}
