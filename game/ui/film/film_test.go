package film_test

import (
	"bytes"
	"image"
	"image/gif"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"vivarium/game/internal/golden"
	"vivarium/game/internal/testenv"
	"vivarium/game/sim"
	"vivarium/game/ui/film"
	"vivarium/levels"
	"vivarium/world"
)

var small = film.Options{Width: 200, Height: 150}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func builtin(name string) *sim.Run {
	source, _ := levels.Builtin(name)
	return sim.New(must(levels.Parse(source, 1)))
}

// corridor is a level whose pictures no change to a learner can alter, as every move is taught.
func corridor(t *testing.T, lessons ...[]world.Move) *sim.Run {
	t.Helper()
	const text = "name = 'Corridor'\n[world]\nmap = '''\nS...\n.#.G\n'''\n[[agent]]\nlearner = 'random'\n"
	run := sim.New(must(levels.Parse(levels.Source{Name: "corridor.toml", Text: text}, 1)))
	for _, move := range slices.Concat(lessons...) {
		if err := run.Do(sim.Override(0, move)); err != nil {
			t.Fatal(err)
		}
		run.Step()
		if run.Creatures()[0].Ending() {
			run.Step()
		}
	}
	return run
}

var (
	direct = []world.Move{world.East, world.East, world.East, world.South}
	astray = slices.Concat([]world.Move{world.South, world.East, world.North}, direct)
)

