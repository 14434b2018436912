package tiles

import (
	"image"
	"slices"
	"strconv"

	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels/document"
	"vivarium/levels/schema"
	"vivarium/sprites"
	"vivarium/world/tiles"
)

func (k *kit) isScattered(cell image.Point) bool {
	return slices.Contains(k.shown().Scattered(), placeOf(cell))
}

// DrawMarks badges what is scattered with a die.
func (k *kit) DrawMarks() {
	const leastSide = 12
	for _, at := range k.shown().Scattered() {
		square := k.View.PlaceRect(at)
		if square.W < leastSide || square.Intersect(k.Area).Empty() {
			continue
		}
		die := square.Inset(square.W*0.34, square.H*0.34)
		die.X, die.Y = square.X+1, square.Y+1
		k.UI.Card(die, die.W/5, sprites.Accent, sprites.White)
		for _, along := range [...]float64{0.28, 0.5, 0.72} {
			k.UI.Circle(die.Min().Lerp(die.Max(), along), die.W/10, sprites.White)
		}
	}
}

// scatterMore changes how many of an entry are scattered.
func scatterMore(d *workbench.Draft, entry tiles.Entry, more int) {
	path := []string{"world", "legend", entry.Symbol}
	if implied := schema.Implied(path); implied != "" && d.Level.Tree().At(path) == nil {
		d.Text.Set(path, implied)
	}
	d.SetUnless(document.JoinKey(append(path, "scatter")...), strconv.Itoa(entry.Scatter+more), "0")
}

// scatterButton turns a part of the map into one that is scattered, or back.
func (p chosenPart) scatterButton() widget.Button {
	if p.isScattered(p.cell) {
		return widget.Button{Label: "Keep it here", Tip: "Puts it in the map, so that it is no longer scattered", Do: func() { p.moveTile(p.cell, p.cell) }}
	}
	return widget.Button{Label: "Scatter it", Tip: "Each trial lays it somewhere else on the floor", Do: p.scatter}
}

func (p chosenPart) scatter() {
	entry := p.tile().Entry
	if p.isSeeded() {
		// A maze does without its own start or goal once one is scattered.
		p.Edit(func(d *workbench.Draft) { scatterMore(d, entry, 1) })
	} else {
		p.editMap(func(d *workbench.Draft, g *grid) {
			*g.at(p.cell) = g.beneath(entry)
			scatterMore(d, entry, 1)
		})
	}
	for _, at := range p.shown().Scattered() {
		if p.tileAt(cellOf(at)).Symbol == entry.Symbol {
			p.Selected = chosenPart{p.kit, cellOf(at)}
		}
	}
}
