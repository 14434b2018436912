package faculty

import (
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
)

const (
	// endingLure puts first, while she knows no goal, a second try of what ends a trial.
	endingLure = 1.5
	// despairingLure puts what she has never tried before what she only tries yet again.
	despairingLure = 0.75
	// goingDoubt and endingDoubt weigh an imagined good result against her tries.
	// Along a way the doubts of its steps add up, so theirs shrinks faster.
	goingDoubt, endingDoubt = 2, 5
	// leastDoubt is the weight, for each try, below which a doubt is gone for good.
	leastDoubt = 0.1
	// fadedWager makes up for what forgetting has taken from a few wagers.
	fadedWager = 0.5
	// flukes is the wins up to which a surprise is more likely a change than a matter of chance.
	flukes = 2
)

// Doubt has her try again what may be a matter of chance.
type Doubt struct{}

// Clone implements [Faculty].
func (f Doubt) Clone() Faculty { return f }

// doubt is how little she knows of a deed in some context.
type doubt struct {
	tries float64
	// chancy is the probability that its result varies, and ending that it ends the trial.
	chancy, ending float64
}

// Adjust adds what there may still be to learn from a deed. She does not doubt at all once
// she trusts a teacher, except to make sure.
func (Doubt) Adjust(p *plan.Prospect) {
	if !p.Open() {
		return
	}
	o := p.Outlook
	p.Varies = p.Among.Kinds > 1 && (!p.Lasts || o.ChanceOf(p.Among, p.Site.Run.Effect)*p.Among.Wagers > flukes)
	if p.Lasts {
		return
	}
	if d := doubtOf(o.Model, p); !d.makeSure(p) && o.Best() >= o.Scale {
		d.giveBenefit(p)
	}
}

func doubtOf(m *model.Model, p *plan.Prospect) doubt {
	ending := m.Ending(p.Among)
	d := doubt{p.Among.Wagers + fadedWager, m.Chancy(p.Among, ending > 0), ending}
	if m.Bridged(p.Site) {
		return d
	}
	d.tries = float64(p.Site.Tries)
	if ending == 1 && d.chancy < 1 && variesAt(m, p.Deed.Receptor) {
		d.chancy = 1
	}
	return d
}

// variesAt reports whether some motor at a receptor depends on a context, or ends the
// trial by luck. The other ways to end it there may then vary too.
func variesAt(m *model.Model, r model.ReceptorRef) bool {
	for motor := range int32(m.Shape.Responses) {
		s := m.Site(model.Deed{Receptor: r, Motor: motor})
		if m.Bridged(s) {
			return true
		}
		if results := m.Wagering(s, 0); results.Kinds > 1 && results.Wagers > 2*model.FewTries && m.Ending(results) == 1 {
			return true
		}
	}
	return false
}

// makeSure lures her to a deed that she has tried too seldom to know, unless it has
// hurt or has won a trial. It reports whether it does.
func (d doubt) makeSure(p *plan.Prospect) bool {
	o := p.Outlook
	// The more trials end in nothing, the more often she tries what lets them go on.
	suspect := d.tries < model.FewTries && d.chancy > model.Suspicious || d.ending == 0 && d.tries < o.Letdowns-(model.FewTries-1)
	if !suspect || p.Gain < 0 || p.Gain > 0 && d.ending == 1 {
		return false
	}
	p.Lure, p.Term = o.Hope, plan.Unsure
	if d.tries >= model.FewTries {
		p.Lure *= despairingLure
	}
	if d.ending == 1 && o.Priors.Best == 0 {
		p.Lure *= endingLure
	}
	return true
}

// giveBenefit gives a deed the benefit of a doubt that shrinks with each try.
func (d doubt) giveBenefit(p *plan.Prospect) {
	m := p.Outlook.Model
	p.Luck = goingDoubt / (goingDoubt + p.Among.Wagers)
	if p.Among.Kinds == 1 {
		p.Luck *= min(p.Luck, 1/model.Suspicious*m.Chancy(p.Among, false)) // It has never varied.
	}
	// An ending may yet pay, unless it has always hurt.
	promise := 0.0
	if d.ending == 1 && (p.Gain >= 0 || p.Varies) {
		promise = 1
	}
	// So may a result that lasts for a trial, as a sign of something.
	if p.Varies {
		d.tries = p.Among.Wagers
	}
	if p.Varies && !m.TriedThisTrial(p.Site) {
		promise = max(promise, 1-p.Afresh)
	}
	if weight := float64(float64(d.chancy*endingDoubt) * promise); weight > leastDoubt*d.tries {
		p.Doubt = weight / (weight + d.tries)
	}
}
