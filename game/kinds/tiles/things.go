package tiles

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/tiles"
)

// The shares of a tile that things fill.
const (
	blockSize = 0.84
	itemSize  = 0.6
	catSize   = 1.3
)

var naturalItems = map[string]uint8{
	"stone": sprites.Stone, "rock": sprites.Stone, "pebble": sprites.Stone,
	"twig": sprites.Twig, "stick": sprites.Twig, "leaf": sprites.Leaf, "feather": sprites.Feather,
	"acorn": sprites.Acorn, "nut": sprites.Acorn, "seed": sprites.Acorn, "item": sprites.Acorn,
	"food": sprites.Apple, "apple": sprites.Apple, "berry": sprites.Apple,
}

// item looks like what it is named after, or else is a token with a shape and colour of its own.
func item(tile *tiles.Tile) sprites.Sprite {
	if variant, natural := naturalItems[strings.ToLower(tile.FactName())]; natural {
		return sprites.Sprite{Kind: sprites.Item, Variant: variant}
	}
	return sprites.Sprite{Kind: sprites.Item, Variant: uint8(tile.Rune % 8), Tint: factColour(tile.FactName())}
}

// leaveHome keeps a part out of the ground, as it is drawn later, where it now is.
func leaveHome(f *figure) { f.opacity = 0 }

// Carried implements canvas.Lively.
func (p *painter) Carried(body *world.Body) (sprites.Sprite, bool) {
	if held, holds := p.maze.Carried(body); holds {
		return item(held.Tile), true
	}
	return sprites.Sprite{}, false
}

// Meaning implements canvas.Lively.
func (p *painter) Meaning(call string) (sprites.Sprite, bool) {
	if tile := p.maze.ItemNamed(call); tile != nil {
		return item(tile), true
	}
	return sprites.Sprite{}, false
}

// Heading is zero where moves turn her, as one then goes no way on the board by itself.
func (p *painter) Heading(move world.Move) scene.Point {
	if p.maze.HasHeading() {
		return scene.Point{}
	}
	return p.Plain.Heading(move)
}

// Under implements canvas.Lively. It also finds the things for Over.
func (p *painter) Under(cv *canvas.Canvas) {
	p.things, p.before = p.maze.AppendThings(p.things[:0], cv.Body.State), p.before[:0]
	if cv.Before != nil && cv.Glide < 1 {
		p.before = p.maze.AppendThings(p.before, cv.Before)
	}
	p.drawJolt(cv)
	for _, piece := range p.maze.Apparatus() {
		tile, square := p.maze.Worked(piece.At), cv.ScreenRect(p.Cell(piece.At))
		if tile.IsLoose() || piece.Everywhere {
			continue
		}
		p.draw(cv, lookOf(&tile.Entry).under, tiles.Thing{Tile: tile, At: piece.At})
		if tile.Held(cv.Body.Facts()) {
			cv.Outline(square, square.W*0.12, max(square.W*0.06, 2), sprites.Taught)
		}
	}
	for _, thing := range p.things {
		p.draw(cv, lookOf(&thing.Entry).under, thing)
	}
	p.drawSight(cv)
}

func (p *painter) draw(cv *canvas.Canvas, drawing func(*painter, *canvas.Canvas, tiles.Thing), thing tiles.Thing) {
	if drawing != nil {
		drawing(p, cv, thing)
	}
}

func (*painter) drawBlock(cv *canvas.Canvas, block tiles.Thing) {
	cv.Sprite(sprites.Sprite{Kind: sprites.Block}, cv.Screen(slid(cv, block.At)), cv.Zoom()*blockSize)
}

func (p *painter) drawItem(cv *canvas.Canvas, thing tiles.Thing) {
	if !p.inHand(cv, thing) {
		cv.Sprite(item(thing.Tile), cv.Screen(scene.Point(thing.At)), cv.Zoom()*itemSize)
	}
}

// inHand also knows of a trial that is over, whose state has no one in it.
func (p *painter) inHand(cv *canvas.Canvas, thing tiles.Thing) bool {
	if cv.Body == &cv.Her.Body {
		return thing.Holder != nil
	}
	for _, c := range cv.Company() {
		if held, holds := p.maze.Carried(&c.Trail.Ended); holds && held.Home == thing.Home {
			return true
		}
	}
	return false
}

