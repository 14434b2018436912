// Package app is the whole interactive program, with no display: it takes
// events and elapsed time, gives commands to a run, and builds a scene.
//
// Each frame, a shell calls [App.Resize], [App.Handle] for each event,
// [App.Advance] and [App.Frame]. When [App.Done], it calls [App.Close].
package app

import (
	"errors"
	"image"
	"io"
	"slices"
	"sync"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/capture"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/app/pacing"
	"vivarium/game/ui/app/school"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
)

// Options says how the app starts.
type Options struct {
	Files host.Files
	// Encoder, if set, makes videos.
	Encoder host.Encoder
	// Runs is the playlist. With none, the app opens on the picker.
	Runs []*sim.Run
	// Unsettled, if set, is a map that waits for a choice, which is asked for over the picker.
	Unsettled *levels.Source
	// Program, if set, has the first creature of every level that is opened. Whoever
	// gives it ends its processes after Close.
	Program sim.Program
	// Paused opens every level paused.
	Paused bool
	// Seed is for the levels that the player picks.
	Seed uint64
	// SaveAs is where Ctrl+S and Close write the run, if anywhere.
	SaveAs string
	// Terminal, if set, is told of each file that is not where the player would look.
	Terminal io.Writer
	// ChooseFile, if set, shows the host's dialog, whose choice goes to OpenFile.
	ChooseFile func()
}

// screen is what fills the window.
type screen interface {
	// Handle gets the keys that no widget took, and reports whether it took one.
	Handle(e input.Event) bool
	// Advance lets time pass, and reports whether a new frame is needed.
	Advance(elapsed time.Duration) bool
	Draw(ui *widget.UI, r scene.Rect)
}

// App is the program. Goroutines that share it make every call within TakeTurn.
type App struct {
	// turn is held by whoever is using the app, which in a browser may wait for storage.
	turn    sync.Mutex
	options Options
	folder  keeping.Folder
	now     func() time.Time
	// began is when the frame did.
	began time.Time

	screen screen
	// dialog covers the screen and stops its time, unless it is nil.
	dialog screen
	picker *picker
	// play is the level last opened, which stays while the picker shows.
	play     *session
	playlist playlist
	// coming is the pupil for whom a level is being opened, or nil.
	coming *school.Pupil
	// experiment is the latest, or nil.
	experiment *experimenting
	dock       dock
	speaker    speaker
	// reviewed is the maps whose assumptions the player has been told of.
	reviewed []*levels.Import
	// unkept is the sessions whose last autosave failed. They are tried again
	// even after the player has left them.
	unkept []*session
	// hosts is the sessions whose runs have a program.
	hosts []*session

	notices  widget.Notices
	jobs     keeping.Jobs
	darkroom *capture.Darkroom

	ui       widget.UI
	frame    scene.Scene
	size     image.Point
	density  float64
	textSize int
	// stale says that the frame must be built again, and unseen that the shell
	// has yet to get it.
	stale, unseen bool

	fullScreen, done bool
}

// New starts the app.
func New(options Options) *App {
	a := &App{options: options, now: time.Now, size: image.Pt(800, 600), density: 1, stale: true}
	a.folder = keeping.Folder{Files: options.Files, Notices: &a.notices, Jobs: &a.jobs, SaveAs: options.SaveAs, Terminal: options.Terminal}
	a.folder.OpenFile, a.folder.AutosaveNow = a.OpenFile, a.Autosave
	a.picker, a.darkroom = &picker{app: a}, capture.NewDarkroom(&a.folder, options.Encoder)
	a.speaker.muted = keeping.RecallSwitch(options.Files, "mute")
	a.dock.detail = keeping.RecallSwitch(options.Files, "detail")
	if len(options.Runs) == 0 {
		a.showPicker()
		if options.Unsettled != nil {
			a.reviewMap(*options.Unsettled, options.Seed, nil)
		}
		return a
	}
	for _, run := range options.Runs {
		a.playlist.entries = append(a.playlist.entries, &entry{session: a.newSession(run)})
	}
	a.goTo(0)
	return a
}

// Icons returns the window's icon in several sizes.
func Icons() []image.Image {
	var icons []image.Image
	for _, size := range []int{32, 64, 256} {
		icons = append(icons, sprites.Sprite{Kind: sprites.Cheese}.Render(size))
	}
	return icons
}

// Run returns the run last opened, or nil.
func (a *App) Run() *sim.Run {
	if a.play == nil {
		return nil
	}
	return a.play.run
}

// Source is the level last opened as it has been edited, wherever its run has gone back to.
func (a *App) Source() levels.Source { return a.play.editor.Source() }

// Title is the window's title.
func (a *App) Title() string {
	if a.screen == a.picker {
		return "Vivarium"
	}
	return "Vivarium: " + a.play.run.Level().Name
}

// Find returns the middle of a named control in device pixels, for a program
// that drives the window.
func (a *App) Find(name string) (at scene.Point, shown bool) {
	a.build()
	r, shown := a.ui.Find(name)
	return r.Centre().Mul(a.scale()), shown
}

// Notices returns the messages on show, for a screen reader.
func (a *App) Notices() []string {
	var texts []string
	for _, posted := range a.notices.List {
		texts = append(texts, posted.Text)
	}
	return texts
}

// Done reports whether the player has quit.
func (a *App) Done() bool { return a.done }

// TakeFullScreen reports, once, that the player asked to enter or leave full screen.
func (a *App) TakeFullScreen() bool {
	asked := a.fullScreen
	a.fullScreen = false
	return asked
}

// Resize gives the screen's size in device pixels, and how many of those make a
// logical one.
func (a *App) Resize(width, height int, density float64) {
	if size := image.Pt(max(width, 1), max(height, 1)); size != a.size || density != a.density {
		a.size, a.density, a.stale = size, density, true
	}
}

