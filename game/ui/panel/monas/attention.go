package monas

import (
	"fmt"
	"math"
	"slices"

	"vivarium/agents/anatomy"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/atlas"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/habits"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
)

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
	in       herMap
	id, born int
}

// herMap names a creature's network for one place. Each has ids of its own.
type herMap struct {
	creature string
	place    uint64
}

func mapOf(her *sim.Creature) herMap { return herMap{her.Name, her.Whereabouts()} }

// selection is the selected mediator, if she has it.
func (a *attention) selection(f *frame, m anatomy.Network) (anatomy.Mediator, bool) {
	if a.selected == (choice{}) {
		return anatomy.Mediator{}, false
	}
	d, ok := m.Mediator(a.selected.id)
	if !ok || a.selected != (choice{mapOf(f.Her), d.ID, d.Born}) {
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
	this, a := choice{mapOf(f.Her), d.ID, d.Born}, &f.attention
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
	if habits.Chose(f.Her) {
		f.Chosen = habits.Name
		return
	}
	m := f.Her.Brain.(anatomy.Network)
	id, _ := m.Decider()
	if d, found := m.Mediator(id); found {
		s.attention.selected = choice{mapOf(f.Her), d.ID, d.Born}
		if f.Chosen != Diagram {
			f.Chosen = base.Brain
		}
	}
}

func (s *shared) Deselect() { s.attention = attention{} }

// Point notes the place under the pointer, in the world as it was last drawn.
func (s *shared) Point(f *base.Frame, v *view.World) {
	a := &s.attention
	a.pointed, a.receptor, a.onPlace = nil, nil, false
	if v == nil || !v.Area().Contains(f.Pointer()) || !marks.SensesPlaces(f.Run, f.Her) {
		return
	}
	at := v.ToWorld(f.Pointer())
	a.place = world.Point{X: math.Round(at.X), Y: math.Round(at.Y)}
	a.onPlace = v.PlaceRect(a.place).Contains(f.Pointer())
}

// placesOf lists where a receptor fires. A stage has only the one of its look's
// places to which her steps lead, if that is known.
func (f *frame) placesOf(receptor anatomy.Receptor) []world.Point {
	k := &f.known
	if receptor.Stage && k.shown && !f.HideOverlay {
		for i, first := range k.first {
			if first >= 0 && k.chart.Places[i].ID == receptor.ID {
				return []world.Point{k.pins[first].at}
			}
		}
	}
	return f.Atlas.Places(receptor.Senses)
}

// offerReceptor makes r stand for a receptor, and reports whether the pointer is on
// it or on one of its places.
func (f *frame) offerReceptor(r scene.Rect, receptor anatomy.Receptor, name string) (lit bool) {
	a := &f.attention
	if f.Area(r, widget.Area{Name: fmt.Sprint("Receptor ", receptor.ID), Tip: "A receptor, which fires at " + name}).Hover {
		a.receptor = &receptor
		return true
	}
	if a.onPlace {
		_, lit = slices.BinarySearchFunc(f.placesOf(receptor), a.place, atlas.ByRow)
	}
	return lit
}

// offerByID is offer for a mediator that need not be looked up until it is pointed at.
func (f *frame) offerByID(r scene.Rect, m anatomy.Network, id, born int) {
	if id == 0 {
		return
	}
	f.offer(r, anatomy.Mediator{ID: id, Born: born})
	if f.attention.pointed != nil && f.attention.pointed.ID == id {
		*f.attention.pointed, _ = m.Mediator(id)
	}
}

// nameTag names the receptor of the place under the pointer, which may have no room
// in the panel.
func (k *knowledge) nameTag(f *frame, v *view.World) {
	index, known := k.pinned[f.attention.place]
	if !f.attention.onPlace || !known {
		return
	}
	name, style := k.chart.Places[k.pins[index].place].Name(&f.Atlas), scene.Style{Size: 12, Color: sprites.White, Align: scene.Centre}
	cell, area := v.PlaceRect(f.attention.place), v.Area()
	f.Outline(cell, 3, 2, sprites.Accent)
	tag := scene.Around(scene.Pt(cell.Centre().X, cell.Y-12), min(f.Measure(name, style)+12, area.W), 19)
	tag.X, tag.Y = min(max(tag.X, area.X), area.Right()-tag.W), max(tag.Y, area.Y)
	f.Box(tag, 5, sprites.Ink)
	f.Label(tag, name, style)
}
