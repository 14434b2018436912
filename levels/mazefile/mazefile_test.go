package mazefile_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"vivarium/levels"
	"vivarium/world/tiles"
)

// decode takes choices after the file's name, as in "a.csv --set map.symbol.2=wall".
func decode(name, data string) (levels.Source, error) {
	words := strings.Split(name, " --set ")
	settings, err := levels.ParseSettings("", words[1:])
	if err != nil {
		return levels.Source{}, err
	}
	choices, _ := levels.SplitChoices(settings)
	return levels.DecodeWith(words[0], []byte(data), choices)
}

func load(name, data string) (*levels.Level, error) {
	source, err := decode(name, data)
	if err != nil {
		return nil, err
	}
	return levels.Parse(source, 1)
}

// sample is a file, and either its map with slashes between the rows or a part of its message.
type sample struct{ about, name, data, want string }

func wantMaps(t *testing.T, samples []sample) {
	t.Helper()
	for _, s := range samples {
		level, err := load(s.name, s.data)
		if err != nil {
			t.Errorf("%s: %v", s.about, err)
			continue
		}
		rows, _ := tiles.Rows(level.World.(*tiles.World).Map())
		if got := strings.Join(rows, "/"); got != s.want {
			t.Errorf("%s:\ngot  %.300s\nwant %s", s.about, got, s.want)
		}
	}
}

func wantMistakes(t *testing.T, samples []sample) {
	t.Helper()
	for _, s := range samples {
		if _, err := load(s.name, s.data); err == nil || !strings.Contains(err.Error(), s.want) {
			t.Errorf("%s:\ngot  %v\nwant %s", s.about, err, s.want)
		}
	}
}

func lines(rows string) string { return strings.ReplaceAll(rows, "/", "\n") + "\n" }

