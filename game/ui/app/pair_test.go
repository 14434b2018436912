package app

import (
	"fmt"
	"slices"
	"testing"

	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/levels"
	"vivarium/world"
)

// driveNest has two teachers at an untaught nest, paused.
func driveNest(t *testing.T) *driver {
	source, _ := levels.Builtin("nest")
	source.Settings = []levels.Setting{levels.InGroup("untaught")}
	d := drive(t)
	d.Open(sim.New(must(levels.Parse(source, 1))))
	d.play.pacer.Pause()
	d.act(input.TwoTeachers)
	return d
}

// bestKeys are those of the guide's moves for the Fetcher and the Caller.
func (d *driver) bestKeys() (keys [2]input.Key) {
	offer := d.Run().Level().World.Offer()
	for i, set := range []input.KeySet{input.RightSide, input.LeftSide} {
		best, _ := d.Run().Level().World.NewGuide().Lead(&d.Run().Creatures()[i].Body, world.Aim{}, 0)
		for _, key := range slices.Concat(set.Steer[:], set.Digits[:], []input.Key{set.Wait}) {
			if move, ok := set.Move(key, offer); ok && move == best {
				keys[i] = key
			}
		}
	}
	return keys
}

// buildNest gives one lesson, in which a function presses the keys of each tick.
func (d *driver) buildNest(press func(fetch, call input.Key)) {
	for !d.her().Ending() {
		keys, tick := d.bestKeys(), d.Run().Tick()
		press(keys[0], keys[1])
		want(d.t, "ticks run by one move of each", d.Run().Tick(), tick+1)
	}
	d.act(input.Step)
}

func TestAPausedLessonTeachesWhatItDoesPlaying(t *testing.T) {
	playing := driveNest(t)
	for range 10 {
		playing.buildNest(func(fetch, call input.Key) {
			playing.play.pacer.Play()
			playing.tap(fetch, call)
			tick := playing.Run().Tick()
			playing.until("a tick has run", func() bool { return playing.Run().Tick() > tick })
			playing.play.pacer.Pause()
		})
	}
	for _, everyTick := range []bool{true, false} {
		d := driveNest(t)
		for range 10 {
			var last input.Key
			d.buildNest(func(fetch, call input.Key) {
				if everyTick || call != last {
					d.tap(call)
				}
				d.tap(fetch)
				last = call
			})
		}
		want(t, fmt.Sprint("the state, with a call on every tick: ", everyTick), hashOf(d.Run()), hashOf(playing.Run()))
	}
	if score := playing.score(); score < 90 {
		t.Errorf("after ten lessons they score %d", score)
	}
}

func TestRepeatLeadsBothOfAPair(t *testing.T) {
	nest := driveNest(t)
	nest.buildNest(func(fetch, call input.Key) { nest.tap(call, fetch) })
	race := drive(t, maze+"name = 'Ann'\n[[agent]]\nname = 'Bo'")
	race.act(input.TwoTeachers)
	for _, key := range wayToCheese {
		race.tap(key, input.LeftSide.Steer[slices.Index(input.RightSide.Steer[:], key)])
	}
	for _, d := range []*driver{nest, race} {
		moves := d.her().AssistedTicks
		d.act(input.RepeatLesson)
		d.until("the repeats are over", d.play.pacer.Paused)
		for _, c := range d.Run().Creatures() {
			want(t, c.Name+"'s wins and taught moves", [2]int{c.Successes, c.AssistedTicks}, [2]int{6, 6 * moves})
		}
	}
}
