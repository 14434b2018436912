package app

import (
	"strings"
	"testing"
	"time"

	"vivarium/game/ui/input"
)

func TestTheTimelineRewindsBranchesAndReturns(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese[:4]...)
	then := hashOf(d.Run())
	d.tap(wayToCheese[4:]...)
	d.act(input.Pause)
	d.wait(10 * time.Second)
	end, now := d.Run().End(), hashOf(d.Run())

	d.drag(d.onTimeline(30), d.onTimeline(20), d.onTimeline(4))
	want(t, "state at tick 4", hashOf(d.Run()), then)
	want(t, "later trials stay marked", len(d.play.timeline.Trials()) > 2, true)
	d.act(input.StepBack, input.Step)
	want(t, "state after a step back and on", hashOf(d.Run()), then)
	d.drag(d.onTimeline(end))
	want(t, "state at the end", hashOf(d.Run()), now)

	d.drag(d.onTimeline(4))
	d.tap(input.Up)
	want(t, "end of the branch", d.Run().End(), 5)
	d.act(input.Undo)
	want(t, "state after Undo", hashOf(d.Run()), now)
}

func TestANoticeLeavesTheMarkedStretchsButtonsClear(t *testing.T) {
	const words = "Something has happened."
	d := drive(t, maze)
	d.tap(wayToCheese...)
	d.notices.Say(words)
	d.act(input.Mark)
	want(t, "the notice is above", d.find(words).Bottom() <= d.find("Make a GIF").Y, true)
}

func TestAMarkedStretchBecomesAGIF(t *testing.T) {
	d := drive(t, maze)
	d.tap(wayToCheese...)
	for _, to := range []int{3, 6} {
		d.choose("Mark")
		d.drag(d.onTimeline(2), d.onTimeline(to))
		d.click("Make a GIF")
		want(t, "sign", strings.HasPrefix(d.play.studio.Sign(), "Making the film…"), true)
	}
	d.darkroom.Finish()
	d.wantNotice("level-2.gif")
	want(t, "the longer stretch has more frames", framesIn(t, "level.gif") < framesIn(t, "level-2.gif"), true)
	want(t, "end", d.Run().End(), 10)
}

func TestEscapeEndsMarkingBeforeItLeavesTheLevel(t *testing.T) {
	d := drive(t, maze)
	d.tap(input.Right)
	d.act(input.Mark, input.Picker)
	want(t, "in the level and not marking", d.screen == d.play && !d.play.timeline.Marking(), true)
	d.act(input.Picker)
	want(t, "in the picker", d.screen == d.picker, true)
}
