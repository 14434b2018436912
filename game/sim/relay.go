package sim

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"vivarium/agents"
	"vivarium/world"
)

// relay joins a run to a program's process. A process cannot be rewound or copied,
// and the player may act while it thinks, so the relay sees to it that what the
// process is told still makes one true story.
type relay struct {
	program Program
	// process is nil until there is something to tell it.
	process Process
	post    Post
	refits  int
	// last is the latest message, and asked says that no tick has used its answer.
	last  Message
	asked bool
	// answer is the move that the process takes to be made.
	answer world.Move
	// underway says that the process is in a trial, and examining that it is an exam's.
	underway, examining bool
	// moved says that the next senses are not the result of its last response, and
	// jumped that their reward is not either, or has been told already.
	moved, jumped bool
	// click is what the teacher gave too late for its question.
	click float64
}

// jump notes that the run no longer goes on from what the process was last told.
func (r *relay) jump() {
	if r != nil {
		r.asked, r.jumped, r.click = false, r.process != nil, 0
	}
}

// forget ends the process, so that the next message starts a new one.
func (r *relay) forget() {
	if r.process != nil {
		go r.process.Close()
	}
	*r = relay{program: r.program, refits: r.refits}
}

func (s *state) postOf(c *Creature) Post {
	return Post{s.level.Seed, c.Senses, c.Responses, len(c.adapter.offer.Needs), c.Guest.Graded}
}

// await readies the cue of a state's guest. Her trial's last tick takes no move, so
// then it waits only for what the process has been told before.
func (r *relay) await(ctx context.Context, s *state) error {
	c := s.creatures[0]
	switch {
	case r == nil:
		return fmt.Errorf("%s is not running, as %w", c.Name, ErrAbsent)
	case s.examining && r.process != nil && !reflect.DeepEqual(s.postOf(c), r.post):
		return fmt.Errorf("%s cannot take this test, which has other senses or moves", c.Name)
	case c.Ending():
		return r.drain(ctx)
	}
	question := s.question(c)
	if !r.asked || r.examining != s.examining || question.NewTrial && !r.last.NewTrial ||
		!slices.Equal(question.Senses, r.last.Senses) || !reflect.DeepEqual(s.postOf(c), r.post) {
		r.tell(s, c, question)
		r.asked = true
	}
	response, err := r.process.Answer(ctx)
	if err != nil {
		return err
	}
	// The run's past is simulated without this, so it must draw on no stream of hers.
	noise := c.Noise
	r.answer, _ = c.moveOf(response)
	c.Noise, c.cue = noise, caller(r.answer)
	if int(r.answer) >= len(c.adapter.offer.Moves) {
		c.cue = caller(world.Wait)
	}
	return nil
}

// drain waits until the process has answered all that it was told.
func (r *relay) drain(ctx context.Context) (err error) {
	if r != nil && r.process != nil {
		_, err = r.process.Answer(ctx)
	}
	return err
}

// question is what her coming tick will tell her. It changes nothing.
func (s *state) question(c *Creature) Message {
	defer func(was Creature) { *c = was }(*c)
	c.Trail, c.adapter = Trail{}, c.adapter.clone()
	s.sense(c, s.level.Blinked(s.Tick))
	s.settleOverride(c, s.teachingPhase())
	return c.message(c.Trail.Latest())
}

// message holds her percept, and a step's override. A symbolic learner has no
// response that waits, so it is only told afterwards that she was moved.
func (c *Creature) message(step *Step) Message {
	m := Message{Percept: c.adapter.percept, Frozen: c.told.Frozen}
	m.Senses, m.Needs, m.Reward, m.Look = slices.Clone(m.Senses), slices.Clone(m.Needs), slices.Clone(m.Reward), nil
	if step.Taught {
		if response := c.adapter.responseOf(step.Move); response.Choice != agents.Wait {
			m.Override = &agents.Response{Choice: response.Choice, Bits: slices.Clone(response.Bits)}
		}
	}
	return m
}

// tell sends a message, amended to follow from those before it.
func (r *relay) tell(s *state, c *Creature, m Message) {
	if post := s.postOf(c); r.process == nil || !reflect.DeepEqual(post, r.post) {
		if m.Last {
			return
		}
		refit := r.process != nil && post.Graded == r.post.Graded
		r.forget()
		if refit {
			r.refits++
		}
		r.process, r.post, m.Moved = r.program.Start(post, refit), post, false
	} else if r.examining != s.examining {
		r.jump()
	}
	if m.Last && !r.underway {
		r.asked = false
		return
	}
	if m.NewTrial && r.underway {
		cut := agents.Percept{Senses: r.last.Senses, Needs: r.last.Needs, Last: true, TimedOut: true, Moved: true}
		r.process.Tell(Message{Percept: cut, Frozen: r.last.Frozen})
	}
	astray := r.jumped || r.asked
	if astray && !r.post.Graded {
		m.Reward = nil
	}
	m.NewTrial, m.Moved = m.NewTrial || !r.underway, m.Moved || r.moved || astray
	// A question's click counts against the one that its tick turns out to have.
	m.Click, r.click = m.Click+r.click, -m.Click
	if m.Last {
		r.click = 0
	}
	r.process.Tell(m)
	r.last, r.underway, r.examining, r.asked, r.moved, r.jumped = m, !m.Last, s.examining, false, false, false
}
