package widget

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"vivarium/game/gfx/scene"
)

// Count writes a number with its thousands apart.
func Count(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Count(n/1000), n%1000)
}

// Capital begins a text with a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// TipIfCut returns a paragraph's text if r is too small to show it all.
func (ui *UI) TipIfCut(r scene.Rect, text string, style scene.Style) string {
	if ui.ParagraphHeight(text, r.W, style) > r.H+1 {
		return text
	}
	return ""
}

// Middle cuts from the top of r what centres a paragraph in its height.
func (ui *UI) Middle(r scene.Rect, text string, style scene.Style) scene.Rect {
	r.CutTop(max(r.H-ui.ParagraphHeight(text, r.W, style), 0) / 2)
	return r
}
