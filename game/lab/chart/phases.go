package chart

import (
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
)

// Phase is a stretch of the X axis, which runs to the next one's From.
type Phase struct {
	Name string
	From float64
}

// schedule is the phases that some series share. It draws a line where each
// begins, and their names in a row above the data.
type schedule struct {
	phases []Phase
	colour sprites.Color
	row    int
}

const (
	scheduleHeight = 13
	mostSchedules  = 4
)

// schedules has one in ink if all series share their phases, and else one in
// the colour of the first series that has each.
func (c Chart) schedules() []schedule {
	var all []schedule
	for i, series := range c.Series {
		if len(series.Phases) > 0 && !slices.ContainsFunc(all, func(s schedule) bool { return slices.Equal(s.phases, series.Phases) }) {
			all = append(all, schedule{series.Phases, sprites.Series(i), len(all)})
		}
	}
	if len(all) == 1 {
		all[0].colour = sprites.Muted
	}
	return all
}

func (s schedule) draw(p *page, f frame) {
	top := f.Y - 2 - float64((min(s.row, mostSchedules-1)+1)*scheduleHeight)
	xOf := func(phase Phase) float64 { return min(max(f.at(phase.From, 0).X, f.X), f.Right()) }
	for i, phase := range s.phases {
		left, right := xOf(phase), f.Right()+2*margin
		if i+1 < len(s.phases) {
			right = xOf(s.phases[i+1])
		}
		if i > 0 {
			// The line leaves out the other rows, whose names it would cross.
			p.dashes(s.colour, 0.8, scene.Pt(left, f.Y), scene.Pt(left, f.Bottom()))
			p.dashes(s.colour, 0.8, scene.Pt(left, top+2), scene.Pt(left, top+scheduleHeight))
		}
		if s.row < mostSchedules && (!p.small || p.width(phase.Name, smallSize) <= min(right, f.Right())-left-5) {
			p.label(scene.R(left+3, top, right-left-5, scheduleHeight), phase.Name, scene.Style{Size: smallSize, Color: s.colour})
		}
	}
}
