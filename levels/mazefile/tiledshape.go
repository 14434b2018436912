package mazefile

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"vivarium/world"
)

// outline has an object's corners in pixels.
func (r *tiledReader) outline(o *tiledObject) []world.Point {
	var shift world.Point
	w, h := o.Width, o.Height
	if o.Tile != 0 {
		set := r.tilesetOf(o.Tile)
		w, h = cmp.Or(w, r.TileWidth), cmp.Or(h, r.TileHeight)
		shift = world.Point{X: set.Offset.X - float64(w*set.anchor().X), Y: set.Offset.Y - float64(h*set.anchor().Y)}
	}
	points := slices.Concat(o.Polygon, o.Polyline)
	if len(points) == 0 {
		points = tiledPath{{}, {X: w}, {X: w, Y: h}, {Y: h}}
		if o.Ellipse {
			const sides = 32
			points = nil
			for i := range sides {
				sin, cos := sinCos(360.0 / sides * float64(i))
				points = append(points, world.Point{X: w * (1 + cos) / 2, Y: h * (1 + sin) / 2})
			}
		}
	}
	sin, cos := sinCos(*cmp.Or(o.Rotation, new(0.0)))
	for i, p := range points {
		p = p.Add(shift)
		points[i] = world.Point{X: o.X + float64(p.X*cos) - float64(p.Y*sin), Y: o.Y + float64(p.X*sin) + float64(p.Y*cos)}
	}
	return points
}

// sinCos is rounded, so that a right angle is exact and every machine agrees.
func sinCos(degrees float64) (sin, cos float64) {
	const grain = 1 << 20
	sin, cos = math.Sincos(degrees * math.Pi / 180)
	return math.Round(sin*grain) / grain, math.Round(cos*grain) / grain
}

func cellAt(p world.Point) image.Point {
	const far = 1 << 30
	whole := func(v float64) int { return int(math.Floor(max(min(v, far), -far))) }
	return image.Pt(whole(p.X), whole(p.Y))
}

// cellsOf lists the cells whose centres are inside an outline. A line, or a shape too thin to
// hold a centre, has those that it passes through.
func (r *tiledReader) cellsOf(outline []world.Point, single, open bool) (cells []image.Point, err error) {
	least, most := outline[0], outline[0]
	for _, p := range outline {
		if math.IsNaN(p.X+p.Y) || math.IsInf(p.X+p.Y, 0) {
			return nil, errors.New("an object's place is not a number")
		}
		least, most = world.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}, world.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	centre := world.Point{X: (least.X + most.X) / 2, Y: (least.Y + most.Y) / 2}
	if single || most.X-least.X <= 1 && most.Y-least.Y <= 1 {
		return []image.Point{cellAt(centre)}, nil
	}
	area := image.Rectangle{cellAt(least), cellAt(most).Add(image.Pt(1, 1))}.Intersect(r.bounds)
	r.work += area.Dx() * area.Dy() * len(outline) / 2
	if err := r.checkWork(); err != nil {
		return nil, err
	}
	thin := !open && min(most.X-least.X, most.Y-least.Y) < 1
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			middle := world.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5}
			switch at := image.Pt(x, y); {
			case open && touches(outline, middle), !open && !thin && encloses(outline, middle),
				thin && most.X-least.X < 1 && x == cellAt(centre).X && middle.Y > least.Y && middle.Y <= most.Y,
				thin && most.Y-least.Y < 1 && y == cellAt(centre).Y && middle.X > least.X && middle.X <= most.X:
				cells = append(cells, at)
			}
		}
	}
	return cells, nil
}

func (r *tiledReader) checkWork() error {
	if r.work > maxTiledWork {
		return fmt.Errorf("with its objects, the map is past the limit of %d tiles in all layers", maxTiledWork)
	}
	return nil
}

// encloses counts the edges that lie to the left of a point.
func encloses(outline []world.Point, p world.Point) (inside bool) {
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		if (a.Y < p.Y) != (b.Y < p.Y) && a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) < p.X {
			inside = !inside
		}
	}
	return inside
}

// touches reports whether a line passes within half a tile of a point.
func touches(line []world.Point, p world.Point) bool {
	for i, a := range line[:len(line)-1] {
		along, to := line[i+1].Sub(a), p.Sub(a)
		share := min(max(to.Dot(along)/along.Dot(along), 0), 1)
		if gap := to.Sub(world.Point{X: float64(along.X * share), Y: float64(along.Y * share)}); gap.Dot(gap) <= 0.25 {
			return true
		}
	}
	return false
}
