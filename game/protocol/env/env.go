// Package env serves a level over a stream of JSON lines, so that a program in
// any language can drive its creatures. docs/protocols.md lists the keys.
package env

import (
	"encoding/json"
	"errors"
	"image"
	"io"
	"sync"

	"vivarium/game/protocol/lines"
	"vivarium/game/sim"
	"vivarium/world"
)

// Options say how a run is served.
type Options struct {
	// All drives every creature, and not only the first.
	All bool
	// Record keeps the run's history, so that it can be saved.
	Record bool
	// Unguided leaves every move to the program, where the level has a guide make them.
	Unguided bool
	Camera   Camera
}

// Camera returns what takes the pictures that a program asks for, at a size that suits a run.
type Camera func(like *sim.Run) func(*sim.Run) *image.RGBA

// Server is a run and what the protocol has settled about it so far.
type Server struct {
	options Options
	origin  *origin
	run     *sim.Run
	// resumed says that the run was a saved one, whose seed cannot change.
	resumed bool
	// underway is set from a reset to the end of the first creature's trial.
	underway bool
	// closing says that her trial's last tick, which takes no move, has yet to run.
	// Until it does, a picture shows where the trial ended.
	closing bool
	// resets is the number of the run's next reset.
	resets int
}

// origin is what follows from the run as it was first served, which all its copies
// share. Each part is worked out when it is first asked for.
type origin struct {
	space  func() *space
	camera func() func(*sim.Run) *image.RGBA
	dumped func() ([]byte, error)
}

// newOrigin takes a run that will not change.
func newOrigin(run *sim.Run, camera Camera) *origin {
	return &origin{
		space:  sync.OnceValue(func() *space { return spaceOf(run.Level(), run.PhaseIndex()) }),
		camera: sync.OnceValue(func() func(*sim.Run) *image.RGBA { return camera(run) }),
		dumped: sync.OnceValues(func() ([]byte, error) { return presentOf(run) }),
	}
}

// New prepares to serve a run from its end.
func New(run *sim.Run, options Options) *Server {
	s := &Server{options: options, origin: newOrigin(run.Fork(), options.Camera), resumed: run.Loaded()}
	s.adopt(run)
	return s
}

func (s *Server) adopt(run *sim.Run) {
	s.resets = nextReset(run)
	run.SpareMemory()
	if !s.options.Record {
		run = run.Fork()
	}
	if s.options.Unguided {
		dropGuides(run)
	}
	s.run, s.closing = run, false
}

// fork returns a server that goes its own way from here, and is not recorded.
func (s *Server) fork() *Server {
	twin := *s
	twin.options.Record, twin.run = false, s.run.Fork()
	return &twin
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
	how, err := s.parseRestart(r.Seed, r.Start)
	if err != nil {
		return nil, err
	}
	if err := s.reset(how); err != nil {
		return nil, err
	}
	answer := s.reply(s.run.Observe)
	answer.Moves = s.run.Level().World.Offer().MoveNames()
	return json.Marshal(answer)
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
