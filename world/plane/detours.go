package plane

import (
	"math"
	"math/bits"
	"slices"

	"vivarium/world"
)

// bends are the places, set off from the ends of walls, at which a shortest way
// can turn. They serve every source.
type bends struct {
	grid *wallGrid
	at   []world.Point
	// sight has a row for each bend, with a bit for each bend in sight of it.
	sight [][]uint64
}

func (t *terrain) bendsAt(clearance float64) *bends {
	// Every step that a creature is given asks for another clearance.
	const mostKept = 16
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.bends[clearance] == nil {
		if len(t.bends) == mostKept {
			clear(t.bends)
		}
		t.bends[clearance] = t.findBends(clearance)
	}
	return t.bends[clearance]
}

func (t *terrain) findBends(clearance float64) *bends {
	b := &bends{grid: &t.wallGrid}
	for _, wall := range t.walls {
		for _, end := range [...]world.Point{wall.From, wall.To} {
			for _, diagonal := range world.Compass[world.NorthEast:] {
				if at, err := t.Settle(end.Add(diagonal.Heading.Scale(clearance))); err == nil && !slices.Contains(b.at, at) {
					b.at = append(b.at, at)
				}
			}
		}
	}
	view := lookout{grid: b.grid}
	for i, from := range b.at {
		b.sight = append(b.sight, make([]uint64, (len(b.at)+63)/64))
		for j, to := range b.at[:i] {
			if view.sees(from, to) {
				b.sight[i][j/64] |= 1 << (j % 64)
				b.sight[j][i/64] |= 1 << (i % 64)
			}
		}
	}
	return b
}

// detours measures the shortest way to one source.
type detours struct {
	grid *wallGrid
	// tree starts with the source. Each bend is followed by its descendants,
	// the bends whose own shortest ways lead through it.
	tree     []branch
	farthest float64
}

type branch struct {
	at          world.Point
	distance    float64
	descendants int
}

// detoursTo runs Dijkstra's algorithm from a source over the bends.
func (b *bends) detoursTo(source world.Point) *detours {
	root := len(b.at)
	distances, parents, open := make([]float64, root), make([]int, root), make([]int, root)
	view := lookout{grid: b.grid}
	for i, at := range b.at {
		distances[i], parents[i], open[i] = math.Inf(1), root, i
		if view.sees(source, at) {
			distances[i] = source.Distance(at)
		}
	}
	d, children := &detours{grid: b.grid, tree: []branch{{at: source}}}, make([][]int, root+1)
	for len(open) > 0 {
		nearest, least := -1, math.Inf(1)
		for i, bend := range open {
			if distances[bend] < least {
				nearest, least = i, distances[bend]
			}
		}
		if nearest < 0 {
			break
		}
		from := open[nearest]
		open = slices.Delete(open, nearest, nearest+1)
		d.farthest, children[parents[from]] = least, append(children[parents[from]], from)
		for word, seen := range b.sight[from] {
			for ; seen != 0; seen &= seen - 1 {
				to := 64*word + bits.TrailingZeros64(seen)
				if distance := least + b.at[from].Distance(b.at[to]); distance < distances[to] {
					distances[to], parents[to] = distance, from
				}
			}
		}
	}
	var grow func(bend int)
	grow = func(bend int) {
		index := len(d.tree) - 1
		for _, child := range children[bend] {
			d.tree = append(d.tree, branch{at: b.at[child], distance: distances[child]})
			grow(child)
		}
		d.tree[index].descendants = len(d.tree) - 1 - index
	}
	grow(root)
	return d
}

// distance is the length of the shortest way from a point, or +Inf if there is
// none shorter than most. Few ways are much longer than the straight line, so
// it looks among the short ones first.
func (d *detours) distance(at world.Point, most float64) float64 {
	straight := d.tree[0].at.Distance(at)
	most = min(most, straight+2*d.farthest+1)
	for from, extra := 0.0, float64(straight/128)+WallRadius; from < most; extra *= 4 {
		to := min(straight+extra, most)
		if best := d.shortestBetween(at, from, to); best < to {
			return best
		}
		from = to
	}
	return math.Inf(1)
}

// shortestBetween is the length of the shortest way that is at least from and
// less than to, or else to.
func (d *detours) shortestBetween(at world.Point, from, to float64) float64 {
	// A way through a bend's descendant is no shorter than one straight from the
	// bend, except by rounding.
	const rounding = 1 + 1e-9
	view := lookout{grid: d.grid}
	for i := 0; i < len(d.tree); i++ {
		bend := &d.tree[i]
		switch length := bend.distance + bend.at.Distance(at); {
		case length > to*rounding:
			i += bend.descendants
		case length >= from && length < to && view.sees(bend.at, at):
			to = length
		}
	}
	return to
}
