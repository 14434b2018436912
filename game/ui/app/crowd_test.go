package app

import (
	"strings"
	"testing"
	"time"

	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
)

// On the driver's clock each creature takes a millisecond to copy.
func TestACrowdIsCopiedOverSeveralFramesWhileItStandsStill(t *testing.T) {
	d := drive(t, strings.Replace(maze, `"mona"`, "'random'\ncount = 30", 1))
	for d.Run().Tick() < 256 {
		d.Run().Step()
	}
	framesToATick := func() (frames int) {
		for tick := d.Run().Tick(); d.Run().Tick() == tick && frames < 100; frames++ {
			d.Advance(frameTime)
		}
		return frames
	}
	d.play.pacer.Rush(100, func() bool { return false })
	if frames := framesToATick(); frames < 3 || frames > 10 {
		t.Errorf("a checkpoint took %d frames", frames)
	}
	if err := d.Run().Do(sim.Click(0, 1)); err != nil {
		t.Fatal(err)
	}
	d.Advance(keeping.AfterTeaching + time.Second)
	// That frame began a tick, for which the autosave waits.
	framesToATick()
	tick := d.Run().Tick()
	frames := 0
	for ; d.play.keeper.Copying() && frames < 100; frames++ {
		d.Advance(frameTime)
	}
	if frames < 3 || frames > 10 || d.Run().Tick() != tick {
		t.Errorf("an autosave took %d frames and %d ticks", frames, d.Run().Tick()-tick)
	}
	slot := d.play.keeper.Slot()
	if kept := must(sim.Load(slot, must(d.folder.Recall(slot)))); kept.Tick() != tick {
		t.Errorf("the autosave is of tick %d, not %d", kept.Tick(), tick)
	}
}

func TestACrowdThinksOverSeveralFramesAndChangesNothing(t *testing.T) {
	text := strings.Replace(maze, `"mona"`, "'mona'\ncount = 30", 1)
	d, unwatched := drive(t, text), runOf(t, text)
	d.play.step()
	d.Advance(frameTime)
	want(t, "ticks while they think", d.Run().Tick(), 0)
	d.until("the tick runs", func() bool { return d.Run().Tick() == 1 })
	d.play.step()
	d.play.teacher.Click(1)
	want(t, "a tick is owed after a command", d.play.host.Waiting(), false)
	unwatched.Step()
	unwatched.Step()
	want(t, "the click's error", unwatched.Do(sim.Click(0, 1)), nil)
	want(t, "the run", hashOf(d.Run()), hashOf(unwatched))
	d.play.step()
	d.play.Seek(1)
	want(t, "the tick after a seek", d.Run().Tick(), 1)
	want(t, "the end after a seek", d.Run().End(), 3)
}

func BenchmarkCrowdedFrame(b *testing.B) {
	company := strings.Replace(pillars(64), "[world]\n", "[world]\ntogether = true\nendless = true\n", 1) + "anywhere = true\ncount = 100\n"
	crumbs := strings.ReplaceAll(company, ".#.#.#", ".#c#c#") + "[world.legend]\nc = {kind = \"crumb\"}\n"
	for _, c := range []struct{ name, text string }{
		{"100 Monas together", company},
		{"100 Monas and 640 crumbs", crumbs},
		{"100 random mice and 640 crumbs", strings.Replace(crumbs, `"mona"`, `"random"`, 1)},
	} {
		b.Run(c.name, func(b *testing.B) { benchmarkFrames(b, drive(b, c.text), func(int) {}) })
	}
}
