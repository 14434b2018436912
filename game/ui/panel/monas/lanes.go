package monas

import (
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
)

// lanes lays a network out with one line of neurons for each level, so that
// synapses run between the lines. In a wide panel the levels rise, as in the paper.
// In a tall one they run from left to right.
type lanes struct {
	rising                                bool
	receptors, motors, mediators, bridges scene.Rect
	room                                  capacity
	// text is the size of the lettering, with which everything grows.
	text float64
}

func newLanes(r scene.Rect, responses int, bridged, amounts bool) lanes {
	l := lanes{rising: r.W > 1.25*r.H && r.W >= min(480, 2.4*r.H) && r.W >= 380}
	var events scene.Rect
	// The least length of lane for one neuron of each kind, in letter heights.
	event, mediator, bridge := 1.65, 3.55, 5.6
	// The lowest lane is deeper, by so many letter heights, if motives are written in it.
	var line, column float64
	if amounts {
		line, column = 0.8, 1.5
	}
	if l.rising {
		l.text = min(max(float64(int(min(r.W/60, r.H/24))), 11), 16)
		event, mediator, bridge = 4.4, 9.5, 11
		events = r.CutBottom(min(4.4*l.text, r.H*0.36) + line*l.text)
		if bridged {
			l.bridges = r.CutTop(r.H * 0.42)
		}
		r.CutBottom(r.H * 0.35)
	} else {
		l.text = min(max(float64(int(min(r.W/38, r.H/30))), 11), 16)
		events = r.CutLeft(min(r.W*0.29, 8.5*l.text) + column*l.text)
		if bridged {
			l.bridges = r.CutRight(r.W * 0.29)
			r.CutRight(r.W * 0.06)
		}
		r.CutLeft(max(r.W*0.17, min(r.W-10.2*l.text, r.W*0.5)))
	}
	l.mediators = r
	seats := func(pitch float64) int { return max(int(l.length(events)/(pitch*l.text)), 1) }
	all := max(seats(event), 3)
	motors := min(responses, max(all/2, 1))
	l.room = capacity{mediators: max(seats(mediator), 2), receptors: all - motors, motors: motors}
	if bridged {
		l.room.bridges = seats(bridge)
	}
	l.receptors = events
	l.split()
	return l
}

// split shares the lowest lane between the receptors and the motors.
func (l *lanes) split() {
	events := l.receptors
	if !l.motors.Empty() {
		events.W, events.H = l.motors.Right()-events.X, l.motors.Bottom()-events.Y
	}
	length := l.length(events) * float64(l.room.motors) / float64(l.room.motors+l.room.receptors)
	if l.rising {
		l.motors = events.CutRight(length)
	} else {
		l.motors = events.CutBottom(length)
		events.CutBottom(5)
	}
	l.receptors = events
}

func (l *lanes) length(lane scene.Rect) float64 {
	if l.rising {
		return lane.W
	}
	return lane.H
}

// up is the way from one level to the next.
func (l *lanes) up() scene.Point {
	if l.rising {
		return scene.Pt(0, -1)
	}
	return scene.Pt(1, 0)
}

// cell is the part of a lane that a key's seat has.
func (l *lanes) cell(lane scene.Rect, seats *base.Seats, key int) (scene.Rect, bool) {
	index, ok := seats.Find(key)
	pitch := l.length(lane) / float64(max(seats.Len(), 1))
	if l.rising {
		return scene.R(lane.X+pitch*float64(index), lane.Y, pitch, lane.H), ok
	}
	return scene.R(lane.X, lane.Y+pitch*float64(index), lane.W, pitch), ok
}

// event divides a receptor's or motor's cell between its triangle and its name.
func (l *lanes) event(cell scene.Rect) (triangle, name scene.Rect) {
	if l.rising {
		side := min(2*l.text, cell.H/2)
		return scene.Around(cell.CutTop(side+2).Centre(), side, side), cell.Inset(1, 0)
	}
	side := min(cell.H-3, 1.8*l.text)
	return scene.Around(cell.CutRight(side+4).Centre(), side, side), cell
}

// ellipse is the bounds of a mediator in its cell. Bridges of a higher level
// stand a little further on.
func (l *lanes) ellipse(cell scene.Rect, level int) scene.Rect {
	if l.rising {
		cell = cell.Inset(3, 0)
		cell.CutTop(l.text / 2)
	} else {
		cell = cell.Inset(2, l.text*0.36)
	}
	width, height := min(cell.W, 14*l.text), min(cell.H, 4.2*l.text)
	if level > 0 {
		height = min(cell.H, 5.2*l.text, max(0.62*width, 3*l.text))
	}
	centre := cell.Centre()
	if level > 0 {
		slack := scene.Pt(cell.W-width, cell.H-height).Mul(float64(min(level, 3)) / 6)
		centre = centre.Add(scene.Pt(slack.X*l.up().X, slack.Y*l.up().Y))
	}
	return scene.Around(centre, width, height)
}

// port is a point on the side of a neuron that faces the next level up (way 1)
// or down (way -1), turned aside by an angle.
func (l *lanes) port(bounds scene.Rect, way, aside float64) scene.Point {
	unit := scene.Polar(1, l.up().Mul(way).Angle()+aside)
	return bounds.Centre().Add(scene.Pt(unit.X*bounds.W/2, unit.Y*bounds.H/2))
}
