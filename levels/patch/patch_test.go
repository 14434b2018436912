package patch_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"
	"pgregory.net/rapid"

	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/levels/patch"
	"vivarium/world/tiles"
)

func path(key string) []string { return document.SplitKey(key) }

func set(key, value string) func(*patch.Text) {
	return func(t *patch.Text) { t.Set(path(key), value) }
}

func remove(key string) func(*patch.Text) { return func(t *patch.Text) { t.Remove(path(key)) } }

func add(list, table string) func(*patch.Text) { return func(t *patch.Text) { t.Append(list, table) } }

func draw(rows ...string) func(*patch.Text) {
	return func(t *patch.Text) { t.SetMap(path("world.map"), rows) }
}

func TestEditsAreTidy(t *testing.T) {
	for _, c := range []struct {
		name, before string
		edit         func(*patch.Text)
		after        string
	}{
		{"a value keeps its comment", "name  = 'a' # why\n", set("name", "b c"), "name  = \"b c\" # why\n"},
		{"the same value stays as typed", "name = 'a'\n", set("name", `"a"`), "name = 'a'\n"},
		{"a key follows its neighbours", "[world]\n  doors = 3 # few\n\n# next\n[[agent]]\n", set("world.length", "4"), "[world]\n  doors = 3 # few\n  length = 4\n\n# next\n[[agent]]\n"},
		{"no last newline", "[world]\ndoors = 3", set("world.length", "4"), "[world]\ndoors = 3\nlength = 4\n"},
		{"the first key of all", "# Mine\n\n# The world\n[world]\n", set("name", "a"), "# Mine\n\nname = \"a\"\n\n# The world\n[world]\n"},
		{"a new table", "[world]\nslip = 0\n[[agent]]\n", set(`world.legend."?"`, "{kind='key'}"), "[world]\nslip = 0\n\n[world.legend]\n\"?\" = { kind = \"key\" }\n\n[[agent]]\n"},
		{"dotted keys", "world.doors = 3\nname = 'a'\n", set("world.length", "4"), "world.doors = 3\nworld.length = 4\nname = 'a'\n"},
		{"an inline table", "world = {doors=3} # c\n", set("world.length", "4"), "world = {doors=3, length = 4} # c\n"},
		{"every creature", "[[agent]]\nstep = 1\n\n[[agent]]\n", set("agent.step", "3"), "[[agent]]\nstep = 3\n\n[[agent]]\nstep = 3\n"},
		{"a lone table by name", "[landmark]\nname = 'tree'\n", set("landmark.tree.range", "3"), "[landmark]\nname = 'tree'\nrange = 3\n"},
		{"the implied creature", "[world]\n\n[[phase]]\n", set("agent.1.learner", "q"), "[world]\n\n[[agent]]\nlearner = \"q\"\n\n[[phase]]\n"},
		{"a second creature", "[agent] # her\n[agent.mona]\na = 1\n", add("agent", "{learner='q'}"), "[[agent]] # her\n[agent.mona]\na = 1\n\n[[agent]]\nlearner = \"q\"\n"},
		{"a landmark before the creatures", "[world]\n\n[[agent]]\n", add("landmark", "{at=[1,2]}"), "[world]\n\n[[landmark]]\nat = [1, 2]\n\n[[agent]]\n"},
		{"a list on lines", "wall = [\n  {a=1}, # one\n]\n", add("wall", "{a=2}"), "wall = [\n  {a=1}, # one\n  { a = 2 },\n]\n"},
		{"a table goes", "[world]\n\n[[wall]]\na = 1\n\n# two\n[[wall]]\na = 2\n", remove("wall.1"), "[world]\n\n# two\n[[wall]]\na = 2\n"},
		{"the last table goes", "[world]\n\n[[agent]]\n\n[agent.mona]\na = 1\n", remove("agent.1"), "[world]\n"},
		{"an item's line goes", "wall = [\n  {a=1}, # one\n  {a=2}, # two\n]\n", remove("wall.1"), "wall = [\n  {a=2}, # two\n]\n"},
		{"an inline key goes", "world = { a = 1, b = 2 }\n", remove("world.b"), "world = { a = 1 }\n"},
		{"a map keeps its indentation", "world.map = \"\"\"\n\n  S.  \n  .G\n  \"\"\" # c\n", draw("S.", "#G", "##"), "world.map = \"\"\"\n\n  S.  \n  #G\n  ##\n  \"\"\" # c\n"},
		{"a map on one line opens out", "world.map = \"S.\\n.G\"\n", draw("S#", ".G"), "world.map = '''\nS#\n.G\n'''\n"},
		{"a backslash changes the quotes", "world.map = \"\"\"\nS.\n\"\"\"\n", draw(`S\`), "world.map = '''\nS\\\n'''\n"},
	} {
		text := patch.New(c.before)
		c.edit(text)
		if got, err := text.Result(); err != nil || got != c.after {
			t.Errorf("%s: error %v, and the text differs:\n%s", c.name, err, cmp.Diff(c.after, got))
		}
	}
}

func TestAnEditThatMakesNoSenseIsAnError(t *testing.T) {
	for _, key := range []string{"agent.3.step", "name.first"} {
		text := patch.New("name = 'a'\n[[agent]]\n")
		text.Set(path(key), "1")
		text.Set(path("about"), "later edits change nothing")
		if got, err := text.Result(); err == nil || !strings.Contains(err.Error(), key) || strings.Contains(got, "about") {
			t.Errorf("%s: got error %v and %q", key, err, got)
		}
	}
}

// spellings are levels typed in every way. Each comment has a line to itself.
var spellings = []string{
	levels.Starter,
	"# 1\n[world]\nmap = 'S.G'",
	"# 1\nworld.map = '''\n\tS.\n\t.G'''\n# 2\nagent.learner = 'q' \nworld.legend.k.kind = \"key\"\nagent.q.rate = 1\n# 3\nname = \"a # [b\"\n",
	"world = { map = \"S.G\", legend = {}, legend2.a = 1 }\n# 1\nagent = { learner = 'q' }\nlandmark = []\nwall = [ # 2\n]\n",
	"landmark = [\n  # 1\n  { name = 'a', at = [1, 2] },\n  # 2\n  {name = \"]\\\"\"} ,{}\n  # 3\n]\nagent = [{}]\n[ world ]\n\"map\"='''S'''''\nlegend.'='.kind='key'\n",
	"[world.legend.k]\nkind = 'key'\n# 1\n[agent.mona]\nmax_level = 0\n\n[ landmark ]\nname = 'a'\n[world]\nmap = \"\"\"S\\\n G\"\"\"\n",
	"[agent.mona]\nhistory = 1\n[agent]\nstep = 1\n[[agent.mediator]]\nname = 'm'\n# 1\n[world.legend]\n",
	"[[agent]]\n[[landmark]]\n  name = 'a'\n[[agent]]\n# 1\n[agent.mona]\nhistory = 1\n[world]\nmap = 'S'\n[[landmark]]\n# 2\n",
}

// meaning is a document with lone tables as lists, and the Mona that is implied.
func meaning(t *rapid.T, text string) *document.Node {
	if err := toml.Unmarshal([]byte(text), new(struct{})); err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	root, err := document.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	if root.Child("agent") == nil {
		root.Fields = append(root.Fields, document.Field{Key: "agent", Value: &document.Node{}})
	}
	for i, field := range root.Fields {
		if field.Value.Kind == document.Table && slices.Contains(levels.Lists, field.Key) {
			root.Fields[i].Value = &document.Node{Kind: document.List, Items: []*document.Node{field.Value}}
		}
	}
	return root
}

// leaves lists every plain value with its path.
func leaves(prefix string, node *document.Node) (all []string) {
	if node.Kind != document.Table && node.Kind != document.List {
		if prefix == ".world.map" {
			rows, _ := tiles.Rows(node.Text)
			return []string{fmt.Sprintf("%s=%q", prefix, rows)}
		}
		return []string{prefix + "=" + node.String()}
	}
	for _, field := range node.Fields {
		all = append(all, leaves(prefix+"."+field.Key, field.Value)...)
	}
	for i, item := range node.Items {
		all = append(all, leaves(prefix+"."+strconv.Itoa(i+1), item)...)
	}
	slices.Sort(all)
	return all
}

// editBoth makes one random edit in the text, and returns the tree that it should then mean.
func editBoth(t *rapid.T, text *patch.Text, tree *document.Node) *document.Node {
	pick := func(options ...string) string { return rapid.SampledFrom(options).Draw(t, "") }
	list := pick("agent", "landmark", "wall")
	if tree.Child(list) == nil {
		tree.Fields = append(tree.Fields, document.Field{Key: list, Value: &document.Node{Kind: document.List}})
	}
	items := tree.Child(list)
	key := path(pick("name", "paused", "world.slip", "world.legend.k", `world.legend."#"`, "world.legend.'='"))
	index := rapid.IntRange(-1, len(items.Items)-1).Draw(t, "item")
	if index >= 0 {
		key = path(list + "." + strconv.Itoa(index+1) + "." + pick("name", "at", "mona.history", "q.rate"))
	}
	value := pick("1", "true", `"it's # \"x\""`, "[3, 4]", `{ kind = "door", when = ["a"] }`, `"two\nlines"`)
	switch op := pick("set", "set", "remove", "append", "drop", "map"); {
	case op == "remove" && (index < 0 || len(items.Items[index].Fields) > 1):
		text.Remove(key)
		if owner, whole := tree.Find(key[:len(key)-1]); whole {
			owner.Fields = slices.DeleteFunc(owner.Fields, func(field document.Field) bool { return field.Key == key[len(key)-1] })
		}
		return tree
	case op == "append":
		text.Append(list, "{ at = "+value+", step = 1 }")
		items.Items = append(items.Items, document.ParseValue("{ at = "+value+", step = 1 }"))
		return tree
	case op == "drop" && index >= 0:
		text.Remove(key[:2])
		items.Items = slices.Delete(items.Items, index, index+1)
		return tree
	case op == "map":
		rows := rapid.SliceOfN(rapid.StringMatching(`[#.S'"\\é]{1,5}`), 1, 4).Draw(t, "rows")
		key, value = path("world.map"), document.Quote(strings.Join(rows, "\n"))
		text.SetMap(key, rows)
	default:
		text.Set(key, value)
	}
	tree, err := tree.With(key, document.ParseValue(value), "", 0)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func comments(text string) (all []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "# ") {
			all = append(all, line)
		}
	}
	return all
}

func TestAnyEditsChangeOnlyWhatTheyNameAndKeepEveryComment(t *testing.T) {
	for _, original := range spellings {
		rapid.Check(t, func(t *rapid.T) {
			before := original
			for range 6 {
				text := patch.New(before)
				want := editBoth(t, text, meaning(t, before))
				after, err := text.Result()
				if err != nil {
					t.Fatalf("%v in\n%s\nfrom\n%s", err, after, before)
				}
				if diff := cmp.Diff(leaves("", want), leaves("", meaning(t, after))) + cmp.Diff(comments(original), comments(after)); diff != "" {
					t.Fatalf("%s\nin\n%s\nfrom\n%s", diff, after, before)
				}
				before = after
			}
		})
	}
}

func TestSettingsInTheTextGiveTheSameLevel(t *testing.T) {
	settings := []levels.Setting{levels.UseLearner("q"), {Key: "agent.mona.max_level", Value: "0"}, {Key: "world.time_limit", Value: "77"}, {Key: "name", Value: "Bare words"}}
	for _, name := range levels.BuiltinNames() {
		source, _ := levels.Builtin(name)
		text := patch.New(source.Text)
		text.Apply(settings...)
		patched, err := text.Result()
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		source.Settings = settings
		want, wantErr := levels.Parse(source, 1)
		got, err := levels.Parse(levels.Source{Name: name, Text: patched}, 1)
		if (err == nil) != (wantErr == nil) || err == nil && got.Name != want.Name {
			t.Fatalf("%s: got error %v, want %v", name, err, wantErr)
		}
		for _, key := range []string{"world", "agent"} {
			if err == nil && !slices.Equal(leaves("", got.Value(key)), leaves("", want.Value(key))) {
				t.Errorf("%s: got %v, want %v", name, got.Value(key), want.Value(key))
			}
		}
	}
}
