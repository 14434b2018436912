package mona

const (
	// faint is what an untried response is worth once she trusts a teacher, and
	// fainter what one is worth that she has left alone for long. Both count only
	// where nothing better does, however far off.
	faint, fainter = 1e-30, 1e-60
	// secondTry is the share of its motive that a deed keeps after a result that
	// seems to last, and shutTry that of a way which has long been shut.
	secondTry, shutTry = 0.2, 0.3
	// returnOdds is the chance that she gives a change of having been undone.
	returnOdds = 0.7
)

// source is where motive starts, apart from a goal.
type source uint8

const (
	noSource source = iota
	untried
	unsure
	neglected
)

// prospect is what a deed offers in some context, apart from where it leads.
type prospect struct {
	// gain is the payoff that she expects, over the toll.
	gain float64
	// lure is the least motive that it has, and why.
	lure   float64
	source source
	// luck is the weight that she gives to its doing as well as the best result of
	// any motor here, of which top is the best payoff. It counts only if the result
	// of one of them varies. doubt is the weight of its doing as well as the best goal.
	luck, top, doubt float64
	varies           bool
	// sated says that it serves a need other than her greatest.
	sated bool
	// heed is the share of motive left by a teacher who chose otherwise.
	heed float64
}

// link is one way that a deed may go.
type link struct {
	to  situation
	via mediatorRef
	// share is how much of the motive there flows back.
	share float64
}

// outlook is what is the same for all deeds at one moment.
type outlook struct {
	// hope is the motive of a response that she has never tried.
	hope float64
	// best is that of the best goal, or hope if that is less.
	best float64
	// relief is what the end of a trial saves in tolls.
	relief float64
	scale  float64
	// reach is the share of motive that flows back through one step.
	reach float64
	// horizon is the ticks in which she could try everything twice. What she has not
	// seen for longer may have changed.
	horizon float64
}

func (m *Mona) outlook() outlook {
	p, n := &m.s.Priors, &m.s.Network
	o := outlook{scale: p.Best, reach: 1 - m.s.Params.Attenuation, relief: -p.Toll / m.s.Params.Attenuation}
	if o.scale == 0 {
		o.scale = 1
	}
	o.horizon = float64(2 * (len(n.Receptors) - len(n.FreeReceptors)) * m.s.Shape.Responses)
	if o.hope = float64(m.s.Params.Curiosity*o.scale) + o.relief + p.Plenty; m.s.Params.Curiosity == 0 || m.s.Frozen {
		o.hope = 0
	} else if p.Trust && m.follows(Trust) {
		o.hope = faint * o.scale
	}
	o.best = min(o.scale+o.relief, o.hope)
	return o
}

// motive is what a deed is worth, given the motive that flows back to it.
func (p *prospect) motive(flowing, lucky, best float64) float64 {
	motive := p.gain + flowing
	if motive < lucky {
		motive = toward(motive, lucky, p.luck)
	}
	if motive < best {
		motive = toward(motive, best, p.doubt)
	}
	// Where pain is to be expected, mere neglect is no reason to expect less of it.
	if p.source != noSource && (p.source != neglected || motive >= 0) {
		motive = max(motive, p.lure)
	}
	if motive > 0 {
		return motive * p.heed
	}
	return motive
}

// consider says what a motor offers in a situation, and appends where it may lead.
func (m *Mona) consider(at situation, motor int32, o *outlook, links []link) (prospect, []link) {
	s := m.site(deed{at.Receptor, motor})
	p := prospect{heed: m.heed(at, motor) * m.shame(s)}
	among := m.wagering(s, at.Holding)
	if s.First == none {
		if p.lure, p.source = o.hope, untried; m.receptor(at.Receptor).isStage() && m.s.Atlas.Bumps(m.receptor(at.Receptor).Look, motor) {
			p.lure, p.source = 0, noSource
		}
		return p, links
	}
	lead := func(via mediatorRef, chance float64) {
		links = m.lead(at, via, chance, o, &p, links)
	}
	trust := 1.0
	if run := &s.Run; m.lasts(s, among, o) {
		if trust = 0; !run.Sure {
			trust = min(secondTry, m.afresh(s)/2)
		}
		if via := m.find(deed{at.Receptor, motor}, event{Receptor: run.Effect}, false); via != none && run.Effect != at.Receptor {
			lead(via, 1-trust)
		}
	}
	wagers := among.wagers
	switch {
	case trust == 0:
	case s.Former != none && int(s.RetryIn) <= m.s.Now.Bouts && !m.s.Frozen && m.follows(Return) && trust == 1:
		// It may as well not have changed back, which she weighs against the gain.
		lead(s.Former, returnOdds)
		for _, d := range m.each(among) {
			lead(d.base, (1-returnOdds)*d.Won/max(wagers, 1e-9))
		}
	case wagers == 0:
		// She has never tried it in this context, and expects what it did in others.
		for _, d := range m.from(s.First) {
			wagers += d.Won
		}
		for _, d := range m.from(s.First) {
			if d.Won > 0 {
				lead(d.base, trust*d.Won/wagers)
			}
		}
	case s.TriedAt <= m.s.Now.Trial && m.shut(s, among) != none && m.follows(Return):
		// A way that is shut costs little to try once a trial, if nothing else works.
		lead(m.shut(s, among), shutTry)
	default:
		for _, d := range m.each(among) {
			if d.Won > 0 {
				lead(d.base, trust*d.Won/wagers)
			}
		}
	}
	if o.hope > 0 && !p.sated {
		m.wonder(deed{at.Receptor, motor}, among, o, &p)
	}
	return p, links
}

// lead adds one of a deed's steps, which has a chance of firing, to its prospect.
func (m *Mona) lead(at situation, via mediatorRef, chance float64, o *outlook, p *prospect, links []link) []link {
	d := m.mediator(via)
	if d.Effect.Receptor == nowhere {
		return links
	}
	gain, goesOn := d.Payoff, m.receptor(d.Effect.Receptor).goesOn()
	if gain > 0 && d.Need != m.s.Now.Need {
		gain, p.sated = 0, true
	}
	gain += float64(d.Praise*praiseWorth*o.scale) - m.s.Priors.Toll + float64((1-goesOn)*o.relief)
	if p.gain, p.top = p.gain+float64(chance*gain), max(p.top, gain); goesOn == 0 {
		return links
	}
	held, _ := m.after(at.Holding, at.Receptor, via, d.Effect.Receptor)
	if p.heed < 1 && d.Effect.Receptor != at.Receptor || held&astray != 0 {
		held = m.stray(held)
	}
	return append(links, link{situation{d.Effect.Receptor, held}, via, float64(chance*goesOn) * o.reach})
}
