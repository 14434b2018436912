package lab_test

import "testing"

func TestMeasuresGoByEachTrialsOwnShortestWay(t *testing.T) {
	// She takes 4 moves for 2, and then 5 for 5. A trial's last tick takes none.
	wantMeasures(t, `world.maps = ["S.G", "S....G"]`, "wweeeeeeeee", map[string]float64{"within:1": 50, "within:1.9": 50, "within:2": 100, "excess": 200.0 / 7})
}
