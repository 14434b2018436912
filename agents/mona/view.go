package mona

import (
	"cmp"
	"slices"
	"vivarium/agents"

	"vivarium/agents/anatomy"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/places"
	"vivarium/agents/mona/internal/plan"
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

var _ anatomy.Network = (*Mona)(nil)

// Tick is her own clock, which stands still while a teacher waits.
func (m *Mona) Tick() int { return m.model.Tick }

// Size is the number of her mediators.
func (m *Mona) Size() int { return m.model.Size() }

// Culls lists the last few mediators that she lost, oldest first.
func (m *Mona) Culls() []Cull { return slices.Clone(m.model.Culls) }

// Ignores reports whether she takes a sense for noise.
func (m *Mona) Ignores(sense int) bool { return m.perception.Ignores(sense) }

// Firing is the receptor that her senses fire now, if she has one.
func (m *Mona) Firing() (Receptor, bool) {
	here := m.model.Now.Receptor
	return m.viewer().receptor(here), here != model.Nowhere
}

// Motors lists her motors, by response, with the motives by which she last chose.
func (m *Mona) Motors() []Motor {
	v := m.viewer()
	motors := make([]Motor, v.net.Shape.Responses)
	for i := range motors {
		motors[i] = Motor{Response: i, Firing: v.net.Tick > 0 && i == v.decision.motor}
	}
	for i, motive := range v.decided() {
		motors[i].Motive = v.Relative(motive)
	}
	return motors
}

// Mediators lists all of her mediators, oldest first.
func (m *Mona) Mediators() []Mediator {
	net, v, all := m.model, m.viewer(), make([]Mediator, 0, m.Size())
	for i := range net.Mediators {
		if net.Counted(&net.Mediators[i]) {
			all = append(all, v.mediator(model.MediatorRef(i)))
		}
	}
	slices.SortFunc(all, func(a, b Mediator) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// Mediator finds one by its id. It takes time in step with her memory.
func (m *Mona) Mediator(id int) (Mediator, bool) {
	if ref := m.model.WithID(id); ref != model.None {
		return m.viewer().mediator(ref), true
	}
	return Mediator{}, false
}

// Strongest lists up to n mediators that have won the most wagers, net of losses,
// with bridges first. It takes time in step with her memory.
func (m *Mona) Strongest(n int) []Mediator {
	type placing struct {
		ref   model.MediatorRef
		score float64
	}
	net, v := m.model, m.viewer()
	var podium []placing
	for i := range net.Mediators {
		d := &net.Mediators[i]
		if !net.Counted(d) || len(podium) >= n && (n <= 0 || d.Level == 0 && d.Won <= podium[n-1].score) {
			continue
		}
		entry := placing{model.MediatorRef(i), float64(d.Won*v.baseEnablement(d)) + float64(1e12*float64(min(d.Level, 1)))}
		at, _ := slices.BinarySearchFunc(podium, entry, func(a, b placing) int { return cmp.Or(cmp.Compare(b.score, a.score), -1) })
		podium = slices.Insert(podium, at, entry)[:min(len(podium)+1, n)]
	}
	var list []Mediator
	for _, p := range podium {
		list = append(list, v.mediator(p.ref))
	}
	return list
}

// baseEnablement is a mediator's among its own rivals, whether or not they wager.
func (v *viewer) baseEnablement(d *model.Mediator) float64 {
	net, wagers := v.net, 0.0
	for _, rival := range net.From(net.Site(net.DeedOf(d)).First) {
		if rival.Needs == d.Needs {
			wagers += rival.Won
		}
	}
	if d.Won == 0 {
		return 0
	}
	return d.Won / wagers
}

// inhibits reports whether a bridge makes its effect unlikely, and less likely than it was.
func (v *viewer) inhibits(bridge *model.Mediator) bool {
	own := v.baseEnablement(bridge)
	return bridge.Won > 0 && own < 0.5 && own < v.baseEnablement(v.net.Mediator(bridge.Effect.Mediator))
}

// viewer reads her at one moment. Every motive and chance comes from her planner.
type viewer struct {
	*plan.Reader
	net      *model.Model
	here     plan.Situation
	decision *decision
	ignored  []bool
}

func (m *Mona) viewer() *viewer {
	reader := m.planner.Read(m.look(), m.faculties)
	return &viewer{reader, m.model, reader.Here(), &m.decision, m.perception.Ignored}
}

// decided is the motives by which she last chose.
func (v *viewer) decided() []float64 {
	if len(v.decision.motives) > 0 {
		return v.decision.motives
	}
	return v.Motives(v.here)
}

func (v *viewer) innate(id int) string {
	if i := slices.IndexFunc(v.net.Names, func(n model.InnateName) bool { return n.ID == id }); i >= 0 {
		return v.net.Names[i].Name
	}
	return ""
}

func (v *viewer) receptor(r model.ReceptorRef) Receptor {
	at := v.net.Receptor(r)
	if slices.Contains(at.Senses, agents.Largest) {
		return Receptor{}
	}
	view := v.named(r)
	view.Motive = v.Relative(v.Planned(v.At(r)))
	if at.Goal {
		view.Motive = max(view.Motive, 1)
	}
	return view
}

// named is a receptor's view without its motive.
func (v *viewer) named(r model.ReceptorRef) Receptor {
	net, at := v.net, v.net.Receptor(r)
	return Receptor{
		ID: at.ID, Senses: at.Senses, Goal: at.Goal, Stage: at.IsStage(), Firing: r != model.Nowhere && r == v.here.Receptor,
		Ignored: v.ignored, Twin: at.Goal && net.ReceptorWith(uint64(at.Look&^1)) != model.Nowhere,
	}
}

// before is the step by which she first came to where a step starts, if that is a
// stage. One in which a trial began may since have been entered from a later one.
func (v *viewer) before(step model.MediatorRef) model.MediatorRef {
	net := v.net
	stage := net.Receptor(net.Mediator(step).Cause.Receptor)
	if from := net.Receptor(net.Mediator(stage.Entry).Cause.Receptor); from.IsStage() && from.ID > stage.ID {
		return model.None
	}
	return stage.Entry
}

// flowing is the motive that reaches a step's motor through it, where the best goal has 1.
func (v *viewer) flowing(at plan.Situation, step model.MediatorRef) float64 {
	return v.Relative(v.Leg(at, step).Motive)
}

// stepOf is the step that a step or lesson is about: a lesson's is the likeliest
// of its motor's.
func (v *viewer) stepOf(base model.MediatorRef) model.MediatorRef {
	net, d := v.net, v.net.Mediator(base)
	if d.Motor != model.Teacher {
		return base
	}
	best, most := model.None, -1.0
	for _, rival := range net.From(net.Site(model.Deed{Receptor: d.Cause.Receptor, Motor: d.Effect.Motor - 1}).First) {
		to := net.Mediator(rival.Base).Effect.Receptor
		if score := rival.Won + float64(1e6*net.Mediator(rival.Base).Payoff); score > most && (to != d.Cause.Receptor || best == model.None) {
			best, most = rival.Base, score
		}
	}
	return best
}

// whole is the mediator that a step stands in: itself, or the long mediator that
// goes on from it with the most wins.
func (v *viewer) whole(ref model.MediatorRef) model.MediatorRef {
	net := v.net
	for passed := 0; ref != model.None && !net.Counted(net.Mediator(ref)) && passed < places.MostSpots; passed++ {
		stage, next, most := net.Mediator(ref).Effect.Receptor, model.None, -1.0
		for motor := range int32(net.Shape.Responses) {
			for _, d := range net.From(net.Site(model.Deed{Receptor: stage, Motor: motor}).First) {
				to := net.Receptor(net.Mediator(d.Base).Effect.Receptor)
				if score := v.flowing(v.At(stage), d.Base) + float64(1e-9*d.Won); score > most && (!to.IsStage() || to.Entry == d.Base) {
					next, most = d.Base, score
				}
			}
		}
		ref = next
	}
	return ref
}

func (v *viewer) mediator(ref model.MediatorRef) Mediator {
	net, last := v.net, v.net.Mediator(ref)
	view := Mediator{ID: last.ID, Level: last.Level, Innate: v.innate(last.ID), Born: last.Born, Fired: last.FiredAt == net.Tick && net.Tick > 0}
	if last.Level > 0 {
		return v.bridge(view, last)
	}
	view.Base, view.Enablement, view.Receptors = 1, 1, []Receptor{v.receptor(last.Effect.Receptor)}
	view.Taught = net.Lesson(net.DeedOf(last)) != model.None
	for ahead := 1; ref != model.None && ahead <= places.MostSpots; ref, ahead = v.before(ref), ahead+1 {
		d := net.Mediator(ref)
		view.Receptors, view.Responses = append(view.Receptors, v.receptor(d.Cause.Receptor)), append(view.Responses, int(d.Motor))
		view.Base *= v.baseEnablement(d)
		if view.Wagering {
			continue // The steps behind her are certain.
		}
		view.Enablement *= v.Leg(plan.Situation{Receptor: d.Cause.Receptor, Holding: v.here.Holding}, ref).Chance
		view.Motive = v.flowing(v.At(d.Cause.Receptor), ref)
		if d.Cause.Receptor == v.here.Receptor && d.Motor == int32(v.decision.motor) {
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

func (v *viewer) bridge(view Mediator, d *model.Mediator) Mediator {
	net, step := v.net, v.stepOf(d.Base)
	effect := d.Effect.Mediator
	if d.Level == 1 {
		effect = v.whole(step)
	}
	view.Effect, view.Base, view.Taught = net.Mediator(effect).ID, v.baseEnablement(d), net.Mediator(d.Base).Motor == model.Teacher
	view.Enablement, view.Wagering = view.Base, d.Needs&^v.here.Holding == 0
	view.Inhibits, view.When = v.inhibits(d), mannerWords[d.Cause.Manner]
	if step != model.None {
		view.Motive = v.flowing(plan.Situation{Receptor: net.DeedOf(d).Receptor, Holding: v.here.Holding | d.Needs}, step)
	}
	if d.Cause.Mediator == model.None {
		view.Signs = []Receptor{v.receptor(d.Cause.Receptor)}
	} else if cause := v.whole(d.Cause.Mediator); cause != model.None {
		view.Causes = []int{net.Mediator(cause).ID}
	}
	return view
}
