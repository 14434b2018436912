// Package workbench is what the editor's tools are made of, both its own and
// those of each kind of world.
package workbench

import (
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
)

// Bench is the parts that every tool works with.
type Bench struct {
	*History
	*Stage
	*Selection
	Sheet *Sheet
}

// Kit is one kind of world's share of the editor. One that embeds [PlainKit] as its
// Kit need only replace what differs.
type Kit interface {
	// Begin starts a gesture with one of the kind's own tools, and reports whether
	// that has used up the press. With no gesture, the drag pans.
	Begin(press Press) (g *Gesture, used bool)
	// Grab takes hold of something of the kind's own, where there is no creature or landmark.
	Grab(press Press) *Gesture
	// GrabStart takes hold of the start under a creature who has no place of her own, if it can be moved.
	GrabStart(press Press) *Gesture
	// Click answers a press that began no gesture and did not move.
	Click(at scene.Point, button input.Button)
	// KeyAction returns what a key does, or nil.
	KeyAction(key input.Key) func()
	// DrawMarks shows what only the editor does of the world.
	DrawMarks()
	// DrawHover shows what a press at a point would do.
	DrawHover(at scene.Point)
	// Hint says what to do, in a kind that has no tools.
	Hint() string
	// HasStart reports whether the world has a start for a creature who has no place of her own.
	HasStart() bool

	// DrawBuildForm ends the Build tab, and DrawWorldForm begins the World section of the Level
	// tab. The sheet goes on with the keys that it does not name as done.
	DrawBuildForm(f *Form)
	DrawWorldForm(f *Form) (done []string)
}

// PlainKit is the Kit that adds nothing to the editor.
var PlainKit Kit = plainKit{}

type plainKit struct{}

func (plainKit) Begin(Press) (*Gesture, bool)    { return nil, false }
func (plainKit) Grab(Press) *Gesture             { return nil }
func (plainKit) GrabStart(Press) *Gesture        { return nil }
func (plainKit) Click(scene.Point, input.Button) {}
func (plainKit) KeyAction(input.Key) func()      { return nil }
func (plainKit) DrawMarks()                      {}
func (plainKit) DrawHover(scene.Point)           {}
func (plainKit) Hint() string                    { return "The Level tab has this world's keys." }
func (plainKit) HasStart() bool                  { return true }
func (plainKit) DrawBuildForm(*Form)             {}
func (plainKit) DrawWorldForm(*Form) []string    { return nil }
