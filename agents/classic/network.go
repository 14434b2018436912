package classic

import (
	"slices"

	"vivarium/agents"
	"vivarium/agents/anatomy"
	"vivarium/agents/chance"
)

// Network is one Mona of the paper. It implements [agents.Learner].
type Network struct {
	shape  agents.Shape
	params params
	stream chance.Stream
	tick   int
	lastID int

	// Each list has the oldest first.
	receptors, motors, mediators []*neuron
	receptorAt                   map[receptorKey]*neuron
	goals                        []*neuron

	// steps are the open wagers of level 0, and contexts those of the levels above.
	steps, contexts []wager
	history         history
	// here is the receptor that is firing, or nil before her first tick.
	here *neuron
	// response is what she did there, or agents.Wait.
	response int
	needs    []float64
	// choice is her latest proposal. It is not made if the trial is over, and her motives no
	// longer explain it if she has been altered since.
	choice        int
	over, altered bool

	frozen bool
	culls  []anatomy.Cull

	scratch scratch
}

// scratch holds lists that carry nothing from one tick to the next.
type scratch struct {
	// fired is the mediators that have fired on this tick.
	fired []*neuron
	// boosted is those that have a boost.
	boosted              []*neuron
	receptors, mediators queue
	// spare is culled mediators, whose memory can be used again.
	spare  []*neuron
	causes []firing
	senses []float64
}

// New makes a network with a motor for each response, and nothing else.
func New(shape agents.Shape, seed uint64) *Network {
	n := &Network{params: defaults, stream: chance.New(seed, 0), response: agents.Wait}
	n.Grow(shape)
	return n
}

// Propose fires the receptor of her senses, learns from that, and returns the motor
// with the most motive.
func (n *Network) Propose(percept *agents.Percept) agents.Response {
	need, reward := percept.Relief()
	sensed := n.receptorOf(percept.Senses, need, reward)
	switch {
	case percept.NewTrial || n.over:
		n.beginTrial()
		n.sense(sensed)
	case n.response == agents.Wait && n.here != nil && slices.Equal(sensed.senses, n.here.senses):
		// A teacher has made her wait, and nothing has happened.
	case n.response == agents.Wait || percept.Moved:
		n.breakSequence()
		n.sense(sensed)
	default:
		n.sense(sensed)
	}
	n.response, n.over, n.altered = agents.Wait, percept.Last, false
	n.needs = agents.AppendBounded(n.needs[:0], percept.Needs)
	n.motivate()
	n.choice = n.strongestMotor()
	return agents.Response{Choice: n.choice}
}

// sense is all that follows from a receptor's firing.
func (n *Network) sense(sensed *neuron) {
	n.tick++
	n.here = sensed
	n.remember()
	n.settleWagers()
	if !n.frozen {
		n.hypothesise()
		n.cull()
	}
	n.sweepReceptors()
	n.openWagers()
	n.enable()
}

// Executed notes the motor that fired. She cannot tell a teacher's response from her own.
func (n *Network) Executed(response agents.Response, _ bool) {
	if response.Choice >= 0 && response.Choice < len(n.motors) && !n.over {
		n.response = response.Choice
	}
}

// beginTrial calls off the wagers that the last trial left open, and empties the history.
func (n *Network) beginTrial() {
	for _, w := range n.steps {
		n.settle(&w, calledOff)
	}
	for _, w := range n.contexts {
		n.settle(&w, calledOff)
	}
	n.steps, n.contexts, n.response = n.steps[:0], n.contexts[:0], agents.Wait
	n.history.clear()
	if n.frozen {
		n.thaw()
	}
}

// breakSequence is for senses that no response led to. No wager of level 0 can be
// judged by them, but a context still holds.
func (n *Network) breakSequence() {
	for _, w := range n.steps {
		w.by.wagers--
	}
	n.steps, n.history.events, n.response = n.steps[:0], n.history.events[:0], agents.Wait
}
