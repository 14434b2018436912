package tiles

import (
	"image"

	"vivarium/game/ui/workbench"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/tiles"
)

// chosenPart is a tile that has been selected. Its keys are those of its symbol's
// line in the legend.
type chosenPart struct {
	*kit
	cell image.Point
}

// tile is nil once the map no longer has a part there.
func (p chosenPart) tile() *tiles.Tile {
	if tile := p.tileAt(p.cell); tile != nil && tile.Kind != tiles.Floor && tile.Kind != tiles.Wall {
		return tile
	}
	return nil
}

func (p chosenPart) Exists() bool { return p.tile() != nil }

func (p chosenPart) Delete() bool {
	entry := p.tile().Entry
	if p.isScattered(p.cell) {
		return p.Edit(func(d *workbench.Draft) { scatterMore(d, entry, -1) })
	}
	p.repaint(func(_ *workbench.Draft, g *grid) { *g.at(p.cell) = g.beneath(entry) })
	return !p.Exists() || p.tile().Kind != entry.Kind
}

// Nudge stops at anything that it would wipe out.
func (p chosenPart) Nudge(by world.Point) {
	to := p.cell.Add(cellOf(by))
	if there := p.tileAt(to); there != nil && (there.Kind == tiles.Floor || there.IsFlooring() && p.tile().Kind.Part().Takes("floor")) {
		p.moveTile(p.cell, to)
	}
}

func (chosenPart) Knobs() []workbench.Knob { return nil }

func (p chosenPart) DrawSelected() {
	p.UI.Outline(p.View.PlaceRect(placeOf(p.cell)).Inset(-1, -1), 3, 2.5, sprites.Accent)
	for _, stop := range p.tile().Patrol {
		p.UI.Ring(p.View.ToScreen(stop), 6, 2, sprites.Accent)
	}
}

func (p chosenPart) DrawForm(f *workbench.Form) {
	part := lookOf(&p.tile().Entry)
	f.Heading(part.label)
	f.Note(part.help())
	if p.isScattered(p.cell) {
		f.Note("It is scattered, so each trial lays it somewhere else.")
	}
	p.drawEntry(f, p.tile().Entry)
	f.Buttons(p.scatterButton(), p.DeleteButton(p))
}

// drawEntry leaves out the floor, which goes by where the part is put.
func (k *kit) drawEntry(f *workbench.Form, entry tiles.Entry) {
	k.Sheet.DrawTable(f, []string{"world", "legend", entry.Symbol}, "kind", "floor")
}
