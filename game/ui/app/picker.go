package app

import (
	"math"
	"slices"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world/lists"
)

const headingHeight = 44.0

// picker is the screen on which a level is chosen.
type picker struct {
	app *App
	shelves
	scroll widget.Scroll
	search search
	// carried is the creature for whom a level is being chosen, or nil.
	carried *carried
	// opened is the card whose page is on show, or nil for the front page.
	opened *card
	// sought is what the last frame searched for.
	sought string
	// chosen is the card that Enter opens.
	chosen *card
	// placed is the cards, and headings the shelves' titles, as last laid out,
	// measured from the top of the content.
	placed   []placedCard
	headings []scene.Rect
	// wanting is a card in view that has yet to be loaded or pictured.
	wanting *placedCard
}

func (p *picker) Advance(time.Duration) bool {
	if p.wanting != nil {
		p.wanting.prepare(p.wanting.picture().W*p.app.scale(), p.wanting.picture().H*p.app.scale())
		p.wanting = nil
		return true
	}
	return p.readNextFile()
}

func (p *picker) Handle(e input.Event) bool {
	if p.handleSearch(e) {
		return true
	}
	if e.Kind != input.KeyDown {
		return false
	}
	if e.Key == input.Escape && p.opened != nil {
		p.turnTo(nil)
		return true
	}
	p.app.stale = true
	p.app.build()
	p.app.stale = true
	at, last := slices.IndexFunc(p.placed, func(c placedCard) bool { return c.card == p.chosen }), len(p.placed)-1
	if at < 0 {
		return false
	}
	switch e.Key {
	case input.Enter, input.Space:
		if !e.Repeat {
			p.open(p.chosen)
		}
		return true
	case input.Delete, input.Backspace:
		if p.canDelete(p.chosen) && !e.Repeat {
			p.askToDelete(p.chosen)
		}
		return true
	case variantsKey:
		if e.Mods != 0 || p.sought != "" {
			return false
		}
		if b := p.chosen.button; b != nil {
			b.Do()
			return true
		}
		p.fold(p.chosen)
		at = slices.IndexFunc(p.placed, func(c placedCard) bool { return c.card == p.chosen })
	case input.Left:
		at = max(at-1, 0)
	case input.Right, input.Tab:
		// Stepping off the row of autosaves brings the rest, which have no other key.
		if !p.allAutosaves && p.sought == "" && p.chosen.slot != "" && at < last && p.placed[at+1].slot == "" {
			p.allAutosaves = true
			return p.Handle(e)
		}
		at = min(at+1, last)
	case input.Up:
		at = p.nearest(at, -1)
	case input.Down:
		at = p.nearest(at, 1)
	case input.PageUp:
		at = p.nearest(p.nearest(at, -1), -1)
	case input.PageDown:
		at = p.nearest(p.nearest(at, 1), 1)
	case input.Home:
		at = 0
	case input.End:
		at = last
	default:
		return false
	}
	p.chosen = p.placed[at].card
	p.scroll.Reveal(p.placed[at].rect.Y-headingHeight, p.placed[at].rect.Bottom()+cardGap)
	return true
}

// nearest finds the card in the next row up (-1) or down (1), or else stays.
func (p *picker) nearest(from int, direction float64) int {
	best, least := from, math.Inf(1)
	for i, c := range p.placed {
		offset := c.rect.Min().Sub(p.placed[from].rect.Min())
		if cost := offset.Y*direction*1000 + math.Abs(offset.X); offset.Y*direction > 0 && cost < least {
			best, least = i, cost
		}
	}
	return best
}

func (p *picker) Draw(ui *widget.UI, r scene.Rect) {
	p.drawHead(ui, r.CutTop(min(76, r.H/7)))
	margin := max(16, (r.W-1320)/2)
	if p.carried != nil {
		p.drawCarried(ui, &r, margin)
	}
	if r.W < narrowHead {
		r.CutTop(widget.Gap)
		p.search.tool(ui).Draw(r.CutTop(ui.Row()).Inset(margin+2, 0))
	}
	// The room allows for the scroll bar, so that it changes no shelf's columns.
	room := scene.Pt(r.W-2*margin-16, r.H)
	if sought := p.search.sought(ui); sought != p.sought {
		p.sought, p.chosen, p.scroll = sought, nil, widget.Scroll{}
	}
	shelves := p.page(strip.grid(room.X, room.Y).columns)
	if p.sought != "" {
		shelves = []shelf{p.found(p.sought)}
	} else if p.opened != nil {
		p.drawIndex(ui, &r, margin, shelves)
	}
	p.wanting = nil
	ui.Scroll(r.Inset(2, 0), &p.scroll, func(content scene.Rect) float64 {
		height := p.place(shelves, margin+2, room)
		for i, heading := range p.headings {
			p.drawHeading(ui, heading.Move(scene.Pt(0, content.Y)), shelves[i])
		}
		for _, c := range p.placed {
			c.rect.Y += content.Y
			if !c.rect.Intersect(r).Empty() {
				p.drawCard(ui, c)
			} else if c.slot != "" {
				// There may be too many autosaves to hold a picture of each.
				c.thumbnail = nil
			}
		}
		return height
	})
}

