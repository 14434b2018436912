package sprites

import "slices"

const (
	leaf  Color = 0x58ac5cff
	steel Color = 0xc3cad8ff
	berry Color = 0xe2503fff
)

func tree(c *canvas, _ Sprite) {
	c.shadow(41, 30)
	c.solid(Wood, path(-6, 0, 6, 0, 7, 32, 15, 42, -15, 42, -7, 32).rounded(4))
	crown := []shape{disc(-25, 0, 17), disc(25, 0, 17), disc(0, 4, 19), disc(-19, -20, 17), disc(19, -20, 17), disc(0, -27, 19)}
	c.inked(shade(leaf), crown...)
	for _, puff := range crown {
		c.fill(leaf, puff.scaled(0.88, 0.86).moved(-2.5, -4.5))
	}
	c.stroke(leaf.Mix(0xf4ffb0ff, 0.55), 3.5, arc(0, -27, 12, 12, 205, 275), arc(-21, -16, 10, 10, 185, 250))
	c.fill(Gold, disc(16, -20, 4), disc(-8, -8, 4), disc(24, 1, 4), disc(-25, 4, 4), disc(5, 9, 4))
}

// emblem returns one of a cycle of shapes, so that colour is never the only clue.
func emblem(variant uint8) shape {
	switch variant % 8 {
	case 0:
		return disc(0, 0, 25)
	case 1:
		return box(-23, -23, 23, 23).rounded(6)
	case 2:
		return path(0, -30, 31, 23, -31, 23).rounded(7)
	case 3:
		return path(0, -31, 27, 0, 0, 31, -27, 0).rounded(5)
	case 4:
		return star(5, 33, 17).moved(0, 2).rounded(4)
	case 5:
		return star(3, 28, 28).rounded(4)
	case 6:
		return path(-10, -27, 10, -27, 10, -10, 27, -10, 27, 10, 10, 10, 10, 27, -10, 27, -10, 10, -27, 10, -27, -10, -10, -10).rounded(4)
	}
	return path(-30, -23, 30, -23, 0, 30).rounded(7)
}

// landmark is an emblem on a stone plinth.
func landmark(c *canvas, s Sprite) {
	c.shadow(40, 31)
	c.solid(steel, path(-13, 14, 13, 14, 16, 31, 25, 33, 25, 42, -25, 42, -25, 33, -16, 31).rounded(3))
	top := emblem(s.Variant)
	c.solid(s.Tint, top.moved(0, -13))
	c.fill(s.Tint.Mix(White, 0.75), top.scaled(0.4, 0.4).moved(0, -13))
}

// Arrow is the Variant of a Mark that points. It takes Heading.
const Arrow = 8

// mark is an emblem painted on the floor.
func mark(c *canvas, s Sprite) {
	c.fill(s.Tint.Mix(Floor, 0.78), box(-42, -42, 42, 42).rounded(16))
	figure := emblem(s.Variant)
	if s.Variant == Arrow {
		figure = path(-32, -10, 0, -10, 0, -28, 36, 0, 0, 28, 0, 10, -32, 10).rounded(4).turned(s.degrees())
	}
	c.fill(s.Tint.Mix(Floor, 0.25), figure.scaled(0.85, 0.85))
}

func cheese(c *canvas, _ Sprite) {
	c.shadow(31, 41)
	whole := slices.Concat(path(-40, 32, -40, 0), curve(8, -31, 32, -27, 40, -8), path(40, 25)).rounded(3)
	c.inked(Gold, whole)
	c.within(whole, func() {
		c.fill(0xffe58aff, path(-46, 1, 0, -45, 50, -45, 50, -9))
		c.fill(0xdb9412ff, disc(-21, 14, 7), disc(6, 23, 5), disc(20, 6, 8), disc(39, 19, 6), disc(-3, 6, 3.4), disc(-38, 29, 5))
		c.fill(Gold, oval(10, -17, 7, 3.5), oval(-12, -9, 4, 2))
	})
}

func food(c *canvas, _ Sprite) {
	c.shadow(36, 28)
	c.inked(Wood, curve(0, -18, -1, -30, -6, -37).stroked(4))
	c.solid(berry, blob(0, -15, 14, -28, 36, -16, 34, 18, 14, 41, 0, 32, -14, 41, -34, 18, -36, -16, -14, -28))
	c.inked(leaf, path(4, -27, 10, -41, 27, -39, 20, -25).rounded(8))
	c.stroke(light(berry), 5, arc(-8, 2, 16, 16, 180, 235))
}

