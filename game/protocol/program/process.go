package program

import (
	"context"
	"errors"
	"sync"
	"time"

	"vivarium/agents"
	"vivarium/game/sim"
)

// How long a process has to end by itself once it is closed: one that has finished
// its work and may be saving it, and one that is interrupted or is still thinking.
const (
	longGrace  = 5 * time.Second
	shortGrace = time.Second
)

// process talks to a child on a goroutine of its own, so that nothing the child
// does can block the run's.
type process struct {
	command *Command
	post    sim.Post
	// alive ends when the child is to be killed, and ended is closed once it has gone.
	alive context.Context
	kill  context.CancelFunc
	ended chan struct{}
	// told and answered each hold a signal that the fields below have changed.
	told, answered chan struct{}

	mutex sync.Mutex
	// queue has the messages that are yet to be answered.
	queue    []sim.Message
	response agents.Response
	err      error
	closed   bool
}

func newProcess(c *Command, post sim.Post) *process {
	p := &process{command: c, post: post, ended: make(chan struct{}), told: make(chan struct{}, 1), answered: make(chan struct{}, 1)}
	p.alive, p.kill = context.WithCancel(context.Background())
	return p
}

// change alters the process's fields, and signals that it has.
func (p *process) change(signal chan<- struct{}, alter func()) {
	p.mutex.Lock()
	alter()
	p.mutex.Unlock()
	select {
	case signal <- struct{}{}:
	default:
	}
}

func (p *process) Tell(m sim.Message) { p.change(p.told, func() { p.queue = append(p.queue, m) }) }

func (p *process) Answer(ctx context.Context) (agents.Response, error) {
	for {
		p.mutex.Lock()
		response, err, waiting := p.response, p.err, len(p.queue) > 0
		p.mutex.Unlock()
		if err != nil || !waiting {
			return response, err
		}
		select {
		case <-p.answered:
		case <-ctx.Done():
			return agents.Response{}, ctx.Err()
		}
	}
}

func (p *process) Close() {
	p.change(p.told, func() { p.closed = true })
	soon, cancel := context.WithTimeout(context.Background(), shortGrace)
	defer cancel()
	if _, err := p.Answer(soon); err == nil {
		var late <-chan time.Time
		if p.command.Grace > 0 {
			late = time.After(p.command.Grace)
		}
		select {
		case <-p.ended:
		case <-p.command.interrupted.Done():
		case <-late:
		}
	}
	select {
	case <-p.ended:
	case <-soon.Done():
	}
	p.kill()
	<-p.ended
}

// next waits for a message, and reports false once there will be no more.
func (p *process) next() (m sim.Message, more bool) {
	for {
		p.mutex.Lock()
		queue, closed := p.queue, p.closed
		p.mutex.Unlock()
		if len(queue) > 0 {
			return queue[0], true
		} else if closed {
			return m, false
		}
		<-p.told
	}
}

func (p *process) run() {
	defer close(p.ended)
	child, err := startChild(p.alive, p.command, p.post)
	if err != nil {
		p.fail(err)
		return
	}
	talk := conversation{exchange: child.exchange, post: p.post}
	for m, more := p.next(); more; m, more = p.next() {
		response, err := talk.ask(m)
		if err != nil {
			p.kill()
			p.fail(err)
			_ = child.finish() // Its failure is known.
			return
		}
		p.change(p.answered, func() { p.queue, p.response = p.queue[1:], response })
	}
	if err := child.finish(); err != nil {
		p.fail(err)
	}
}

// fail makes a cause the process's answer or, once that is not asked for, tells the user.
func (p *process) fail(cause error) {
	unheard := false
	p.change(p.answered, func() { p.err, unheard = &failure{p.command.words, cause}, p.closed })
	if unheard && !errors.Is(cause, sim.ErrGraded) {
		p.command.noteBadEnd(p.post, cause)
	}
}
