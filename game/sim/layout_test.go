package sim_test

import (
	"slices"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

const (
	scattered = `[world]
time_limit = 12
maps = [".....\n.....", "...\n...\n...\n...\n..i", "B..\n...\n..w"]
[world.legend]
S = { kind = "start", scatter = 1 }
G = { kind = "goal", scatter = 1 }
X = { kind = "trap", scatter = 1 }
B = { kind = "block" }
i = { kind = "item" }
w = { kind = "water" }
`
	freshMazes = "world = { time_limit = 30, maze = { size = 7, fresh = true } }\n"
)

func TestLayoutsAreSavedAndRewound(t *testing.T) {
	for _, text := range []string{scattered, freshMazes} {
		for _, learner := range []string{"mona", "asn"} {
			run := start(t, text, 1, levels.UseLearner(learner))
			steps(run, 70)
			middle := hash(t, run)
			steps(run, 70)
			loaded := reopen(t, run)
			must(t, loaded.Replay(t.Context(), nil))
			steps(run, 70)
			steps(loaded, 70)
			if hash(t, run) != hash(t, loaded) {
				t.Errorf("%s goes on otherwise after a save", learner)
			}
			run.Seek(70)
			if hash(t, run) != middle {
				t.Errorf("%s is otherwise after a rewind", learner)
			}
		}
	}
}

func TestWhichLayoutsAreOtherPlaces(t *testing.T) {
	const lists = `world = { time_limit = 2, maps = ["S.G", "S..G"] }
phase = [{ trials = 3 }, { trials = 2, set = { world.maps = ["G.S", "G..S"] } }, { trials = 2, set = { world.maps = ["S..G", "G.S"] } }]`
	const room = `world = { time_limit = 2, map = "S.....", legend.G = { kind = "goal", scatter = 1 } }
phase = [{ trials = 3 }, { trials = 2, set = { world.map = "S.......#" } }, { trials = 2, set = { world.place = 1 } }]`
	for text, want := range map[string]string{lists: "1213423", room: "1111122", freshMazes: "1234567", scattered: "1231231"} {
		if got := placesIn(t, text, 7); got != want {
			t.Errorf("her places are %s, want %s, in\n%s", got, want, text)
		}
	}
}

func TestTheGuideLeadsEachCreatureThroughHerOwnLayout(t *testing.T) {
	run := start(t, freshMazes+"agent = { count = 3 }\nphase = { trials = 6, teacher = 'guide' }", 1)
	must(t, run.Play(t.Context(), sim.Length{}, nil))
	for _, c := range run.Creatures() {
		if c.Trials < 3 || c.Successes != c.Trials {
			t.Errorf("%s won %d of %d", c.Name, c.Successes, c.Trials)
		}
	}
}

func TestARepeatedLessonGoesBackToItsLayout(t *testing.T) {
	run := start(t, freshMazes, 1)
	her := run.Creatures()[0]
	taught, guide := her.Body.Layout(), her.World().NewGuide()
	for !her.Ending() {
		move, _ := guide.Lead(&her.Body, world.Aim{}, 0)
		must(t, run.Do(sim.Override(0, move)))
		run.Step()
	}
	steps(run, 1)
	must(t, run.Do(sim.Repeat(0, 2)))
	if her.World().(*tiles.World).Layout() != taught {
		t.Errorf("she repeats it in %v, and was taught in %v", her.Body.Layout(), taught)
	}
	must(t, run.Play(t.Context(), sim.Length{Trials: 2}, nil))
	if her.Successes != 3 || her.Body.Layout() == taught {
		t.Errorf("she has won %d, and is then in %v", her.Successes, her.Body.Layout())
	}
}

func TestADragGoesByTheMapThatSheIsIn(t *testing.T) {
	run := start(t, `world.maps = ["S.G", "S#..G\n....."]`, 1)
	must(t, run.Do(sim.NewTrialIn(0, 1)))
	must(t, run.Do(sim.Drag(0, world.Point{X: 3, Y: 1})))
	if run.Do(sim.Drag(0, world.Point{X: 1})) == nil || run.Do(sim.NewTrialIn(0, 2)) == nil {
		t.Error("she can be put in a wall, or in a third map")
	}
	must(t, reopen(t, run).Replay(t.Context(), nil))
}

func TestAnExamCanBeInNewMazes(t *testing.T) {
	run := start(t, "world = { time_limit = 40, maze = { size = 9 } }\nagent.mona.habits = false\nphase = { trials = 3, teacher = 'guide' }", 1)
	must(t, run.Play(t.Context(), sim.Length{}, nil))
	var direct []int
	for _, exam := range []*sim.Exam{run.Examine(0, 10), run.ExamineWith(0, 10, levels.FreshMazes)} {
		for done := false; !done; {
			done = exam.Advance(100)
		}
		direct = append(direct, exam.Direct)
	}
	if !slices.Equal(direct, []int{10, 0}) || !run.Level().HasFixedMaze() {
		t.Errorf("in her own maze and in new ones, she wins %v directly", direct)
	}
}
