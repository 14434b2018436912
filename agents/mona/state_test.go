package mona_test

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"vivarium/agents"
	"vivarium/agents/mona"
)

var chaosShape = agents.Shape{Senses: 2, Responses: 3}

// chaos is a small world with some order in it, and a user who does anything.
// A copy does the same again.
type chaos struct {
	pcg      rand.PCG
	at, sign int
	teaching bool
	// limit is the max_mediators that the user has set, if limited.
	limit   int
	limited bool
}

func (c *chaos) run(m *mona.Mona, ticks int) {
	r := rand.New(&c.pcg)
	oneIn := func(n int) bool { return r.IntN(n) == 0 }
	for range ticks {
		p := agents.Percept{NewTrial: c.at < 0 || oneIn(60), Moved: oneIn(200), Reward: []float64{0, 0}}
		if p.NewTrial {
			c.at, c.sign, c.teaching = 0, r.IntN(2), oneIn(3)
		}
		p.Senses = []float64{[]float64{0, 1, 2, 2, 2, 3, 2, 4, 5, 6}[c.at], 0}
		switch {
		case c.at == 1:
			p.Senses[1] = float64(c.sign)
		case c.at >= 8:
			p.Reward[c.sign] = float64(17-2*c.at) * r.Float64()
		case oneIn(80):
			p.Senses[1] = []float64{r.Float64(), math.NaN(), math.Inf(-1)}[r.IntN(3)]
		case oneIn(100):
			p.Click, p.Needs = r.NormFloat64(), []float64{r.Float64(), r.Float64()}
		}
		response, right := m.Propose(&p), (c.at+c.at/7*c.sign)%3
		if c.teaching {
			response.Choice = []int{right, right, right, right, right, agents.Wait, r.IntN(3)}[r.IntN(7)]
		}
		m.Executed(response, c.teaching)
		c.move(response.Choice, right, r)
		if oneIn(50) {
			c.meddle(m, r)
		}
	}
}

func (c *chaos) move(response, right int, r *rand.Rand) {
	switch {
	case c.at >= 8:
		c.at = -1
	case response == right:
		c.at++
	case response == agents.Wait:
	case c.at == 7 || r.IntN(6) == 0:
		c.at = 9
	default:
		c.at = max(c.at-response%2, 0)
	}
}

func (c *chaos) meddle(m *mona.Mona, r *rand.Rand) {
	switch param := mona.Kind.Params[r.IntN(len(mona.Kind.Params))]; r.IntN(6) {
	case 0:
		ids := []int{r.IntN(1000)}
		for _, d := range m.Mediators() {
			ids = append(ids, d.ID)
		}
		m.Cut(ids[r.IntN(len(ids))])
	case 1:
		m.Freeze(r.IntN(4) == 0)
	case 2:
		c.set(m, "max_mediators", float64(r.IntN(80)))
	case 3:
		c.set(m, param.Name, []float64{param.Min, param.Max, param.Default, param.Default}[r.IntN(4)])
	}
}

func (c *chaos) set(m *mona.Mona, name string, value float64) {
	if m.Set(name, value) == nil && name == "max_mediators" {
		c.limit, c.limited = int(value), true
	}
}

func saved(t testing.TB, m agents.Learner) []byte {
	t.Helper()
	data, err := m.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// look uses every way of reading her.
func look(m *mona.Mona) {
	for _, d := range m.Relevant(12) {
		m.Name(d, roomWords{})
		m.Mediator(d.ID)
	}
	m.Why(roomWords{})
	m.Decider()
	m.Plan(50)
	m.Motors()
}

func TestCopiesGoOnAlikeWhateverHappens(t *testing.T) {
	t.Parallel()
	// This one retraces her steps from a receptor that has been culled.
	const culledSeed = 1001
	for _, seed := range append(seeds(8), culledSeed) {
		world, m := chaos{pcg: *rand.NewPCG(uint64(seed), 1)}, mona.New(chaosShape, uint64(seed))
		for round := range 4 {
			loaded, err := reloaded(m, chaosShape)
			if err != nil {
				t.Fatalf("seed %d, round %d: %v", seed, round, err)
			}
			clone := m.Clone().(*mona.Mona)
			loadedWorld, cloneWorld := world, world
			world.run(m, 250)
			loadedWorld.run(loaded, 250)
			for range 50 {
				look(clone)
				cloneWorld.run(clone, 5)
			}
			if want := saved(t, m); !bytes.Equal(saved(t, loaded), want) || !bytes.Equal(saved(t, clone), want) {
				t.Fatalf("seed %d, round %d: a copy went another way", seed, round)
			}
			if got := len(m.Mediators()); got != m.Size() || world.limited && got > world.limit {
				t.Fatalf("seed %d: got %d mediators, a size of %d and a limit of %d", seed, got, m.Size(), world.limit)
			}
		}
	}
}

func TestMemoryIsBoundedWhenNothingRepeats(t *testing.T) {
	r := newRig(1, 4).set("max_mediators", 50)
	for i := range 30_000 {
		r.percept.Click = float64(i % 2)
		r.tick(i, 0, own)
	}
	if size := len(saved(t, r)); size > 1<<20 || r.Looks() > 1500 {
		t.Errorf("got %d bytes and %d receptors", size, r.Looks())
	}
}

func loadAndRun(t testing.TB, data []byte) {
	m := mona.New(chaosShape, 1)
	if m.UnmarshalJSON(data) != nil {
		return
	}
	look(m)
	world := chaos{pcg: *rand.NewPCG(1, 2)}
	world.run(m, 100)
	look(m)
	saved(t, m)
}

func richState(t testing.TB) []byte {
	m := newMaze(1, 3, 3).teach(6)
	m.percept.Click = 1
	m.trial()
	m.tick(startRoom, 0, 1)
	m.tick(roomA, 0, m.path[0])
	m.tick(middleRoom, 0, own)
	return saved(t, m)
}

var damageStride = flag.Int("damage-stride", 4, "damage one number in so many")

func TestNoDamagedNumberMakesHerFail(t *testing.T) {
	t.Parallel()
	data, r := richState(t), rand.New(rand.NewPCG(1, 1))
	for i, at := range regexp.MustCompile(`-?[0-9][0-9.e+-]*`).FindAllIndex(data, -1) {
		value := []float64{float64(r.IntN(12)), float64(r.IntN(30) - 2), 0, 1e300}[r.IntN(4)]
		if i%*damageStride == 0 {
			loadAndRun(t, slices.Concat(data[:at[0]], fmt.Append(nil, value), data[at[1]:]))
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(richState(f))
	f.Fuzz(func(t *testing.T, data []byte) { loadAndRun(t, data) })
}
