package chart

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"testing"
)

func TestOddDataStillDraws(t *testing.T) {
	for _, c := range []Chart{
		{},
		{Series: []Series{{Name: "empty"}}},
		{Series: []Series{{Points: []Point{{}}}}},
		{Categories: []string{"a", "b"}, Percent: true, Series: []Series{{Name: "bars", Points: []Point{{1, 99, 5}}}, {Name: "none"}}},
	} {
		var out bytes.Buffer
		if err := c.Write(&out, PNG); err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
		if size, err := png.DecodeConfig(&out); err != nil || size.Width != 2*Width {
			t.Errorf("%+v: got %v, %v", c, size, err)
		}
	}
}

func TestWordsStayTextInAnSVG(t *testing.T) {
	var out strings.Builder
	if err := (Chart{Title: "<script>"}).Write(&out, SVG); err != nil || !strings.Contains(out.String(), "&lt;script&gt;") {
		t.Errorf("got %v in %s", err, out.String())
	}
}

func TestTicksAreRound(t *testing.T) {
	var got []string
	for _, tick := range roundTicks(-0.13, 0.42) {
		got = append(got, tick.Label)
	}
	if want := []string{"-0.1", "0", "0.1", "0.2", "0.3", "0.4"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestASmallChartOfACountHasWholeTicks(t *testing.T) {
	for high, want := range map[float64]string{10: "0 5 10", 13: "0 5 10 15", 300: "0 100 200 300"} {
		var got []string
		_, ticks := Small{}.yAxis(span{0, high})
		for _, tick := range ticks {
			got = append(got, tick.Label)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("up to %v: got %q", high, got)
		}
	}
}
