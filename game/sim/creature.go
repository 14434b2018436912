package sim

import (
	"hash/fnv"
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/levels"
	"vivarium/world"
)

// Creature is a learner in a body. Outside this package she is only to be read,
// and only until the run next changes.
type Creature struct {
	Name    string
	Learner string
	Body    world.Body
	Names
	// Frozen is the player's switch. A phase can freeze her too.
	Frozen bool
	// Guest is the program that she has been given to, or nil.
	Guest *Guest
	// Turns counts her trials of a kind that takes turns.
	Turns int
	// Venue is her number for the level that she is in. With her world's location, it tells her learner where she is.
	Venue uint64
	Self  Self

	Trial Trial
	Next  Next
	Record
	Lessons Lessons

	// Dice is the world's randomness for her, and Noise that of her senses and
	// muscles. They are apart so that the world can be replayed without her.
	Dice  chance.Stream
	Noise chance.Stream

	// Brain is nil if she has a Guest.
	Brain agents.Learner
	// Params has her value of each of Agent.Kind.Params.
	Params []float64
	// Agent is her entry in the level, and AgentIndex its place there.
	Agent      *levels.Agent
	AgentIndex int
	Trail      Trail

	level     *levels.Level
	adapter   adapter
	timeLimit int
	seed      uint64
	// controller chose her last move, and cue is to choose her next, or is nil for her own.
	controller, cue controller
	// told is what her brain was last told, which a guest's process hears with each message.
	told guestBrain
	// witnessed is for views alone.
	witnessed []world.Facts
	// These matter only within a tick.
	advice  advice
	startAt world.Point
	// parting is what her caller would have observed as a phase ended.
	parting *Observation
}

// Trial is the trial under way.
type Trial struct {
	Ticks int
	// Assisted counts the ticks that a teacher overrode.
	Assisted int
	// Reward is the sum of her steps' rewards.
	Reward float64
	// Leg counts the places of the phase's route that she has passed.
	Leg int
	// Concluded says that she has learned from its end.
	Concluded bool
	// over is set between a trial's last tick and the start of the next.
	over bool
}

// Next is what waits for her coming ticks.
type Next struct {
	Override *world.Move
	Moved    bool
	// Sensed says that she has had the reward of her last move already.
	Sensed bool
	// Placed says that the player chose how her trial begins, so that a change
	// to the level does not begin it afresh.
	Placed bool
	// Clicks is a ring, indexed by tick.
	Clicks [8]float64
}

// Ending reports whether her next tick is her trial's last, on which she only
// senses where she is and an override is ignored.
func (c *Creature) Ending() bool { return c.Body.Outcome != world.Underway }

// TimeLimit is the most ticks in her trial, or 0 if it never ends.
func (c *Creature) TimeLimit() int { return c.timeLimit }

// The purposes of a creature's random streams.
const (
	dicePurpose = iota
	noisePurpose
	brainPurpose
	// observedPurpose is the first of a stream for each tick.
	observedPurpose
)

// seedOf depends on her name alone, so that other creatures may come and go.
func seedOf(seed uint64, name string, purpose uint64) chance.Stream {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return chance.New(seed, hash.Sum64()+purpose)
}

func newCreature(name string, seed uint64) *Creature {
	return &Creature{Name: name, controller: learner{}, Dice: seedOf(seed, name, dicePurpose), Noise: seedOf(seed, name, noisePurpose)}
}

// inhabit fits her to a level. She keeps her brain if it still fits, which it
// reports, and takes on the parameters that the level has changed.
func (c *Creature) inhabit(level *levels.Level, agentIndex int) (kept bool) {
	before := c.Agent
	c.Agent, c.AgentIndex = &level.Agents[agentIndex], agentIndex
	if c.Guest != nil {
		c.Agent = c.Guest.inPlaceOf(*c.Agent)
	}
	c.Body.Name, c.Body.Step = c.Name, c.Agent.Step
	c.Body.Fit(world.In(level.World, c.Body.State).Offer())
	c.level, c.timeLimit, c.seed = level, level.TimeLimit(&c.Body), level.Seed
	c.Phases = append(c.Phases, make([]Score, max(len(level.Phases)-len(c.Phases), 0))...)[:len(level.Phases)]
	if c.Learner != c.Agent.Learner || c.fit(level.World) != nil {
		c.wipe(level)
		return false
	}
	for i, value := range c.Agent.Params {
		if before != nil && value != before.Params[i] {
			c.setParam(i, value)
		}
	}
	return true
}

func (c *Creature) freeze(frozen bool) {
	c.told.Frozen = frozen
	if c.Brain != nil {
		c.Brain.Freeze(frozen)
	}
}

// wipe gives her the brain that she would be born with.
func (c *Creature) wipe(level *levels.Level) {
	c.Learner, c.Self, c.Venue, c.witnessed = c.Agent.Learner, Self{}, 0, nil
	c.Senses, c.Responses = offered(c.Agent, world.In(level.World, c.Body.State).Offer())
	if c.Guest == nil {
		seed := seedOf(level.Seed, c.Name, brainPurpose)
		c.Brain = c.Agent.Kind.New(c.shape(), seed.Uint64())
	}
	c.adapter = newAdapter(c, level.World)
	c.grade()
	c.takeParams(c.Agent.Params)
	if presetter, able := c.Brain.(agents.Presetter); able && len(c.Agent.Network) > 0 {
		// The level has tried this network on a brain of the same shape.
		_ = presetter.Preset(c.Agent.Network)
	}
}

func (c *Creature) shape() agents.Shape {
	return agents.Shape{Senses: len(c.Senses), Responses: len(c.Responses)}
}

func (c *Creature) takeParams(values []float64) {
	c.Params = make([]float64, len(values))
	for i, value := range values {
		c.setParam(i, value)
	}
}

func (c *Creature) setParam(index int, value float64) {
	// The level has checked the value against the same Param.
	_ = c.Brain.Set(c.Agent.Kind.Params[index].Name, value)
	c.Params[index] = value
}

// clone's body looks on the same world.State, until it is gathered into another.
func (c *Creature) clone() *Creature {
	twin := *c
	if c.Brain != nil {
		twin.Brain = c.Brain.Clone()
	}
	twin.Params, twin.witnessed = slices.Clone(c.Params), slices.Clone(c.Witnessed())
	twin.Record, twin.Trail, twin.adapter = c.Record.clone(), c.Trail.clone(), c.adapter.clone()
	twin.Body, twin.Lessons.Taking.Start = c.Body.Clone(), *c.Lessons.Taking.Start.Alone()
	twin.Lessons.Taking.Moves = slices.Clone(c.Lessons.Taking.Moves)
	return &twin
}
