package sprites

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// canvas paints shapes on a square picture.
type canvas struct {
	picture *image.RGBA
	// turn is the angle in degrees by which every shape is turned.
	turn float64
	// stencil, when set, confines the paint.
	stencil    *image.Alpha
	rasteriser vector.Rasterizer
}

// pixel returns the size of one pixel in the sprite's own space.
func (c *canvas) pixel() float64 { return 100 / float64(c.picture.Rect.Dx()) }

// coverage rasterises a shape within its own bounds.
func (c *canvas) coverage(s shape) *image.Alpha {
	turn, middle := polar(1/c.pixel(), c.turn), point{50 / c.pixel(), 50 / c.pixel()}
	var bounds image.Rectangle
	for _, p := range s {
		p = p.times(turn).add(middle)
		x, y := int(math.Floor(p.x)), int(math.Floor(p.y))
		bounds = bounds.Union(image.Rect(x, y, x+2, y+1))
	}
	middle = middle.add(point{float64(-bounds.Min.X), float64(-bounds.Min.Y)})
	c.rasteriser.Reset(bounds.Dx(), bounds.Dy())
	c.rasteriser.DrawOp = draw.Src
	pen := c.rasteriser.MoveTo
	for _, p := range s {
		p = p.times(turn).add(middle)
		pen(float32(p.x), float32(p.y))
		pen = c.rasteriser.LineTo
	}
	c.rasteriser.ClosePath()
	mask := image.NewAlpha(c.rasteriser.Bounds())
	c.rasteriser.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = bounds
	return mask
}

func (c *canvas) fill(colour Color, shapes ...shape) {
	for _, s := range shapes {
		mask := c.coverage(s)
		if c.stencil != nil {
			confine(mask, c.stencil)
		}
		draw.DrawMask(c.picture, mask.Rect, image.NewUniform(colour), image.Point{}, mask, mask.Rect.Min, draw.Over)
	}
}

func confine(mask, stencil *image.Alpha) {
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			cover := &mask.Pix[mask.PixOffset(x, y)]
			*cover = uint8(uint(*cover) * uint(stencil.AlphaAt(x, y).A) / 255)
		}
	}
}

func (c *canvas) stroke(colour Color, width float64, lines ...shape) {
	for _, line := range lines {
		c.fill(colour, line.stroked(width))
	}
}

// inked fills shapes with one outline round them all. The outline stays near a
// pixel wide in a small sprite, so that it still reads.
func (c *canvas) inked(colour Color, shapes ...shape) {
	for _, s := range shapes {
		c.fill(Ink, s.grown(min(max(2.4, 0.8*c.pixel()), 4.5)))
	}
	c.fill(colour, shapes...)
}

// within confines what paint draws to the inside of a shape.
func (c *canvas) within(s shape, paint func()) {
	c.stencil = c.coverage(s)
	paint()
	c.stencil = nil
}

// solid draws an inked shape lit from the top left, however the canvas is turned.
func (c *canvas) solid(colour Color, s shape) {
	c.inked(shade(colour), s)
	light := polar(5.5, -120-c.turn)
	c.within(s, func() { c.fill(colour, s.moved(light.x, light.y)) })
}

// shadow grounds something that stands with its foot at y.
func (c *canvas) shadow(y, radius float64) { c.fill(Shadow, oval(0, y, radius, radius/4)) }

// eye draws a bright dark eye.
func (c *canvas) eye(x, y, radius float64) {
	c.fill(Ink, disc(x, y, radius))
	glint := polar(radius*0.38, -120-c.turn)
	c.fill(White, disc(x+glint.x, y+glint.y, radius*0.38))
}

func shade(c Color) Color { return c.Mix(0x3a2f5cff, 0.2) }

func light(c Color) Color { return c.Mix(White, 0.5) }
