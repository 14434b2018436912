package widget

import (
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
)

// Item is one line of a menu.
type Item struct {
	Label string
	// Hint is its key, which stands at the right.
	Hint string
	Icon Icon
	On   bool
	// Heading makes it the title of the items that follow, which then stand in two columns.
	Heading bool
	// Do is nil for an item that is disabled.
	Do func()
}

type menu struct {
	anchor scene.Rect
	items  []Item
	// grouped says that it has headings.
	grouped bool
	scroll  Scroll
}

// OpenMenu shows items beside an anchor until the next click or key. Call it
// from a button's Do.
func (ui *UI) OpenMenu(anchor scene.Rect, items []Item) {
	ui.menu = &menu{anchor: anchor, items: items, grouped: slices.ContainsFunc(items, func(item Item) bool { return item.Heading })}
}

func (ui *UI) drawMenu() {
	m := ui.menu
	if m == nil {
		return
	}
	places, size := ui.layMenu(m)
	box := ui.beside(m.anchor, size.X+8, size.Y+8)
	ui.Area(ui.Bounds(), Area{Solid: true, Click: func(scene.Point) { ui.menu = nil }})
	ui.Sheet(box)
	ui.Scroll(box.Inset(4, 4), &m.scroll, func(content scene.Rect) float64 {
		for i, place := range places {
			// A scroll bar narrows the content.
			squeeze := content.W / size.X
			row := scene.R(content.X+place.X*squeeze, content.Y+place.Y, place.W*squeeze, place.H)
			if !row.Intersect(box).Empty() {
				ui.menuItem(row, m.items[i])
			}
		}
		return size.Y
	})
}

// layMenu places each item, measured from the menu's top left.
func (ui *UI) layMenu(m *menu) (places []scene.Rect, size scene.Point) {
	const headingHeight, columnWidth = 28, 236
	size.X = m.anchor.W - 8
	if m.grouped {
		size.X = 2 * columnWidth
	}
	for _, item := range m.items {
		size.X = max(size.X, ui.itemWidth(item)+24)
	}
	size.X = min(size.X, ui.Bounds().W-16)
	beside := false
	for _, item := range m.items {
		place := scene.R(0, size.Y, size.X, ui.Row())
		half := m.grouped && !item.Heading && ui.itemWidth(item) <= size.X/2
		switch {
		case item.Heading:
			place.H = headingHeight
		case half && beside:
			place = scene.R(size.X/2, size.Y-place.H, size.X/2, place.H)
		case half:
			place.W /= 2
		}
		places, size.Y, beside = append(places, place), place.Bottom(), half && !beside
	}
	return places, size
}

func (ui *UI) itemWidth(item Item) float64 {
	if !ui.Keyless() {
		item.Label += item.Hint
	}
	return ui.Measure(item.Label, scene.Style{}) + Row + 24
}

func (ui *UI) menuItem(row scene.Rect, item Item) {
	if item.Heading {
		row.CutTop(6)
		ui.Label(row.Inset(8, 0), item.Label, scene.Style{Size: 13, Bold: true, Color: sprites.Accent})
		return
	}
	area, ink := Area{Name: item.Label}, sprites.Faint
	if item.Do != nil {
		ink = sprites.Ink
		area.Click = func(scene.Point) {
			ui.menu = nil
			item.Do()
		}
	}
	if ui.Area(row, area).Hover && item.Do != nil {
		ui.Box(row, Radius-2, sprites.AccentSoft)
	}
	pen := Pen{ui.Scene, row.CutLeft(Row + 2).Centre(), ink}
	if item.On {
		Tick(pen)
	} else if item.Icon != nil {
		item.Icon(pen)
	} else if ui.menu.grouped {
		// Among so many icons, a line with none is a switch that is off.
		pen.Color = sprites.Faint
		pen.Frame(-6, -6, 12, 12)
	}
	row.CutRight(8)
	if !ui.Keyless() {
		row.CutRight(ui.Label(row, item.Hint, scene.Style{Size: 12, Color: sprites.Muted, Align: scene.Right}))
	}
	ui.Label(row, item.Label, scene.Style{Color: ink})
}

// Sheet draws a card that floats over the rest and keeps the pointer from it.
func (ui *UI) Sheet(r scene.Rect) {
	ui.Box(r.Inset(-2, -2).Move(scene.Pt(0, 2)), Radius+4, sprites.Shadow)
	ui.Card(r, Radius+2, sprites.Panel, sprites.Border)
	ui.Area(r, Area{Solid: true})
}

// Choice is one of several options, picked from a menu.
type Choice struct {
	Label, Tip string
	// Bare leaves the label out. It still names the control.
	Bare    bool
	Options []string
	Chosen  int
	Set     func(chosen int)
}

// Choice draws the label at the left of r and the chosen option at the right.
func (ui *UI) Choice(r scene.Rect, c Choice) {
	if c.Label != "" && !c.Bare {
		ui.Label(r.CutLeft(min(ui.Measure(c.Label, scene.Style{})+2*Gap, r.W/2)), c.Label, scene.Style{})
	}
	box := r
	state := ui.Area(box, Area{Name: c.Label, Tip: c.Tip, Click: func(scene.Point) {
		items := make([]Item, len(c.Options))
		for i, option := range c.Options {
			items[i] = Item{Label: option, On: i == c.Chosen, Do: func() { c.Set(i) }}
		}
		ui.OpenMenu(box, items)
	}})
	border := sprites.Border
	if state.Hover {
		border = sprites.Accent
	}
	ui.Card(box, Radius, sprites.White, border)
	Unfold(Pen{ui.Scene, r.CutRight(24).Centre(), sprites.Muted})
	r.CutLeft(padding)
	if c.Chosen >= 0 && c.Chosen < len(c.Options) {
		ui.Label(r, c.Options[c.Chosen], scene.Style{})
	}
}
