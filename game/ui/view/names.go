package view

import (
	"math"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/sprites"
)

const (
	// mostTagged creatures each wear a name. With more, only the selected one does, and a legend names the colours.
	mostTagged   = fewCreatures / 2
	legendHeight = 26
)

// needsLegend is false for a crowd of one colour.
func needsLegend(run *sim.Run) bool {
	count := len(run.Creatures())
	return count > mostTagged && (count <= fewCreatures || len(run.Level().Agents) > 1)
}

// drawNames tags each on her usual side, or on another if that covers less.
func (v *World) drawNames() {
	cv := &v.canvas
	creatures := cv.Run.Creatures()
	if len(creatures) == 1 || cv.HideLabels {
		return
	}
	for i, c := range creatures {
		if i != v.selected && len(creatures) > mostTagged || !v.shows(c) {
			continue
		}
		at, plate := v.pose(c).at.Add(v.berth(i)), cv.TagPlate(scene.Point{}, c.Title())
		down, right := math.Copysign((cv.Figure+plate.H)/2+1, v.berth(i).Y), (cv.Figure+plate.W)/2+4
		best, least := at, math.Inf(1)
		for _, side := range [...]scene.Point{{Y: down}, {Y: -down}, {X: right}, {X: -right}} {
			if covered := v.covered(cv.TagPlate(at.Add(side), c.Title()), i); covered < least {
				best, least = at.Add(side), covered
			}
		}
		cv.Claimed = append(cv.Claimed, cv.TagPlate(best, c.Title()))
		cv.Tag(best, c.Title(), CreatureSprite(cv.Run, i).Tint.Mix(sprites.Ink, 0.3))
	}
}

// covered is how much a creature's tag would hide of bubbles, other tags and her few companions.
func (v *World) covered(plate scene.Rect, index int) (area float64) {
	hide := func(r scene.Rect) {
		if both := plate.Intersect(r); !both.Empty() {
			area += both.W * both.H
		}
	}
	for _, claimed := range v.canvas.Claimed {
		hide(claimed)
	}
	if company := v.canvas.Company(); len(company) > 1 && len(company) <= mostTagged {
		for i, other := range company {
			body := v.canvas.Figure * 0.6
			if i != index {
				hide(scene.Around(v.pose(other).at, body, body))
			}
		}
	}
	return area
}

// drawLegend names each colour: a creature's, or in a crowd that of an entry in the level.
func (v *World) drawLegend() {
	const icon, gap, least = 22, 12, 64
	type entry struct {
		first int
		name  string
	}
	cv, entries := &v.canvas, make([]entry, 0, fewCreatures)
	creatures, style := cv.Run.Creatures(), scene.Style{Size: 13, Bold: true}
	for i := 0; i < len(creatures); i++ {
		e := entry{i, creatures[i].Title()}
		for len(creatures) > fewCreatures && i+1 < len(creatures) && creatures[i+1].Agent == creatures[i].Agent {
			i++
		}
		if i > e.first {
			e.name += " ×" + strconv.Itoa(i+1-e.first)
		}
		entries = append(entries, e)
	}
	strip, more := v.legend.Inset(6, 0), ""
	if room := max(int(strip.W/least), 1); len(entries) > room {
		entries, more = entries[:room-1], "+"+strconv.Itoa(len(entries)-room+1)+" more"
	}
	whole := cv.Measure(more, style)
	for _, e := range entries {
		whole += icon + cv.Measure(e.name, style) + gap
	}
	strip.CutLeft(max(strip.W-whole, 0) / 2)
	for _, e := range entries {
		sprite, width := CreatureSprite(cv.Run, e.first), icon+cv.Measure(e.name, style)+gap
		if whole > v.legend.W-12 {
			width = (v.legend.W - 12 - cv.Measure(more, style)) / float64(len(entries))
		}
		cell := strip.CutLeft(width)
		cv.Sprite(sprite, cell.CutLeft(icon).Centre(), icon)
		style.Color = sprite.Tint.Mix(sprites.Ink, 0.3)
		cv.Label(cell.Inset(2, 0), e.name, style)
	}
	style.Color = sprites.Muted
	cv.Label(strip, more, style)
}
