package mazefile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"vivarium/world/tiles"
)

// aliases are what makers of games call some kinds of tile.
var aliases = []struct {
	kind  tiles.Kind
	names string
}{
	{tiles.Wall, "collision collide collider collidable obstacle solid blocked blocking"},
	{tiles.Start, "starting spawn spawnpoint player entrance"},
	{tiles.Goal, "exit finish end cheese"},
	{tiles.Trap, "hole pit hazard spike lava"},
	{tiles.Crumb, "coin pellet dot"},
	{tiles.Block, "box crate"},
	{tiles.Slippery, "ice"},
	{tiles.Cat, "enemy enemies ghost"},
}

// fillers are the words of a name that say nothing of the kind.
var fillers = []string{"layer", "level", "tile", "tiles", "object", "objects", "point", "position", "area", "zone", "map", "maze", "the", "is"}

var nameWord = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)

// kindCalled passes over the kinds that are nothing without a legend key that a map cannot give.
func kindCalled(word string) tiles.Kind {
	for _, one := range []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es")} {
		if part := tiles.Kind(one).Part(); part != nil && (part.Required == "" || part.Kind == tiles.Door) {
			return part.Kind
		}
		for _, alias := range aliases {
			if slices.Contains(strings.Fields(alias.names), one) {
				return alias.kind
			}
		}
	}
	return ""
}

// kindNamed wants every word to tell, since "Above player" is no start. Any name that ends
// in a wall is one, as "Stone walls" is.
func kindNamed(name string) (kind tiles.Kind) {
	const mostWords = 8
	telling := true
	var last tiles.Kind
	for _, word := range nameWord.FindAllString(name, mostWords) {
		if word = strings.ToLower(word); !slices.Contains(fillers, word) {
			last = kindCalled(word)
			kind, telling = cmp.Or(kind, last), telling && last != ""
		}
	}
	switch {
	case last == tiles.Wall:
		return last
	case telling:
		return kind
	}
	return ""
}

// kind goes by the class, then the name, and then a property: collides that is true, walkable
// that is false, or type that names the kind.
func (l *tiledLabel) kind() tiles.Kind {
	kind := cmp.Or(kindNamed(l.Class), kindNamed(l.Type), kindNamed(l.Name))
	for _, property := range l.Properties {
		kind = cmp.Or(kind, property.kind())
	}
	return kind
}

var passable = regexp.MustCompile(`^(is_?)?(walkable|passable)$`)

func (p tiledProperty) kind() tiles.Kind {
	switch name, value := strings.ToLower(p.Name), string(p.Value); {
	case strings.EqualFold(value, "true"):
		return kindNamed(p.Name)
	case strings.EqualFold(value, "false") && passable.MatchString(name):
		return tiles.Wall
	case name == "type" || name == "kind" || name == "class":
		return kindNamed(value)
	}
	return ""
}
