package tiles

import (
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"vivarium/world/tiles"
)

func TestAnyPaintedMapReadsBackAsItWasPainted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		typed := rapid.SliceOfN(rapid.StringMatching(`[#. G]{0,6}`), 0, 5).Draw(t, "rows")
		g := gridOf(&tiles.Spec{Map: strings.Join(append(typed, " S"), "\n")})
		cell := func() image.Point {
			return image.Pt(rapid.IntRange(0, g.bounds().Dx()-1).Draw(t, "x"), rapid.IntRange(0, g.bounds().Dy()-1).Draw(t, "y"))
		}
		symbol := rapid.RuneFrom([]rune("#. X")).Draw(t, "symbol")
		switch rapid.IntRange(0, 2).Draw(t, "tool") {
		case 0:
			g.paint([]image.Rectangle{between(cell(), cell())}, func(rune) rune { return symbol })
		case 1:
			g.flood(cell(), symbol)
		default:
			g.resize(image.Pt(rapid.IntRange(1, 9).Draw(t, "width"), rapid.IntRange(1, 9).Draw(t, "height")))
		}
		back := gridOf(&tiles.Spec{Map: strings.Join(g.lines(), "\n")})
		if back.bounds() != g.bounds() {
			t.Fatalf("%q came back as %q", g.rows, back.rows)
		}
		for y, row := range g.rows {
			for x, symbol := range row {
				if back.kindOf(back.rows[y][x]) != g.kindOf(symbol) {
					t.Fatalf("%q came back as %q", g.rows, back.rows)
				}
			}
		}
	})
}

func TestALineCanBeWalkedFromEndToEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		coordinate := rapid.IntRange(0, 30)
		at, to := image.Pt(coordinate.Draw(t, "x"), coordinate.Draw(t, "y")), image.Pt(coordinate.Draw(t, "x"), coordinate.Draw(t, "y"))
		for _, cell := range appendLine(nil, at, to) {
			if step := cell.Min.Sub(at); step.X*step.X+step.Y*step.Y != 1 {
				t.Fatalf("a step from %v to %v", at, cell.Min)
			}
			at = cell.Min
		}
		if at != to {
			t.Fatalf("it ends at %v", at)
		}
	})
}
