package panel

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/habits"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/world"
)

// school leads her to the cheese in eight mazes, and then leaves her in a ninth.
const school = `phase = [
  { trials = 1, teacher = "guide", starts = [[1, 1]] },
  { trials = 1, teacher = "guide", starts = [[7, 1]], set = { world.maze.seed = 2 } },
  { trials = 1, teacher = "guide", starts = [[1, 7]], set = { world.maze.seed = 3 } },
  { trials = 1, teacher = "guide", starts = [[7, 7]], set = { world.maze.seed = 4 } },
  { trials = 1, teacher = "guide", starts = [[3, 3]], set = { world.maze.seed = 5 } },
  { trials = 1, teacher = "guide", starts = [[5, 3]], set = { world.maze.seed = 6 } },
  { trials = 1, teacher = "guide", starts = [[3, 5]], set = { world.maze.seed = 7 } },
  { trials = 1, teacher = "guide", starts = [[5, 5]], set = { world.maze.seed = 8 } },
  { trials = 9, starts = [[5, 3]], set = { world.maze.seed = 9 } },
]
world = { senses = "sight", maze = { size = 9, loops = 1, seed = 1 } }`

// schooled is some ticks into the maze that she has never entered.
func schooled(ticks int) *sim.Run {
	run := open(school, 0)
	for run.PhaseIndex() < 8 {
		run.Step()
	}
	return stepped(run, ticks)
}

// showsWay reports whether habit's dashes are on the world.
func (r *rig) showsWay() bool {
	r.draw()
	return r.count(habits.Ink.Fade(0.75)) > 0
}

func (r *rig) ruleOf(h mona.Habit) string {
	return widget.Capital(r.her().Response(h.Response)) + ", when " + h.Condition(r.her())
}

func TestANewPlaceIsFoggedAndShowsWhereHabitThenTakesHer(t *testing.T) {
	r := newRig(t, schooled(0))
	before := must(r.run.Hash())
	if !r.showsWay() || must(r.run.Hash()) != before {
		t.Fatal("her way should show before her first move, and leave the run alone")
	}
	if r.count(marks.GlowOf(1)) > 0 || r.count(marks.ThickFog) < 20 {
		t.Error("the overlay has her map of the last maze")
	}
	var foretold, walked []world.Point
	var way habits.Way
	for _, step := range way.Steps(r.frame()) {
		foretold = append(foretold, step.To)
	}
	for !r.her().Ending() {
		r.run.Step()
		walked = append(walked, r.her().Body.At)
	}
	if !slices.Equal(foretold, walked) {
		t.Errorf("the way was %v, and she went %v", foretold, walked)
	}
}

func TestNoWayIsDrawnWhileHerMapLeads(t *testing.T) {
	r := newRig(t, stepped(taught(t, open(fork, 0), alongTheTop...), 1))
	if r.mona().ByHabit() || r.showsWay() {
		t.Error("habit's way clutters her map")
	}
	r.click("Habits")
	if !r.showsWay() {
		t.Error("the Habits tab does not show her way")
	}
}

func TestHabitsWayStopsAtALoop(t *testing.T) {
	r := newRig(t, taught(t, open(strings.Replace(fork, "kind = 'tiles'", "senses = 'mark'", 1), 0), alongTheTop...))
	r.Do(sim.Drag(0, world.Point{X: 1, Y: 2}))
	if steps := new(habits.Way).Steps(r.frame()); len(steps) != 1 || steps[0].Move != world.East {
		t.Errorf("her way is %v, want one bump to the east", steps)
	}
}

func TestWhyOpensTheHabitThatChose(t *testing.T) {
	r := newRig(t, schooled(1))
	r.click("Why?")
	why, _ := reason(r.frame())
	lit := 0
	for _, h := range r.mona().Habits(30) {
		row, shown := r.ui.Find(r.ruleOf(h))
		isLit := shown && slices.ContainsFunc(r.scene.Ops(), func(op scene.Op) bool {
			return op.Color == habits.Lit && row.Contains(scene.Pt(float64(op.Dst.Min.X+op.Dst.Max.X)/2, float64(op.Dst.Min.Y+op.Dst.Max.Y)/2))
		})
		if isLit && strings.Contains(why, h.Condition(r.her())) {
			lit++
		}
	}
	if lit != 1 {
		t.Errorf("%d lit habits match %q", lit, why)
	}
}

func TestACutHabitReplaysAndComesBackWithUndo(t *testing.T) {
	r := newRig(t, schooled(0))
	rule := r.ruleOf(r.mona().Habits(1)[0])
	listed := func() bool {
		r.draw()
		_, found := r.ui.Find(rule)
		return found
	}
	r.click("Habits", rule, "Cut")
	if listed() || len(r.errors) > 0 {
		t.Fatalf("%q was not cut: %v", rule, r.errors)
	}
	var saved bytes.Buffer
	if err := stepped(r.run, 5).Save(&saved); err != nil {
		t.Fatal(err)
	}
	loaded := must(sim.Load("cut.run", saved.Bytes()))
	if err := loaded.Replay(t.Context(), func(float64) {}); err != nil || must(loaded.Hash()) != must(r.run.Hash()) {
		t.Errorf("the cut does not replay: %v", err)
	}
	r.run.Undo()
	if !listed() {
		t.Error("Undo did not bring the habit back")
	}
}

func TestHabitsThatAreOffAreNeitherListedNorDrawn(t *testing.T) {
	r := newRig(t, schooled(0))
	rule := r.ruleOf(r.mona().Habits(1)[0])
	r.Do(sim.Set(levels.Setting{Key: "agent.mona.habits", Value: "false"}))
	r.click("Habits")
	if _, listed := r.ui.Find(rule); listed || r.showsWay() || len(r.errors) > 0 {
		t.Errorf("they show: %v", r.errors)
	}
}

func TestASelectedMediatorStaysBehindInItsPlace(t *testing.T) {
	r := newRig(t, schooled(2))
	r.click("Strongest", fmt.Sprint("Mediator ", r.mona().Mediators()[0].ID))
	r.Do(sim.Set(levels.Setting{Key: "world.maze.seed", Value: "10"}))
	r.Do(sim.NewTrial(0))
	stepped(r.run, 2)
	r.draw()
	if _, offered := r.ui.Find("Cut"); offered {
		t.Error("a mediator of the next maze has taken over the selection")
	}
}

func TestWhyGivesNoReasonThatSheBroughtFromElsewhere(t *testing.T) {
	var brain bytes.Buffer
	if err := schooled(1).Creatures()[0].SaveBrain(&brain); err != nil {
		t.Fatal(err)
	}
	r := newRig(t, open(school, 0))
	r.Do(sim.LoadBrain(0, must(sim.ReadBrain("hers", brain.Bytes()))))
	if why, _ := reason(r.frame()); why != "She has not chosen anything here yet." {
		t.Errorf("before her first move, Why? says %q", why)
	}
}
