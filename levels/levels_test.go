package levels_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/world"
	"vivarium/world/plane"
	"vivarium/world/rooms"
	"vivarium/world/tiles"
)

func load(name, text string, settings ...levels.Setting) (*levels.Level, error) {
	source, err := levels.Decode(name, []byte(text))
	if err != nil {
		return nil, err
	}
	source.Settings = settings
	return levels.Parse(source, 1)
}

func mustLoad(t *testing.T, name, text string, settings ...levels.Setting) *levels.Level {
	t.Helper()
	level, err := load(name, text, settings...)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

const (
	bareMap = "#####\n#S.G#\n# #\n#####\n"
	clean   = "name = 'Café'\n[world]\nkind = 'tiles'\nmap = '''\n" + bareMap + "'''\n[[agent]]\nlearner = 'mona'\n"
	arena   = "[world]\nkind = 'plane'\n[[landmark]]\nname = 'tree'\nat = [50, 50]\nrange = 70\n"
)

func TestSpellingsGiveTheSameLevel(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			if err != nil {
				t.Fatal(err)
			}
			return encoded
		}
	}
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	indent := func(by string) func(string) string {
		return func(text string) string { return regexp.MustCompile(`(?m)^#`).ReplaceAllString(text, by+"#") }
	}
	spellings := []struct {
		name    string
		respell func(string) string
	}{
		{"CRLF", replace("\n", "\r\n")},
		{"CR", replace("\n", "\r")},
		{"byte-order mark", func(text string) string { return "\ufeff" + text }},
		{"UTF-16 LE", utf16(unicode.LittleEndian)},
		{"UTF-16 BE", utf16(unicode.BigEndian)},
		{"spaces before the map", indent("    ")},
		{"tabs before the map", indent("\t")},
		{"trailing spaces", replace("\n", "  \t\n")},
		{"blank lines round the map", replace(bareMap, "\n  \n"+bareMap+"\n\n")},
		{"no last newline", func(text string) string { return strings.TrimSuffix(text, "\n") }},
		{"lower-case symbols", replace("S.G", "s.g")},
		{"capitals", replace("'mona'", "'Mona'", "'tiles'", "'Tiles'")},
		{"one agent table", replace("[[agent]]", "[agent]")},
	}
	want := string(mustLoad(t, "a.toml", clean).World.AppendLayout(nil))
	for _, spelling := range spellings {
		for _, file := range [][2]string{{"a.toml", clean}, {"mon été.TOML", clean}, {"a map.txt", bareMap}} {
			level, err := load(file[0], spelling.respell(file[1]))
			if err != nil {
				t.Errorf("%s: %v", spelling.name, err)
			} else if string(level.World.AppendLayout(nil)) != want || level.Agents[0].Learner != "mona" || file[1] == clean && level.Name != "Café" {
				t.Errorf("%s in %s gives another level", spelling.name, file[0])
			}
		}
	}
}

func TestTheLegendCanClaimLowerCase(t *testing.T) {
	level := mustLoad(t, "a.toml", "[world]\nmap = 'Sg'\nlegend.g = { kind = 'mark' }")
	if kind := level.World.(*tiles.World).Tile(1, 0).Kind; kind != tiles.Mark {
		t.Errorf("got %s, want a mark", kind)
	}
}