func utf16(text string) string {
	encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

const (
	lake   = "S../.X./X.G"
	bend   = "#S###/#...#/###G#"
	crates = "######/#SB.p#/#P...#/######"
	mouse  = "#######/#..G#.#/#.###.#/#S.G..#/#######"
)

var textSamples = []sample{
	{"a lake", "a.txt", lines("SFF/FHF/HFG"), lake},
	{"a lake on one line", "a.txt", `desc=["SFF", "FHF", "HFG"]`, lake},
	{"a lake in a call", "a.py", `env = gym.make("FrozenLake-v1", desc=['SFF', 'FHF', 'HFG'], is_slippery=True)`, lake},
	{"the first of several lakes", "a.txt", "MAPS = {\n  \"3x3\": [\n    \"SFF\",  # top\n    \"FHF\",\n    \"HFG\"\n  ],\n  \"2x2\": [\"SF\", \"HG\"],\n}", lake},
	{"a lake with remarks", "a.txt", lines("The lake/SFF   (S: starting point, safe)/FHF   (F: frozen)/HFG   (G: goal, where it is)"), lake},
	{"a lake from NumPy", "a.txt", lines("[[b'S' b'F' b'F']/ [b'F' b'H' b'F']/ [b'H' b'F' b'G']]"), lake},
	{"a lake as rendered", "a.txt", lines("  (Down)/\x1b[41mS\x1b[0mFF/FHF/HFG"), lake},
	{"a lake in a sheet", "a.csv", lines("s,f,f/f,h,f/h,f,g"), lake},
	{"a lake with spaces", "a.txt", lines("S F F//F H F//H F G"), lake},

	{"Pacman", "a.lay", lines("%%%%%%/%P.oG%/%  1 %/%%%%%%"), "######/#SccC#/#..C.#/######"},
	{"Pacman by any name", "a.txt", "\r\n  %%%% \r\n  %P.%\r\n  %%%%\r\n", "####/#Sc#/####"},
	{"Pacman for teams", "a.lay", lines("%%%%%/%1.2%/%%%%%"), "#####/#ScC#/#####"},

	{"A to B", "a.txt", lines("##B/#  /A #"), "##G/#../S.#"},
	{"A to B, stripped", "a.txt", lines("##B/#/A #"), "##G/#../S.#"},
	{"A to B, indented and titled", "a.txt", lines("Maze one//  ##B/  #  /  A #"), "##G/#../S.#"},
	{"A to B round the edges", "a.txt", lines("    / ## / A#B/ ###"), "..../.##./.S#G/.###"},
	{"walls alone", "a.txt", lines("# ###/#   #/### #"), bend},
	{"a wide gap is one", "a.txt", lines("#  ##/#   #/### #"), "#S.##/#...#/###G#"},
	{"no gaps", "a.txt", lines("#####/#   #/#####"), "#####/#G.S#/#####"},
	{"a bare map that might be a lake", "a.txt", "SG", "SG"},

	{"ones and zeros", "a.csv", lines("1,0,1,1,1/1,0,0,0,1/1,1,1,0,1"), bend},
	{"Excel's text", "a.txt", utf16("1\t0\t1\t1\t1\r\n1\t0\t0\t0\t1\r\n1\t1\t1\t0\t1\r\n"), bend},
	{"a named separator", "a.csv", "\ufeff" + lines("sep=!/1!0!1!1!1/1!0!0!0!1/1!1!1!0!1"), bend},
	{"a title, margins and quotes", "a.csv", lines(`"Caf` + "\xe9" + `, 1";;;;;;/;;;;;;/;"#";S;#;#;#;/;#;;;;#;/;#;#;#;g;#;/;;;;;;/By Ada;;;;;;`), bend},
	{"an empty row is floor", "a.csv", lines("S,#/,/#,G"), "S#/../#G"},
	{"heads from pandas", "a.csv", lines(",0,1,2,3,4/0,1,0,1,1,1/1,1,0,0,0,1/2,1,1,1,0,1"), bend},
	{"lettered heads", "a.csv", lines("A|B|C|D|E/1|0|1|1|1/1|0|0|0|1/1|1|1|0|1"), bend},
	{"decimals", "a.txt", lines("1.0e+00 0.0 1 1 1/1 0 0  0 1/1 1 1 0 TRUE"), bend},
	{"points between commas", "a.csv", lines("1.0,0.0,1.0,1.0,1.0/1.0,0.0,0.0,0.0,1.0/1.0,1.0,1.0,0.0,1.0"), bend},
	{"remarks at the side", "a.csv", lines("#,S,#,#,#,,S is the start/#,,,,#,,/#,#,#,G,#,,"), bend},
	{"digits alone", "a.txt", lines("10111/10001/11101"), bend},
	{"a list of lists", "a.txt", lines("maze = [/  [1, 0, 1, 1, 1],/  [1, 0, 0, 0, 1], [1, 1, 1, 0, 1],/]"), bend},

	{"ends that are numbers", "a.csv", lines("1,2,1,1,1/1,0,0,0,1/1,1,1,3,1"), bend},
	{"ends that are letters", "a.csv", lines("1,A,1,1,1/1,0,0,0,1/1,1,1,B,1"), bend},
	{"one end, and a gap for the other", "a.csv", lines("1,0,1,1,1/1,0,0,0,1/1,1,1,G,1"), bend},
	{"one end alone", "a.csv", lines("1,1,1,1,1/1,2,0,0,1/1,1,1,1,1"), "#####/#S.G#/#####"},
	{"walls of X", "a.csv", lines("X, ,X,X,X/X, , , ,X/X,X,X, ,X"), bend},
	{"an X among walls", "a.csv", lines("#,S,#,#,#/#,,X,,#/#,#,#,G,#"), "#S###/#.X.#/###G#"},
	{"letters under a size", "a.csv", lines("5,3,,,/M,,M,M,M/M,,,,M/M,M,M,,M"), bend},
	{"digits alone, under titles", "a.txt", lines("Six mazes, number 1/MY OWN WORK/10111/10001/11101"), bend},
	{"a start alone in its row", "a.csv", lines("A,,,/M,M,M,/,,,/,M,M,M/,M,M,M/,,,B"), "S.../###./..../.###/.###/...G"},
	{"symbols in two cases and widths", "a.csv", lines("x,,x,x,x/X,,,,X/Ｘ,X,X,,X"), bend},
	{"words", "a.csv", lines("wall,start,wall,wall,wall/wall,path,path,path,wall/wall,wall,wall,Exit,wall"), bend},
	{"letters with no separator", "a.csv", lines("XAXXX/XOOOX/XXXBX"), bend},
	{"stars", "a.txt", lines("*-***/*---*/***-*"), bend},
	{"the first of two grids", "a.csv", lines("1,0,1,1,1/1,0,0,0,1/1,1,1,0,1//1,1,1,1,1/0,0,0,0,0/1,1,1,1,1"), bend},
	{"pyamaze", "a.csv", lines(`  cell  ,E,W,N,S/"(1, 1)",1,0,0,1/"(2, 1)",0,0,1,0/"(1, 2)",0,1,0,1/"(2, 2)",0,0,1,0`), "#####/#G..#/#.#.#/#.#S#/#####"},

	{"Sokoban", "a.xsb", lines("; 1 # @ $//######/#@$ .#/#*   #/######//; 2//#####/#@$.#/#####"), crates},
	{"Sokoban under titles", "a.txt", lines("*********/# Caf\xe9 by a@b #/*********//Level #1/'First'/######/#@$-.#/#*___#/######/Title: $1/Author: Ada"), crates},
	{"Sokoban in letters", "a.sok", lines("######/#pb-.#/#B---#/######"), crates},
	{"Sokoban in XML", "a.slc", lines(`<?xml version="1.0"?>/<SokobanLevels>/ <Level Id="1">`) + "  <L>######</L>\n  <L>#@$ .#</L>\n  <L>#*   #</L>\n  <L>######</L>\n </Level>\n</SokobanLevels>", crates},
	{"packed Sokoban", "a.sok", "6#|#@$-.#|#*3-#|2(3#)", crates},
	{"numbered rows", "a.txt", lines(" 1|######/ 2|#@$ .#/ 3|#*   #/ 4|######"), crates},
	{"blocks in the edge", "a.sok", lines("######/#@$-.#/*-$.-*/######"), "######/#SB.p#/P.Bp.P/######"},
	{"an edge of blocks", "a.sok", lines("*****/*@$.*/*****"), "PPPPP/PSBpP/PPPPP"},
	{"banners that touch a puzzle", "a.sok", lines("********/######/#@$ .#/#*   #/######/********"), crates},
	{"packed letters, before another", "a.sok", lines("One/6#|#pb-.#|#B3-#|6#//Two/#####/#@$.#/#####"), crates},
	{"the space round a puzzle", "a.xsb", lines("   ###/ ###.#/ #@$ #/ #####"), "#####/###p#/#SB.#/#####"},

	{"numbered cells", "a.num", lines("0 0 0 0 1 1/0 1 1 0 0 1/1 0 1 0 1 0/1 1 1 1 0 0/2 0 0 1 1 0/2 1 1 1 0 1"), mouse},
	{"numbered cells by any name", "a.txt", lines("X,Y,N,E,S,W/2,1,1,1,0,1/0,0,0,0,1,1/0,1,1,0,0,1/1,0,1,0,1,0/1,1,1,1,1,0/2,0,0,1,1,0"), mouse},
	{"a narrow drawing", "a.txt", lines("+--+--+--+/|     |  |/+  +--+  +/|        |/+--+--+--+"), mouse},
	{"a drawing called .maz", "a.maz", lines("o---o---o---o/|       |   |/o   o---o   o/|           |/o---o---o---o"), mouse},
}

func TestTextForms(t *testing.T) { wantMaps(t, textSamples) }

func TestMistakesInTextFormsNameTheLineAndCause(t *testing.T) {
	const forms = ":1: this file is in no form that opens. Those are: a level (.toml)"
	wantMistakes(t, []sample{
		{"prose", "a.txt", "Dear Ada,\nA maze is on its way.\n", forms},
		{"a program", "a.exe", "MZ\x90\x00\x03\x00", forms},
		{"a table", "a.csv", lines("trial,ticks,learner/1,20,mona/2,14,mona"), forms},
		{"a table with a row like a grid's", "a.csv", lines("trial,x,y,learner,ticks/1,2,0,mona,7"), forms},
		{"a table of small numbers", "a.csv", lines("seed,ticks,won/1,8,1/1,8,0/1,8,1/1,8,1"), forms},
		{"a missing cell of pyamaze's", "a.csv", lines(`cell,E,W,N,S/"(1, 1)",0,0,0,0/"(2, 2)",0,0,0,0`), "no line for the cell (2, 1)"},
		{"other JSON", "a.json", `{"layers": [1, 0]}`, forms},
		{"other XML", "a.xml", `<svg></svg>`, forms},
		{"a slip in a lake", "a.txt", lines("SFF/FQF/HFG"), `:2: unknown map symbol "Q" at [1, 1]; want one of: S, F, H, G`},
		{"a wrong row in a lake", "a.txt", lines("SFF/abc/HFG"), `:2: unknown map symbol "a"`},
		{"a short lake row", "a.txt", lines("SFF/FH/HFG"), ":2: got 2 tiles, want 3"},
		{"a lake with no start", "a.txt", lines("FFF/HFG"), "put an S in it"},
		{"a slip in Pacman", "a.lay", lines("%%%%/%P?%/%%%%"), `:2: unknown map symbol "?"`},
		{"a short Pacman row", "a.lay", lines("%%%%%/%P.%/%%%%%"), ":2: got 4 tiles, want 5"},
		{"no Pacman", "a.lay", lines("%%%%/%..%/%%%%"), "put a P in it"},
		{"too many crumbs", "a.lay", "P" + strings.Repeat(".", 99) + "\n" + strings.Repeat(strings.Repeat(".", 100)+"\n", 50), ":1: 5099 crumbs are past the limit"},
		{"no B", "a.txt", lines("###/A  /###"), "put a B in it"},
		{"a slip from A to B", "a.txt", lines("####/A ?B/####"), `:2: unknown map symbol "?" at [2, 1]; want one of: #, a space, A, B`},
		{"a slip in a sheet's first row", "a.csv", lines("Title/1,0.5,1/1,0,1"), `:2: got "0.5" in column 2`},
		{"a short row in a sheet", "a.csv", lines("1,0,1/1,0/1,0,1"), ":2: got 2 cells, want 3"},
		{"a wide sheet", "a.csv", strings.Repeat("1,0,", 1500) + "1\n", "past the limit of 2048 tiles a side"},
		{"a slip in Sokoban", "a.xsb", lines("; 1/######/#@$.q#/######"), `:3: unknown map symbol "q"`},
		{"no pusher", "a.xsb", lines("#####/# $.#/#####"), "has 0 starts"},
		{"too few plates", "a.xsb", lines("######/#@$$.#/######"), "more blocks ($) than plates"},
		{"a short cell", "a.num", lines("0 0 1 1 1 1/0 1 1 1 1"), ":2: got 5 values, want 6"},
		{"a cell twice", "a.num", lines("0 0 1 1 1 1/0 0 1 1 1 1"), ":2: the cell 0 0 is already on line 1"},
		{"a missing cell", "a.num", lines("0 0 1 1 1 1/1 1 1 1 1 1"), "no line for the cell 0 1"},
		{"a far cell", "a.num", lines("0 99999999 1 1 1 1"), "to the limit of 1022"},
		{"a cut .maz", "a.maz", strings.Repeat("\x0e\x01", 100), "got 200 bytes, want 256"},
	})
}

func TestBytesOfCellsComeToWhatTheirLinesDo(t *testing.T) {
	var cells []byte
	var numbered strings.Builder
	for i := range 256 {
		walls := byte(i * i / 7 % 16)
		cells = append(cells, walls)
		fmt.Fprintln(&numbered, i/16, i%16, walls&1, walls>>1&1, walls>>2&1, walls>>3)
	}
	level, err := load("a.num", numbered.String())
	if err != nil {
		t.Fatal(err)
	}
	want := strings.ReplaceAll(strings.TrimSpace(level.Spec.(*tiles.Spec).Map), "\n", "/")
	wantMaps(t, []sample{{"by name", "a.MAZ", string(cells), want}, {"by content", "a.bin", string(cells), want}})
}
