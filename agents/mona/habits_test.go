package mona_test

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/mona"
)

type point struct{ x, y int }

var ways = [4]point{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}

const fieldSide = 9

// field is an open room in which she senses her place, the side on which the cheese lies, and then noise.
type field struct {
	*mona.Mona
	instance
	percept    agents.Percept
	at, cheese point
	noise      int
	// teacher gives her moves, or is nil. clicks has a trainer answer each of her own.
	teacher func() int
	clicks  bool
	watch   func()
}

func newField(seed, noise int) *field {
	shape := agents.Shape{Senses: 4 + noise, Responses: len(ways)}
	return &field{Mona: mona.New(shape, uint64(seed)), instance: draw(seed), noise: noise, percept: agents.Percept{Senses: make([]float64, shape.Senses), Place: 1}}
}

func (f *field) distance() int {
	return max(f.at.x-f.cheese.x, f.cheese.x-f.at.x) + max(f.at.y-f.cheese.y, f.cheese.y-f.at.y)
}

func (f *field) straightThere() int {
	return slices.Index([]bool{f.cheese.y < f.at.y, f.cheese.y > f.at.y, f.cheese.x > f.at.x, true}, true)
}

func (f *field) tick(moves int) (move int) {
	p, won := &f.percept, f.at == f.cheese
	copy(p.Senses, []float64{float64(f.at.x), float64(f.at.y), float64(cmp.Compare(f.cheese.x, f.at.x)), float64(cmp.Compare(f.cheese.y, f.at.y))})
	for i := range f.noise {
		p.Senses[4+i] = float64(f.IntN(2))
	}
	p.NewTrial, p.Last, p.TimedOut, p.Reward = moves == 0, won || moves == 60, !won && moves == 60, nil
	if won && !f.clicks {
		p.Reward = []float64{1}
	}
	move = f.Propose(p).Choice
	taught := f.teacher != nil && !p.Last
	if f.watch != nil && !p.Last {
		f.watch()
	}
	if taught {
		move = f.teacher()
	}
	f.Executed(agents.Response{Choice: move}, taught)
	p.Click = 0
	return move
}

// walk is a trial from one point to another, and returns her moves.
func (f *field) walk(from, to point) (made []int) {
	for f.at, f.cheese = from, to; ; {
		move := f.tick(len(made))
		if f.percept.Last {
			return made
		}
		before := f.distance()
		f.at = point{min(max(f.at.x+ways[move].x, 0), fieldSide-1), min(max(f.at.y+ways[move].y, 0), fieldSide-1)}
		if f.clicks {
			f.percept.Click = float64(2*max(before-f.distance(), 0) - 1)
		}
		made = append(made, move)
	}
}

// anew is a trial in a layout of its own, and reports whether she took at most twice the fewest moves.
func (f *field) anew() bool {
	cells := f.Perm(fieldSide * fieldSide)
	f.at, f.cheese = point{cells[0] % fieldSide, cells[0] / fieldSide}, point{cells[1] % fieldSide, cells[1] / fieldSide}
	fewest := f.distance()
	return len(f.walk(f.at, f.cheese)) <= 2*fewest
}

func (f *field) schooled() *field {
	f.teacher = f.straightThere
	share(12, f.anew)
	f.teacher = nil
	return f
}

// detour leads her once along a way that habit would not take, and returns that.
func (f *field) detour() []int {
	up := f.between(2, 4)
	way := slices.Concat(slices.Repeat([]int{0}, up), slices.Repeat([]int{2}, 4), slices.Repeat([]int{1}, up))
	left := way
	f.teacher = func() int {
		move := left[0]
		left = left[1:]
		return move
	}
	f.alongTheRow()
	f.teacher = nil
	return way
}

func (f *field) alongTheRow() []int { return f.walk(point{2, 6}, point{6, 6}) }

func score(yes bool) float64 { return share(1, func() bool { return yes }) }

