package lab_test

import (
	"strings"
	"testing"

	"vivarium/agents"
	"vivarium/agents/random"
	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/levels"
)

// In this box east is a press, and the tone sounds on ticks 4 to 7 and 12 to 15.
const toneBox = `agent = [{ learner = 'random' }]
zone = [{ name = 'dish', from = [0, 1] }]
phase = [{ interval = 4, trial = [{ times = 2, stimuli = 'tone', lasts = 4 }] }]
[world]
map = """
fT
SL
F#"""
[world.legend]
L = { kind = 'lever' }
F = { kind = 'feeder', name = 'south', schedule = 'FR 2' }
f = { kind = 'feeder', name = 'north', schedule = 'FR 4' }
T = { kind = 'tone', when = 'never' }`

func TestMeasuresOfAStimulus(t *testing.T) {
	wantMeasures(t, toneBox, "eeew"+"wwew"+"eeee"+"wwnn"+"ww", map[string]float64{
		"suppression": 1. / 8, "suppression while tone": 1. / 8, "approach:dish": -25, "latency:press while stimulus": 3, "latency:eat": 14,
	})
}

func TestAMeasureCanCountOnePitch(t *testing.T) {
	box := strings.NewReplacer("times = 2", "pitch = [500, 2000]", "when = 'never'", "when = 'never', pitch = 1000").Replace(toneBox)
	wantMeasures(t, box, "eeew"+"wwew"+"eeee"+"wwnn"+"ww", map[string]float64{
		"suppression while 500 Hz": 1. / 4, "suppression while 2000 Hz": 0, "count:press while 1000 Hz": 0,
	})
}

func TestMeasuresOfPellets(t *testing.T) {
	wantMeasures(t, toneBox, "eesn"+"wwee"+"nsee"+"sn", map[string]float64{
		"pause": 7. / 3, "rate_after:0-3": 200. / 7, "rate_after:3-5": 200. / 3, "pellets:south": 2, "pellets:north": 1, "pellet_share:south": 200. / 3,
	})
}

// dreader fears whatever her last sense gives.
type dreader struct {
	agents.Learner
	fear float64
}

func (d *dreader) Prediction() (hope, fear float64) { return 0.25, d.fear }

func (d *dreader) Propose(percept *agents.Percept) agents.Response {
	d.fear = percept.Senses[len(percept.Senses)-1]
	return d.Learner.Propose(percept)
}

func TestPredictionsAndTheFirstTrialsOfASession(t *testing.T) {
	level, err := levels.Parse(levels.Source{Name: "box.toml", Text: toneBox}, 1)
	if err == nil {
		level, err = level.With(levels.Setting{Key: "phase.1.trial", Value: "[{ stimuli = 'tone', lasts = 4 }, { lasts = 4 }]"})
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		measure     string
		first, last int
		want        float64
	}{{"hope", 0, 0, 0.25}, {"fear", 0, 0, 0.2}, {"fear while tone", 0, 0, 1}, {"fear", 1, 0, 0.5}, {"fear", 0, 1, 0}} {
		run := sim.NewWithBrain(level, func(shape agents.Shape) agents.Learner { return &dreader{Learner: random.Kind.New(shape, 1)} })
		measure, _ := levels.ParseMeasure(c.measure)
		meter := lab.NewMeter(run, run.Creatures()[0], measure)
		meter.First, meter.Last = c.first, c.last
		if err := lab.PlayPhase(t.Context(), run, meter.Tick); err != nil || meter.Value() != c.want {
			t.Errorf("%+v: got %v, %v", c, meter.Value(), err)
		}
	}
}
