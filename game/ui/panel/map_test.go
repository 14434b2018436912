package panel

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/panel/monas"
	"vivarium/game/ui/view"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

// fork has a side passage that a lesson along the top row never enters.
const fork = "[world]\nkind = 'tiles'\nmap = '''\nS...G\n#.###\n#.###\n'''\n[[agent]]\nlearner = 'mona'\n"

var alongTheTop = slices.Repeat([]world.Move{world.East}, 4)

// tinted reports whether a shape of a colour lies over the middle of a tile.
func (r *rig) tinted(x, y float64, colour sprites.Color) bool {
	at := r.world.ToScreen(world.Point{X: x, Y: y})
	return slices.ContainsFunc(r.scene.Ops(), func(op scene.Op) bool { return op.Color == colour && image.Pt(int(at.X), int(at.Y)).In(op.Dst) })
}

func TestALessonLiftsTheFogAndGlowsMostByTheCheese(t *testing.T) {
	for _, learner := range []string{"'mona'", "'q'"} {
		r := newRig(t, taught(t, open(strings.Replace(fork, "'mona'", learner, 1), 0), alongTheTop...))
		r.draw()
		for x := range 4 {
			if heat := float64(x+1) / 4; r.tinted(float64(x), 0, marks.ThickFog) || !r.tinted(float64(x), 0, marks.GlowOf(heat)) {
				t.Errorf("%s: tile %d should be clear, with a heat of %v", learner, x, heat)
			}
		}
		if !r.tinted(1, 2, marks.ThickFog) || r.tinted(0, 1, marks.ThickFog) {
			t.Errorf("%s: fog should lie on the side passage, and not on walls", learner)
		}
		r.run.Seek(0)
		r.draw()
		if !r.tinted(2, 0, marks.ThickFog) {
			t.Errorf("%s: the fog stays lifted before the lesson", learner)
		}
	}
}

func TestTheGlowSpreadsBackWhileTheLessonLands(t *testing.T) {
	r := newRig(t, taught(t, open(fork, 0), alongTheTop...))
	r.run.Seek(r.run.Tick() - 1)
	r.draw()
	r.run.Step()
	subject := r.subject()
	subject.Glide = 0.3
	r.scene.Reset(400, 300, 1)
	r.world.Draw(&r.scene, r.scene.Bounds(), r.run, r.dock.Overlay(view.Look{}, &r.scene, &r.world, r.scene.Bounds(), subject))
	if !r.tinted(3, 0, marks.GlowOf(1)) || r.tinted(0, 0, marks.GlowOf(0.25)) {
		t.Error("early in the tick the glow should be by the cheese, and not yet at the start")
	}
}

func TestLookAlikesThatHerStepsDoNotReachLieInMist(t *testing.T) {
	twin := "[world]\nkind = 'tiles'\nsenses = 'local'\nmap = '''\nS...G\n#####\n.....\n'''\n[[agent]]\nlearner = 'mona'\n"
	r := newRig(t, taught(t, open(twin, 0), alongTheTop...))
	r.draw()
	if r.tinted(2, 0, marks.ThinMist) || !r.tinted(2, 2, marks.ThinMist) || !r.tinted(4, 2, marks.ThickFog) {
		t.Error("want her own passage clear, its twin in mist, and a dead end of a new shape in fog")
	}
}

func TestTheChainGoesForTheKeyUnderItsBridge(t *testing.T) {
	r := newRig(t, builtin("key-and-door", 1510))
	r.detail = true
	for r.her().Trial.Ticks != 1 {
		r.run.Step()
	}
	r.draw()
	c := r.mona().Chain(300, r.her())
	if len(c.Needs) != 1 || c.Needs[0].Holds || c.Needs[0].Cause != "the key" {
		t.Fatalf("needs: %+v", c.Needs)
	}
	for leg, want := range map[int]string{c.Needs[0].Causes[0]: "the key", c.Needs[0].Effect: "the door", len(c.Links) - 1: "the cheese"} {
		_, shown := r.ui.Find(fmt.Sprint("Mediator ", c.Links[leg].Mediator))
		if got := c.Links[leg].To.Name(r.her()); got != want || !shown {
			t.Errorf("leg %d leads to %s, want %s; shown: %t", leg, got, want, shown)
		}
	}
	var known mona.Chart
	r.mona().Survey(&known, 1500)
	if r.count(sprites.Violet) < 20 || len(known.Spans) == 0 {
		t.Error("the bridge has no arc")
	}
}

func TestAReceptorAndItsTileLightEachOther(t *testing.T) {
	r := newRig(t, stepped(taught(t, open(fork, 0), alongTheTop...), 1))
	name := fmt.Sprint("Receptor ", r.mona().Chain(9, r.her()).Links[2].To.ID)
	box := r.point(name)
	if !r.tinted(3, 0, monas.Highlight) || r.tinted(2, 0, monas.Highlight) {
		t.Error("the receptor should light its own tile alone")
	}
	lights := func(x float64) (count int) {
		r.ui.Handle(input.Event{Kind: input.PointerMove, At: r.world.ToScreen(world.Point{X: x})})
		r.draw()
		for _, op := range r.scene.Ops() {
			if op.Color == sprites.Accent && op.Dst.Overlaps(image.Rect(int(box.X)-9, int(box.Y)-20, int(box.X)+9, int(box.Y))) {
				count++
			}
		}
		return count
	}
	if lights(3) == 0 || lights(2) > 0 {
		t.Error("the tile should light its own receptor alone")
	}
}

func TestNoTwoReceptorsShareAName(t *testing.T) {
	local := levels.Setting{Key: "world.senses", Value: "local"}
	for level, settings := range map[string][]levels.Setting{"puzzle-thin-ice": nil, "mona-two-signs": nil, "context-maze": nil, "cheese": {local}, "key-and-door": {local}} {
		r, named := newRig(t, builtin(level, 1500, settings...)), map[string]int{}
		for _, d := range r.mona().Mediators() {
			if len(d.Responses) > 100 {
				t.Errorf("%s: mediator %d has %d moves", level, d.ID, len(d.Responses))
			}
			for _, receptor := range d.Receptors {
				name := receptor.Name(r.her())
				if id, taken := named[name]; taken && id != receptor.ID {
					t.Errorf("%s: receptors %d and %d are both %q", level, id, receptor.ID, name)
				}
				named[name] = receptor.ID
			}
		}
	}
}

func TestFogFillsTheRoundedCornerOfAWall(t *testing.T) {
	r := newRig(t, open(fork, 0))
	r.draw()
	if !r.tinted(1.53, 0.53, marks.ThickFog) || r.tinted(2.53, 0.53, marks.ThickFog) {
		t.Error("fog should lie on a wall's outer corner, and not along its side")
	}
}

func TestANewTrialClearsTheTrail(t *testing.T) {
	r := newRig(t, open(fork, 0))
	r.Do(sim.Override(0, world.East))
	r.run.Step()
	r.draw()
	if !r.tinted(0.3, 0, sprites.Taught) {
		t.Error("a taught move leaves no trail")
	}
	r.Do(sim.NewTrial(0))
	r.draw()
	if r.tinted(0.3, 0, sprites.Taught) {
		t.Error("the trail of the trial before is still there")
	}
}
