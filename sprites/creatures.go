package sprites

const (
	pink     Color = 0xf7a3aeff
	deepPink Color = 0xe9718bff
)

// mouse is seen from above, and drawn facing east.
func mouse(c *canvas, s Sprite) {
	fur := Color(0xe6e3e6ff).Mix(s.Tint, 0.16)
	if s.Variant == Scholar {
		fur = 0xc48f5cff
	}
	if s.Stance != OnAllFours {
		c.upright(s, coat{fur: fur, eye: Ink, ear: 12.5, cheek: 29, chin: 20, spectacles: s.Variant == Scholar})
		return
	}
	stride, sway := s.swing(0), s.swing(90)
	c.fill(Shadow, oval(0, 0, 33, 22).turned(s.degrees()).moved(2, 5))
	c.turn = s.degrees()

	c.inked(pink, curve(-26, 0, -36, 4*sway, -44, 6-6*stride, -42, 16+3*sway, -33+3*stride, 21).stroked(3.6))
	for _, side := range [...]float64{-1, 1} {
		c.inked(pink, oval(-17+6*stride*side, 19.5*side, 6.5, 3.8))
	}
	body := blob(-33, -11, -18, -21, 2, -18, 18, -9, 18, 9, 2, 18, -18, 21, -33, 11).turned(3 * sway)
	if s.Mood == Wincing {
		body = bristling(oval(-9, 0, 22, 21))
	}
	c.solid(fur, body)
	c.within(body, func() {
		c.fill(s.Tint, path(8, -22, -6, -22, -21, 2*sway, -6, 22, 8, 22).rounded(4))
		c.fill(White, disc(-12, 1.3*sway, 2), disc(-6, -7, 1.6), disc(-6, 7, 1.6))
	})

	c.turn -= 3 * sway
	c.mouseHead(s, fur)
}

func (c *canvas) mouseHead(s Sprite, fur Color) {
	c.turn += s.nosing()
	twitch, lift := s.swing(0), s.Mood.earLift()
	for _, side := range [...]float64{-1, 1} {
		c.stroke(Ink, 1.1, curve(34, 5, 39, 10, 42, 16+twitch).scaled(1, side), curve(32, 6, 35, 13, 34, 20+twitch).scaled(1, side))
	}
	c.solid(fur, blob(0, -10, 10, -18, 28, -14, 43, -3, 43, 3, 28, 14, 10, 18, 0, 10))
	for _, side := range [...]float64{-1, 1} {
		x, y := 9+2*lift, (19+4*lift)*side
		c.inked(fur, oval(x, y, 11+2*max(lift, 0), 12+4*lift))
		c.fill(pink, oval(x+1.5, y+side, 7+2*max(lift, 0), 8+3.5*lift))
		if s.Variant == Scholar {
			c.inked(White, disc(26.5, 7.6*side, 6))
		}
		if !c.shutEye(s.Mood, 27.5, 6.6*side, 3.2, -side, 0) {
			c.eye(26.5, 6.6*side, 3.7)
		}
	}
	c.inked(deepPink, disc(42, 0, 2.6))
}

// nosing is the degrees by which one who sniffs has swung her head.
func (s Sprite) nosing() float64 {
	if s.Mood != Sniffing {
		return 0
	}
	return 15 * s.swing(0)
}

// organism is a cell with a fringe of cilia. It stays upright and looks where it goes.
func organism(c *canvas, s Sprite) {
	skin := s.Tint.Mix(White, 0.35)
	c.shadow(38, 27)
	const cilia = 10
	for i := range cilia {
		angle := float64(i) * 360 / cilia
		wave := s.swing(2 * angle)
		c.inked(s.Tint, curve(26, 0, 35, -2*wave, 41, 5*wave).stroked(5).turned(angle+18))
	}
	squash := 1.6*s.swing(0) + [...]float64{Seated: 7, Begging: -7}[s.Stance]
	c.solid(skin, oval(0, 0, 31+squash, 30-squash))
	c.stroke(light(skin), 3.5, arc(0, 0, 25, 24, 205, 240))
	look := polar(5, s.degrees())
	for _, side := range [...]float64{-1, 1} {
		c.fill(pink, oval(19*side+look.x*0.8, 9+look.y, 4.5, 3))
		if !c.shutEye(s.Mood, 10.5*side+look.x, -4+look.y, 5.4, side, 90) {
			c.fill(White, oval(10.5*side+look.x, -4+look.y, 9, 10.5))
			c.eye(10.5*side+look.x*1.65, -4+look.y*1.8, 5.4)
		}
	}
	mouth := arc(look.x, 9+look.y, 6, 5, 25, 155)
	if s.Mood == Wincing || s.Mood == Dazed {
		mouth = arc(look.x, 16+look.y, 6, 5, 205, 335)
	}
	c.stroke(Ink, 2.4, mouth)
}

// cat is a dark tabby, seen from above and drawn facing east. No mouse has her colour.
func cat(c *canvas, s Sprite) {
	const fur, stripe Color = 0x6b6478ff, 0x3d384cff
	stride, sway := s.swing(0), s.swing(90)
	c.fill(Shadow, oval(-2, 0, 38, 21).turned(s.degrees()).moved(2, 5))
	c.turn = s.degrees()

	tail := curve(-30, 0, -42, 2*sway, -44, -14, -33+3*stride, -27)
	c.inked(fur, tail.stroked(8))
	c.stroke(White, 8, tail[len(tail)-3:])
	for _, side := range [...]float64{-1, 1} {
		c.inked(White, oval(-21+6*stride*side, 18*side, 7.5, 4.6), oval(1-6*stride*side, 17*side, 7.5, 4.6))
	}
	body := blob(-37, -12, -22, -20, 14, -16, 14, 16, -22, 20, -37, 12).turned(2 * sway)
	c.solid(fur, body)
	c.within(body, func() {
		for x := -27.0; x < 0; x += 10 {
			c.fill(stripe, oval(x, 0, 2.8, 14))
		}
	})

	for _, side := range [...]float64{-1, 1} {
		c.inked(fur, path(8, 5, -4, 28, 23, 21).scaled(1, side).rounded(3))
		c.fill(pink, path(9, 13, 2, 24, 17, 20).scaled(1, side))
	}
	c.solid(fur, oval(24, 0, 19, 22))
	c.fill(stripe, oval(12, 0, 6, 1.8), oval(13, -6, 4, 1.5), oval(13, 6, 4, 1.5))
	for _, side := range [...]float64{-1, 1} {
		c.fill(White, oval(37, 4.5*side, 5.5, 6))
		c.stroke(Ink, 1.1, path(37, 9, 36, 26).scaled(1, side), path(39, 8, 42, 22).scaled(1, side))
		if s.Variant == 1 {
			c.stroke(Ink, 2.2, arc(23, 10*side, 4, 5, -80, 80))
		} else {
			c.inked(Gold, oval(24, 10*side, 4.4, 4.8))
			c.fill(Ink, oval(24.5, 10*side, 4, 1.6))
		}
	}
	c.fill(deepPink, path(31, -4, 31, 4, 37, 0).rounded(2))
}
