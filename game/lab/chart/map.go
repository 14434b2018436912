package chart

import (
	"io"
	"math"
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
	"vivarium/world"
)

// Map is worlds seen from above, side by side, with where creatures went.
type Map struct {
	Title string
	Notes []string
	// HeatLabel names the scale of the panels' Heat, which they share.
	HeatLabel string
	Panels    []Panel
}

// Panel is one world in a Map.
type Panel struct {
	Name   string
	Ground Ground
	// Heat has a value for each of the ground's squares, or is nil.
	Heat  []float64
	Paths []Path
}

// Path is one animal's way.
type Path struct {
	Animal
	Places []world.Point
	// Leaps are the places to which no line leads.
	Leaps []world.Point
}

// Ground is the outline of a world, cut into squares that count row by row.
type Ground struct {
	Size world.Point
	// Tiled says that whole coordinates are the centres of tiles.
	Tiled bool
	// Square is the side of each square, and Solid marks those that are wall.
	Square float64
	Solid  []bool
	Walls  []world.Wall
	Labels []Label
}

// Label names a place.
type Label struct {
	Text string
	At   world.Point
}

func (g *Ground) across(length float64) int { return max(int(math.Ceil(length/g.Square-1e-9)), 1) }

// Squares counts the squares.
func (g *Ground) Squares() int { return g.across(g.Size.X) * g.across(g.Size.Y) }

// origin is the top left corner.
func (g *Ground) origin() world.Point {
	if g.Tiled {
		return world.Point{X: -0.5, Y: -0.5}
	}
	return world.Point{}
}

// SquareAt is the square that a place is in, or else the nearest.
func (g *Ground) SquareAt(at world.Point) int {
	at = at.Sub(g.origin()).Scale(1 / g.Square)
	columns, rows := g.across(g.Size.X), g.across(g.Size.Y)
	return min(max(int(at.Y), 0), rows-1)*columns + min(max(int(at.X), 0), columns-1)
}

// Centre is the middle of a square.
func (g *Ground) Centre(square int) world.Point {
	columns := g.across(g.Size.X)
	return world.Point{X: float64(square%columns) + 0.5, Y: float64(square/columns) + 0.5}.Scale(g.Square).Add(g.origin())
}

// Write draws the map in a file.
func (m Map) Write(w io.Writer, format Format) error { return write(m, w, format) }

func (m Map) lay(p *page) {
	axes := "x runs across, and y down."
	if len(m.Panels) > 0 && m.Panels[0].Ground.Tiled {
		axes = "x runs across, and y down, in tiles."
	}
	p.head(m.Title, append(slices.Clip(m.Notes), axes))
	hottest := 0.0
	for _, panel := range m.Panels {
		if len(panel.Heat) > 0 {
			hottest = max(hottest, slices.Max(panel.Heat))
		}
	}
	if hottest > 0 {
		m.drawScale(p, p.rest.CutBottom(34), hottest)
	}
	columns, rows := m.grid(p.rest)
	width, height := p.rest.W/float64(columns), p.rest.H/float64(rows)
	for i := range m.Panels {
		cell := scene.R(p.rest.X+float64(i%columns)*width, p.rest.Y+float64(i/columns)*height, width, height)
		m.Panels[i].draw(p, cell.Inset(4, 2), sprites.Series(i), hottest)
	}
}

// grid lays the panels out so that they can be largest.
func (m Map) grid(room scene.Rect) (columns, rows int) {
	// axesRoom is about what a panel's axes and name take.
	const axesRoom = 40
	columns, rows = 1, 1
	for across, largest := 1, math.Inf(-1); across <= len(m.Panels); across++ {
		down, size := (len(m.Panels)-1)/across+1, m.Panels[0].Ground.Size
		if scale := min((room.W/float64(across)-axesRoom)/size.X, (room.H/float64(down)-axesRoom)/size.Y); scale > largest {
			columns, rows, largest = across, down, scale
		}
	}
	return columns, rows
}

func heatColour(share float64) sprites.Color {
	// The root keeps places that she seldom visits apart from those that she never does.
	share = math.Sqrt(share)
	if share < 0.5 {
		return sprites.Panel.Mix(sprites.Gold, 2*share)
	}
	return sprites.Gold.Mix(sprites.Bad, 2*share-1)
}