func TestMistakesNameTheLineAndCause(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(clean, from, to, 1) }
	for _, test := range []struct{ file, text, want string }{
		{"a.toml", "", `a.toml:1: the file is empty`},
		{"a.txt", " \n\n", `a.txt:1: the file is empty`},
		{"a.toml", edit("learner", "lerner"), `a.toml:11: agent.1.lerner = "mona": unknown key "lerner"; did you mean "learner"?`},
		{"a.toml", edit("kind", "knid"), `a.toml:3: world.knid = "tiles": unknown key "knid"; did you mean "kind"?`},
		{"a.toml", clean + "learner = 'asn'", `a.toml:12: repeated key learner: line 11 already has it`},
		{"a.toml", clean + "[world]", `a.toml:12: repeated key world: line 2`},
		{"a.toml", edit("'mona'", "'mnoa'"), `a.toml:11: agent.1.learner = "mnoa": unknown learner "mnoa"; did you mean "mona"?`},
		{"a.toml", edit("'mona'", "mona"), "a.toml:11: "},
		{"a.toml", edit("'mona'", "“mona”"), "use straight quotes"},
		{"a.toml", edit("'tiles'", "'tile'"), `a.toml:3: world.kind = "tile": unknown kind of world "tile"; did you mean "tiles"?`},
		{"a.toml", edit("S.G", "S?G"), `a.toml:6: world.map: unknown map symbol "?" at [2, 1]`},
		{"a.txt", "\n###\n#S?\n", `a.txt:3: unknown map symbol "?"`},
		{"a.toml.txt", clean, "ends in .toml"},
		{"a.toml", edit("S.G", "..G"), `a.toml:4: world.map: the map has no start`},
		{"a.txt", "#.G#", `a.txt:1: the map has no start`},
		{"a.toml", clean + "at = [0, 0]", `a.toml:12: agent.1.at = [0, 0]: [0, 0] is inside a wall`},
		{"a.toml", clean + "at = [9, 1]", `a.toml:12: agent.1.at = [9, 1]: [9, 1] is outside the world`},
		{"a.toml", clean + "max_level = 0", `go in [agent.mona]`},
		{"a.toml", clean + "[agent.asn]\nc = nan", `a.toml:13: agent.1.asn.c = nan: want a number`},
		{"a.toml", "[world]\nmap = 'SiG'\nlegend.i.kind = 'moss'", `unknown choice; want one of: `},
		{"a.toml", "[world]\nmap = 'SiG'\nlegend.i.kind = 'cap'", `did you mean "cat"? The choices are: `},
		{"a.toml", clean + "[agent.mona]\nmax_mediator = 3", `did you mean "max_mediators"?`},
		{"a.toml", clean + "count = '3'", "want a whole number, without quotes"},
		{"a.toml", clean + "count =\u00a03", "no-break space"},
		{"a.toml", clean + "count =\u00a03", "U+00A0"},
		{"a.toml", clean + "count = 3\u00a0", "U+00A0"},
		{"a.toml", clean + "\u00a0count = 3", "U+00A0"},
		{"a.toml", clean + "name = “Ada”", "U+201C '“'"},
		{"a.toml", clean + "count = 10001", `a.toml:12: agent.1.count = 10001: past the limit of 10000`},
		{"a.toml", "version = 2\nnovelty = 1\n" + clean, `a.toml:1: version = 2: this level needs a newer Vivarium`},
		{"a.toml", edit("Café", "Caf\xe9"), `a.toml:1: this is not UTF-8 text`},
		{"a.toml", strings.Replace(arena, "70", "0", 1), `a.toml:6: landmark.1.range = 0: want a number from 0.001`},
		{"a.toml", strings.Replace(arena, "70", "nan", 1), `a.toml:6: landmark.1.range = nan`},
		{"a.toml", strings.Replace(arena, "50]", "inf]", 1), `a.toml:5: landmark.1.at = [50, inf]: want two numbers`},
		{"a.toml", strings.Replace(arena, "range = 70\n", "", 1), `a.toml:3: landmark.1.range: this key is missing`},
		{"a.toml", arena + "[[landmark]]\nname = 'tree'\nat = [1, 1]\nrange = 1", `a.toml:8: landmark.2.name = "tree": another landmark`},
		{"a.toml", arena + "[[agent]]\nat = [101, 5]", `a.toml:8: agent.1.at = [101, 5]: [101, 5] is outside the world`},
		{"a.toml", arena + "[[agent]]\nat = [5, 5]\n[[wall]]\nfrom = [0, 0]\nto = [9, 9]", `a.toml:8: agent.1.at = [5, 5]: [5, 5] is inside a wall`},
		{"a.toml", arena + "[[phase]]\nticks = 5\nremove = 'tre'", `a.toml:9: phase.1.remove = "tre": unknown landmark "tre"; did you mean "tree"?`},
		{"a.toml", arena + "[[phase]]\nticks = 5\nmove = { tree = [500, 5] }", `a.toml:9: landmark.tree.at=[500, 5]: outside the world`},
		{"a.toml", arena + "[[phase]]\nticks = 5\nset = { world.nose = 1 }", `a.toml:9: world.nose=1: unknown key "nose"; did you mean "noise"?`},
		{"a.toml", arena + "[[phase]]\ntrials = 5", `a.toml:8: phase.1.trials = 5: no trial ends here`},
		{"a.toml", "[world]\nkind = 'rooms'\npath = [1, 4]", `a.toml:3: world.path = [1, 4]: there is no door 4`},
		{"a.toml", "[world]\nmap = 'SkD'\n[world.legend]\nk = { kind = 'key' }\nD = { kind = 'door', when = 'kye' }", `a.toml:5: world.legend.D.when = "kye": unknown key, switch, face or apparatus "kye"; did you mean "key"?`},
		{"a.txt", "S" + strings.Repeat(".", tiles.MaxSide), "past the limit of 2048 tiles a side"},
		{"a.txt", strings.Repeat("#", levels.MaxFileSize+1), "past the limit of 16 MB"},
		{"a.map", "height 3\nwidth 2\nmap\n..\n..\n", "a.map:5: got 2 rows, want the header's height of 3"},
		{"a.map", "height 99999\nwidth 2\nmap\n..\n", "a.map:3: the map is 2×99999, past the limit"},
		{"a.maze", "+---+\n| ? |\n+---+\n", `a.maze:2: unknown maze symbol " ? "`},
	} {
		if _, err := load(test.file, test.text); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got  %v\nwant %s", err, test.want)
		}
	}
}

