package sim

import (
	"fmt"
	"io"

	"vivarium/agents"
	"vivarium/levels"
)

// mostStoredResponses is the most that ReadBrain takes.
const mostStoredResponses = 64

// BareBrain is a learner who has no body, with all that a brain file tells of her.
type BareBrain struct {
	Kind    *agents.Kind
	Learner agents.Learner
	// Senses and Responses name her inputs and outputs.
	Senses, Responses []string
	// Params has her value of each of Kind.Params.
	Params []float64
}

// Save writes the brain file that a creature with this brain would.
func (b *BareBrain) Save(w io.Writer) error {
	if len(b.Responses) > mostStoredResponses {
		return fmt.Errorf("a brain file holds at most %d responses, and she has %d", mostStoredResponses, len(b.Responses))
	}
	c := Creature{Learner: b.Kind.Name, Agent: &levels.Agent{Kind: b.Kind}, Brain: b.Learner, Senses: b.Senses, Responses: b.Responses, Params: b.Params}
	return c.SaveBrain(w)
}

// ReadBareBrain reads a brain file of one kind of learner.
func ReadBareBrain(name string, data []byte, kind *agents.Kind) (*BareBrain, error) {
	stored, err := ReadBrain(name, data)
	if err != nil {
		return nil, err
	}
	if stored.Learner != kind.Name {
		return nil, inFile(name, fmt.Errorf("the brain's learner is %q, but this one is %q", stored.Learner, kind.Name))
	}
	learner, params, err := stored.revive()
	return &BareBrain{kind, learner, stored.Senses, stored.Responses, params}, inFile(name, err)
}
