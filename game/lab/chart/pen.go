package chart

import (
	"fmt"
	"io"

	svg "github.com/ajstarks/svgo/float"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
	"vivarium/world/lists"
)

// pen draws in a page's own points.
type pen interface {
	box(r scene.Rect, c sprites.Color)
	// shape fills a convex polygon.
	shape(c sprites.Color, corners ...scene.Point)
	line(c sprites.Color, width float64, points ...scene.Point)
	dot(c sprites.Color, radius float64, centre scene.Point)
	// text is centred on at.Y.
	text(at scene.Point, text string, style scene.Style)
}

// scenePen draws a page, enlarged, somewhere in a scene.
type scenePen struct {
	*scene.Scene
	origin scene.Point
	zoom   float64
}

func (p scenePen) at(point scene.Point) scene.Point { return p.origin.Add(point.Mul(p.zoom)) }

func (p scenePen) all(points []scene.Point) []scene.Point { return lists.Map(points, p.at) }

func (p scenePen) box(r scene.Rect, c sprites.Color) {
	corner := p.at(r.Min())
	p.Fill(scene.R(corner.X, corner.Y, r.W*p.zoom, r.H*p.zoom), c)
}

func (p scenePen) shape(c sprites.Color, corners ...scene.Point) { p.Polygon(c, p.all(corners)...) }

func (p scenePen) line(c sprites.Color, width float64, points ...scene.Point) {
	p.Polyline(p.all(points), width*p.zoom, c)
}

func (p scenePen) dot(c sprites.Color, radius float64, centre scene.Point) {
	p.Circle(p.at(centre), radius*p.zoom, c)
}

func (p scenePen) text(at scene.Point, text string, style scene.Style) {
	style.Size *= p.zoom
	p.Text(p.at(at), text, style)
}

// svgPen writes a page as SVG, in which words stay text.
type svgPen struct {
	*svg.SVG
	ruler *scene.Scene
}

func newSVGPen(w io.Writer, ruler *scene.Scene) svgPen {
	p := svgPen{svg.New(w), ruler}
	p.StartviewUnit(Width, Height, "pt", 0, 0, Width, Height)
	return p
}

func paint(property string, c sprites.Color) string {
	r, g, b, a := c.Channels()
	return fmt.Sprintf("%s:#%02x%02x%02x;%[1]s-opacity:%.2[5]f;", property, r, g, b, float64(a)/0xff)
}

func coordinates(points []scene.Point) (xs, ys []float64) {
	for _, point := range points {
		xs, ys = append(xs, point.X), append(ys, point.Y)
	}
	return xs, ys
}

// seamless keeps a viewer from showing a line between shapes that touch.
const seamless = "shape-rendering:crispEdges"

func (p svgPen) box(r scene.Rect, c sprites.Color) {
	p.Rect(r.X, r.Y, r.W, r.H, paint("fill", c)+seamless)
}

func (p svgPen) shape(c sprites.Color, corners ...scene.Point) {
	xs, ys := coordinates(corners)
	p.Polygon(xs, ys, paint("fill", c)+seamless)
}

func (p svgPen) line(c sprites.Color, width float64, points ...scene.Point) {
	xs, ys := coordinates(points)
	if len(points) > 1 {
		p.Polyline(xs, ys, paint("stroke", c)+fmt.Sprintf("stroke-width:%g;stroke-linejoin:round;fill:none", width))
	}
}

func (p svgPen) dot(c sprites.Color, radius float64, centre scene.Point) {
	p.Circle(centre.X, centre.Y, radius, paint("fill", c))
}

func (p svgPen) text(at scene.Point, text string, style scene.Style) {
	const halfCapital = 0.36
	anchor := [...]string{scene.Left: "start", scene.Centre: "middle", scene.Right: "end"}[style.Align]
	font := fmt.Sprintf("font:%gpx Go,Helvetica,Arial,sans-serif;text-anchor:%s", style.Size, anchor)
	// A viewer without the font must still keep the words within their room.
	length := fmt.Sprintf(`textLength="%.1f" lengthAdjust="spacingAndGlyphs"`, p.ruler.Measure(text, style))
	p.Text(at.X, at.Y+halfCapital*style.Size, text, paint("fill", style.Color)+font, length)
}
