package sprites

const (
	slate  Color = 0x4a5675ff
	kibble Color = 0xd08a36ff
	glow   Color = 0xfff3b0ff
)

// MostPellets is as many as a feeder's dish can show.
const MostPellets = 5

// housing is the cabinet of a part that no one can walk through.
func housing(c *canvas, face Color) {
	c.inked(face.Mix(Ink, 0.45), box(-45, -45, 45, 45).rounded(12))
	c.fill(face, box(-45, -45, 45, 36).rounded(12))
	c.fill(face.Mix(Ink, 0.35), disc(-36, -36, 2.6), disc(36, -36, 2.6), disc(-36, 28, 2.6), disc(36, 28, 2.6))
}

// plate lights its frame while it is held, as what holds it hides the middle.
func plate(c *canvas, s Sprite) {
	frame, pad := box(-46, -46, 46, 46).rounded(14), box(-33, -33, 33, 33).rounded(11)
	if s.Variant == 1 {
		c.inked(s.Tint, frame)
		c.fill(glow, box(-39, -39, 39, 39).rounded(11))
		c.fill(light(s.Tint), pad)
		c.stroke(s.Tint, 5, arc(0, 0, 15, 15, 0, 360))
		return
	}
	c.fill(steel.Mix(Ink, 0.2), frame)
	c.fill(steel, box(-42, -42, 42, 42).rounded(12))
	c.inked(s.Tint.Mix(Ink, 0.3), pad)
	c.fill(s.Tint.Mix(White, 0.3), box(-33, -33, 33, 23).rounded(11))
	c.stroke(White, 5, arc(0, -5, 15, 15, 0, 360))
}

// lever is a bar on two arms, which swings down about the middle of its cabinet.
func lever(c *canvas, s Sprite) {
	depth := float64(s.Frame) / (Frames - 1)
	housing(c, steel.Mix(glow, depth))
	y := -25 + 46*depth
	for _, x := range [...]float64{-15, 15} {
		c.fill(Ink, path(x, -14, x, 20).stroked(10))
		c.inked(Panel, path(x, 3, x, y).stroked(5))
	}
	c.solid(s.Tint, path(-25, y, 25, y).stroked(20))
	c.stroke(light(s.Tint), 3.5, path(-24, y-4, -4, y-4))
}

// feeder is a hopper over a dish.
func feeder(c *canvas, s Sprite) {
	c.shadow(38, 42)
	c.inked(steel, box(-8, -20, 8, -3).rounded(2))
	c.solid(s.Tint, path(-27, -46, 27, -46, 27, -30, 11, -15, -11, -15, -27, -30).rounded(5))
	c.fill(Panel, box(-18, -40, 18, -29).rounded(4))
	c.fill(kibble, disc(-10, -34, 4), disc(0, -34, 4), disc(10, -34, 4))
	c.solid(steel, append(arc(0, 27, 43, 17, 0, 180), arc(0, 18, 41, 17, 180, 360)...))
	c.fill(Panel, oval(0, 18, 40, 16))
	c.fill(slate, oval(0, 18, 34, 12))
	heap := [MostPellets]point{{0, 18}, {-19, 17}, {19, 17}, {-10, 6}, {10, 6}}
	for _, at := range heap[:min(s.Variant, MostPellets)] {
		c.solid(Gold, disc(at.x, at.y, 9.5))
	}
}

func lamp(c *canvas, s Sprite) {
	glass, wire := slate.Mix(s.Tint, 0.2).Mix(White, 0.22), slate
	if s.Variant == 0 {
		housing(c, slate)
	} else {
		glass, wire = s.Tint.Mix(White, 0.85), s.Tint.Mix(Ink, 0.25)
		housing(c, s.Tint)
		for angle := 150.0; angle <= 390; angle += 40 {
			c.stroke(White, 4.5, path(29, 0, 36, 0).turned(angle).moved(0, -7))
		}
	}
	c.inked(steel, box(-9, 14, 9, 30).rounded(4))
	c.inked(glass, append(arc(0, -9, 21, 21, 130, 410), path(9, 17, -9, 17)...))
	c.stroke(wire, 3.5, path(-3, 13, -7, -7, 0, -2, 7, -7, 3, 13))
}

