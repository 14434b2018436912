package tiles

import (
	"slices"
	"strings"
)

// aliases are what the palette and makers of games call some kinds of tile.
var aliases = []struct {
	kind  Kind
	names string
}{
	{Wall, "collision collide collider collidable obstacle solid blocked blocking"},
	{Start, "starting spawn spawnpoint player entrance"},
	{Goal, "exit finish end cheese"},
	{Trap, "hole pit hazard spike lava"},
	{Crumb, "coin pellet dot"},
	{Block, "box crate"},
	{Slippery, "ice"},
	{Cat, "enemy enemies ghost"},
}

// Meant is the kind for which a word in small letters is another name, or else the word.
func (k Kind) Meant() string {
	for _, alias := range aliases {
		if slices.Contains(strings.Fields(alias.names), string(k)) {
			return string(alias.kind)
		}
	}
	return string(k)
}