// TakeTurn waits until no other goroutine is using the app, and then uses it.
func (a *App) TakeTurn(use func()) {
	a.turn.Lock()
	defer a.turn.Unlock()
	use()
}

// Handle takes an event, whose position is in device pixels.
func (a *App) Handle(e input.Event) {
	if e.Kind == input.PointerDown || e.Kind == input.Wheel {
		// A press must find the controls as they now are.
		a.build()
	}
	a.stale = true
	e.At = e.At.Mul(1 / a.scale())
	switch {
	case e.Kind == input.Dropped:
		a.openDropped(e.File)
	case e.Kind == input.KeyUp && a.play != nil:
		a.play.teacher.Lift(e.Key)
		a.screen.Handle(e)
	case a.ui.Handle(e):
		a.notices.Report(a.ui.TakeRefusal())
	case e.Kind == input.KeyDown || e.Kind == input.Typed:
		a.handleKey(e)
	}
}

func (a *App) handleKey(e input.Event) {
	if a.dialog != nil && a.dialogTakes(e) || a.screen.Handle(e) {
		return
	}
	if action, bound := input.ActionOf(e); bound {
		if do := a.action(action); do != nil {
			do()
		}
	}
}

// Advance lets time pass.
func (a *App) Advance(elapsed time.Duration) {
	// After a stall the run goes on from where it was, and does not catch up.
	const longestFrame = 250 * time.Millisecond
	a.began = a.now()
	top := a.screen
	if a.dialog != nil {
		top = a.dialog
	}
	changes := [...]bool{top.Advance(min(elapsed, longestFrame)), a.ui.Advance(elapsed), a.notices.Advance(elapsed), a.darkroom.Advance()}
	a.jobs.Collect()
	for _, changed := range changes {
		a.stale = a.stale || changed
	}
	if a.play != nil {
		a.stale = a.screen != a.picker && a.play.editor.Advance(elapsed) || a.stale
		a.play.keeper.AutosaveIfDue(elapsed, a.late)
	}
	for _, s := range a.otherUnkept() {
		s.keeper.AutosaveIfDue(elapsed, a.late)
	}
}

// late reports that the frame has no more time for brains. The one who is watched has yet to think, and to be drawn.
func (a *App) late() bool { return a.now().Sub(a.began) > pacing.FrameBudget*2/5 }

// Frame returns the scene, and whether it differs from the one last returned.
func (a *App) Frame() (frame *scene.Scene, changed bool) {
	a.build()
	changed, a.unseen = a.unseen, false
	return &a.frame, changed
}

func (a *App) build() {
	if !a.notices.TakeFresh() && !a.stale {
		return
	}
	a.stale, a.unseen = false, true
	a.frame.Reset(a.size.X, a.size.Y, a.scale())
	whole := a.frame.Bounds()
	a.ui.Begin(&a.frame)
	a.ui.Fill(whole, sprites.Paper)
	a.screen.Draw(&a.ui, whole)
	if a.dialog != nil {
		a.ui.Fill(whole, sprites.Ink.Fade(0.35))
		a.ui.Area(whole, widget.Area{Solid: true, Click: func(scene.Point) { a.dialog = nil }})
		a.dialog.Draw(&a.ui, whole.Inset(12, 12))
	}
	if a.screen == a.experiment {
		whole = a.experiment.plot
	} else if a.screen != a.picker && !a.play.viewport.Area.Empty() {
		whole = a.play.viewport.Area
		if a.screen == a.play && a.play.timeline.Marking() {
			whole.CutBottom(bar.Height(&a.ui))
		}
	}
	a.ui.Notices(whole.Inset(12, 12), &a.notices)
	a.ui.End()
}

// show changes the screen.
func (a *App) show(next screen) {
	a.ui.Reset()
	a.screen, a.dialog, a.stale = next, nil, true
}

func (a *App) showPicker() {
	a.leave()
	a.jobs.Wait()
	a.picker.carried = nil
	a.picker.refresh()
	a.show(a.picker)
}

// leave puts the present level aside with nothing lost.
func (a *App) leave() {
	a.ui.Reset()
	if a.play != nil {
		a.play.rest()
	}
}

// Autosave keeps the run at once, for a shell whose frames are about to stop.
func (a *App) Autosave() {
	if a.play != nil {
		a.play.keeper.AutosaveNow()
	}
}

// Close finishes every file, and writes the run if Options asked for that.
func (a *App) Close() error {
	a.notices = widget.Notices{}
	a.stopExperiment()
	a.leave()
	if a.play != nil {
		a.play.editor.Rest()
	}
	var failures []error
	if a.folder.SaveAs != "" && a.play != nil {
		failures = append(failures, a.play.keeper.SaveForGood())
	}
	for _, s := range a.otherUnkept() {
		s.keeper.AutosaveNow()
	}
	a.jobs.Wait()
	a.darkroom.Finish()
	for _, posted := range a.notices.List {
		if posted.Failed {
			failures = append(failures, errors.New(posted.Text))
		}
	}
	return errors.Join(failures...)
}

// Report shows the player an error from outside the app, unless it is nil.
func (a *App) Report(err error) { a.notices.Report(err) }

// noteAutosave keeps a session in unkept for as long as its autosaves fail.
func (a *App) noteAutosave(s *session, failed bool) {
	a.unkept = slices.DeleteFunc(a.unkept, func(other *session) bool { return other == s })
	if failed {
		a.unkept = append(a.unkept, s)
	}
}

// otherUnkept lists the runs that were left with their autosave failing.
func (a *App) otherUnkept() []*session {
	return slices.DeleteFunc(slices.Clone(a.unkept), func(s *session) bool { return s == a.play })
}
