package sim

import (
	"fmt"
	"io"
	"slices"

	"vivarium/agents"
	"vivarium/levels"
)

// MaxSenses and MaxResponses are the most that any brain has.
const (
	MaxSenses    = 4096
	MaxResponses = 1024
)

// Unnamed stands for the names of a brain's senses or responses that were given none.
// The noun is "sense" or "response".
func Unnamed(noun string, count int) []string {
	list := make([]string, count)
	for i := range list {
		list[i] = fmt.Sprint(noun, " ", i)
	}
	return list
}

// namedAs gives unnamed senses or responses a level's names, if they are as many.
func namedAs(noun string, stored, offered []string) []string {
	if slices.Equal(stored, Unnamed(noun, len(offered))) {
		return offered
	}
	return stored
}

// BareBrain is a learner who has no body, with all that a brain file tells of her.
type BareBrain struct {
	Kind    *agents.Kind
	Learner agents.Learner
	Names
	Past
	// Params has her value of each of Kind.Params.
	Params []float64
}

// Save writes the brain file that a creature with this brain would.
func (b *BareBrain) Save(w io.Writer) error {
	c := Creature{Learner: b.Kind.Name, Agent: &levels.Agent{Kind: b.Kind}, Brain: b.Learner, Names: b.Names, Params: b.Params}
	return c.saveBrainWith(b.Past, w)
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
	return &BareBrain{kind, learner, stored.Names, stored.Past, params}, inFile(name, err)
}
