package lab_test

import (
	"slices"
	"testing"

	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/world"
)

func TestAPathKnowsWhereATeleporterSentHer(t *testing.T) {
	var path lab.Path
	offer := &world.Offer{Events: []string{"push", "teleport"}}
	path.Add(sim.Step{First: true, To: world.Point{X: 1}, Events: offer.EventNamed("push")}, offer)
	path.Add(sim.Step{From: world.Point{X: 1}, To: world.Point{X: 7}, Events: offer.EventNamed("teleport")}, offer)
	if places, leaps := path.Points(); len(places) != 3 || !slices.Equal(leaps, []world.Point{{X: 7}}) {
		t.Errorf("she passed %v, and leapt to %v", places, leaps)
	}
}
