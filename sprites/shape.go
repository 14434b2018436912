package sprites

import (
	"math"
	"slices"

	"vivarium/world/lists"
)

// point is a place in a sprite's own space, which runs from -50 to 50 on both
// axes with y downwards.
type point struct{ x, y float64 }

// shape is a closed outline, or a line to be stroked, as short straight pieces.
type shape []point

func polar(length, degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{length * cos, length * sin}
}

func (p point) add(q point) point { return point{p.x + q.x, p.y + q.y} }

// times turns and scales p by the angle and length of q.
func (p point) times(q point) point { return point{p.x*q.x - p.y*q.y, p.x*q.y + p.y*q.x} }

func (p point) towards(q point, share float64) point {
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

func (p point) distance(q point) float64 { return math.Hypot(q.x-p.x, q.y-p.y) }

func (p point) bearing(q point) float64 { return math.Atan2(q.y-p.y, q.x-p.x) * 180 / math.Pi }

// path joins x, y pairs with straight lines.
func path(xy ...float64) shape {
	return lists.Make(len(xy)/2, func(i int) point { return point{xy[2*i], xy[2*i+1]} })
}

// arc runs clockwise round an ellipse between two angles in degrees from east.
func arc(x, y, rx, ry, from, to float64) shape {
	steps := math.Ceil(math.Abs(to-from) / 7.5)
	s := make(shape, 0, int(steps)+1)
	for i := 0.0; i <= steps; i++ {
		p := polar(1, from+(to-from)*i/steps)
		s = append(s, point{x + rx*p.x, y + ry*p.y})
	}
	return s
}

func oval(x, y, rx, ry float64) shape { return arc(x, y, rx, ry, 0, 352.5) }

func disc(x, y, radius float64) shape { return oval(x, y, radius, radius) }

func box(left, top, right, bottom float64) shape {
	return path(left, top, right, top, right, bottom, left, bottom)
}

// star has its first tip straight up. With inner equal to outer it is a polygon.
func star(tips int, outer, inner float64) shape {
	var s shape
	step := 360 / float64(tips)
	for i := range tips {
		s = append(s, polar(outer, float64(i)*step-90), polar(inner, (float64(i)+0.5)*step-90))
	}
	return s
}

// bend appends the curve from a to c that is pulled towards b.
func (s shape) bend(a, b, c point) shape {
	for t := 0.0; t <= 1; t += 0.125 {
		s = append(s, a.towards(b, t).towards(b.towards(c, t), t))
	}
	return s
}

// rounded softens each corner of a closed shape over at most a length.
func (s shape) rounded(length float64) shape {
	var out shape
	for i, p := range s {
		before, after := s[(i+len(s)-1)%len(s)], s[(i+1)%len(s)]
		out = out.bend(p.towards(before, min(length/p.distance(before), 0.5)), p, p.towards(after, min(length/p.distance(after), 0.5)))
	}
	return out
}

// blob is the smooth closed shape that a polygon of x, y pairs encloses.
func blob(xy ...float64) shape { return path(xy...).rounded(math.Inf(1)) }

// curve is a smooth line from the first x, y pair to the last, pulled towards the others.
func curve(xy ...float64) shape {
	points := path(xy...)
	var out shape
	from := points[0]
	for i := 1; i < len(points)-1; i++ {
		to := points[i+1]
		if i < len(points)-2 {
			to = to.towards(points[i], 0.5)
		}
		out, from = out.bend(from, points[i], to), to
	}
	return out
}

func (s shape) moved(dx, dy float64) shape {
	return lists.Map(s, func(p point) point { return p.add(point{dx, dy}) })
}

func (s shape) scaled(kx, ky float64) shape {
	return lists.Map(s, func(p point) point { return point{p.x * kx, p.y * ky} })
}

func (s shape) turned(degrees float64) shape {
	r := polar(1, degrees)
	return lists.Map(s, func(p point) point { return p.times(r) })
}

func (s shape) reversed() shape {
	out := slices.Clone(s)
	slices.Reverse(out)
	return out
}

// grown returns a closed shape pushed outwards, with round corners.
func (s shape) grown(by float64) shape {
	s = slices.CompactFunc(slices.Clone(s), func(p, q point) bool { return p.distance(q) < 1e-6 })
	if s[0].distance(s[len(s)-1]) < 1e-6 {
		s = s[:len(s)-1]
	}
	if s.area() < 0 {
		s = s.reversed()
	}
	out := make(shape, 0, 2*len(s)+32)
	for i, p := range s {
		in := s[(i+len(s)-1)%len(s)].bearing(p)
		turn := math.Mod(p.bearing(s[(i+1)%len(s)])-in+360+179, 360) - 179
		steps := max(math.Ceil(turn/15), 1)
		for k := 0.0; k <= steps; k++ {
			out = append(out, p.add(polar(by, in-90+turn*k/steps)))
		}
	}
	return out
}

// stroked returns the outline of a line drawn with a round pen.
func (s shape) stroked(width float64) shape { return slices.Concat(s, s.reversed()).grown(width / 2) }

// area is positive for a shape that runs clockwise.
func (s shape) area() float64 {
	sum := 0.0
	for i, p := range s {
		q := s[(i+1)%len(s)]
		sum += p.x*q.y - q.x*p.y
	}
	return sum / 2
}
