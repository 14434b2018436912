package tiles

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/tiles"
)

// leastSight is the size on the screen below which a goal is hard to find.
const leastSight = 20

// figure is a part as it is about to be drawn, in the selected creature's trial.
type figure struct {
	*canvas.Canvas
	tile  *tiles.Tile
	facts world.Facts

	sprite sprites.Sprite
	// square is its tile on the screen.
	square        scene.Rect
	size, opacity float64
}

func (p *painter) drawPart(cv *canvas.Canvas, tile *tiles.Tile, square scene.Rect) {
	l, f := lookOf(&tile.Entry), &p.figure
	*f = figure{cv, tile, cv.Body.Facts(), l.art(tile), square, square.W * cmp.Or(l.size, usualSize), 1}
	if l.motion != nil {
		l.motion(f)
	}
	cv.FadedSprite(f.sprite, f.square.Centre(), f.size, f.opacity)
	if l.detail != nil {
		l.detail(f)
	}
}

// turnOn shows art that has two states in its second.
func (f *figure) turnOn(on bool) {
	if on {
		f.sprite.Variant = 1
	}
}

func fadeOnceUsed(f *figure) {
	if f.tile.Used(f.FactsOnArrival(f.Body)) {
		f.opacity = canvas.GhostOpacity
	}
}

// goalMotion fades a goal that would not pay. One that she has reached hops up, or she would hide it.
func goalMotion(f *figure) {
	if !f.tile.Open(f.facts) {
		f.opacity = canvas.GhostOpacity
	}
	if f.Her.Ending() && f.square.Contains(f.Screen(scene.Point(f.Her.Body.At))) {
		f.square.Y -= 0.62 * f.square.H * f.Glide
	}
}

// cheeseMotion also keeps it easy to find in a fine maze.
func cheeseMotion(f *figure) {
	f.size = max(f.size, min(leastSight, 2*f.square.W))
	goalMotion(f)
}

func drawShownFace(f *figure) {
	board := scene.Around(f.square.Centre().Sub(scene.Pt(0, f.size*0.1)), f.size*0.6, f.size*0.48)
	drawFace(f.Canvas, f.tile.Faces[f.tile.Face(f.facts)], board)
}

// drawFace shows a direction as an arrow, and any other word whole or by its initial.
func drawFace(cv *canvas.Canvas, face string, board scene.Rect) {
	var along scene.Point
	switch strings.ToLower(face) {
	case "left", "west":
		along.X = -1
	case "right", "east":
		along.X = 1
	case "up", "north":
		along.Y = -1
	case "down", "south":
		along.Y = 1
	default:
		style := scene.Style{Size: board.H * 0.5, Bold: true, Align: scene.Centre}
		if initial, length := utf8.DecodeRuneInString(face); length == len(face) || style.Size < 9 || cv.Measure(face, style) > board.W {
			face, style.Size = string(unicode.ToUpper(initial)), board.H*0.9
		}
		cv.Text(board.Centre(), face, style)
		return
	}
	along = along.Mul(board.H * 0.45)
	cv.Arrow(board.Centre().Sub(along), board.Centre().Add(along), board.H*0.2, sprites.Ink)
}
