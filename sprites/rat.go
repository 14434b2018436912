package sprites

// The Variants of a Rat who is not on her way anywhere.
const (
	Sitting = iota + 1
	Afraid
)

const (
	ratFur Color = 0xfdfcfaff
	ratEye Color = 0xb0123aff
)

// rat is an albino, seen from above and drawn facing east. Beside the mouse she is long, with small
// ears and a heavy tail. Her colour is where a hooded rat's is: over the shoulders and down the spine.
func rat(c *canvas, s Sprite) {
	if s.Stance != OnAllFours {
		c.upright(s, coat{fur: ratFur, eye: ratEye, ear: 9, cheek: 24, chin: 26})
		return
	}
	if s.Mood == Wincing {
		s.Variant = Afraid
	}
	stride, sway := s.swing(0), s.swing(90)
	c.fill(Shadow, oval(2, 0, 38, 18).turned(s.degrees()).moved(2, 5))
	c.turn = s.degrees()

	body := blob(-37, -9, -24, -20, -2, -16, 24, -11, 24, 11, -2, 16, -24, 20, -37, 9).turned(2.5 * sway)
	tail := curve(-30, 0, -44, 2*sway, -44, 18, -30+3*stride, 32, -10+4*stride, 33+3*sway, 2+3*stride, 39)
	neck := 0.0
	switch s.Variant {
	case Sitting:
		// She draws in her feet and her tail, and lifts her head.
		body = blob(-35, -11, -20, -24, 0, -17, 22, -11, 22, 11, 0, 17, -20, 24, -35, 11)
		tail, neck = curve(-28, 0, -42, 2, -38, 24, -16, 31, 6, 25, 16, 22), -3
	case Afraid:
		body = bristling(oval(-9, 0, 25, 21))
		tail, neck = curve(-28, 0, -40, 2, -36, 22, -18, 29, -2, 28), -9
		c.shiver()
	default:
		for _, side := range [...]float64{-1, 1} {
			c.inked(pink, oval(-16+6*stride*side, 19*side, 7.5, 3.2), oval(12-5*stride*side, 14.5*side, 5, 2.8))
		}
	}
	c.ratTail(tail)
	c.solid(ratFur, body)
	c.within(body, func() {
		c.fill(s.Tint, blob(30, -30, -2+neck, -30, 2+neck, -6, -14, -6, -46, 0, -14, 6, 2+neck, 6, -2+neck, 30, 30, 30))
	})
	c.turn += s.nosing() - 2.5*sway
	c.ratHead(neck, s.Variant == Afraid, s.Mood)
}

// ratTail tapers, and is ringed.
func (c *canvas) ratTail(line shape) {
	var pieces []shape
	for i := 1; i < len(line); i++ {
		if line[i-1].distance(line[i]) > 1e-6 {
			pieces = append(pieces, line[i-1:i+1].stroked(6.5-4.5*float64(i)/float64(len(line))))
		}
	}
	c.inked(pink, pieces...)
	for i := 3; i < len(line)*3/4; i += 3 {
		across := polar(2, line[i-1].bearing(line[i+1])+90)
		c.stroke(deepPink, 0.9, path(across.x, across.y, -across.x, -across.y).moved(line[i].x, line[i].y))
	}
}

// ratHead is drawn back by a length. In fear her ears lie flat and her eyes show white.
func (c *canvas) ratHead(back float64, afraid bool, mood Mood) {
	lift := max(mood.earLift(), 0)
	for _, side := range [...]float64{-1, 1} {
		c.stroke(Ink, 1, curve(39, 3, 42, 9, 44, 15).scaled(1, side).moved(back, 0), curve(37, 4, 38, 11, 36, 19).scaled(1, side).moved(back, 0))
	}
	c.solid(ratFur, blob(11, -8, 20, -15, 34, -8.5, 47, -2, 47, 2, 34, 8.5, 20, 15, 11, 8).moved(back, 0))
	for _, side := range [...]float64{-1, 1} {
		ear := oval(17+back, (13+4*lift)*side, 4.6+2*lift, 5.6+3*lift)
		if afraid {
			ear = oval(13+back, 11*side, 6.5, 3)
			c.inked(White, disc(28+back, 7*side, 5))
		}
		c.inked(pink, ear)
		if !c.shutEye(mood, 29+back, 6*side, 2.6, -side, 0) {
			c.fill(ratEye, disc(29+back, 6*side, 3))
			c.fill(White, disc(29.8+back, 6*side-0.9, 1))
		}
	}
	c.inked(deepPink, disc(44+back, 0, 2))
}

// bristling stands the fur of an outline on end.
func bristling(outline shape) (fur shape) {
	longer := outline.moved(9, 0).scaled(1.2, 1.22).moved(-12, 0)
	for i := 0; i+1 < len(outline); i += 3 {
		fur = append(fur, outline[i], longer[i+1])
	}
	return fur
}

// shiver draws the marks of trembling on either side of her.
func (c *canvas) shiver() {
	for _, side := range [...]float64{-1, 1} {
		c.stroke(Bad, 3, path(8, 33, 14, 36, 17, 29, 24, 32, 27, 24, 34, 27).scaled(1, side))
	}
}