func drink(c *canvas, _ Sprite) {
	c.inked(light(Water), oval(0, 29, 38, 11))
	c.solid(Water, slices.Concat(arc(0, 8, 24, 24, -25, 205), path(0, -42)).rounded(5))
	c.stroke(White, 4.5, arc(0, 8, 15, 15, 140, 195))
}

// trap is a pit with teeth.
func trap(c *canvas, _ Sprite) {
	pit := disc(0, 0, 31)
	c.solid(Bad, disc(0, 0, 40))
	for angle := 0.0; angle < 360; angle += 45 {
		c.fill(Gold, disc(35.5, 0, 2.2).turned(angle+22.5))
	}
	c.fill(Ink, pit)
	c.within(pit, func() {
		for angle := 0.0; angle < 360; angle += 45 {
			c.fill(steel, path(31, -9, 31, 9, 12, 0).turned(angle))
			c.fill(White, path(31, -9, 31, 0, 12, 0).turned(angle))
		}
	})
}

// start is a round woven mat.
func start(c *canvas, _ Sprite) {
	c.fill(Accent.Mix(Floor, 0.55), disc(0, 0, 41))
	c.fill(AccentSoft, disc(0, 0, 36))
	c.fill(Accent.Mix(AccentSoft, 0.45), path(0, -24, 25, -1, 17, -1, 17, 20, -17, 20, -17, -1, -25, -1).rounded(3))
	c.fill(AccentSoft, append(arc(0, 10, 7, 7, 180, 360), path(7, 22, -7, 22)...))
}

func platform(c *canvas, _ Sprite) {
	c.inked(shade(steel), oval(0, 26, 38, 16))
	c.fill(Panel, oval(0, 22, 37, 12))
	c.inked(Wood, path(-8, 22, -8, -40).stroked(4))
	c.solid(Gold, path(-5, -41, 36, -25, -5, -8).rounded(3))
}

func key(c *canvas, s Sprite) {
	c.shadow(37, 26)
	c.turn = -35
	c.inked(Gold, box(-10, -5, 42, 5).rounded(3), box(20, 0, 27, 16).rounded(2), box(33, 0, 40, 19).rounded(2))
	c.solid(s.Tint, disc(-21, 0, 20))
	c.inked(Floor, disc(-23, 0, 5))
}

func toggle(c *canvas, s Sprite) {
	c.shadow(37, 38)
	lean, lamp := -32.0, Muted
	if s.Variant == 1 {
		lean, lamp = 32, Gold
	}
	c.inked(steel, path(0, 0, 0, -42).stroked(6).turned(lean).moved(0, 20))
	c.solid(s.Tint, disc(0, -45, 12).turned(lean).moved(0, 20))
	c.solid(steel, path(-35, 37, -27, 11, 27, 11, 35, 37).rounded(7))
	c.inked(lamp, disc(0, 24, 5.5))
}

// sign leaves room for a face centred a tenth of its size above the middle.
func sign(c *canvas, s Sprite) {
	c.shadow(42, 20)
	c.solid(Wood, box(-5, 10, 5, 43).rounded(2))
	c.solid(s.Tint, box(-39, -43, 39, 23).rounded(11))
	c.fill(Panel, box(-31, -35, 31, 15).rounded(6))
}

func heart(c *canvas, _ Sprite) {
	c.solid(Good, slices.Concat(arc(-19, -14, 21, 21, 140, 335), arc(19, -14, 21, 21, 205, 400), path(0, 40)).rounded(5))
	c.stroke(light(Good), 5, arc(-19, -14, 12, 12, 180, 260))
}

func bolt(c *canvas, _ Sprite) {
	c.solid(Bad, path(-8, -43, 24, -43, 9, -12, 30, -12, -16, 45, -5, 6, -27, 6).rounded(3))
}

func spark(c *canvas, _ Sprite) { c.inked(Gold, star(4, 46, 17).rounded(5)) }

func grass(c *canvas, s Sprite) {
	blade := Meadow.Mix(leaf, 0.38)
	c.stroke(blade, 10, curve(0, 30, 0, 0, 4, -24), curve(-12, 30, -16, 8, -32, -8), curve(12, 30, 18, 12, 34, 0))
	if s.Variant == 0 {
		c.fill(White, star(5, 30, 13).rounded(12).moved(4, -20))
		c.fill(Gold, disc(4, -20, 8))
	}
}
