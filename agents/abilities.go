package agents

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// The interfaces here are optional. Those that only read must leave the
// learner's state as it was, and must work before the first tick.

// Words names senses and responses as the level does.
type Words interface {
	// Situation names a whole sense vector, such as "room A".
	Situation(senses []float64) string
	// Sense names one input, such as "north".
	Sense(index int) string
	// Response names one choice or output bit, such as "door 2".
	Response(index int) string
}

// PlaceWords is the Words of a caller that gives a [Percept.Look].
type PlaceWords interface {
	// Place names a look, such as "tile 3,4".
	Place(look []float64) string
}

// ValueWords is the Words of a caller that can say what a sense's value means.
type ValueWords interface {
	// Clause is such as "the cheese lies east".
	Clause(sense int, value float64) string
}

// Clause says what a value of a sense means, as well as some words can.
func Clause(words Words, sense int, value float64) string {
	if values, tells := words.(ValueWords); tells {
		return values.Clause(sense, value)
	}
	return fmt.Sprintf("%s is %v", words.Sense(sense), value)
}

// Explainer says, in a sentence or two, what decided its last proposal.
type Explainer interface {
	Why(words Words) string
}

// Demeanour is how a learner came by a proposal, as a watcher might tell.
type Demeanour uint8

// The demeanours.
const (
	Decided Demeanour = iota
	// Curious is trying a response to see what it does.
	Curious
	// Torn is a choice by chance between responses that are as good.
	Torn
)

// Expressive tells how it came by its last proposal. Asking costs little.
type Expressive interface {
	Demeanour() Demeanour
}

// Titled has a parameter that gives it another title than its Kind's.
type Titled interface {
	Title() string
}

// Inspector answers the brain protocol's "inspect" with a JSON object.
type Inspector interface {
	Inspect() (json.RawMessage, error)
}

// Streamer can write what MarshalJSON returns a piece at a time, for a state too
// large to hold in memory twice.
type Streamer interface {
	WriteJSON(w io.Writer) error
}

// Exporter writes what was learned in a format that other tools read.
type Exporter interface {
	// ExportExtension is the format's file extension, such as ".dot".
	ExportExtension() string
	Export(w io.Writer, words Words) error
}

// Crediter tells which responses its latest click was credited to.
type Crediter interface {
	// AppendCredit appends each one's share, from 0 to 1, starting with the
	// response executed just before the click arrived and going back a tick
	// at a time.
	AppendCredit(shares []float64) []float64
}

// Cutter can lose a neuron or a habit, so that a user can see what breaks.
type Cutter interface {
	// Cut reports whether there was a neuron of that id.
	Cut(id int) bool
}

// Grader takes some senses as strengths, where 0 is absent and 1 is usual, and gets odours as they are.
type Grader interface {
	// Grade lists all such senses. It may be called again after Grow.
	Grade(senses []int)
}

// Rester is changed by the mere passing of time.
type Rester interface {
	// Rest is one tick in her home cage, where she senses and does nothing. It ends her trial.
	Rest()
}

// Predictor foretells rewards and pain.
type Predictor interface {
	// Prediction is what she expected of each at her last proposal.
	Prediction() (hope, fear float64)
}

// Presetter can be born with a network.
type Presetter interface {
	Preset(network []Innate) error
}

// Innate is one mediator of a starting network. It has either Situations or
// an Effect.
type Innate struct {
	Name       string
	Enablement float64

	// Situations are sense vectors, with one of Responses between each two.
	Situations [][]float64
	Responses  []int
	// Reward is what the last situation gives.
	Reward float64

	// Causes and Effect are names of earlier mediators of the network.
	Causes []string
	Effect string
}

// longestInnate is the most responses of an innate mediator.
const longestInnate = 2000

// Check says why a learner of a shape cannot be born with the mediator.
func (m Innate) Check(shape Shape) error {
	stray := slices.IndexFunc(m.Responses, func(response int) bool { return response < 0 || response >= shape.Responses })
	switch {
	case !(m.Enablement >= 0 && m.Enablement <= 1):
		return fmt.Errorf("enablement = %v: want a number from 0 to 1", m.Enablement)
	case m.Effect != "" && (len(m.Causes) == 0 || len(m.Situations) > 0):
		return errors.New("want causes and no situations with an effect")
	case m.Effect != "":
	case len(m.Responses) == 0 || len(m.Responses) > longestInnate || len(m.Situations) != len(m.Responses)+1:
		return fmt.Errorf("want an effect, or 1 to %d responses with a situation before and after each", longestInnate)
	case slices.ContainsFunc(m.Situations, func(senses []float64) bool { return len(senses) != shape.Senses }):
		return fmt.Errorf("want %d senses in each situation", shape.Senses)
	case stray >= 0:
		return fmt.Errorf("got response %d, want 0 to %d", m.Responses[stray], shape.Responses-1)
	}
	return nil
}

// Valuer scores her responses, so that a panel can show any such learner.
type Valuer interface {
	// AppendValues appends what each response was worth at her last proposal, or
	// nothing before her first.
	AppendValues(values []float64) []float64
}
