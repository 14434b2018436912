package sprites

// Mood is what a creature's eyes and ears show.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Sniffing
	Glad
	Wincing
	Dazed
)

// Stance is how a creature holds herself. On all fours she is seen from above. In any
// other she faces the viewer, and takes no Heading.
type Stance uint8

// The stances.
const (
	OnAllFours Stance = iota
	Seated
	Begging
)

// shutEye draws an eye on one side of a face whose nose lies at an angle, and reports
// whether a mood has shut it.
func (c *canvas) shutEye(mood Mood, x, y, radius, side, nose float64) bool {
	var lines []shape
	switch mood {
	case Glad:
		lines = []shape{arc(0, 0.6, 1.1, 1.3, 190, 350)}
	case Wincing:
		lines = []shape{path(side, -1, -0.8*side, 0, side, 1)}
	case Dazed:
		lines = []shape{path(-1, -1, 1, 1), path(-1, 1, 1, -1)}
	}
	for _, line := range lines {
		c.stroke(Ink, max(2.6, 0.9*c.pixel()), line.scaled(radius, radius).turned(nose-90).moved(x, y))
	}
	return lines != nil
}

// earLift is how far a mood pricks up her ears, from -1 for flat to 1.
func (m Mood) earLift() float64 {
	return [...]float64{Sniffing: 0.3, Glad: 1, Wincing: -1, Dazed: -1}[m]
}

// coat is how one kind of rodent differs from another, seen from the front.
type coat struct {
	fur, eye Color
	// ear is a radius, and cheek and chin are how far the face reaches from its middle.
	ear, cheek, chin float64
	spectacles       bool
}

// upright draws a mouse or a rat who sits or begs. Her tail and paws move with the Frame.
func (c *canvas) upright(s Sprite, k coat) {
	wag := s.swing(0)
	c.shadow(43, 31)
	c.inked(pink, curve(12, 37, 36, 43, 46, 30, 38+4*wag, 16, 40+5*wag, 7).stroked(4))
	neck, tilt := 13.0, 0.0
	if s.Stance == Begging {
		neck, tilt = 3, 7*s.swing(90)
		c.solid(k.fur, blob(-11, -8, 11, -8, 24, 41, -24, 41))
		c.inked(pink, oval(-11, 42, 8, 3.8), oval(11, 42, 8, 3.8))
	} else {
		c.inked(shade(k.fur), oval(-20, 31, 12, 11), oval(20, 31, 12, 11))
		c.solid(k.fur, blob(-17, 2, 17, 2, 27, 44, -27, 44))
		c.inked(pink, oval(-24, 41, 8.5, 4), oval(24, 41, 8.5, 4))
		c.inked(pink, oval(-6.5, 41, 4, 3.6), oval(6.5, 41, 4, 3.6))
	}
	c.inked(s.Tint, path(-18, -3, 18, -3, 16, 5, 0, 19, -16, 5).rounded(3).moved(0, neck))
	c.fill(White, disc(0, neck+11, 1.9))
	c.portrait(s, k, neck-17, tilt)
	if s.Stance != Begging {
		return
	}
	for _, side := range [...]float64{-1, 1} {
		paw := point{31 * side, 8 + 5*wag*side}
		c.inked(k.fur, curve(14*side, 21, 28*side, 21, paw.x, paw.y).stroked(7))
		c.inked(pink, disc(paw.x, paw.y-1, 5.2))
	}
}

// portrait draws her head from the front, with its middle at a height.
func (c *canvas) portrait(s Sprite, k coat, y, tilt float64) {
	c.turn = tilt
	lift := s.Mood.earLift()
	for _, side := range [...]float64{-1, 1} {
		ear := polar(24, -90+side*(50-8*lift+16*max(-lift, 0)))
		c.inked(k.fur, disc(ear.x, y+ear.y, k.ear))
		c.fill(pink, disc(ear.x*1.02, y+ear.y*1.02, k.ear*0.66))
	}
	c.solid(k.fur, blob(-17, -19, 17, -19, k.cheek, 5, 6, k.chin, -6, k.chin, -k.cheek, 5).moved(0, y))
	for _, side := range [...]float64{-1, 1} {
		c.fill(pink.Fade(0.8), oval((k.cheek-14)*side, y+7, 4, 2.6))
		c.stroke(Ink, 1, path(14, 9, 31, 6).scaled(side, 1).moved(0, y), path(13, 11, 29, 14).scaled(side, 1).moved(0, y))
		if k.spectacles {
			c.inked(White, disc(9.5*side, y-1.5, 7))
		}
		if !c.shutEye(s.Mood, 9.5*side, y-1.5, 4, side, 90) {
			c.fill(k.eye, oval(9.5*side, y-1.5, 4.4, 5.2))
			c.fill(White, disc(9.5*side-1.2, y-3.6, 1.8))
		}
	}
	mouth := y + k.chin - 9
	if s.Mood == Dazed || s.Mood == Wincing {
		c.fill(Ink, oval(0, mouth+4.5, 3.4, 2.8))
	} else {
		c.stroke(Ink, 1.4, arc(-2.8, mouth, 2.8, 3, 20, 160), arc(2.8, mouth, 2.8, 3, 20, 160))
	}
	c.inked(deepPink, oval(0, y+k.chin-12, 2, 1.2))
	c.turn = 0
}
