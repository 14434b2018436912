package tiles

import (
	"slices"

	"vivarium/world"
)

// Depiction is what one value of one sense stands for, in terms that can be drawn.
type Depiction struct {
	// Tile is one that looks so, or nil for floor.
	Tile *Tile
	// On says that it is open, or that its name holds.
	On bool
	world.Lie
}

// The sides of the tiles that she sees, with north up, and with her heading up.
var (
	compassSides = [...]world.Point{{Y: -1}, {Y: 1}, {X: 1}, {X: -1}, ownTile: {}}
	ownSides     = [...]world.Point{{Y: -1}, {X: -1}, {X: 1}, {Y: 1}, ownTile: {}}
)

// Depict shows a value of the symbol of a name, if that is of something which this world has.
func Depict(senses world.Sight, symbol string, value float64) (d Depiction, known bool) {
	w, tiled := senses.(*sight)
	if !tiled {
		return d, false
	}
	switch index := slices.Index(w.Symbols(), symbol); {
	case index < 0, index < len(w.around) && w.senses == Place:
		return d, false
	case index < len(w.around):
		return w.depictBeside(index, value == sideOpen, func(t *Tile) bool { return t.side == int(value) })
	case index == len(w.around):
		return w.depictBeside(ownTile, value == markPlain, func(t *Tile) bool { return t.canShow(int(value)) })
	}
	if index := slices.Index(w.vision().symbols, symbol); index >= 0 {
		return w.depictVision(index, int(value))
	}
	d.Tile = w.tileLike(func(t *Tile) bool { return t.FactName() == symbol && !t.is(loose) })
	d.On, d.Reach = value != 0, world.Anywhere
	return d, d.Tile != nil
}

func (w *sight) depictBeside(side int, floor bool, alike func(*Tile) bool) (d Depiction, known bool) {
	d.Side = compassSides[side]
	if w.spec.Heading {
		d.Side = ownSides[side]
	}
	if !floor {
		d.Tile = w.tileLike(alike)
	}
	return d, floor || d.Tile != nil
}

func (w *sight) depictVision(symbol, value int) (d Depiction, known bool) {
	if symbol < tilesInView {
		opened := func(t *Tile) bool { return t.part.passes != nil && t.guise+perDetail == value }
		d, known = w.depictBeside(symbol, value == 0, func(t *Tile) bool { return t.guise == value || opened(t) })
		d.On = d.Tile != nil && opened(d.Tile)
		return d, known
	}
	axes, axis := [...]world.Point{{Y: 1}, {X: 1}}, (symbol-tilesInView)%2
	d.Tile, d.Reach = w.sought()[(symbol-tilesInView)/2].sample, world.Afar
	switch value {
	case lesser:
		d.Side = world.Point{}.Sub(axes[axis])
	case greater:
		d.Side = axes[axis]
	case level:
		d.Side, d.Reach = axes[1-axis], world.InLine
	}
	return d, value != unseen
}

// tileLike prefers one that is on the map. It is nil if there is none.
func (w *World) tileLike(alike func(*Tile) bool) (found *Tile) {
	for _, t := range append(slices.Clone(w.tiles), w.Tile(-1, -1)) {
		if alike(t) && (found == nil || t.onMap && !found.onMap) {
			found = t
		}
	}
	return found
}
