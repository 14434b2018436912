package mona

const (
	// enoughTries is how often she tries a deed while its chance of being a matter
	// of luck is over suspicious.
	enoughTries, suspicious = 4, 0.1
	// endingLure puts first, while she knows no goal, a second try of what ends a trial.
	endingLure = 1.5
	// goingDoubt and endingDoubt weigh an imagined good result against her tries.
	// Along a way the doubts of its steps add up, so theirs shrinks faster.
	goingDoubt, endingDoubt = 2, 5
	// leastDoubt is the weight, for each try, below which a doubt is gone for good.
	leastDoubt = 0.1
)

// wonder adds what there may still be to learn from a deed to its prospect.
func (m *Mona) wonder(at deed, among rivals, o *outlook, p *prospect) {
	s := m.site(at)
	if among.wagers == 0 {
		p.lure, p.source = o.hope, untried
		return
	}
	// One surprise that lasts is more likely a change than a matter of chance.
	lasts := m.lasts(s, among, o)
	if p.varies = among.kinds > 1 && (!lasts || m.chanceOf(among, s.Run.Effect)*among.wagers > 2); m.follows(Doubt) && !lasts {
		// She does not doubt at all once she trusts a teacher, except to make sure.
		if d := m.doubtOf(at, among); !m.makeSure(d, o, p) && o.best >= o.scale {
			m.giveBenefit(s, among, d, p)
		}
	}
	if p.source == noSource && float64(m.s.Tick-s.TriedAt) > o.horizon && m.follows(Restlessness) {
		p.lure, p.source = fainter*o.scale*(1+m.ending(among))/2, neglected
	}
}

// doubt is how little she knows of a deed in some context.
type doubt struct {
	tries float64
	// chancy is the probability that its result varies, and ending that it ends the trial.
	chancy, ending float64
}

func (m *Mona) doubtOf(at deed, among rivals) doubt {
	s, ending := m.site(at), m.ending(among)
	d := doubt{among.wagers + 0.5, m.chancy(among, ending > 0), ending}
	if m.mediator(s.First).level > 0 {
		return d
	}
	if d.tries = float64(s.Tries); ending == 1 && d.chancy < 1 && m.variesAt(at.Receptor) {
		d.chancy = 1
	}
	return d
}

// variesAt reports whether some motor at a receptor depends on a context, or ends the
// trial by luck. The other ways to end it there may then vary too.
func (m *Mona) variesAt(r receptorRef) bool {
	for motor := range int32(m.s.Shape.Responses) {
		s := m.site(deed{r, motor})
		if m.mediator(s.First).level > 0 {
			return true
		}
		if results := m.wagering(s, 0); results.kinds > 1 && results.wagers > 2*enoughTries && m.ending(results) == 1 {
			return true
		}
	}
	return false
}

// makeSure lures her to a deed that she has tried too seldom to know, unless it has
// hurt or has won a trial. It reports whether it does.
func (m *Mona) makeSure(d doubt, o *outlook, p *prospect) bool {
	// The more trials end in nothing, the more often she tries what lets them go on.
	suspect := d.tries < enoughTries && d.chancy > suspicious || d.ending == 0 && d.tries < m.s.Priors.Letdowns-(enoughTries-1)
	if !suspect || p.gain < 0 || p.gain > 0 && d.ending == 1 {
		return false
	}
	if p.lure, p.source = o.hope, unsure; d.ending == 1 && m.s.Priors.Best == 0 {
		p.lure *= endingLure
	}
	return true
}

// giveBenefit gives a deed the benefit of a doubt that shrinks with each try.
func (m *Mona) giveBenefit(s *site, among rivals, d doubt, p *prospect) {
	if p.luck = goingDoubt / (goingDoubt + among.wagers); among.kinds == 1 {
		p.luck *= min(p.luck, 10*m.chancy(among, false)) // It has never varied.
	}
	// An ending may yet pay, unless it has always hurt.
	promise := 0.0
	if d.ending == 1 && (p.gain >= 0 || p.varies) {
		promise = 1
	}
	// So may a result that lasts for a trial, as a sign of something.
	if p.varies {
		if d.tries = among.wagers; s.TriedAt <= m.s.Now.Trial {
			promise = max(promise, 1-m.afresh(s))
		}
	}
	if weight := float64(float64(d.chancy*endingDoubt) * promise); weight > leastDoubt*d.tries {
		p.doubt = weight / (weight + d.tries)
	}
}

// ending is the chance that one of some rivals ends the trial.
func (m *Mona) ending(among rivals) float64 {
	ended := 0.0
	for _, d := range m.each(among) {
		if to := m.receptor(m.mediator(d.base).Effect.Receptor); to.WentOn < to.Ended {
			ended += d.Won
		}
	}
	return ended / max(among.wagers, 1e-9)
}
