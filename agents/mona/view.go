package mona

import (
	"cmp"
	"slices"
	"vivarium/agents"

	"vivarium/agents/anatomy"
	"vivarium/agents/mona/places"
)

// Nothing in this file changes her, and all of it works before the first tick.
// Sense vectors are hers: read them, but do not write to them.

// The views of her neurons, which the paper's own Mona has too.
type (
	// Receptor is a view of the neuron attuned to one sense vector.
	Receptor = anatomy.Receptor
	// Motor is a view of the neuron that makes one response.
	Motor = anatomy.Motor
	// Mediator is a view of one mediator.
	Mediator = anatomy.Mediator
	// Cull records the loss of a mediator.
	Cull = anatomy.Cull
)

// Tick is her own clock, which stands still while a teacher waits.
func (m *Mona) Tick() int { return m.s.Tick }

// Size is the number of her mediators.
func (m *Mona) Size() int { return m.size }

// Culls lists the last few mediators that she lost, oldest first.
func (m *Mona) Culls() []Cull { return slices.Clone(m.s.Network.Culls) }

// Ignores reports whether she takes a sense for noise.
func (m *Mona) Ignores(sense int) bool { return sense < len(m.s.Ignored) && m.s.Ignored[sense] }

// Firing is the receptor that her senses fire now, if she has one.
func (m *Mona) Firing() (Receptor, bool) {
	return m.viewer().receptor(m.s.Now.Receptor), m.s.Now.Receptor != nowhere
}

// Motors lists her motors, by response.
func (m *Mona) Motors() []Motor {
	v := m.viewer()
	motors := make([]Motor, m.s.Shape.Responses)
	for i, motive := range v.motives(v.here) {
		motors[i] = Motor{Response: i, Motive: v.relative(motive), Firing: m.s.Tick > 0 && int32(i) == m.s.Plan.Choice}
	}
	return motors
}

