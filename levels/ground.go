package levels

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"vivarium/levels/document"
	"vivarium/world/tiles"
)

// A tile world has a map or a maze, so to set either takes the other away.
var mapPath, mazePath = []string{"world", "map"}, []string{"world", "maze"}

// Displaced is the key that goes when the one at a path is set, or nil.
func Displaced(path []string) []string {
	switch {
	case isWithin(path, mapPath):
		return mazePath
	case isWithin(path, mazePath):
		return mapPath
	}
	return nil
}

// Displaces reports whether to set the key at one path takes away that at another.
func Displaces(path, other []string) bool { return isWithin(other, Displaced(path)) }

func isWithin(path, table []string) bool {
	return table != nil && len(path) >= len(table) && slices.Equal(path[:len(table)], table)
}

// Inherited lists the settings by which a maze has the size of the map that it
// displaces. For any other value that is displaced there are none.
func Inherited(displaced *document.Node) []Setting {
	if displaced.Kind != document.String {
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
	gone := Displaced(path)
	if gone == nil || tree.At(gone) == nil {
		return tree, nil
	}
	inherited := Inherited(tree.At(gone))
	tree = tree.Without(gone)
	for i := 0; i < len(inherited) && err == nil; i++ {
		tree, err = tree.With(document.SplitKey(inherited[i].Key), document.ParseValue(inherited[i].Value), "", 0)
	}
	return tree, err
}