// slid keeps a block just ahead of one who is pushing it.
func slid(cv *canvas.Canvas, block world.Point) scene.Point {
	for _, c := range cv.Company() {
		if c.Body.At.Distance(block) != 1 {
			continue
		}
		if step, ok := canvas.Latest(c); ok && cv.Befell(step, "push") && step.To.Add(step.To.Sub(step.From)) == block {
			return scene.Point(step.To).Lerp(scene.Point(block), cv.Glide)
		}
	}
	return scene.Point(block)
}

// Over implements canvas.Lively.
func (p *painter) Over(cv *canvas.Canvas) {
	for _, thing := range p.things {
		p.draw(cv, lookOf(&thing.Entry).over, thing)
	}
	for _, cell := range p.parts {
		if tile := p.maze.Tile(cell.X, cell.Y); !tile.IsLoose() && cv.Zoom() >= leastSight/2 {
			p.draw(cv, lookOf(&tile.Entry).over, tiles.Thing{Tile: tile, At: placeOf(cell)})
		}
	}
	p.drawWhistles(cv)
}

// drawCat walks a cat from where it was, and then turns it to where it means to go.
func (p *painter) drawCat(cv *canvas.Canvas, cat tiles.Thing) {
	const turning = 0.3
	sprite, at, heading := sprites.Sprite{Kind: sprites.Cat}, scene.Point(cat.At), gaze(cv.Body.State, cat)
	if !cat.Open(cv.Body.Facts()) {
		sprite.Variant = 1
	}
	if i := slices.IndexFunc(p.before, func(was tiles.Thing) bool { return was.Home == cat.Home }); i >= 0 {
		was := p.before[i]
		from, along := scene.Point(was.At), heading
		if at.Sub(from).Len() == 1 {
			at, along, sprite.Frame = from.Lerp(at, cv.Glide), at.Sub(from).Angle(), cv.Stride()
		}
		heading = canvas.Turn(canvas.Turn(gaze(cv.Before, was), along, cv.Glide/turning), heading, 1+(cv.Glide-1)/turning)
	}
	size := max(cv.Zoom()*catSize, min(leastSight, cv.Area().H/12))
	if cat.Held(cv.Body.Facts()) {
		cv.Ring(cv.Screen(at), size*0.5, max(size*0.05, 2), sprites.Taught)
	}
	cv.Sprite(sprite.Facing(heading), cv.Screen(at), size)
}

// gaze is the way that a cat will go next, and down the screen if it has nowhere to go.
func gaze(state *world.State, cat tiles.Thing) float64 {
	if cat.Open(state.Facts) && cat.Next != cat.At {
		return scene.Point(cat.Next.Sub(cat.At)).Angle()
	}
	return math.Pi / 2
}

// drawNestsWish shows what a nest has along its foot, with a socket for each that
// it lacks, and what it wants in a bubble. One who sits on it hides neither.
func (p *painter) drawNestsWish(cv *canvas.Canvas, nest tiles.Thing) {
	room, square := cmp.Or(nest.Count, len(nest.Wants)), squareOf(cv, cellOf(nest.At))
	pitch := square.W * min(0.28, 1/float64(room))
	next := scene.Pt(square.Centre().X-pitch*float64(room-1)/2, square.Bottom()-square.H*0.12)
	tray := scene.Around(scene.Pt(square.Centre().X, next.Y), pitch*float64(room)+4, pitch+2)
	cv.Card(tray, pitch/2, sprites.Panel, sprites.Wood)
	cv.Claimed = append(cv.Claimed, tray)
	for name := range nest.Given(cv.Body.State) {
		sprite, _ := p.Meaning(name)
		cv.Sprite(sprite, next, pitch)
		next.X, room = next.X+pitch, room-1
	}
	for range room {
		cv.Circle(next, pitch*0.28, sprites.Border)
		next.X += pitch
	}
	if sprite, wants := p.Meaning(nest.Wanted(cv.Body.Facts())); wants && cv.Area().Contains(square.Centre()) {
		radius := max(square.W*0.26, 7)
		bubble := canvas.Clamp(square.Min().Add(scene.Pt(-radius*0.2, radius*0.1)), cv.Area().Inset(radius, radius))
		for _, puff := range [...]struct{ along, size float64 }{{1.35, 0.24}, {0, 1}} {
			at := bubble.Add(scene.Polar(radius*puff.along, math.Pi/4))
			cv.Circle(at, radius*puff.size+1.5, sprites.Ink)
			cv.Circle(at, radius*puff.size, sprites.White)
		}
		cv.Sprite(sprite, bubble, radius*1.5)
		cv.Claimed = append(cv.Claimed, scene.Around(bubble, 2*radius, 2*radius))
	}
}
