package panel

import (
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/asn"
	"vivarium/agents/roster"
	"vivarium/game/sim"
	"vivarium/world"
)

func TestEveryChangeIsACommandThatReplays(t *testing.T) {
	r := newRig(t, builtin("landmarks", 100))
	r.size.Y = 900
	net := func() asn.View { return r.her().Brain.(*asn.Network).View() }
	learned := net().Weight(0, 1)
	r.click("Tune", "Save brain", "Export CSV", "Wipe")
	if learned == 0 || net().Weight(0, 1) != 0 {
		t.Errorf("wiping turned a weight of %g into %g", learned, net().Weight(0, 1))
	}
	r.click("Load…", "saved", "Freeze learning", "c +", "inhibition")
	r.enter("noise", "0.03")
	stepped(r.run, 50)
	if p := net().Params(); p.C != 0.5 || p.Inhibition || p.Noise != 0.03 || net().Weight(0, 1) != learned {
		t.Errorf("got %+v and a weight of %g, want %g", p, net().Weight(0, 1), learned)
	}
	var ops []sim.Op
	for _, command := range r.run.Commands() {
		ops = append(ops, command.Op)
	}
	if want := []sim.Op{sim.OpWipe, sim.OpLoadBrain, sim.OpFreeze, sim.OpSet, sim.OpSet, sim.OpSet}; !slices.Equal(ops, want) || r.errors != nil {
		t.Errorf("got %v and errors %v, want %v", ops, r.errors, want)
	}
	if err := r.run.Replay(t.Context(), nil); err != nil || !strings.Contains(r.files[".csv"], "north") {
		t.Errorf("replay: %v; weights: %s", err, r.files[".csv"])
	}
}

func TestBadValuesAreRefused(t *testing.T) {
	r := newRig(t, open(bend, 3))
	r.click("Tune")
	for i, text := range []string{"many", "-1", "2.5", "nan", "1e99"} {
		r.enter("max_level", text)
		if len(r.errors) != i+1 || len(r.run.Commands()) > 0 {
			t.Fatalf("%q gave errors %v and commands %v", text, r.errors, r.run.Commands())
		}
	}
}

func TestNudgesReachBothLimitsAndTheDefault(t *testing.T) {
	for _, kind := range roster.Kinds {
		for _, param := range slices.DeleteFunc(slices.Clone(kind.Params), func(p agents.Param) bool { return p.Type == agents.Flag }) {
			values := []float64{param.Min}
			for next := nudged(param, param.Min, 1); next != values[len(values)-1]; next = nudged(param, next, 1) {
				if back := nudged(param, next, -1); back != values[len(values)-1] || len(param.Format(next)) > 13 {
					t.Errorf("%s: %s leads back to %g after %v", param.Name, param.Format(next), back, values)
				}
				values = append(values, next)
			}
			if !slices.Contains(values, param.Default) || values[len(values)-1] != param.Max {
				t.Errorf("%s steps through %v", param.Name, values)
			}
		}
	}
}

func TestExportsAndTheLegend(t *testing.T) {
	r := newRig(t, stepped(taught(t, open(bend+"[[agent]]\nlearner = 'q'\nname = 'Rival'\n", 0), roundTheBend...), 40))
	r.click("Tune", "Export DOT", "Curve", "Export as CSV", "Curve of Rival")
	if !strings.Contains(r.files[".dot"], "the cheese") || !strings.Contains(r.files["-curves.csv"], "Rival,q,") || r.selected != 1 {
		t.Errorf("selected %d, and wrote %v", r.selected, r.files)
	}
}

func TestOverlayCanBeHidden(t *testing.T) {
	r := newRig(t, builtin("landmarks", 800))
	r.click("Tune")
	shapes := len(r.scene.Ops())
	r.click("Draw on the world")
	if len(r.scene.Ops()) > shapes-100 {
		t.Errorf("%d shapes became %d", shapes, len(r.scene.Ops()))
	}
}

func TestOdoursLeadBackToTheirPlace(t *testing.T) {
	r := newRig(t, builtin("landmarks", 0))
	odours := make([]float64, 4)
	for _, at := range []world.Point{{X: 50, Y: 50}, {X: 31, Y: 62}, {X: 70, Y: 35}} {
		r.her().SmellAt(at, 0, odours)
		if got := r.frame().Atlas.Places(odours); len(got) != 1 || got[0].Distance(at) > 2 {
			t.Errorf("the odours of %v belong to %v", at, got)
		}
		r.Do(sim.Set(r.run.Level().MoveLandmark(1, r.run.Level().Landmarks[1].At.Add(world.Point{X: 5}))))
	}
}
