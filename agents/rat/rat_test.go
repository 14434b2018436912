package rat

import (
	"math"
	"strings"
	"testing"

	"vivarium/agents"
)

// plain is a rat with one unit for each of two graded senses, who neither wears nor fades.
func plain(t *testing.T, changes map[string]float64) *Rat {
	t.Helper()
	r := New(agents.Shape{Senses: 2, Responses: 2}, 1)
	r.Grade([]int{0, 1})
	for _, params := range []map[string]float64{{"timing": 0, "pairing": 0, "wear": 0, "loosening": 0, "fading": 0, "stillness": 0}, changes} {
		for name, value := range params {
			if err := r.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	return r
}

// trial gives her some senses for a tick each, in which she makes response 0, and then an outcome.
func trial(r *Rat, outcome float64, ticks ...[]float64) {
	for i, senses := range ticks {
		r.Propose(&agents.Percept{Senses: senses, NewTrial: i == 0})
		r.Executed(agents.Response{Choice: 0}, false)
	}
	r.Executed(r.Propose(&agents.Percept{Senses: ticks[0], Reward: []float64{outcome}, Last: true}), false)
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-9 {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

var first, second, both = []float64{1, 0}, []float64{0, 1}, []float64{1, 1}

func TestOneTickTrialsFollowRescorlaAndWagner(t *testing.T) {
	r := plain(t, nil)
	want := 0.0
	for range 5 {
		trial(r, 1, first)
		want += 0.2 * (1 - want)
		near(t, "hope", r.Imagine(first, 0).Hope, want)
	}
	// The two share what the first has left unexplained.
	trial(r, 1, both)
	near(t, "the added stimulus", r.Imagine(second, 0).Hope, 0.2*(1-want)/2)
	near(t, "fear", r.Imagine(both, 0).Fear, 0)
}

func TestEligibilityAndDiscountReachBackATick(t *testing.T) {
	r := plain(t, nil)
	trial(r, -1, first, second)
	near(t, "the later stimulus", r.Imagine(second, 0).Fear, 0.2)
	near(t, "the earlier, by its trace", r.Imagine(first, 0).Fear, 0.2*0.5)
	for range 300 {
		trial(r, -1, first, second)
	}
	near(t, "the earlier, in the end", r.Imagine(first, 0).Fear, 0.95)
	near(t, "her surprise at the shock", r.Latest().Surprise, 0)
}

func TestAnActGainsAsFarAsItWasUnlikely(t *testing.T) {
	r := plain(t, nil)
	trial(r, 1, first)
	acts := r.Imagine(first, 0).Acts
	near(t, "the act made", acts[1], 5*(1-1.0/3))
	near(t, "another", acts[2], -5.0/3)
	near(t, "keeping still", acts[0], -5.0/3)
}

func TestAClickAfterTheLastTickStillTeaches(t *testing.T) {
	r := plain(t, nil)
	trial(r, 0, first)
	r.Propose(&agents.Percept{Senses: second, NewTrial: true, Click: 1})
	near(t, "the act made", r.Imagine(first, 0).Acts[1], 0.5*5*(1-1.0/3))
}

func TestWearTakesAShareOfHerPreference(t *testing.T) {
	r := plain(t, nil)
	trial(r, 1, first)
	before := r.Imagine(first, 0).Acts[1]
	if err := r.Set("wear", 0.25); err != nil {
		t.Fatal(err)
	}
	r.Executed(r.Propose(&agents.Percept{Senses: first, NewTrial: true}), false)
	near(t, "her preference", r.Imagine(first, 0).Acts[1], 0.75*before)
}

func TestARestBringsBackAnOlderLesson(t *testing.T) {
	r := plain(t, map[string]float64{"fading": 0.5, "predictor_rate": 1})
	rest := func() {
		for range 200_000 {
			r.Rest()
		}
	}
	trial(r, -1, first)
	rest()
	near(t, "what settled", r.Imagine(first, 0).Fear, 0.5)
	trial(r, 0, first)
	near(t, "after extinction", r.Imagine(first, 0).Fear, 0)
	rest()
	near(t, "after another rest", r.Imagine(first, 0).Fear, 0.25)
}

func TestFearFreezesHerUnlessSheIsInPain(t *testing.T) {
	r := plain(t, map[string]float64{"predictor_rate": 1})
	trial(r, -0.5, first)
	r.Freeze(true)
	for hurt, want := range map[float64]float64{0: 0.6, 0.4: 0.2, 1: 0} {
		froze := 0.0
		for range 4000 {
			if r.Propose(&agents.Percept{Senses: first, Reward: []float64{-hurt}}).Choice == agents.Wait && r.Froze() {
				froze++
			}
		}
		if math.Abs(froze/4000-want) > 0.03 {
			t.Errorf("in pain of %v she froze %v times in 4000", hurt, froze)
		}
	}
}

func TestItTakesPairsToLearnThatTwoTogetherMeanNothing(t *testing.T) {
	for pairing, learns := range map[float64]bool{0: false, 1: true} {
		r := plain(t, map[string]float64{"pairing": pairing})
		for range 400 {
			trial(r, 1, first)
			trial(r, 1, second)
			trial(r, 0, both)
		}
		if got := r.Imagine(both, 0).Hope < r.Imagine(first, 0).Hope; got != learns {
			t.Errorf("with a pairing of %v, she hopes less of both: %v", pairing, got)
		}
	}
}

func TestTimingLetsHopeRiseThroughAStimulus(t *testing.T) {
	r := plain(t, map[string]float64{"timing": 1})
	long := make([][]float64, 16)
	for i := range long {
		long[i] = first
	}
	for range 200 {
		trial(r, 1, long...)
	}
	r.Propose(&agents.Percept{Senses: second, NewTrial: true})
	if early, late := r.Imagine(first, 0).Hope, r.Imagine(first, 15).Hope; late < early+0.3 {
		t.Errorf("she hopes %.2f at its onset and %.2f at its end", early, late)
	}
}

type names struct{}

func (names) Situation([]float64) string { return "" }
func (names) Sense(i int) string         { return []string{"tone", "lamp"}[i] }
func (names) Response(i int) string      { return []string{"press", "turn"}[i] }

func TestWhyNamesTheSenseThatHerMatrixShows(t *testing.T) {
	r := New(agents.Shape{Senses: 2, Responses: 2}, 1)
	r.Grade([]int{0, 1})
	for range 20 {
		trial(r, -1, second)
		trial(r, 0, first)
		trial(r, -1, both)
	}
	for !r.Froze() {
		r.Propose(&agents.Percept{Senses: both, NewTrial: true})
	}
	rows := r.Matrix()
	near(t, "the rows' fear", rows[0].Fear+rows[1].Fear, r.Latest().Fear)
	if why := r.Why(names{}); !strings.Contains(why, "froze") || !strings.Contains(why, "lamp") {
		t.Error(why)
	}
}

// BenchmarkTick is a box with her place, a mark and a feeder, and three stimuli that are all on.
func BenchmarkTick(b *testing.B) {
	r := New(agents.Shape{Senses: 9, Responses: 4}, 1)
	r.Grade([]int{4, 5, 6, 7, 8})
	percept := agents.Percept{Senses: []float64{0, 0, 0, 0, 0.45, 0.75, 0.45, 1, 1}, Reward: []float64{0}}
	for tick := 0; b.Loop(); tick++ {
		percept.Senses[0], percept.Senses[1], percept.Reward[0] = float64(tick%3), float64(tick/5%2), float64(tick%20/19)
		r.Executed(r.Propose(&percept), false)
	}
}
