package sim

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"vivarium/agents"
	"vivarium/world"
)

// link joins a run to a program's process. A process cannot be rewound or copied,
// and the player may act while it thinks, so the link sees to it that what the
// process is told still makes one true story.
type link struct {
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
func (l *link) jump() {
	if l != nil {
		l.asked, l.jumped, l.click = false, l.process != nil, 0
	}
}

// forget ends the process, so that the next message starts a new one.
func (l *link) forget() {
	if l.process != nil {
		go l.process.Close()
	}
	*l = link{program: l.program, refits: l.refits}
}

func (s *state) postOf(c *Creature) Post {
	return Post{s.level.Seed, c.Senses, c.Responses, len(c.adapter.offer.Needs), c.Guest.Graded}
}

// await readies the cue of a state's guest. Her trial's last tick takes no move, so
// then it waits only for what the process has been told before.
func (l *link) await(ctx context.Context, s *state) error {
	c := s.creatures[0]
	switch {
	case l == nil:
		return fmt.Errorf("%s is not running, as %w", c.Name, ErrAbsent)
	case s.examining && l.process != nil && !reflect.DeepEqual(s.postOf(c), l.post):
		return fmt.Errorf("%s cannot take this test, which has other senses or moves", c.Name)
	case c.Ending():
		return l.drain(ctx)
	}
	question := s.question(c)
	if !l.asked || l.examining != s.examining || question.NewTrial && !l.last.NewTrial ||
		!slices.Equal(question.Senses, l.last.Senses) || !reflect.DeepEqual(s.postOf(c), l.post) {
		l.tell(s, c, question)
		l.asked = true
	}
	response, err := l.process.Answer(ctx)
	if err != nil {
		return err
	}
	// The run's past is simulated without this, so it must draw on no stream of hers.
	noise := c.Noise
	l.answer = world.Wait
	if c.adapter.graded || response.Choice != agents.Wait {
		l.answer, _ = c.moveOf(response)
	}
	c.Noise, c.cue = noise, (cue{byCaller, l.answer})
	if int(l.answer) >= len(c.adapter.offer.Moves) {
		c.cue.move = world.Wait
	}
	return nil
}

// drain waits until the process has answered all that it was told.
func (l *link) drain(ctx context.Context) (err error) {
	if l != nil && l.process != nil {
		_, err = l.process.Answer(ctx)
	}
	return err
}

// question is what her coming tick will tell her. It changes nothing.
func (s *state) question(c *Creature) Message {
	defer func(was Creature) { *c = was }(*c)
	c.Trail, c.adapter = Trail{}, c.adapter.clone()
	s.sense(c, s.level.Blinked(s.Tick))
	s.settleOverride(c, s.teachingPhase())
	return c.message(c.Trail.latest())
}

// message holds her percept, and a step's override. A symbolic learner has no
// response that waits, so it is only told afterwards that she was moved.
func (c *Creature) message(step *Step) Message {
	m := Message{Percept: c.adapter.percept, Frozen: c.Brain.(*standIn).Frozen}
	m.Senses, m.Needs, m.Reward, m.Look = slices.Clone(m.Senses), slices.Clone(m.Needs), slices.Clone(m.Reward), nil
	if step.Taught {
		if response := c.adapter.responseOf(step.Move); response.Choice != agents.Wait {
			m.Override = &agents.Response{Choice: response.Choice, Bits: slices.Clone(response.Bits)}
		}
	}
	return m
}

// made tells the process of a step that is being made, unless it was asked about it.
func (l *link) made(s *state, c *Creature, step *Step) {
	if step.Last || !l.asked {
		l.tell(s, c, c.message(step))
		l.moved, l.click = !step.Last, 0
		return
	}
	l.asked, l.moved = false, step.Move != l.answer
	l.click += c.adapter.percept.Click
}

// witness tells the process her percept, and makes no use of its response.
func (l *link) witness(s *state, c *Creature) {
	if !l.asked {
		l.tell(s, c, c.message(&Step{}))
	}
	l.asked, l.moved = false, true
}

// tell sends a message, amended to follow from those before it.
func (l *link) tell(s *state, c *Creature, m Message) {
	if post := s.postOf(c); l.process == nil || !reflect.DeepEqual(post, l.post) {
		if m.Last {
			return
		}
		refit := l.process != nil && post.Graded == l.post.Graded
		l.forget()
		if refit {
			l.refits++
		}
		l.process, l.post, m.Moved = l.program.Start(post, refit), post, false
	} else if l.examining != s.examining {
		l.jump()
	}
	if m.Last && !l.underway {
		l.asked = false
		return
	}
	if m.NewTrial && l.underway {
		cut := agents.Percept{Senses: l.last.Senses, Needs: l.last.Needs, Last: true, TimedOut: true, Moved: true}
		l.process.Tell(Message{Percept: cut, Frozen: l.last.Frozen})
	}
	astray := l.jumped || l.asked
	if astray && !l.post.Graded {
		m.Reward = nil
	}
	m.NewTrial, m.Moved = m.NewTrial || !l.underway, m.Moved || l.moved || astray
	// A question's click counts against the one that its tick turns out to have.
	m.Click, l.click = m.Click+l.click, -m.Click
	if m.Last {
		l.click = 0
	}
	l.process.Tell(m)
	l.last, l.underway, l.examining, l.asked, l.moved, l.jumped = m, !m.Last, s.examining, false, false, false
}
