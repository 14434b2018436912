package app

import (
	"fmt"
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/experiment"
	"vivarium/game/ui/app/pacing"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
)

// experimenting is the screen on which a level is run for many animals.
type experimenting struct {
	app *App
	*experiment.Experiment
	// plot is where notices go.
	plot scene.Rect
	// wayBack is the notice that leads here from an animal's run.
	wayBack string
	// caveat is a notice that is true only on this screen.
	caveat string
}

// runAnimals returns to the experiment that the present run belongs to, or begins one.
func (a *App) runAnimals() {
	if a.experiment == nil || !a.experiment.IsOf(a.play.run) {
		e, err := experiment.New(experiment.Options{Run: a.play.run, Folder: &a.folder, Open: a.openAnimal})
		if !a.notices.Report(err) {
			return
		}
		a.stopExperiment()
		a.experiment = &experimenting{app: a, Experiment: e}
	}
	a.leave()
	a.notices.Dismiss(a.experiment.wayBack)
	a.show(a.experiment)
	if her := a.play.run.Creatures()[0]; her.Guest != nil {
		a.experiment.caveat = "These animals have the level's own learners. For many of " + her.Name + ", use vivarium sweep --program."
		a.notices.Say(a.experiment.caveat)
	}
}

func (a *App) stopExperiment() {
	if a.experiment != nil {
		a.experiment.Stop()
	}
}

// openAnimal adds her run to the playlist, and hurries it to the moment that was picked.
func (a *App) openAnimal(her experiment.Picked) {
	a.insert(a.sessionOf(her.Run))
	s := a.play
	s.teacher.Select(max(slices.IndexFunc(her.Run.Creatures(), func(c *sim.Creature) bool { return c.Name == her.Creature }), 0))
	s.pacer.Pause()
	if !her.Reached() {
		s.pacer.Rush(pacing.FlatOut, her.Reached)
	}
	a.experiment.wayBack = fmt.Sprintf("This is the run of %s. Press %s for the plot, or %s for the run before.", her.Name, input.Bindings[input.RunAnimals].Chord, input.Bindings[input.PreviousLevel].Chord)
	a.notices.Say(a.experiment.wayBack)
}

// action returns what an action does here, or nil.
func (e *experimenting) action(action input.Action) func() {
	switch action {
	case input.RunAnimals, input.Picker:
		return func() {
			e.app.notices.Dismiss(e.caveat)
			e.app.show(e.app.play)
		}
	case input.Pause:
		return e.Toggle()
	case input.Snapshot:
		return e.KeepPNG()
	case input.Save:
		return e.KeepCSV()
	}
	return nil
}

func (e *experimenting) Handle(input.Event) bool { return false }

func (e *experimenting) Draw(ui *widget.UI, r scene.Rect) {
	a := e.app
	tool := func(action input.Action, label, tip string, icon widget.Icon, rank int) bar.Tool {
		t := a.tool(action, rank)
		t.Label, t.Icon, t.Tip = label, icon, input.Bindings[action].Chord.Tip(tip)
		return t
	}
	title := bar.Tool{Width: r.W / 5, Stretches: true, Rank: 3, Apart: true, Draw: func(r scene.Rect) {
		ui.Label(r, a.play.run.Level().Name, scene.Style{Size: 17, Bold: true})
	}}
	bar.Draw(ui, bar.Strip(ui, r.CutTop(bar.Height(ui))),
		tool(input.Picker, "Back", "Back to the run that is open", widget.Previous, bar.Essential).Looking(widget.Plain), title,
		tool(input.Snapshot, "Keep the PNG", "Keep the plot", nil, bar.Essential), tool(input.Save, "Keep the CSV", "Keep the numbers", nil, bar.Essential),
		a.tool(input.TextSize, 2).IconOnly().Spaced(), a.tool(input.FullScreen, 1).IconOnly())
	e.plot = e.Experiment.Draw(ui, r)
}

// animalsIcon is a pair of axes with two learning curves.
func animalsIcon(p widget.Pen) {
	p.Line(-7, -7, -7, 7, 8, 7)
	p.Line(-4, 3, -1, -4, 7, -6)
	p.Line(-4, 4, 2, 2, 7, -1)
}
