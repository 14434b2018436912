package tiles

import (
	"fmt"
	"strings"
	"testing"

	"vivarium/world"
)

// throng is so many creatures in an open field with one start, at its top left.
func throng(t testing.TB, side, creatures int) (*World, *world.State, world.Opening) {
	t.Helper()
	spec := Spec{Map: "S" + strings.Repeat(strings.Repeat(".", side)+"\n", side)[1:], Together: true}
	built, err := spec.Build(world.Parts{})
	if err != nil {
		t.Fatal(err)
	}
	var bodies []*world.Body
	for i := range creatures {
		bodies = append(bodies, &world.Body{Name: fmt.Sprintf("%04d", i)})
	}
	return built.(*World), world.Gather(nil, bodies...), world.Opening{Starts: make([]world.Start, creatures)}
}

func TestThoseWhoShareAStartTakeTheNearestTilesByName(t *testing.T) {
	w, state, opening := throng(t, 3, 7)
	w.Begin(state, opening, luck{})
	var places []world.Point
	for _, body := range state.Bodies {
		places = append(places, body.At)
	}
	if got, want := fmt.Sprint(places), "[[0, 0] [0, 1] [1, 0] [0, 2] [1, 1] [2, 0] [1, 2]]"; got != want {
		t.Errorf("they are at %s, want %s", got, want)
	}
}

func BenchmarkSharingAStart(b *testing.B) {
	for _, creatures := range []int{100, 1000} {
		b.Run(fmt.Sprint(creatures), func(b *testing.B) {
			w, state, opening := throng(b, 81, creatures)
			for b.Loop() {
				w.Begin(state, opening, luck{})
			}
		})
	}
}
