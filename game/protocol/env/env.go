// Package env serves a level over a stream of JSON lines, so that a program in
// any language can drive its creatures. docs/env.md has the protocol.
package env

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"sync"

	"vivarium/game/protocol/lines"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// Options say how a run is served.
type Options struct {
	// All drives every creature, and not only the first.
	All bool
	// Record keeps the run's history, so that it can be saved.
	Record bool
	// Camera takes the pictures that a program asks for.
	Camera func(*sim.Run) *image.RGBA
}

// Server is a run and what the protocol has settled about it so far.
type Server struct {
	options Options
	run     *sim.Run
	// resumed says that the run was a saved one, whose seed cannot change.
	resumed bool
	// underway is set from a reset to the end of the first creature's trial.
	underway bool
	// closing says that her trial's last tick, which takes no move, has yet to run.
	// Until it does, a picture shows where the trial ended.
	closing bool
	// space is worked out when it is first asked for.
	space func() *space
}

// New prepares to serve a run from its end.
func New(run *sim.Run, options Options) *Server {
	level, phase := run.Level(), run.PhaseIndex()
	s := &Server{options: options, resumed: run.Loaded(), space: sync.OnceValue(func() *space { return spaceOf(level, phase) })}
	s.adopt(run)
	return s
}

func (s *Server) adopt(run *sim.Run) {
	if run.SpareMemory(); !s.options.Record {
		run = run.Fork()
	}
	s.run, s.closing = run, false
}

// Run is the run being served, in which a trial that is over has been counted. A
// reset with a seed begins another.
func (s *Server) Run() *sim.Run {
	if s.closing {
		s.step(func(int) world.Move { return world.Wait })
		s.closing = false
	}
	return s.run
}

// Serve writes one line for each that it reads, until the input ends.
func (s *Server) Serve(in io.Reader, out io.Writer) error { return lines.Serve(in, out, s.obey) }

// driven counts the creatures that the program drives, who are the first ones.
func (s *Server) driven() int {
	if s.options.All {
		return len(s.run.Creatures())
	}
	return 1
}

func (s *Server) obey(line []byte) ([]byte, error) {
	r, err := parse(line)
	switch {
	case err != nil:
		return nil, err
	case r.Describe != nil:
		return s.describe()
	case r.Picture != nil:
		return s.picture()
	case r.Move == nil:
		return s.obeyReset(r)
	case !s.underway:
		return nil, errors.New(`no trial is under way: send {"reset": true} first`)
	}
	moves, err := r.moves(s.options.All, s.driven(), len(s.run.Level().World.Offer().Moves))
	if err != nil {
		return nil, err
	}
	s.move(func(creature int) world.Move { return moves[creature] })
	return json.Marshal(s.reply(s.run.Result))
}

func (s *Server) obeyReset(r *request) ([]byte, error) {
	var afresh *levels.Level
	if r.Seed != nil {
		var err error
		if afresh, err = s.reseeded(*r.Seed); err != nil {
			return nil, err
		}
	}
	if err := s.reset(afresh); err != nil {
		return nil, err
	}
	answer := s.reply(s.run.Observe)
	answer.Moves = s.run.Level().World.Offer().MoveNames()
	return json.Marshal(answer)
}

// reseeded is the level of a new run, since the seed also draws the level and its other creatures.
func (s *Server) reseeded(text json.RawMessage) (*levels.Level, error) {
	seed, err := parseSeed(text)
	if err != nil {
		return nil, err
	}
	if s.resumed {
		return nil, fmt.Errorf("seed = %d: a saved run goes on from its end, so reset it without a seed", seed)
	}
	return levels.Parse(s.run.StartLevel().Source, seed)
}

// reset begins a trial: in a new run of a level, or for nil in this one.
func (s *Server) reset(afresh *levels.Level) error {
	if afresh != nil {
		s.adopt(sim.New(afresh))
	}
	run := s.Run()
	// A trial that is given up may end a phase, and the next may have other creatures.
	for i := 0; i < s.driven(); i++ {
		if run.Creatures()[i].Trial.Ticks == 0 {
			continue
		}
		if err := run.Do(sim.GiveUp(i)); err != nil {
			return err
		}
	}
	s.underway = true
	return nil
}

// move returns what the first creature observes after it.
func (s *Server) move(moveOf func(creature int) world.Move) sim.Observation {
	s.step(moveOf)
	seen := s.run.Result(0)
	s.underway, s.closing = !seen.Ended && !seen.TimedOut, s.run.Creatures()[0].Ending()
	return seen
}

func (s *Server) step(moveOf func(creature int) world.Move) {
	for creature := range s.driven() {
		// The moves have been checked, and a served run is never in its past.
		_ = s.run.Choose(creature, moveOf(creature))
	}
	s.run.Step()
}
