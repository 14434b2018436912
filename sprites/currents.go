package sprites

// MostGusts is the greatest force that a wind's picture can show.
const MostGusts = 3

// wind has an arrow for each step of its force.
func wind(c *canvas, s Sprite) {
	gusts := float64(min(max(s.Variant, 1), MostGusts))
	c.fill(Floor.Mix(Accent, 0.12+0.1*gusts), box(-51, -51, 51, 51))
	c.turn = s.degrees()
	for y := -14 * (gusts - 1); y < 14*gusts; y += 28 {
		c.stroke(White, 5, path(-26, y, 26, y), path(16, y-8, 26, y, 16, y+8))
	}
}

// conveyor is a belt, whose chevrons move on by one in a round of its frames.
func conveyor(c *canvas, s Sprite) {
	c.turn = s.degrees()
	c.fill(steel, box(-51, -46, 51, 46))
	c.fill(slate, box(-51, -37, 51, 37))
	for x := -100 + 50*float64(s.Frame)/Frames; x < 60; x += 50 {
		c.stroke(Gold, 7, path(x+16, -20, x+34, 0, x+16, 20))
	}
}

// teleporter is a whirlpool in a ring of studs. Its arms come round to the next one's place in a round of its frames.
func teleporter(c *canvas, s Sprite) {
	const arms = 3
	c.solid(s.Tint.Mix(White, 0.35), disc(0, 0, 45))
	for angle := 22.5; angle < 360; angle += 45 {
		c.fill(White, disc(39.5, 0, 2.6).turned(angle))
	}
	c.inked(s.Tint.Mix(Ink, 0.55), disc(0, 0, 32))
	c.fill(s.Tint.Mix(Ink, 0.2), disc(0, 0, 21))
	var arm shape
	for radius := 4.0; radius <= 28; radius += 2 {
		arm = append(arm, polar(radius, 7.5*radius))
	}
	for i := range arms {
		c.stroke(s.Tint.Mix(White, 0.7), 4.5, arm.turned((float64(i)+float64(s.Frame)/Frames)*360/arms))
	}
	c.fill(White, disc(0, 0, 7))
}