func TestHabitsCarryOverToNewLayouts(t *testing.T) {
	expect(t, "after lessons", 0.95, 1, func(seed int) float64 { return share(20, newField(seed, 0).schooled().anew) })
	expect(t, "among 30 senses of noise", 0.9, 1, func(seed int) float64 { return share(20, newField(seed, 30).schooled().anew) })
	expect(t, "frozen, in another place", 0.95, 1, func(seed int) float64 {
		f := newField(seed, 0).schooled()
		f.Freeze(true)
		f.percept.Place++
		return share(20, f.anew)
	})
	expect(t, "after clicks alone", 0.9, 1, func(seed int) float64 {
		f := newField(seed, 0)
		f.clicks = true
		share(12, f.anew)
		f.clicks = false
		return share(20, f.anew)
	})
	expect(t, "after lessons with slips", 0.95, 1, func(seed int) float64 {
		f := newField(seed, 0)
		back := agents.Wait
		f.teacher = func() int {
			move := back
			back = agents.Wait
			if move != agents.Wait {
				return move
			}
			move = f.straightThere()
			// She slips the opposite way, from a tile that has room for it.
			if f.IntN(5) == 0 && min(f.at.x, f.at.y) > 0 && max(f.at.x, f.at.y) < fieldSide-1 {
				back, move = move, move^1
			}
			return move
		}
		share(12, f.anew)
		f.teacher = nil
		return share(20, f.anew)
	})
	expect(t, "not without them", 0, 0.4, func(seed int) float64 {
		f := newField(seed, 0)
		if err := f.Set("habits", 0); err != nil {
			t.Error(err)
		}
		return share(20, f.schooled().anew)
	})
}

func TestOneLessonOutweighsHabitsFromElsewhere(t *testing.T) {
	expect(t, "three times running", 1, 1, func(seed int) float64 {
		f := newField(seed, 0).schooled()
		f.percept.Place++
		way := f.detour()
		return share(3, func() bool { return slices.Equal(f.alongTheRow(), way) })
	})
}

func TestSheKnowsAnEarlierPlaceAgain(t *testing.T) {
	expect(t, "after forty others, a save and a new sense", 1, 1, func(seed int) float64 {
		f := newField(seed, 0)
		way := f.detour()
		f.alongTheRow()
		size := f.Size()
		f.teacher = f.straightThere
		for range 40 {
			f.percept.Place++
			f.anew()
		}
		f.teacher = nil
		shape := agents.Shape{Senses: 5, Responses: len(ways)}
		f.Grow(shape)
		saved, err := f.MarshalJSON()
		f.Mona = mona.New(shape, 0)
		if err = cmp.Or(err, f.UnmarshalJSON(saved)); err != nil {
			t.Error(err)
		}
		// A sense that she gains is 0 where she was before.
		f.percept.Senses, f.percept.Place = make([]float64, 5), 1
		return score(slices.Equal(f.alongTheRow(), way) && f.Size() == size)
	})
}

func TestACloneSharesNoMapThatSheChanges(t *testing.T) {
	f := newField(*firstSeed, 0).schooled()
	f.percept.Place++
	f.anew()
	clone := f.Clone()
	before, _ := clone.MarshalJSON()
	for place := range uint64(3) {
		f.percept.Place = place + 1
		f.schooled()
	}
	if after, err := clone.MarshalJSON(); err != nil || !bytes.Equal(before, after) {
		t.Errorf("the clone changed: %v", err)
	}
}

type fieldWords struct{}

func (fieldWords) Situation(senses []float64) string { return fmt.Sprint(senses) }
func (fieldWords) Sense(i int) string                { return []string{"x", "y", "across", "down"}[i] }
func (fieldWords) Response(i int) string             { return []string{"north", "south", "east", "west"}[i] }

func TestWhyNamesTheHabitAndCutRemovesIt(t *testing.T) {
	expect(t, "south", 0.9, 1, func(seed int) float64 {
		f := newField(seed, 0).schooled()
		f.percept.Place++
		var why string
		var named mona.Habit
		f.watch = func() {
			if why == "" {
				why = f.Why(fieldWords{})
				named, _ = f.Choosing()
			}
		}
		f.walk(point{4, 1}, point{4, 7})
		said := strings.HasPrefix(why, "South, out of habit: ") && strings.Contains(why, "down is 1") && strings.Contains(why, "you led her that way")
		listed := slices.ContainsFunc(f.Habits(10), named.Overlaps)
		cut := f.Cut(named.ID) && !f.Cut(named.ID)
		response, _ := f.Inclination([]float64{4, 1, 0, 1}, agents.Wait)
		return score(said && listed && cut && response != 1)
	})
}

// BenchmarkHabits is a taught tick, whose cost must go with the number of senses and not its square.
func BenchmarkHabits(b *testing.B) {
	for _, noise := range []int{0, 100, 1000} {
		b.Run(fmt.Sprint(4+noise, " senses"), func(b *testing.B) {
			ticks := 0
			for seed := 0; b.Loop(); seed++ {
				ticks += newField(seed, noise).schooled().Tick()
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(ticks), "µs/tick")
		})
	}
}
