package panel

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"vivarium/agents/anatomy"
	"vivarium/game/gfx/scene"
	"vivarium/game/internal/golden"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/monas"
	"vivarium/levels"
	"vivarium/sprites"
)

var asClassic = levels.UseLearner("classic")

func indexOf(list []anatomy.Mediator, id int) int {
	return slices.IndexFunc(list, func(d anatomy.Mediator) bool { return d.ID == id })
}

func (r *rig) classic() anatomy.Hypothesiser { return r.her().Brain.(anatomy.Hypothesiser) }

// classicGate is the paper's Mona with Figure 5 as her network, and no more.
func classicGate(t *testing.T, ticks int) *sim.Run {
	t.Helper()
	run := open(strings.Replace(gate, `"mona"`, `"classic"`, 1), 0)
	if err := run.Do(sim.Freeze(0, true)); err != nil {
		t.Fatal(err)
	}
	return stepped(run, ticks)
}

// culling has filled her memory.
func culling() *sim.Run {
	return builtin("cheese", 100, asClassic, levels.Setting{Key: "agent.classic.max_mediators", Value: "60"})
}

func TestThePapersFiguresLookRight(t *testing.T) {
	all := newRig(t, classicGate(t, 0)).classic().Mediators()
	figure := Figure{Panel: Diagram, Width: 560, Height: 340, Mediators: []int{all[len(all)-1].ID}}
	golden.Check(t, "classic-start", figure.Render(classicGate(t, 1)))
	golden.Check(t, "classic-wager", figure.Render(classicGate(t, 2)))
	golden.Check(t, "classic-live", Figure{Panel: Brain, Width: 600, Height: 400}.Render(classicGate(t, 2)))
}

func TestTheWayKeepsItsSeatsWhileOthersComeAndGo(t *testing.T) {
	for _, size := range []scene.Point{{X: 290, Y: 380}, {X: 450, Y: 640}} {
		r := newRig(t, builtin("context-maze", 1600, asClassic))
		r.size = size
		before, decided, stayed, came := map[int]scene.Rect{}, 0, 0, 0
		for range 80 {
			r.run.Step()
			r.draw()
			now := map[int]scene.Rect{}
			for _, d := range r.classic().Mediators() {
				at, seated := r.ui.Find(fmt.Sprint("Mediator ", d.ID))
				if !seated || d.Level > 0 {
					continue
				}
				now[d.ID] = at
				was, shown := before[d.ID]
				switch {
				case !shown:
					came++
				case was.Y != now[d.ID].Y:
					t.Fatalf("tick %d: mediator %d moved from %v to %v", r.run.Tick(), d.ID, was, now[d.ID])
				default:
					stayed++
				}
			}
			before = now
			if id, ok := r.classic().Decider(); ok {
				decided++
				if _, shown := now[id]; !shown {
					t.Errorf("%v, tick %d: mediator %d decided, and is not shown", size, r.run.Tick(), id)
				}
			}
		}
		if decided < 40 || came > stayed/2 {
			t.Errorf("%v: %d decisions; %d mediators came and %d stayed", size, decided, came, stayed)
		}
	}
}

func TestBirthsAndLossesAreThoseOfTheTick(t *testing.T) {
	r, named := newRig(t, culling()), 0
	for range 100 {
		before := r.classic().Mediators()
		r.run.Step()
		r.draw()
		m := r.classic()
		births, losses := m.Births(), m.Losses()
		for _, d := range m.Mediators() {
			isNew, listed := indexOf(before, d.ID) < 0, births.Tick == m.Tick() && indexOf(births.Mediators, d.ID) >= 0
			if isNew != listed {
				t.Fatalf("tick %d: mediator %d is new: %v, and is among the births: %v", m.Tick(), d.ID, isNew, listed)
			}
		}
		for _, was := range before {
			if _, kept := m.Mediator(was.ID); kept {
				continue
			}
			at := indexOf(losses.Mediators, was.ID)
			if at < 0 || losses.Tick != m.Tick() || r.count(sprites.Bad) == 0 {
				t.Fatalf("tick %d: the loss of mediator %d does not show", m.Tick(), was.ID)
			}
			lost := losses.Mediators[at]
			if lost.Sequence(r.her()) != was.Sequence(r.her()) || lost.Effect != was.Effect {
				t.Fatalf("tick %d: %+v is told as %+v", m.Tick(), was, lost)
			}
			named++
		}
	}
	if named < 50 {
		t.Errorf("only %d were culled", named)
	}
}

func TestClassicsDeciderIsSelectedByWhyAndCut(t *testing.T) {
	// In the short panel, the caption with Cut takes the place of births and culls.
	for _, height := range []float64{340, 640} {
		r := newRig(t, classicGate(t, 1))
		r.size.Y = height
		id, _ := r.classic().Decider()
		r.click("Strongest", "Why?", "Cut")
		if _, still := r.classic().Mediator(id); still || r.errors != nil {
			t.Fatalf("mediator %d was not cut: %v", id, r.errors)
		}
		if _, shown := r.ui.Find(fmt.Sprint("Mediator ", id)); shown {
			t.Errorf("mediator %d is still drawn", id)
		}
		r.click("Tune", "Export DOT")
		if dot := r.files[".dot"]; !strings.Contains(dot, "Goal mediator") || strings.Contains(dot, "Start mediator") {
			t.Errorf("the export is %s", dot)
		}
	}
}

func TestTheWayOnTheWorldIsWhereSheThenGoes(t *testing.T) {
	for name, run := range map[string]*sim.Run{
		"a chain":  classicGate(t, 2),
		"a lesson": stepped(taught(t, open(strings.Replace(bend, "'mona'", "'classic'", 1), 0), roundTheBend...), 2),
	} {
		r := newRig(t, run)
		way := monas.Planned(r.frame(), r.classic().Intents(300))
		var taken []sim.Step
		for range 2 {
			step := stepped(run, 1).Creatures()[0].Trail.Ago(0)
			taken = append(taken, sim.Step{From: step.From, To: step.To, Move: step.Move})
		}
		if !slices.Equal(way, taken) {
			t.Errorf("%s: the way is %+v, but she took %+v", name, way, taken)
		}
	}
}
