package editor

import (
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels"
	"vivarium/world"
)

// pointer turns presses on the stage into gestures, and holds the one under way.
type pointer struct {
	workbench.Bench
	box *toolbox
	// zoom answers the wheel.
	zoom func(at scene.Point, notches float64)
	// gesture is nil between drags, and in one that pans.
	gesture *workbench.Gesture
}

func (p *pointer) busy() bool { return p.gesture != nil }

// letGo drops the drag and the controls of the last frame, before what they
// refer to changes.
func (p *pointer) letGo() {
	p.gesture = nil
	p.UI.Reset()
}

// listen takes the presses on the stage until the next frame, and reports whether the pointer is over it.
func (p *pointer) listen() bool {
	return p.UI.Area(p.Area, widget.Area{Name: "World", Drag: p.drag, Wheel: p.zoom}).Hover
}

// draw marks what can be grabbed, and shows what the pointer is about to do.
func (p *pointer) draw(hovering bool) {
	p.box.kit.DrawMarks()
	for i := range min(len(p.Level().Agents), mostListed) {
		p.box.creature(i).drawHome()
	}
	if p.Selected != nil {
		p.Selected.DrawSelected()
	}
	for _, knob := range p.knobs() {
		p.DrawKnob(knob.At)
	}
	if p.busy() {
		p.gesture.Preview()
	} else if hovering {
		p.box.kit.DrawHover(p.UI.Pointer())
	}
}

func (p *pointer) drag(d widget.Drag) {
	switch g := p.gesture; {
	case d.Phase == widget.Began:
		p.box.catchUp()
		if d.Button != input.Secondary {
			p.gesture = p.begin(workbench.Press{At: d.At, Shifted: d.Mods&input.Shift != 0, Inside: p.Inside(d.At)})
		}
	case d.Phase == widget.Moved && g != nil:
		g.Move(d.At)
	case d.Phase == widget.Moved:
		p.View.Pan(d.By)
	case g != nil:
		p.gesture = nil
		g.Finish()
	case !d.Far:
		p.box.kit.Click(d.At, d.Button)
	}
}

// begin returns the gesture that a press starts, or nil for one that pans.
func (p *pointer) begin(press workbench.Press) *workbench.Gesture {
	if p.Tool == workbench.PickPlace {
		if !press.Inside {
			return nil
		}
		return p.Place(press.At, func(to world.Point) { p.DrawKnob(p.View.ToScreen(to)) }, p.Sheet.Pick)
	}
	if g, used := p.box.kit.Begin(press); used {
		return g
	}
	if l, selected := p.Selected.(landmark); selected && p.Tool == addStops && press.Inside {
		return l.newStop(press.At)
	}
	if g := p.grab(press); g != nil {
		return g
	}
	p.Selected = nil
	switch {
	case p.Tool == workbench.AddCreature && press.Inside:
		return p.box.creature(len(p.Level().Agents)).place(press.At)
	case p.Tool == workbench.AddLandmark && press.Inside:
		return p.box.landmark(len(p.Level().Landmarks)).place(press.At)
	}
	return p.box.kit.Grab(press)
}

func (p *pointer) knobs() []workbench.Knob {
	if p.Selected == nil {
		return nil
	}
	return p.Selected.Knobs()
}

// grab selects the creature or landmark under a press, and returns the gesture that moves it.
func (p *pointer) grab(press workbench.Press) *workbench.Gesture {
	level, at := p.Level(), press.At
	for _, knob := range p.knobs() {
		if knob.At.Sub(at).Len() <= workbench.Reach+2 {
			return knob.Grab(at)
		}
	}
	near := func(place world.Point) bool {
		return p.View.ToScreen(place).Sub(at).Len() < max(p.View.FigureSize()/2, workbench.Reach)
	}
	agent := slices.IndexFunc(level.Agents, func(agent levels.Agent) bool { return agent.At != nil && near(*agent.At) })
	if creature := p.View.CreatureAt(p.Run, at); creature >= 0 {
		agent = p.Run.Creatures()[creature].AgentIndex
	}
	if agent >= 0 {
		return p.box.creature(agent).grab(press)
	}
	index := p.View.LandmarkAt(p.Run, at)
	if index < 0 {
		index = slices.IndexFunc(level.Landmarks, func(l world.Landmark) bool { return near(l.At) })
	}
	if index >= 0 {
		return p.box.landmark(index).grab(at)
	}
	if l, selected := p.Selected.(landmark); selected && p.Tool == workbench.Select && l.onRange(at) {
		return l.stretchRange(at)
	}
	return nil
}
