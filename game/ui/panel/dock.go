package panel

import (
	"cmp"
	"slices"

	"vivarium/agents/anatomy"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// leastHeight is the least room in which a panel is worth reading.
const leastHeight = 170

// Dock holds the panels between frames. The zero value is ready.
type Dock struct {
	shared
	// panels has one for each of kinds, once it has been shown.
	panels []panel
	// usual names the tab that is open until the player chooses one.
	usual  string
	scroll widget.Scroll
	still  widget.UI
	// world is the one that it last drew on.
	world *view.World
}

func (d *Dock) frame(ui *widget.UI, subject Subject) *frame {
	creatures := subject.Run.Creatures()
	subject.Selected = min(max(subject.Selected, 0), len(creatures)-1)
	her := creatures[subject.Selected]
	d.atlas.Open(subject.Run, her)
	return &frame{ui, subject, &d.shared, her}
}

func (d *Dock) stillFrame(s *scene.Scene, subject Subject) *frame {
	d.still.Begin(s)
	d.hurried, subject.Host = subject.Host != nil, nil
	return d.frame(&d.still, subject)
}

// find is the index in kinds of her panel of a name, or -1.
func (f *frame) find(name string) int {
	// The diagram is the only view of the paper's Mona.
	if name == Diagram && has[anatomy.Hypothesiser](f.her) {
		name = Brain
	}
	return slices.IndexFunc(kinds, func(k kind) bool { return k.name == name && k.suits(f.her) })
}

func (d *Dock) panel(index int) panel {
	if d.panels == nil {
		d.panels = make([]panel, len(kinds))
	}
	if d.panels[index] == nil {
		d.panels[index] = kinds[index].build()
	}
	return d.panels[index]
}

// Draw shows Why over the chosen tab.
func (d *Dock) Draw(ui *widget.UI, r scene.Rect, subject Subject) {
	f := d.frame(ui, subject)
	f.pointAt(d.world)
	d.usual = Brain
	if f.pressesFreely() {
		d.usual = Curve
	}
	shown := f.find(cmp.Or(d.chosen, d.usual))
	if shown < 0 {
		shown = f.find(Brain)
	}
	why := whyHeight(r)
	draw := func(r scene.Rect) float64 {
		height := r.H
		f.drawWhy(r.CutTop(why))
		d.drawTabs(f, r.CutTop(f.Row()), shown)
		r.CutTop(widget.Gap)
		d.panel(shown).draw(f, r)
		return height
	}
	least := why + f.Row() + widget.Gap + leastHeight
	if r.H >= least {
		draw(r)
		return
	}
	ui.Scroll(r, &d.scroll, func(content scene.Rect) float64 { return draw(content.CutTop(least)) })
}

func (d *Dock) drawTabs(f *frame, r scene.Rect, shown int) {
	var tabs, names []string
	for i, k := range kinds {
		if f.find(k.name) == i && !slices.Contains(tabs, k.tab) {
			tabs, names = append(tabs, k.tab), append(names, k.name)
		}
	}
	f.Tabs(r, tabs, slices.Index(tabs, kinds[shown].tab), func(tab int) { d.chosen, d.attention.selected = names[tab], choice{} })
}

// Showing names what Draw and Overlay show, for a film that looks the same.
func (d *Dock) Showing() []string {
	names := []string{Why, cmp.Or(d.chosen, d.usual, Brain)}
	if !d.hideOverlay {
		names = append(names, Overlay)
	}
	return names
}

// DrawStack shows the named panels together, with no controls. It leaves out
// those that the creature does not have, and shows her brain if that is all of them.
func (d *Dock) DrawStack(s *scene.Scene, r scene.Rect, subject Subject, names []string) {
	const gap = 8
	f := d.stillFrame(s, subject)
	var stack []int
	for _, name := range names {
		if index := f.find(name); index >= 0 && !slices.Contains(stack, index) {
			stack = append(stack, index)
		}
	}
	switch why := slices.Contains(names, Why); {
	case why && len(stack) == 0:
		f.drawWhy(r)
		return
	case why:
		f.drawWhy(r.CutTop(min(whyHeight(r), r.H/3)))
		r.CutTop(gap)
	case len(stack) == 0:
		stack = append(stack, f.find(Brain))
	}
	// The grid is the one whose cells come nearest to a readable size.
	columns, best := 1, 0.0
	for across := 1; across <= len(stack); across++ {
		if room := min(r.W/float64(across)/230, r.H/float64((len(stack)+across-1)/across)/leastHeight); room > best {
			columns, best = across, room
		}
	}
	rows := (len(stack) + columns - 1) / columns
	r = r.Inset(-gap/2, -gap/2)
	for i, index := range stack {
		width, height := r.W/float64(columns), r.H/float64(rows)
		cell := scene.R(r.X+width*float64(i%columns), r.Y+height*float64(i/columns), width, height)
		if i >= columns {
			f.Fill(scene.R(cell.X+gap/2, cell.Y, cell.W-gap, 1), sprites.Well)
		}
		cell = cell.Inset(gap/2, gap/2)
		f.Within(cell, func() { d.panel(index).draw(f, cell) })
	}
}

// Overlay adds her brain's marks to the look of a world that fills an area.
func (d *Dock) Overlay(look view.Look, s *scene.Scene, v *view.World, area scene.Rect, subject Subject) view.Look {
	f := d.stillFrame(s, subject)
	d.world = v
	brain := d.panel(f.find(Brain))
	if over, ok := brain.(overlay); ok {
		look.Overlay = func() { over.drawOver(f, v, area) }
	}
	if under, ok := brain.(washer); ok && f.showsMap() {
		look.Wash = func() { under.drawWash(f, v) }
	}
	return look
}

// Behind reports, once, that the last frame could not show all of a long run
// or a large brain.
func (d *Dock) Behind() (behind bool) {
	behind, d.behind = d.behind, false
	for _, p := range d.panels {
		if c, plots := p.(*curves); plots {
			behind, c.behind = behind || c.behind, false
		}
	}
	return behind
}
