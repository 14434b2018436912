package habits

import (
	"slices"

	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/widget"
)

const (
	longestList = 30
	// staleFrames is for how many of the window's frames a list serves while ticks go by.
	staleFrames = 8

	noHabits  = "No habits yet. Lead her to the goal a few times, from different starts or in different rooms. What your moves have in common becomes a habit."
	habitsOff = "Her habits are switched off. Turn on habits in the Tune tab, and then lead her a few times."
)

// list is the tab. Its overlay takes the place of her plan.
type list struct {
	habits []mona.Habit
	read   base.Moment
	age    int

	// selected is the id of the habit that the player has clicked, in the creature named of.
	selected int
	of       string
	// revealed is the id of the last one that was scrolled into view, at a size.
	revealed int
	scroll   widget.Scroll
	size     scene.Point

	pictures pictures
	way      Way
	field    field
}

// refresh reads her habits again, which is too slow for every frame of a fast run.
func (l *list) refresh(f *base.Frame) {
	now := f.Moment()
	l.age++
	switch {
	case now == l.read:
	case f.Host != nil && now.Follows(l.read) && l.age < staleFrames:
		f.Lagging = true
	default:
		l.habits, l.read, l.age = f.Her.Brain.(*mona.Mona).Habits(longestList), now, 0
	}
	if l.of != f.Her.Name || !slices.ContainsFunc(l.habits, func(h mona.Habit) bool { return h.ID == l.selected }) {
		l.of, l.selected = f.Her.Name, 0
	}
}

func (l *list) Draw(f *base.Frame, r scene.Rect) {
	l.refresh(f)
	title := r.CutTop(base.LineHeight)
	switch {
	case switchedOff(f):
		f.Heading(title, "Her habits")
		f.Explain(r, habitsOff)
	case len(l.habits) == 0:
		f.Heading(title, "Her habits")
		f.Explain(r, noHabits)
	case f.Host == nil:
		f.Heading(title, "Her habits", "the strongest first")
		l.drawStill(f, r)
	default:
		f.Heading(title, "Her habits", "strongest first · select one to cut it", "select one to cut it")
		l.drawScrolled(f, r)
	}
}

// rows lays out her habits for a width.
func (l *list) rows(f *base.Frame, width float64) (rows []row) {
	chooser := l.chooser(f)
	for i, h := range l.habits {
		rows = append(rows, row{Habit: h, chose: i == chooser, selected: h.ID == l.selected, indent: l.pictures.width(f, h)})
		rows[i].layOut(f, width)
	}
	return rows
}

// chooser indexes the habit that Why? names, or the listed one that says much the same. It may be -1.
func (l *list) chooser(f *base.Frame) int {
	named, found := f.Her.Brain.(*mona.Mona).Choosing()
	if !found || !Chose(f.Her) {
		return -1
	}
	return slices.IndexFunc(l.habits, named.Overlaps)
}

// drawStill draws the rows that fit whole. Others give way to the one that chose.
func (l *list) drawStill(f *base.Frame, r scene.Rect) {
	rows, room := l.rows(f, r.W), r.H
	if chooser := slices.IndexFunc(rows, func(h row) bool { return h.chose }); chooser >= 0 {
		room -= rows[chooser].height
	}
	for _, next := range rows {
		if !next.chose {
			room -= next.height
		}
		if room >= 0 || next.chose && next.height <= r.H {
			l.drawRow(f, r.CutTop(next.height), next)
		}
	}
}

// drawScrolled brings the selected row into view, or else each that chooses while the pointer is elsewhere.
func (l *list) drawScrolled(f *base.Frame, r scene.Rect) {
	// The foot of a short list may be hidden by the dock's own scrolling, so a row comes well clear of it.
	const clearance = 150
	if size := scene.Pt(r.W, r.H); size != l.size {
		l.size, l.revealed = size, 0
	}
	follows := l.selected == 0 && !r.Contains(f.Pointer())
	f.Scroll(r, &l.scroll, func(content scene.Rect) (used float64) {
		for _, next := range l.rows(f, content.W) {
			if (next.selected || next.chose && follows) && l.revealed != next.ID {
				l.revealed = next.ID
				l.scroll.Reveal(used, used+max(next.height, clearance))
			}
			if cell := content.CutTop(next.height); !cell.Intersect(r).Empty() {
				l.drawRow(f, cell, next)
			}
			used += next.height
		}
		return used
	})
}

func (l *list) drawRow(f *base.Frame, r scene.Rect, h row) {
	toggle := func(scene.Point) {
		l.selected, l.revealed = h.ID, 0
		if h.selected {
			l.selected = 0
		}
	}
	h.draw(f, r, &l.pictures, f.Area(r, widget.Area{Name: h.rule, Click: toggle}).Hover)
}
