package game_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers ranks every folder, from the top down, as docs/architecture.md draws
// them. A package imports only from its own folder and from the layers below.
var layers = [][]string{
	{"."},
	{"game/cmd"},
	{"game"},
	{"game/lab/papers", "game/ui/app"},
	{"game/protocol", "game/ui/film"},
	{"game/ui/editor", "game/ui/panel"},
	{"game/ui/view", "game/ui/sound"},
	{"game/kinds"},
	{"game/ui/workbench", "game/ui/happen"},
	{"game/ui/canvas", "game/ui/widget"},
	{"game/ui/input", "game/lab"},
	{"game/sim", "game/gfx", "game/platform"},
	{"levels"},
	{"levels/document", "agents", "world", "sprites", "game/internal"},
	{"world/lists"},
}

// rank finds the deepest folder of the layers that holds a package. The top and
// game hold only themselves.
func rank(pkg string) (folder string, layer int) {
	for folder = pkg; folder == pkg || folder != "." && folder != "game"; folder = path.Dir(folder) {
		if layer = slices.IndexFunc(layers, func(folders []string) bool { return slices.Contains(folders, folder) }); layer >= 0 {
			return folder, layer
		}
	}
	return "", -1
}

func forbidden(pkg, imported string) bool {
	target, ours := strings.CutPrefix(imported, "vivarium/")
	if !ours {
		return (strings.Contains(imported, "hajimehoshi/ebiten") || strings.Contains(imported, "ebitengine/oto")) && pkg != "game"
	}
	from, above := rank(pkg)
	to, below := rank(target)
	if to == "world" && target != "world" && strings.HasPrefix(pkg, "game") {
		// The rest of the game serves every kind of world alike. Package sim
		// must know the rooms to read the runs that version 1 stored, and the
		// papers and the yardstick set tasks in particular worlds.
		return from != "game/kinds" && from != "game/lab/papers" && pkg != "game/lab/yardstick" && (pkg != "game/sim" || target != "world/rooms")
	}
	return from != to && below <= above || to == "game/internal"
}

func TestEveryPackageIsRankedAndImportsRunOneWay(t *testing.T) {
	module, checked := os.DirFS(".."), 0
	err := fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		if _, layer := rank(path.Dir(name)); layer < 0 {
			t.Errorf("%s is in no layer", name)
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			checked++
			if forbidden(path.Dir(name), strings.Trim(spec.Path.Value, `"`)) {
				t.Errorf("%s imports %s", name, spec.Path.Value)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
