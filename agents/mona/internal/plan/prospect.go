package plan

import (
	"math"

	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/places"
)

// Faint is what an untried response is worth once she trusts a teacher, and Fainter what
// one is worth that she has left alone for long. Both count only where nothing better
// does, however far off.
const (
	Faint   = 1e-30
	Fainter = 1e-60
)

// praiseWorth is the motive of a trial's end that pleases a trainer, where the best goal has 1.
const praiseWorth = 0.25

// Adviser has a say in every prospect. It must change nothing else, as views consult it too.
type Adviser interface {
	// Expect comes first, and may name outcomes in place of the usual ones.
	Expect(p *Prospect)
	// Adjust follows, once the outcomes have been priced.
	Adjust(p *Prospect)
}

// Outlook is what is the same for all deeds at one moment.
type Outlook struct {
	*model.Model
	Atlas *places.Atlas
	// Hope is the motive of a response that she has never tried.
	Hope float64
	// Scale is the payoff of the best goal, and Relief what the end of a trial saves in tolls.
	Scale, Relief float64
	// Reach is the share of motive that flows back through one step.
	Reach float64
	// Horizon is the ticks in which she could try everything twice. What she has not
	// seen for longer may have changed.
	Horizon float64
	// Letdowns is how many trials have lately ended in nothing.
	Letdowns float64
	// Discontent is the nats by which she is readier to tell places apart.
	Discontent float64
}

// NewOutlook is that of a Mona with no faculty, who hopes for nothing.
func NewOutlook(m *model.Model, atlas *places.Atlas) Outlook {
	o := Outlook{
		Model: m, Atlas: atlas, Scale: m.Priors.Best, Relief: -m.Priors.Toll / m.Params.Attenuation,
		Reach: 1 - m.Params.Attenuation, Horizon: float64(2 * m.Deeds()),
	}
	if o.Scale == 0 {
		o.Scale = 1
	}
	return o
}

// Best is the motive of the best goal, or her hope if that is less.
func (o *Outlook) Best() float64 { return min(o.Scale+o.Relief, o.Hope) }

// Curious reports whether her hope counts against a goal.
func (o *Outlook) Curious() bool { return o.Hope > Faint*o.Scale }

// Situation is a receptor, with the contexts that hold there.
type Situation struct {
	Receptor model.ReceptorRef
	Holding  model.Holding
}

func (s Situation) key() uint64 { return uint64(s.Receptor)<<32 | uint64(s.Holding) }

// Term names what, apart from a goal, has given a motor its motive.
type Term uint8

// The terms. They are stored, so a new one goes last.
const (
	NoTerm Term = iota
	Untried
	Unsure
	Neglected
	Praised
	Persevering
	Customary
	Reciting
	Habitual
	Terms
)

// Worth is what a deed offers, apart from where it leads.
type Worth struct {
	// Gain is the payoff that she expects, over the toll.
	Gain float64
	// Lure is the least motive that it has, because of Term.
	Lure float64
	// Luck is the weight that she gives to its doing as well as the best result of
	// any motor here, of which top is the best payoff. It counts only if the result
	// of one of them Varies. Doubt is the weight of its doing as well as the best goal.
	Luck, top, Doubt float64
	// Heed is the share of its motive that it keeps.
	Heed   float64
	Term   Term
	Varies bool
}

// motive is what a deed is worth, given the motive that flows back to it.
func (w *Worth) motive(flowing, lucky, best float64) float64 {
	motive := w.Gain + flowing
	if motive < lucky {
		motive = model.Toward(motive, lucky, w.Luck)
	}
	if motive < best {
		motive = model.Toward(motive, best, w.Doubt)
	}
	// Where pain is to be expected, mere neglect is no reason to expect less of it.
	if w.Term != NoTerm && (w.Term != Neglected || motive >= 0) {
		motive = max(motive, w.Lure)
	}
	if motive > 0 {
		return motive * w.Heed
	}
	return motive
}

