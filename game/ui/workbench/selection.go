package workbench

import (
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/world"
)

// Thing is something in the level that can be selected. Two are equal if they stand for the same table.
type Thing interface {
	// Exists reports whether the level still has it.
	Exists() bool
	// Delete reports whether the level has lost it.
	Delete() bool
	Nudge(by world.Point)
	Knobs() []Knob
	// DrawSelected marks it on the stage.
	DrawSelected()
	DrawForm(f *Form)
}

// Knob is a handle on the selected thing.
type Knob struct {
	At   scene.Point
	Grab func(from scene.Point) *Gesture
}

// Selection is the tool in hand and the thing that is selected.
type Selection struct {
	Tool *Tool
	// Selected is nil if nothing is.
	Selected Thing
	// Changed is called when the player takes a tool or chooses a thing.
	Changed func()
}

// Take puts a tool in hand. Only Select leaves the thing selected.
func (s *Selection) Take(tool *Tool) {
	s.Tool = tool
	if tool != Select {
		s.Selected = nil
	}
	s.Changed()
}

// Choose selects a thing.
func (s *Selection) Choose(t Thing) {
	s.Selected = t
	s.Changed()
}

// Delete takes a thing out of the level. With nil it does nothing.
func (s *Selection) Delete(t Thing) {
	if t != nil && t.Exists() && t.Delete() {
		s.Selected = nil
	}
}

// DeleteButton is for a thing's form.
func (s *Selection) DeleteButton(t Thing) widget.Button {
	return widget.Button{Label: "Delete", Icon: widget.Bin, Do: func() { s.Delete(t) }}
}
