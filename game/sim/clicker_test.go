package sim_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/game/sim"
	"vivarium/levels"
)

// whistler whistles a few ticks after the last whistle has stopped. If she pays, she clicks for
// each answer that she wants, from 550 to 1,150 ms after its move began to be drawn.
type whistler struct {
	*rand.Rand
	wants string
	pays  bool
	speed float64
}

// train returns the share of whistles that were answered at once, and of other ticks that had the same gesture.
func (w whistler) train(t *testing.T, run *sim.Run, seconds float64) (answered, unasked float64) {
	t.Helper()
	due, wait := map[int]float64{}, 1
	var whistles, quiet float64
	for range int(seconds * w.speed) {
		if click := due[run.Tick()]; click > 0 {
			must(t, run.Do(sim.Click(0, click)))
		}
		blows := wait == 0 && !run.Creatures()[0].Ending()
		if blows {
			perform(t, run, "whistle")
			whistles, wait = whistles+1, 3+w.IntN(4)
		}
		run.Step()
		right := latestMove(run) == w.wants
		switch {
		case !heardWhistle(run):
			quiet, wait = quiet+1, max(wait-1, 0)
			if right {
				unasked++
			}
		case right && w.pays:
			due[run.Tick()+int((0.55+0.6*w.Float64())*w.speed)]++
		case right && blows:
			answered++
		}
	}
	return answered / whistles, unasked / quiet
}

func (w whistler) finds(t *testing.T, run *sim.Run) bool {
	t.Helper()
	w.pays = false
	answered, unasked := w.train(t, run, 60)
	return answered >= 0.8 && unasked <= 0.3
}

// A claim cannot whistle or click, so the tutorial's promise is checked here.
func TestAClickerShapesATrickInTwoMinutesAndItWorksInOtherLevels(t *testing.T) {
	const seeds, first = 20, 1001
	lesson, _ := levels.Builtin("tutorial-trick")
	for pays, want := range map[bool][2]int{true: {seeds - 2, seeds}, false: {0, 0}} {
		var atHome, away, atSchool int
		for seed := range uint64(seeds) {
			run := start(t, lesson.Text, first+seed)
			w := whistler{rand.New(rand.NewPCG(first+seed, 0)), []string{"spin", "sit", "beg"}[seed%3], pays, run.Level().Speed}
			w.train(t, run, 120)
			for name, count := range map[string]*int{"cheese": &away, "school-cheese": &atSchool} {
				source, _ := levels.Builtin(name)
				if (whistler{rand.New(rand.NewPCG(seed, 1)), w.wants, false, w.speed}).finds(t, taken(t, run, source.Text)) {
					*count++
				}
			}
			if w.finds(t, run) {
				atHome++
			}
		}
		t.Logf("paid %v: of %d, %d do it at home, %d in a maze and %d at school", pays, seeds, atHome, away, atSchool)
		if min(atHome, away, atSchool) < want[0] || max(atHome, away, atSchool) > want[1] {
			t.Fail()
		}
	}
}

func TestATrickIsNamedAndAnotherCanTakeItsPlace(t *testing.T) {
	lesson, _ := levels.Builtin("tutorial-trick")
	run := start(t, lesson.Text, 1)
	w := whistler{rand.New(rand.NewPCG(1, 0)), "spin", true, run.Level().Speed}
	w.train(t, run, 120)
	perform(t, run, "wait whistle")
	run.Step()
	her := run.Creatures()[0]
	if why := her.Brain.(agents.Explainer).Why(her); !strings.HasPrefix(why, "Spin, out of habit: the whistle sounds, and you praised it") {
		t.Errorf("her reason is %q", why)
	}
	for range 8 {
		perform(t, run, "whistle beg")
		must(t, run.Do(sim.Click(0, 1)))
		steps(run, 7)
	}
	w.wants = "beg"
	if !w.finds(t, reopen(t, run)) {
		t.Error("she does not beg at the whistle")
	}
}
