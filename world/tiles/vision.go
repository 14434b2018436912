package tiles

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"vivarium/world"
)

// Sight is the things beside her, and the side on which the nearest of each kind lies.
// It stands alone, or joins any other choice of Senses.
const Sight Senses = "sight"

// Sight gives a guise for each of five tiles: 0 for floor, and otherwise a number for the part that is the
// same in every level. No coordinate or side is so large, so a learner cannot take one for the other.
const (
	guiseCreature = 5000
	// firstGuise is that of the first of the Parts.
	firstGuise = guiseCreature + 1
	// perDetail is added once for a door that is open to her, and for a mark as often as its symbol's number.
	perDetail = 10_000
)

// The nearest of a kind has a side on each axis. The lesser is north or west, and with a heading ahead or left.
const (
	unseen = iota
	lesser
	level
	greater
)

// Her own tile follows the four beside her.
const (
	ownTile     = 4
	tilesInView = ownTile + 1
)

// viewpoint has the words for the tiles beside her, and for each axis its lesser and greater side.
type viewpoint struct {
	beside [4]string
	axes   [2][2]string
}

var (
	compassView = viewpoint{[4]string{"north", "south", "east", "west"}, [2][2]string{{"north", "south"}, {"west", "east"}}}
	ownView     = viewpoint{[4]string{"ahead", "left", "right", "behind"}, [2][2]string{{"ahead", "behind"}, {"left", "right"}}}
)

func (w *World) viewpoint() *viewpoint {
	if w.spec.Heading {
		return &ownView
	}
	return &compassView
}

// waysAround is the compass move to each of the tiles beside her, in the order of her senses.
func (w *World) waysAround(facing world.Move) [4]world.Move {
	if w.spec.Heading {
		return [4]world.Move{facing, leftOf[facing], rightOf[facing], leftOf[leftOf[facing]]}
	}
	return [4]world.Move{world.North, world.South, world.East, world.West}
}

// noun is the part's name with no article.
func (p *Part) noun() string {
	if title, found := strings.CutPrefix(p.title, "the "); found {
		return title
	}
	return string(p.Kind)
}

// usualGuise is how it looks while it is there, and shut if it is a door.
func (t *Tile) usualGuise() int {
	kind := cmp.Or(t.part.like, t.Kind)
	if kind == Floor {
		return 0
	}
	index := slices.IndexFunc(Parts, func(p Part) bool { return p.Kind == kind })
	return firstGuise + index + perDetail*int(t.Rune)*count(t.is(lettered))
}

// partInGuise is nil for floor and for a creature.
func partInGuise(guise int) *Part {
	if index := guise%perDetail - firstGuise; index >= 0 && index < len(Parts) {
		return &Parts[index]
	}
	return nil
}

// gone reports whether she has taken it away.
func (t *Tile) gone(facts world.Facts) bool { return t.is(fleeting) && t.Used(facts) }

// sought is a kind of thing of which she sees where the nearest lies.
type sought struct {
	// part is what they all look like, and sample the first of them, on the map if any is.
	part   *Part
	sample *Tile
	// things has them if they are loose, and otherwise cells does, row by row.
	things things
	cells  func() []int
}

// listSought goes by the legend, so that her senses do not change with what a map or a trial has of it.
func (w *World) listSought() (all []sought) {
	entries := slices.Clone(w.tiles)
	for _, t := range w.tiles {
		if t.load != nil {
			entries = append(entries, t.load)
		}
	}
	for i := range Parts {
		part, alike := &Parts[i], func(t *Tile) bool { return t.guise == firstGuise+i }
		first := slices.IndexFunc(entries, alike)
		if first < 0 || part.Kind == Wall || part.traits&plain != 0 {
			continue
		}
		laid := slices.IndexFunc(entries, func(t *Tile) bool { return t.onMap && alike(t) })
		all = append(all, sought{
			part: part, sample: entries[max(first, laid)],
			things: w.things.where(func(t *thing) bool { return t.is(loose) && alike(t.Tile) }),
			cells:  sync.OnceValue(func() []int { return w.cellsOf(func(t *Tile) bool { return !t.is(loose) && alike(t) }) }),
		})
	}
	return all
}

