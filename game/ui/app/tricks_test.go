package app

import (
	"slices"
	"testing"

	"vivarium/game/ui/input"
	"vivarium/world"
)

const trickster = "name = 'Ring'\npaused = true\n[world]\nmap = 'S..FG'\ngestures = ['sit', 'spin']\nwhistle = true\n"

func (d *driver) heardWhistle() bool {
	return d.her().Sensed()[slices.Index(d.her().Senses, "whistle")] == 1
}

func TestTheWhistleHasTheFirstKeyAfterTheFeedersAndGoesAlongWithHer(t *testing.T) {
	d := drive(t, trickster+"legend.F.kind = 'feeder'", maze)
	d.tap('X', '1')
	want(t, "X whistles beside a feeder", d.heardWhistle(), false)
	d.tap('C', '2')
	want(t, "C whistles", d.heardWhistle(), true)
	want(t, "her move", d.her().World().Offer().MoveName(d.her().Trail.Latest().Move), "spin")
	d.click("More", "Take her along", "Maze")
	d.wantNotice("She brings her tricks, so this level now has sit, spin and the whistle.")
	d.tap('X', '2')
	want(t, "X whistles with no feeder", d.heardWhistle(), true)
}

func TestAPartIsPaintedOnIceAndLeavesItWhenErasedOrMoved(t *testing.T) {
	d := editLevel(t, "[world]\nmap = '''\nS.~~~.\n.....G\n'''\n[world.legend]\n'~' = { kind = 'slippery' }\n")
	d.click("Key")
	d.stroke(1, 0, 3, 0)
	d.wantMap("SkAA~.", ".....G")
	d.wantText(`A = { kind = "key", name = "gold key", floor = "~" }`)
	d.click("Floor")
	d.stroke(3, 0, 3, 1, 3, 0)
	d.wantMap("SkA~~.", ".....G")
	d.click("Select")
	d.stroke(2, 0, 2, 1)
	d.stroke(5, 1, 4, 0)
	d.wantMap("Sk~~B.", "..k...")
	d.tap(input.Left)
	d.wantMap("Sk~B~.", "..k...")
	d.tap(input.Delete)
	d.wantMap("Sk~~~.", "..k...")
}

func TestTeleportersArePaintedOneAtATime(t *testing.T) {
	d := editLevel(t, "paused = true\n[world]\nmap = '''\nS.#..G\n'''\n")
	d.choosePart("Teleporter")
	d.stroke(1, 0)
	d.find("The teleporter at [1, 0] leads nowhere: it needs a second one of the same name")
	d.stroke(4, 0)
	d.find("Fewest moves to the goal: 2")
	d.act(input.Editor)
	d.tap(input.Right)
	want(t, "her place", d.her().Body.At, world.Point{X: 4})
}
