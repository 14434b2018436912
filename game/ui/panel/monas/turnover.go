package monas

import (
	"fmt"
	"strings"

	"vivarium/agents/anatomy"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

const (
	turnoverRow    = 15
	turnoverHeight = 2*turnoverRow + 5
)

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
	var names []string
	for _, d := range batch.Mediators[:min(count, mostInTip)] {
		names = append(names, f.captions(m, d)[0])
	}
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
