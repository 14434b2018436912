package view_test

import (
	"strings"
	"testing"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/view"
	"vivarium/sprites"
	"vivarium/world/lists"
)

func TestHerSightPointsToTheKeyUntilSheHasIt(t *testing.T) {
	const room = "shows = 'sight'\n[world]\nlegend.k = { kind = 'key', name = 'red' }\nmap = '''\nS.k.\n...G\n'''\nsenses = "
	key := sprites.Sprite{Kind: sprites.Key, Tint: sprites.Bad}
	var v view.World
	if _, count := drawn(draw(&v, start(t, room+"'place'"), 1), key); count != 1 {
		t.Errorf("without sight the key is drawn %d times", count)
	}
	unasked := strings.TrimPrefix(room, "shows = 'sight'")
	if _, count := drawn(draw(&v, start(t, unasked+"'place + sight'"), 1), key); count != 1 {
		t.Errorf("where her sight is not asked for the key is drawn %d times", count)
	}
	run := start(t, room+"'place + sight'")
	at, count := drawn(draw(&v, run, 1), key)
	if gap := at.Sub(v.ToScreen(run.Creatures()[0].Body.At)); count != 2 || gap.X <= 0 || gap.X > v.Zoom() || gap.Y*gap.Y > 2 {
		t.Errorf("the key is drawn %d times, last %v from her", count, gap)
	}
	act(t, run, "east")
	act(t, run, "east")
	act(t, run, "west")
	at, count = drawn(draw(&v, run, 1), key)
	if gap := at.Sub(v.ToScreen(run.Creatures()[0].Body.At)); count != 1 || gap.X >= 0 || gap.Len() > v.Zoom() {
		t.Errorf("once taken it should be only in her mouth, but is drawn in full %d times, last %v from her", count, gap)
	}
}

func TestTheGhostComesOnlyWhenAskedFor(t *testing.T) {
	ghosts := func(shows string) (count int) {
		var v view.World
		run := start(t, shows+"\n[world]\nmap = 'S.......G'\n[[agent]]\nlearner = 'random'")
		for range 6 {
			act(t, run, "east")
			count += lists.Count(draw(&v, run, 1).Ops(), func(op scene.Op) bool { return op.Color == sprites.White.Fade(0.85) })
		}
		return count
	}
	if unasked, asked := ghosts(""), ghosts("shows = 'ghost'"); unasked > 0 || asked == 0 {
		t.Errorf("%d ghosts unasked, and %d when asked", unasked, asked)
	}
}
