package panel

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"vivarium/agents/roster"
	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/scene"
	"vivarium/game/internal/golden"
	"vivarium/game/sim"
	"vivarium/levels"
)

func TestPanelsLookRight(t *testing.T) {
	lesson := func(text string) *sim.Run { return stepped(taught(t, open(text, 0), roundTheBend...), 2) }
	table := strings.Replace(bend, "'mona'", "'q'", 1)
	race := stepped(lesson(table+"[[agent]]\nlearner = 'random'\n"), 300)
	cure := func(name string) *sim.Run {
		return builtin("landmarks", 120, levels.Setting{Key: "agent.asn." + name, Value: "true"})
	}
	for _, picture := range []struct {
		name string
		run  *sim.Run
		Figure
	}{
		{"network-wide", frozen(t, 2), Figure{Panel: Diagram, Width: 600, Height: 340}},
		{"network-small", frozen(t, 2), Figure{Panel: Diagram, Width: 246, Height: 216}},
		{"network-lesson", lesson(bend), Figure{Panel: Diagram, Width: 320, Height: 340}},
		{"chain", frozen(t, 1), Figure{Panel: Brain, Width: 300, Height: 220}},
		{"strongest", frozen(t, 2), Figure{Panel: Strongest, Width: 280, Height: 200}},
		{"habits", schooled(2), Figure{Panel: Habits, Width: 300, Height: 250}},
		{"plan", frozen(t, 2), Figure{Panel: Overlay, Width: 320, Height: 110}},
		{"why", lesson(table), Figure{Panel: Why, Width: 300, Height: 110}},
		{"matrix", builtin("landmarks", 800), Figure{Panel: Brain, Width: 300, Height: 340}},
		{"field", builtin("landmarks", 800), Figure{Panel: Overlay, Width: 300, Height: 300}},
		{"virtual", cure("virtual_landmarks"), Figure{Panel: Overlay, Width: 300, Height: 300}},
		{"patchwork", cure("patchwork"), Figure{Panel: Overlay, Width: 300, Height: 300}},
		{"predictions", open(blocking, blockingTicks), Figure{Panel: Brain, Width: 340, Height: 320}},
		{"rat-matrix", open(blocking, blockingTicks), Figure{Panel: Matrix, Width: 340, Height: 260}},
		{"rat-odour", open(ratsCorridor, 600), Figure{Panel: Overlay, Width: 320, Height: 110}},
		{"payoff", builtin("landmarks", 300), Figure{Panel: Curve, Width: 300, Height: 200}},
		{"curves", race, Figure{Panel: Curve, Width: 320, Height: 320}},
		{"choices", race, Figure{Panel: Brain, Width: 300, Height: 280}},
		{"parameters", race, Figure{Panel: Parameters, Width: 246, Height: 216}},
	} {
		t.Run(picture.name, func(t *testing.T) { golden.Check(t, picture.name, picture.Render(picture.run)) })
	}
}

func TestDockLooksRight(t *testing.T) {
	r := newRig(t, frozen(t, 2))
	r.size.Y = 480
	r.click("Diagram")
	all := r.mona().Mediators()
	r.click(fmt.Sprint("Mediator ", all[len(all)-1].ID))
	golden.Check(t, "dock", raster.Render(&r.scene))

	r = newRig(t, open(strings.Replace(bend, "'mona'", "'q'", 1), 0))
	r.size = scene.Pt(300, 520)
	r.click("Tune", "rate +")
	golden.Check(t, "tune", raster.Render(&r.scene))
}

// letters finds the pictures in which a scene draws text.
func letters(s *scene.Scene) map[*image.RGBA]bool {
	s.Reset(4000, 100, 1)
	for size := 8.0; size <= 16; size++ {
		for letter := '!'; letter <= '~'; letter++ {
			for phase := range 8 {
				s.Text(scene.Pt(50+float64(phase)/8, 50), string(letter), scene.Style{Size: size})
				s.Text(scene.Pt(50+float64(phase)/8, 50), string(letter), scene.Style{Size: size, Bold: true})
			}
		}
	}
	found := map[*image.RGBA]bool{}
	for _, op := range s.Ops() {
		found[op.Image] = true
	}
	return found
}

