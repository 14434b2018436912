// Package tiles is the look of the tile world: its painter, its parts and its editor tools.
package tiles

import (
	"image"
	"math"

	"vivarium/agents"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/tiles"
)

// With more tiles in view than this, or smaller ones, the map is one picture.
const (
	mostDetailedTiles = 6000
	leastDetailedZoom = 5
)

// floorShown is the share of a tile that a part gives up on each side, to show the special floor under it.
const floorShown = 0.09

type painter struct {
	canvas.Plain
	maze     *tiles.World
	overview *overview
	flows    canvas.Flows
	// goalOdour is made when first shown.
	goalOdour *image.RGBA
	// These are kept so that a frame allocates nothing.
	walls, parts []image.Point
	figure       figure
	glimpses     []tiles.Glimpse
	// before has the things as the tick began, while it is still being shown.
	things, before []tiles.Thing
}

// NewPainter returns the painter of a world of this kind.
func NewPainter(w world.World, _ canvas.Painter) canvas.Painter {
	maze := w.(*tiles.World)
	p := &painter{Plain: canvas.Plain{World: maze}, maze: maze}
	p.flows = canvas.Flows{Area: p.Bounds(), Picture: func(index int, landmark *world.Landmark) *image.RGBA {
		return p.odourPicture(func(at world.Point) float64 { return 1 - maze.Flow(index, at)/landmark.Range })
	}}
	return p
}

func (p *painter) Bounds() scene.Rect { return p.Plain.Bounds().Move(scene.Pt(-0.5, -0.5)) }

func (p *painter) LayOut(area scene.Rect) (scene.Rect, float64) {
	zoom := canvas.FitZoom(area, p.Bounds())
	if zoom > 8 {
		zoom = math.Floor(zoom) // so that all tiles are alike to the pixel
	}
	return p.Bounds(), zoom
}

func (*painter) Figure(c *canvas.Camera) float64 { return c.Zoom() * 1.05 }

func (p *painter) Route(step sim.Step) canvas.Route {
	if p.teleported(step) {
		return p.routeThrough(step)
	}
	from := scene.Point(step.From)
	if wall := from.Add(p.Heading(step.Move).Mul(0.25)); step.From == step.To && wall != from {
		return canvas.Route{Out: canvas.Leg{From: from, To: wall}, In: canvas.Leg{From: wall, To: from}, TwoLegs: true}
	}
	return p.Plain.Route(step)
}

func (p *painter) Toward(_ *canvas.Camera, from world.Point, move world.Move) scene.Point {
	return scene.Point(from).Add(p.Heading(move))
}

func (p *painter) Ground(cv *canvas.Canvas) {
	cv.DrawRim(cv.ScreenRect(p.Bounds()))
	seen := cv.Visible().Intersect(p.Bounds()).Move(scene.Pt(0.5, 0.5))
	if seen.W*seen.H > mostDetailedTiles || cv.Zoom() < leastDetailedZoom {
		p.drawOverview(cv)
		return
	}
	cells := image.Rect(int(seen.X), int(seen.Y), int(math.Ceil(seen.Right()-1e-9)), int(math.Ceil(seen.Bottom()-1e-9)))
	cv.Fill(cv.ScreenRect(p.Bounds()), sprites.Floor)
	p.walls, p.parts = p.walls[:0], p.parts[:0]
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			p.lay(cv, image.Pt(x, y))
		}
	}
	p.drawOdours(cv)
	cv.DrawWash()
	for _, cell := range p.walls {
		p.drawWall(cv, cell)
	}
	for _, cell := range p.parts {
		tile, square := p.maze.Tile(cell.X, cell.Y), squareOf(cv, cell)
		if floor := tile.Ground(); floor != tile {
			if lookOf(&floor.Entry).layer == standing {
				p.drawPart(cv, floor, square)
			}
			square = square.Inset(square.W*floorShown, square.H*floorShown)
		}
		p.drawPart(cv, tile, square)
	}
}

func squareOf(cv *canvas.Canvas, cell image.Point) scene.Rect {
	return cv.ScreenRect(scene.R(float64(cell.X)-0.5, float64(cell.Y)-0.5, 1, 1))
}

// lay draws a tile's floor, and notes what goes over the odours there.
func (p *painter) lay(cv *canvas.Canvas, cell image.Point) {
	tile := p.maze.Tile(cell.X, cell.Y)
	l, floor := lookOf(&tile.Entry), tile.Ground()
	switch l.layer {
	case masonry:
		p.walls = append(p.walls, cell)
		return
	case standing:
		p.parts = append(p.parts, cell)
	}
	square := squareOf(cv, cell)
	if floor != tile {
		l = lookOf(&floor.Entry)
	}
	if l.layer == paving && l.art != nil {
		cv.Tile(l.art(floor), square)
	} else if (cell.X+cell.Y)%2 == 1 {
		cv.Fill(square, sprites.FloorAlt)
	}
	if p.isWall(cell.X, cell.Y-1) {
		cv.Fill(square.CutTop(square.H*0.09), sprites.Shadow.Fade(0.6))
	}
}

func (p *painter) drawWall(cv *canvas.Canvas, cell image.Point) {
	tile := p.maze.Tile(cell.X, cell.Y)
	wall := lookOf(&tile.Entry).art(tile)
	for side, next := range [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
		if p.isWall(cell.X+next.X, cell.Y+next.Y) {
			wall.Variant &^= sprites.OpenNorth << side
		}
	}
	cv.Tile(wall, squareOf(cv, cell))
}

func (p *painter) isWall(x, y int) bool { return p.maze.Tile(x, y).Kind == tiles.Wall }

func (p *painter) drawOdours(cv *canvas.Canvas) {
	// Only a creature that climbs odours can smell the goal.
	if !cv.HideOdours && cv.Her.Agent.Kind.Style == agents.Graded && p.maze.HasGoal() {
		if p.goalOdour == nil {
			p.goalOdour = p.odourPicture(func(at world.Point) float64 { return p.maze.GoalOdour(at) / world.OdourPeak })
		}
		cv.Image(p.goalOdour, cv.ScreenRect(p.Bounds()), canvas.Lure.Fade(canvas.LureOpacity))
	}
	cv.DrawOdours(&p.flows)
}

func (p *painter) odourPicture(strength func(world.Point) float64) *image.RGBA {
	size := p.maze.Size()
	return scene.Stencil(int(size.X), int(size.Y), func(x, y int) uint8 {
		return uint8(255 * max(strength(world.Point{X: float64(x), Y: float64(y)}), 0))
	})
}
