// Package rooms is the look of the chain of rooms: its painter and its editor form.
package rooms

import (
	"iter"
	"math"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/rooms"
)

// A room is measured in door widths. It is seen from the front, with its doors
// in a row on the back wall.
const (
	backWall   = 1.3
	roomHeight = 2.9
	roomGap    = 0.5
)

// painter wraps the chain of rooms into rows, as text is.
type painter struct {
	maze           *rooms.World
	doors, columns int
	// rows is how many are in view at once.
	rows  int
	width float64
	names []string
}

// NewPainter returns the painter of a world of this kind.
func NewPainter(w world.World, _ canvas.Painter) canvas.Painter {
	maze := w.(*rooms.World)
	doors := len(maze.Offer().Moves)
	p := &painter{maze: maze, doors: doors, columns: 1, rows: 1, width: float64(max(doors, 3)) + 0.6, names: []string{"Start", "A"}}
	for room := rooms.A + 1; room < maze.B(); room++ {
		p.names = append(p.names, "M"+strconv.Itoa(room-rooms.A))
	}
	p.names = append(p.names, "B", "Goal")
	return p
}

func (p *painter) bounds(columns int) scene.Rect {
	rows := (len(p.names) + columns - 1) / columns
	return scene.Rect{W: float64(columns)*(p.width+roomGap) - roomGap, H: float64(rows)*(roomHeight+roomGap) - roomGap}
}

// LayOut picks the rows that show the rooms largest. If their doors would be
// too small to read, it fills the width and lets the camera follow her down.
func (p *painter) LayOut(area scene.Rect) (scene.Rect, float64) {
	best := 0.0
	for columns := 1; columns <= min(len(p.names), 40); columns++ {
		if zoom := canvas.FitZoom(area, p.bounds(columns)); zoom > best {
			best, p.columns = zoom, columns
		}
	}
	if readable := min(20, area.H/14); best < readable {
		p.columns = min(max(int(area.W/(1.3*readable)/(p.width+roomGap)), 1), len(p.names))
		row := p.bounds(p.columns)
		row.H = roomHeight
		best = canvas.FitZoom(area, row)
	}
	p.rows = max(int(area.H/best/(roomHeight+roomGap)), 1)
	return p.bounds(p.columns), best
}

// Focus turns a page at a time. Constant scrolling tires the eye and bloats a GIF.
func (p *painter) Focus(at world.Point) scene.Point {
	page := float64(p.rows) * (roomHeight + roomGap)
	return scene.Pt(0, (math.Floor(p.Cell(at).Centre().Y/page)+0.5)*page-roomGap/2)
}

func (p *painter) Cell(at world.Point) scene.Rect {
	room := max(int(math.Round(at.X)), 0)
	return scene.R(float64(room%p.columns)*(p.width+roomGap), float64(room/p.columns)*(roomHeight+roomGap), p.width, roomHeight)
}

// Place puts her in the middle of the floor, and a dead end in its corner.
func (p *painter) Place(at world.Point) scene.Point {
	room := p.Cell(at)
	if at.Y > 0.5 {
		return room.Max().Sub(scene.Pt(0.65, 0.7))
	}
	return scene.Pt(room.Centre().X, room.Y+backWall+0.85)
}

func (p *painter) Locate(at scene.Point) world.Point {
	column := min(max(math.Floor((at.X+roomGap/2)/(p.width+roomGap)), 0), float64(p.columns-1))
	return world.Point{X: math.Floor((at.Y+roomGap/2)/(roomHeight+roomGap))*float64(p.columns) + column}
}

func (*painter) Figure(c *canvas.Camera) float64 { return c.Zoom() * 1.25 }

// door is the middle of a door.
func (p *painter) door(room scene.Rect, door int) scene.Point {
	return scene.Pt(room.Centre().X+float64(door)-float64(p.doors-1)/2, room.Y+backWall-0.47)
}

func (p *painter) ExitAt(at scene.Point) (exit canvas.Exit, found bool) {
	place := p.Locate(at)
	for door := range p.doors {
		if scene.Around(p.door(p.Cell(place), door), 1, 1).Contains(at) {
			return canvas.Exit{From: world.Point{X: place.X}, Move: world.Move(door)}, true
		}
	}
	return canvas.Exit{}, false
}

// KeepsTrail is false because the next trial's doors are lit at once, and the old trail would point at others.
func (*painter) KeepsTrail() bool { return false }

func (p *painter) Toward(_ *canvas.Camera, from world.Point, move world.Move) scene.Point {
	if int(move) >= p.doors {
		return p.Place(from)
	}
	return p.door(p.Cell(from), int(move)).Add(scene.Pt(0, 0.45))
}

func (p *painter) Route(step sim.Step) canvas.Route {
	r := canvas.Route{Out: canvas.Leg{From: p.Place(step.From), To: p.Toward(nil, step.From, step.Move)}, TwoLegs: int(step.Move) < p.doors}
	r.In = canvas.Leg{From: r.Out.To, To: p.Place(step.To)}
	if step.To.X != step.From.X {
		r.In.From = scene.Pt(p.Cell(step.To).X+0.1, r.In.To.Y)
	}
	return r
}

