package levels_test

import (
	"strings"
	"testing"

	"vivarium/agents/chance"
	"vivarium/levels"
	"vivarium/world"
)

func TestACollectionOfPuzzlesIsAListOfMaps(t *testing.T) {
	const collection = "#####\n#@$.#\n#####\n\n; No start.\n#####\n# $.#\n#####\n\n######\n#    #\n#+$  #\n######\n"
	source, err := levels.Decode("three.xsb", []byte(collection))
	if err != nil {
		t.Fatal(err)
	}
	level, err := levels.Parse(source, 1)
	if err != nil {
		t.Fatal(err)
	}
	if note := source.Import.Doubts()[0].Note; level.World.Offer().Draws.Maps != 2 || !strings.HasPrefix(note, "2 of 3") {
		t.Fatalf("it has %q:\n%s", note, source.Text)
	}
	for i, fewest := range []float64{1, 5} {
		body := world.Enter(level.World, 1, world.Opening{Starts: []world.Start{{}}, Trial: i}, new(chance.New(1, 0)))
		if moves, _ := world.In(level.World, body.State).(world.Planned).Way(body.State); moves != fewest {
			t.Errorf("trial %d takes %v moves, want %v", i+1, moves, fewest)
		}
	}
}
