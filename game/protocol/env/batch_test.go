package env

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"vivarium/agents/chance"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

func batchOf(t *testing.T, s *Server, count int) *Batch {
	t.Helper()
	b, err := NewBatch(s, count)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func rowsOf(t *testing.T, b *Batch, line string) [][]float64 {
	t.Helper()
	answer, err := NewTree(b, nil).obey([]byte(line))
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	var reply struct{ Table []byte }
	if err := json.Unmarshal(answer, &reply); err != nil {
		t.Fatal(err)
	}
	numbers := make([]float64, len(reply.Table)/8)
	if _, err := binary.Decode(reply.Table, binary.LittleEndian, numbers); err != nil {
		t.Fatal(err)
	}
	return slices.Collect(slices.Chunk(numbers, len(numbers)/len(b.copies)))
}

func TestCopiesGoTheirOwnWays(t *testing.T) {
	b := batchOf(t, serve(t, corridor, false), 2)
	// The marks are cheese, a trap and plain floor, in that order.
	for _, exchange := range [][2]string{
		{`{"reset": [0, 1], "seed": [7, null]}`, "[[0 0 0 0 1 0 -1 0 -1 1 0 2] [0 0 0 0 1 0 -1 0 -1 1 0 2]]"},
		{`{"move": [2, 3]}`, "[[0 0 0 0 2 0 -1 0 -1 2 0 2] [0 1 0 0 0 0 -1 0 -1 0 0 1]]"},
		{`{"move": [2, 2], "reset": [1]}`, "[[1 1 0 1 3 0 -1 0 -1 3 0 0] [0 0 0 0 1 0 -1 0 -1 1 0 2]]"},
		{`{"move": [null, 2]}`, "[[1 1 0 1 3 0 -1 0 -1 3 0 0] [0 0 0 0 2 0 -1 0 -1 2 0 2]]"},
	} {
		if got := fmt.Sprint(rowsOf(t, b, exchange[0])); got != exchange[1] {
			t.Fatalf("%s gets %s, want %s", exchange[0], got, exchange[1])
		}
	}
	if run := b.copies[0].Run(); run.Seed() != 7 || run.Creatures()[0].Successes != 1 || run.Replay(t.Context(), nil) != nil {
		t.Error("the first copy's run is not as it was driven")
	}
}

func TestABadLineChangesNoCopy(t *testing.T) {
	b := batchOf(t, serve(t, corridor, false), 2)
	rowsOf(t, b, `{"reset": [0]}`)
	before, _ := b.copies[0].Run().Hash()
	for _, line := range []string{
		`{}`, `{"move": [2]}`, `{"move": 2}`, `{"move": [2, 2]}`, `{"move": [4, null]}`, `{"move": [1.5, null]}`, `{"reset": true}`,
		`{"move": [2, null], "reset": [2]}`, `{"reset": [-1]}`, `{"reset": [0, 1], "seed": [5, -1]}`, `{"reset": [0], "seed": [5]}`,
		`{"seed": [5, 5]}`, `{"picture": 2}`, `{"describe": true, "move": [2, null]}`,
	} {
		_, err := NewTree(b, nil).obey([]byte(line))
		if after, _ := b.copies[0].Run().Hash(); err == nil || after != before || b.copies[1].underway {
			t.Errorf("%s is taken, or changes a copy", line)
		}
	}
}

func TestPhasesAreMatchedByName(t *testing.T) {
	s := serve(t, `
[world]
map = 'S.G'
calls = ['hello']
legend.i.kind = 'item'
[[phase]]
ticks = 1
[[phase]]
ticks = 9
set = { world.map = 'Si.G' }`, false)
	want := `{"moves":["north","south","east","west","call hello","take","drop"],"senses":[{"name":"x","values":[0,1,2,3]},` +
		`{"name":"y","values":[0]},{"name":"mark","values":[-2,0]},{"name":"call","values":[0,1]},` +
		`{"name":"held","values":[0,105]},{"name":"item","values":[0,105]}],"needs":0,"saved":false}`
	if got := strings.TrimSpace(ask(t, s, `{"describe": true}`)); got != want {
		t.Errorf("got %s", got)
	}
	b := batchOf(t, s, 1)
	rowsOf(t, b, `{"reset": [0]}`)
	for _, step := range [][2]string{{"5", "[0 0 1 0 0 0]"}, {"2", "[1 0 1 0 0 1]"}, {"5", "[1 0 1 0 1 0]"}} {
		if got := fmt.Sprint(rowsOf(t, b, `{"move": [`+step[0]+`]}`)[0][firstSense:]); got != step[1] {
			t.Errorf("after move %s she senses %s, want %s", step[0], got, step[1])
		}
	}
}

// everySense has each sense that tiles offer, and each mark that changes.
const everySense = `
[world]
together = true
heading = true
calls = ['a', 'b']
senses = '%s + facing + crumb + switch'
map = '''
S?wcG
.BiNF
C.j.L
'''
[world.legend]
"?" = { kind = 'sign', shows = ['p', 'q', 'r'] }
w = { kind = 'switch' }
c = { kind = 'crumb' }
G = { kind = 'goal', when = 'switch' }
B = { kind = 'block' }
i = { kind = 'item', name = 'i' }
j = { kind = 'item', name = 'j' }
N = { kind = 'nest', wants = ['i', 'j'] }
F = { kind = 'feeder' }
L = { kind = 'lever' }
C = { kind = 'cat', every = 9 }
[[agent]]
learner = 'random'
count = 2
`

// wander fails the test if she ever senses what the level's description lacks.
func wander(t *testing.T, level *levels.Level, steps int) {
	t.Helper()
	b, dice := batchOf(t, New(sim.New(level), Options{}), 1), chance.New(1, 1)
	for range steps {
		r := batchRequest{Move: []*int{new(dice.IntN(len(b.space.Moves)))}}
		if !b.copies[0].underway {
			r.Reset = []int{0}
		}
		if _, err := b.drive(&r); err != nil {
			t.Fatalf("%s: %v", level.Source.Name, err)
		}
	}
}

func TestAllThatSheSensesIsDescribed(t *testing.T) {
	for _, senses := range []string{"place", "local", "mark"} {
		wander(t, serve(t, fmt.Sprintf(everySense, senses), false).Run().Level(), 20_000)
	}
	gallery, err := levels.Gallery()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range gallery {
		// Short phases bring on every change, and guides lead her to far places.
		var brief []levels.Setting
		for i, phase := range level.Phases {
			key, length := "ticks", "40"
			if phase.Trials > 0 {
				key, length = "trials", fmt.Sprint(max(phase.Pass, 1))
			} else if phase.Session != nil {
				key, length = "interval", "1"
			}
			brief = append(brief, levels.Setting{Key: fmt.Sprintf("phase.%d.%s", i+1, key), Value: length})
		}
		brief = append(brief, levels.Setting{Key: "agent.count", Value: "1"})
		// A session has no time limit.
		if !level.HasSessions() {
			brief = append(brief, levels.Setting{Key: "world.time_limit", Value: "60"})
		}
		if level, err = level.With(brief...); err != nil {
			t.Fatal(err)
		}
		wander(t, level, 60*(len(level.Phases)+2))
	}
}

func BenchmarkBatch(b *testing.B) {
	source, _ := levels.Builtin("skinner-box")
	level, err := levels.Parse(source, 1)
	if err != nil {
		b.Fatal(err)
	}
	batch, _ := NewBatch(New(sim.New(level), Options{}), 64)
	_, _ = batch.drive(&batchRequest{Reset: world.Span(0, 64)})
	line := []byte(`{"move":[` + strings.Repeat("0,1,2,3,", 15) + `0,1,2,3]}`)
	tree := NewTree(batch, nil)
	for b.Loop() {
		if _, err := tree.obey(line); err != nil {
			b.Fatal(err)
		}
	}
}