func (b *board) cellsOf(wanted func(*Tile) bool) (cells []int) {
	if !b.has(wanted) {
		return nil
	}
	for cell := range b.cells {
		if t := b.tile(cell); wanted(t) || t.floor != nil && wanted(t.floor) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// nearestOf finds the nearest of some cells that still has its tile. They run row by row, and it
// looks outward from her row, at the nearest to each side in each, until the rows are too far off.
func (b *board) nearestOf(cells []int, from world.Point, facts world.Facts) nearest {
	n := nearest{from: from, distance: 2 * MaxSide}
	x, y := int(from.X), int(from.Y)
	cut := func(cells []int, cell int) (before, rest []int) {
		index, _ := slices.BinarySearch(cells, cell)
		return cells[:index], cells[index:]
	}
	consider := func(row []int) {
		west, east := cut(row, row[0]/b.width*b.width+x)
		for len(west) > 0 && b.tile(west[len(west)-1]).gone(facts) {
			west = west[:len(west)-1]
		}
		for len(east) > 0 && b.tile(east[0]).gone(facts) {
			east = east[1:]
		}
		if len(west) > 0 {
			n.consider(b.point(west[len(west)-1]), 0)
		}
		if len(east) > 0 {
			n.consider(b.point(east[0]), 0)
		}
	}
	var row []int
	north, south := cut(cells, y*b.width)
	for len(south) > 0 && south[0]/b.width-y <= n.distance {
		row, south = cut(south, (south[0]/b.width+1)*b.width)
		consider(row)
	}
	for len(north) > 0 && y-north[len(north)-1]/b.width <= n.distance {
		north, row = cut(north, north[len(north)-1]/b.width*b.width)
		consider(row)
	}
	return n
}

// find is the nearest that she could go to, and so not one that is carried or used up.
func (w *World) find(kind *sought, body *world.Body) nearest {
	// A floor stays when the key on it is taken.
	var taken world.Facts
	if kind.sample.is(fleeting) {
		taken = body.Facts()
	}
	n := w.nearestOf(kind.cells(), body.At, taken)
	for _, t := range kind.things {
		if !t.is(portable) || w.portable.lies(body.State, t) {
			n.consider(w.point(t.cell(body.State)), 0)
		}
	}
	return n
}

// vision is the sense of sight: the guises of five tiles, and then two sides for each kind that is sought.
func (w *sight) vision() extra {
	sense := extra{
		name: string(Sight), help: "What is on her tile and on each beside her, and on which side the nearest of each kind of thing lies.",
		usual: w.sees, look: w.see, values: w.visionValues, describe: w.describeVision, read: w.readVision, clause: w.visionClause, allows: w.couldSee,
	}
	// A world may be built for each trial, so one who does not see is spared the rest.
	if !w.sees {
		return sense
	}
	view := w.viewpoint()
	for _, way := range view.beside {
		sense.symbols = append(sense.symbols, "sees "+way)
	}
	sense.symbols = append(sense.symbols, "sees here")
	for _, kind := range w.sought() {
		for _, axis := range view.axes {
			sense.symbols = append(sense.symbols, kind.part.noun()+" "+axis[0]+"-"+axis[1])
		}
	}
	return sense
}

func (w *sight) see(body *world.Body, values []float64) {
	cell := w.cell(body.At)
	for side, way := range w.waysAround(body.Facing % 4) {
		values[side] = float64(w.guiseBeside(body, cell, way))
	}
	values[ownTile] = float64(w.guiseOf(body, cell, w.tile(cell).part.passes != nil))
	kinds := w.sought()
	for i := range kinds {
		n := w.find(&kinds[i], body)
		sides := sidesOf(w.bearing(body, &n))
		copy(values[tilesInView+2*i:], sides[:])
	}
}

// sidesOf splits a bearing into its two axes, and bearingOf joins them.
func sidesOf(bearing float64) (sides [2]float64) {
	if index := int(bearing) - 1; index >= 0 {
		return [2]float64{float64(lesser + index/3), float64(lesser + index%3)}
	}
	return sides
}

func bearingOf(sides []float64) float64 {
	return float64(max(3*(int(sides[0])-lesser)+int(sides[1]), 0))
}

func (w *World) guiseBeside(body *world.Body, from int, way world.Move) int {
	cell, inside := w.beside(from, way)
	if !inside {
		return w.Tile(-1, -1).guise
	}
	t, at := w.tile(cell), w.point(cell)
	if w.spec.Together && slices.ContainsFunc(body.Others(), func(other *world.Body) bool { return other.At == at }) {
		return guiseCreature
	}
	return w.guiseOf(body, cell, t.part.passes != nil && t.part.passes(t, body.Facts(), way, false))
}

// guiseOf is that of the uppermost thing in a cell.
func (w *World) guiseOf(body *world.Body, cell int, open bool) int {
	if thing := cmp.Or(w.bulky.in(body.State, cell), w.portable.lying(body.State, cell)); thing != nil {
		return thing.guise
	}
	t := w.tile(cell)
	if t.is(loose|bare) || t.gone(body.Facts()) {
		return t.floorGuise()
	}
	return t.guise + perDetail*count(open)
}

func (t *Tile) floorGuise() int {
	if t.floor == nil {
		return 0
	}
	return t.floor.guise
}

func (w *sight) visionValues() [][]int {
	guises := []int{guiseCreature * count(w.spec.Together)}
	for _, t := range w.tiles {
		guises = append(guises, t.guise, t.guise+perDetail*count(t.part.passes != nil), cmp.Or(t.load, t).guise)
	}
	return slices.Concat(slices.Repeat([][]int{guises}, tilesInView), slices.Repeat([][]int{world.Span(unseen, greater+1)}, 2*len(w.sought())))
}

// couldSee reports whether some trial may show her these things from a cell. It is asked of
// every cell, so it passes over a kind of which a large map has many.
func (w *sight) couldSee(cell int, facing world.Move, values []float64) bool {
	const mostPairs = 1 << 21
	at := w.point(cell)
	for side, way := range w.waysAround(facing) {
		next := at.Add(world.Compass[way].Heading)
		if !w.Tile(int(next.X), int(next.Y)).couldLook(int(values[side])) {
			return false
		}
	}
	if !w.tile(cell).couldLook(int(values[ownTile])) {
		return false
	}
	body := world.Body{At: at, Facing: facing}
	for i, kind := range w.sought() {
		if kind.part.traits&(loose|fleeting) != 0 || len(kind.cells()) > mostPairs/len(w.cells) {
			continue
		}
		n := w.nearestOf(kind.cells(), at, world.Facts{})
		if w.bearing(&body, &n) != bearingOf(values[tilesInView+2*i:]) {
			return false
		}
	}
	return true
}

// couldLook reports whether its cell has a guise in some trial.
func (t *Tile) couldLook(guise int) bool {
	switch part := partInGuise(guise); {
	case guise == t.guise:
		return true
	case guise == t.floorGuise():
		return t.is(loose | bare | fleeting)
	case guise == guiseCreature, part != nil && part.traits&loose != 0:
		return !t.is(solid)
	}
	return t.part.passes != nil && guise == t.guise+perDetail
}

// Glimpse is where the nearest of one kind of thing lies.
type Glimpse struct {
	// Tile is one of that kind.
	Tile *Tile
	// Way is on the map, whichever way she faces. Each axis is -1, 0 or 1.
	Way world.Point
}

// AppendGlimpses appends what some senses show a body from afar, and reports whether they include Sight.
func AppendGlimpses(glimpses []Glimpse, senses world.Sight, body *world.Body) (_ []Glimpse, sees bool) {
	w, tiled := senses.(*sight)
	if !tiled || !w.sees {
		return glimpses, false
	}
	for _, kind := range w.sought() {
		if n := w.find(&kind, body); n.found {
			way := world.Point{X: float64(cmp.Compare(n.at.X, body.At.X)), Y: float64(cmp.Compare(n.at.Y, body.At.Y))}
			glimpses = append(glimpses, Glimpse{kind.sample, way})
		}
	}
	return glimpses, true
}
