package classic

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/anatomy"
	"vivarium/agents/chance"
)

var firstSeed = flag.Uint64("seed", 5000, "the first seed of the tests of learning")

var _ anatomy.Network = (*Network)(nil)

func (m *mouse) set(t *testing.T, name string, value float64) {
	t.Helper()
	if err := m.Set(name, value); err != nil {
		t.Fatal(err)
	}
}

func (e endings) won() float64 {
	all := 0
	for _, count := range e {
		all += count
	}
	return 100 * float64(e[goalRoom]) / float64(all)
}

func TestFigure7FallsWithDoorsAndIsFlatWithLength(t *testing.T) {
	var all endings
	var byDoors, byLength [4]endings
	for d, doors := range []int{2, 3, 4, 5} {
		for l, rooms := range []int{2, 5, 10, 15} {
			var cell endings
			for seed := range uint64(15) {
				newMaze(doors, rooms, *firstSeed+seed).protocol(&cell)
			}
			for room, count := range cell {
				all[room] += count
				byDoors[d][room] += count
				byLength[l][room] += count
			}
		}
	}
	if won := all.won(); won < 88 {
		t.Errorf("she wins %.1f%% over the grid", won)
	}
	if two, five := byDoors[0].won(), byDoors[3].won(); two < five+5 {
		t.Errorf("she wins %.1f%% with two doors, and %.1f%% with five", two, five)
	}
	if short, long := byLength[0].won(), byLength[3].won(); math.Abs(short-long) > 6 {
		t.Errorf("she wins %.1f%% with 2 rooms, and %.1f%% with 15", short, long)
	}
}

func TestWithNoHierarchyOrAShortHistoryTheLastDoorIsAtChance(t *testing.T) {
	for name, value := range map[string]float64{"max_level": 0, "history": 4} {
		var all endings
		for seed := range uint64(20) {
			z := newMaze(3, 5, *firstSeed+seed)
			z.set(t, name, value)
			z.protocol(&all)
		}
		reached := all[goalRoom] + all[roomB]
		if right := 100 * all[goalRoom] / reached; reached < 700 || right < 25 || right > 45 {
			t.Errorf("with %s = %v she reaches B %d times, and is right there in %d%%", name, value, reached, right)
		}
	}
}

type numbers struct{}

func (numbers) Situation(senses []float64) string { return fmt.Sprint("place ", senses[0]) }
func (numbers) Sense(int) string                  { return "place" }
func (numbers) Response(index int) string         { return fmt.Sprint("move ", index) }

// The responses and places of Figures 2 and 3.
const (
	goHole, goRoom    = 0, 1
	atHole, wandering = 0, 1
	home              = 2
)

