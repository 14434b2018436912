package view_test

import (
	"testing"

	"vivarium/game/ui/view"
	"vivarium/sprites"
)

func TestHerSightPointsToTheKeyUntilSheHasIt(t *testing.T) {
	const room = "[world]\nlegend.k = { kind = 'key', name = 'red' }\nmap = '''\nS.k.\n...G\n'''\nsenses = "
	key := sprites.Sprite{Kind: sprites.Key, Tint: sprites.Bad}
	var v view.World
	if _, count := drawn(draw(&v, start(t, room+"'place'"), 1), key); count != 1 {
		t.Errorf("without sight the key is drawn %d times", count)
	}
	run := start(t, room+"'place + sight'")
	at, count := drawn(draw(&v, run, 1), key)
	if gap := at.Sub(v.ToScreen(run.Creatures()[0].Body.At)); count != 2 || gap.X <= 0 || gap.X > v.Zoom() || gap.Y*gap.Y > 2 {
		t.Errorf("the key is drawn %d times, last %v from her", count, gap)
	}
	act(t, run, "east")
	act(t, run, "east")
	act(t, run, "west")
	if _, count := drawn(draw(&v, run, 1), key); count != 0 {
		t.Errorf("once taken it is drawn in full %d times", count)
	}
}
