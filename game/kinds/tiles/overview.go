package tiles

import (
	"cmp"
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/sprites"
	"vivarium/world/tiles"
)

// overview is a map too large to draw tile by tile.
type overview struct {
	// pictures has a pixel for each tile, then halves in size each time.
	pictures []*image.RGBA
	// sights are the prominent parts, which keep their sprites.
	sights []image.Point
}

func newOverview(maze *tiles.World) *overview {
	const mostSights = 64
	o, picture := &overview{}, image.NewRGBA(image.Rect(0, 0, int(maze.Size().X), int(maze.Size().Y)))
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			l := lookOf(&maze.Tile(x, y).Entry)
			r, g, b, a := cmp.Or(l.colour, sprites.Violet).Channels()
			picture.SetRGBA(x, y, color.RGBA{r, g, b, a})
			if l.prominent && len(o.sights) < mostSights {
				o.sights = append(o.sights, image.Pt(x, y))
			}
		}
	}
	o.pictures = append(o.pictures, picture)
	return o
}

// picture returns one whose pixels are no smaller than the screen's, so that
// thin walls fade instead of vanishing.
func (o *overview) picture(pixelsATile float64) *image.RGBA {
	level := 0
	for ; pixelsATile < 0.95 && level < 8; pixelsATile *= 2 {
		level++
		if level == len(o.pictures) {
			whole := o.pictures[level-1]
			half := image.NewRGBA(image.Rectangle{Max: whole.Rect.Max.Add(image.Pt(1, 1)).Div(2)})
			draw.ApproxBiLinear.Scale(half, half.Rect, whole, whole.Rect, draw.Src, nil)
			o.pictures = append(o.pictures, half)
		}
	}
	return o.pictures[level]
}

func (p *painter) drawOverview(cv *canvas.Canvas) {
	if p.overview == nil {
		p.overview = newOverview(p.maze)
	}
	cv.Image(p.overview.picture(cv.Zoom()*cv.Scale()), cv.ScreenRect(p.Bounds()), sprites.White)
	p.drawOdours(cv)
	cv.DrawWash()
	size := max(cv.Zoom(), min(leastSight, cv.Area().H/12))
	for _, at := range p.overview.sights {
		p.drawPart(cv, p.maze.Tile(at.X, at.Y), scene.Around(cv.Screen(scene.Pt(float64(at.X), float64(at.Y))), size, size))
	}
}