// Prospect is a deed in some contexts, as she imagines it.
type Prospect struct {
	Worth
	Outlook *Outlook
	Deed    model.Deed
	Holding model.Holding
	Site    *model.Site
	Among   model.Rivals

	// Outcomes is the ways that it may go. Usual is the chance that is left for those that
	// its wagers foretell.
	Outcomes []Outcome
	Usual    float64
	// Lasts says that she expects its latest result again, and Afresh is the chance that
	// its result is drawn afresh at each try.
	Lasts  bool
	Afresh float64
	// Sated says that it serves a need other than her greatest.
	Sated bool
	// Fleeting says that all this holds only for the present trial, and Until that it holds
	// only before that bout.
	Fleeting bool
	Until    int
}

// Outcome is one way that a deed may go.
type Outcome struct {
	Via    model.MediatorRef
	Chance float64
	// Gain is what it pays. Share is how much of the motive at To flows back, or 0 if the
	// trial does not go on.
	Gain, Share float64
	To          Situation
}

// Add expects a step, with a chance.
func (p *Prospect) Add(via model.MediatorRef, chance float64) {
	p.Outcomes = append(p.Outcomes, Outcome{Via: via, Chance: chance})
}

// Open reports whether there may be something to learn from a deed that she has tried.
func (p *Prospect) Open() bool { return p.Outlook.Hope > 0 && !p.Sated && p.Among.Wagers > 0 }

// Consider imagines a motor in a situation.
func (p *Prospect) Consider(o *Outlook, adviser Adviser, at Situation, motor int32) {
	m, done := o.Model, model.Deed{Receptor: at.Receptor, Motor: motor}
	p.Worth, p.Outlook, p.Deed, p.Holding, p.Site = Worth{Heed: 1}, o, done, at.Holding, m.Site(done)
	p.Among, p.Outcomes, p.Usual = m.Wagering(p.Site, at.Holding), p.Outcomes[:0], 1
	p.Lasts, p.Afresh, p.Sated, p.Fleeting, p.Until = false, 1, false, false, math.MaxInt32
	adviser.Expect(p)
	if p.Usual > 0 {
		p.expectUsual(m)
	}
	for i := range p.Outcomes {
		p.price(m, &p.Outcomes[i])
	}
	adviser.Adjust(p)
}

// expectUsual shares the chance that is left among the steps that have won wagers. If she
// has never tried the deed in this context, she expects what it did in others.
func (p *Prospect) expectUsual(m *model.Model) {
	if wagers := p.Among.Wagers; wagers > 0 {
		for _, d := range m.Each(p.Among) {
			if d.Won > 0 {
				p.Add(d.Base, p.Usual*d.Won/wagers)
			}
		}
		return
	}
	wagers := 0.0
	for _, d := range m.From(p.Site.First) {
		wagers += d.Won
	}
	for _, d := range m.From(p.Site.First) {
		if d.Won > 0 {
			p.Add(d.Base, p.Usual*d.Won/wagers)
		}
	}
}

// price finds what an outcome pays, and where it leaves her.
func (p *Prospect) price(m *model.Model, way *Outcome) {
	d, o := m.Mediator(way.Via), p.Outlook
	if d.Effect.Receptor == model.Nowhere {
		return
	}
	gain, goesOn := d.Payoff, m.Receptor(d.Effect.Receptor).GoesOn()
	if gain > 0 && d.Need != m.Now.Need {
		gain, p.Sated = 0, true
	}
	gain += float64(d.Praise*praiseWorth*o.Scale) - m.Priors.Toll + float64((1-goesOn)*o.Relief)
	way.Gain, p.Gain, p.top = gain, p.Gain+float64(way.Chance*gain), max(p.top, gain)
	if goesOn == 0 {
		return
	}
	held, _ := m.After(p.Holding, p.Deed.Receptor, way.Via, d.Effect.Receptor)
	if p.Heed < 1 && d.Effect.Receptor != p.Deed.Receptor || held&model.Astray != 0 {
		held = m.Stray(held)
	}
	way.To, way.Share = Situation{d.Effect.Receptor, held}, float64(way.Chance*goesOn)*o.Reach
}
