package mona_test

import (
	"fmt"
	"testing"

	"vivarium/agents/mona"
)

func perTick(b *testing.B, ticks int) {
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(ticks), "ns/tick")
}

// BenchmarkProtocol runs all 350 trials of the paper's protocol.
func BenchmarkProtocol(b *testing.B) {
	ticks := 0
	for seed := 0; b.Loop(); seed++ {
		m := newMaze(seed, 5, 10)
		m.protocol()
		ticks += m.Tick()
	}
	perTick(b, ticks)
}

func BenchmarkLearnedLabyrinth(b *testing.B) {
	for _, size := range []int{33, 105} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			g := newLabyrinth(1, size)
			g.after(30)
			start := g.Tick()
			for b.Loop() {
				g.trial()
			}
			perTick(b, g.Tick()-start)
		})
	}
}

func BenchmarkExploring(b *testing.B) {
	for _, size := range []int{33, 105, 511} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			ticks := 0
			for b.Loop() {
				g := newLabyrinth(1, size)
				g.after(2)
				ticks += g.Tick()
			}
			perTick(b, ticks)
		})
	}
}

func BenchmarkLargeMemory(b *testing.B) {
	g := newLabyrinth(1, 65)
	g.after(10)
	g.tick(66, 0, own)
	b.Run(fmt.Sprint("relevant of ", g.Size()), func(b *testing.B) {
		for b.Loop() {
			g.Relevant(40)
		}
	})
	b.Run("clone", func(b *testing.B) {
		for b.Loop() {
			g.Clone()
		}
	})
}

// BenchmarkTenMillionTicks reports the size of her state after a long, hard life.
func BenchmarkTenMillionTicks(b *testing.B) {
	for b.Loop() {
		world, m := chaos{}, mona.New(chaosShape, 1)
		world.run(m, 10_000_000)
		b.ReportMetric(float64(len(saved(b, m))), "bytes")
	}
}

// BenchmarkRandomInput shows whether ten times the ticks cost ten times as much.
func BenchmarkRandomInput(b *testing.B) {
	for _, ticks := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(ticks), func(b *testing.B) {
			for b.Loop() {
				r := newRig(1, 4)
				for range ticks {
					r.percept.NewTrial, r.percept.Reward[0] = r.IntN(50) == 0, float64(r.IntN(20)/19)
					r.tick(r.IntN(5), r.IntN(5), lead(r.IntN(2) == 0, r.IntN(4)))
				}
			}
			perTick(b, b.N*ticks)
		})
	}
}