// Mediators lists all of her mediators, oldest first.
func (m *Mona) Mediators() []Mediator {
	v, all := m.viewer(), make([]Mediator, 0, m.size)
	for i := range m.s.Network.Mediators {
		if m.counted(&m.s.Network.Mediators[i]) {
			all = append(all, v.mediator(mediatorRef(i)))
		}
	}
	slices.SortFunc(all, func(a, b Mediator) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// Mediator finds one by its id. It takes time in step with her memory.
func (m *Mona) Mediator(id int) (Mediator, bool) {
	if ref := m.withID(id); ref != none {
		return m.viewer().mediator(ref), true
	}
	return Mediator{}, false
}

// Strongest lists up to n mediators that have won the most wagers, net of losses,
// with bridges first. It takes time in step with her memory.
func (m *Mona) Strongest(n int) []Mediator {
	type placing struct {
		ref   mediatorRef
		score float64
	}
	var podium []placing
	for i := range m.s.Network.Mediators {
		d := &m.s.Network.Mediators[i]
		if !m.counted(d) || len(podium) >= n && (n <= 0 || d.level == 0 && d.Won <= podium[n-1].score) {
			continue
		}
		entry := placing{mediatorRef(i), d.Won*m.baseEnablement(d) + 1e12*float64(min(d.level, 1))}
		at, _ := slices.BinarySearchFunc(podium, entry, func(a, b placing) int { return cmp.Or(cmp.Compare(b.score, a.score), -1) })
		podium = slices.Insert(podium, at, entry)[:min(len(podium)+1, n)]
	}
	v := m.viewer()
	var list []Mediator
	for _, p := range podium {
		list = append(list, v.mediator(p.ref))
	}
	return list
}

// baseEnablement is a mediator's among its own rivals, whether or not they wager.
func (m *Mona) baseEnablement(d *mediator) float64 {
	wagers := 0.0
	for _, rival := range m.from(m.site(m.deedOf(d)).First) {
		if rival.needs == d.needs {
			wagers += rival.Won
		}
	}
	if d.Won == 0 {
		return 0
	}
	return d.Won / wagers
}

// inhibits reports whether a bridge makes its effect unlikely, and less likely than it was.
func (m *Mona) inhibits(bridge *mediator) bool {
	own := m.baseEnablement(bridge)
	return bridge.Won > 0 && own < 0.5 && own < m.baseEnablement(m.mediator(bridge.Effect.Mediator))
}

// viewer reads her at one moment, with buffers of its own.
type viewer struct {
	m       *Mona
	here    situation
	outlook outlook
	links   []link
	flow    flow
	// nearest has the first situation of her plan at each receptor.
	nearest map[receptorRef]situation
}

func (m *Mona) viewer() *viewer {
	return &viewer{m: m, here: situation{m.s.Now.Receptor, m.s.Now.Holding}, outlook: m.outlook()}
}

func (v *viewer) motives(at situation) []float64 {
	motives, _ := v.m.weigh(at, &v.outlook, nil, &v.flow)
	return motives
}

// relative gives a motive as a share of the best goal's, without the tolls that
// reaching it saves.
func (v *viewer) relative(motive float64) float64 {
	return max(motive, 0) / (v.outlook.scale + v.outlook.relief)
}

// at is the situation in which she expects to come to a receptor.
func (v *viewer) at(r receptorRef) situation {
	p := &v.m.s.Plan
	if now := (situation{r, v.here.Holding}); r == v.here.Receptor || p.index.find(now.key()) >= 0 || len(v.m.s.Contexts) == 0 {
		return now
	}
	if v.nearest == nil {
		v.nearest = map[receptorRef]situation{}
		for _, s := range slices.Backward(p.Situations) {
			v.nearest[s.Receptor] = s
		}
	}
	return situation{r, v.nearest[r].Holding}
}

func (v *viewer) planned(at situation) float64 {
	if i := v.m.s.Plan.index.find(at.key()); i >= 0 {
		return v.m.s.Plan.Motives[i]
	}
	return 0
}

func (v *viewer) receptor(r receptorRef) Receptor {
	at := v.m.receptor(r)
	if slices.Contains(at.Senses, agents.Largest) {
		return Receptor{}
	}
	view := v.named(r)
	if view.Motive = v.relative(v.planned(v.at(r))); at.Goal {
		view.Motive = max(view.Motive, 1)
	}
	return view
}

// named is a receptor's view without its motive.
func (v *viewer) named(r receptorRef) Receptor {
	m, at := v.m, v.m.receptor(r)
	return Receptor{
		ID: at.ID, Senses: at.Senses, Goal: at.Goal, Stage: at.isStage(), Firing: r != nowhere && r == v.here.Receptor,
		Ignored: m.s.Ignored, Twin: at.Goal && m.receptorAt[uint64(at.Look&^1)] != nowhere,
	}
}

// before is the step by which she first came to where a step starts, if that is a
// stage. One in which a trial began may since have been entered from a later one.
func (m *Mona) before(step mediatorRef) mediatorRef {
	stage := m.receptor(m.mediator(step).Cause.Receptor)
	if from := m.receptor(m.mediator(stage.Entry).Cause.Receptor); from.isStage() && from.ID > stage.ID {
		return none
	}
	return stage.Entry
}

// enabled is a step's enablement as things stand in a situation: that of the
// rivals that wager there, less what this trial's losses take from it.
func (v *viewer) enabled(at situation, step mediatorRef) float64 {
	m, d := v.m, v.m.mediator(step)
	s := m.site(m.deedOf(d))
	among := m.wagering(s, at.Holding)
	enablement := m.enablement(among, step)
	if m.lasts(s, among, &v.outlook) {
		if enablement *= secondTry; s.Run.Effect == d.Effect.Receptor {
			enablement += 1 - secondTry
		}
	}
	return enablement
}

// flowing is the motive that reaches a step's motor through it.
func (v *viewer) flowing(at situation, step mediatorRef) float64 {
	p, flowing := prospect{heed: v.m.heed(at, v.m.mediator(step).Motor)}, 0.0
	for _, l := range v.m.lead(at, step, 1, &v.outlook, &p, v.links[:0]) {
		flowing += l.share * v.planned(l.to)
	}
	return v.relative(p.gain+flowing) * v.enabled(at, step) * p.heed
}

// stepOf is the step that a step or lesson is about: a lesson's is the likeliest
// of its motor's.
func (v *viewer) stepOf(base mediatorRef) mediatorRef {
	m, d := v.m, v.m.mediator(base)
	if d.Motor != teacher {
		return base
	}
	best, most := none, -1.0
	for _, rival := range m.from(m.site(deed{d.Cause.Receptor, d.Effect.Motor - 1}).First) {
		to := m.mediator(rival.base).Effect.Receptor
		if score := rival.Won + 1e6*m.mediator(rival.base).Payoff; score > most && (to != d.Cause.Receptor || best == none) {
			best, most = rival.base, score
		}
	}
	return best
}

// whole is the mediator that a step stands in: itself, or the long mediator that
// goes on from it with the most wins.
func (v *viewer) whole(ref mediatorRef) mediatorRef {
	m := v.m
	for passed := 0; ref != none && !m.counted(m.mediator(ref)) && passed < places.MostSpots; passed++ {
		stage, next, most := m.mediator(ref).Effect.Receptor, none, -1.0
		for motor := range int32(m.s.Shape.Responses) {
			for _, d := range m.from(m.site(deed{stage, motor}).First) {
				to := m.receptor(m.mediator(d.base).Effect.Receptor)
				if score := v.flowing(v.at(stage), d.base) + 1e-9*d.Won; score > most && (!to.isStage() || to.Entry == d.base) {
					next, most = d.base, score
				}
			}
		}
		ref = next
	}
	return ref
}

func (v *viewer) mediator(ref mediatorRef) Mediator {
	m, last := v.m, v.m.mediator(ref)
	view := Mediator{ID: last.ID, Level: last.level, Innate: m.innate(last.ID), Born: last.Born, Fired: last.FiredAt == m.s.Tick && m.s.Tick > 0}
	if last.level > 0 {
		return v.bridge(view, last)
	}
	view.Base, view.Enablement, view.Receptors = 1, 1, []Receptor{v.receptor(last.Effect.Receptor)}
	view.Taught = m.find(deed{last.Cause.Receptor, teacher}, event{Motor: last.Motor + 1}, false) != none
	for ahead := 1; ref != none && ahead <= places.MostSpots; ref, ahead = m.before(ref), ahead+1 {
		d := m.mediator(ref)
		view.Receptors, view.Responses = append(view.Receptors, v.receptor(d.Cause.Receptor)), append(view.Responses, int(d.Motor))
		if view.Base *= m.baseEnablement(d); view.Wagering {
			continue // The steps behind her are certain.
		}
		view.Enablement *= v.enabled(situation{d.Cause.Receptor, v.here.Holding}, ref)
		view.Motive = v.flowing(v.at(d.Cause.Receptor), ref)
		if d.Cause.Receptor == v.here.Receptor && d.Motor == m.s.Plan.Choice {
			view.Wagering, view.Step = true, -ahead
		}
	}
	if view.Wagering {
		view.Step += len(view.Responses)
	}
	slices.Reverse(view.Receptors)
	slices.Reverse(view.Responses)
	return view
}

func (v *viewer) bridge(view Mediator, d *mediator) Mediator {
	m, step := v.m, v.stepOf(d.base)
	effect := d.Effect.Mediator
	if d.level == 1 {
		effect = v.whole(step)
	}
	view.Effect, view.Base, view.Taught = m.mediator(effect).ID, m.baseEnablement(d), m.mediator(d.base).Motor == teacher
	view.Enablement, view.Wagering = view.Base, d.needs&^v.here.Holding == 0
	view.Inhibits, view.When = m.inhibits(d), mannerWords[d.Cause.Manner]
	if step != none {
		view.Motive = v.flowing(situation{m.deedOf(d).Receptor, v.here.Holding | d.needs}, step)
	}
	if d.Cause.Mediator == none {
		view.Signs = []Receptor{v.receptor(d.Cause.Receptor)}
	} else if cause := v.whole(d.Cause.Mediator); cause != none {
		view.Causes = []int{m.mediator(cause).ID}
	}
	return view
}
