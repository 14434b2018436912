package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"vivarium/game/ui/input"
)

// warehouse has rows of blocks to stow, under a teacher.
func warehouse(teacher string, rows, blocks int) string {
	row := strings.Repeat(".B", blocks) + "..\n" + strings.Repeat(".p", blocks) + "..\n" + strings.Repeat("..", blocks+1) + "\n"
	return fmt.Sprintf("[world]\nmap = '''\nS%s\n%s'''\nlegend = { B.kind = 'block', p = { kind = 'plate', wins = true } }\n"+
		"[[agent]]\nlearner = 'random'\n[[phase]]\ntrials = 100\nteacher = %q\n", strings.Repeat(".", 2*blocks+1), strings.Repeat(row, rows), teacher)
}

// cattery has 200 cats, in the top rows of an open field.
func cattery(side, chase int) string {
	rows := strings.Repeat(strings.Repeat("C.", 20)+strings.Repeat(".", side-40)+"\n", 10) + strings.Repeat(strings.Repeat(".", side)+"\n", side-10)
	return fmt.Sprintf("[world]\nmap = '''\n%s'''\nlegend.C = { kind = 'cat', chase = %d, every = 1 }\n[[agent]]\nlearner = 'random'\nat = [20, 50]\n", rows, chase)
}

func TestALongSearchIsSpreadOverFramesAndChangesNothing(t *testing.T) {
	for _, teacher := range []string{"guide", "clicker"} {
		text := warehouse(teacher, 1, 3)
		d, unwatched := drive(t, text), runOf(t, text)
		d.play.step()
		want(t, "ticks while the guide searches", d.Run().Tick(), 0)
		for tick := 1; tick <= 3; tick++ {
			d.until("the tick runs", func() bool { return d.Run().Tick() == tick })
			unwatched.Step()
			want(t, teacher, hashOf(d.Run()), hashOf(unwatched))
			d.act(input.Step)
		}
	}
}

// BenchmarkFirstTicks reports the longest frame of a run's first few ticks.
func BenchmarkFirstTicks(b *testing.B) {
	for _, c := range []struct{ name, text string }{
		{"200 cats who give chase", cattery(128, 64)},
		{"200 cats out of reach", cattery(256, 5)},
		{"the guide in a large Sokoban", warehouse("guide", 4, 8)},
	} {
		b.Run(c.name, func(b *testing.B) {
			var longest time.Duration
			for b.Loop() {
				d := drive(b, c.text)
				d.now = time.Now
				d.Frame()
				d.play.pacer.Rush(60, func() bool { return false })
				for d.Run().Tick() < 3 {
					began := time.Now()
					d.Advance(frameTime)
					d.Frame()
					longest = max(longest, time.Since(began))
				}
			}
			b.ReportMetric(longest.Seconds()*1000, "ms/frame")
		})
	}
}
