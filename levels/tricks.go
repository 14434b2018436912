package levels

import (
	"slices"
	"strings"

	"vivarium/levels/document"
	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// Tricks is the gestures and the whistle that a tile level has.
type Tricks struct {
	Gestures []string
	Whistle  bool
}

// Tricks is the level's, which are none in any other kind of world.
func (l *Level) Tricks() Tricks {
	spec, tiled := l.Spec.(*tiles.Spec)
	if !tiled {
		return Tricks{}
	}
	return Tricks{lists.Map(spec.Gestures, func(g tiles.Gesture) string { return string(g) }), spec.Whistle}
}

// Brought is what a creature with some senses and moves brings to a tile level that lacks it.
func (l *Level) Brought(senses, moves []string) (settings []Setting) {
	if _, tiled := l.Spec.(*tiles.Spec); !tiled {
		return nil
	}
	own := l.Tricks()
	hers := lists.Filter(moves, func(move string) bool { return slices.Contains(tiles.Gesture("").Choices(), move) })
	if all := lists.Unique(slices.Concat(own.Gestures, hers)); len(all) > len(own.Gestures) {
		settings = append(settings, Setting{Key: "world.gestures", Value: "[" + strings.Join(lists.Map(all, document.Quote), ", ") + "]"})
	}
	if slices.Contains(senses, tiles.Whistle) && !own.Whistle {
		settings = append(settings, Setting{Key: "world.whistle", Value: "true"})
	}
	return settings
}
