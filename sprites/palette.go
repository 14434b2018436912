// Package sprites holds Vivarium's art, palette and fonts. The art is drawn in
// code as vector shapes, so that it is sharp at any size.
package sprites

// Color is 0xRRGGBBAA with straight (not premultiplied) alpha.
type Color uint32

// The interface's colours. The theme is light because a projector washes out
// dark ones, and it opposes blue to orange, never red to green.
const (
	Clear Color = 0x00000000
	White Color = 0xffffffff

	Paper  Color = 0xf1ebddff // behind everything
	Panel  Color = 0xfffcf5ff // cards, bars and panels
	Well   Color = 0xe7dfcdff // tracks, fields and hovered rows
	Border Color = 0xcfc4acff
	Ink    Color = 0x232a3dff // text and outlines
	Muted  Color = 0x5f6578ff // secondary text
	Faint  Color = 0x9c9ea8ff // disabled controls and grid lines
	Shadow Color = 0x232a3d30

	Accent     Color = 0x1f66c1ff // selection, the main button, her own moves
	AccentSoft Color = 0xd5e4f7ff
	Taught     Color = 0xe8730cff // whatever the teacher did
	TaughtSoft Color = 0xfde3c4ff
	Good       Color = 0x0e8a8cff // reward and success
	Bad        Color = 0xb8235aff // punishment, failure and errors
	Gold       Color = 0xf7c131ff // cheese, motive and highlights
	Violet     Color = 0x7a4fc4ff // plans and wagers
)

// The world's colours.
const (
	Floor     Color = 0xf8efd6ff
	FloorAlt  Color = 0xf2e6c7ff
	FloorEdge Color = 0xdccba2ff
	WallTop   Color = 0x64769bff
	WallLight Color = 0x8798baff
	WallFront Color = 0x3c4867ff
	Meadow    Color = 0xe9f0d3ff
	Pool      Color = 0xcfe9f7ff
	Water     Color = 0x4aa8e8ff
	Wood      Color = 0xb9793fff
)

// Series returns the i-th of a cycle of colours that stay apart under the
// common kinds of colour blindness, for creatures, landmarks and curves.
func Series(i int) Color {
	cycle := [...]Color{Accent, 0xd9589cff, 0x0e9a84ff, 0xd99a00ff, Violet, 0x3fb0e0ff, 0xa5522aff, 0x596273ff}
	return cycle[uint(i)%uint(len(cycle))]
}

// Channels returns the straight red, green, blue and alpha.
func (c Color) Channels() (r, g, b, a uint8) {
	return uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), uint8(c)
}

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	a = uint32(c&0xff) * 0x101
	return uint32(c>>24) * a / 0xff, uint32(c>>16&0xff) * a / 0xff, uint32(c>>8&0xff) * a / 0xff, a
}

// Fade multiplies the opacity by a share from 0 to 1.
func (c Color) Fade(share float64) Color {
	return c&^0xff | Color(float64(c&0xff)*unit(share)+0.5)
}

// Mix returns the colour a share (0 to 1) of the way from c to other.
func (c Color) Mix(other Color, share float64) Color {
	share = unit(share)
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= Color(from+(to-from)*share+0.5) << shift
	}
	return mixed
}

// unit clamps to the range 0 to 1, and takes NaN as 0.
func unit(v float64) float64 {
	if v > 0 {
		return min(v, 1)
	}
	return 0
}
