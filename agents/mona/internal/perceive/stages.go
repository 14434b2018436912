package perceive

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/places"
	"vivarium/agents/mona/internal/stored"
)

// Each position of a look that stands for several places has a receptor of its own,
// a stage. The steps from stage to stage are the intermediate events of a long mediator.

// plentyNats is how much less ready she is to tell places apart for each reward of a trial
// that has no end in sight. Any difference that she has missed then hardly matters.
const plentyNats = 2

// guessCost and judgeCost are the work of weighing one position, and of judging by one step.
const guessCost, judgeCost = 60, 500

// Walked is a step as an atlas takes it.
func Walked(before, next *model.Step, frozen bool) places.Step {
	motor := before.Motor
	if !next.Follows() {
		motor = places.Placed
	}
	return places.Step{Look: next.Look, Motor: motor, Taught: before.Taught, Frozen: frozen, Fix: next.Fix}
}

// Locate finds where a step has led. It returns the index of the first in her history that
// she now sees that she was wrong about, or else the history's length.
func (p *Perception) Locate(m *model.Model, next *model.Step) (wrong int) {
	wrong = len(m.History)
	if p.survey.Steps > 0 && !m.Frozen {
		p.survey.Since++
	}
	if p.Atlas == nil {
		return wrong
	}
	recent := p.Atlas.Add(Walked(&model.Step{Motor: int32(m.Now.Response), Taught: m.Now.Taught}, next, m.Frozen))
	next.Fix, recent = recent[len(recent)-1].Fix, recent[:len(recent)-1]
	for back := 1; back <= min(len(recent), len(m.History)) && !m.Frozen; back++ {
		h := &m.History[len(m.History)-back]
		h.Fix = recent[len(recent)-back].Fix
		if _, key := p.Atlas.Name(h.Look, h.At); key != m.Receptor(h.Receptor).Key {
			wrong = len(m.History) - back
		}
	}
	return wrong
}

// PlanSurveys decides whether it is time to ask again which places look alike. Lessons may
// bring forward the next two times.
func (p *Perception) PlanSurveys(m *model.Model, afterLesson bool) {
	wait := min(m.Tick/locateShare+leastWait, locateWait)
	due := m.Tick >= p.locateAt || afterLesson && (m.Tick < youth || m.Tick+2*wait >= p.locateAt)
	if len(m.History) == 0 || !p.Locates || !p.conflict || !due || p.Surveying() {
		return
	}
	if m.Tick < youth {
		p.locateAt = m.Tick
	}
	p.signs = signs(m)
	p.premises, p.locateAt = int(places.Premises), max(p.locateAt, m.Tick)+wait
}

// Surveying reports whether she has yet to draw an atlas on some premise.
func (p *Perception) Surveying() bool { return p.premises > 0 }

// Survey goes on drawing an atlas of her latest steps on the next premise, for up to so much
// work. When that is done she keeps the atlas, if any, that best foretells them. Discontent is
// the nats by which she is readier to tell places apart. It returns the work that it took, and
// whether the receptors that are [Perception.Lost] must be learned again.
func (p *Perception) Survey(m *model.Model, discontent float64, allowed int) (work int, changed bool) {
	premise := places.Premises - places.Premise(p.premises)
	if p.survey.Steps == 0 || p.survey.Steps+p.survey.Since > len(m.History) {
		p.survey, p.draft = stored.Survey{Steps: len(m.Latest(places.Window))}, nil
	}
	steps := m.Latest(p.survey.Steps + p.survey.Since)
	if p.draft == nil {
		// A copy of her, or one that has been loaded, does again what she had done of it.
		p.draft = places.NewDraft(p.Atlas, premise, m.Shape.Responses, walk(steps[:p.survey.Steps]))
		for p.draft.Drawn < p.survey.Drawn && !p.draft.Done() {
			p.draft.Draw()
		}
	}
	for !p.draft.Done() && work < allowed {
		work += guessCost * p.draft.Draw()
	}
	p.survey.Drawn = p.draft.Drawn
	if work >= allowed {
		return work, false
	}
	for _, h := range steps[max(len(steps)-max(m.Tick-m.Now.Trial-model.Endless, 0), 0):] {
		if h.Payoff > 0 {
			discontent -= plentyNats
		}
	}
	walked := walk(steps)
	found := p.draft.Judge(places.Question{
		Present: p.Atlas, Discontent: discontent, Signs: p.signs, Partial: len(steps) < len(m.History),
		Fruitless: !slices.ContainsFunc(steps, func(h model.Step) bool { return h.Payoff > 0 }),
	}, walked)
	p.survey, p.draft = stored.Survey{}, nil
	p.premises--
	if found.Settled && premise == places.Landmarks {
		p.premises = 0
	}
	if found.Atlas != p.Atlas {
		p.adopt(m, found.Atlas, walked)
	}
	misread := func(h model.Step) bool {
		believed, _ := p.Atlas.Name(h.Look, h.At)
		return m.Receptor(h.Receptor).ID != 0 && m.Receptor(h.Receptor).Look != believed
	}
	return work + judgeCost*len(steps), found.Changed || p.Atlas.Misreads() && slices.ContainsFunc(m.History, misread)
}

func walk(steps []model.Step) []places.Step {
	walked := make([]places.Step, len(steps))
	for t := range steps {
		walked[t] = Walked(&steps[max(t-1, 0)], &steps[t], false)
	}
	walked[0].Motor = places.Placed
	return walked
}

// signs lists the looks that she has often met, and that are the causes of her bridges.
func signs(m *model.Model) (looks []places.Look) {
	for _, c := range m.Contexts {
		if cause := m.Receptor(c.Condition.Receptor); c.Uses > 0 && cause.WentOn >= model.FewTries {
			looks = append(looks, cause.Look)
		}
	}
	return looks
}

// adopt takes another atlas, or none. She forgets the steps that it does not place.
func (p *Perception) adopt(m *model.Model, atlas *places.Atlas, walk []places.Step) {
	p.Atlas = atlas
	if atlas != nil {
		m.ForgetAllBut(len(walk))
	}
	for t := range m.History {
		m.History[t].Fix = places.Fix{}
		if atlas != nil {
			m.History[t].Fix = walk[t].Fix
		}
	}
}

// Lost reports whether a receptor means something else after a survey.
func (p *Perception) Lost(at *model.Receptor) bool {
	return at.IsStage() || p.Atlas != nil && p.Atlas.Alike[at.Look]
}

// Surveyed says that a survey has weighed every conflict so far.
func (p *Perception) Surveyed() { p.conflict = false }

// Spot is a receptor, with the step of her atlas that leads to it.
type Spot struct {
	Receptor model.ReceptorRef
	Step     places.Step
}

// Endow finds or makes the receptor of some senses that she is born knowing. They follow
// a motor, or else she is [places.Placed] there.
func (p *Perception) Endow(m *model.Model, from Spot, motor int32, senses []float64, goal bool) Spot {
	to := places.Step{Look: p.Look(senses, goal)}
	if p.Atlas != nil {
		to = p.Atlas.Endow(from.Step, motor, to.Look)
	}
	_, key := p.Atlas.Name(to.Look, to.At)
	if r := m.ReceptorWith(key); r != model.Nowhere {
		return Spot{r, to}
	}
	return Spot{m.AddReceptor(model.Receptor{Senses: agents.Bounded(senses), Goal: goal, Look: to.Look, Key: key}), to}
}
