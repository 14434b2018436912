package app

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
	"vivarium/levels"
)

// pillars is a square level with a wall at every other tile of every other row.
func pillars(side int) string {
	rows := make([]string, side)
	for y := range rows {
		rows[y] = strings.Repeat([]string{"..", ".#"}[y%2], side/2)
	}
	rows[0] = "S" + rows[0][1:]
	return fmt.Sprintf("[world]\nkind = \"tiles\"\nmap = '''\n%s\n'''\n[[agent]]\nlearner = \"mona\"\n", strings.Join(rows, "\n"))
}

// benchmarkFrames times frames with the brain panel open.
func benchmarkFrames(b *testing.B, d *driver, each func(frame int)) {
	d.Frame()
	if !d.dock.shown {
		d.act(input.BrainPanel)
	}
	timeFrames(b, d, each)
}

// timeFrames times a frame's own work at 1920 by 1080: a tick, and the scene.
func timeFrames(b *testing.B, d *driver, each func(frame int)) {
	d.Resize(1920, 1080, 1)
	d.now = time.Now
	d.play.pacer.Rush(60, func() bool { return false })
	d.Frame()
	b.ReportAllocs()
	var longest time.Duration
	for frame := 0; b.Loop(); frame++ {
		began := time.Now()
		each(frame)
		d.Advance(frameTime)
		d.Frame()
		longest = max(longest, time.Since(began))
	}
	b.ReportMetric(longest.Seconds()*1000, "longest-ms")
}

func BenchmarkFrame(b *testing.B) {
	b.Run("512x512 map, panning and zooming", func(b *testing.B) {
		d := drive(b, pillars(512))
		benchmarkFrames(b, d, func(frame int) {
			way := float64(1 - frame/120%2*2)
			d.play.viewport.Zoom(d.play.viewport.Area.Centre(), 0.2*way)
			d.play.viewport.World.Pan(scene.Pt(3*way, way))
		})
	})
	b.Run("Mona's map of 50,000 tiles", func(b *testing.B) {
		d := drive(b, pillars(512))
		for d.her().Brain.(*mona.Mona).Looks() < 50_000 {
			d.Run().Step()
		}
		benchmarkFrames(b, d, func(int) {})
	})
	b.Run("1000 organisms", func(b *testing.B) {
		benchmarkFrames(b, drive(b, strings.Replace(arena, "at = [80, 20]", "anywhere = true\ncount = 1000", 1)), func(int) {})
	})
	b.Run("Mona's panel on 5000 mediators", func(b *testing.B) {
		d := drive(b, pillars(64)+"[agent.mona]\nmax_mediators = 5000\n")
		for d.her().Brain.(*mona.Mona).Size() < 5000 {
			d.Run().Step()
			if d.Run().Tick() > 1e6 {
				b.Fatal("her network stays small")
			}
		}
		benchmarkFrames(b, d, func(int) {})
	})
	b.Run("paused", func(b *testing.B) {
		d := drive(b, maze)
		d.tap(input.Right)
		for b.Loop() {
			d.Advance(frameTime)
			d.Frame()
		}
	})
}

// BenchmarkDefaultView times levels as they open, once she has learned her way about.
func BenchmarkDefaultView(b *testing.B) {
	texts := map[string]string{"open 76x76": pillars(76)}
	for _, name := range []string{"cheese", "habit-forage", "skinner-box", "rat-shaping", "context-maze", "landmarks", "swarm", "micromouse"} {
		source, _ := levels.Builtin(name)
		texts[name] = source.Text
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		b.Run(name, func(b *testing.B) {
			d := drive(b, texts[name])
			for range 5000 {
				d.Run().Step()
			}
			timeFrames(b, d, func(int) {})
		})
	}
}
