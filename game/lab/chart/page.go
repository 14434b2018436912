// Package chart draws line charts, bar charts and maps in the game's colours: in
// a scene, or as PNG or SVG. It lays them out itself because the window shows
// them, and gonum/plot's fonts would nearly double the browser's download.
package chart

import (
	"bufio"
	"fmt"
	"image/png"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/scene"
	"vivarium/sprites"
)

// Figure is a Chart or a Map.
type Figure interface {
	Write(w io.Writer, format Format) error
	// lay draws the figure in what is left of a page.
	lay(p *page)
}

// Animal is a creature of a name in the run of a number.
type Animal struct {
	Run      int
	Creature string
}

// Trail is where an animal's line or dot was drawn.
type Trail struct {
	Animal
	Points []scene.Point
	// Xs has each point's place on a line chart's X axis, and is otherwise nil.
	Xs []float64
}

// Format is a kind of picture file.
type Format string

// The formats, by their extensions.
const (
	PNG Format = ".png"
	SVG Format = ".svg"
)

// FormatOf tells the format by a file's name.
func FormatOf(path string) (Format, error) {
	if format := Format(strings.ToLower(filepath.Ext(path))); format == PNG || format == SVG {
		return format, nil
	}
	return "", fmt.Errorf("%s: want a name that ends in .png or .svg", path)
}

// Width and Height are a figure's size in a file, in points. A PNG has two pixels to each.
const (
	Width  = 560
	Height = 340
)

const margin = 12

// The sizes of text.
const (
	titleSize = 15
	plainSize = 12
	smallSize = 10.5
)

// page is a figure being drawn.
type page struct {
	pen
	// ruler measures text, and rest is the room that is left.
	ruler  *scene.Scene
	rest   scene.Rect
	trails []Trail
	// small says that the figure is a Small.
	small bool
}

// Draw fills r with a figure, whose words and lines grow with the room.
func Draw(s *scene.Scene, r scene.Rect, f Figure) []Trail {
	defer s.Restore(s.Clip(r))
	onto := scenePen{s, r.Min(), max(min(r.W/Width, r.H/Height), 1)}
	trails := layPage(f, onto, s, scene.R(0, 0, r.W/onto.zoom, r.H/onto.zoom))
	for i := range trails {
		trails[i].Points = onto.all(trails[i].Points)
	}
	return trails
}

func layPage(f Figure, onto pen, ruler *scene.Scene, whole scene.Rect) []Trail {
	p := &page{pen: onto, ruler: ruler, rest: whole.Inset(margin, margin-4)}
	p.box(whole, sprites.White)
	f.lay(p)
	return p.trails
}

func write(f Figure, w io.Writer, format Format) error {
	var s scene.Scene
	s.Reset(2*Width, 2*Height, 2)
	if format == PNG {
		Draw(&s, s.Bounds(), f)
		return png.Encode(w, raster.Render(&s))
	}
	// The buffer keeps the first error, which the SVG writer drops.
	out := bufio.NewWriter(w)
	onto := newSVGPen(out, &s)
	layPage(f, onto, &s, s.Bounds())
	onto.End()
	return out.Flush()
}

func textStyle(size float64, align scene.Align) scene.Style {
	return scene.Style{Size: size, Color: sprites.Ink, Align: align}
}

func (p *page) width(text string, size float64) float64 {
	return p.ruler.Measure(text, scene.Style{Size: size})
}

// label draws a line in r, cut short if it must be.
func (p *page) label(r scene.Rect, text string, style scene.Style) {
	const longest = 200
	letters := []rune(text)
	for count := min(len(letters)-1, longest); p.width(text, style.Size) > r.W+0.01; count-- {
		if count < 1 {
			return
		}
		text = string(letters[:count]) + "…"
	}
	p.text(scene.Pt(r.X+r.W*float64(style.Align)/2, r.Centre().Y), text, style)
}

func (p *page) wrap(text string, width, size float64) []string {
	return slices.Clone(p.ruler.Wrap(text, width, scene.Style{Size: size}))
}

// head draws a title at the top and notes at the foot.
func (p *page) head(title string, notes []string) {
	if title != "" {
		p.label(p.rest.CutTop(titleSize+9), title, textStyle(titleSize, scene.Centre))
	}
	style := scene.Style{Size: smallSize, Color: sprites.Muted}
	for _, line := range slices.Backward(p.wrap(strings.Join(notes, " "), p.rest.W, smallSize)) {
		p.label(p.rest.CutBottom(smallSize+3), line, style)
	}
}

func (p *page) dashes(c sprites.Color, width float64, from, to scene.Point) {
	const dash = 3
	length := to.Sub(from).Len()
	for done := 0.0; done < length; done += 2 * dash {
		p.line(c, width, from.Lerp(to, done/length), from.Lerp(to, min((done+dash)/length, 1)))
	}
}
