package agents

import (
	"math"
	"slices"
	"testing"
)

type settings struct {
	rate  float64
	depth int
	eager bool
}

var testKnobs = Knobs[settings]{
	RealKnob("rate", "", 0, 1, func(s *settings) *float64 { return &s.rate }),
	WholeKnob("depth", "", 1, 9, func(s *settings) *int { return &s.depth }),
	FlagKnob("eager", "", func(s *settings) *bool { return &s.eager }),
}

func TestSetChangesTheNamedField(t *testing.T) {
	var got settings
	for name, value := range map[string]float64{"rate": 0.5, "depth": 9, "eager": 1} {
		if err := testKnobs.Set(&got, name, value); err != nil {
			t.Fatal(err)
		}
	}
	if want := (settings{0.5, 9, true}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSetRefusesABadValueAndChangesNothing(t *testing.T) {
	for _, c := range []struct {
		name  string
		value float64
		want  string
	}{
		{"rate", 1.5, "rate = 1.5: want a number from 0 to 1"},
		{"rate", math.NaN(), "rate = NaN: want a number from 0 to 1"},
		{"depth", 2.5, "depth = 2.5: want a whole number from 1 to 9"},
		{"eager", 0.5, "eager = 0.5: want true or false"},
		{"speed", 1, `unknown parameter "speed": want one of [rate, depth, eager]`},
	} {
		var got settings
		if err := testKnobs.Set(&got, c.name, c.value); err == nil || err.Error() != c.want || got != (settings{}) {
			t.Errorf("got %v and %v, want %s", got, err, c.want)
		}
	}
}

func TestParamsShowTheirDefaults(t *testing.T) {
	var got []string
	for _, param := range testKnobs.Params(settings{0.25, 3, true}) {
		got = append(got, param.Name+"="+param.Format(param.Default))
	}
	if want := []string{"rate=0.25", "depth=3", "eager=true"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCheckFindsAFieldOutOfRange(t *testing.T) {
	if good, bad := testKnobs.Check(settings{depth: 1}), testKnobs.Check(settings{depth: 10}); good != nil || bad == nil {
		t.Errorf("got %v and %v", good, bad)
	}
}
