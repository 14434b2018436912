package mazefile_test

import (
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"

	"vivarium/levels"
	"vivarium/levels/mazefile"
)

const twoPuzzles = "#####\n#@$.#\n#####\n\n######\n#@$ .#\n#*   #\n######\n"

func TestWhatIsAssumedIsSaid(t *testing.T) {
	const gaps = "start=[1,0] goal=[3,2]"
	walls := csvLayer("Walls", bendTiles)
	for _, s := range []sample{
		{"a bare map", "a.txt", lines("#S#/#X#/#G#"), ""},
		{"a bare map that may be walled with X", "a.txt", lines("XSX/X.X/XGX"), "symbol.X=trap"},
		{"a lake", "a.txt", lines("SFF/FHF/HFG"), ""},
		{"two lakes", "a.txt", `{"a": ["SF", "HG"],` + "\n" + `"b": ["SH", "FG"]}`, "puzzle=1"},
		{"ones and zeros", "a.csv", lines("1,0,1,1,1/1,0,0,0,1/1,1,1,0,1"), "symbol.0=floor symbol.1=wall " + gaps},
		{"a size and letters", "a.csv", lines("5,3,,,/X,A,X,X,X/X,,,,X/X,X,X,B,X"), "heading=1 symbol.A=start symbol.B=goal symbol.X=wall"},
		{"numbers under a grid", "a.csv", lines("#,S,#/#,,#/#,G,#/2,3"), "footer=1"},
		{"a collection", "a.xsb", twoPuzzles, "puzzle=all"},
		{"micromouse", "a.txt", lines("+--+--+--+/|        |/+--+--+--+"), "start=[1,1] goal=[3,1]"},
		{"a picture", "a.png", asPNG(lined(winding, 2, 14)), "grid=cells colour.dark=wall start=[1,0] goal=[5,4]"},
		{"a hidden layer", "a.tmx", tmx(walls + `<group visible="0">` + csvLayer("Old walls", middleTile) + `</group>`), "layer.Old walls=ignored " + gaps},
		{"what has no name of a kind", "a.tmx", tmx(walls + csvLayer("Trees", middleTile) + `<objectgroup name="Things"><object name="well"/></objectgroup>`),
			"layer.Trees=ignored object.well=ignored " + gaps},
		{"missing files", "a.tmx", tmx(`<tileset firstgid="1" source="gone.tsx"/>` + walls + `<objectgroup><object template="well.tx"/></objectgroup>`),
			"file.gone.tsx=ignored file.well.tx=ignored object.well=ignored " + gaps},
		{"a name with an escape code", "a.tmj", tmj(`{"name": "\u001b[2J walls", "data": [` + bendTiles + `]}`), "layer.[2J walls=wall " + gaps},
	} {
		source, err := decode(s.name, s.data)
		var said []string
		for _, a := range source.Import.Doubts() {
			said = append(said, fmt.Sprintf("%s=%s", strings.TrimPrefix(a.Key(), "map."), a.Taken))
		}
		if got := strings.Join(said, " "); err != nil || got != s.want {
			t.Errorf("%s: %v\ngot  %s\nwant %s", s.about, err, got, s.want)
		}
	}
}

