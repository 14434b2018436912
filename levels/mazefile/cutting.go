package mazefile

import (
	"image"

	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// span is a stretch of pixels along one side of a picture.
type span struct{ from, to int }

func (s span) middle() int { return (s.from + s.to) / 2 }

// evenSpans cuts a stretch into so many parts.
func evenSpans(from, to, count int) []span {
	return lists.Make(count, func(i int) span { return span{from + i*(to-from)/count, from + (i+1)*(to-from)/count} })
}

// cutting is one way to divide a picture into tiles.
type cutting struct {
	name          Option
	columns, rows []span
	// tiles has the walls and floor that it gives.
	tiles grid
}

func (c *cutting) tile(x, y int) image.Rectangle {
	return image.Rect(c.columns[x].from, c.rows[y].from, c.columns[x].to, c.rows[y].to)
}

const (
	// onePixel names the cutting that every picture has, and evenTiles that of one which is enlarged.
	onePixel  Option = "pixels"
	evenTiles Option = "tiles"
)

func evenCutting(name Option, area image.Rectangle, across, down int) *cutting {
	return &cutting{name: name, columns: evenSpans(area.Min.X, area.Max.X, across), rows: evenSpans(area.Min.Y, area.Max.Y, down)}
}

func (g grid) asPixels() *cutting {
	area := g.withoutMargin()
	return evenCutting(onePixel, area, area.Dx(), area.Dy())
}

// asTiles is nil unless the picture is evenly enlarged.
func (g grid) asTiles() *cutting {
	area := g.withoutMargin()
	across, down := g.crop(area).tileCounts()
	if across == area.Dx() {
		return nil
	}
	return evenCutting(evenTiles, area, across, down)
}

// asSquares is nil unless lines are ruled between all the squares, which the pixels then fill or leave open.
func (g grid) asSquares(pixels grid) *cutting {
	area := g.extent('.')
	thickness, way, widest := g.crop(area).strokes()
	if way == 0 || 3*thickness > way || widest > way+2 {
		return nil
	}
	// The lines' thickness may be a pixel out.
	for _, pitch := range []float64{0, 0.5, -0.5, 1, -1} {
		pitch += float64(way + thickness)
		across, down := int(float64(area.Dx())/pitch+0.5), int(float64(area.Dy())/pitch+0.5)
		if min(across, down) < 2 || !pixels.crop(area).isEven(across, down) {
			continue
		}
		c := evenCutting("squares", area, across, down)
		// Lines with no full square among them are a drawing of their own.
		if c.sample(pixels).has('#') {
			return c
		}
	}
	return nil
}

// withoutMargin drops the light round an outer wall. A map with no such wall keeps its open edges.
func (g grid) withoutMargin() image.Rectangle {
	area := g.extent('.')
	inner := g.crop(area)
	ring := inner.points(border(area.Dx(), area.Dy())...)
	walls := lists.Count(ring, func(at image.Point) bool { return inner[at.Y][at.X] == '#' })
	if 3*walls >= 2*len(ring) && inner.has('.') {
		return area
	}
	return g.bounds()
}

// tileCounts finds how many tiles across and down the pixels show.
func (g grid) tileCounts() (across, down int) {
	width, height, scale := len(g[0]), len(g), 0
	runs := make([]int, max(width, height)+1)
	g.eachRun(func(run image.Rectangle, _, _ bool) { runs[max(run.Dx(), run.Dy())]++ })
	for length, count := range runs {
		for rest := length; count > 0 && rest > 0; {
			scale, rest = rest, scale%rest
		}
	}
	if scale > 1 {
		return width / scale, height / scale
	}
	// Enlarging by a fraction, smoothing or JPEG leaves the edges of tiles a pixel or so out.
	// A tile is then about as long as the shortest runs, but for the few at rounded corners.
	const leastTile = 4
	short := shortOf(runs)
	for across = max(2*width/(3*short), 2); short >= leastTile && across <= min(width/leastTile, 4*width/(3*short), tiles.MaxSide); across++ {
		if down = (2*height*across + width) / (2 * width); down > 0 && g.isEven(across, down) {
			return across, down
		}
	}
	return width, height
}

// isEven reports whether each of so many tiles is of one shade, but for its edge.
func (g grid) isEven(across, down int) bool {
	width, height := len(g[0]), len(g)
	edge := 1 + width/across/6
	for y := range down {
		for x := range across {
			tile := image.Rect(x*width/across, y*height/down, (x+1)*width/across, (y+1)*height/down).Inset(edge)
			if inside := g.crop(tile); inside.has('#') && inside.has('.') {
				return false
			}
		}
	}
	return true
}
