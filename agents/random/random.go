// Package random is the baseline that learns nothing. It is also the shortest
// example of a learner.
package random

import (
	"encoding/json"
	"fmt"

	"vivarium/agents"
	"vivarium/agents/chance"
)

// Kind registers the learner.
var Kind = agents.Kind{
	Name: "random", Title: "Random", Style: agents.Symbolic, Revision: 1,
	New: func(shape agents.Shape, seed uint64) agents.Learner {
		return &learner{state{shape, chance.New(seed, 0)}}
	},
}

type state struct {
	Shape  agents.Shape  `json:"shape"`
	Stream chance.Stream `json:"stream"`
}

type learner struct{ state }

func (l *learner) Propose(*agents.Percept) agents.Response {
	return agents.Response{Choice: l.Stream.IntN(l.Shape.Responses)}
}

func (*learner) Executed(agents.Response, bool) {}

func (*learner) Freeze(bool) {}

func (*learner) Set(name string, _ float64) error {
	return fmt.Errorf("unknown parameter %q: the random learner has none", name)
}

func (l *learner) Grow(shape agents.Shape) { l.Shape = shape }

func (l *learner) Clone() agents.Learner { return &learner{l.state} }

func (l *learner) MarshalJSON() ([]byte, error) { return json.Marshal(l.state) }

func (l *learner) UnmarshalJSON(data []byte) error {
	var loaded state
	if err := json.Unmarshal(data, &loaded); err != nil {
		return err
	}
	if err := loaded.Shape.Fits(l.Shape); err != nil {
		return err
	}
	l.state = loaded
	return nil
}
