package env

import (
	"strings"
	"testing"

	"vivarium/levels"
)

const drawnLevel = `[world]
senses = "place + sight"
time_limit = 6
maps = ["...\n...", ".....\n..w..\n....B"]
[world.legend]
S = { kind = "start", scatter = 1 }
G = { kind = "goal", scatter = 1 }
B = { kind = "block", scatter = 1 }
w = { kind = "water" }
`

func TestTheSpaceHasRoomForEveryLayout(t *testing.T) {
	level, err := levels.Parse(levels.Source{Name: "drawn", Text: drawnLevel}, 1)
	if err != nil {
		t.Fatal(err)
	}
	wander(t, level, 200)
}

func TestAResetsStartIsKeptClear(t *testing.T) {
	s := serve(t, drawnLevel, false)
	for range 20 {
		if answer := ask(t, s, `{"reset": true, "start": [1, 1]}`); !strings.Contains(answer, `"senses":[1,1,0`) {
			t.Fatal(answer)
		}
	}
}