func (m Map) drawScale(p *page, r scene.Rect, hottest float64) {
	const steps, longest = 64, 200
	words := p.width(m.HeatLabel, smallSize) + margin
	r = scene.Around(r.Centre().Sub(scene.Pt(0, 7)), min(words+longest, r.W-margin), 10)
	p.label(r.CutLeft(words), m.HeatLabel, textStyle(smallSize, scene.Left))
	p.xAxis(frame{r, span{0, hottest}, span{0, 1}}, roundTicks(0, hottest), smallSize)
	for step, width := 0.0, r.W/steps; step < steps; step++ {
		p.box(r.CutLeft(width), heatColour((step+0.5)/steps))
	}
}

func (panel *Panel) draw(p *page, r scene.Rect, colour sprites.Color, hottest float64) {
	const line = smallSize + 2*tickLength
	g, ticks := &panel.Ground, roundTicks
	if g.Tiled {
		ticks = wholeTicks
	}
	least, most := g.origin(), g.origin().Add(g.Size)
	yTicks, cell := ticks(least.Y, most.Y), r
	if panel.Name != "" {
		r.CutTop(line)
	}
	r.CutBottom(line)
	r.CutLeft(p.widest(yTicks, smallSize))
	// A step is as long on one axis as on the other, and y runs down.
	scale := min(r.W/g.Size.X, r.H/g.Size.Y)
	f := frame{scene.Around(r.Centre(), scale*g.Size.X, scale*g.Size.Y), span{least.X, most.X}, span{most.Y, least.Y}}
	if f.Empty() {
		return
	}
	reach := min(f.Centre().X-cell.X, cell.Right()-f.Centre().X)
	p.label(scene.R(f.Centre().X-reach, f.Y-line, 2*reach, line), panel.Name, textStyle(plainSize, scene.Centre))
	panel.drawGround(p, f, hottest)
	p.xAxis(f, ticks(least.X, most.X), smallSize)
	p.yAxis(f, yTicks, smallSize)
	for i, path := range panel.Paths {
		trail, unbroken := Trail{Animal: path.Animal}, 0
		for j, place := range path.Places {
			if j > 0 && slices.Contains(path.Leaps, place) {
				p.line(colour.Fade(0.5), 0.9, trail.Points[unbroken:]...)
				unbroken = j
			}
			place = place.Add(panel.lane(i))
			trail.Points = append(trail.Points, f.at(place.X, place.Y))
		}
		p.line(colour.Fade(0.5), 0.9, trail.Points[unbroken:]...)
		p.dot(colour, 2.6, trail.Points[0])
		p.dot(sprites.White, 1.6, trail.Points[0])
		p.dot(sprites.Ink, 1.6, trail.Points[len(trail.Points)-1])
		p.trails = append(p.trails, trail)
	}
	for _, label := range g.Labels {
		at, width := f.at(label.At.X, label.At.Y), p.width(label.Text, smallSize)
		at.X = max(min(at.X-width/2, f.Right()-width-1), f.X+1)
		p.box(scene.R(at.X-1, at.Y-6, width+2, 12), sprites.White.Fade(0.7))
		p.text(at, label.Text, textStyle(smallSize, scene.Left))
	}
}

func (panel *Panel) drawGround(p *page, f frame, hottest float64) {
	g := &panel.Ground
	p.box(f.Rect, sprites.Panel)
	side := g.Square * f.W / g.Size.X
	for square := range g.Squares() {
		centre := g.Centre(square)
		r := scene.Around(f.at(centre.X, centre.Y), side, side).Intersect(f.Rect)
		if panel.Heat != nil && panel.Heat[square] > 0 {
			p.box(r, heatColour(panel.Heat[square]/hottest))
		} else if g.Solid != nil && g.Solid[square] {
			p.box(r, sprites.WallLight)
		}
	}
	for _, wall := range g.Walls {
		p.line(sprites.WallFront, 2, f.at(wall.From.X, wall.From.Y), f.at(wall.To.X, wall.To.Y))
	}
}

// lane moves each path a little aside, since on tiles they would hide each other.
func (panel *Panel) lane(path int) world.Point {
	if !panel.Ground.Tiled {
		return world.Point{}
	}
	aside := 0.6 * ((float64(path)+0.5)/float64(len(panel.Paths)) - 0.5)
	return world.Point{X: aside, Y: aside}
}
