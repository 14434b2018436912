package app

import (
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/input"
	"vivarium/game/ui/panel/habits"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

func (s *session) Draw(ui *widget.UI, r scene.Rect) {
	s.drawTopBar(ui, bar.Strip(ui, r.CutTop(bar.Height(ui))))
	s.drawTimeBar(ui, bar.Strip(ui, r.CutBottom(bar.Height(ui)+4)))
	s.drawTeachBars(ui, &r)
	// In a wide window the dock stands beside the words, and else under them.
	wide := r.W >= 1100 && r.W > r.H
	if wide {
		s.app.dock.draw(ui, &r, s.subject())
	}
	s.drawViewTools(ui, s.situation().DrawStatus(ui, r.CutTop(max(widget.Row, ui.Row())+4)))
	if s.tutor.Prompt() != nil {
		s.tutor.Draw(ui, &r)
	} else {
		s.situation().DrawAdvice(ui, &r)
	}
	if !wide {
		s.app.dock.draw(ui, &r, s.subject())
	}
	s.situation().DrawSenses(ui, &r)
	s.drawWorld(ui, r)
}

func (a *App) tool(action input.Action, rank int) bar.Tool {
	return bar.Tool{Button: a.button(action), Rank: rank}
}

func (s *session) drawTopBar(ui *widget.UI, r scene.Rect) {
	a, name, style := s.app, s.run.Level().Name, scene.Style{Size: 17, Bold: true}
	tools := []bar.Tool{a.tool(input.Picker, bar.Essential)}
	if len(a.playlist.entries) > 1 {
		tools = append(tools, a.tool(input.PreviousLevel, 2).IconOnly(), a.tool(input.NextLevel, 2).IconOnly())
	}
	title := bar.Tool{Width: min(ui.Measure(name, style)+1, r.W/3), Stretches: true, Rank: bar.Essential, Apart: true}
	title.Draw = func(r scene.Rect) {
		ui.Area(r, widget.Area{Tip: strings.TrimSpace(s.run.Level().About + " " + s.run.Level().Watch)})
		ui.Label(r, name, style)
	}
	more := bar.Tool{Width: max(widget.Row+2, ui.Row()), Rank: bar.Essential, Draw: func(r scene.Rect) {
		ui.Button(r, widget.Button{Label: "More", Tip: "Everything else", Icon: widget.More, Bare: true, Look: widget.Quiet, Do: func() {
			ui.OpenMenu(r, s.menu(r))
		}})
	}}
	tools = slices.Concat(tools, []bar.Tool{title}, s.groupTools(ui))
	bar.Draw(ui, r, append(tools,
		a.tool(input.TakeAlong, 6), a.tool(input.Record, 8).Spaced(), a.tool(input.Snapshot, 4), a.tool(input.Save, 3),
		a.tool(input.RunAnimals, 4).Spaced(), a.tool(input.Editor, 5), a.tool(input.BrainPanel, 6),
		a.tool(input.TextSize, 7).IconOnly().Spaced(), a.tool(input.FullScreen, 1).IconOnly(), a.tool(input.Help, 8).IconOnly(), more)...)
}

// menu has every action that the bars left out, so each has a button at any size.
// With no keyboard it has them all, as hints name buttons that may show no label.
func (s *session) menu(anchor scene.Rect) []widget.Item {
	ui := &s.app.ui
	items := []widget.Item{{Label: "Load a brain…", Icon: widget.Folder, Do: func() { ui.OpenMenu(anchor, s.panelHost.Brains()) }}}
	items = slices.Concat(items, s.app.chooseItems(), s.reviewItems())
	if _, shown := ui.Find("Group"); !shown {
		items = append(items, s.groupItems()...)
	}
	for action := range input.Action(len(input.Bindings)) {
		item := s.app.menuItem(action)
		if _, shown := ui.Find(item.Label); !shown || ui.Keyless() {
			items = append(items, item)
		}
	}
	return items
}

// drawTeachBars takes the foot of r for the overrides and the other teaching
// tools. On an upright phone they need a bar each, and where there is little
// height they crowd together.
func (s *session) drawTeachBars(ui *widget.UI, r *scene.Rect) {
	const leastRest = 220
	roomFor := func(bars int) bool { return r.H-float64(bars)*bar.Height(ui) >= leastRest }
	teaching, overrides, rows := bar.Strip(ui, r.CutBottom(bar.Height(ui))), s.teacher.OverrideTools(ui), s.teacher.Rows(ui)
	if !roomFor(len(rows)) {
		overrides, rows = append(overrides, rows[0]...), rows[1:]
	}
	if ui.Finger() && r.W < leastLong && len(overrides) > 0 {
		bar.Draw(ui, bar.Strip(ui, r.CutBottom(bar.Height(ui))), overrides...)
		overrides = nil
	}
	bar.Draw(ui, teaching, append(overrides, s.teacher.Tools(ui, s.app.tool)...)...)
	for _, row := range slices.Backward(rows) {
		bars := bar.Wrap(ui, teaching.W, row)
		if len(bars) > 1 && !roomFor(len(bars)) {
			bars = [][]bar.Tool{row}
		}
		for _, tools := range slices.Backward(bars) {
			bar.Draw(ui, bar.Strip(ui, r.CutBottom(bar.Height(ui))), tools...)
		}
	}
}

func (s *session) drawTimeBar(ui *widget.UI, r scene.Rect) {
	a := s.app
	play := a.tool(input.Pause, bar.Essential).Looking(widget.Strong)
	play.Width = 88
	speed := bar.Tool{Width: 66, Rank: 8, Draw: func(r scene.Rect) {
		ui.Area(r, widget.Area{Tip: "Ticks a second"})
		ui.Label(r, s.pacer.SpeedText(), scene.Style{Size: 13, Bold: true, Align: scene.Centre})
	}}
	line := bar.Tool{Width: max(r.W*0.3, 110), Stretches: true, Rank: bar.Essential, Apart: true, Draw: func(r scene.Rect) { s.timeline.Draw(ui, r) }}
	tools := []bar.Tool{
		play, a.tool(input.StepBack, 2).IconOnly(), a.tool(input.Step, 7).IconOnly(),
		a.tool(input.Slower, 8).IconOnly(), speed, a.tool(input.Faster, 8).IconOnly(),
		line, a.tool(input.Mark, 3).IconOnly(), a.tool(input.NewTrial, 5).Spaced(),
	}
	if len(s.run.Level().Phases) > 0 {
		tools = append(tools, a.tool(input.NextPhase, 6))
	}
	bar.Draw(ui, r, append(tools, a.tool(input.StartOver, 1))...)
}

// drawViewTools uses whatever room the figures leave.
func (s *session) drawViewTools(ui *widget.UI, r scene.Rect) {
	tools := []bar.Tool{bar.Spacer}
	if her := s.selected.Creature(); habits.Chose(her) && !her.Trail.Ago(0).Taught {
		// It comes and goes from tick to tick, so it is the first to give way and moves nothing.
		text, style := "Habit is leading", scene.Style{Size: 13, Bold: true, Color: habits.Ink}
		tools = slices.Insert(tools, 0, bar.Tool{Width: ui.Measure(text, style) + 1, Draw: func(r scene.Rect) { ui.Label(r, text, style) }})
	}
	if sign := s.studio.Sign(); sign != "" {
		style := scene.Style{Size: 13, Bold: true, Color: sprites.White}
		tools = append(tools, bar.Tool{Width: ui.Measure(sign, style) + 38, Rank: 8, Draw: func(r scene.Rect) {
			pill := r.Inset(0, 3)
			ui.Box(pill, pill.H/2, sprites.Bad)
			ui.Circle(pill.CutLeft(26).Centre(), 5, sprites.White)
			ui.Label(pill, sign, style)
		}})
	}
	if len(s.run.Creatures()) > 1 {
		tools = append(tools, s.app.tool(input.NextCreature, 4), s.app.tool(input.TwoTeachers, 3))
	}
	bar.Draw(ui, r, append(tools, s.app.tool(input.ZoomOut, 1).IconOnly(), s.app.tool(input.ZoomIn, 2).IconOnly(), s.app.tool(input.Fit, 3).IconOnly())...)
}

// drawWorld fills r with the viewport and what lies over it.
func (s *session) drawWorld(ui *widget.UI, r scene.Rect) {
	look := s.look()
	if d := &s.app.dock; d.shown {
		look = d.panels.Overlay(look, ui.Scene, &s.viewport.World, r, s.subject())
	}
	s.viewport.Draw(ui, r, look)
	if s.timeline.Marking() {
		s.timeline.DrawMarked(ui, r.Inset(8, 8), s.studio.FilmStretch)
	}
	s.drawProgramSign(ui, r)
	s.editor.DrawBanner(r)
}
