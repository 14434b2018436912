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
	"vivarium/world/lists"
)

const (
	turnoverRow    = 15
	turnoverHeight = 2*turnoverRow + 5
)

// cutCaption takes the caption's room from the foot of r, and less if r is short.
func cutCaption(r *scene.Rect) scene.Rect {
	if r.H < 280 {
		return r.CutBottom(35)
	}
	return r.CutBottom(50)
}

// drawCaption spells out the mediator in focus, or else gives a key.
func (f *frame) drawCaption(r scene.Rect, m anatomy.Network, key func(scene.Rect)) {
	f.Fill(r.CutTop(1), sprites.Well)
	d, ok := f.attention.focus(f, m)
	if !ok {
		key(r)
		return
	}
	// A cut would go to the map that she has, until she has looked about.
	if f.Host != nil && f.attention.selected.id == d.ID && f.arrival.her == nil {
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

// foot is the room under the diagram of the paper's Mona. A short panel has none for a key.
type foot struct{ turnover, key scene.Rect }

func cutFoot(r *scene.Rect) (room foot) {
	if r.H >= 320 {
		room.key = cutCaption(r)
	}
	room.turnover = r.CutBottom(turnoverHeight)
	return room
}

// drawFoot lets a caption stand in for her births and culls, if it has no room of its own.
func (f *frame) drawFoot(room foot, m anatomy.Hypothesiser) {
	births := m.Births()
	turnover := func(r scene.Rect) {
		r.CutTop(2)
		f.drawBatch(r.CutTop(turnoverRow), m, births, "born", sprites.Good)
		f.drawBatch(r.CutTop(turnoverRow), m, m.Losses(), "culled", sprites.Bad)
	}
	if room.key.Empty() {
		f.drawCaption(room.turnover, m, turnover)
		return
	}
	f.Fill(room.turnover.CutTop(1), sprites.Well)
	turnover(room.turnover)
	if len(births.Mediators) > 0 {
		f.offer(room.turnover.CutTop(turnoverRow+2), births.Mediators[0])
	}
	f.drawCaption(room.key, m, f.drawNetworkKey)
}

// drawBatch counts some mediators, and names as many as fit. They are grey once their tick is past.
func (f *frame) drawBatch(r scene.Rect, m anatomy.Network, batch anatomy.Batch, fate string, ink sprites.Color) {
	const countWidth, leastName, mostInTip = 58, 230, 6
	count, style := len(batch.Mediators), scene.Style{Size: 11}
	if count == 0 || batch.Tick < m.Tick() {
		ink, style.Color = sprites.Muted, sprites.Muted
	}
	if count == 0 {
		f.Label(r, "none "+fate, style)
		return
	}
	title := fmt.Sprint(count, " ", fate)
	// She remembers only so many of a great loss.
	if count >= 10 {
		title = fate
	}
	names := lists.Map(batch.Mediators[:min(count, mostInTip)], func(d anatomy.Mediator) string { return f.captions(m, d)[0] })
	f.Area(r, widget.Area{Name: "Just " + fate, Tip: "Last " + fate + ": " + strings.Join(names, "; ")})
	f.Label(r.CutLeft(countWidth), title, scene.Style{Size: 11, Bold: true, Color: ink})
	columns := max(int(r.W/leastName), 1)
	width := r.W / float64(columns)
	for _, d := range batch.Mediators[:min(count, columns)] {
		cell := r.CutLeft(width).Inset(2, 0)
		f.Label(cell, f.Fitting(cell.W, style, f.captions(m, d)...), style)
	}
}

// captions words a mediator on one line, in ever fewer letters.
func (f *frame) captions(m anatomy.Network, d anatomy.Mediator) []string {
	if len(d.Responses) == 0 && d.Effect == 0 {
		return []string{fmt.Sprintf("mediator %d, of level %d", d.ID, d.Level)}
	}
	wordings := []string{m.Name(d, &f.Atlas)}
	if d.Level == 0 {
		to := briefly(d.Receptors[len(d.Responses)].Name(&f.Atlas))
		d.Wagering = false
		for brevity, beginning := range f.beginning(&d) {
			wordings = append(wordings, beginning+" → "+to[brevity])
		}
		return wordings
	}
	cause, hasCause := m.Mediator(d.Causes[0])
	effect, hasEffect := m.Mediator(d.Effect)
	if d.Level == 1 && hasCause && hasEffect {
		cause.Wagering, effect.Wagering = false, false
		effects := f.beginning(&effect)
		for brevity, beginning := range f.beginning(&cause) {
			wordings = append(wordings, beginning+" enables "+effects[brevity])
		}
	}
	return append(wordings, "a bridge")
}
