package marks

import (
	"image"
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/view"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

// The fog over what she has never seen, and the mist over what only looks like
// something that she has. Both lie on the floor, under all that stands there.
const (
	ThickFog sprites.Color = 0xc2d0ff68
	ThinMist sprites.Color = 0xc2d0ff34
)

// blockFog has the colour of the walls that a block takes in, so it changes only the floor.
const blockFog = sprites.WallTop&^0xff | 0x2c

const (
	// mostCells is how many tiles are drawn on one by one. More go in blocks.
	mostCells  = 6000
	mostBlocks = 128
	// looksAFrame bounds the work of a frame in the window.
	looksAFrame = 3000
)

// Looker is a learner who keeps each look that she has met.
type Looker interface {
	Looks() int
	// Look may be nil.
	Look(index int) []float64
}

// Fog finds the tiles or rooms of all her looks. It goes round them in passes, of
// which a large brain's takes several frames.
type Fog struct {
	world world.World
	rooms bool
	size  image.Point
	cells []cell
	// blocks has the last pass that found a look in each square of block tiles a side.
	blocks []int32
	block  int

	// pass is under way, and has come to the look next.
	pass int32
	next int
	// settled is the pass after which nothing is left to find at this moment.
	moment  base.Moment
	settled int32
	// spread has the lists of several places that this pass has marked.
	spread map[*world.Point]bool
}

// cell is what was found of one tile or room.
type cell struct {
	// pass last found a look here, and sure one that tells it from all others.
	pass, sure int32
	// look is the one here that is most like her present senses, from which it
	// differs in unlike of them.
	look   int32
	unlike uint8
	ground ground
}

type ground uint8

const (
	unchecked ground = iota
	floor
	solid
)

// HasMap reports whether the overlay shows what a creature knows of each place.
func HasMap(run *sim.Run, her *sim.Creature) bool {
	_, keeps := her.Brain.(Looker)
	return keeps && SensesPlaces(run, her)
}

// SensesPlaces reports whether her senses belong to whole tiles or rooms.
func SensesPlaces(run *sim.Run, her *sim.Creature) bool {
	return !her.Smells() && !kinds.Of(run.Level()).Continuous
}

// ShowsMap reports whether her map is on show. Where the layout is drawn for each trial it would
// only flicker, so there it waits to be asked for.
func ShowsMap(f *base.Frame, v *view.World) bool {
	asked := v.Shows(levels.MarkArrows) || v.Shows(levels.MarkBridges) || v.Shows(levels.MarkCoordinates)
	return !f.HideOverlay && HasMap(f.Run, f.Her) && (asked || !f.Run.Level().World.Offer().Draws.Anew())
}

func (g *Fog) cell(at world.Point) *cell {
	if p := image.Pt(int(at.X), int(at.Y)); p.In(image.Rectangle{Max: g.size}) {
		return &g.cells[p.Y*g.size.X+p.X]
	}
	return new(cell) // She may remember a place that an edit has taken away.
}

// found reports whether a pass is the present one or the last whole one.
func (g *Fog) found(pass int32) bool { return pass >= g.pass-1 }

// Lift goes on with the pass, and ends it if it can.
func (g *Fog) Lift(f *base.Frame, brain Looker) {
	if in := f.Her.World(); in != g.world {
		size := image.Pt(int(math.Ceil(in.Size().X)), int(math.Ceil(in.Size().Y)))
		*g = Fog{world: in, rooms: f.Atlas.InRooms(), size: size, cells: make([]cell, size.X*size.Y), pass: 2, spread: map[*world.Point]bool{}}
		g.blocks, g.block = make([]int32, mostBlocks*mostBlocks), (max(size.X, size.Y)+mostBlocks-1)/mostBlocks
	}
	if g.moment != f.Moment() {
		g.moment, g.settled = f.Moment(), g.pass+1
	}
	if g.pass > g.settled {
		return
	}
	end, sensed := brain.Looks(), f.Her.Sensed()
	if f.Hurried {
		end = min(end, g.next+looksAFrame)
	}
	for ; g.next < end; g.next++ {
		look := brain.Look(g.next)
		g.mark(f.Atlas.Places(look), int32(g.next), unlike(look, sensed))
	}
	if end < brain.Looks() || end > looksAFrame && f.Hurried {
		f.Lagging = f.Lagging || g.pass <= g.settled
	}
	if end == brain.Looks() {
		g.pass, g.next = g.pass+1, 0
		clear(g.spread)
	}
}

func unlike(a, b []float64) (senses uint8) {
	for i := range min(len(a), len(b), math.MaxUint8) {
		if a[i] != b[i] {
			senses++
		}
	}
	return senses
}

func (g *Fog) mark(places []world.Point, look int32, unlike uint8) {
	if len(places) > 1 {
		if g.spread[&places[0]] {
			return
		}
		g.spread[&places[0]] = true
	}
	for _, at := range places {
		c := g.cell(at)
		if c.pass != g.pass || unlike < c.unlike {
			c.pass, c.look, c.unlike = g.pass, look, unlike
		}
		if len(places) == 1 {
			c.sure = g.pass
		}
		if x, y := int(at.X)/g.block, int(at.Y)/g.block; min(x, y) >= 0 && max(x, y) < mostBlocks {
			g.blocks[y*mostBlocks+x] = g.pass
		}
	}
}

// inView is the cells to draw on, and whether they are few enough to draw on each.
func (g *Fog) inView(v *view.World) (cells image.Rectangle, few bool) {
	cells.Max = g.size
	if len(g.cells) > mostCells && !g.rooms {
		from, to := v.ToWorld(v.Area().Min()), v.ToWorld(v.Area().Max())
		cells = cells.Intersect(image.Rect(int(from.X), int(from.Y), int(to.X)+2, int(to.Y)+2))
	}
	return cells, cells.Dx()*cells.Dy() <= mostCells
}

// each calls back for the cells in view on which she can stand, if they are few.
func (g *Fog) each(v *view.World, do func(at world.Point, c *cell)) {
	cells, few := g.inView(v)
	for y := cells.Min.Y; y < cells.Max.Y && few; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			at := world.Point{X: float64(x), Y: float64(y)}
			if c := g.cell(at); g.IsFloor(at) || g.found(c.sure) {
				do(at, c)
			}
		}
	}
}

