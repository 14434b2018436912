package roster

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/chance"
)

var shape = agents.Shape{Senses: 3, Responses: 4}

// life deals a learner every kind of percept and override. A copy of a life
// deals the same again.
type life struct {
	stream chance.Stream
	shape  agents.Shape
}

func newLife(seed uint64) life { return life{chance.New(seed, 7), shape} }

// live returns the learner's proposals, as text.
func (l *life) live(t testing.TB, kind *agents.Kind, learner agents.Learner, ticks int) string {
	t.Helper()
	var proposals []byte
	oneIn := func(n int) bool { return l.stream.IntN(n) == 0 }
	senses := make([]float64, l.shape.Senses)
	for range ticks {
		for i := range senses {
			senses[i] = float64(l.stream.IntN(2)) / 2
		}
		percept := agents.Percept{Senses: senses, NewTrial: oneIn(15), Moved: oneIn(60)}
		if oneIn(8) {
			percept.Reward = []float64{l.stream.Float64() - 0.3}
		}
		if oneIn(20) {
			percept.Click = float64(2*l.stream.IntN(2) - 1)
		}
		response := learner.Propose(&percept)
		if kind.Style == agents.Graded && len(response.Bits) != l.shape.Responses || response.Choice < agents.Wait || response.Choice >= l.shape.Responses || response.Choice == agents.Wait && !strings.HasPrefix(kind.Name, "rat") {
			t.Fatalf("proposed %v with %d responses", response, l.shape.Responses)
		}
		proposals = fmt.Append(proposals, response)
		taught := oneIn(5)
		if taught {
			response = agents.Response{Choice: l.stream.IntN(l.shape.Responses+1) - 1, Bits: make([]bool, l.shape.Responses)}
			if response.Choice != agents.Wait {
				response.Bits[response.Choice] = true
			}
		}
		learner.Executed(response, taught)
	}
	return string(proposals)
}