func (p *painter) Ground(cv *canvas.Canvas) {
	for room, cell := range p.inView(cv) {
		p.drawRoom(cv, room, cell)
	}
	cv.DrawWash()
	for room, cell := range p.inView(cv) {
		p.furnish(cv, room, cell)
		if p.skipped(cv.Body.Variant(), room) {
			cv.Box(cv.ScreenRect(cell).Inset(-1, -1), 0.2*cv.Zoom(), sprites.Paper.Fade(0.7))
		}
	}
	if at := cv.Body.At; at.Y > 0.5 {
		cv.Sprite(sprites.Sprite{Kind: sprites.Trap}, cv.Screen(p.Place(at)), 1.2*cv.Zoom())
	}
}

// inView yields each room that shows, with its cell.
func (p *painter) inView(cv *canvas.Canvas) iter.Seq2[int, scene.Rect] {
	return func(yield func(int, scene.Rect) bool) {
		for room := range p.names {
			cell := p.Cell(world.Point{X: float64(room)})
			if !cv.Visible().Intersect(cell.Inset(-roomGap, -roomGap)).Empty() && !yield(room, cell) {
				return
			}
		}
	}
}

// skipped reports whether a kind of trial leaves a room out.
func (p *painter) skipped(variant world.Variant, room int) bool {
	return variant == rooms.Ends && room > rooms.A && room < p.maze.B() ||
		variant == rooms.Middle && (room == rooms.Start || room == p.maze.Goal())
}

// colours makes the look-alike rooms alike, and pairs Start with B, whose right
// door is the same.
func (p *painter) colours(room int) (wall, floor sprites.Color) {
	switch room {
	case rooms.Start, p.maze.B():
		return sprites.Violet.Mix(sprites.WallTop, 0.35), sprites.Floor.Mix(sprites.Violet, 0.1)
	case rooms.A:
		return sprites.Good.Mix(sprites.WallTop, 0.35), sprites.Floor.Mix(sprites.Good, 0.1)
	case p.maze.Goal():
		return sprites.Wood.Mix(sprites.Gold, 0.45), sprites.Floor.Mix(sprites.Gold, 0.2)
	}
	return sprites.WallTop, sprites.Floor
}

func (p *painter) drawRoom(cv *canvas.Canvas, room int, cell scene.Rect) {
	box, unit := cv.ScreenRect(cell), cv.Zoom()
	wall, floor := p.colours(room)
	radius := 0.2 * unit
	cv.Box(box, radius, floor)
	back := cv.Clip(scene.R(box.X, box.Y, box.W, backWall*unit))
	cv.Box(box, radius, wall)
	cv.Restore(back)
	cv.Fill(scene.R(box.X, box.Y+backWall*unit, box.W, 0.12*unit), sprites.Shadow)
}

// furnish draws what no wash may dim.
func (p *painter) furnish(cv *canvas.Canvas, room int, cell scene.Rect) {
	box, unit := cv.ScreenRect(cell), cv.Zoom()
	wall, _ := p.colours(room)
	cv.Outline(box, 0.2*unit, max(0.06*unit, 1), sprites.WallFront)
	if !cv.HideLabels && unit >= 14 {
		style := scene.Style{Size: max(0.36*unit, 10), Bold: true, Color: wall.Mix(sprites.Ink, 0.45)}
		cv.Text(scene.Pt(box.X+0.2*unit, box.Bottom()-0.14*unit-style.Size/2), p.names[room], style)
	}
	if room == p.maze.Goal() {
		cv.Sprite(sprites.Sprite{Kind: sprites.Cheese}, cv.Screen(p.Place(world.Point{X: float64(room)}).Add(scene.Pt(0.95, -0.35))), 1.45*unit)
		return
	}
	if (room+1)%p.columns != 0 {
		onward := scene.Pt(box.Right()+roomGap*unit/2, box.Y+(backWall+0.85)*unit)
		cv.Polygon(sprites.Faint, onward.Add(scene.Pt(0.13*unit, 0)), onward.Add(scene.Pt(-0.11*unit, 0.18*unit)), onward.Add(scene.Pt(-0.11*unit, -0.18*unit)))
	}
	p.drawDoors(cv, room, cell)
}

// drawDoors shows the right door open, which the creature cannot see.
func (p *painter) drawDoors(cv *canvas.Canvas, room int, cell scene.Rect) {
	right := int(p.maze.RightDoor(cv.Body, room))
	for door := range p.doors {
		sprite := sprites.Sprite{Kind: sprites.Door, Tint: sprites.WallLight}
		style := scene.Style{Size: 0.44 * cv.Zoom(), Bold: true, Align: scene.Centre, Color: sprites.Panel}
		if door == right {
			sprite.Variant, sprite.Tint, style.Color = 1, sprites.Gold, sprites.Ink
		}
		at := cv.Screen(p.door(cell, door))
		cv.Sprite(sprite, at, cv.Zoom())
		if style.Size >= 7 {
			cv.Text(at.Add(scene.Pt(0.04*cv.Zoom()*float64(sprite.Variant), 0)), strconv.Itoa(door+1), style)
		}
	}
}
