package sim_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/lists"
)

var (
	pupils     = flag.Int("pupils", 3, "how many mice go through the school")
	firstPupil = flag.Uint64("first-pupil", 1001, "the seed of the first")
)

// The solution of each level is its par of lessons, and after a failed test two more, for three tests at most.
const moreLessons, mostTests = 2, 3

// tutor leads by a shortest way. Among several she mostly keeps straight on, as people do.
type tutor struct {
	*rand.Rand
	last world.Move
}

func (p *tutor) choose(run *sim.Run, guide world.Guide) world.Move {
	her := run.Creatures()[0]
	best, remaining := guide.Lead(&her.Body, world.Aim{}, run.Tick())
	// The guide drops a twig from beside the nest, but the level says to step on first.
	for feature := range her.World().(world.Recognisable).Features {
		onto, beside := her.World().Offer().MoveToward(feature.At.Sub(her.Body.At))
		if beside && feature.What == "nest" && her.World().Offer().MoveName(best) == "drop" {
			return onto
		}
	}
	if best > world.West {
		return best
	}
	moves := lists.Map(p.Perm(4), func(move int) world.Move { return world.Move(move) })
	if p.last <= world.West && p.IntN(5) > 0 {
		moves = append([]world.Move{p.last}, moves...)
	}
	move, _ := lists.Find(moves, func(move world.Move) bool {
		double := run.Double(0)
		if step := double.Walk(move); move == best || step.From == step.To || double.Body().Outcome == world.Failure {
			return move == best
		}
		_, after := guide.Lead(double.Body(), world.Aim{}, run.Tick()+1)
		return after < remaining
	})
	return move
}

func (p *tutor) teach(t *testing.T, run *sim.Run, lessons int) {
	t.Helper()
	for ; lessons > 0 && !run.Standing().Testing; lessons-- {
		her := run.Creatures()[0]
		for guide := her.World().NewGuide(); !her.Ending(); run.Step() {
			p.last = p.choose(run, guide)
			must(t, run.Do(sim.Override(0, p.last)))
		}
		run.Step()
	}
}

// attend takes a pupil through a level by the solution, and returns her and how she stands.
func (p *tutor) attend(t *testing.T, source levels.Source, pupil *sim.StoredBrain) (*sim.StoredBrain, sim.Standing) {
	t.Helper()
	level, err := levels.Parse(source, p.Uint64N(1<<30))
	must(t, err)
	run := sim.New(level)
	must(t, run.Enrol(pupil, ""))
	for lessons := level.CourseTest().Par; run.Standing().Stars == 0 && run.Standing().Tests < mostTests; lessons = moreLessons {
		if run.Standing().Lessons == level.Phases[0].Trials {
			break
		}
		p.teach(t, run, lessons)
		if !run.Standing().Testing {
			must(t, run.Do(sim.TakeTest()))
		}
		for run.Standing().Testing {
			run.Step()
		}
	}
	return exported(t, run), run.Standing()
}

func TestTheSolutionPassesTheSchoolAndAMouseWhoSkippedItFailsTheFinals(t *testing.T) {
	gallery, err := levels.Gallery()
	must(t, err)
	course := lists.Filter(gallery, func(level *levels.Level) bool { return level.CourseTest() != nil })
	finals, won := course[len(course)-1], func(result bool) bool { return result }
	var graduates, atPar, lessons, schooledWins, truantWins int
	for seed := range uint64(*pupils) {
		p, pupil := &tutor{Rand: rand.New(rand.NewPCG(*firstPupil+seed, 0))}, newPupil(t)
		_, standing := p.attend(t, finals.Source, pupil)
		truantWins += lists.Count(standing.Results, won)
		passed := 0
		for _, level := range course {
			pupil, standing = p.attend(t, level.Source, pupil)
			passed, lessons = passed+min(standing.Stars, 1), lessons+standing.Lessons
			atPar += standing.Stars / levels.TopMark
			if standing.Stars < levels.TopMark {
				t.Logf("seed %d: %d stars in %s", *firstPupil+seed, standing.Stars, level.Source.Name)
			}
		}
		graduates += passed / len(course)
		schooledWins += lists.Count(standing.Results, won)
	}
	t.Logf("%d of %d pass all %d levels, %d levels at par, in %d lessons. In the finals they win %d trials, and truants %d",
		graduates, *pupils, len(course), atPar, lessons, schooledWins, truantWins)
	if graduates < *pupils*18/20 || 2*truantWins > schooledWins {
		t.Error("want 18 in 20 to pass, and truants to win at most half as many")
	}
}
