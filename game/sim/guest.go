package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"

	"vivarium/agents"
	"vivarium/agents/schema"
	"vivarium/levels"
)

// Guest is all that a run records of a program that has its first creature. Her
// moves are recorded as a caller's, so her past never needs the program.
type Guest struct {
	Name string `json:"name"`
	// Graded says that it answers with output bits.
	Graded bool `json:"graded,omitzero"`
}

// guestLearner stands where tables name a learner. No level can name it.
const guestLearner = "program"

// MaxGuestName is the most characters in a guest's name.
const MaxGuestName = 40

func (g *Guest) valid() bool {
	return g != nil && g.Name != "" && utf8.RuneCountInString(g.Name) <= MaxGuestName
}

// inPlaceOf is a level's entry for a creature, with the guest as its learner.
func (g *Guest) inPlaceOf(agent levels.Agent) *levels.Agent {
	agent.Kind = &agents.Kind{Name: guestLearner, Title: g.Name, New: func(agents.Shape, uint64) agents.Learner { return &standIn{} }}
	if g.Graded {
		agent.Kind.Style = agents.Graded
	}
	agent.Learner, agent.Names, agent.Params, agent.Network = guestLearner, []string{g.Name}, nil, nil
	return &agent
}

// seat gives the first creature to a guest, in place of her learner.
func (s *state) seat(guest *Guest) {
	c := s.creatures[0]
	c.Guest, c.Name, c.Driven, c.Brain = guest, guest.Name, true, nil
	c.inhabit(s.level, 0)
	c.Brain.Freeze(s.frozen(c))
}

// CheckBrain says why her brain cannot be exported, if it cannot.
func (c *Creature) CheckBrain() error {
	if c.Guest == nil {
		return nil
	}
	return fmt.Errorf("%s is a program, and its brain is not Vivarium's to export", c.Name)
}

// standIn takes the place of a guest's brain, which is in another process.
type standIn struct{ standInState }

type standInState struct {
	Frozen bool `json:"frozen"`
}

func (*standIn) Propose(*agents.Percept) agents.Response { return agents.Response{Choice: agents.Wait} }
func (*standIn) Executed(agents.Response, bool)          {}
func (*standIn) Set(string, float64) error               { return errors.New("a program has no parameters") }
func (*standIn) Grow(agents.Shape)                       {}
func (b *standIn) Freeze(frozen bool)                    { b.Frozen = frozen }
func (b *standIn) Clone() agents.Learner                 { return new(*b) }
func (b *standIn) MarshalJSON() ([]byte, error)          { return json.Marshal(b.standInState) }
func (b *standIn) UnmarshalJSON(data []byte) error       { return schema.Decode(data, &b.standInState) }
