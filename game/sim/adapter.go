package sim

import (
	"math"
	"math/bits"
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/levels"
	"vivarium/world"
)

// adapter joins any learner to any world. It knows them only by their Style
// and Offer.
type adapter struct {
	world  world.World
	offer  *world.Offer
	graded bool
	// location is that of her world.
	location uint64
	// sight is nil if she smells.
	sight world.Sight
	// exact says that she takes odours as they are, and scales is her sight if she takes strengths from it.
	exact  bool
	scales world.Graded
	// senseAt and responseAt have the world's index for each of her brain's senses
	// and responses. See orderIn.
	senseAt, responseAt []int
	// offered names the senses that the world has for her.
	offered []string
	// symbols counts the sight's, and reordered says that her senses are not just those.
	symbols   int
	reordered bool
	// look is the Sight by which a graded learner tells places apart, if any.
	look world.Sight
	// moves has the move for each pattern of the first four outputs.
	moves [16]world.Move

	percept agents.Percept
	odours  []float64
	seen    []float64
	bits    []bool
}

func sightOf(agent *levels.Agent, offer *world.Offer) world.Sight {
	if agent.Kind.Style == agents.Graded {
		return nil
	}
	return offer.Sight(agent.Senses)
}

// offered names the senses and responses that a world has for a creature.
func offered(agent *levels.Agent, offer *world.Offer) (senses, responses []string) {
	if agent.Kind.Style == agents.Graded {
		return offer.Odours, offer.Outputs
	}
	if sight := sightOf(agent, offer); sight != nil {
		return sight.Symbols(), offer.MoveNames()
	}
	return offer.Odours, offer.MoveNames()
}

func newAdapter(c *Creature, in world.World) adapter {
	in = world.In(in, c.Body.State)
	offer := in.Offer()
	a := adapter{world: in, offer: offer, graded: c.Agent.Kind.Style == agents.Graded, sight: sightOf(c.Agent, offer)}
	a.location = world.LocationOf(in, c.Body.State)
	senses, responses := offered(c.Agent, offer)
	a.senseAt, a.responseAt = orderIn(senses, c.Senses), orderIn(responses, c.Responses)
	a.exact, a.offered = a.graded, senses
	if a.sight != nil {
		a.symbols, a.reordered = len(senses), !slices.Equal(senses, c.Senses)
	}
	for outputs := range a.moves {
		a.moves[outputs] = a.findMove(uint64(outputs))
	}
	a.percept.Senses, a.bits = make([]float64, len(c.Senses)), make([]bool, len(c.Responses))
	if a.graded {
		a.look = offer.Sight(c.Agent.Senses)
	}
	if a.look != nil {
		a.percept.Look = make([]float64, len(a.look.Symbols()))
	}
	return a.clone()
}

// moveTo turns to another layout of her world, and reports whether it could. It cannot if her senses differ there.
func (a *adapter) moveTo(c *Creature, in world.World) bool {
	sight := sightOf(c.Agent, in.Offer())
	if sight == nil || !slices.Equal(sight.Symbols(), a.offered) {
		return false
	}
	a.world, a.offer, a.sight = in, in.Offer(), sight
	if a.scales != nil {
		a.scales = sight.(world.Graded)
	}
	a.location = world.LocationOf(in, c.Body.State)
	return true
}

func (a adapter) clone() adapter {
	a.percept = agents.Percept{Senses: slices.Clone(a.percept.Senses), Look: slices.Clone(a.percept.Look), Reward: make([]float64, 1)}
	a.odours, a.bits = make([]float64, len(a.offer.Odours)), slices.Clone(a.bits)
	a.seen = make([]float64, len(a.senseAt))
	return a
}

// perceive fills in the senses, needs and reward of her percept.
func (c *Creature) perceive(tick int) *agents.Percept {
	a := &c.adapter
	a.percept.NewTrial, a.percept.Last, a.percept.TimedOut, a.percept.Moved, a.percept.Click = false, false, false, false, 0
	a.percept.Place = c.Whereabouts()
	if a.sight != nil {
		c.see(tick)
	} else if !a.graded {
		c.smell(&c.Body, tick, a.odours, a.percept.Senses)
	} else {
		payoff := c.smell(&c.Body, tick, a.odours, a.percept.Senses)
		if a.offer.Noise > 0 {
			payoff += float64(a.offer.Noise * c.Noise.Normal())
		}
		if a.look != nil {
			c.look(a.look, tick, a.percept.Look)
		}
		a.percept.Reward[0] = payoff
		return &a.percept
	}
	needs := len(a.offer.Needs)
	a.percept.Needs, a.percept.Reward = c.Body.Needs[:needs], c.Body.Reward[:max(needs, 1)]
	if c.Next.Sensed {
		a.percept.Reward = nil
	}
	return &a.percept
}

