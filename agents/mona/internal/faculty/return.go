package faculty

import (
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/mona/internal/stored"
)

const (
	// She looks for a former result after shortestWait bouts, and then after twice as many
	// each time, up to longestWait. No bout is later than lastBout.
	shortestWait, longestWait, lastBout = 2, 40, 1 << 30
	// returnOdds is the chance that she gives a change of having been undone, and shutTry
	// that of a way which has long been shut.
	returnOdds, shutTry = 0.7, 0.3
)

// Return has her see, ever more rarely, whether a change has been undone.
type Return struct{ retries model.Table[retry] }

// retry is the bout in which she looks again, having waited so many.
type retry struct{ in, after int32 }

// Clone implements [Faculty].
func (f *Return) Clone() Faculty { return &Return{f.retries.Clone()} }

// Changed begins to wait.
func (f *Return) Changed(m *model.Model, at model.Deed) {
	s := m.Site(at)
	f.retries.At(at, s).after = 0
	if s.Former != model.None {
		f.putOff(m, at)
	}
}

// Observe waits again if she has looked in vain.
func (f *Return) Observe(m *model.Model, t *model.Transition) {
	if s := t.Site; s.Former != model.None && t.Fired != s.Former && int(f.retries.Get(t.Deed, s).in) <= m.Now.Bouts {
		f.putOff(m, t.Deed)
	}
}

func (f *Return) putOff(m *model.Model, at model.Deed) {
	r := f.retries.At(at, m.Site(at))
	r.after = min(max(2*r.after, shortestWait), longestWait)
	r.in = int32(min(m.Now.Bouts, lastBout)) + r.after
	m.Version.Structure++
}

// Expect gives a former result its chance when that is due. A way that is shut costs little
// to try once a trial, if nothing else works.
func (f *Return) Expect(p *plan.Prospect) {
	m, s := p.Outlook.Model, p.Site
	if m.Mediator(s.First).Next == model.None && s.Former == model.None {
		return
	}
	inTrial := m.TriedThisTrial(s)
	p.Fleeting = p.Fleeting || inTrial && s.Run.Effect == p.Deed.Receptor && m.Mediator(s.First).Next != model.None
	due := false
	if s.Former != model.None {
		in := int(f.retries.Get(p.Deed, s).in)
		due = in <= m.Now.Bouts
		if !due {
			p.Until = min(p.Until, in)
		}
	}
	if due && !m.Frozen && !p.Lasts {
		p.Usual = 0
		p.Add(s.Former, returnOdds)
		for _, d := range m.Each(p.Among) {
			p.Add(d.Base, p.Among.Share((1-returnOdds)*d.Won))
		}
	} else if way := shut(m, s, p.Among); way != model.None && !inTrial {
		p.Usual = 0
		p.Add(way, shutTry)
	}
}

// shut is the step that a deed has been known to take, if it now only leaves her
// where she is, or else None.
func shut(m *model.Model, s *model.Site, among model.Rivals) (way model.MediatorRef) {
	if among.Kinds != 1 || m.Mediator(s.First).Next == model.None {
		return model.None
	}
	for ref, d := range m.From(s.First) {
		if base := m.Mediator(d.Base); d.Needs == among.Needs && d.Won > 0 && base.Effect.Receptor != base.Cause.Receptor {
			return model.None
		} else if d.Level == 0 && m.Promises(ref) {
			way = ref
		}
	}
	return way
}

// Store writes its keys.
func (f *Return) Store(m *model.Model, into *stored.State) {
	for at, site := range m.Sites(into) {
		r := f.retries.Get(at, m.Site(at))
		site.RetryIn, site.RetryAfter = r.in, r.after
	}
}

// Load reads its keys.
func (f *Return) Load(m *model.Model, from *stored.State) bool {
	for at, site := range m.Sites(from) {
		f.retries.Set(at, m.Site(at), retry{site.RetryIn, site.RetryAfter})
	}
	return true
}
