package faculty

import (
	"math"
	"slices"

	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/mona/internal/stored"
	"vivarium/agents/portable"
)

// Curiosity is optimism: what she has never tried in a context may be better than any goal.
type Curiosity struct{}

// Clone implements [Faculty].
func (f Curiosity) Clone() Faculty { return f }

// Colour gives her hope, unless she is frozen.
func (Curiosity) Colour(o *plan.Outlook) {
	if o.Params.Curiosity > 0 && !o.Frozen {
		o.Hope = float64(o.Params.Curiosity*o.Scale) + o.Relief
	}
}

// Adjust lures her to what is untried, unless places that look the same show that it is a bump.
func (Curiosity) Adjust(p *plan.Prospect) {
	if p.Among.Wagers > 0 {
		return
	}
	o := p.Outlook
	if p.Site.First == model.None {
		if at := o.Receptor(p.Deed.Receptor); at.IsStage() && o.Atlas.Bumps(at.Look, p.Deed.Motor) {
			return
		}
	} else if o.Hope == 0 || p.Sated {
		return
	}
	p.Lure, p.Term = o.Hope, plan.Untried
}

// While she has no goal, she is whimsical in every other spell of so many horizons. A deed's lure then grows
// with neglect, and her whim moves it by up to a share. Taking the nearest first would never put two far places
// one after the other. The other spells leave room for chance, which finds what her model cannot imagine.
const spell, whimShare = 4, 0.3

// Restlessness has her try what she has left longest, when nothing else offers.
type Restlessness struct{}

// Clone implements [Faculty].
func (f Restlessness) Clone() Faculty { return f }

// Adjust gives a neglected deed the least of lures, and twice that if it ends a trial.
func (Restlessness) Adjust(p *plan.Prospect) {
	o := p.Outlook
	left := float64(o.Tick-p.Site.TriedAt) / o.Horizon
	whimsical := o.Priors.Best == 0 && int(float64(o.Tick)/(spell*o.Horizon))%2 == 1
	// What she has only supposed to be a bump is worth a try, if she has found no goal in any other way.
	supposed := o.Priors.Best == 0 && o.Hope > 0 && p.Site.First == model.None
	if p.Term != plan.NoTerm || left <= 1 && !whimsical || !p.Open() && !supposed {
		return
	}
	p.Lure, p.Term = plan.Fainter*o.Scale*(1+o.Ending(p.Among))/2, plan.Neglected
	if whimsical {
		// The whim follows from her last try, as a view must not draw a random number.
		whim := float64(uint16(portable.Mix(uint64(p.Site.TriedAt)))) / math.MaxUint16
		p.Lure *= min(left/spell, 1) * (1 - float64(whimShare*whim))
	}
}

// Appetite has her hope, where rewards never end, that something new brings more.
type Appetite struct {
	// plenty is what the best reward on every tick would be worth. It fades while none comes.
	plenty float64
}

// Clone implements [Faculty].
func (f *Appetite) Clone() Faculty { return new(*f) }

// Arrive follows the rewards of a trial that goes on and on.
func (f *Appetite) Arrive(m *model.Model, a *Arrival) {
	switch {
	case a.Step.First:
		f.plenty = 0
	case m.Frozen || !a.Step.Follows() || a.From.Receptor == model.Nowhere:
	case m.Tick-m.Now.Trial <= model.Endless:
		f.plenty = 0
	case m.Now.Payoff > 0:
		f.plenty = max(m.Priors.Best, a.Step.Payoff) / m.Params.Attenuation
		m.Version.Drift++
	default:
		f.plenty = float64(f.plenty * (1 - m.Params.Attenuation))
	}
}

// Colour adds to her hope.
func (f *Appetite) Colour(o *plan.Outlook) {
	if o.Hope > 0 {
		o.Hope += f.plenty
	}
}

// Store writes its keys.
func (f *Appetite) Store(_ *model.Model, into *stored.State) { into.Priors.Plenty = f.plenty }

// Load reads its keys.
func (f *Appetite) Load(_ *model.Model, from *stored.State) bool {
	f.plenty = from.Priors.Plenty
	return stored.Weights(f.plenty)
}

const (
	// letdownKeep lets her remember about 20 trials, of which mostLetdowns are nine in ten.
	letdownKeep, mostLetdowns = 0.95, 18
	// mostlyLuck is the share of chancy deeds at which any failure may be bad luck.
	mostlyLuck = 0.75
	// repeats is how often, on average, she makes a response when she perseveres.
	repeats = 4
)

// Frustration has her try again, and look for places, while trials end in nothing.
type Frustration struct {
	// letdowns is a fading count of the untaught trials that have ended with neither
	// reward nor praise.
	letdowns float64
}

// Clone implements [Faculty].
func (f *Frustration) Clone() Faculty { return new(*f) }

// lost reports whether she knows no goal, or hardly ever reaches one in a world
// where luck is too rare to be the reason.
func (f *Frustration) lost(m *model.Model) bool {
	return m.Priors.Best == 0 || f.letdowns >= mostLetdowns && m.Priors.Chancy[0] < mostlyLuck
}

// Review counts a trial that has brought her nothing.
func (f *Frustration) Review(m *model.Model, e *Ending) {
	f.letdowns = float64(letdownKeep * f.letdowns)
	if m.Now.Payoff <= 0 && m.Now.Led == 0 && m.Mediator(m.Now.Via).Praise == 0 {
		e.Puzzling = f.lost(m)
		f.letdowns++
		m.Version.Structure++
	}
}

// Colour says how she has fared. The longer she finds no goal, the likelier it is that she
// has missed a difference between places.
func (f *Frustration) Colour(o *plan.Outlook) {
	o.Letdowns = f.letdowns
	if f.lost(o.Model) {
		o.Discontent = f.letdowns / 2
	}
}

// Sway makes her apt, when she is lost, to repeat a response that seemed to do nothing. It
// may have taken her on to a place that looks the same.
func (f *Frustration) Sway(c *Choice) {
	m := c.Outlook.Model
	if !c.Acts || f.letdowns <= model.FewTries || !f.lost(m) || m.Frozen || m.Now.Via == model.None {
		return
	}
	last := m.Mediator(m.Now.Via)
	idle := last.Cause.Receptor == last.Effect.Receptor && last.Payoff >= m.Priors.Toll
	if idle && slices.Max(c.Flowed) < plan.Faint*c.Outlook.Scale && c.Stream.IntN(repeats) > 0 {
		c.Forced, c.Terms[last.Motor] = int(last.Motor), plan.Persevering
	}
}

// Store writes its keys.
func (f *Frustration) Store(_ *model.Model, into *stored.State) { into.Priors.Letdowns = f.letdowns }

// Load reads its keys.
func (f *Frustration) Load(_ *model.Model, from *stored.State) bool {
	f.letdowns = from.Priors.Letdowns
	return stored.Weights(f.letdowns)
}
