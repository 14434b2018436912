package env

import (
	"encoding/json"
	"fmt"
	"slices"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// restart is how a trial is to begin.
type restart struct {
	// afresh is the level of a new run, or nil to go on in this one.
	afresh *levels.Level
	// start is the first creature's place, or nil to leave that to the level.
	start *world.Point
}

// parseRestart reads a reset's seed and start, which may be nil. It changes nothing.
func (s *Server) parseRestart(seed, start *json.RawMessage) (how restart, err error) {
	if seed != nil {
		if how.afresh, err = s.reseeded(*seed); err != nil {
			return how, err
		}
	}
	if start == nil {
		return how, nil
	}
	var place []*float64
	if json.Unmarshal(*start, &place) != nil || len(place) != 2 || slices.Contains(place, nil) {
		return how, fmt.Errorf("start = %.40s: want a place, such as [3, 1]", *start)
	}
	how.start = &world.Point{X: *place[0], Y: *place[1]}
	// The place must fit the world as the reset leaves it, which may be in another phase.
	if err := s.fork().reset(how); err != nil {
		return how, fmt.Errorf("start = %v: %w", *how.start, err)
	}
	return how, nil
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

// reset begins a trial.
func (s *Server) reset(how restart) error {
	if how.afresh != nil {
		s.adopt(sim.New(how.afresh))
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
	// Creatures who are together share the first one's trial.
	for i := 1; i < s.driven() && !run.Level().World.Offer().Together; i++ {
		if err := run.Do(sim.Reset(i, s.resets, nil)); err != nil {
			return err
		}
	}
	if err := run.Do(sim.Reset(0, s.resets, how.start)); err != nil {
		return err
	}
	s.resets++
	s.underway = true
	return nil
}

// nextReset numbers a run's next reset, so that it repeats none of its trials.
func nextReset(run *sim.Run) int {
	number := run.Creatures()[0].Trials
	for _, command := range run.Commands() {
		if command.Op == sim.OpReset {
			number = command.Number + 1
		}
	}
	return number
}

// dropGuides leaves her the whole task, alone, in each phase to come that the level's
// text gives a guide. A guide that a setting asks for stays.
func dropGuides(run *sim.Run) {
	level := run.Level()
	for i := run.PhaseIndex(); i < len(level.Phases); i++ {
		phase := fmt.Sprintf("phase.%d.", i+1)
		if level.Phases[i].Teacher != levels.Guide || level.Value(phase+"teacher").Origin != "" {
			continue
		}
		for _, setting := range unguided {
			setting.Key = phase + setting.Key
			if written := level.Value(setting.Key); written != nil && written.Origin == "" {
				_ = run.Do(sim.Set(setting)) // Any phase can have these values.
			}
		}
	}
}

// unguided are the keys of a phase that has lost its guide, of whom its caption would speak.
var unguided = []levels.Setting{{Key: "teacher", Value: "'none'"}, {Key: "lesson", Value: "'whole'"}, {Key: "say", Value: "''"}}
