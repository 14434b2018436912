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

// Beyond names those that others lack, as in "sit, spin and the whistle".
func (t Tricks) Beyond(others Tricks) string {
	names := lists.Filter(t.Gestures, func(name string) bool { return !slices.Contains(others.Gestures, name) })
	if t.Whistle && !others.Whistle {
		names = append(names, tiles.TheWhistle)
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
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
