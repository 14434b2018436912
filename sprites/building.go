package sprites

// arch is a doorway that stands on the bottom of the sprite.
func arch(halfWidth, top float64) shape {
	return append(arc(0, top+halfWidth, halfWidth, halfWidth, 180, 360), path(halfWidth, 45, -halfWidth, 45)...)
}

func door(c *canvas, s Sprite) {
	opening := arch(28, -36)
	c.inked(s.Tint, arch(37, -45))
	if s.Variant == 1 {
		c.fill(0xffe9a3ff, opening)
		c.within(opening, func() {
			c.fill(Gold, box(-30, 28, 30, 46))
			c.inked(Wood, path(-30, -40, -15, -28, -15, 36, -30, 47))
		})
		return
	}
	c.fill(Wood, opening)
	c.within(opening, func() {
		c.stroke(shade(Wood), 2, path(-10, -40, -10, 46), path(10, -40, 10, 46))
		c.stroke(Ink.Fade(0.3), 7, arc(0, -8, 28, 28, 180, 360))
	})
	c.inked(Gold, disc(19, 29, 2.6))
}

func gate(c *canvas, s Sprite) {
	posts := []shape{box(-46, -45, -34, 45).rounded(4), box(34, -45, 46, 45).rounded(4)}
	if s.Variant == 1 {
		c.inked(Wood, path(-36, -36, -25, -28, -25, 30, -36, 38), path(36, -36, 25, -28, 25, 30, 36, 38))
		c.inked(s.Tint, posts...)
		return
	}
	c.inked(Wood, box(-38, -38, 38, 40))
	c.stroke(shade(Wood), 2, path(-18, -37, -18, 39), path(0, -37, 0, 39), path(18, -37, 18, 39))
	c.inked(s.Tint, posts...)
	c.inked(steel, arc(0, -8, 11, 15, 160, 380).stroked(5))
	c.solid(s.Tint, box(-19, -5, 19, 26).rounded(7))
	c.fill(White, disc(0, 7, 4.6), path(-2, 8, 2, 8, 3.4, 19, -3.4, 19))
}

func oneWay(c *canvas, s Sprite) {
	c.turn = s.degrees()
	c.fill(Violet.Mix(Floor, 0.8), box(-46, -40, 46, 40))
	c.inked(WallLight, box(-44, -45, 44, -39).rounded(3), box(-44, 39, 44, 45).rounded(3))
	c.stroke(Violet.Mix(Floor, 0.45), 10, path(-26, -20, -7, 0, -26, 20))
	c.stroke(Violet, 10, path(4, -20, 23, 0, 4, 20))
}

func ice(c *canvas, _ Sprite) {
	c.fill(0xb4ddf2ff, box(-51, -51, 51, 51))
	c.fill(0xd0edfaff, box(-46, -46, 46, 46).rounded(12))
	c.stroke(White, 5, path(-30, 0, 0, -30), path(-27, 15, -14, 2), path(8, 31, 30, 9))
	c.fill(White, star(4, 11, 3).moved(24, -22))
}

// wall is a block of masonry seen from a little to the south, so that a front
// shows above open floor. Blocks join up on the sides that are not open.
func wall(c *canvas, s Sprite) {
	reach := func(side uint8) float64 {
		if s.Variant&side != 0 {
			return 50
		}
		return 100
	}
	left, top, right, bottom := -reach(OpenWest), -reach(OpenNorth), reach(OpenEast), reach(OpenSouth)
	const corner, front = 17, 27
	c.fill(WallFront, box(left, top, right, bottom).rounded(corner))
	if s.Variant&OpenSouth != 0 {
		c.fill(WallFront.Mix(Ink, 0.55), box(-26, 23, -23, 50), box(24, 23, 27, 50))
	}
	face := box(left, top, right, bottom-front).rounded(corner)
	c.fill(WallTop, face)
	c.within(face, func() {
		c.fill(WallTop.Mix(WallLight, 0.3), box(-38, -32, -2, -14).rounded(6), box(4, -6, 36, 11).rounded(6))
		if s.Variant&OpenNorth != 0 {
			c.fill(WallLight, box(-51, -51, 51, -43))
		}
	})
}
