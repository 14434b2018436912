package levels_test

import (
	"fmt"
	"strings"
	"testing"

	"vivarium/agents/chance"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

const (
	smallRoom = "map = \"......\\n......\\n......\\n......\"\n"
	bothEnds  = `legend.S = { kind = "start", scatter = 1 }
legend.G = { kind = "goal", scatter = 1 }
`
)

func laidOut(text string) (*levels.Level, error) {
	return levels.Parse(levels.Source{Name: "test.toml", Text: "[world]\n" + text}, 1)
}

func mustLayOut(t testing.TB, text string) world.World {
	t.Helper()
	level, err := laidOut(text)
	if err != nil {
		t.Fatal(err)
	}
	return level.World
}

func TestEveryDrawnLayoutCanBeWon(t *testing.T) {
	for name, test := range map[string]struct {
		text      string
		scattered int
	}{
		"traps":  {smallRoom + bothEnds + `legend.X = { kind = "trap", scatter = 11 }`, 13},
		"crumbs": {smallRoom + `legend = { S = { kind = "start", scatter = 1 }, c = { kind = "crumb", scatter = 13 }, "#" = { kind = "wall", scatter = 6 } }`, 20},
		"a door": {"maze = { size = 7 }\n" + bothEnds + "legend.k = { kind = 'key', scatter = 1 }\nlegend.D = { kind = 'door', when = 'key', scatter = 3 }", 6},
		"blocks": {smallRoom + `legend = { S = { kind = "start", scatter = 1 }, B = { kind = "block", scatter = 1 }, p = { kind = "plate", wins = true, scatter = 1 } }`, 3},
		"a cat":  {smallRoom + bothEnds + `legend.C = { kind = "cat", every = 1, scatter = 1 }`, 3},
		"signs":  {smallRoom + `legend = { S = { kind = "start", scatter = 2 }, X = { kind = "trap", scatter = 9 }, L = { kind = "goal", when = "a", scatter = 1 }, R = { kind = "goal", when = "b", scatter = 1 }, "?" = { kind = "sign", shows = ["a", "b"] } }`, 13},
		"mazes":  {"heading = true\nmaze = { size = 7, fresh = true }", 0},
	} {
		w, dice, layouts := mustLayOut(t, test.text), chance.New(1, 0), map[world.Layout]bool{}
		for range 30 {
			body := world.Enter(w, 1, world.Opening{Starts: []world.Start{{}}}, &dice)
			in := world.In(w, body.State).(*tiles.World)
			guide := in.NewGuide()
			for tick := 0; tick < 200 && body.Outcome == world.Underway; tick++ {
				move, _ := guide.Lead(body, world.Aim{}, tick)
				world.Walk(w, body, move, tick, &dice)
			}
			if body.Outcome != world.Success || len(in.Scattered()) != test.scattered {
				t.Fatalf("%s: layout %v scatters %d and ends in %v", name, body.Layout(), len(in.Scattered()), body.Outcome)
			}
			layouts[body.Layout()] = true
		}
		if len(layouts) != 30 {
			t.Errorf("%s: 30 trials have %d layouts", name, len(layouts))
		}
	}
}

func TestLayoutsThatCannotBeAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		smallRoom + bothEnds + `legend.X = { kind = "trap", scatter = 23 }`:              "the map has floor left for only 22",
		"map = 'S...G'\nlegend.X = { kind = 'trap', scatter = 1 }":                       "leave a way to win",
		"map = '....G'\nlegend.X = { kind = 'trap', scatter = 1 }\n[agent]\nat = [0, 0]": "leave a way to win",
		"map = 'S.G'\nlegend.o = { kind = 'floor', scatter = 1 }":                        "does not take this key",
		"maps = ['SG', 'S?G']":                       "world.maps.2",
		"maps = ['SG', '']":                          "the map is empty",
		"maps = ['SG', '.G']":                        "world.maps.2 = \".G\": the map has no start",
		"maps = ['SG']\nmap = 'SG'":                  "give only one",
		"maps = ['..G', '.G']\n[agent]\nat = [2, 0]": "in map 2, [2, 0] is outside",
	} {
		if _, err := laidOut(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestAWallMovesOnlyWhatItIsPaintedOn(t *testing.T) {
	const traps = `legend.X = { kind = "trap", scatter = 4 }`
	before, after := mustLayOut(t, smallRoom+bothEnds+traps), mustLayOut(t, strings.Replace(smallRoom, ".", "#", 1)+bothEnds+traps)
	compared := 0
	for draw := range uint64(20) {
		state := &world.State{Layout: world.Layout{Draw: 100 + draw}}
		was, is := world.In(before, state).(*tiles.World), world.In(after, state).(*tiles.World)
		if was.Tile(0, 0).Kind != tiles.Floor {
			continue
		}
		compared++
		if fmt.Sprint(was.Scattered()) != fmt.Sprint(is.Scattered()) {
			t.Errorf("a wall at [0, 0] moves %v to %v", was.Scattered(), is.Scattered())
		}
	}
	if compared == 0 {
		t.Error("every layout has something in the corner")
	}
}

func BenchmarkDrawingALayout(b *testing.B) {
	room := "map = '''\n" + strings.Repeat("...........\n", 9) + "'''\n"
	w := mustLayOut(b, "senses = 'place + sight'\n"+room+bothEnds+`legend.X = { kind = "trap", scatter = 2 }`)
	dice, opening := chance.New(1, 0), world.Opening{Starts: []world.Start{{}}}
	state := world.Enter(w, 1, opening, &dice).State
	for b.Loop() {
		w.Begin(state, opening, &dice)
	}
}

func TestTheSurveyNamesTheMapThatHasNoWay(t *testing.T) {
	level, err := laidOut("maps = ['S.G', 'SG', 'S#G']")
	if err != nil {
		t.Fatal(err)
	}
	if survey := level.Survey(); survey.Warning != "in map 3, there is no way from [0, 0] to the goal" || *survey.Shortest != 2 {
		t.Errorf("the survey is %+v", survey)
	}
}