// EachLook calls back for the places in view that show one of her looks.
func (g *Fog) EachLook(v *view.World, do func(at world.Point, look int)) {
	g.each(v, func(at world.Point, c *cell) {
		if g.found(c.pass) {
			do(at, int(c.look))
		}
	})
}

// IsFloor reports whether she can stand at a place.
func (g *Fog) IsFloor(at world.Point) bool {
	c := g.cell(at)
	if c.ground == unchecked {
		c.ground = solid
		if _, err := g.world.Settle(at); err == nil || g.rooms && at.Y == 0 {
			c.ground = floor
		}
	}
	return c.ground == floor
}

// cover fogs a place, and the floor that shows at the rounded corners of walls next to it.
func (g *Fog) cover(f *base.Frame, v *view.World, at world.Point, colour sprites.Color) {
	const leastZoom = 20
	Tint(f, v, at, colour)
	if g.rooms || v.Zoom() < leastZoom {
		return
	}
	square := v.PlaceRect(at)
	for _, way := range [...]world.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		x, y := at.X+way.X, at.Y+way.Y
		if !image.Pt(int(x), int(y)).In(image.Rectangle{Max: g.size}) {
			continue
		}
		if !g.IsFloor(world.Point{X: x, Y: y}) && g.IsFloor(world.Point{X: x, Y: at.Y}) && g.IsFloor(world.Point{X: at.X, Y: y}) {
			corner, reach := square.Centre().Add(scene.Point(way).Mul(square.W/2)), scene.Point(way).Mul(square.W*0.15)
			f.Polygon(colour, corner, corner.Add(scene.Pt(reach.X, 0)), corner.Add(scene.Pt(0, reach.Y)))
		}
	}
}

// Draw leaves clear the places that she tells apart by their look, or otherwise.
func (g *Fog) Draw(f *base.Frame, v *view.World, told func(world.Point) bool) {
	if _, few := g.inView(v); !few {
		g.drawBlocks(f, v)
	}
	g.each(v, func(at world.Point, c *cell) {
		switch {
		case g.found(c.sure) || told(at):
		case g.found(c.pass):
			g.cover(f, v, at, ThinMist)
		default:
			g.cover(f, v, at, ThickFog)
		}
	})
}

func (g *Fog) drawBlocks(f *base.Frame, v *view.World) {
	corner := func(x, y int) scene.Point {
		return v.PlaceRect(world.Point{X: float64(min(x*g.block, g.size.X)), Y: float64(min(y*g.block, g.size.Y))}).Min()
	}
	for y := 0; y*g.block < g.size.Y; y++ {
		for x, start := 0, 0; x <= mostBlocks; x++ {
			if x < mostBlocks && !g.found(g.blocks[y*mostBlocks+x]) {
				continue
			}
			if x > start {
				from, to := corner(start, y), corner(x, y+1)
				f.Fill(scene.R(from.X, from.Y, to.X-from.X, to.Y-from.Y), blockFog)
			}
			start = x + 1
		}
	}
}
