package tiles

import (
	"hash/crc32"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/tiles"
)

// still is art that is the same for every entry.
func still(kind sprites.Kind) func(*tiles.Tile) sprites.Sprite {
	return func(*tiles.Tile) sprites.Sprite { return sprites.Sprite{Kind: kind} }
}

// tinted is art in the colour of the doors that it opens.
func tinted(kind sprites.Kind) func(*tiles.Tile) sprites.Sprite {
	return func(tile *tiles.Tile) sprites.Sprite {
		return sprites.Sprite{Kind: kind, Tint: factColour(tile.FactName())}
	}
}

// pointing is art that is turned the way that its tile points.
func pointing(kind sprites.Kind) func(*tiles.Tile) sprites.Sprite {
	return func(tile *tiles.Tile) sprites.Sprite {
		return sprites.Sprite{Kind: kind}.Facing(scene.Point(world.Compass[tile.Heading].Heading).Angle())
	}
}

// emblem draws a mark whose symbol is an arrow as one.
func emblem(tile *tiles.Tile) sprites.Sprite {
	sprite := sprites.Sprite{Kind: sprites.Mark, Variant: uint8(tile.Rune % 8), Tint: sprites.Series(int(tile.Rune + tile.Rune/8))}
	if quarters := strings.IndexRune(">v<^", tile.Rune); quarters >= 0 {
		sprite.Variant, sprite.Heading, sprite.Tint = sprites.Arrow, uint8(quarters*sprites.Headings/4), sprites.Series(quarters)
	}
	return sprite
}

func gusts(tile *tiles.Tile) sprites.Sprite {
	sprite := pointing(sprites.Wind)(tile)
	sprite.Variant = uint8(tile.Force)
	return sprite
}

func cheese(tile *tiles.Tile) sprites.Sprite {
	if tile.Reward != nil && *tile.Reward == 0 {
		return sprites.Sprite{Kind: sprites.Platform}
	}
	return sprites.Sprite{Kind: sprites.Cheese}
}

func gate(tile *tiles.Tile) sprites.Sprite {
	sprite := sprites.Sprite{Kind: sprites.Gate}
	if len(tile.When) > 0 {
		first, _, _ := strings.Cut(tile.When[0], "+")
		sprite.Tint = factColour(strings.TrimPrefix(strings.TrimSpace(first), "not "))
	}
	return sprite
}

// factColour matches a key or switch to the doors that it opens. One that is
// named after a colour has that colour.
func factColour(name string) sprites.Color {
	named := [...]struct {
		word   string
		colour sprites.Color
	}{{"red", sprites.Bad}, {"blue", sprites.Accent}, {"green", sprites.Good}, {"gold", sprites.Gold}, {"yellow", sprites.Gold}, {"purple", sprites.Violet}}
	for _, n := range named {
		if strings.HasPrefix(name, n.word) {
			return n.colour
		}
	}
	return sprites.Series(int(crc32.ChecksumIEEE([]byte(name)) % 7))
}
