package tiles

import (
	"image"
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/workbench"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/tiles"
)

func cellOf(at world.Point) image.Point {
	return image.Pt(int(math.Round(at.X)), int(math.Round(at.Y)))
}

func placeOf(cell image.Point) world.Point {
	return world.Point{X: float64(cell.X), Y: float64(cell.Y)}
}

// between is the rectangle that has two cells as corners.
func between(a, b image.Point) image.Rectangle {
	r := image.Rect(a.X, a.Y, b.X, b.Y)
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

// appendLine adds the cells after one up to another. It never steps diagonally,
// so that a creature can walk along a line of floor.
func appendLine(stroke []image.Rectangle, from, to image.Point) []image.Rectangle {
	gap, step := between(from, to).Size().Sub(image.Pt(1, 1)), image.Pt(1, 1)
	if to.X < from.X {
		step.X = -1
	}
	if to.Y < from.Y {
		step.Y = -1
	}
	for x, y := 0, 0; from != to; {
		if (2*x+1)*gap.Y < (2*y+1)*gap.X {
			x, from.X = x+1, from.X+step.X
		} else {
			y, from.Y = y+1, from.Y+step.Y
		}
		stroke = append(stroke, between(from, from))
	}
	return stroke
}

// extend is a tool's stroke once the pointer has gone on from last to next.
func extend(t *workbench.Tool, stroke []image.Rectangle, first, last, next image.Point) []image.Rectangle {
	switch across, down := image.Pt(next.X, first.Y), image.Pt(first.X, next.Y); t {
	case brushTool:
		return appendLine(stroke, last, next)
	case lineTool:
		return appendLine([]image.Rectangle{between(first, first)}, first, next)
	case boxTool:
		return []image.Rectangle{between(first, across), between(across, next), between(next, down), between(down, first)}
	case solidTool:
		return []image.Rectangle{between(first, next)}
	}
	return []image.Rectangle{between(next, next)}
}

// stroke paints when the drag ends, and until then only shows what it will paint.
func (k *kit) stroke(from scene.Point, part *look) *workbench.Gesture {
	v, tool, first := k.palette.variant(part, k.legend()), k.Tool, cellOf(k.PlaceUnder(from))
	last, stroke := first, []image.Rectangle{between(first, first)}
	return &workbench.Gesture{
		Move: func(to scene.Point) {
			next := cellOf(k.PlaceUnder(to))
			stroke, last = extend(tool, stroke, first, last, next), next
		},
		Preview: func() { k.drawStroke(stroke, v.tile(), 0.85) },
		Finish: func() {
			k.repaint(func(d *workbench.Draft, g *grid) {
				over := g.brush(d, g.enter(d, v))
				if tool != fillTool {
					g.paint(stroke, over)
				} else if last.In(g.bounds()) {
					g.flood(last, over(*g.at(last)))
				}
			})
		},
	}
}

// repaint spares the last start, so that a broad stroke need not go round it.
func (k *kit) repaint(change func(*workbench.Draft, *grid)) {
	k.editMap(func(d *workbench.Draft, g *grid) {
		start, had := g.find(tiles.Start)
		symbol := *g.at(start)
		change(d, g)
		needed := false
		for _, agent := range d.Level.Agents {
			needed = needed || agent.At == nil && !agent.Anywhere
		}
		if _, has := g.find(tiles.Start); had && needed && !has && !k.spec().Scatters(tiles.Start) {
			*g.at(start) = g.laidOn(d, symbol, *g.at(start))
			k.Notices.Say("The only start stays. The Select tool moves it.")
		}
	})
}

// carryTile moves a part, and leaves its floor behind.
func (k *kit) carryTile(from scene.Point, tile *tiles.Tile) *workbench.Gesture {
	home := k.PlaceUnder(from)
	return k.Carry(from, home, func(to world.Point) {
		k.drawStroke([]image.Rectangle{between(cellOf(to), cellOf(to))}, tile, 0.85)
	}, func(to world.Point) { k.moveTile(cellOf(home), cellOf(to)) })
}

// moveTile takes the selection along. A part that was scattered stays where it is put.
func (k *kit) moveTile(from, to image.Point) {
	tile, scattered := k.tileAt(from), k.isScattered(from)
	if tile == nil || k.tileAt(to) == nil {
		// A trial has begun in a smaller map since she took hold of it.
		return
	}
	moved := k.editMap(func(d *workbench.Draft, g *grid) {
		*g.at(from) = g.beneath(tile.Entry)
		*g.at(to) = g.laidOn(d, tile.Rune, *g.at(to))
		if scattered {
			scatterMore(d, tile.Entry, -1)
		}
	})
	if moved && scattered {
		k.Notices.Say("It now stays there in every trial. Undo scatters it again.")
	}
	if moved && k.Selected == (chosenPart{k, from}) {
		k.Selected = chosenPart{k, to}
	}
}

func (k *kit) tileUnder(p scene.Point) *tiles.Tile { return k.tileAt(cellOf(k.View.ToWorld(p))) }

// tileAt is nil outside a map.
func (k *kit) tileAt(cell image.Point) *tiles.Tile {
	if maze, tiled := k.World().(*tiles.World); tiled && cell.In(image.Rectangle{Max: cellOf(maze.Size())}) {
		return maze.Tile(cell.X, cell.Y)
	}
	return nil
}

func (k *kit) drawStroke(stroke []image.Rectangle, tile *tiles.Tile, opacity float64) {
	const leastPictured, mostPictured = 8, 400
	pictured, ground := 0, sprites.Floor
	if tile.Kind == tiles.Wall {
		ground = sprites.WallTop
	}
	for _, area := range stroke {
		corner := k.View.PlaceRect(placeOf(area.Min))
		r := scene.R(corner.X, corner.Y, corner.W*float64(area.Dx()), corner.H*float64(area.Dy()))
		if pictured += area.Dx() * area.Dy(); corner.W < leastPictured || pictured > mostPictured {
			k.UI.Fill(r.Inset(-0.5, -0.5), ground.Mix(sprites.Accent, 0.4).Fade(opacity))
			continue
		}
		k.UI.Fill(r, ground.Fade(opacity))
		for i := 0; tile.Kind != tiles.Wall && i < area.Dx()*area.Dy(); i++ {
			drawIcon(k.UI.Scene, tile, k.View.PlaceRect(placeOf(area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())))), opacity)
		}
		k.UI.Outline(r, 0, 1.5, sprites.Accent.Fade(0.7))
	}
}
