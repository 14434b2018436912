package tiles

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"vivarium/world"
)

func TestTheLevelReferenceHasEveryPart(t *testing.T) {
	table := "| `kind` | The tile | Its keys |\n|---|---|---|\n"
	for _, part := range Parts {
		keys := ""
		if len(part.Keys) > 0 {
			keys = "`" + strings.Join(part.Keys, "`, `") + "` "
		}
		table += fmt.Sprintf("| `%s` | %s | %s|\n", part.Kind, part.Help, keys)
	}
	if page, err := os.ReadFile("../../docs/levels.md"); err != nil || !strings.Contains(string(page), table+"\n") {
		t.Errorf("docs/levels.md (%v) should have this table:\n%s", err, table)
	}
}

func TestAPartTakesItsOwnKeysAndNoOthers(t *testing.T) {
	give := map[string]func(*Entry){
		"shows":    func(e *Entry) { e.Shows = []string{"up"} },
		"toward":   func(e *Entry) { e.Toward = "east" },
		"when":     func(e *Entry) { e.When = []string{"key"} },
		"reward":   func(e *Entry) { e.Reward = new(2.0) },
		"wants":    func(e *Entry) { e.Wants = []string{"stone"} },
		"chance":   func(e *Entry) { e.Chance = new(0.5) },
		"schedule": func(e *Entry) { e.Schedule = "VI 9" },
		"after":    func(e *Entry) { e.After = []int{3} },
		"chase":    func(e *Entry) { e.Chase = new(0) },
	}
	for _, part := range Parts {
		entry := Entry{Symbol: part.Symbol, Kind: part.Kind}
		if _, err := newTile(entry); (err != nil) != (part.Required != "") {
			t.Errorf("%s with no keys: %v", part.Kind, err)
		} else if err != nil {
			give[part.Required](&entry)
		}
		for key, add := range give {
			more := entry
			add(&more)
			if _, err := newTile(more); (err == nil) != part.Takes(key) {
				t.Errorf("%s with %s: %v", part.Kind, key, err)
			}
		}
	}
}

func TestSignsHaveMoreFacesThanAWordHasBits(t *testing.T) {
	spec := Spec{Map: "SG", Senses: Place, Legend: []Entry{{Symbol: "G", Kind: Goal, When: []string{"199"}}}}
	for face := range 200 {
		spec.Legend = append(spec.Legend, Entry{Symbol: string(rune('一' + face)), Kind: Sign, Shows: []string{fmt.Sprint(face)}})
	}
	w, err := spec.Build(world.Parts{})
	if err != nil {
		t.Fatal(err)
	}
	body := world.Enter(w, 1, world.Opening{Starts: []world.Start{{}}}, firstFace{})
	if _, moves := w.NewGuide().Lead(body, world.Aim{}, 0); moves != 1 {
		t.Errorf("the guide sees %v moves to a goal that the last face opens", moves)
	}
	body.State.Facts = body.State.Facts.Toggled(MaxCarried + 199)
	world.Walk(w, body, world.East, 0, nil)
	if body.Outcome != world.Failure {
		t.Error("the goal pays without its face")
	}
}

type firstFace struct{ world.Dice }

func (firstFace) IntN(int) int { return 0 }
