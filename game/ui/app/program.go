package app

import (
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// host gives a level's first creature to the command line's program, if there is
// one. A saved run is left as it was saved.
func (a *App) host(run *sim.Run) {
	if program := a.options.Program; program != nil && !run.Loaded() && run.Hosted() == nil {
		a.notices.Report(run.Host(program))
	}
}

// releaseLeft ends the processes of the runs that the player can no longer return to.
func (a *App) releaseLeft() {
	a.hosts = slices.DeleteFunc(a.hosts, func(s *session) bool {
		left := a.sessionWith(func(other *session) bool { return other == s || other.later == s }) == nil
		if left {
			go s.run.Release()()
		}
		return left
	})
}

// drawProgramSign says over the world that a program holds the run up, if one does.
func (s *session) drawProgramSign(ui *widget.UI, r scene.Rect) {
	sign, failed := s.host.Sign()
	if sign == "" {
		return
	}
	style, fill := scene.Style{Size: 13, Bold: true, Color: sprites.White, Align: scene.Centre}, sprites.Ink
	if failed {
		fill = sprites.Bad
	}
	row := r.Inset(8, 4)
	row = row.CutTop(24)
	pill := row.CutRight(min(ui.Measure(sign, style)+24, row.W))
	ui.Area(pill, widget.Area{Name: sign})
	ui.Box(pill, pill.H/2, fill)
	ui.Label(pill, sign, style)
}