func TestSettings(t *testing.T) {
	text := arena + "[[agent]]\nlearner = 'asn'\n[[agent]]\nname = 'Ada'\n"
	var settings []levels.Setting
	for _, typed := range []string{"agent.step=3", "agent.Ada.learner=q", "agent.1.asn.c = 0.5", "landmark.tree.at=[1, 2]", "name=Two words"} {
		setting, err := levels.ParseSetting(typed)
		if err != nil {
			t.Fatal(err)
		}
		settings = append(settings, setting)
	}
	level := mustLoad(t, "a.toml", text, settings...)
	first, second := level.Agents[0], level.Agents[1]
	got := fmt.Sprint(first.Step, second.Step, first.Params[0], " ", second.Learner, " ", level.Landmarks[0].At, " ", level.Name)
	if want := "3 3 0.5 q [1, 2] Two words"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, bad := range []levels.Setting{{Key: "agent.3.step", Value: "1"}, {Key: "landmark.oak.at", Value: "[1,1]"}, {Key: "world.kind.x", Value: "1"}, {Key: "agent.step", Value: "1\nat=[1,1]"}} {
		if _, err := level.With(bad); err == nil {
			t.Errorf("%s is taken", bad)
		}
	}
}

func TestAnEditWinsOverOnlyWhatItTouches(t *testing.T) {
	level := mustLoad(t, "a.toml", arena, levels.Setting{Key: "world.noise", Value: "0.5"}, levels.Setting{Key: "landmark.tree.range", Value: "9"})
	drag := level.MoveLandmark(0, world.Point{X: 1, Y: 1})
	edited, kept, err := level.EditedIn(nil, strings.Replace(arena, "70", "30", 1), []levels.Setting{drag})
	if err != nil {
		t.Fatal(err)
	}
	if tree := edited.Landmarks[0]; tree.Range != 30 || tree.At.X != 1 || edited.World.Offer().Noise != 0.5 || len(kept) != 1 {
		t.Errorf("got %+v, noise %v and changes %v", tree, edited.World.Offer().Noise, kept)
	}
	if _, kept, err = level.EditedIn(nil, "[world]\nkind = 'plane'", []levels.Setting{drag}); err != nil || len(kept) != 0 {
		t.Errorf("deleting the landmark gives %v and keeps %v", err, kept)
	}
}