func mouseHole(t *testing.T, seed uint64) *mouse {
	m := newMouse(2, seed)
	err := m.Preset([]agents.Innate{
		{Name: "Go Room", Enablement: 1, Situations: [][]float64{{atHole}, {wandering}, {atHole}}, Responses: []int{goRoom, goRoom}},
		{Name: "Hole Ready", Situations: [][]float64{{atHole}, {home}}, Responses: []int{goHole}, Reward: 1},
		{Name: "Room Ready", Enablement: 1, Causes: []string{"Go Room"}, Effect: "Hole Ready"},
	})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func (m *mouse) innate(name string) anatomy.Mediator {
	all := m.Mediators()
	return all[slices.IndexFunc(all, func(d anatomy.Mediator) bool { return d.Innate == name })]
}

func TestMotiveBypassesWhatIsNotEnabledUntilAWagerEnablesIt(t *testing.T) {
	for seed := range uint64(10) {
		m := mouseHole(t, seed)
		if m.step(atHole, ownChoice) != goRoom || m.Motors()[goHole].Motive != 0 || !strings.Contains(m.Why(numbers{}), "past (Hole Ready)") {
			t.Fatalf("at the wrong hole: %s", m.Why(numbers{}))
		}
		m.step(wandering, ownChoice)
		if m.step(atHole, ownChoice) != goHole || m.innate("Hole Ready").Enablement != 1 || !m.innate("Room Ready").Wagering {
			t.Fatalf("at her own hole: %s", m.Why(numbers{}))
		}
		m.finish(home, 1)
		if hole := m.innate("Hole Ready"); !hole.Fired || hole.Base != 0 {
			t.Errorf("a win that the bridge vouched for in full left %+v", hole)
		}
	}
}

func TestCuttingABridgeTakesAwayItsWager(t *testing.T) {
	m := mouseHole(t, 1)
	m.step(atHole, ownChoice)
	m.step(wandering, ownChoice)
	m.step(atHole, ownChoice)
	if !m.Cut(m.innate("Go Room").ID) || m.innate("Hole Ready").Enablement != 0 {
		t.Error("the bridge outlived its cause")
	}
	if why := m.Why(numbers{}); !strings.Contains(why, "changed since she chose move 0") {
		t.Errorf("Why gives a reason that did not decide: %s", why)
	}
}

func TestBaseEnablementIsSuccessfulWagersOverAllWagers(t *testing.T) {
	m, dice := newMouse(2, 1), chance.New(1, 1)
	m.set(t, "forgetting", 0)
	m.set(t, "max_level", 0)
	m.step(start, 0)
	m.finish(roomA, 0)
	won, all := defaults.Prior*priorWagers, float64(priorWagers)
	for range 200 {
		response, opens := dice.IntN(2), dice.IntN(3) == 0
		m.step(start, response)
		if opens {
			m.finish(roomA, 0)
		} else {
			m.finish(deadEnd, 0)
		}
		// Another response calls the wager off.
		if response == 0 {
			all++
		}
		if response == 0 && opens {
			won++
		}
	}
	if got := m.Mediators()[0].Base; math.Abs(got-won/all) > 1e-12 {
		t.Errorf("got %v, want %v", got, won/all)
	}
}

func TestSheKeepsWithinHerMemory(t *testing.T) {
	z := newMaze(5, 10, *firstSeed)
	z.set(t, "max_mediators", 60)
	for range 40 {
		z.teach(2)
		z.trial()
		if len(z.mediators) > 60 || len(z.history.events) > 2*defaults.Sequence+1 || len(z.history.firings) > defaults.History {
			t.Fatalf("she holds %d mediators, %d events and %d firings", len(z.mediators), len(z.history.events), len(z.history.firings))
		}
	}
	for place := range 5 * sweepEvery {
		z.step(100+place, ownChoice)
	}
	if most := sweepEvery + 60*(defaults.Sequence+1); len(z.receptors) > most {
		t.Errorf("she holds %d receptors", len(z.receptors))
	}
}

// walk leads her, or lets her go, along a path on which a wrong move is a bump. It returns
// her moves.
func (m *mouse) walk(path []int, taught bool) (moves int) {
	for at := 0; at < len(path) && moves < 10*len(path); moves++ {
		lead := ownChoice
		if taught {
			lead = path[at]
		}
		if m.step(at, lead) == path[at] {
			at++
		}
	}
	m.finish(len(path), 1)
	return moves
}

func drawPath(seed uint64) []int {
	dice := chance.New(seed, 2)
	path := make([]int, 5+dice.IntN(70))
	for i := range path {
		path[i] = dice.IntN(4)
	}
	return path
}

func TestOneLessonTakesAndLasts(t *testing.T) {
	for seed := range uint64(10) {
		m, path := newMouse(4, *firstSeed+seed), drawPath(*firstSeed+seed)
		m.walk(path, true)
		for trial := range 20 {
			if moves := m.walk(path, false); moves != len(path) {
				t.Fatalf("seed %d, trial %d: she takes %d moves for %d", seed, trial, moves, len(path))
			}
		}
	}
}

func TestSheGoesToTheGoalOfTheNeedThatSheFeelsMost(t *testing.T) {
	m := newMouse(2, *firstSeed)
	m.percept.Reward, m.percept.Needs = make([]float64, 2), []float64{1, 1}
	for lesson := range 20 {
		need := lesson % 2
		m.step(start, need)
		m.percept.Last, m.percept.Reward[need] = true, 1
		m.step(1+need, ownChoice)
		clear(m.percept.Reward)
	}
	for need := range 2 {
		m.percept.NewTrial, m.percept.Needs[need], m.percept.Needs[1-need] = true, 1, 0.5
		got := m.step(start, agents.Wait)
		if m.choice != need {
			t.Errorf("with need %d the greater she chose %d, and did %d", need, m.choice, got)
		}
	}
}

func TestFrozenSheStillTriesAnotherDoorButLearnsNothing(t *testing.T) {
	var frozen endings
	for seed := range uint64(10) {
		z := newMaze(3, 5, *firstSeed+seed)
		z.protocol(&endings{})
		before := z.Mediators()
		z.Freeze(true)
		z.trials(100, &frozen)
		z.Freeze(false)
		if !slices.EqualFunc(before, z.Mediators(), func(a, b anatomy.Mediator) bool { return a.ID == b.ID && a.Base == b.Base }) {
			t.Error("her mediators changed while she was frozen")
		}
	}
	if won := frozen.won(); won < 60 {
		t.Errorf("frozen, she wins %.1f%%", won)
	}
	t.Log(frozen)
}

// BenchmarkTrial is the mean of the paper's 350, at 5 doors and 10 rooms.
func BenchmarkTrial(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		newMaze(5, 10, seed).protocol(&endings{})
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(350*b.N), "µs/trial")
}

// BenchmarkFullMemory is a tick of a long, known way, with the default memory full.
func BenchmarkFullMemory(b *testing.B) {
	m, path := newMouse(4, 1), slices.Concat(drawPath(1), drawPath(2), drawPath(3))
	m.walk(path, true)
	for b.Loop() {
		m.walk(path, false)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(m.tick), "ns/tick")
}
