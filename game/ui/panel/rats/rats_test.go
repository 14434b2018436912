package rats

import (
	"math"
	"slices"
	"testing"

	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/world"
	"vivarium/world/lists"
)

// box gives a tone with a shock, the tone and a lamp with none, and after a rest the tone at another pitch.
const box = `[world]
map = """
#T*#
#S##
####"""
endless = true
[world.legend]
T = { kind = "tone", when = "never", pitch = 1000 }
"*" = { kind = "lamp", when = "never" }
[[agent]]
learner = "rat"
[[phase]]
interval = 40
trial = [{ times = 30, stimuli = "tone", shock = 1 }, { times = 30, stimuli = ["tone", "lamp"] }]
[[phase]]
rest = true
ticks = 25
[[phase]]
interval = 40
freeze = true
trial = [{ stimuli = "tone", pitch = [1000, 4000] }]
`

// testBegins is the tick at which the last phase does.
const testBegins = 60*50 + 40 + 25

func frameAt(t *testing.T, text string, ticks int) *base.Frame {
	t.Helper()
	run, err := sim.Open("test.toml", []byte(text), 1)
	if err != nil {
		t.Fatal(err)
	}
	return after(new(base.State).Frame(nil, base.Subject{Run: run}), ticks)
}

func after(f *base.Frame, ticks int) *base.Frame {
	for range ticks {
		f.Run.Step()
	}
	return f.Frame(nil, f.Subject)
}

func TestAStrengthIsWhatTheStimulusThenAdds(t *testing.T) {
	f, s := frameAt(t, box, testBegins+40), strengths{}
	list := slices.Clone(s.of(f))
	if names := lists.Map(list, func(s strength) string { return s.name }); !slices.Equal(names, []string{"tone 1000 Hz", "tone 4000 Hz", "lamp"}) {
		t.Fatalf("the list has %q", names)
	}
	if list[0].fear < 0.3 || list[1].fear != 0 || list[2].fear > -0.2 {
		t.Errorf("want fear of the tone, none two octaves away, and a lamp that inhibits: %+v", list)
	}
	_, before := brainOf(f).Prediction()
	added := 0.0
	for range firstTicks {
		f = after(f, 1)
		_, fear := brainOf(f).Prediction()
		added += (fear - before) / firstTicks
		if now := s.of(f); !slices.Equal(now, list) {
			t.Fatalf("she is not learning, but while the tone sounds the list is %+v", now)
		}
	}
	if math.Abs(added-list[0].fear) > 0.01 {
		t.Errorf("the tone added %.3f, and its strength is %.3f", added, list[0].fear)
	}
}

func TestLanesKeepInStepWithTheTraceThroughARestAndADrag(t *testing.T) {
	f := frameAt(t, box, testBegins+5)
	if err := f.Run.Do(sim.Drag(0, world.Point{X: 1, Y: 1})); err != nil {
		t.Fatal(err)
	}
	f = after(f, 5)
	lanes := lanesOf(f, brainOf(f).Recent(), 9)
	tone, lamp, pain := lanes[0].on, lanes[1].on, lanes[3].on
	if lanes[0].name != "tone" {
		tone, lamp = lamp, tone
	}
	if !slices.Contains(pain, true) || !slices.Contains(lamp, true) || len(tone) != len(pain) {
		t.Fatalf("got %v", lanes)
	}
	for i := 1; i < len(pain); i++ {
		if ended := tone[i-1] && !lamp[i-1] && !tone[i]; ended != pain[i] {
			t.Errorf("moment %d: the tone alone ended %v, and pain is %v", i, ended, pain[i])
		}
	}
}

func TestBandsShareARowWhileTheySound(t *testing.T) {
	f := frameAt(t, box, testBegins+40)
	for _, want := range []int{0, 1} {
		rows, fear := rowsOf(f), 0.0
		for _, row := range rows {
			fear += row.gives[1]
		}
		if got := lists.Count(rows, func(r row) bool { return r.name == "pitch" }); got != want || math.Abs(fear-brainOf(f).Latest().Fear) > 0.02 {
			t.Errorf("want %d of pitch, and a fear of %.2f in all: %v", want, brainOf(f).Latest().Fear, rows)
		}
		f = after(f, 5)
	}
}

func TestHerOdourRisesToTheCheeseAndIsTakenOverSeveralFrames(t *testing.T) {
	f, o := frameAt(t, "[world]\nmap = 'S.....G'\n[[agent]]\nlearner = 'rat'\n", 1500), odour{}
	o.sniff(f)
	if near, far := o.samples[5].hope, o.samples[1].hope; near < far+0.1 || far < 0.2 {
		t.Errorf("her hope is %.2f far from the cheese and %.2f beside it", far, near)
	}
	f = frameAt(t, "[world]\nkind = 'plane'\n[[agent]]\nlearner = 'rat'\n", 0)
	f.Hurried = true
	frames := 0
	for f.Lagging = true; f.Lagging; frames++ {
		f.Lagging = false
		o.sniff(f)
	}
	if want := (mostSpots*mostSpots + samplesAFrame - 1) / samplesAFrame; frames != want {
		t.Errorf("it took %d frames, want %d", frames, want)
	}
}
