package panel

import (
	"cmp"
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// leastHeight is the least room in which a panel is worth reading.
const leastHeight = 170

// Dock holds the panels between frames. The zero value is ready.
type Dock struct {
	base.State
	// Foot, if it has a label, is a switch that stands under every tab.
	Foot widget.Toggle
	// usual names the tab that is open until the player chooses one.
	usual  string
	scroll widget.Scroll
	still  widget.UI
	// world is the one that it last drew on.
	world *view.World
}

func (d *Dock) frame(ui *widget.UI, subject Subject) *base.Frame {
	if d.Entries == nil {
		d.Entries = entries()
	}
	return d.Frame(ui, subject)
}

func (d *Dock) stillFrame(s *scene.Scene, subject Subject) *base.Frame {
	d.still.Begin(s)
	d.Hurried, subject.Host = subject.Host != nil, nil
	return d.frame(&d.still, subject)
}

// Draw shows Why over the chosen tab.
func (d *Dock) Draw(ui *widget.UI, r scene.Rect, subject Subject) {
	f := d.frame(ui, subject)
	if inspector, ok := f.Entry(Brain).Panel.(base.Inspector); ok {
		inspector.Point(f, d.world)
	}
	d.usual = Brain
	if pressesFreely(f) && !f.Run.Level().HasSessions() {
		d.usual = Curve
	}
	shown := f.Entry(cmp.Or(d.Chosen, d.usual))
	if shown.Panel == nil {
		shown = f.Entry(Brain)
	}
	why, foot := whyHeight(r), 0.0
	if d.Foot.Label != "" {
		foot = f.Row()
	}
	draw := func(r scene.Rect) float64 {
		height := r.H
		drawWhy(f, r.CutTop(why))
		drawTabs(f, r.CutTop(f.Row()), shown.Tab)
		r.CutTop(widget.Gap)
		if foot > 0 {
			f.Toggle(r.CutBottom(foot), d.Foot)
		}
		shown.Panel.Draw(f, r)
		return height
	}
	least := why + f.Row() + widget.Gap + leastHeight + foot
	if r.H >= least {
		draw(r)
		return
	}
	ui.Scroll(r, &d.scroll, func(content scene.Rect) float64 { return draw(content.CutTop(least)) })
}

func drawTabs(f *base.Frame, r scene.Rect, shown string) {
	var tabs, names []string
	for _, entry := range f.Entries {
		if f.Entry(entry.Name).Panel == entry.Panel && !slices.Contains(tabs, entry.Tab) {
			tabs, names = append(tabs, entry.Tab), append(names, entry.Name)
		}
	}
	f.Tabs(r, tabs, slices.Index(tabs, shown), func(tab int) {
		f.Chosen = names[tab]
		deselect(f.Entries)
	})
}

// Showing names what Draw shows, for a film that looks the same.
func (d *Dock) Showing() []string { return []string{Why, cmp.Or(d.Chosen, d.usual, Brain)} }

// Shut takes the place of Draw while the dock is closed, so that nothing in it stays lit on the world.
func (d *Dock) Shut() { deselect(d.Entries) }

func deselect(entries []base.Entry) {
	for _, entry := range entries {
		if inspector, ok := entry.Panel.(base.Inspector); ok {
			inspector.Deselect()
		}
	}
}

// DrawStack shows the named panels together, with no controls. It leaves out
// those that the creature does not have, and shows her brain if that is all of them.
func (d *Dock) DrawStack(s *scene.Scene, r scene.Rect, subject Subject, names []string) {
	const gap = 8
	f := d.stillFrame(s, subject)
	var stack []base.Panel
	for _, name := range names {
		if panel := f.Entry(name).Panel; panel != nil && !slices.Contains(stack, panel) {
			stack = append(stack, panel)
		}
	}
	switch why := slices.Contains(names, Why); {
	case why && len(stack) == 0:
		drawWhy(f, r)
		return
	case why:
		drawWhy(f, r.CutTop(min(whyHeight(r), r.H/3)))
		r.CutTop(gap)
	case len(stack) == 0:
		stack = append(stack, f.Entry(Brain).Panel)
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
	for i, panel := range stack {
		width, height := r.W/float64(columns), r.H/float64(rows)
		cell := scene.R(r.X+width*float64(i%columns), r.Y+height*float64(i/columns), width, height)
		if i >= columns {
			f.Fill(scene.R(cell.X+gap/2, cell.Y, cell.W-gap, 1), sprites.Well)
		}
		cell = cell.Inset(gap/2, gap/2)
		f.Within(cell, func() { panel.Draw(f, cell) })
	}
}

// Overlay adds what she knows to the look of a world that fills an area, with every mark if Overlay
// is among the names on show. The floor is always her brain's to tint. What lies over it is drawn by the
// first panel on show that has any, or else by her brain too.
func (d *Dock) Overlay(look view.Look, s *scene.Scene, v *view.World, area scene.Rect, subject Subject, shown ...string) view.Look {
	f := d.stillFrame(s, subject)
	d.world, look.Detail = v, slices.Contains(shown, Overlay)
	if under, ok := f.Entry(Brain).Panel.(base.Washer); ok && !f.HideOverlay {
		look.Wash = func() { under.DrawWash(f, v) }
	}
	for _, name := range append(slices.Clip(shown), Brain) {
		if over, ok := f.Entry(name).Panel.(base.Overlay); ok {
			look.Overlay = func() { over.DrawOver(f, v, area) }
			break
		}
	}
	return look
}

// Behind reports, once, that the last frame could not show all of a long run
// or a large brain.
func (d *Dock) Behind() (behind bool) {
	behind, d.Lagging = d.Lagging, false
	return behind
}
