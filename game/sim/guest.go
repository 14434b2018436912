package sim

import (
	"fmt"
	"unicode/utf8"

	"vivarium/agents"
	"vivarium/levels"
	"vivarium/world"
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
	agent.Kind = &agents.Kind{Name: guestLearner, Title: g.Name}
	if g.Graded {
		agent.Kind.Style = agents.Graded
	}
	agent.Learner, agent.Names, agent.Params, agent.Network = guestLearner, []string{g.Name}, nil, nil
	return &agent
}

// seat gives the first creature to a guest, in place of her learner.
func (s *state) seat(guest *Guest) {
	c := s.creatures[0]
	c.Guest, c.Name, c.controller = guest, guest.Name, program{}
	c.Learner, c.Brain = "", nil
	c.inhabit(s.level, 0)
	c.freeze(s.frozen(c))
}

// CheckBrain says why her brain cannot be exported, if it cannot.
func (c *Creature) CheckBrain() error {
	if c.Guest == nil {
		return nil
	}
	return fmt.Errorf("%s is a program, and its brain is not Vivarium's to export", c.Name)
}

// guestBrain is all that a run knows of a brain in another process.
type guestBrain struct {
	Frozen bool `json:"frozen"`
}

// program is the controller of a guest: a caller whose process hears all that a learner
// would, while the state does it for the first time.
type program struct{ caller }

// guestOn leaves her standing, unless her process or the record has given a cue.
func guestOn(cue controller) program {
	if chosen, is := cue.(caller); is {
		return program{chosen}
	}
	return program{caller(world.Wait)}
}

// answer tells the process of the step, unless it was asked about it.
func (p program) answer(s *state, c *Creature, step *Step) {
	p.caller.answer(s, c, step)
	switch r := s.relay; {
	case r == nil:
	case step.Last || !r.asked:
		r.tell(s, c, c.message(step))
		r.moved, r.click = !step.Last, 0
	default:
		r.asked, r.moved = false, step.Move != r.answer
		r.click += c.adapter.percept.Click
	}
}

func (program) witness(s *state, c *Creature) bool {
	c.perceive(s.Tick)
	if r := s.relay; r != nil {
		if !r.asked {
			r.tell(s, c, c.message(&Step{}))
		}
		r.asked, r.moved = false, true
	}
	return true
}

func (program) forget(s *state) {
	if s.relay != nil {
		s.relay.forget()
	}
}
