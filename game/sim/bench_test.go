package sim_test

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"vivarium/agents/roster"
	"vivarium/levels"
)

// comb is a 33×33 maze of winding corridors.
func comb() string {
	wall, floor := strings.Repeat("#", 30), strings.Repeat(".", 31)
	rows := []string{"##" + wall + "#", "#S" + floor[1:] + "#"}
	for turn := range 15 {
		rows = append(rows, [...]string{"#" + wall + ".#", "#." + wall + "#"}[turn%2], "#"+floor+"#")
	}
	rows[31] = "#G" + floor[1:] + "#"
	return "[world]\nmap = '''\n" + strings.Join(append(rows, rows[0]), "\n") + "'''"
}

func eachLongRun(b *testing.B, measure func(b *testing.B, text string)) {
	contextMaze, _ := levels.Builtin("context-maze")
	for _, level := range [][2]string{{"context-maze", contextMaze.Text}, {"landmarks", treeArena}, {"33×33", comb()}} {
		b.Run(level[0], func(b *testing.B) { measure(b, level[1]) })
	}
}

func BenchmarkSeek(b *testing.B) {
	eachLongRun(b, func(b *testing.B, text string) {
		const ticks = 100_000
		run, dice, worst := start(b, text, 1), rand.New(rand.NewPCG(1, 1)), time.Duration(0)
		steps(run, ticks)
		for b.Loop() {
			began := time.Now()
			run.Seek(dice.IntN(ticks))
			worst = max(worst, time.Since(began))
		}
		b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	})
}

// longRun reports the memory that ten million ticks hold. Hash fails on a NaN.
func longRun(b *testing.B, text string, settings ...levels.Setting) {
	for b.Loop() {
		run := start(b, text, 1, settings...)
		steps(run, 10_000_000)
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), "MB")
		hash(b, run)
	}
}

func BenchmarkTenMillionTicks(b *testing.B) {
	eachLongRun(b, func(b *testing.B, text string) { longRun(b, text) })
	for _, learner := range roster.Names() {
		b.Run(learner, func(b *testing.B) { longRun(b, cheese+"slip = 0.1", levels.UseLearner(learner)) })
	}
}
