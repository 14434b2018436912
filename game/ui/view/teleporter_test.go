package view_test

import (
	"testing"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/view"
	"vivarium/sprites"
	"vivarium/world"
)

func TestHerWayThroughATeleporterHasNoLegAcrossTheMap(t *testing.T) {
	run, v := act(t, start(t, corridor("", "SO#######O.", "O = {kind = 'teleporter'}")), "east"), new(view.World)
	draw(v, run, 1)
	made := run.Creatures()[0].Trail.Ago(0)
	planned := sim.Step{From: made.From, To: made.To, Move: made.Move}
	for _, step := range []sim.Step{made, planned} {
		legs := v.AppendLegs(nil, step)
		if len(legs) != 2 || legs[0][1] != v.ToScreen(world.Point{X: 1}) || legs[1][1] != v.ToScreen(world.Point{X: 9}) || legs[1][1].Sub(legs[1][0]).Len() > v.Zoom() {
			t.Errorf("the legs of %+v are %v", step, legs)
		}
	}
}

func TestTheWhistleShowsWhileItSounds(t *testing.T) {
	shown := func(s *scene.Scene) int {
		_, count := drawn(s, sprites.Sprite{Kind: sprites.Whistle})
		return count
	}
	run := start(t, corridor("whistle = true\ngestures = 'spin'", "S..", "w = {kind = 'tone', name = 'whistle'}"))
	sounding := shown(draw(new(view.World), act(t, run, "east"), 1))
	if answered := shown(draw(new(view.World), act(t, run, "spin"), 1)); sounding != 1 || answered != 0 {
		t.Errorf("it is drawn %d times while it sounds, and %d after she has spun", sounding, answered)
	}
}
