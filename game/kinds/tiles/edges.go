package tiles

import (
	"image"
	"slices"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels/document"
	"vivarium/levels/schema"
	"vivarium/world/tiles"
)

// drawEdges has buttons that grow and shrink the map at its left and top.
func (k *kit) drawEdges(f *workbench.Form) {
	size := cellOf(k.Size())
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
			if p.Style != schema.Map {
				continue
			}
			for i, text := range p.Words() {
				spec.Map = text
				path := p.Path
				if p.Value.Kind == document.List {
					path = append(slices.Clip(path), strconv.Itoa(i+1))
				}
				if g := gridOf(&spec); len(g.rows) > 0 {
					g.growAtOrigin(by)
					d.Text.SetMap(path, g.lines())
				}
			}
		}
		written.Shift(d.Text, placeOf(by))
	})
	if grown && k.Run.Tick() > 0 {
		k.Notices.Say("Every tile has new coordinates, so what she knew of places is one tile out. Undo puts them back.")
	}
}

func (g *grid) growAtOrigin(by image.Point) {
	size := g.bounds().Size().Add(by)
	g.turn()
	g.resize(image.Pt(max(size.X, 1), max(size.Y, 1)))
	g.turn()
}

// turn puts the top left at the bottom right.
func (g *grid) turn() {
	slices.Reverse(g.rows)
	for _, row := range g.rows {
		slices.Reverse(row)
	}
}
