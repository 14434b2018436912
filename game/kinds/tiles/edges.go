package tiles

import (
	"image"
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels/schema"
	"vivarium/world/tiles"
)

// drawEdges has buttons that grow and shrink the map at its left and top.
func (k *kit) drawEdges(f *workbench.Form) {
	size := cellOf(k.Level().World.Size())
	for i, way := range [...]image.Point{{X: 1}, {Y: 1}} {
		r, label := f.NextRow(), [...]string{"At the left", "At the top"}[i]
		f.Button(r.CutRight(r.H), widget.Button{Label: label + " +", Icon: widget.Plus, Bare: true, Do: func() { k.growAtOrigin(way) }})
		less := widget.Button{Label: label + " -", Icon: widget.Minus, Bare: true}
		if length := size.X*way.X + size.Y*way.Y; length > 1 {
			less.Do = func() { k.growAtOrigin(way.Mul(-1)) }
		}
		r.CutRight(44)
		f.Button(r.CutRight(r.H), less)
		f.Area(r, widget.Area{Name: label, Tip: "Adds or takes away a line of tiles there, in every map of the level, and moves every place to suit"})
		f.Label(r, label, scene.Style{})
	}
}

// growAtOrigin changes the maps of all phases and groups alike, as they share their places.
func (k *kit) growAtOrigin(by image.Point) {
	k.Sheet.Close()
	written, spec := k.Sheet.Schema(), *k.Level().Spec.(*tiles.Spec)
	grown := k.EditForAll(func(d *workbench.Draft) {
		for p := range written.Written() {
			spec.Map = p.Value.Text
			if p.Style != schema.Map {
				continue
			}
			if g := gridOf(&spec); len(g.rows) > 0 {
				size := g.bounds().Size().Add(by)
				g.turn()
				g.resize(image.Pt(max(size.X, 1), max(size.Y, 1)))
				g.turn()
				d.Text.SetMap(p.Path, g.lines())
			}
		}
		written.Shift(d.Text, placeOf(by))
	})
	if grown && k.Run.Tick() > 0 {
		k.Notices.Say("Every tile has new coordinates, so what she knew of places is one tile out. Undo puts them back.")
	}
}

// turn puts the top left at the bottom right.
func (g *grid) turn() {
	slices.Reverse(g.rows)
	for _, row := range g.rows {
		slices.Reverse(row)
	}
}
