package sim_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

var shapingFeeder = world.Point{X: 3, Y: 2}

// shapedByHand plays the tutorial's first phase as its prompts say, at its own speed. The player drops one
// pellet to begin with, and then one for each press, late by a time drawn between two, unless those are 0.
func shapedByHand(t *testing.T, learner string, seed uint64, soonest, latest time.Duration) bool {
	source, _ := levels.Builtin("tutorial-shaping")
	level := parse(t, source.Text, seed, levels.UseLearner(learner))
	run, reaction := sim.New(level), rand.New(rand.NewPCG(seed, 0))
	goal, press := level.Prompts[3].If, level.World.Offer().EventNamed(levels.Press)
	due, presses := map[int]int{0: 1}, 0
	for left := level.Phases[0].Ticks; left > 0; left-- {
		for range due[run.Tick()] {
			must(t, run.Do(sim.Work(0, shapingFeeder)))
		}
		run.Step()
		if run.Creatures()[0].Trail.Ago(0).Events&press == 0 {
			continue
		}
		if left <= goal.Ticks {
			presses++
		}
		if latest > 0 {
			delay := soonest + time.Duration(reaction.Int64N(int64(latest-soonest)))
			due[run.Tick()+int(delay.Seconds()*level.Speed)]++
		}
	}
	return presses >= goal.AtLeast
}

// A claim cannot work the feeder by hand, so the tutorial's promise is checked here.
func TestPelletsAtAPersonsSpeedShapeALeverPress(t *testing.T) {
	const seeds, soonest, latest = 20, 300 * time.Millisecond, 900 * time.Millisecond
	// A player may see the press only once its move has been drawn to the end.
	const glide = 250 * time.Millisecond
	for learner, byLuck := range map[string]int{"mona": 0, "rat": 1} {
		shaped := func(soonest, latest time.Duration) (animals int) {
			for seed := range uint64(seeds) {
				if shapedByHand(t, learner, seed+1, soonest, latest) {
					animals++
				}
			}
			return animals
		}
		quick, slow, unfed := shaped(soonest, latest), shaped(glide+soonest, glide+latest), shaped(0, 0)
		t.Logf("%s: of %d, %d are shaped, %d by a slower player, and %d unfed", learner, seeds, quick, slow, unfed)
		if min(quick, slow) < seeds-2 || unfed > byLuck {
			t.Fail()
		}
	}
}

func TestOnlyAPelletByHandIsAClick(t *testing.T) {
	source, _ := levels.Builtin("skinner-box")
	for at, want := range map[world.Point]int8{{X: 5, Y: 3}: 1, {X: 6, Y: 2}: 0} {
		run := start(t, source.Text, 1)
		must(t, run.Do(sim.Work(0, at)))
		run.Step()
		if click := run.Creatures()[0].Trail.Ago(0).Click; click != want {
			t.Errorf("working %v gave her a click of %d, want %d", at, click, want)
		}
	}
}

func TestAPelletOfAnOlderRunStaysNoClick(t *testing.T) {
	source, _ := levels.Builtin("tutorial-shaping")
	run := start(t, source.Text, 1)
	must(t, run.Do(sim.Work(0, shapingFeeder)))
	steps(run, 5)
	older, err := sim.Load("older.run", rewrite(t, save(t, run), `"rules":\{"tick":\d+`, `"rules":{"tick":3`))
	must(t, err)
	older.Seek(1)
	if click := older.Creatures()[0].Trail.Ago(0).Click; click != 0 {
		t.Errorf("she got a click of %d", click)
	}
}
