package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"vivarium/agents/chance"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

const arenaSeeds = 40

var treePlace = world.Point{X: 50, Y: 50}

// arena plays the landmarks level as a person at the keyboard would.
type arena struct {
	*sim.Run
	t testing.TB
}

func newArena(t testing.TB, seed uint64, settings ...levels.Setting) arena {
	t.Helper()
	source, _ := levels.Builtin("landmarks")
	source.Settings = settings
	level, err := levels.Parse(source, seed)
	if err != nil {
		t.Fatal(err)
	}
	return arena{sim.NewUnrecorded(level), t}
}

func (a arena) do(command sim.Command) {
	a.t.Helper()
	if err := a.Do(command); err != nil {
		a.t.Fatal(err)
	}
}

func (a arena) removeTree() {
	a.do(sim.Set(levels.Setting{Key: "landmark.tree.removed", Value: "true"}))
}

func (a arena) gap() float64 { return a.Creatures()[0].Body.At.Distance(treePlace) }

func (a arena) lead() {
	guide := a.Level().World.NewGuide()
	for {
		move, remaining := guide.Lead(&a.Creatures()[0].Body, world.Aim{ToPlace: true, Place: treePlace}, a.Tick())
		if remaining == 0 {
			return
		}
		a.do(sim.Override(0, move))
		a.Step()
	}
}

// climb counts the ticks to come within 6 of the tree's place.
func (a arena) climb(limit int) (ticks int) {
	for ; ticks < limit && a.gap() > 6; ticks++ {
		a.Step()
	}
	return ticks
}

func (a arena) meanGap(ticks int) (mean float64) {
	for range ticks {
		a.Step()
		mean += a.gap() / float64(ticks)
	}
	return mean
}

func TestTheASNStaysByTheTreeAndReturnsWithoutIt(t *testing.T) {
	for seed := range uint64(arenaSeeds) {
		a := newArena(t, seed)
		a.meanGap(800)
		if gap := a.meanGap(100); gap > 6 {
			t.Errorf("seed %d: after 800 ticks it keeps %.1f from the tree", seed, gap)
		}
		a.removeTree()
		a.do(sim.Drag(0, world.Point{X: 25, Y: 75}))
		if ticks, gap := a.climb(100), a.meanGap(100); ticks == 100 || gap > 10 {
			t.Errorf("seed %d: with no tree it took %d ticks, and then kept %.1f away", seed, ticks, gap)
		}
	}
}

func TestOneStrayKeyLeavesALearnedFieldAlone(t *testing.T) {
	for seed := range uint64(arenaSeeds) {
		a := newArena(t, seed)
		steps(a.Run, 800)
		a.removeTree()
		a.do(sim.Override(0, world.West))
		if gap := a.meanGap(200); gap > 10 {
			t.Errorf("seed %d: it then keeps %.0f from where the tree was", seed, gap)
		}
	}
}

func TestLessonsHalveTheASNsFirstClimb(t *testing.T) {
	medianAfter := func(lessons int) int {
		var climbs []int
		for seed := range uint64(arenaSeeds) {
			a := newArena(t, seed)
			for range lessons {
				a.lead()
				a.do(sim.NewTrial(0))
			}
			climbs = append(climbs, a.climb(1000))
		}
		slices.Sort(climbs)
		return climbs[arenaSeeds/2]
	}
	none, one, ten := medianAfter(0), medianAfter(1), medianAfter(10)
	t.Logf("median climbs: %d untaught, %d after one lesson, %d after ten", none, one, ten)
	if 2*max(one, ten) > none {
		t.Error("want lessons to halve the climb")
	}
}

func TestFourLessonsBringTheASNToTheCentreWithNoTree(t *testing.T) {
	const starts = 25
	for _, inset := range []float64{2, 10, 20} {
		arrived := 0
		for seed := range uint64(arenaSeeds) {
			a, random := newArena(t, seed), chance.New(seed, 0)
			a.removeTree()
			for _, corner := range []world.Point{{X: inset, Y: inset}, {X: 100 - inset, Y: inset}, {X: 100 - inset, Y: 100 - inset}, {X: inset, Y: 100 - inset}} {
				a.do(sim.Drag(0, corner))
				a.lead()
			}
			for range starts {
				a.do(sim.Drag(0, world.Point{X: 20 + 60*random.Float64(), Y: 20 + 60*random.Float64()}))
				if a.climb(100) < 100 {
					arrived++
				}
			}
		}
		t.Logf("from corners %v in, %d of %d starts arrived", inset, arrived, arenaSeeds*starts)
		if arrived < arenaSeeds*starts*95/100 {
			t.Error("want 95%")
		}
	}
}

func BenchmarkOrganisms(b *testing.B) {
	for _, count := range []int{1, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			a := newArena(b, 1, levels.Setting{Key: "agent.count", Value: fmt.Sprint(count)})
			b.ReportAllocs()
			for b.Loop() {
				a.Step()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/creature-tick")
		})
	}
}
