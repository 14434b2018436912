package monas

import (
	"fmt"
	"strings"

	"vivarium/agents/anatomy"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
)

// cutCaption takes the caption's room from the foot of r, and less if r is short.
func cutCaption(r *scene.Rect) scene.Rect {
	if r.H < 280 {
		return r.CutBottom(35)
	}
	return r.CutBottom(50)
}

// attention is the mediator that the player points at, and the one last clicked.
type attention struct {
	pointed  *anatomy.Mediator
	selected choice
	// receptor is the one pointed at, and place the tile or room if onPlace.
	receptor *anatomy.Receptor
	place    world.Point
	onPlace  bool
}

// choice names a mediator. Its birth tells it from one that takes the same id in
// another brain or another branch of time.
type choice struct {
	creature string
	id, born int
}

// selection is the selected mediator, if she has it.
func (a *attention) selection(f *frame, m anatomy.Network) (anatomy.Mediator, bool) {
	if a.selected == (choice{}) {
		return anatomy.Mediator{}, false
	}
	d, ok := m.Mediator(a.selected.id)
	if !ok || a.selected != (choice{f.Her.Name, d.ID, d.Born}) {
		a.selected = choice{}
		return d, false
	}
	return d, true
}

// focus is the mediator pointed at, or else the one selected.
func (a *attention) focus(f *frame, m anatomy.Network) (anatomy.Mediator, bool) {
	if a.pointed != nil {
		return *a.pointed, true
	}
	return a.selection(f, m)
}

func (a *attention) on(id int) bool {
	return a.pointed != nil && a.pointed.ID == id || a.selected.id == id
}

// offer makes r stand for a mediator, to be pointed at and selected.
func (f *frame) offer(r scene.Rect, d anatomy.Mediator) {
	this, a := choice{f.Her.Name, d.ID, d.Born}, &f.attention
	toggle := func(scene.Point) {
		if a.selected == this {
			a.selected = choice{}
		} else {
			a.selected = this
		}
	}
	if f.Area(r, widget.Area{Name: fmt.Sprint("Mediator ", d.ID), Click: toggle}).Hover {
		a.pointed = &d
	}
}

func (s *shared) SelectDecider(f *base.Frame) {
	m := f.Her.Brain.(anatomy.Network)
	id, _ := m.Decider()
	if d, found := m.Mediator(id); found {
		s.attention.selected = choice{f.Her.Name, d.ID, d.Born}
		if f.Chosen != Diagram {
			f.Chosen = base.Brain
		}
	}
}

func (s *shared) Deselect() { s.attention.selected = choice{} }

// drawCaption spells out the mediator in focus, or else gives a key.
func (f *frame) drawCaption(r scene.Rect, m anatomy.Network, key func(scene.Rect)) {
	f.Fill(r.CutTop(1), sprites.Well)
	d, ok := f.attention.focus(f, m)
	if !ok {
		key(r)
		return
	}
	if f.Host != nil && f.attention.selected.id == d.ID {
		cut := widget.Button{Label: "Cut", Tip: "Take this mediator out, and see what breaks. Undo puts it back.", Color: sprites.Bad, Look: widget.Strong}
		cut.Do = func() { f.Host.Do(sim.Cut(f.Selected, d.ID)) }
		f.Button(scene.Around(r.CutRight(f.Width(cut)).Centre(), f.Width(cut), f.Row()), cut)
		r.CutRight(widget.Gap)
	}
	won := "won " + base.Percent(d.Base) + " of its wagers"
	facts := []string{won, f.motiveWords(d.Motive)}
	if f.showsAmounts() {
		facts[1] = "passes on " + facts[1]
	}
	switch boosted := base.Percent(d.Base) != base.Percent(d.Enablement); {
	case f.showsAmounts() && boosted:
		facts[0] = "base enablement " + base.Percent(d.Base) + ", wagered up to " + base.Percent(d.Enablement)
	case f.showsAmounts():
		facts[0] = "base enablement " + base.Percent(d.Base)
	case boosted:
		facts = []string{"expects to win " + base.Percent(d.Enablement) + " of tries now", "alone it " + won}
	}
	line := r.CutBottom(15)
	f.Label(line, f.Fitting(line.W, base.Small(scene.Left), strings.Join(facts, " · "), facts[0]), base.Small(scene.Left))
	name := m.Name(d, &f.Atlas)
	f.Area(r, widget.Area{Tip: name})
	f.Write(r, name, scene.Style{Size: 12, Bold: true})
}

func (f *frame) drawNetworkKey(r scene.Rect) {
	oval := func(fill, outline sprites.Color, width float64) func(scene.Rect) {
		return func(at scene.Rect) {
			f.Ellipse(at.Centre(), 8, 5, fill)
			f.EllipseRing(at.Centre(), 8, 5, width, outline)
		}
	}
	type entry struct {
		name string
		draw func(scene.Rect)
	}
	entries := []entry{
		{"receptor", func(at scene.Rect) { f.drawTriangle(at, 1, sprites.White, false) }},
		{"motor", func(at scene.Rect) { f.drawTriangle(at, -1, sprites.White, false) }},
		{"wagers won", oval(enabled, sprites.Muted, 1)},
		{"wagering", oval(wagered, sprites.Violet, 2)},
		{"motive", func(at scene.Rect) { f.Fill(at.Inset(-1, 5.5), motiveInk); f.Circle(at.Centre(), 3.4, motiveInk) }},
		{"taught", func(at scene.Rect) { f.Circle(at.Centre(), 3.5, sprites.Taught) }},
	}
	if f.showsAmounts() {
		// She cannot tell a lesson from her own moves, so no mediator is a taught one.
		entries[2].name = "enablement"
		entries[len(entries)-1] = entry{"fired", func(at scene.Rect) {
			oval(sprites.White, sprites.Ink, 1)(at)
			f.EllipseRing(at.Centre(), 5.5, 2.8, 1, sprites.Ink)
		}}
	}
	if f.Host != nil && r.H >= 47 {
		hint := r.CutBottom(15)
		f.Label(hint, f.Fitting(hint.W, base.Small(scene.Centre), "Point at a mediator to see its places. Select one to cut it.", "Point at a mediator, or click it."), base.Small(scene.Centre))
	}
	columns := 3
	if r.W >= 540 {
		columns = len(entries)
	}
	r = scene.Around(r.Centre(), min(r.W, 100*float64(columns)), 16*float64(len(entries)/columns))
	for i, entry := range entries {
		width := r.W / float64(columns)
		cell := scene.R(r.X+width*float64(i%columns), r.Y+16*float64(i/columns), width, 16)
		entry.draw(scene.Around(cell.CutLeft(21).Centre(), 13, 13))
		f.Label(cell, entry.name, base.Small(scene.Left))
	}
}
