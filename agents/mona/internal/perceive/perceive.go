// Package perceive turns senses into a receptor. Attention drops the senses that are noise,
// and an atlas tells apart the places that look alike. When either changes its mind, her
// history must be learned again, which is the caller's to do.
package perceive

import (
	"errors"
	"slices"

	"vivarium/agents"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/places"
	"vivarium/agents/mona/internal/stored"
	"vivarium/agents/numbering"
)

const (
	// youth is the ticks for which her history is short, so that each lesson is thought over at once.
	youth = 1000
	// She asks again when she is older by a share, and by leastWait ticks, or at most by so many.
	attendShare, attendWait = 4, 2000
	locateShare, locateWait = 3, 3000
	leastWait               = 8
)

// Perception is what she attends to, and where she takes herself to be.
type Perception struct {
	// Attends and Locates are cleared only for an experiment.
	Attends, Locates bool
	// Ignored marks the senses that she takes for noise, or is empty.
	Ignored []bool
	// Atlas tells apart the places that look alike, or is nil if none do.
	Atlas *places.Atlas

	// novel says that something new has happened since she last chose her senses, and
	// conflict that a deed has had two results since she last asked which places look alike.
	novel, conflict bool
	// attendAt and locateAt are the ticks at which she next may, unless a lesson has ended.
	attendAt, locateAt int
	// premises counts those on which she has yet to draw an atlas.
	premises int
	// signs has the looks that meant something when she began on them. It never changes, so copies share it.
	signs []places.Look
	// survey says how far she has got with one, and draft is what that has made, or nil.
	survey stored.Survey
	draft  *places.Draft

	// sites and outcomes are buffers.
	sites, outcomes numbering.Table
}

// New makes one that attends to every sense, and takes each look for one place.
func New() *Perception { return &Perception{Attends: true, Locates: true} }

// Clone is a copy that shares nothing that either will change.
func (p *Perception) Clone() *Perception {
	c := *p
	c.Atlas, c.draft, c.sites, c.outcomes = p.Atlas.Clone(), nil, numbering.Table{}, numbering.Table{}
	return &c
}

// Grow attends to new senses, up to so many in all.
func (p *Perception) Grow(senses int) {
	p.survey, p.draft = stored.Survey{}, nil
	if p.Ignored != nil {
		p.Ignored = slices.Concat(p.Ignored, make([]bool, senses-len(p.Ignored)))
	}
}

// Ignores reports whether she takes a sense for noise.
func (p *Perception) Ignores(sense int) bool { return sense < len(p.Ignored) && p.Ignored[sense] }

// NoteNovelty says that something has happened for the first time.
func (p *Perception) NoteNovelty() { p.novel = true }

// NoteConflict says that one look may stand for several places.
func (p *Perception) NoteConflict() { p.conflict = true }

// Receptor finds the one that a step fires, and makes it unless she is frozen.
func (p *Perception) Receptor(m *model.Model, next *model.Step) model.ReceptorRef {
	look, key := p.Atlas.Name(next.Look, next.At)
	if known := m.ReceptorWith(key); known != model.Nowhere {
		return known
	}
	if m.Frozen {
		return m.ReceptorWith(uint64(look))
	}
	p.novel, p.conflict = true, p.conflict || p.Atlas != nil
	return m.AddReceptor(model.Receptor{Senses: sensesOf(m, look, next), Goal: next.Payoff > 0, Look: look, Key: key})
}

// sensesOf is some senses that gave a look, if a step's own did not.
func sensesOf(m *model.Model, look places.Look, own *model.Step) []float64 {
	for t := len(m.History) - 1; t >= 0 && own.Look != look; t-- {
		if m.History[t].Look == look {
			return m.History[t].Senses
		}
	}
	return agents.Bounded(own.Senses)
}

// Attend chooses her senses afresh, if that is due, and reports whether they changed. Every
// receptor is then lost.
func (p *Perception) Attend(m *model.Model, afterLesson bool, credit *int) bool {
	due := m.Tick >= p.attendAt || afterLesson && m.Tick < youth
	if !p.Attends || !p.novel || !due || *credit <= 0 {
		return false
	}
	p.novel, p.attendAt = false, m.Tick+min(m.Tick/attendShare+leastWait, attendWait)
	changed := p.attend(m, credit)
	if changed {
		p.survey, p.draft = stored.Survey{}, nil
	}
	return changed
}

// Relearned says that her history has been learned afresh, so that nothing in it is news.
func (p *Perception) Relearned() { p.novel = false }

// Store writes her perception.
func (p *Perception) Store(_ *model.Model, into *stored.State) {
	a := &into.Inquiry
	into.Ignored, into.Atlas = p.Ignored, p.Atlas.Store()
	a.Survey, a.Signs = p.survey, p.signs
	a.Novel, a.Conflict, a.AttendAt, a.LocateAt, a.Premises = p.novel, p.conflict, p.attendAt, p.locateAt, p.premises
}

// Load reads what Store wrote, and gives the model's history its looks.
func (p *Perception) Load(m *model.Model, from *stored.State) (err error) {
	a := &from.Inquiry
	p.Ignored, p.novel, p.conflict, p.attendAt, p.locateAt, p.premises = from.Ignored, a.Novel, a.Conflict, a.AttendAt, a.LocateAt, a.Premises
	p.survey, p.signs = a.Survey, a.Signs
	if !stored.Ticks(p.survey.Steps, p.survey.Since, p.survey.Drawn) || p.Ignored != nil && len(p.Ignored) != m.Shape.Senses || !stored.Within(int(places.Premises)+1, p.premises) {
		return errors.New("its perception does not fit the network")
	}
	for i := range m.History {
		h := &m.History[i]
		h.Look = p.Look(h.Senses, h.Payoff > 0)
	}
	p.Atlas, err = from.Atlas.Load(m.Shape.Responses)
	return err
}
