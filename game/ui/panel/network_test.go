package panel

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/monas"
	"vivarium/game/ui/view"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

func (r *rig) mona() *mona.Mona { return r.her().Brain.(*mona.Mona) }

// count is how many shapes of a colour the last frame has.
func (r *rig) count(colour sprites.Color) (shapes int) {
	for _, op := range r.scene.Ops() {
		if op.Color == colour {
			shapes++
		}
	}
	return shapes
}

func TestNeuronsKeepTheirPlacesAsTheNetworkGrows(t *testing.T) {
	r := newRig(t, builtin("cheese", 0, levels.Setting{Key: "agent.mona.max_level", Value: "0"}))
	r.click("Diagram")
	before, stayed := map[string]scene.Rect{}, 0
	for range 200 {
		r.run.Step()
		r.draw()
		now := map[string]scene.Rect{}
		for _, region := range r.ui.Regions() {
			if strings.HasPrefix(region.Name, "Mediator ") || strings.HasPrefix(region.Name, "Receptor ") {
				now[region.Name] = region.Rect
			}
		}
		for name, place := range now {
			if was, shown := before[name]; shown && was != place {
				t.Fatalf("tick %d: %s moved from %v to %v", r.run.Tick(), name, was, place)
			} else if shown {
				stayed++
			}
		}
		before = now
	}
	if stayed < 1000 {
		t.Errorf("only %d neurons stayed from one tick to the next", stayed)
	}
}

func TestTheMediatorThatWhyNamesIsShown(t *testing.T) {
	for _, level := range []string{"context-maze", "mona-labyrinth", "mona-key-and-code"} {
		r, decided := newRig(t, builtin(level, 3000)), 0
		r.size = scene.Pt(290, 420)
		r.click("Diagram")
		for range 60 {
			r.run.Step()
			r.draw()
			if id, ok := r.mona().Decider(); ok {
				decided++
				if _, shown := r.ui.Find(fmt.Sprint("Mediator ", id)); !shown {
					t.Errorf("%s, tick %d: mediator %d is not shown", level, r.run.Tick(), id)
				}
			}
		}
		if decided == 0 {
			t.Errorf("%s: no mediator decided anything", level)
		}
	}
}

func TestPointingLightsUpAMediatorsPlaces(t *testing.T) {
	for _, tab := range []string{"Diagram", "Strongest"} {
		r := newRig(t, frozen(t, 0))
		r.click(tab)
		lit := func() (places []int) {
			for x := range 5 {
				at := r.world.ToScreen(world.Point{X: float64(x)})
				if slices.ContainsFunc(r.scene.Ops(), func(op scene.Op) bool {
					return op.Color == monas.Highlight && op.Dst.Min.X < int(at.X) && int(at.X) < op.Dst.Max.X
				}) {
					places = append(places, x)
				}
			}
			return places
		}
		all := r.mona().Mediators()
		for name, want := range map[string][]int{"Start": {0, 1}, "Middle": {1, 2, 3}, "Goal": {3, 4}, "Bridge": {0, 1, 3, 4}} {
			d := all[slices.IndexFunc(all, func(d mona.Mediator) bool { return strings.HasPrefix(d.Innate, name) })]
			r.point(fmt.Sprint("Mediator ", d.ID))
			if !slices.Equal(lit(), want) {
				t.Errorf("%s: %s lights tiles %v, want %v", tab, d.Innate, lit(), want)
			}
		}
		r.point("Curve")
		if lit() != nil {
			t.Errorf("%s: %v stay lit", tab, lit())
		}
	}
}

func TestWhySelectsItsMediatorAndCutRemovesIt(t *testing.T) {
	r := newRig(t, stepped(taught(t, open(bend, 0), roundTheBend...), 1))
	id, _ := r.mona().Decider()
	r.click("Diagram", "Why?", "Cut")
	if _, still := r.mona().Mediator(id); still || r.errors != nil {
		t.Fatalf("mediator %d was not cut: %v", id, r.errors)
	}
	if _, offered := r.ui.Find("Cut"); offered || r.count(sprites.Bad) == 0 {
		t.Error("the cut mediator should show as culled, and not be selected")
	}
	stepped(r.run, monas.Lately+1)
	r.draw()
	if r.count(sprites.Bad) > 0 {
		t.Error("the cull still shows")
	}
	if err := r.run.Replay(t.Context(), nil); err != nil {
		t.Error(err)
	}
}

