package monas

import (
	"fmt"
	"math"
	"slices"

	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/habits"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

const (
	legHeight  = 32
	needHeight = 50
	// skipped stands for a run of legs for which there is no room.
	skipped = -2
)

// chain is Mona's plan in route order, under the bridges that it needs.
type chain struct {
	*shared
	mona.Chain
	// shown indexes the legs that are drawn. The place that they start from is -1.
	shown []int
}

func (c *chain) Draw(on *base.Frame, r scene.Rect) {
	f := c.frame(on)
	m := f.Her.Brain.(*mona.Mona)
	c.Chain = m.Chain(longestPlan, &f.Atlas)
	c.drawTitle(f, f.cutSwitch(&r, "Diagram", Diagram), m)
	f.Area(r, widget.Area{Click: func(scene.Point) { f.Deselect() }})
	var caption scene.Rect
	// A short panel gives the caption its room only once a mediator is selected.
	if _, selected := f.attention.selection(f, m); f.Host != nil && (selected || r.H >= 280) {
		caption = cutCaption(&r)
	}
	if ignored := m.Ignored(&f.Atlas); ignored != "" {
		f.Label(r.CutBottom(15), "Ignored as noise: "+ignored, base.Small(scene.Left))
	}
	if len(c.Links) == 0 {
		f.Explain(r, c.excuse(f, m))
	} else {
		c.drawNeeds(f, &r, m)
		c.drawLegs(f, r, m)
	}
	if !caption.Empty() {
		f.drawCaption(caption, m, func(r scene.Rect) {
			f.Write(r, "Point at a place here or in the world to light the other. Select a move to cut it.", base.Small(scene.Centre))
		})
	}
}

// cutSwitch takes a title's room, and puts in it the way to the other view of her network.
func (f *frame) cutSwitch(r *scene.Rect, label, name string) (title scene.Rect) {
	if f.Host == nil {
		return r.CutTop(base.LineHeight)
	}
	title = r.CutTop(f.Row() - 6)
	other := widget.Button{Label: label, Tip: "Switch between her plan and the paper's diagram of her network.", Do: func() { f.Chosen = name }}
	f.Button(title.CutRight(f.Width(other)), other)
	title.CutRight(widget.Gap)
	return title
}

func (c *chain) excuse(f *frame, m *mona.Mona) string {
	switch {
	case f.arrival.byHabit || habits.Chose(f.Her):
		return "She needs no plan while she goes by habit. The Habits tab shows what guides her."
	case m.Size() == 0:
		return noMediators
	}
	return "She has no plan from here."
}

func (c *chain) drawTitle(f *frame, r scene.Rect, m *mona.Mona) {
	title, size := "Her plan", base.Counted(m.Size(), "mediator", "mediators")
	moves := base.Counted(len(c.Links), "move", "moves")
	switch {
	case len(c.Links) == 0:
		f.Heading(r, title, size+" in all", size)
		return
	case c.Past && habits.Chose(f.Her):
		f.Heading(r, "The way she came", "going by habit · "+size, "going by habit", "by habit")
		return
	case c.Past:
		f.Heading(r, "The way she came", "no plan now · "+size, size)
		return
	case c.Unfinished:
		moves = "the next " + moves
	case c.Curious:
		moves += " to something to try"
	}
	f.Heading(r, title, moves+" · "+size+" in all", moves, base.Counted(len(c.Links), "move", "moves"))
}

func (c *chain) start(leg int) mona.Receptor {
	if leg == 0 {
		return c.From
	}
	return c.Links[leg-1].To
}

// drawNeeds takes up to half of the room for the bridges, and leaves in Needs those
// that it has drawn.
func (c *chain) drawNeeds(f *frame, r *scene.Rect, m *mona.Mona) {
	all := len(c.Needs)
	c.Needs = c.Needs[:min(all, max(int(r.H/2/needHeight), 1), 9)]
	for i, need := range c.Needs {
		card, leg := r.CutTop(needHeight).Inset(0, 2), c.Links[need.Effect]
		fill := wagered.Mix(sprites.Panel, 0.5)
		f.offerByID(card, m, need.Mediator, need.Born)
		if f.attention.on(need.Mediator) {
			fill = sprites.Gold.Mix(sprites.Panel, 0.5)
		}
		f.Card(card, widget.Radius, fill, sprites.Violet)
		f.drawBadge(card.CutLeft(24).Centre(), i, need.Holds)
		card = card.Inset(2, 1)
		deed := f.Her.Response(leg.Response) + " at " + c.start(need.Effect).Name(&f.Atlas)
		effect, wagers, state := deed+" leads to "+leg.To.Name(&f.Atlas), "tries", "still to do"
		if need.Lesson {
			effect, wagers = "she is taught "+deed, "lessons"
		}
		if need.Holds {
			state = "done"
		}
		facts, won := card.CutBottom(13), "right in "+base.Percent(need.Won)+" of "+wagers
		f.Label(facts, f.Fitting(facts.W, base.Small(scene.Left), "cause "+state+" · "+won, state+" · "+won, state), base.Small(scene.Left))
		text := "After " + need.Cause + ", " + effect
		f.Area(card, widget.Area{Tip: text})
		f.Write(card, text, scene.Style{Size: 12, Bold: true})
	}
	if more := all - len(c.Needs); more > 0 {
		f.Label(r.CutTop(14), "and "+base.Counted(more, "more bridge", "more bridges"), base.Small(scene.Left))
	}
}

// drawBadge numbers a bridge. It is hollow for a cause that is still to come.
func (f *frame) drawBadge(at scene.Point, index int, solid bool) {
	style := scene.Style{Size: 10, Bold: true, Align: scene.Centre, Color: sprites.White}
	f.Circle(at, 7, sprites.Violet)
	if !solid {
		f.Circle(at, 5.7, sprites.White)
		style.Color = sprites.Violet
	}
	f.Text(at, fmt.Sprint(index+1), style)
}

// choose keeps the last leg, those that bridges join and as many of the first as
// fit. Of the way that she came it keeps the latest.
func (c *chain) choose(room int) {
	last := len(c.Links) - 1
	kept := []int{last}
	for _, need := range c.Needs {
		kept = append(append(kept, need.Effect), need.Causes...)
	}
	for first := min(room, last+1); ; first-- {
		c.shown = c.shown[:0]
		for i := -1; i <= last; i++ {
			if c.Past && i > last-first-1 || !c.Past && i < first || slices.Contains(kept, i) {
				c.shown = append(c.shown, i)
			} else if len(c.shown) == 0 || c.shown[len(c.shown)-1] != skipped {
				c.shown = append(c.shown, skipped)
			}
		}
		for seat := 1; seat+1 < len(c.shown); seat++ {
			if c.shown[seat+1] == c.shown[seat-1]+2 {
				c.shown[seat] = c.shown[seat-1] + 1 // One leg takes no more room than its gap.
			}
		}
		if len(c.shown) <= room || first <= 0 && len(kept) == 1 {
			return
		}
		if first <= 1 && len(kept) > 1 {
			kept, first = kept[:len(kept)-1], first+1
		}
	}
}

// drawLegs wraps the chain as text is wrapped.
func (c *chain) drawLegs(f *frame, r scene.Rect, m *mona.Mona) {
	r.CutTop(3)
	width := 120.0
	if slices.ContainsFunc(c.Links, func(l mona.Link) bool { return len(l.To.Name(&f.Atlas)) > 24 }) {
		width = 190
	}
	columns := max(int(r.W/width), 1)
	room := columns * int(r.H/legHeight)
	c.choose(room)
	c.shown = c.shown[:min(len(c.shown), room)]
	width = r.W / float64(columns)
	height := min(math.Floor(r.H/math.Ceil(float64(len(c.shown))/float64(columns))), legHeight+8)
	for seat, i := range c.shown {
		cell := scene.R(r.X+width*float64(seat%columns), r.Y+height*float64(seat/columns), width, height)
		if i == skipped {
			c.drawGap(f, cell, seat)
			continue
		}
		move := cell.CutLeft(min(max(width*0.36, 52), 84))
		if i >= 0 {
			c.drawMove(f, move, m, i)
		} else if !c.Past {
			f.Label(move, "from", base.Small(scene.Centre))
		}
		place := c.start(i + 1)
		place.Firing = place.Firing && (c.Past && i == len(c.Links)-1 || !c.Past && i < 0)
		f.drawPlace(cell.Inset(1, (height-legHeight)/2+2), place)
	}
}

func (c *chain) drawGap(f *frame, cell scene.Rect, seat int) {
	text := "earlier moves…"
	if seat > 0 {
		next := len(c.Links)
		if seat+1 < len(c.shown) {
			next = c.shown[seat+1]
		}
		text = "… " + base.Counted(next-c.shown[seat-1]-1, "move", "moves") + " …"
	}
	f.Label(cell, text, scene.Style{Size: 12, Color: sprites.Muted, Align: scene.Centre})
}

// drawMove is a mediator as an arrow, with its response over it and its bridges on it.
func (c *chain) drawMove(f *frame, r scene.Rect, m *mona.Mona, index int) {
	leg, ink := c.Links[index], sprites.Ink
	if leg.Taught {
		ink = taughtInk
	}
	f.offerByID(r, m, leg.Mediator, leg.Born)
	if leg.Mediator != 0 && f.attention.on(leg.Mediator) {
		f.Box(r.Inset(1, 1), widget.Radius, sprites.Gold.Fade(0.5))
	}
	middle := r.Centre().Add(scene.Pt(0, 2))
	f.Arrow(scene.Pt(r.X+4, middle.Y), scene.Pt(r.Right()-2, middle.Y), 2, ink)
	f.Write(scene.R(r.X+1, middle.Y-19, r.W-2, 13), f.Her.Response(leg.Response), scene.Style{Size: 11, Color: ink, Bold: index == 0 && !c.Past, Align: scene.Centre})
	badge := scene.Pt(r.X+13, middle.Y+2)
	for i, need := range c.Needs {
		if (need.Effect == index || slices.Contains(need.Causes, index)) && badge.X < r.Right()-12 {
			f.drawBadge(badge, i, need.Effect == index)
			badge.X += 15
		}
	}
	under := scene.Style{Size: 9, Color: sprites.Muted, Align: scene.Centre}
	switch note := scene.R(r.X, middle.Y+4, r.W, 10); {
	case badge.X > r.X+13:
	case leg.Chance > 0 && leg.Chance < 0.995:
		f.Label(note, base.Percent(leg.Chance)+" of tries", under)
	case leg.Mediator != 0 && m.Tick()-leg.Born < Lately && leg.Born > 0:
		under.Color, under.Bold = sprites.Good, true
		f.Label(note, "new", under)
	}
}

// drawPlace is a receptor as a box with its name.
func (f *frame) drawPlace(r scene.Rect, receptor mona.Receptor) {
	fill, border, name := sprites.White, sprites.Border, receptor.Name(&f.Atlas)
	if receptor.Goal {
		fill, border = sprites.Gold.Mix(sprites.White, 0.35), motiveInk
	} else if receptor.Firing {
		fill, border = sprites.AccentSoft, sprites.Accent
	}
	f.Card(r, widget.Radius, fill, border)
	if f.offerReceptor(r, receptor, name) {
		f.Outline(r.Inset(-1, -1), widget.Radius, 3, sprites.Accent)
	}
	style := scene.Style{Size: 12, Bold: receptor.Goal || receptor.Firing, Align: scene.Centre}
	r = r.Inset(3, 0)
	f.Write(r, f.shortened(r, name, style), style)
}
