package tiles

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"vivarium/world"
)

// The needs, as indexes into a body's.
const (
	hunger = iota
	thirst
)

// World is a tile world.
type World struct {
	spec          Spec
	offer         world.Offer
	width, height int
	// cells holds an index into tiles for each place, row by row.
	cells []uint16
	tiles []Tile

	open          int
	starts, goals []int
	// crumbs has the cell of every crumb, and carriedCrumbs their facts if they are
	// few. Of the facts that moves can change, a search carries so many.
	crumbs        []int
	carriedCrumbs uint64
	carried       int

	// facts names a state's facts, and counts labels its counts.
	facts  *facts
	counts []string
	// lively says that a tick is more than one creature's move by the compass.
	lively                       bool
	blocks, items, cats, feeders []thing
	signals, nests               []*Tile
	apparatus                    []world.Apparatus
	stowing                      stowing
	// walks counts the moves that go or turn. Take and drop follow if there are items, and then the calls.
	walks, firstCall world.Move

	landmarks world.Landmarks
	flows     []func() []int32
	goalOdour func() []float32
	// winnable marks the plain cells from which a trial can be won, if any.
	winnable func() []bool
}

// Offer implements world.World.
func (w *World) Offer() *world.Offer { return &w.offer }

// Size implements world.World.
func (w *World) Size() world.Point { return world.Point{X: float64(w.width), Y: float64(w.height)} }

// AppendLayout implements world.World.
func (w *World) AppendLayout(layout []byte) []byte {
	for cell := range w.cells {
		layout = append(layout, w.tile(cell).Kind...)
	}
	return fmt.Append(layout, w.width)
}

// OpenTiles counts the tiles that are not wall.
func (w *World) OpenTiles() int { return w.open }

// CheckStart refuses a map with nowhere to begin for a creature who has no place of her own.
func (w *World) CheckStart(anywhere bool) error {
	if len(w.starts) > 0 || anywhere && w.open > 0 {
		return nil
	}
	return world.Faultf("world.map", "the map has no start: put an S in it")
}

// HasGoal reports whether any trial can succeed.
func (w *World) HasGoal() bool {
	return len(w.goals) > 0 || len(w.crumbs) > 0 || len(w.nests) > 0 || w.stows()
}

// RunsFree reports whether the world is meant to go on with no trials.
func (w *World) RunsFree() bool { return w.spec.Endless || len(w.feeders) > 0 && !w.HasGoal() }

// Tile is the tile at a place. Beyond the edge all is wall.
func (w *World) Tile(x, y int) *Tile {
	if x < 0 || y < 0 || x >= w.width || y >= w.height {
		return &w.tiles[0]
	}
	return w.tile(y*w.width + x)
}

func (w *World) tile(cell int) *Tile { return &w.tiles[w.cells[cell]] }

func (w *World) cell(at world.Point) int { return int(at.Y+0.5)*w.width + int(at.X+0.5) }

func (w *World) point(cell int) world.Point {
	return world.Point{X: float64(cell % w.width), Y: float64(cell / w.width)}
}

// TimeLimit leaves time to try every move on every tile several times over.
func (w *World) TimeLimit(*world.Body) int {
	if w.RunsFree() {
		return 0
	}
	return max(200, 20*w.open)
}

// Settle implements world.World.
func (w *World) Settle(at world.Point) (world.Point, error) {
	tile := world.Point{X: math.Floor(at.X + 0.5), Y: math.Floor(at.Y + 0.5)}
	switch {
	case !tile.Within(w.Size().Sub(world.Point{X: 1, Y: 1})):
		return at, fmt.Errorf("outside the world, whose map is %d×%d and counts from [0, 0]", w.width, w.height)
	case w.tile(w.cell(tile)).part.solid:
		return at, errors.New("inside a " + string(w.tile(w.cell(tile)).Kind))
	}
	return tile, nil
}

// Begin draws a start, if there are several, and a face for each sign.
func (w *World) Begin(state *world.State, opening world.Opening, dice world.Dice) {
	state.Restart(opening.Variant)
	for _, i := range state.ByName() {
		switch body, start := state.Bodies[i], opening.Starts[i]; {
		case start.Anywhere || start.At == nil && len(w.starts) == 0:
			body.Restart(w.anywhere(opening.Sealed, dice))
		case start.At != nil:
			body.Restart(*start.At)
		default:
			body.Restart(w.point(w.starts[dice.IntN(len(w.starts))]))
		}
	}
	for i := range w.tiles {
		if sign := &w.tiles[i]; len(sign.Shows) > 0 {
			state.Facts = state.Facts.With(sign.fact + slices.Index(sign.Faces, sign.Shows[dice.IntN(len(sign.Shows))]))
		}
	}
	if w.lively {
		w.setOut(state, dice)
	}
	for _, i := range state.ByName() {
		body := state.Bodies[i]
		if len(w.offer.Needs) > 0 && body.Needs[hunger] == 0 && body.Needs[thirst] == 0 {
			body.Needs[hunger], body.Needs[thirst] = dice.Float64()/2, dice.Float64()/2
		}
		if len(body.Needs) > thirst && body.Needs[thirst] > body.Needs[hunger] {
			body.Wanted = thirst
		}
	}
}

// setOut readies the apparatus, and gives each creature room and a way to face.
func (w *World) setOut(state *world.State, dice world.Dice) {
	for _, nest := range w.nests {
		w.want(state, nest, dice)
	}
	w.Refresh(state, nil)
	if w.spec.Heading {
		for _, body := range state.Bodies {
			body.Facing = w.facingAt(w.cell(body.At))
		}
	}
}

// step is the rule of movement, which the guide's search shares.
func (w *World) step(from int, facts world.Facts, move world.Move) (to int, after world.Facts, moved bool) {
	heading := world.Compass[move].Heading
	x, y := from%w.width+int(heading.X), from/w.width+int(heading.Y)
	t := w.Tile(x, y)
	if here := w.tile(from); here.part.releases != nil && !here.part.releases(here, move) {
		return from, facts, false
	}
	if t.part.solid || t.part.admits != nil && !t.part.admits(t, facts, move) {
		return from, facts, false
	}
	if t.part.enter != nil {
		facts = t.part.enter(t, facts)
	}
	return y*w.width + x, facts, true
}

// outcome is how a trial stands on entering a cell.
func (w *World) outcome(cell int, facts world.Facts) world.Outcome {
	if t := w.tile(cell); t.part.outcome != nil {
		return t.part.outcome(w, t, facts)
	}
	return world.Underway
}
