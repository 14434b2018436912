// Package editor is the screen on which a running level is built, and the
// keeper of the level's file.
//
// Every edit patches a document, which no rewind changes, and goes to the run as
// a sim.Edit. The screen shows the run, so that must not be [Editor.Behind].
package editor

import (
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels"
	"vivarium/sprites"
)

// Options is what an Editor shares with the window round it.
type Options struct {
	Run     *sim.Run
	Files   host.Files
	UI      *widget.UI
	Notices *widget.Notices
	View    *view.World
	// Zoom answers the wheel over the world.
	Zoom func(at scene.Point, notches float64)
	// Stem names a copy of the level, without its extension.
	Stem func() string
}

// Editor edits one run's level. It lays out its parts, none of which knows it.
type Editor struct {
	*keeper
	bench   workbench.Bench
	view    *view.World
	box     *toolbox
	pointer *pointer
	panel   *panel
	status  status
}

// New returns an editor for a run that has just been opened.
func New(o Options) *Editor {
	bench := workbench.Bench{
		History:   &workbench.History{Document: workbench.NewDocument(o.Run), Run: o.Run, Notices: o.Notices},
		Stage:     &workbench.Stage{UI: o.UI, View: &o.View.Projection, Her: func() (int, *sim.Creature) { return o.View.Her(o.Run) }},
		Selection: new(workbench.Selection),
	}
	bench.Sheet = workbench.NewSheet(bench.History, bench.Selection)
	e := &Editor{bench: bench, view: o.View, box: &toolbox{bench: bench}}
	e.pointer = &pointer{Bench: bench, box: e.box, zoom: o.Zoom}
	e.keeper = &keeper{file: fileOf(o.Run, o.Files), files: o.Files, stem: o.Stem, history: bench.History, sheet: bench.Sheet, ui: o.UI, letGo: e.pointer.letGo}
	e.panel = &panel{Bench: bench, box: e.box, keeper: e.keeper}
	bench.Changed = e.panel.showBuildTab
	return e
}

// Share makes the document and its file those of another editor, whose level this one has started over.
func (e *Editor) Share(other *Editor) {
	e.bench.Document, e.file = other.bench.Document, other.file
}

// Source is the level as it has been edited, wherever the run has gone back to.
func (e *Editor) Source() levels.Source { return e.bench.Source() }

// Behind reports that the run lacks edits, as after a rewind.
func (e *Editor) Behind() bool { return e.bench.Behind() }

// CatchUp gives the run the edits that it lacks.
func (e *Editor) CatchUp() error { return workbench.CauseOf(e.bench.CatchUp()) }

// Retrace follows an Undo or Redo of an edit that was made in play, and reports
// whether the level now has the run's text.
func (e *Editor) Retrace() bool {
	e.bench.Retrace(e.bench.Level().Source.Text)
	return !e.Behind()
}

// Busy reports whether a drag is under way, during which the run should wait.
func (e *Editor) Busy() bool { return e.pointer.busy() }

// Area is where the last frame showed the world.
func (e *Editor) Area() scene.Rect { return e.bench.Area }

// Creature is the index in the run of the selected creature, or -1.
func (e *Editor) Creature() int {
	if c, selected := e.bench.Selected.(creature); selected {
		return c.first()
	}
	return -1
}

// Undo returns what takes back the last edit, or nil if there is none.
func (e *Editor) Undo() func() { return e.bench.Undo(e.pointer.letGo) }

// Redo returns what makes an edit again, or nil if none was taken back.
func (e *Editor) Redo() func() { return e.bench.Redo(e.pointer.letGo) }

// Advance lets time pass, in play too, and reports whether a new frame is needed.
func (e *Editor) Advance(elapsed time.Duration) bool {
	surveyed := e.status.collect()
	return e.advance(elapsed, e.Busy()) || surveyed
}

// Draw draws the tools, the world and a line on the way to the goal.
func (e *Editor) Draw(r scene.Rect, look view.Look) {
	e.box.catchUp()
	ui, located := e.bench.UI, len(e.box.tools) > 0
	// In a narrow window the status line needs the whole width.
	narrow := r.W < 2.5*panelWidth
	if narrow {
		e.status.draw(r.CutBottom(statusHeight), e.bench, located)
	}
	var side scene.Rect
	if r.H > r.W {
		side = r.CutBottom(r.H * 0.45)
	} else {
		side = r.CutLeft(min(panelWidth, r.W/2))
	}
	ui.Fill(side, sprites.Panel)
	ui.Fill(scene.R(side.Right()-1, side.Y, 1, side.H), sprites.Border)
	e.panel.draw(side)
	if !narrow {
		e.status.draw(r.CutBottom(statusHeight), e.bench, located)
	}
	if r.H > 8*hintHeight {
		e.box.drawHint(r.CutTop(hintHeight).Inset(12, 0))
	}
	e.bench.Area = r
	hovering := e.pointer.listen()
	e.view.Draw(ui.Scene, r, e.bench.Run, look)
	ui.Within(r, func() { e.pointer.draw(hovering) })
	e.DrawBanner(r)
}
