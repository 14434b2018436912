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

// layers lists folders from the top down. None imports one above it.
var layers = [][]string{{"game/cli", "game/web", "game/dist"}, {"game"}, {"game/app"}, {"game/view"}, {"game/sim"}, {"levels"}, {"agents", "world", "sprites"}}

func within(folder, parent string) bool {
	return folder == parent || strings.HasPrefix(folder, parent+"/")
}

// layerOf is -1 for the packages under game that have no fixed place.
func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(parents []string) bool {
		return slices.ContainsFunc(parents, func(parent string) bool { return folder == parent || parent != "game" && within(folder, parent) })
	})
}

func forbidden(folder, imported string) bool {
	if strings.Contains(imported, "hajimehoshi/ebiten") {
		return folder != "game"
	}
	target, ours := strings.CutPrefix(imported, "vivarium/")
	top, _, _ := strings.Cut(folder, "/")
	switch {
	case !ours || folder == ".":
		return false
	case top == "agents" || top == "world" || top == "sprites":
		return !within(target, top)
	case top == "levels" || folder == "game/sim":
		return within(target, "game")
	case layerOf(folder) < 0:
		return layerOf(target) == 0 || target == "game"
	}
	return layerOf(target) >= 0 && layerOf(target) < layerOf(folder)
}

func TestImportsRunOneWay(t *testing.T) {
	module, checked := os.DirFS(".."), 0
	err := fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			if checked++; forbidden(path.Dir(name), strings.Trim(spec.Path.Value, `"`)) {
				t.Errorf("%s imports %s", name, spec.Path.Value)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
