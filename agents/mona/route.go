package mona

import (
	"slices"

	"vivarium/agents/anatomy"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
)

// route is her plan from her proposal on, up to a limit of steps, and what lures her to its
// end if that is no goal.
func (v *viewer) route(limit int) ([]plan.Leg, plan.Term) {
	if v.net.Now.Over || v.decision.term == plan.Habitual {
		return nil, plan.NoTerm
	}
	return v.Route(int32(v.decision.motor), limit)
}

// Intent is one step of her plan.
type Intent = anatomy.Intent

// Intents is [Mona.Plan] with the mediator and response of each step.
func (m *Mona) Intents(limit int) []Intent {
	net, v := m.model, m.viewer()
	route, _ := v.route(limit)
	intents, whole := make([]Intent, len(route)), model.None
	for i, next := range slices.Backward(route) {
		d := net.Mediator(next.Via)
		if net.Counted(d) || whole == model.None {
			whole = v.whole(next.Via)
		}
		intents[i] = Intent{Mediator: net.Mediator(whole).ID, Response: int(d.Motor), Senses: net.Receptor(d.Effect.Receptor).Senses}
	}
	return intents
}

// Plan lists what she expects to sense on her way to what she wants, starting
// with what she senses now and going at most limit steps on.
func (m *Mona) Plan(limit int) [][]float64 {
	here, ok := m.Firing()
	if !ok {
		return nil
	}
	plan := [][]float64{here.Senses}
	for _, intent := range m.Intents(limit) {
		plan = append(plan, intent.Senses)
	}
	return plan
}

// ruling is the bridge by which a leg is enabled or taught, or none.
func (v *viewer) ruling(next plan.Leg) model.MediatorRef {
	net, done := v.net, v.net.DeedOf(v.net.Mediator(next.Via))
	for ref, d := range net.Each(net.Wagering(net.Site(done), next.From.Holding)) {
		if d.Base == next.Via && d.Level > 0 {
			return ref
		}
	}
	if lesson := net.LatestLesson(done, next.From.Holding); net.Mediator(lesson).Level > 0 {
		return lesson
	}
	return model.None
}

// Relevant lists up to n mediators that matter now, the most pressing first: the
// one behind her proposal, the bridges on her way, her plan, the other ways on
// from here, and her latest steps. Every bridge comes with its cause and effect.
func (m *Mona) Relevant(n int) []Mediator {
	net := m.model
	s := shortlist{viewer: m.viewer(), room: n}
	route, _ := s.route(max(8*n, 256))
	if len(route) > 0 {
		s.add(route[0].Via)
	}
	for _, next := range route {
		if 2*len(s.list) < n {
			s.add(s.ruling(next))
		}
	}
	s.add(net.Now.Via)
	for _, next := range route[:min(len(route), max(n/2, 1))] {
		s.add(next.Via)
	}
	for motor := model.Teacher; int(motor) < net.Shape.Responses; motor++ {
		for ref := range net.From(net.Site(model.Deed{Receptor: s.here.Receptor, Motor: motor}).First) {
			s.add(ref)
		}
	}
	for _, next := range route[:min(len(route), max(n, 0))] {
		s.add(next.Via)
	}
	history, all := net.History, net.Mediators
	for i := len(history) - 1; i >= max(len(history)-4*n, 0); i-- {
		s.add(history[i].Via)
	}
	for i := len(all) - 1; i >= max(len(all)-4*n, 0); i-- {
		s.add(model.MediatorRef(i))
	}
	return s.list
}

type shortlist struct {
	*viewer
	list []Mediator
	room int
}

func (s *shortlist) add(ref model.MediatorRef) {
	d := s.net.Mediator(ref)
	if d.ID == 0 || d.Level == 0 && d.Motor == model.Teacher || len(s.list)+2*d.Level >= s.room {
		return
	}
	ref = s.whole(ref)
	if ref == model.None || slices.ContainsFunc(s.list, func(listed Mediator) bool { return listed.ID == s.net.Mediator(ref).ID }) {
		return
	}
	s.list = append(s.list, s.mediator(ref))
	if d.Level > 1 {
		s.add(d.Effect.Mediator)
	} else if d.Level == 1 {
		s.add(s.stepOf(d.Base))
	}
	s.add(d.Cause.Mediator)
}
