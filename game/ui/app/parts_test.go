package app

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/input"
	"vivarium/world"
)

const (
	skinnerBox = `paused = true
[world]
map = '''
##*###
#S.FL#
#....#
######
'''
[world.legend]
"*" = { kind = "lamp", when = "lever" }
L = { kind = "lever" }
F = { kind = "feeder", on = "lever", schedule = "FR 2" }
[[agent]]
learner = "q"
[groups.starved]
set = { world.legend.F.schedule = "never" }
[groups.rich]
set = { world.legend.F.schedule = "FR 1" }
`
	yard = `paused = true
[world]
together = true
calls = ["here"]
map = '''
#######
#.o...#
#.....#
#....G#
#######
'''
[world.legend]
o = { kind = "item", name = "stone" }
[[agent]]
name = "Ada"
learner = "q"
at = [1, 1]
[[agent]]
name = "Bea"
learner = "q"
at = [1, 3]
`
)

func (d *driver) reads(sense string) string {
	readings := d.her().Readings(d.Run().Tick())
	return readings[slices.IndexFunc(readings, func(r world.Reading) bool { return r.Name == sense })].Value
}

func (d *driver) lastMove(creature int) string {
	return d.Run().Level().World.Offer().MoveName(d.Run().Creatures()[creature].Trail.Ago(0).Move)
}

func TestTakeDropAndCallsHaveKeysAndButtons(t *testing.T) {
	d := drive(t, yard)
	d.tap(input.Right, '1')
	want(t, "her sense", d.reads("held"), "carrying stone")
	d.click("drop")
	want(t, "her sense", d.reads("held"), "nothing")
	d.tap('3', '4')
	want(t, "move", d.lastMove(0), "call here")
	want(t, "ticks", d.Run().Tick(), 4)
}

func TestArrowsTurnACreatureWithAHeading(t *testing.T) {
	d := drive(t, "paused = true\n[world]\nheading = true\nmap = 'S...G'")
	d.tap(input.Left, input.Right, input.Up)
	want(t, "place", d.her().Body.At, world.Point{X: 1})
	d.click("left")
	want(t, "her sense", d.reads("facing"), "facing north")
}

func TestTwoPeopleTeachTwoMice(t *testing.T) {
	d := drive(t, yard)
	d.act(input.TwoTeachers)
	d.tap('D')
	want(t, "paused, the tick after one teacher's key", d.Run().Tick(), 0)
	d.wantNotice("The tick waits for")
	d.tap('K')
	want(t, "paused, the moves", d.lastMove(0)+" "+d.lastMove(1), "wait east")
	d.act(input.Undo)
	want(t, "commands after one Undo", len(d.Run().Commands()), 0)

	d.act(input.NextCreature, input.Pause)
	d.down(input.Right)
	d.down('W')
	d.until("a tick has run", func() bool { return d.Run().Tick() == 1 })
	want(t, "playing, the moves", d.lastMove(0)+" "+d.lastMove(1), "east north")
	d.tap('6', '3')
	d.until("another has", func() bool { return d.Run().Tick() == 2 })
	want(t, "the digits' moves", d.lastMove(0)+" "+d.lastMove(1), "take call here")

	d.act(input.Pause, input.TwoTeachers)
	d.tap('W')
	want(t, "alone again, her move", d.lastMove(1), "wait")
}

func TestFeedingByKeyButtonAndClick(t *testing.T) {
	d := drive(t, skinnerBox)
	for _, feed := range []func(){func() { d.tap('X') }, func() { d.click("Feed") }, func() { d.drag(d.onScreen(3.3, 0.7)) }} {
		feed()
		want(t, "her sense", d.reads("feeder"), "a pellet in the feeder")
		d.act(input.Undo)
		want(t, "after Undo, her sense", d.reads("feeder"), "nothing")
	}
	d.act(input.Pause)
	d.wait(time.Second)
	d.tap('X')
	want(t, "paused by feeding", d.play.pacer.Paused(), false)
	want(t, "command", d.Run().Commands()[0].Op, sim.OpWork)
	want(t, "barely begun", keeping.IsBrief(must(keeping.Keep(d.folder.Files, d.Run(), d.play.editor.Tie(), ""))), true)
}

func TestChoosingAGroupStartsOverInIt(t *testing.T) {
	d := drive(t, skinnerBox)
	d.tap(input.Right)
	d.click("Group", "Group: starved", "Group", "Group: rich")
	d.tap(input.Right, input.Right, input.Right, 'W')
	want(t, "reward for one press", d.her().Trial.Reward, 1)
	d.act(input.StartOver)
	want(t, "group", d.Run().Level().ChosenGroup().Name, "rich")
	d.click("Group", "No group")
	want(t, "group", d.Run().Level().ChosenGroup(), nil)
}

func TestTheBarsOfPartsFitAtAnySize(t *testing.T) {
	d := drive(t, skinnerBox, yard)
	d.goTo(1)
	d.act(input.TwoTeachers)
	for _, w := range windows {
		t.Run(fmt.Sprint(w), func(t *testing.T) {
			d.t = t
			d.fit(w)
			for i, button := range []string{"Feed", "call here"} {
				d.goTo(i)
				d.wantTidy()
				d.find(button)
			}
		})
	}
}

func TestThePartsCanBePlayedOnAPhone(t *testing.T) {
	d := drive(t, skinnerBox, yard)
	tap := func(name string) {
		at := d.find(name).Centre()
		d.Handle(input.Event{Kind: input.PointerDown, At: at, Button: input.Finger})
		d.Handle(input.Event{Kind: input.PointerUp, At: at, Button: input.Finger})
	}
	d.ui.ExpectFinger()
	d.Resize(390, 760, 1)
	tap("Feed")
	want(t, "her sense", d.reads("feeder"), "a pellet in the feeder")
	d.Resize(760, 360, 1)
	if r := d.find("World"); r.H < 110 || !d.shows("Feed") {
		t.Errorf("on its side, the world is %.0f high, or Feed is gone", r.H)
	}
	d.Resize(390, 760, 1)
	d.goTo(1)
	tap("call here")
	want(t, "move", d.lastMove(0), "call here")
	d.play.teacher.TogglePair()
	d.stale = true
	d.wantTidy()
}
