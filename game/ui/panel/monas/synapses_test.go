package monas

import (
	"slices"
	"testing"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/widget"
	"vivarium/levels"
)

// diagram draws the paper's Mona, so many ticks into a level.
func diagram(t *testing.T, source levels.Source, ticks int) *network {
	t.Helper()
	source.Settings = []levels.Setting{levels.UseLearner("classic")}
	level, err := levels.Parse(source, 1)
	if err != nil {
		t.Fatal(err)
	}
	run := sim.New(level)
	for range ticks {
		run.Step()
	}
	var s scene.Scene
	var ui widget.UI
	s.Reset(390, 500, 1)
	ui.Begin(&s)
	n := &network{shared: &shared{}}
	n.Draw(new(base.State).Frame(&ui, base.Subject{Run: run}), s.Bounds())
	return n
}

func TestMotiveIsDrawnPastAMediatorThatIsNotEnabled(t *testing.T) {
	source, _ := levels.Builtin("mouse-hole")
	flows := func(ticks int) int {
		return len(slices.DeleteFunc(diagram(t, source, ticks).synapses, func(s synapse) bool { return s.stress != flowing }))
	}
	// From Home to Hole Ready, Room Ready, Go Room and the motor.
	if got := flows(1); got != 4 {
		t.Errorf("at the wrong hole, motive flows along %d synapses, want 4", got)
	}
	// From Home to Hole Ready and the motor.
	if got := flows(5); got != 2 {
		t.Errorf("at her own hole, motive flows along %d synapses, want 2", got)
	}
}

func TestABridgeOverBridgesIsJoinedToBoth(t *testing.T) {
	const text = `[world]
map = "S..G"
[[agent]]
classic.max_level = 2
mediator = [
	{ name = "Start", places = [[0, 0], [1, 0]], moves = ["east"] },
	{ name = "Middle", places = [[1, 0], [2, 0]], moves = ["east"] },
	{ name = "Goal", places = [[2, 0], [3, 0]], moves = ["east"], enablement = 0.4, reward = 1 },
	{ name = "First", causes = ["Start"], effect = "Goal" },
	{ name = "Second", causes = ["Middle"], effect = "Goal" },
	{ name = "Top", causes = ["First"], effect = "Second" },
]
`
	n := diagram(t, levels.Source{Name: "test.toml", Text: text}, 0)
	if len(n.bridges) != 3 || len(n.synapses) != 3*len(n.mediators)+2*len(n.bridges) {
		t.Errorf("%d mediators and %d bridges have %d synapses", len(n.mediators), len(n.bridges), len(n.synapses))
	}
}
