package mona

import "slices"

// strongestFrom is the mediator that offers a receptor the most motive.
func (m *Mona) strongestFrom(r receptorRef) mediatorRef {
	strongest, most := none, -1.0
	for ref, d := range m.from(r) {
		if motive := m.flowing(d); motive > most {
			strongest, most = ref, motive
		}
	}
	return strongest
}

// route follows motive upstream from her proposal, as far as its source or a
// limit of steps. It stops at a cause that she wants for a bridge's sake, and
// then returns the bridge too.
func (m *Mona) route(limit int) ([]mediatorRef, *bridge) {
	var route []mediatorRef
	f, need := m.pressing(), m.s.Choice.Need
	ref, stage := m.s.Choice.Best.Through, m.s.Trial.Stage
	if m.s.Choice.Best.Reason == byCuriosity || m.s.Choice.Best.Reason == bySecondThoughts {
		return nil, nil
	}
	for passed := map[mediatorRef]bool{}; m.mediator(ref).alive() && len(route) < limit && !passed[ref]; {
		d := m.mediator(ref)
		route, passed[ref] = append(route, ref), true
		if b, pull := m.strongestPull(f, d.causes); pull > f.arrival(d) {
			return route, b
		}
		if stage != trialOver && d.Cause != stage {
			stage = trialOver
		} else {
			stage = d.Then
		}
		ref = m.nextOnRoute(d.Effect, stage, passed)
		onward := m.flowing(m.mediator(ref))
		if b, pull := m.strongestPull(f, m.receptor(d.Effect).causes); pull > onward {
			return route, b
		}
		if max(m.goalValue(int(need), d.Effect), m.receptor(d.Effect).lure) >= onward {
			break
		}
	}
	return route, nil
}

func (m *Mona) nextOnRoute(r, stage receptorRef, passed map[mediatorRef]bool) mediatorRef {
	next := m.strongestFrom(r)
	if staged := m.strongestFrom(stage); staged != none && m.flowing(m.mediator(staged)) >= m.flowing(m.mediator(next)) {
		next = staged
	}
	lesson := m.lessonHere(r, stage, m.s.Choice.Need)
	if !lesson.alive() || !m.fresh(m.motors(lesson.Cause)[lesson.Motor].TriedAt) {
		return next
	}
	taught := m.find(lesson.Cause, lesson.Motor, lesson.Effect)
	if !passed[taught] && m.flowing(lesson)*(1+m.s.Params.Obedience) > m.flowing(m.mediator(next)) {
		return taught
	}
	return next
}

// Plan lists what she expects to sense on her way to what she wants, starting
// with what she senses now and going at most limit steps on.
func (m *Mona) Plan(limit int) [][]float64 {
	here, ok := m.Firing()
	if !ok {
		return nil
	}
	plan := [][]float64{here.Senses}
	route, _ := m.route(limit)
	for _, ref := range route {
		if effect := m.mediator(ref).Effect; effect != trialOver {
			plan = append(plan, m.receptor(effect).Senses)
		}
	}
	return plan
}

// Relevant lists up to n mediators that matter now, the most pressing first: the
// one behind her proposal, bridges that are wagering, her plan, the other ways on
// from here, and her latest steps. Every bridge comes with its causes and effect.
// It takes time in step with n and her bridges, whatever else she remembers.
func (m *Mona) Relevant(n int) []Mediator {
	s := shortlist{Mona: m, room: n}
	t := &m.s.Trial
	route, wanted := m.route(n)
	if len(route) > 0 {
		s.add(route[0])
	}
	for i := range m.s.Bridges {
		if b := &m.s.Bridges[i]; b == wanted || b.wagering() && 2*len(s.list) < n {
			s.addBridge(b)
		}
	}
	for _, taken := range m.lastSteps(min(t.Steps, 1)) {
		s.add(m.find(taken.From, taken.Motor, taken.To))
	}
	for _, ref := range route[:min(len(route), max(n/2, 1))] {
		s.add(ref)
	}
	for _, cause := range [...]receptorRef{t.Stage, t.Receptor} {
		for ref, d := range m.from(cause) {
			s.add(ref)
			for b := range m.bridgesFrom(d.causes) {
				s.addBridge(b)
			}
		}
	}
	for _, ref := range route {
		s.add(ref)
	}
	for i := range m.s.Bridges {
		s.addBridge(&m.s.Bridges[i])
	}
	for _, taken := range slices.Backward(m.lastSteps(min(len(m.s.History), 4*max(n, 0)))) {
		s.add(m.find(taken.deepest(), taken.Motor, taken.To))
	}
	for i := len(m.s.Mediators) - 1; i >= max(len(m.s.Mediators)-4*n, 0); i-- {
		s.add(mediatorRef(i))
	}
	return s.list
}

type shortlist struct {
	*Mona
	list []Mediator
	room int
}

func (s *shortlist) has(id int) bool {
	for i := range s.list {
		if s.list[i].ID == id {
			return true
		}
	}
	return false
}

func (s *shortlist) add(ref mediatorRef) {
	if len(s.list) >= s.room || !s.mediator(ref).alive() {
		return
	}
	if ref = s.whole(ref); !s.has(s.mediator(ref).ID) {
		s.list = append(s.list, s.viewMediator(ref))
	}
}

func (s *shortlist) addBridge(b *bridge) {
	if len(s.list)+b.level()+2 > s.room || s.has(b.ID) {
		return
	}
	s.list = append(s.list, s.viewBridge(b))
	s.add(b.Effect)
	for _, cause := range b.causes() {
		s.add(cause.Mediator)
	}
}