// untidy finds a letter that is cut off, or that lies on another.
func untidy(s *scene.Scene, isLetter map[*image.RGBA]bool) string {
	var drawn []image.Rectangle
	for _, op := range s.Ops() {
		if op.Kind != scene.KindImage || !isLetter[op.Image] {
			continue
		}
		ink := op.Dst.Inset(1)
		if ink.Empty() {
			continue
		}
		if !ink.In(op.Clip) {
			return fmt.Sprint("a letter is cut off at ", op.Dst)
		}
		for _, other := range drawn[:max(len(drawn)-1, 0)] {
			if ink.Overlaps(other) {
				return fmt.Sprint("letters overlap at ", op.Dst)
			}
		}
		drawn = append(drawn, ink)
	}
	return ""
}

func TestEveryPanelIsTidyAtAnySizeAndLeavesTheRunAlone(t *testing.T) {
	var s scene.Scene
	isLetter := letters(&s)
	runs := map[string]*sim.Run{
		"169 inputs": builtin("asn-everywhere", 0),
		"no inputs":  builtin("asn-climb", 0),
		"virtual":    builtin("asn-wall-virtual", 0),
		"patchwork":  builtin("asn-wall-patchwork", 0),
		"two causes": builtin("mona-key-and-code", 1500),
		"habits":     schooled(0),
		"stimuli":    open(blocking, 0),
		"culls":      culling(),
		"wagers":     builtin("context-maze", 1600, asClassic),
		"a crowd":    builtin("landmarks", 0, levels.Setting{Key: "agent.count", Value: "30"}),
	}
	for _, learner := range roster.Names() {
		as := levels.Setting{Key: "agent.learner", Value: learner}
		runs[learner+" on tiles"] = builtin("cheese", 0, as)
		runs[learner+" on the plane"] = builtin("landmarks", 0, as)
		runs[learner+" in rooms"] = builtin("context-maze", 0, as, levels.Setting{Key: "world.doors", Value: "10"})
	}
	for name, run := range runs {
		var dock Dock
		for _, ticks := range []int{0, 1, 400} {
			before := must(stepped(run, ticks).Hash())
			for _, size := range []image.Point{{230, 200}, {290, 520}, {640, 220}, {1900, 1000}} {
				for _, shown := range Names()[:len(Names())-1] {
					s.Reset(size.X+8, size.Y+8, 1)
					dock.DrawStack(&s, s.Bounds().Inset(4, 4), Subject{Run: run, Glide: 0.5}, []string{shown})
					if fault := untidy(&s, isLetter); fault != "" || len(s.Ops()) == 0 {
						t.Errorf("%s, tick %d, %s at %v: %d shapes; %s", name, run.Tick(), shown, size, len(s.Ops()), fault)
					}
				}
			}
			newRig(t, run).draw()
			if must(run.Hash()) != before {
				t.Errorf("%s: drawing changed the run at tick %d", name, run.Tick())
			}
		}
	}
}

func TestPanelsSurviveHavingNoRoom(t *testing.T) {
	for _, run := range []*sim.Run{frozen(t, 2), open(blocking, 100), builtin("asn-wall-virtual", 50), builtin("cheese", 500, levels.Setting{Key: "agent.learner", Value: "q"})} {
		for _, side := range []int{1, 17, 40, 96} {
			for _, name := range Names() {
				if got := (Figure{Panel: name, Width: side, Height: side}).Render(run).Bounds().Dx(); got != side {
					t.Errorf("%s is %d wide, want %d", name, got, side)
				}
			}
		}
	}
}

func TestUnknownPanelIsRefused(t *testing.T) {
	if err := Check([]string{Brain, "brian"}); err == nil || !strings.Contains(err.Error(), `"brian"`) || Check(Names()) != nil {
		t.Errorf("got %v", err)
	}
}
