package levels

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"vivarium/levels/document"
	"vivarium/world/tiles"
)

// A tile world has a map, a list of maps or a maze, so to set one takes the others away.
var (
	mapPath, mapsPath, mazePath = []string{"world", "map"}, []string{"world", "maps"}, []string{"world", "maze"}
	groundPaths                 = [][]string{mapPath, mapsPath, mazePath}
)

// Displaces reports whether to set the key at one path takes away that at another.
func Displaces(path, other []string) bool {
	groundOf := func(path []string) int {
		return slices.IndexFunc(groundPaths, func(ground []string) bool { return isWithin(path, ground) })
	}
	set, gone := groundOf(path), groundOf(other)
	return set >= 0 && gone >= 0 && set != gone
}

// Displaced is the key of a tree that goes when the one at a path is set, or nil.
func Displaced(tree *document.Node, path []string) []string {
	for _, ground := range groundPaths {
		if Displaces(path, ground) && tree.At(ground) != nil {
			return ground
		}
	}
	return nil
}

func isWithin(path, table []string) bool {
	return len(path) >= len(table) && slices.Equal(path[:len(table)], table)
}

// Inherited lists the settings by which a maze has the size of the map that it
// displaces. For a key at any other path, or any other value, there are none.
func Inherited(path []string, displaced *document.Node) []Setting {
	if !isWithin(path, mazePath) || displaced.Kind != document.String {
		return nil
	}
	rows, _ := tiles.Rows(displaced.Text)
	width := tiles.MinMazeSide
	for _, row := range rows {
		width = max(width, utf8.RuneCountInString(row))
	}
	return []Setting{{Key: "world.maze.size", Value: fmt.Sprintf("[%d, %d]", width, max(len(rows), tiles.MinMazeSide))}}
}

// makeWay readies a tree for a setting of the key at a path.
func makeWay(tree *document.Node, path []string) (_ *document.Node, err error) {
	gone := Displaced(tree, path)
	if gone == nil {
		return tree, nil
	}
	inherited := Inherited(path, tree.At(gone))
	tree = tree.Without(gone)
	for i := 0; i < len(inherited) && err == nil; i++ {
		tree, err = tree.With(document.SplitKey(inherited[i].Key), document.ParseValue(inherited[i].Value), "", 0)
	}
	return tree, err
}