func shoot(t testing.TB, run *sim.Run, request film.Request, options film.Options) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := must(film.Plan(t.Context(), run, request)).WriteGIF(t.Context(), &file, options, nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func delays(file []byte) []int { return must(gif.DecodeAll(bytes.NewReader(file))).Delay }

func seconds(delays []int) float64 {
	sum := 0
	for _, delay := range delays {
		sum += delay
	}
	return float64(sum) / 100
}

// rests is the seconds that a film spends on its first and last frames.
const rests = 2.6

func TestSpeedSetsTheLengthAndMovesGlide(t *testing.T) {
	for _, c := range []struct {
		speed         float64
		ticks, frames int
	}{{5, 10, 45}, {30, 30, 30}, {50, 30, 30}, {1000, 1000, 25}} {
		got := delays(shoot(t, builtin("landmarks"), film.Request{Length: sim.Length{Ticks: c.ticks}, Speed: c.speed}, small))
		if want := float64(c.ticks)/c.speed + rests; math.Abs(seconds(got)-want) > 0.02 {
			t.Errorf("speed %v: plays for %v s, want %v", c.speed, seconds(got), want)
		}
		if len(got) < c.frames || slices.Min(got) < 2 || got[len(got)-1] < 200 {
			t.Errorf("speed %v: got delays %v, want %d frames or more, none under 2, and a rest", c.speed, got, c.frames)
		}
	}
}

func TestWithNoOptionsAFilmIsShort(t *testing.T) {
	for _, name := range []string{"cheese", "context-maze"} {
		if got := seconds(delays(shoot(t, builtin(name), film.Request{}, small))); got < 5 || got > 30 {
			t.Errorf("%s plays for %v s", name, got)
		}
	}
}

func TestAPlayedRunShowsWhatHappened(t *testing.T) {
	run := corridor(t, astray, direct)
	before := must(run.Hash())
	for _, c := range []struct {
		request film.Request
		ticks   int
	}{
		{film.Request{}, 13},
		{film.Request{Length: sim.Length{Ticks: 1000}}, 13},
		{film.Request{From: 3, Length: sim.Length{Ticks: 4}}, 4},
		{film.Request{Length: sim.Length{Trials: 1}}, 8},
		{film.Request{FromTrial: 2, Length: sim.Length{Trials: 9}}, 5},
		{film.Request{From: 13}, 0},
	} {
		if got := must(film.Plan(t.Context(), run, c.request)).Ticks(); got != c.ticks {
			t.Errorf("%+v: covers %d ticks, want %d", c.request, got, c.ticks)
		}
	}
	for _, request := range []film.Request{{From: 14}, {FromTrial: 4}} {
		if _, err := film.Plan(t.Context(), run, request); err == nil {
			t.Errorf("%+v: past the end, but no error", request)
		}
	}
	var saved bytes.Buffer
	if err := run.Save(&saved); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(shoot(t, must(sim.Load("saved", saved.Bytes())), film.Request{}, small), shoot(t, run, film.Request{}, small)) {
		t.Error("the saved run makes another film")
	}
	if must(run.Hash()) != before {
		t.Error("filming changed the run")
	}
}

func TestBeforeAndAfterLooksRight(t *testing.T) {
	script := must(film.Plan(t.Context(), corridor(t, astray, astray, direct), film.Request{BeforeAndAfter: true}))
	golden.Check(t, "before-after", must(script.LastFrame(t.Context(), film.Options{Caption: "Two lessons later", Keys: true})))
}

func TestAGIFFitsItsBudget(t *testing.T) {
	script := must(film.Plan(t.Context(), corridor(t, astray), film.Request{}))
	var file bytes.Buffer
	if err := script.WriteGIFWithin(t.Context(), &file, 30_000, film.Options{Width: 400}, nil); err != nil {
		t.Fatal(err)
	}
	if file.Len() > 30_000 || file.Len() < 12_000 || len(delays(file.Bytes())) < 8 {
		t.Errorf("got %d bytes, want nearly 30000 with every tick", file.Len())
	}
	file.Reset()
	if script.WriteGIFWithin(t.Context(), &file, 900, small, nil) == nil || file.Len() > 0 {
		t.Error("an impossible budget must fail and write nothing")
	}
}

func TestGifsicleFindsLittleToSave(t *testing.T) {
	gifsicle := testenv.Program(t, "gifsicle")
	for _, name := range []string{"cheese", "landmarks", "context-maze"} {
		path, file := filepath.Join(t.TempDir(), "film.gif"), shoot(t, builtin(name), film.Request{Length: sim.Length{Ticks: 8}}, film.Options{})
		if err := os.WriteFile(path, file, 0o600); err != nil {
			t.Fatal(err)
		}
		if ratio := float64(len(file)) / float64(len(must(exec.Command(gifsicle, "-O3", path).Output()))); ratio > 1.15 {
			t.Errorf("%s is %.2f times the size of gifsicle's", name, ratio)
		}
	}
}

func TestNumberedFramesKeepASteadyRate(t *testing.T) {
	var numbers []int
	frames := film.Frames{Write: func(number int, _ []byte) error {
		numbers = append(numbers, number)
		return nil
	}}
	for _, delay := range []int{2, 2, 4, 12} {
		if err := frames.Add(image.NewRGBA(image.Rect(0, 0, 2, 2)), delay); err != nil {
			t.Fatal(err)
		}
	}
	if want := []int{1, 2, 3, 4, 5}; !slices.Equal(numbers, want) {
		t.Errorf("got frames %v, want %v", numbers, want)
	}
}

// BenchmarkGIF reports how many times faster than it plays a GIF is made.
func BenchmarkGIF(b *testing.B) {
	for _, name := range []string{"cheese", "landmarks", "context-maze"} {
		b.Run(name, func(b *testing.B) {
			var file []byte
			for b.Loop() {
				file = shoot(b, builtin(name), film.Request{Length: sim.Length{Ticks: 1000}}, film.Options{Width: 640, Height: 480})
			}
			b.ReportMetric(seconds(delays(file))/(b.Elapsed().Seconds()/float64(b.N)), "×play")
		})
	}
}

// BenchmarkMemory reports the live heap as the last of so many frames are written.
func BenchmarkMemory(b *testing.B) {
	for _, frames := range []int{300, 3000} {
		b.Run(strconv.Itoa(frames), func(b *testing.B) {
			var stats runtime.MemStats
			for b.Loop() {
				script := must(film.Plan(b.Context(), builtin("context-maze"), film.Request{Length: sim.Length{Ticks: frames}, Speed: 25}))
				err := script.WriteGIF(b.Context(), io.Discard, film.Options{Width: 640, Height: 480}, func(done float64) {
					if done > 0.99 && done < 1 {
						runtime.GC()
						runtime.ReadMemStats(&stats)
					}
				})
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(stats.HeapAlloc)/1e6, "MB-live")
		})
	}
}