func TestChoicesSayOtherwise(t *testing.T) {
	sheet, world := lines("1,0,1,1,1/1,0,0,0,1/1,1,1,0,1"), csvLayer("World", "2,1,2,3,2,2,1,1,1,2,2,2,2,1,2")
	wantMaps(t, []sample{
		{"0 is wall, and so 1 is floor", "a.csv --set map.symbol.0=wall", lines("0,1,0,0,0/0,1,1,1,0/0,0,0,1,0"), bend},
		{"one end decides the other", "a.csv --set map.symbol.2=goal", lines("1,3,1,1,1/1,0,0,0,1/1,1,1,2,1"), bend},
		{"a row that is no part of it", "a.csv --set map.heading=1", "1,1,1,1,1\n" + sheet, bend},
		{"a last row that is no part of it", "a.csv --set map.footer=1", sheet + "1,1,1,1,1\n", bend},
		{"a place among the spaces that end a row", "a.txt --set map.start=1,1", "####\nS   \n###G\n", "####/.S../###G"},
		{"places", "a.csv --set map.start=1,1 --set map.goal=[3, 1]", sheet, "#.###/#S.G#/###.#"},
		{"the ends swap", "a.csv --set map.start=3,2", sheet, "#G###/#...#/###S#"},
		{"no goal", "a.csv --set map.goal=none", sheet, "#S###/#...#/###.#"},
		{"symbols of a text", `a.txt --set map.symbol.X=wall --set map.symbol.=="floor"`, lines("XsXXX/X===X/XXXGX"), bend},
		{"a puzzle", "a.xsb --set map.puzzle=2", twoPuzzles, crates},
		{"a lake", "a.txt --set map.puzzle=2", `{"a": ["SF", "HG"],` + "\n" + `"b": ["SFF", "FHF", "HFG"]}`, lake},
		{"light walls", "a.png --set map.colour.light=wall", asPNG(drawn(winding, color.White, color.Black)), winding},
		{"a colour", "a.png --set map.colour.red=trap", asPNG(drawn("#.###/#rrr#/###.#", color.Black, color.White, red)), "#S###/#XXX#/###G#"},
		{"a pixel a tile", "a.png --set map.grid=pixels", asPNG(lined("#######/#.#...#/#.#.#.#/#...#.#/#######", 1, 2)),
			"##########/#G.#.....#/#..#.....#/#..#..#..#/#.....#..#/#.....#.S#/##########"},
		{"a layer", "a.tmx --set map.layer.Layer 1.5=wall", tmx(csvLayer("Layer 1.5", bendTiles)), bend},
		{"the second of a name", "a.tmx --set map.layer.Walls (2)=ignored", tmx(csvLayer("Walls", bendTiles) + csvLayer("Walls", middleTile)), bend},
		{"tiles", "a.tmx --set map.tile.2=wall --set map.tile.3=wall", tmx(world), bend},
		{"all tiles but one", "a.tmx --set map.layer.World=wall --set map.tile.1=floor", tmx(world), bend},
		{"an object", "a.tmx --set map.object.well=trap", tmx(csvLayer("Walls", bendTiles) + `<objectgroup><object name="well" x="25" y="15"/></objectgroup>`), "#S###/#.X.#/###G#"},
	})
	wantMistakes(t, []sample{
		{"no such kind", "a.csv --set map.symbol.1=wal", sheet, `map.symbol.1="wal": want one of: wall, floor, start`},
		{"no such puzzle", "a.xsb --set map.puzzle=3", twoPuzzles, "want one of: 1, 2"},
		{"a start in a wall", "a.csv --set map.start=0,0", sheet, "that tile is a wall"},
		{"a start outside", "a.csv --set map.start=-1,9", sheet, "want a tile from [0,0] to [4,2]"},
		{"both ends on one tile", "a.csv --set map.start=1,1 --set map.goal=[1,1]", sheet, "that tile is the start"},
	})
}

func TestAMapWithNoWallOffersAChoiceThatOpensIt(t *testing.T) {
	for _, body := range []string{csvLayer("Ground", strings.Repeat("7,", 15)) + csvLayer("Hedges", bendTiles), csvLayer("World", "2,1,2,2,2,2,1,1,1,2,2,2,2,1,2")} {
		_, err := decode("a.tmx", tmx(body))
		unsettled, is := errors.AsType[*levels.UnsettledError](err)
		if !is {
			t.Fatalf("got %v", err)
		}
		source, err := unsettled.Source.Reimported(mazefile.Choices{unsettled.Remedy.Subject: unsettled.Remedy.Option})
		if err != nil || !strings.Contains(source.Text, lines(bend)) {
			t.Errorf("%v gives %v and\n%s", unsettled.Remedy, err, source.Text)
		}
	}
}

// The window offers each option, and must show the one that was chosen.
func TestEveryOptionGivesALevelOrAMessage(t *testing.T) {
	for _, s := range slices.Concat(textSamples, tiledSamples(), pictureSamples()) {
		source, err := decode(s.name, s.data)
		if err != nil {
			t.Fatal(err)
		}
		for _, a := range source.Import.Assumed {
			for _, option := range a.Options[:min(len(a.Options), 5)] {
				other, err := source.Reimported(mazefile.Choices{a.Subject: option})
				if err != nil {
					continue
				}
				if _, err := levels.Parse(other, 1); err != nil {
					t.Errorf("%s with %s=%s: %v", s.about, a.Key(), option, err)
				}
				if !slices.ContainsFunc(other.Import.Assumed, func(b mazefile.Assumption) bool { return b.Subject == a.Subject && b.Taken == option }) {
					t.Errorf("%s does not show %s=%s", s.about, a.Key(), option)
				}
			}
		}
	}
}
