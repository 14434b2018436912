package mazefile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"vivarium/world/tiles"
)

// fillers are the words of a name that say nothing of the kind.
var fillers = []string{"layer", "level", "tile", "tiles", "object", "objects", "point", "position", "area", "zone", "map", "maze", "the", "is", "copy", "of"}

var nameWord = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)

// kindCalled passes over the kinds that are nothing without a legend key that a map cannot give.
func kindCalled(word string) tiles.Kind {
	for _, one := range []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es")} {
		if part := tiles.Kind(tiles.Kind(one).Meant()).Part(); part != nil && (part.Required == "" || part.Kind == tiles.Door) {
			return part.Kind
		}
	}
	return ""
}

// kindNamed wants every word to tell, since "Above player" is no start. Any name that ends
// in a wall is one too, as "Stone walls" is, but not plainly.
func kindNamed(name string) (kind Option, plain bool) {
	const mostWords = 8
	telling := true
	var last Option
	for _, word := range nameWord.FindAllString(name, mostWords) {
		if word = strings.ToLower(word); !slices.Contains(fillers, word) {
			last = Option(kindCalled(word))
			kind, telling = cmp.Or(kind, last), telling && last != ""
		}
	}
	switch {
	case last == wall:
		return last, telling
	case telling:
		return kind, kind != ""
	}
	return "", false
}

// kind goes by the class, then the name, and then a property: collides that is true, walkable
// that is false, or type that names the kind. A wall that is said not to collide is ignored.
func (l *tiledLabel) kind() (kind Option, plain bool) {
	for _, name := range []string{l.Class, l.Type, l.Name} {
		if kind == "" {
			kind, plain = kindNamed(name)
		}
	}
	for _, property := range l.Properties {
		if said := property.kind(); said != "" && (kind == "" || kind == wall && (said == wall || said == ignored)) {
			kind, plain = said, true
		}
	}
	return kind, plain
}

var passable = regexp.MustCompile(`^(is_?)?(walkable|passable)$`)

func (p tiledProperty) kind() Option {
	name, value := strings.ToLower(p.Name), strings.ToLower(string(p.Value))
	kind, _ := kindNamed(p.Name)
	switch {
	case value == "false" && passable.MatchString(name):
		return wall
	case value == "true" && passable.MatchString(name), value == "false" && kind == wall:
		return ignored
	case value == "true":
		return kind
	case name == "type" || name == "kind" || name == "class":
		kind, _ = kindNamed(string(p.Value))
		return kind
	}
	return ""
}
