package tiles

import (
	"cmp"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world/tiles"
)

// look is all that shows of one part: its art, its motion and its entry in the
// palette. It needs a kind, a label and art. The rest may be left out.
type look struct {
	kind tiles.Kind
	// tied makes it a second look of its kind, for the entries that have a condition.
	tied bool

	// art is its picture as a trial begins. Bare floor has none.
	art   func(*tiles.Tile) sprites.Sprite
	layer layer
	// size is the share of a tile that it fills in the world, and iconSize in the editor's pictures.
	size, iconSize float64
	// colour stands for it in a map that is too large to draw tile by tile,
	// where a prominent part keeps its art too.
	colour    sprites.Color
	prominent bool
	// motion changes the figure to suit the moment, and detail then draws over it.
	motion, detail func(*figure)
	// under and over draw it where it now is, beneath and above the creatures.
	under, over func(*painter, *canvas.Canvas, tiles.Thing)

	label string
	tray  tray
	// hint replaces the Help of its rules, where the palette has more to say.
	hint string
	// stock lists the legend entries to offer, if there is more to them than the kind.
	stock func(shelf) []variant
	// named has its entries told apart by their names alone, whatever keys the player has
	// given them since. With no stock, it offers another.
	named bool
	// question heads the choice among its entries, and name labels one.
	question string
	name     func(tiles.Entry) string
	// job is the same for two entries if one can stand in for the other.
	job func(tiles.Entry) string
	// opens is a part whose chosen entry follows this one's.
	opens tiles.Kind
}

// usualSize leaves some floor showing round a part.
const usualSize = 0.9

// layer says when a part is drawn.
type layer uint8

const (
	// standing parts are drawn last, and only they have motion.
	standing layer = iota
	// paving fills its tile, under the odours.
	paving
	// masonry is the wall, which joins up with its neighbours by closing the open sides of its art.
	masonry
)

// lookOf finds an entry's look. A part that has none yet shows as floor.
func lookOf(entry *tiles.Entry) *look {
	var found *look
	for i := range looks {
		if l := &looks[i]; l.kind == entry.Kind && (!l.tied || len(entry.When) > 0) {
			found = l
			if len(entry.When) == 0 {
				break
			}
		}
	}
	if found == nil {
		return lookOfKind(tiles.Floor)
	}
	return found
}

func (l *look) help() string { return cmp.Or(l.hint, l.kind.Part().Help) }

func lookOfKind(kind tiles.Kind) *look { return lookOf(&tiles.Entry{Kind: kind}) }

// drawIcon draws a tile as the editor shows it.
func drawIcon(s *scene.Scene, tile *tiles.Tile, square scene.Rect, opacity float64) {
	if l := lookOf(&tile.Entry); l.art == nil {
		s.Card(square, 2, sprites.Floor.Fade(opacity), sprites.FloorEdge)
	} else {
		s.FadedSprite(l.art(tile), square.Centre(), square.W*cmp.Or(l.iconSize, 1), opacity)
	}
	if tile.Kind.IsGoal() && len(tile.When) > 0 {
		s.FadedSprite(sprites.Sprite{Kind: sprites.Sign}, square.Min().Lerp(square.Max(), 0.2), square.W*0.6, opacity)
	}
}