// Whereabouts is the [agents.Percept.Place] of where she now is, and is never 0.
func (c *Creature) Whereabouts() uint64 {
	return max(c.Venue*venueSpread+c.adapter.location+FirstPlace, FirstPlace)
}

// venueSpread is large and odd, which keeps the places of one venue far from those of the next.
const venueSpread = 0xd1342543de82ef95

// see puts what her sight gives in the order of her senses.
func (c *Creature) see(tick int) {
	a := &c.adapter
	if !a.reordered {
		c.weigh(tick, a.percept.Senses)
		return
	}
	c.weigh(tick, a.seen[:a.symbols])
	for sense, symbol := range a.senseAt {
		a.percept.Senses[sense] = a.seen[symbol]
	}
}

// look fills in what a sight gives her on a tick, which is the same whoever asks.
func (c *Creature) look(sight world.Sight, tick int, symbols []float64) {
	sight.Look(&c.Body, symbols)
	if c.adapter.offer.Blurs {
		sight.(world.Blurred).Blur(symbols, c.noiseOn(tick))
	}
}

// noiseOn has a stream for each tick, so that looking draws on none of hers.
func (c *Creature) noiseOn(tick int) *chance.Stream {
	return new(seedOf(c.seed, c.Name, observedPurpose+uint64(tick)))
}

// symbolsOf puts her senses back in the order of her sight. It reports whether
// they are whole, with nothing in a sense that has gone.
func (a *adapter) symbolsOf(senses []float64) (symbols []float64, whole bool) {
	if !a.reordered {
		return senses, true
	}
	symbols = make([]float64, len(senses))
	for sense, symbol := range a.senseAt {
		symbols[symbol] = senses[sense]
	}
	return symbols[:a.symbols], len(agents.Trimmed(symbols, a.symbols)) == a.symbols
}

// smell puts a place's odours in the order of her senses. A symbolic learner
// gets them in grains, unless she takes strengths.
func (c *Creature) smell(body *world.Body, tick int, odours, senses []float64) (payoff float64) {
	a := &c.adapter
	payoff = a.world.Smell(body, tick, odours)
	for sense, odour := range a.senseAt {
		switch {
		case odour >= len(odours):
			senses[sense] = 0
		case a.exact:
			senses[sense] = odours[odour]
		default:
			senses[sense] = math.Round(odours[odour] / c.Agent.Grain)
		}
	}
	return payoff
}

// moveOf turns a proposal into a move, and returns the response that it makes.
// Opposite outputs cancel, and of others that cannot go together one is drawn.
func (c *Creature) moveOf(proposal agents.Response) (world.Move, agents.Response) {
	a := &c.adapter
	if !a.graded {
		return c.MoveOf(proposal.Choice), proposal
	}
	var outputs uint64
	for output, fired := range proposal.Bits {
		// Outputs are noisy, and in this form the compiler needs no branch on them.
		var bit uint64
		if fired {
			bit = 1
		}
		outputs |= bit << (a.responseAt[output] & 63)
	}
	const evenBits = 0x5555555555555555
	opposed := outputs & (outputs >> 1) & evenBits
	outputs &^= opposed | opposed<<1
	if move := a.moveWith(outputs); move != world.Wait || outputs == 0 {
		return move, proposal
	}
	for range c.Noise.IntN(bits.OnesCount64(outputs)) {
		outputs &= outputs - 1
	}
	move := a.moveWith(outputs & -outputs)
	return move, a.responseOf(move)
}

func (a *adapter) moveWith(outputs uint64) world.Move {
	if outputs < uint64(len(a.moves)) {
		return a.moves[outputs]
	}
	return a.findMove(outputs)
}

func (a *adapter) findMove(outputs uint64) world.Move {
	for move := range a.offer.Moves {
		if a.offer.Moves[move].Outputs == outputs {
			return world.Move(move)
		}
	}
	return world.Wait
}

func (a *adapter) responseOf(move world.Move) agents.Response {
	if !a.graded {
		return agents.Response{Choice: a.choiceOf(move)}
	}
	var outputs uint64
	if int(move) < len(a.offer.Moves) {
		outputs = a.offer.Moves[move].Outputs
	}
	for output := range a.bits {
		a.bits[output] = outputs>>a.responseAt[output]&1 == 1
	}
	return agents.Response{Bits: a.bits}
}

func (a *adapter) choiceOf(move world.Move) int {
	if int(move) >= len(a.offer.Moves) {
		return agents.Wait
	}
	return slices.Index(a.responseAt, int(move))
}

// ChoiceOf is a symbolic learner's response that makes a move, or agents.Wait.
func (c *Creature) ChoiceOf(move world.Move) int { return c.adapter.choiceOf(move) }

// MoveOf is the move that a symbolic learner's response makes.
func (c *Creature) MoveOf(choice int) world.Move {
	if choice == agents.Wait {
		return world.Wait
	}
	return world.Move(c.adapter.responseAt[choice])
}
