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
	Version int    `key:"version" default:"1" limits:"1,1e9"`
	Name    string `key:"name"`
	About   string `key:"about"`
	// Watch says what to look for, and Try what to do.
	Watch string `key:"watch"`
	Try   string `key:"try"`
	// Group and Order place the level in the picker.
	Group string `key:"group"`
	Order int    `key:"order"`
	// VariantOf names the built-in level under which the picker folds it.
	VariantOf string `key:"variant_of"`
	// Paused and Speed, in ticks a second, are how the window opens it.
	Paused bool    `key:"paused"`
	Speed  float64 `key:"speed" limits:"0,1e9"`

	Setup     Setup           `key:"world" required:"true"`
	Landmarks world.Landmarks `key:"landmark" most:"1000"`
	Walls     []world.Wall    `key:"wall" most:"500"`
	Zones     world.Zones     `key:"zone" most:"200"`
	Agents    []Agent         `key:"agent" most:"10000"`
	Phases    []Phase         `key:"phase" most:"200"`
	Groups    []Group         `key:"groups" keyed:"Name" most:"50"`
	Prompts   []Prompt        `key:"prompt" most:"200"`
	Claims    []Claim         `key:"claim" most:"50"`

	// Source is what the level was read from, without what With has changed.
	Source Source
	// Seed drew what the level leaves to chance, such as a path through rooms.
	Seed  uint64
	Spec  world.Spec
	World world.World

	tree *document.Node
	// written is the learners that the text names, whatever the settings make of them.
	written []*agents.Kind
	// blinks says that some landmark comes and goes.
	blinks bool
}

// Blinked is that of its Landmarks, at no cost where none ever does.
func (l *Level) Blinked(tick int) bool { return l.blinks && l.Landmarks.Blinked(tick) }

// Setup is the keys of [world] that every kind has.
type Setup struct {
	Kind string `key:"kind"`
	// TimeLimit is the most ticks in a trial, or 0 for the world's own limit.
	TimeLimit int              `key:"time_limit" limits:"0,1e9"`
	Others    []document.Field `key:"*"`
}

// MaxCreatures is the most creatures in a level.
const MaxCreatures = 10_000

// Agent is a creature, or Count of them.
type Agent struct {
	// Name keeps a creature's brain and random streams hers through edits.
	Name    string       `key:"name"`
	Learner string       `key:"learner" default:"'mona'"`
	Count   int          `key:"count" default:"1" limits:"1,10000"`
	At      *world.Point `key:"at"`
	// Anywhere starts each trial at a random place.
	Anywhere bool    `key:"anywhere"`
	Step     float64 `key:"step" default:"2" limits:"0.001,1e5"`
	// Senses names one of the world's Sights.
	Senses string `key:"senses"`
	// Grain is the least change of odour that a symbolic learner notices.
	Grain     float64          `key:"grain" default:"0.02" limits:"1e-6,100"`
	Mediators []Mediator       `key:"mediator" most:"1000"`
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
	Name       string        `key:"name" required:"true"`
	Places     []world.Point `key:"places" most:"1000"`
	Moves      []string      `key:"moves" most:"1000"`
	Reward     float64       `key:"reward" limits:"-1000,1000"`
	Causes     []string      `key:"causes" most:"3"`
	Effect     string        `key:"effect"`
	Enablement float64       `key:"enablement" default:"1" limits:"0,1"`
}

// TimeLimit is the most ticks in a trial of this body, or 0 for no limit.
func (l *Level) TimeLimit(body *world.Body) int {
	if l.Setup.TimeLimit > 0 {
		return l.Setup.TimeLimit
	}
	return l.World.TimeLimit(body)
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
