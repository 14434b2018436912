package classic

import (
	"slices"

	"vivarium/agents"
)

// neuron is a receptor, a motor or a mediator. Any of them can be an event of a mediator.
type neuron struct {
	// id counts up from 1, except that a motor's counts down from −1.
	id int
	// level is 0 for a mediator of receptors and motors, and otherwise one above its events'.
	level int
	// motive is what has flowed back to it from the goals, by way of source.
	motive float64
	source *neuron
	queued bool
	// fired is its latest firing.
	fired span
	// causeOf and effectOf list the mediators that begin and that end with it.
	causeOf, effectOf []*neuron

	mediator
	receptor
}

// ground is the level of receptors and motors.
const ground = -1

// span is the ticks of a first and a last event.
type span struct{ begin, end int }

// receptor is the part of a neuron that is attuned to some senses.
type receptor struct {
	senses []float64
	// goal is by how much a need fell when it last fired, or 0 if it is no goal.
	goal float64
	need int
}

// mediator is the part of a neuron that expects some events to follow one another.
type mediator struct {
	// events are its cause, any intermediate events, and its effect. At level 0 they are
	// receptors, with a motor between each two.
	events []*neuron
	// base is its successful wagers over those that were won or lost.
	base ratio
	// boost is the enablement of booster, the strongest mediator that is wagering on it.
	boost   float64
	booster *neuron
	// wagers counts those that are open, and missed is the latest that did not end in a firing.
	wagers int
	missed span
	// rate is its firings over all its wagers, however they ended.
	rate ratio
	// thawed has both ratios as they were when she was frozen.
	thawed [2]ratio
	// wholes counts the mediators that it is an event of.
	wholes int
	born   int
	// name is the one that a starting network gave it.
	name string
}

func (m *mediator) cause() *neuron  { return m.events[0] }
func (m *mediator) effect() *neuron { return m.events[len(m.events)-1] }

func (n *Network) newID() int {
	n.lastID++
	return n.lastID
}

// receptorOf finds or makes the receptor of some senses. That a need fell is one of them.
func (n *Network) receptorOf(senses []float64, need int, reward float64) *neuron {
	if reward <= 0 {
		need, reward = 0, 0
	}
	sensed := receptor{agents.AppendBounded(n.scratch.senses[:0], senses), reward, need}
	n.scratch.senses = sensed.senses
	if known := n.receptorAt[sensed.key()]; known != nil {
		known.goal = reward
		return known
	}
	sensed.senses = slices.Clone(sensed.senses)
	r := &neuron{id: n.newID(), level: ground, receptor: sensed}
	n.receptors = append(n.receptors, r)
	n.index(r)
	return r
}

// index lets a receptor be found by its senses, and among the goals if it is one.
func (n *Network) index(r *neuron) {
	n.receptorAt[r.key()] = r
	if r.goal > 0 {
		n.goals = append(n.goals, r)
	}
}

func (n *Network) indexAll() {
	n.receptorAt, n.goals = map[receptorKey]*neuron{}, nil
	for _, r := range n.receptors {
		n.index(r)
	}
}

// receptorKey stands for a receptor's senses and, if it is a goal, its need.
type receptorKey uint64

func (r *receptor) key() receptorKey {
	key := receptorKey(agents.Fingerprint(r.senses))
	if r.goal > 0 {
		key += receptorKey(1 + r.need)
	}
	return key
}

// addMediator makes a mediator of some events, which starts with an enablement.
func (n *Network) addMediator(events []*neuron, enablement ratio) *neuron {
	m := n.blank()
	m.id, m.born = n.newID(), n.tick
	m.events = append(m.events, events...)
	m.base, m.rate, m.thawed = enablement, enablement, [2]ratio{enablement, enablement}
	n.connect(m)
	return m
}

// connect puts a mediator in the network.
func (n *Network) connect(m *neuron) {
	for _, event := range m.events {
		m.level = max(m.level, event.level+1)
	}
	m.cause().causeOf = append(m.cause().causeOf, m)
	m.effect().effectOf = append(m.effect().effectOf, m)
	m.countParts(1)
	n.mediators = append(n.mediators, m)
}

// disconnect undoes connect.
func (n *Network) disconnect(m *neuron) {
	m.cause().causeOf = without(m.cause().causeOf, m)
	m.effect().effectOf = without(m.effect().effectOf, m)
	m.countParts(-1)
	n.mediators = without(n.mediators, m)
}

func (m *neuron) countParts(count int) {
	if m.level == 0 {
		return
	}
	for _, part := range m.events {
		part.wholes += count
	}
}

// without takes a neuron out of a list. It looks from the end, as the young go soonest.
func without(list []*neuron, gone *neuron) []*neuron {
	at := len(list) - 1
	for list[at] != gone {
		at--
	}
	return slices.Delete(list, at, at+1)
}
