package mona

// sureOdds is the odds against luck at which she stops trying.
const sureOdds = 100

// retries compares how often a second try in one trial had another result than
// the first with how often chance alone would have it so.
type retries struct {
	Differed float32
	Expected float32
}

// run is a deed's latest results in one trial, all alike.
type run struct {
	Effect receptorRef
	Length uint8
	// Idle counts the tries running, in any trial or context, that did nothing.
	Idle uint8
	// Lasts says that they are more likely to last for the trial than to be luck,
	// in the context that Needs some causes.
	Lasts bool
	// Sure says that they leave no reason for another try.
	Sure    bool
	Needs   holding
	Retries retries
}

// extendRun judges whether a deed's latest result will last for the trial, as a
// shut door does, or is drawn afresh at each try, as a slip is. How often second
// tries have differed tells her which to expect.
func (m *Mona) extendRun(s *site, among rivals, effect receptorRef, expected float64) (echo bool) {
	r, all := &s.Run, &m.s.Priors.Retries
	again := s.TriedAt > m.s.Now.Trial && r.Needs == among.needs
	if s.TriedAt > m.s.Now.Trial && effect != r.Effect {
		m.s.Inquiry.Conflict = true
	}
	if echo = again && r.Lasts && effect == r.Effect; again && !m.s.Frozen && (among.kinds > 1 || effect != r.Effect) {
		odds := float32(1 - m.chanceOf(among, r.Effect))
		r.Retries.Expected, all.Expected = r.Retries.Expected+odds, all.Expected+odds
		if effect != r.Effect {
			r.Retries.Differed, all.Differed = r.Retries.Differed+1, all.Differed+1
		}
	}
	if !again || effect != r.Effect {
		r.Length = 0
	}
	r.Effect, r.Needs, r.Length, r.Lasts = effect, among.needs, min(r.Length+1, 200), false
	if expected == 1 || among.wagers == 0 || !m.follows(Persistence) || m.follows(Caution) && m.mayHurt(s) {
		return echo
	}
	afresh := m.afresh(s)
	luck := afresh
	for range r.Length - 1 {
		luck *= expected
	}
	r.Lasts, r.Sure = 1-afresh > luck, r.Length > 2 && 1-afresh > float64(sureOdds*luck)*(1-expected)
	return echo
}

// mayHurt reports whether a deed has brought more pain than every step does. She
// does not count on being spared that.
func (m *Mona) mayHurt(s *site) bool {
	for _, d := range m.from(s.First) {
		if d.Payoff < m.s.Priors.Toll {
			return true
		}
	}
	return false
}

// afresh is the chance that a deed's result is drawn afresh at each try.
func (m *Mona) afresh(s *site) float64 {
	all, own := m.s.Priors.Retries, s.Run.Retries
	usual := (float64(all.Differed) + 0.4) / (float64(all.Expected) + 1)
	return min((float64(own.Differed)+float64(2*usual))/(float64(own.Expected)+2), 0.995)
}

// chanceOf is the enablement of the steps among some rivals that have an effect.
func (m *Mona) chanceOf(among rivals, effect receptorRef) float64 {
	won := 0.0
	for _, d := range m.each(among) {
		if m.mediator(d.base).Effect.Receptor == effect {
			won += d.Won
		}
	}
	return won / max(among.wagers, 1e-9)
}

// lasts reports whether she expects a deed's latest result again.
func (m *Mona) lasts(s *site, among rivals, o *outlook) bool {
	return s.Run.Lasts && s.Run.Needs == among.needs && s.TriedAt > m.s.Now.Trial && float64(m.s.Tick-s.TriedAt) < o.horizon
}
