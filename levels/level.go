// Package levels reads level files, imports mazes and holds the built-in
// levels. docs/levels.md describes every key.
//
// [Decode] turns a file's bytes into a [Source], and [Parse] turns that into a
// [Level]. A Level never changes: [Level.With] returns another.
package levels

import (
	"vivarium/agents"
	"vivarium/levels/document"
	"vivarium/world"
)

// Version is the newest level format.
const Version = 1

// Level is a checked level, with its world built.
type Level struct {
	Version   int     `key:"version" default:"1" limits:"1,1e9" help:"The format's version"`
	Name      string  `key:"name" style:"prose" help:"The title"`
	About     string  `key:"about" style:"prose" help:"A line for the picker"`
	Watch     string  `key:"watch" style:"prose" help:"What to watch for"`
	Try       string  `key:"try" style:"prose" help:"What to try"`
	Group     string  `key:"group" help:"Its shelf in the picker"`
	Order     int     `key:"order" help:"Its place on that shelf"`
	VariantOf string  `key:"variant_of" help:"The built-in level under which the picker folds it, if it is built in too"`
	Paused    bool    `key:"paused" help:"The window opens it paused"`
	Speed     float64 `key:"speed" limits:"0,1e9" blank:"the window's" help:"Ticks a second when the window opens it"`
	Shows     []Mark  `key:"shows" most:"5" help:"The details that are always drawn on the world, as the level is about them"`

	Setup     Setup           `key:"world" required:"true" help:"The rules of the place"`
	Landmarks world.Landmarks `key:"landmark" most:"1000" help:"A source of odour"`
	Walls     []world.Wall    `key:"wall" most:"500" only:"plane" help:"A straight wall"`
	Zones     world.Zones     `key:"zone" most:"200" help:"A named part of the world, in which time can be measured"`
	Agents    []Agent         `key:"agent" most:"10000" help:"A creature"`
	Phases    []Phase         `key:"phase" most:"200" help:"A stage of the experiment. They run in order"`
	Groups    []Group         `key:"groups" keyed:"Name" most:"50" gives:"groups" help:"An arm of the experiment, such as its control"`
	Prompts   []Prompt        `key:"prompt" most:"200" help:"A step of a tutorial"`
	Claims    []Claim         `key:"claim" most:"50" help:"Something measurable that the level says of itself"`

	// Source is what the level was read from, without what With has changed.
	Source Source
	// Seed drew what the level leaves to chance, such as a path through rooms.
	Seed  uint64
	Spec  world.Spec
	World world.World

	tree *document.Node
	// written is the learners that the text names, whatever the settings make of them.
	written []*agents.Kind
	// ownMaps is likewise the text's own map or maps.
	ownMaps []string
	named   namedPlaces
	// blinks says that some landmark comes and goes.
	blinks bool
}

// Blinked is that of its Landmarks, at no cost where none ever does.
func (l *Level) Blinked(tick int) bool { return l.blinks && l.Landmarks.Blinked(tick) }

// Setup is the keys of [world] that every kind has.
type Setup struct {
	Kind      string           `key:"kind" uses:"worlds" help:"The kind of world"`
	TimeLimit int              `key:"time_limit" limits:"0,1e9" blank:"by its size" help:"The most ticks in a trial"`
	Abrupt    bool             `key:"abrupt" help:"She senses nothing of how a lost trial ended"`
	Others    []document.Field `key:"*"`
}

// MaxCreatures is the most creatures in a level.
const MaxCreatures = 10_000

// Agent is a creature, or Count of them.
type Agent struct {
	Name      string           `key:"name" gives:"creatures" blank:"her learner's" help:"Her brain goes by her name: renamed, she is a new creature"`
	Learner   string           `key:"learner" default:"'mona'" uses:"learners" help:"How she learns"`
	Count     int              `key:"count" default:"1" limits:"1,10000" help:"So many of her"`
	At        *world.Point     `key:"at" blank:"the start" help:"Where her trials start"`
	Anywhere  bool             `key:"anywhere" help:"Each trial starts at a random place"`
	Step      float64          `key:"step" default:"2" limits:"0.001,1e5" only:"plane" help:"The length of her moves"`
	Senses    string           `key:"senses" style:"senses" only:"tiles" help:"What she can tell, where that differs from the world's senses"`
	Grain     float64          `key:"grain" default:"0.02" limits:"1e-6,100" only:"plane" help:"The least change of odour that she notices, unless she is an ASN"`
	Mediators []Mediator       `key:"mediator" most:"1000" help:"A neuron that Mona is born with"`
	Others    []document.Field `key:"*"`

	Kind *agents.Kind
	// Params has a value for each of Kind.Params.
	Params []float64
	// retired has a warning for each parameter that is set in vain.
	retired []string
	// Network is Mediators in the learner's terms.
	Network []agents.Innate
	// Names has a name for each of the Count creatures.
	Names []string
}

// Mediator is one neuron of a starting network: a way through Places, or a
// bridge from Causes to an Effect.
type Mediator struct {
	Name       string        `key:"name" required:"true" gives:"mediators" help:"What bridges call it"`
	Places     []world.Point `key:"places" most:"1000" help:"The places that its way leads through"`
	Moves      []string      `key:"moves" most:"1000" uses:"moves" help:"The moves between them"`
	Reward     float64       `key:"reward" limits:"-1000,1000" help:"The reward at its end"`
	Causes     []string      `key:"causes" most:"3" uses:"mediators" help:"The earlier mediators that a bridge starts from"`
	Effect     string        `key:"effect" uses:"mediators" help:"The earlier mediator that a bridge leads to"`
	Enablement float64       `key:"enablement" default:"1" limits:"0,1" help:"How sure it is"`
}

// TimeLimit is the most ticks in a trial of this body, or 0 for no limit.
func (l *Level) TimeLimit(body *world.Body) int {
	if l.Setup.TimeLimit > 0 {
		return l.Setup.TimeLimit
	}
	return world.In(l.World, body.State).TimeLimit(body)
}

// Tree is the level's values, with all that has changed them.
func (l *Level) Tree() *document.Node { return l.tree }

// Value finds a key's value in the level, or nil.
func (l *Level) Value(key string) *document.Node {
	if node, whole := l.tree.Find(document.SplitKey(key)); whole {
		return node
	}
	return nil
}
