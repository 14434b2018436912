package tiles

import (
	"fmt"
	"strings"
	"testing"

	"vivarium/game/ui/workbench"
	"vivarium/levels"
	"vivarium/levels/patch"
	"vivarium/world/tiles"
)

func TestEveryPartHasBothRulesAndALook(t *testing.T) {
	for _, part := range tiles.Parts {
		if l := lookOfKind(part.Kind); l.kind != part.Kind || l.label == "" || l.art == nil && part.Kind != tiles.Floor {
			t.Errorf("%q has rules, so it needs an entry with a label and art in looks.go", part.Kind)
		}
	}
	for _, l := range looks {
		if l.kind.Part() == nil {
			t.Errorf("%q has a look and no rules", l.kind)
		}
	}
}

func TestThePalettesWordForAKindLeadsToIt(t *testing.T) {
	for _, part := range tiles.Parts {
		label := lookOfKind(part.Kind).label
		if strings.EqualFold(label, string(part.Kind)) {
			continue
		}
		_, err := levels.Parse(levels.Source{Name: "a.toml", Text: fmt.Sprintf("world = { map = 'SiG', legend.i.kind = %q }", label)}, 1)
		if want := fmt.Sprintf("did you mean %q?", part.Kind); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", label, err, want)
		}
	}
}

func TestAllThatThePaletteOffersPaintsAGoodLevel(t *testing.T) {
	const text = "[world]\nmap = '''\nS.G\n'''\n"
	for i := range looks {
		for _, v := range looks[i].variants(tiles.BuiltIn) {
			g, d := gridOf(&tiles.Spec{Map: "S.G"}), &workbench.Draft{Text: patch.New(text)}
			g.rows[0][1] = g.enter(d, v)
			d.Text.SetMap([]string{"world", "map"}, g.lines())
			painted, err := d.Text.Result()
			if err != nil {
				t.Fatal(err)
			}
			level, err := levels.Parse(levels.Source{Name: "painted.toml", Text: painted}, 1)
			if err != nil {
				t.Errorf("%s, %s: %v", looks[i].label, v.label(), err)
			} else if got := level.World.(*tiles.World).Tile(1, 0).Entry; lookOf(&got) != &looks[i] || !alike(got, v.Entry) {
				t.Errorf("%s, %s: painted %+v", looks[i].label, v.label(), got)
			}
		}
	}
}