// place lays the shelves out, short ones of a shape side by side, and returns their height.
func (p *picker) place(shelves []shelf, left float64, room scene.Point) float64 {
	p.placed, p.headings = p.placed[:0], p.headings[:0]
	top, bottom, column := 0.0, 0.0, 0
	var last grid
	for _, shelf := range shelves {
		g := shelf.shape.grid(room.X, room.Y)
		pitch, span := g.size.Add(scene.Pt(cardGap, cardGap)), min(len(shelf.cards), g.columns)
		if len(shelf.buttons) > 0 {
			// The buttons need a whole row's heading.
			span = g.columns
		}
		if g != last || column+span > g.columns {
			top, column = bottom, 0
		}
		x := left + float64(column)*pitch.X
		bottom = max(bottom, top+headingHeight)
		p.headings = append(p.headings, scene.R(x, top, float64(span)*pitch.X-cardGap, headingHeight))
		for i, c := range shelf.cards {
			rect := scene.R(x+float64(i%g.columns)*pitch.X, top+headingHeight+float64(i/g.columns)*pitch.Y, g.size.X, g.size.Y)
			p.placed, bottom = append(p.placed, placedCard{c, rect, g.shape}), rect.Bottom()+cardGap
		}
		column, last = column+span, g
	}
	if !slices.ContainsFunc(p.placed, func(c placedCard) bool { return c.card == p.chosen }) && len(p.placed) > 0 {
		// Enter goes on with the latest run, if there is one. At school she may have gone on from it.
		latest := slices.IndexFunc(p.placed, func(c placedCard) bool { return c.slot != "" && p.sought == "" })
		if latest < 0 || p.placed[latest].isSchoolRun() {
			latest = 0
		}
		p.chosen = p.placed[latest].card
	}
	return bottom + cardGap
}

// drawIndex takes the top of r for the way back to the front page and, if there is room, buttons that scroll to each shelf.
func (p *picker) drawIndex(ui *widget.UI, r *scene.Rect, margin float64, shelves []shelf) {
	buttons := []widget.Button{{Label: frontLabel, Tip: "Back to the first page  (Esc)", Icon: widget.Previous, Do: func() { p.turnTo(nil) }}}
	for i, shelf := range shelves {
		if len(shelves) > 1 && r.H >= 480 && r.W >= narrowHead {
			buttons = append(buttons, widget.Button{Label: shelf.title, Look: widget.Quiet, Do: func() {
				p.chosen = shelf.cards[0]
				p.scroll.Reveal(p.headings[min(i, len(p.headings)-1)].Y, math.Inf(1))
			}})
		}
	}
	r.CutTop(ui.Flow(r.Inset(margin+2, 10), buttons...) + 20)
	ui.Fill(scene.R(r.X, r.Y-1, r.W, 1), sprites.Border.Fade(0.6))
}

func (p *picker) drawHead(ui *widget.UI, r scene.Rect) {
	a, inner := p.app, bar.Strip(ui, r).Inset(10, 0)
	ui.Sprite(sprites.Sprite{Kind: sprites.Mouse}.Facing(0), inner.CutLeft(inner.H).Centre(), inner.H)
	ui.Sprite(sprites.Sprite{Kind: sprites.Cheese}, inner.CutLeft(inner.H*0.7).Centre(), inner.H*0.65)
	inner.CutLeft(8)
	inner.CutLeft(ui.Label(inner, "Vivarium", scene.Style{Size: min(30, inner.H*0.6), Bold: true}) + 16)
	const motto = "Teach a creature, and watch her brain change."
	style := scene.Style{Size: 15, Color: sprites.Muted}
	tools := []bar.Tool{{Width: ui.Measure(motto, style) + 1, Draw: func(r scene.Rect) { ui.Label(r.Move(scene.Pt(0, 4)), motto, style) }}, bar.Spacer}
	if r.W >= narrowHead {
		tools = append(tools, p.search.tool(ui))
	}
	if choose := a.options.ChooseFile; choose != nil {
		tools = append(tools, bar.Tool{Rank: bar.Essential, Button: widget.Button{Label: chooseLabel, Tip: "Open a level, a maze or a saved run", Icon: widget.Folder, Do: choose}})
	}
	if a.play != nil && p.carried == nil && p.opened == nil {
		back := widget.Button{Label: "Back", Tip: "Back to " + a.play.run.Level().Name + "  (Esc)", Icon: widget.Previous, Do: a.action(input.Picker)}
		tools = append(tools, bar.Tool{Button: back, Rank: bar.Essential})
	}
	more := moreTool(ui, func(scene.Rect) []widget.Item {
		return lists.Map([]input.Action{input.TextSize, input.FullScreen, input.Help, input.Quit}, a.menuItem)
	})
	bar.Draw(ui, scene.Around(inner.Centre(), inner.W, ui.Row()), append(tools, more)...)
}

func (p *picker) drawHeading(ui *widget.UI, r scene.Rect, s shelf) {
	r = r.Inset(0, 7)
	for _, b := range s.buttons {
		ui.Button(r.CutRight(ui.Width(b)), b)
	}
	ui.Label(r, s.title, scene.Style{Size: 18, Bold: true})
}