// tone is a loudspeaker.
func tone(c *canvas, s Sprite) {
	horn := path(-33, -16, -20, -16, -1, -32, -1, 24, -20, 8, -33, 8).rounded(4)
	if s.Variant == 0 {
		housing(c, slate)
		c.inked(slate.Mix(White, 0.4), horn.moved(14, 0))
		return
	}
	housing(c, s.Tint)
	c.inked(White, horn)
	c.stroke(White, 5.5, arc(0, -4, 13, 13, -45, 45), arc(0, -4, 24, 24, -45, 45), arc(0, -4, 35, 35, -42, 42))
}

// timer is a stopwatch.
func timer(c *canvas, s Sprite) {
	cabinet, dial, swept := slate, Panel, light(s.Tint)
	if s.Variant == 1 {
		cabinet, dial, swept = s.Tint, Gold, Panel
	}
	housing(c, cabinet)
	c.inked(steel, box(-8, -41, 8, -32).rounded(2), disc(0, 0, 31))
	c.fill(dial, disc(0, 0, 26))
	if s.Heading > 0 {
		c.fill(swept, append(arc(0, 0, 26, 26, -90, s.degrees()-90), point{}))
	}
	for angle := 0.0; angle < 360; angle += 90 {
		c.stroke(Muted, 2.5, path(21, 0, 24, 0).turned(angle))
	}
	c.stroke(Ink, 4.5, path(0, 0, 0, -20).turned(s.degrees()))
	c.fill(Ink, disc(0, 0, 4.5))
}

// grid is a floor of metal rods, which join up with those of the next tile.
func grid(c *canvas, s Sprite) {
	bed, rod := Floor.Mix(steel, 0.45), steel.Mix(slate, 0.2)
	if s.Variant == 1 {
		bed, rod = Bad.Mix(Floor, 0.62), Bad.Mix(Floor, 0.2)
	}
	c.fill(bed, box(-51, -51, 51, 51))
	for y := -37.5; y < 50; y += 25 {
		c.fill(rod, box(-51, y-3, 51, y+3))
	}
	flash := path(-4, -26, 15, -26, 5, -7, 18, -7, -10, 27, -3, 4, -16, 4).rounded(2)
	if s.Variant == 1 {
		c.inked(Gold.Mix(White, 0.25+0.25*s.swing(0)), flash.turned(9*s.swing(0)))
	} else {
		c.fill(bed, flash.scaled(0.7, 0.7).grown(4))
		c.fill(rod, flash.scaled(0.7, 0.7))
	}
}

func mud(c *canvas, _ Sprite) {
	wet := Wood.Mix(Floor, 0.4)
	c.fill(wet, blob(-50, -28, -22, -52, 6, -38, 40, -52, 52, -10, 40, 14, 50, 46, 6, 48, -18, 38, -50, 48, -42, 6))
	c.fill(wet.Mix(Wood, 0.6), oval(-13, -14, 18, 10), oval(16, 17, 16, 9), oval(-22, 22, 7, 4))
	c.stroke(light(wet), 3, arc(22, -20, 7, 6, 180, 360), arc(-13, -13, 10, 5, 200, 290))
}

func die(c *canvas, _ Sprite) {
	c.turn = 14
	c.solid(White, box(-35, -35, 35, 35).rounded(14))
	c.fill(Ink, disc(-17, -17, 7.5), disc(17, -17, 7.5), disc(0, 0, 7.5), disc(-17, 17, 7.5), disc(17, 17, 7.5))
}

// whistle is a referee's, with its mouthpiece to the left.
func whistle(c *canvas, _ Sprite) {
	c.turn = 12
	c.stroke(Ink, 4, arc(37, -10, 7, 7, 0, 360))
	c.inked(Taught, disc(10, 8, 25), box(-43, -17, 12, 1).rounded(4))
	c.fill(Ink, box(-9, -19, 5, -8).rounded(2))
	c.fill(TaughtSoft, disc(11, 10, 12))
	c.stroke(TaughtSoft, 3, path(-36, -11, -17, -11))
}
