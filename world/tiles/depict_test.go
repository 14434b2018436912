package tiles_test

import (
	"testing"

	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

func TestADepictionShowsWhatASenseTellsAndWhere(t *testing.T) {
	const text = "[world]\nsenses = 'local + sight'\nmap = '''\n#G#\nS.m\n'''\n[world.legend]\nm = { kind = 'mark' }\n"
	level, err := levels.Parse(levels.Source{Name: "test.toml", Text: text}, 1)
	if err != nil {
		t.Fatal(err)
	}
	sight := level.World.Offer().Sight("")
	senses := make([]float64, len(sight.Symbols()))
	sight.Look(&world.Body{At: world.Point{X: 2, Y: 1}}, senses)
	north, west := world.Point{Y: -1}, world.Point{X: -1}
	type shown struct {
		kind tiles.Kind
		world.Lie
	}
	got := map[string]shown{}
	for i, symbol := range sight.Symbols() {
		if d, known := tiles.Depict(sight, symbol, senses[i]); known && d.Tile != nil {
			got[symbol] = shown{d.Tile.Kind, d.Lie}
		}
	}
	for symbol, want := range map[string]shown{
		"wall north":         {tiles.Wall, world.Lie{Side: north}},
		"sees north":         {tiles.Wall, world.Lie{Side: north}},
		"sees west":          {},
		"mark":               {tiles.Mark, world.Lie{}},
		"sees here":          {tiles.Mark, world.Lie{}},
		"cheese north-south": {tiles.Goal, world.Lie{Side: north, Reach: world.Afar}},
		"cheese west-east":   {tiles.Goal, world.Lie{Side: west, Reach: world.Afar}},
	} {
		if got[symbol] != want {
			t.Errorf("%s shows %v, want %v", symbol, got[symbol], want)
		}
	}
}
