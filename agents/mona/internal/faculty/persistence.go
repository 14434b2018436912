package faculty

import (
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/mona/internal/stored"
)

const (
	// sureOdds is the odds against luck at which she stops trying.
	sureOdds = 100
	// secondTry is the most chance that she gives a deed of doing something else after a
	// result that seems to last.
	secondTry = 0.2
	// priorAfresh is how often she expects results to be drawn afresh before any evidence, and
	// mostAfresh lets enough of the same result convince her in any world.
	priorAfresh, mostAfresh = 0.4, 0.995
	// usualWeight is how many of a deed's own second tries those of all deeds count for.
	usualWeight = 2
)

// Persistence judges whether a deed's latest result will last for the trial, as a shut door
// does, or is drawn afresh at each try, as a slip is. How often second tries have differed
// tells her which to expect.
type Persistence struct {
	// Cautious says that she never counts on being spared pain. It is cleared only for an experiment.
	Cautious bool
	all      retries
	deeds    model.Table[lasting]
}

// retries compares how often a second try in one trial had another result than
// the first with how often chance alone would have it so.
type retries struct{ Differed, Expected float32 }

func (r *retries) add(differed bool, odds float32) {
	r.Expected += odds
	if differed {
		r.Differed++
	}
}

func (r retries) sound() bool { return stored.Weights(float64(r.Differed), float64(r.Expected)) }

// lasting is what she makes of a deed's run.
type lasting struct {
	// lasts says that it is more likely to last for the trial than to be luck, and sure
	// that it leaves no reason for another try.
	lasts, sure bool
	retries     retries
}

// Clone implements [Faculty].
func (f *Persistence) Clone() Faculty { return &Persistence{f.Cautious, f.all, f.deeds.Clone()} }

// Relearn forgets how second tries have gone.
func (f *Persistence) Relearn() { f.all = retries{} }

// Echoes reports whether a try only had again a result that lasts.
func (f *Persistence) Echoes(m *model.Model, t *model.Transition) bool {
	own := f.deeds.Get(t.Deed, t.Site)
	echo := t.Again && own.lasts && !t.Conflicts
	if t.Again && !m.Frozen && (t.Among.Kinds > 1 || t.Conflicts) {
		odds := float32(1 - m.ChanceOf(t.Among, t.Before.Effect))
		own.retries.add(t.Conflicts, odds)
		f.all.add(t.Conflicts, odds)
	}
	own.lasts = false
	// To think that what has always been luck now lasts is to learn, which a frozen Mona does not.
	lucky := m.Frozen && t.Expected > 0 && f.afresh(own) == mostAfresh
	if t.Expected != 1 && t.Among.Wagers != 0 && !lucky && (!f.Cautious || !mayHurt(m, t.Site)) {
		afresh, length := f.afresh(own), t.Site.Run.Length
		luck := afresh
		for range length - 1 {
			luck *= t.Expected
		}
		own.lasts, own.sure = 1-afresh > luck, length > 2 && 1-afresh > float64(sureOdds*luck)*(1-t.Expected)
	}
	f.deeds.Set(t.Deed, t.Site, own)
	return echo
}

// mayHurt reports whether a deed has brought more pain than every step does.
func mayHurt(m *model.Model, s *model.Site) bool {
	for _, d := range m.From(s.First) {
		if d.Payoff < m.Priors.Toll {
			return true
		}
	}
	return false
}

// afresh is the chance that a deed's result is drawn afresh at each try.
func (f *Persistence) afresh(own lasting) float64 {
	usual := (float64(f.all.Differed) + priorAfresh) / (float64(f.all.Expected) + 1)
	return min((float64(own.retries.Differed)+float64(usualWeight*usual))/(float64(own.retries.Expected)+usualWeight), mostAfresh)
}

// Expect has her expect a result that lasts again.
func (f *Persistence) Expect(p *plan.Prospect) {
	o, s := p.Outlook, p.Site
	inTrial := o.TriedThisTrial(s)
	if !inTrial && p.Among.Kinds < 2 {
		return
	}
	own := f.deeds.Get(p.Deed, s)
	if p.Among.Kinds > 1 || own.lasts {
		p.Afresh = f.afresh(own)
	}
	if !own.lasts || !inTrial {
		return
	}
	p.Fleeting, p.Lasts = true, s.Run.Needs == p.Among.Needs && float64(o.Tick-s.TriedAt) < o.Horizon
	if !p.Lasts {
		return
	}
	p.Usual = 0
	if !own.sure {
		p.Usual = min(secondTry, p.Afresh/2)
	}
	if via := o.Find(p.Deed, model.Event{Receptor: s.Run.Effect}, false); via != model.None && s.Run.Effect != p.Deed.Receptor {
		p.Add(via, 1-p.Usual)
	}
}

// Store writes its keys.
func (f *Persistence) Store(m *model.Model, into *stored.State) {
	into.Priors.Retries = stored.Retries(f.all)
	for at, site := range m.Sites(into) {
		own := f.deeds.Get(at, m.Site(at))
		site.Run.Lasts, site.Run.Sure, site.Run.Retries = own.lasts, own.sure, stored.Retries(own.retries)
	}
}

// Load reads its keys.
func (f *Persistence) Load(m *model.Model, from *stored.State) bool {
	f.all = retries(from.Priors.Retries)
	for at, site := range m.Sites(from) {
		if !retries(site.Run.Retries).sound() {
			return false
		}
		f.deeds.Set(at, m.Site(at), lasting{site.Run.Lasts, site.Run.Sure, retries(site.Run.Retries)})
	}
	return f.all.sound()
}
