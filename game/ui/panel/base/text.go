package base

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
)

// Pale fills a bar or a share that was not chosen.
const Pale sprites.Color = 0xb4d2f5ff

// LineHeight is the height of a heading or a note.
const LineHeight = 18

// Small is the style of a note.
func Small(align scene.Align) scene.Style {
	return scene.Style{Size: 11, Color: sprites.Muted, Align: align}
}

// Percent writes a share.
func Percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// Number writes a number in about three digits.
func Number(value float64) string {
	if size := math.Abs(value); size >= 100 && size < 1e7 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	} else if size < 1e-4 {
		return "0"
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}

// Counted writes a count with its noun.
func Counted(count int, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return strconv.Itoa(count) + " " + many
}

// Heading writes a bold title at the left of r, and at the right the first note
// that fits.
func (f *Frame) Heading(r scene.Rect, title string, notes ...string) {
	r.CutLeft(f.Label(r, title, scene.Style{Size: 12, Bold: true}) + 8)
	for _, note := range notes {
		if f.Measure(note, Small(scene.Right)) <= r.W {
			f.Label(r, note, Small(scene.Right))
			return
		}
	}
}

// Fitting is the first of some wordings that fits a width, or else the last.
func (f *Frame) Fitting(width float64, style scene.Style, wordings ...string) string {
	for _, wording := range wordings {
		if f.Measure(wording, style) <= width {
			return wording
		}
	}
	return wordings[len(wordings)-1]
}

// Shrunk is the largest style, down to the least that can be read, in which text
// fits r with no word broken.
func (f *Frame) Shrunk(r scene.Rect, text string, style scene.Style) scene.Style {
	const leastSize = 9
	fits := func() bool {
		for word := range strings.FieldsSeq(text) {
			if f.Measure(word, style) > r.W {
				return false
			}
		}
		return f.ParagraphHeight(text, r.W, style) <= r.H
	}
	for style.Size > leastSize && !fits() {
		style.Size--
	}
	return style
}

// Write centres text in the height of r, and shrinks it before it cuts it short.
func (f *Frame) Write(r scene.Rect, text string, style scene.Style) {
	if style = f.Shrunk(r, text, style); r.H < 2*style.LineHeight() {
		f.Label(r, text, style)
		return
	}
	f.Paragraph(f.Middle(r, text, style), text, style)
}

// Explain says why there is nothing to show in r.
func (f *Frame) Explain(r scene.Rect, text string) {
	f.Write(r.Inset(8, 0), text, scene.Style{Size: 13, Color: sprites.Muted, Align: scene.Centre})
}
