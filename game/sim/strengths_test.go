package sim_test

import (
	"math"
	"slices"
	"testing"

	"vivarium/agents"
	"vivarium/agents/random"
	"vivarium/game/sim"
)

// sitter takes strengths, keeps still, and counts her rests.
type sitter struct {
	listener
	strengths []int
	rests     int
}

func (s *sitter) Grade(senses []int) { s.strengths = senses }
func (s *sitter) Rest()              { s.rests++ }

func (s *sitter) Propose(percept *agents.Percept) agents.Response {
	s.listener.Propose(percept)
	return agents.Response{Choice: agents.Wait}
}

func sit(t *testing.T, text string) (*sim.Run, *sitter) {
	t.Helper()
	s := &sitter{}
	return sim.NewWithBrain(parse(t, text, 1), func(shape agents.Shape) agents.Learner {
		s.Learner = random.Kind.New(shape, 1)
		return s
	}), s
}

func TestAGraderTakesOdoursAsTheyAreAndMayKeepStill(t *testing.T) {
	run, s := sit(t, `world.kind = 'plane'
landmark = [{ name = 'tree', at = [10, 10], range = 70 }]
agent = [{ learner = 'random', at = [20, 10] }]`)
	steps(run, 3)
	if got := s.told[2].Senses[0]; math.Abs(got-0.5*6/7) > 1e-9 || !slices.Equal(s.strengths, []int{0}) {
		t.Errorf("she smells %v, and her strengths are %v", got, s.strengths)
	}
}

const night = `world = { map = 'S..', endless = true }
agent = [{ learner = 'random' }]
phase = [{ ticks = 5 }, { ticks = 30, rest = true }, { ticks = 5 }]`

func TestInHerHomeCageSheOnlyRests(t *testing.T) {
	run, s := sit(t, night)
	steps(run, 40)
	if s.rests != 30 || len(s.told) != 11 || !s.told[5].TimedOut || !s.told[6].NewTrial {
		t.Errorf("she rested for %d ticks, and was told %+v", s.rests, s.told)
	}
}

func TestARestIsSavedAndRewound(t *testing.T) {
	run := start(t, night, 1)
	steps(run, 20)
	saved := reopen(t, run)
	steps(run, 20)
	steps(saved, 20)
	saved.Seek(3)
	saved.Seek(40)
	if hash(t, run) != hash(t, saved) {
		t.Error("the run went another way")
	}
}