func TestPlanIsWhereSheThenGoes(t *testing.T) {
	alike := "[world]\nkind = 'tiles'\nsenses = 'local'\nmap = '''\n#G#.#.#\n......S\n'''\n[[agent]]\nlearner = 'mona'\n"
	leftThenUp := append(slices.Repeat([]world.Move{world.West}, 5), world.North)
	for name, run := range map[string]*sim.Run{
		"places":           taught(t, open(bend, 0), roundTheBend...),
		"look-alike tiles": taught(t, taught(t, open(alike, 0), leftThenUp...), leftThenUp...),
		"rooms":            builtin("context-maze", 3000),
	} {
		r := newRig(t, run)
		for r.her().Body.At.X != 1 && name == "rooms" {
			run.Step()
		}
		run.Step()
		plan := monas.Planned(r.frame(), r.mona().Intents(300))
		if len(plan) < 2 {
			t.Errorf("%s: the plan is only %v", name, plan)
		}
		for _, step := range plan {
			if got := stepped(run, 1).Creatures()[0].Trail.Ago(0); got.To != step.To || got.Move != step.Move {
				t.Errorf("%s: planned %+v, but took %+v", name, step, got)
			}
		}
	}
}

func TestPlanOnThePlaneLeadsToTheTree(t *testing.T) {
	r := newRig(t, builtin("landmarks", 0, levels.Setting{Key: "agent.learner", Value: "mona"}))
	start, tree := r.her().Body.At, r.run.Level().Landmarks[slices.IndexFunc(r.run.Level().Landmarks, func(l world.Landmark) bool { return l.Attractant })]
	guide := r.run.Level().World.NewGuide()
	for lesson := 0; lesson < 2; {
		move, _ := guide.Lead(&r.her().Body, world.Aim{ToPlace: true, Place: tree.At}, 0)
		r.Do(sim.Override(0, move))
		r.run.Step()
		if r.her().Body.At.Distance(tree.At) < 3 {
			lesson++
			r.run.Step()
			r.Do(sim.Drag(0, start))
		}
	}
	r.run.Step()
	plan := monas.Planned(r.frame(), r.mona().Intents(300))
	if len(plan) < 5 || plan[len(plan)-1].To.Distance(tree.At) > 2*tree.Radius {
		t.Errorf("the plan is %v", plan)
	}
	if why, _ := reason(r.frame()); !strings.Contains(why, "spot ") {
		t.Errorf("Why does not name a place: %s", why)
	}
}

// BenchmarkDock is the scene work of a frame at 1920 by 1080, world included.
func BenchmarkDock(b *testing.B) {
	field := "[world]\nkind = 'tiles'\nmap = '''\nS" + strings.Repeat(strings.Repeat(".", 64)+"\n", 64) + "'''\n[[agent]]\nlearner = 'mona'\n"
	large := open(field, 0)
	for large.Creatures()[0].Brain.(*mona.Mona).Size() < 5000 {
		large.Step()
	}
	for _, bench := range []struct {
		name, tab string
		run       *sim.Run
	}{
		{"5000 mediators", "Network", large},
		{"strongest of 5000", "Strongest", large},
		{"the paper's 2000", "Network", builtin("cheese", 6000, asClassic)},
		{"strongest of the paper's 2000", "Strongest", builtin("cheese", 6000, asClassic)},
		{"long plan", "Network", builtin("mona-labyrinth", 6000)},
		{"bridges", "Network", builtin("mona-long-maze", 20000)},
		{"169 inputs", "Network", builtin("asn-everywhere", 3000)},
		{"virtual landmarks", "Network", builtin("asn-wall-virtual", 30000)},
		{"patchwork", "Network", builtin("asn-wall-patchwork", 30000)},
		{"curve", "Curve", builtin("context-maze", 30000)},
	} {
		b.Run(bench.name, func(b *testing.B) {
			r, world := newRig(b, bench.run.Copy()), scene.R(560, 0, 1360, 1000)
			r.click(bench.tab)
			b.ReportAllocs()
			for b.Loop() {
				r.run.Step()
				r.scene.Reset(1920, 1080, 1)
				r.ui.Begin(&r.scene)
				r.dock.Draw(&r.ui, scene.R(0, 0, 544, 920), r.subject())
				r.world.Draw(&r.scene, world, r.run, r.dock.Overlay(view.Look{}, &r.scene, &r.world, world, r.subject()))
			}
		})
	}
}