func TestCreaturesGetDistinctNames(t *testing.T) {
	level := mustLoad(t, "a.toml", clean+"count = 2\n[[agent]]\nname = 'Mona 2'\ncount = 2\n[[agent]]")
	var names []string
	for _, agent := range level.Agents {
		names = append(names, agent.Names...)
	}
	if want := []string{"Mona", "Mona 3", "Mona 2", "Mona 2 2", "Mona 4"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestMazeFormats(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{"o---o---o\n|       |\no   o---o\n|   .   |\no---o---o\n\n", "#####\n#G.G#\n#.###\n#S.G#\n#####"},
		{"+---+---+\r\n| G | S |\r\n+---+---+\r\n", "#####\n#G#S#\n#####"},
		{"type octile\nheight 2\nwidth 4\nmap\n.@GS\nT@.W\n", ".#.S\n##G#"},
	} {
		if got := strings.TrimSpace(mustLoad(t, "a.txt", test.text).Spec.(*tiles.Spec).Map); got != test.want {
			t.Errorf("got\n%s\nwant\n%s", got, test.want)
		}
	}
}

func TestBuiltinLevelsIntroduceThemselves(t *testing.T) {
	gallery, err := levels.Gallery()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range append(gallery, mustLoad(t, "a.toml", levels.Starter)) {
		builtin := level.Source.Name != "a.toml"
		if level.About == "" || level.Try == "" || builtin && (level.Watch == "" || !slices.Contains(levels.Groups, level.Group)) {
			t.Errorf("%s lacks an about, watch, try or known group", level.Source.Name)
		}
		if warning := level.Survey().Warning; strings.Contains(warning, "no way") {
			t.Errorf("%s: %s", level.Source.Name, warning)
		}
	}
}

func TestExamplesInTheDocsLoad(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	loaded := 0
	for _, page := range append(pages, "../README.md") {
		for _, block := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
			text := block[1]
			// A fragment is tried in a level that has what it needs.
			if !strings.Contains(text, "[world]") {
				text = "[world]\nmap = 'S.G'\n" + text
			}
			mustLoad(t, page+".toml", text)
			loaded++
		}
	}
	if loaded < 4 {
		t.Errorf("found only %d examples", loaded)
	}
}

func TestTheReferenceHasEveryKey(t *testing.T) {
	reference := read(t, "../docs/levels.md")
	for _, key := range slices.Concat(
		document.Keys(&levels.Level{}), document.Keys(&levels.Setup{}), document.Keys(&levels.Agent{}), document.Keys(&levels.Mediator{}),
		document.Keys(&levels.Phase{}), document.Keys(&levels.Prompt{}), document.Keys(&world.Landmark{}),
		document.Keys(&world.Wall{}), document.Keys(&tiles.Spec{}), document.Keys(&tiles.Entry{}), document.Keys(&plane.Spec{}), document.Keys(&rooms.Spec{}),
	) {
		if !strings.Contains(reference, "`"+key+"`") {
			t.Errorf("docs/levels.md lacks `%s`", key)
		}
	}
	experiments := read(t, "../docs/experiments.md")
	for _, key := range slices.Concat(document.Keys(&levels.Claim{}), document.Keys(&levels.Group{})) {
		if !strings.Contains(experiments, "`"+key+"`") {
			t.Errorf("docs/experiments.md lacks `%s`", key)
		}
	}
}

func fuzzLoad(f *testing.F, name string) {
	located := regexp.MustCompile(`^a\.\w+:[1-9]\d*: .`)
	f.Fuzz(func(t *testing.T, text string) {
		if level, err := load(name, text); err == nil {
			level.Survey()
		} else if !located.MatchString(err.Error()) || strings.Contains(err.Error(), "\n") {
			t.Errorf("the message is not one line of FILE:LINE: cause: %q", err)
		}
	})
}

func FuzzLevel(f *testing.F) {
	f.Add(levels.Starter)
	for _, name := range levels.BuiltinNames() {
		source, _ := levels.Builtin(name)
		f.Add(source.Text)
	}
	fuzzLoad(f, "a.toml")
}

func FuzzMaze(f *testing.F) {
	f.Add(bareMap)
	f.Add("o---o---o\n| S   G |\no---o---o\n")
	f.Add("type octile\nheight 2\nwidth 2\nmap\n.@\n..\n")
	fuzzLoad(f, "a.txt")
}

func BenchmarkLoad(b *testing.B) {
	for _, side := range []int{162, 512, 1619} {
		text := fmt.Sprintf("height %d\nwidth %[1]d\nmap\n", side) + strings.Repeat(strings.Repeat(".", side)+"\n", side)
		b.Run(fmt.Sprint(side, "×", side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				level, err := load("a.map", text)
				if err != nil || level.Survey().Shortest == nil {
					b.Fatal(err)
				}
			}
		})
	}
}