// save also shows that there is no NaN, which JSON cannot hold.
func save(t testing.TB, learner agents.Learner) []byte {
	t.Helper()
	saved, err := learner.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

// variants is every Kind as it comes, and again with each flag turned over.
func variants() []*agents.Kind {
	all := slices.Clone(Kinds)
	for _, kind := range Kinds {
		for _, param := range kind.Params {
			if param.Type == agents.Flag {
				all = append(all, with(kind, param, 1-param.Default))
			}
		}
	}
	return all
}

func with(kind *agents.Kind, param agents.Param, value float64) *agents.Kind {
	variant := *kind
	variant.Name += "," + param.Name + "=" + param.Format(value)
	variant.New = func(shape agents.Shape, seed uint64) agents.Learner {
		learner := kind.New(shape, seed)
		if err := learner.Set(param.Name, value); err != nil {
			panic(err)
		}
		return learner
	}
	return &variant
}

func forEach(t *testing.T, kinds []*agents.Kind, test func(t *testing.T, kind *agents.Kind)) {
	for _, kind := range kinds {
		t.Run(kind.Name, func(t *testing.T) { test(t, kind) })
	}
}

func TestTheSeedDecidesTheRun(t *testing.T) {
	forEach(t, variants(), func(t *testing.T, kind *agents.Kind) {
		run := func(seed uint64) string {
			l, learner := newLife(1), kind.New(shape, seed)
			return l.live(t, kind, learner, 300) + string(save(t, learner))
		}
		if first := run(1); first != run(1) || first == run(2) {
			t.Error("want the same run from one seed, and another from another")
		}
	})
}

func TestClonesAndSavesGoOnAlike(t *testing.T) {
	forEach(t, variants(), func(t *testing.T, kind *agents.Kind) {
		for seed, ticks := range []int{0, 1, 77, 401} {
			l, original := newLife(uint64(seed)), kind.New(shape, 1)
			l.live(t, kind, original, ticks)
			saved, clone, loaded := save(t, original), original.Clone(), kind.New(shape, 2)
			if err := loaded.UnmarshalJSON(saved); err != nil {
				t.Fatal(err)
			}
			future := func(l life, learner agents.Learner) string {
				return l.live(t, kind, learner, 200) + string(save(t, learner))
			}
			future(newLife(99), original.Clone())
			want := future(l, original)
			for name, twin := range map[string]agents.Learner{"clone": clone, "loaded copy": loaded} {
				if !bytes.Equal(save(t, twin), saved) || future(l, twin) != want {
					t.Errorf("the %s from tick %d went another way", name, ticks)
				}
			}
		}
	})
}

func TestAFrozenLearnerIgnoresALesson(t *testing.T) {
	forEach(t, Kinds, func(t *testing.T, kind *agents.Kind) {
		obeys := func(frozen bool) (times int) {
			for seed := range uint64(100) {
				learner := kind.New(shape, seed)
				learner.Freeze(frozen)
				lesson := agents.Response{Choice: 2, Bits: []bool{false, false, true, false}}
				start := agents.Percept{Senses: []float64{0.5, 0, 0}, NewTrial: true}
				for range 10 {
					learner.Propose(&start)
					learner.Executed(lesson, true)
					learner.Executed(learner.Propose(&agents.Percept{Senses: []float64{0, 0.5, 0}, Reward: []float64{1}}), false)
				}
				if response := learner.Propose(&start); response.Choice == 2 || response.Bits != nil && response.Bits[2] {
					times++
				}
			}
			return times
		}
		if frozen, free := obeys(true), obeys(false); frozen > 55 || free < 80 && kind.Name != "random" {
			t.Errorf("of 100 seeds, %d obeyed when frozen and %d when not", frozen, free)
		}
	})
}

func TestAGrownLearnerRunsAndSaves(t *testing.T) {
	forEach(t, variants(), func(t *testing.T, kind *agents.Kind) {
		l, learner := newLife(1), kind.New(shape, 1)
		l.live(t, kind, learner, 200)
		l.shape.Responses += 3
		l.shape.Senses += 2
		learner.Grow(l.shape)
		l.live(t, kind, learner, 200)
		if err := kind.New(l.shape, 1).UnmarshalJSON(save(t, learner)); err != nil {
			t.Error(err)
		}
		if kind.New(shape, 1).UnmarshalJSON(save(t, learner)) == nil {
			t.Error("a learner of the old shape took the grown state")
		}
	})
}

type numbers struct{}

func (numbers) Situation(senses []float64) string { return fmt.Sprint(senses) }
func (numbers) Sense(index int) string            { return fmt.Sprint("sense ", index) }
func (numbers) Response(index int) string         { return fmt.Sprint("response ", index) }

func read(t testing.TB, learner agents.Learner) {
	t.Helper()
	if expressive, ok := learner.(agents.Expressive); ok && expressive.Demeanour() > agents.Torn {
		t.Error("her demeanour has no name")
	}
	if explainer, ok := learner.(agents.Explainer); ok && explainer.Why(numbers{}) == "" {
		t.Error("Why says nothing")
	}
	if inspector, ok := learner.(agents.Inspector); ok {
		if answer, err := inspector.Inspect(); err != nil || !bytes.HasPrefix(answer, []byte("{")) {
			t.Errorf("Inspect gave %.40s, %v", answer, err)
		}
	}
	if exporter, ok := learner.(agents.Exporter); ok {
		if err := exporter.Export(io.Discard, numbers{}); err != nil {
			t.Error(err)
		}
	}
	if crediter, ok := learner.(agents.Crediter); ok {
		if shares := crediter.AppendCredit(nil); slices.ContainsFunc(shares, func(share float64) bool { return share < 0 || share > 1 }) {
			t.Errorf("got shares %v", shares)
		}
	}
}

func TestReadingChangesNothing(t *testing.T) {
	forEach(t, variants(), func(t *testing.T, kind *agents.Kind) {
		l, learner := newLife(1), kind.New(shape, 1)
		unwatchedLife, unwatched := l, kind.New(shape, 1)
		for range 100 {
			read(t, learner)
			l.live(t, kind, learner, 1)
		}
		unwatchedLife.live(t, kind, unwatched, 100)
		if !bytes.Equal(save(t, learner), save(t, unwatched)) {
			t.Error("being read changed the learner")
		}
	})
}

func TestExtremeShapesAndParametersRun(t *testing.T) {
	forEach(t, Kinds, func(t *testing.T, kind *agents.Kind) {
		run := func(kind *agents.Kind, shape agents.Shape) {
			l, learner := life{chance.New(1, 7), shape}, kind.New(shape, 1)
			l.live(t, kind, learner, 200)
			read(t, learner)
			if err := kind.New(shape, 1).UnmarshalJSON(save(t, learner)); err != nil {
				t.Errorf("%s %v: %v", kind.Name, shape, err)
			}
		}
		run(kind, agents.Shape{Senses: 0, Responses: 1})
		run(kind, agents.Shape{Senses: 40, Responses: 33})
		for _, param := range kind.Params {
			run(with(kind, param, param.Min), shape)
			run(with(kind, param, param.Max), shape)
			if kind.New(shape, 1).Set(param.Name, param.Max+1) == nil {
				t.Errorf("%s took a value past its limit", param.Name)
			}
		}
	})
}

// loadDamaged checks that a state is either refused with no harm done, or runs.
func loadDamaged(t testing.TB, kind *agents.Kind, damaged []byte) {
	t.Helper()
	learner := kind.New(shape, 1)
	if learner.UnmarshalJSON(damaged) != nil {
		if !bytes.Equal(save(t, learner), save(t, kind.New(shape, 1))) {
			t.Error("a refused state changed the learner")
		}
		return
	}
	read(t, learner)
	l := newLife(2)
	l.live(t, kind, learner, 40)
	save(t, learner)
}

func used(t testing.TB, kind *agents.Kind) []byte {
	l, learner := newLife(1), kind.New(shape, 1)
	l.live(t, kind, learner, 60)
	return save(t, learner)
}

func TestDamagedStatesAreRefusedOrRun(t *testing.T) {
	field := regexp.MustCompile(`:(-?[0-9][0-9.e+-]*|\[[^][]*\])`)
	forEach(t, variants(), func(t *testing.T, kind *agents.Kind) {
		saved, stream := used(t, kind), chance.New(1, 0)
		fields := field.FindAllIndex(saved, -1)
		for range 60 {
			at, values := fields[stream.IntN(len(fields))], []string{"-2", "0", "9999", "1e308", "null", "[]", "[1e308]"}
			loadDamaged(t, kind, slices.Concat(saved[:at[0]+1], []byte(values[stream.IntN(len(values))]), saved[at[1]:]))
		}
		for _, damaged := range [][]byte{nil, []byte("null"), []byte("{}"), saved[:len(saved)/2]} {
			if kind.New(shape, 1).UnmarshalJSON(damaged) == nil {
				t.Errorf("accepted %.20q", damaged)
			}
		}
	})
}

func FuzzLoad(f *testing.F) {
	kinds := variants()
	for i, kind := range kinds {
		f.Add(uint(i), used(f, kind))
	}
	f.Fuzz(func(t *testing.T, index uint, state []byte) { loadDamaged(t, kinds[index%uint(len(kinds))], state) })
}
