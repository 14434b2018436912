package sim_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

const chamber = `agent = [{ learner = 'random' }]
[world]
map = """
#*TB#
#S.FL"""
[world.legend]
L = { kind = 'lever' }
F = { kind = 'feeder' }
'*' = { kind = 'lamp', when = 'never', brightness = 0.5 }
T = { kind = 'tone', when = 'never', pitch = 1000 }
B = { kind = 'tone', name = 'bell', when = 'never' }
[[phase]]
`

func TestASessionGivesItsTrialsInOneStretch(t *testing.T) {
	run, s := sit(t, chamber+`interval = 2
trial = [{ times = 2, stimuli = 'lamp', then = 'bell', lasts = 2, loudness = 0.3, shock = 0.7 }, { pellets = 2, lasts = 1, gap = 1 }]`)
	must(t, run.Play(t.Context(), sim.Length{}, nil))
	senses := run.Creatures()[0].Senses
	lamp, bell, feeder := slices.Index(senses, "lamp"), slices.Index(senses, "bell"), slices.Index(senses, "feeder")
	var got [3][]float64
	for tick, told := range s.told {
		got = [3][]float64{append(got[0], told.Senses[lamp]), append(got[1], told.Senses[bell]), append(got[2], told.Senses[feeder])}
		if told.NewTrial != (tick == 0) || told.Moved && tick > 0 {
			t.Errorf("tick %d broke her trial", tick)
		}
	}
	want := [3][]float64{
		{0, 0, .5, .5, 0, 0, 0, 0, 0, 0, 0, 0, .5, .5, 0, 0, 0, 0},
		{0, 0, 0, 0, .3, .3, 0, 0, 0, 0, 0, 0, 0, 0, .3, .3, 0, 0},
		{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1},
	}
	for i := range got {
		if !slices.Equal(got[i], want[i]) {
			t.Errorf("got %v, want %v", got[i], want[i])
		}
	}
	if paid := run.Creatures()[0].Trial.Reward; paid != -1.4 {
		t.Errorf("two shocks came to %v", paid)
	}
	if !slices.Contains(s.strengths, lamp) || !slices.Contains(s.strengths, bell) || slices.Contains(s.strengths, feeder) {
		t.Errorf("of %v, the strengths are %v", senses, s.strengths)
	}
}

func TestNearPitchesSoundAlike(t *testing.T) {
	run, s := sit(t, chamber+"interval = 1\ntrial = [{ stimuli = 'tone', lasts = 1, loudness = 0.5, pitch = [1000, 1200, 2000, 8000, 250] }]")
	steps(run, 10)
	first := slices.Index(run.Creatures()[0].Senses, "180 Hz")
	likeness := func(a, b int) (sum float64) {
		for band := first; band < first+13; band++ {
			sum += s.told[2*a+1].Senses[band] * s.told[2*b+1].Senses[band]
		}
		return sum
	}
	for trial := range 5 {
		if power := likeness(trial, trial); math.Abs(power-0.25) > 1e-9 {
			t.Errorf("trial %d has a power of %v", trial, power)
		}
	}
	if !(likeness(0, 1) > 0.2 && likeness(0, 2) > 0 && likeness(0, 2) < 0.1 && likeness(0, 3) == 0) {
		t.Errorf("the likenesses are %v, %v and %v", likeness(0, 1), likeness(0, 2), likeness(0, 3))
	}
}

func TestASessionIsSavedAndRewoundInTheMiddleOfATrial(t *testing.T) {
	run := start(t, chamber+"interval = [3, 9]\nshuffle = true\ntrial = [{ times = 4, stimuli = 'tone', pellets = 1 }, { times = 4, stimuli = 'lamp', shock = 1 }]", 3)
	steps(run, run.Phase().Session[2].Onset+1)
	saved := reopen(t, run)
	steps(run, 60)
	steps(saved, 60)
	saved.Seek(5)
	saved.Seek(run.Tick())
	if hash(t, run) != hash(t, saved) {
		t.Error("the run went another way")
	}
}

func TestASessionThatTheBoxCannotGiveIsRefused(t *testing.T) {
	for phase, want := range map[string]string{
		"trial = [{ stimuli = 'lamb' }]":                              `unknown lamp or tone "lamb"`,
		"trial = [{ stimuli = 'bell', pitch = 500 }]":                 "no tone with a pitch",
		"trial = [{ stimuli = 'bell', brightness = 2 }]":              "has no lamp",
		"ticks = 5\ntrial = [{ shock = 1 }]":                          "a session ends when its trials do",
		"ticks = 5\nshuffle = true":                                   "are for a session",
		"trial = [{ times = 5000 }, { times = 1 }]":                   "past the limit of 5000",
		"trial = [{}]\nset = { world.time_limit = 9 }":                "one unbroken stretch",
		"trial = [{ then = 'lamp' }]\nset.world.legend.'*'.when = []": "is always on",
	} {
		if _, err := levels.Parse(levels.Source{Name: "box.toml", Text: chamber + phase}, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", phase, err, want)
		}
	}
}

func TestAShockCanReachTheWholeBox(t *testing.T) {
	run := start(t, "[world]\nmap = 'S!.'\nlegend.'!' = { kind = 'shock', everywhere = true, reward = -0.5 }", 1)
	lead(t, run, "EE")
	if paid := run.Creatures()[0].Trial.Reward; paid != -1 {
		t.Errorf("two ticks cost her %v", paid)
	}
}

func TestTheWindyGridworldTakesFifteenMoves(t *testing.T) {
	const plain = "...111221.\n"
	run := start(t, `phase = [{ trials = 1, teacher = 'guide' }]
[world]
map = """
`+strings.Repeat(plain, 3)+"S..1112G1.\n"+strings.Repeat(plain, 3)+`"""
legend = { 1 = { kind = 'wind', toward = 'north' }, 2 = { kind = 'wind', toward = 'north', force = 2 } }`, 1)
	must(t, run.Play(t.Context(), sim.Length{}, nil))
	if shortest, last := run.Level().Survey().Shortest, run.Creatures()[0].Last; shortest == nil || *shortest != 15 || !last.Success || last.Ticks != 16 {
		t.Errorf("the shortest way is %v, and the guide's trial was %+v", shortest, last)
	}
}

func TestAConveyorCarriesHerOn(t *testing.T) {
	run := start(t, "[world]\nmap = 'S===.G'\nlegend.'=' = { kind = 'conveyor', toward = 'east' }", 1)
	lead(t, run, "EN")
	if at, shortest := run.Creatures()[0].Body.At, run.Level().Survey().Shortest; at != (world.Point{X: 3}) || shortest == nil || *shortest != 3 {
		t.Errorf("she is at %v, and the shortest way is %v", at, shortest)
	}
}
