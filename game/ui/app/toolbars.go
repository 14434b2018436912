package app

import (
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/pacing"
	"vivarium/game/ui/input"
	"vivarium/game/ui/panel/habits"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// narrowBars is the width under which the top bar has no room for a level's own tools.
const narrowBars = 700

// topActions are always on the top bar.
var topActions = []input.Action{input.Record, input.Editor, input.BrainPanel}

// ownPlaces is the actions that have a place of their own on the bars, or in the speed's menu. Any
// other is under More, and gets a button among the level's tools once the run needs it.
var ownPlaces = append([]input.Action{
	input.Picker, input.PreviousLevel, input.NextLevel, input.Reward, input.Punish, input.Undo, input.Redo,
	input.Pause, input.Slower, input.Faster, input.TestHer,
}, topActions...)

func (s *session) Draw(ui *widget.UI, r scene.Rect) {
	s.noteNeeds()
	s.app.dock.openIf(s.needs.brain, r)
	besideTitle := s.drawTopBar(ui, bar.Strip(ui, r.CutTop(bar.Height(ui))))
	s.drawBottomBars(ui, &r)
	// In a wide window the dock stands beside the words, and else under them.
	wide := r.W >= 1100 && r.W > r.H
	if wide {
		s.app.dock.draw(ui, &r, s.subject(), s.situation())
	}
	s.drawStatus(ui, besideTitle, &r)
	switch {
	case s.tutor.Prompt() != nil:
		s.tutor.Draw(ui, &r)
	case !s.stay.Active():
		s.situation().DrawAdvice(ui, &r)
	}
	if s.stay.Active() {
		s.stay.Draw(ui, &r)
	}
	if !wide {
		s.app.dock.draw(ui, &r, s.subject(), s.situation())
	}
	if s.tutor.Prompt() == nil && !s.stay.Active() {
		s.situation().DrawStory(ui, &r)
	}
	s.drawWorld(ui, r)
}

func (a *App) tool(action input.Action, rank int) bar.Tool {
	return bar.Tool{Button: a.button(action), Rank: rank}
}

// drawTopBar returns the room that is left beside the title.
func (s *session) drawTopBar(ui *widget.UI, r scene.Rect) (left scene.Rect) {
	a, level, style := s.app, s.run.Level(), scene.Style{Size: 17, Bold: true}
	tools := []bar.Tool{a.tool(input.Picker, bar.Essential)}
	if s.needs.buttons[input.NextLevel] || s.needs.buttons[input.PreviousLevel] {
		tools = append(tools, a.tool(input.PreviousLevel, 2).IconOnly(), a.tool(input.NextLevel, 2).IconOnly())
	}
	if r.W < narrowBars {
		style.Size, tools[0].Bare = 14, true
	}
	width := ui.Measure(level.Name, style) + 1
	tools = append(tools, bar.Tool{Width: min(width, r.W/3), Stretches: true, Rank: bar.Essential, Apart: r.W >= narrowBars, Draw: func(r scene.Rect) {
		title := r.CutLeft(min(width, r.W))
		ui.Area(title, widget.Area{Tip: strings.TrimSpace(level.About + " " + level.Watch)})
		ui.Label(title, level.Name, style)
		left = r
	}})
	if r.W >= narrowBars {
		tools = append(tools, s.groupTools(ui)...)
	}
	for _, action := range topActions {
		tools = append(tools, a.tool(action, 8))
	}
	bar.Draw(ui, r, append(tools, moreTool(ui, s.menu))...)
	return left
}

// drawBottomBars takes the foot of r for one bar, if everything fits in it. Otherwise the level's
// tools get a bar of their own, and then teaching does, as far as there is height.
func (s *session) drawBottomBars(ui *widget.UI, r *scene.Rect) {
	const leastRest, margins = 220, 16
	width := r.W - margins
	fits := func(tools ...[]bar.Tool) bool { return bar.Width(ui, slices.Concat(tools...)) <= width }
	roomFor := func(bars int) bool { return r.H-float64(bars)*bar.Height(ui) >= leastRest }
	draw := func(tools ...[]bar.Tool) {
		bar.Draw(ui, bar.Strip(ui, r.CutBottom(bar.Height(ui))), slices.Concat(tools...)...)
	}
	play, time := s.timeTools(ui, width)
	steering, hand, rows := s.teacher.OverrideTools(ui), s.handTools(width), s.teacher.Rows(ui)
	own := append(rows[0], s.neededTools(ui, width)...)
	switch {
	case fits(play, steering, hand, own, time):
		draw(play, steering, hand, own, time)
		own = nil
	case fits(play, steering, hand, time) && roomFor(len(rows)+1):
		draw(play, steering, hand, time)
	default:
		draw(play, time)
		if fits(steering, hand, own) || !roomFor(len(rows)+1) {
			hand, own = append(hand, own...), nil
		}
		if bar.Width(ui, steering) > 0.65*width && roomFor(2+len(bar.Wrap(ui, width, own))) && ui.Finger() {
			draw(hand)
			hand = nil
		}
		draw(steering, hand)
	}
	rows[0] = own
	for _, row := range slices.Backward(rows) {
		bars := bar.Wrap(ui, width, row)
		if len(bars) > 1 && !roomFor(len(bars)) {
			bars = [][]bar.Tool{row}
		}
		for _, tools := range slices.Backward(bars) {
			draw(tools)
		}
	}
}

// handTools reward her and take a move back. The opposite of each waits until it is needed.
func (s *session) handTools(width float64) (tools []bar.Tool) {
	add := func(action, opposite input.Action, rank int, paired bool) {
		tools = append(tools, s.app.tool(action, rank).Looking(widget.Plain).Spaced())
		if paired && s.needs.buttons[opposite] {
			tools = append(tools, s.app.tool(opposite, 5).Looking(widget.Plain).IconOnly())
		}
	}
	add(input.Reward, input.Punish, 8, true)
	// On a narrow bar Redo would push Undo aside, and take the second tap that was meant for it.
	add(input.Undo, input.Redo, 7, width >= narrowBars)
	return tools
}

// neededTools is the buttons that the run has called for, on bars of some width.
func (s *session) neededTools(ui *widget.UI, width float64) []bar.Tool {
	tools := s.teacher.VariantTools(ui)
	if width < narrowBars {
		tools = append(tools, s.groupTools(ui)...)
	}
	for action := range input.Action(len(input.Bindings)) {
		if !s.needs.buttons[action] || slices.Contains(ownPlaces, action) {
			continue
		}
		tools = append(tools, s.app.tool(action, 6).Looking(widget.Plain))
		if action == input.RepeatLesson {
			tools = append(tools, s.teacher.TimesTool(ui))
		}
	}
	if len(tools) > 0 {
		tools[0].Apart = true
	}
	return tools
}

// timeTools begin and end the lowest bar.
func (s *session) timeTools(ui *widget.UI, width float64) (first, last []bar.Tool) {
	play := s.app.tool(input.Pause, bar.Essential).Looking(widget.Strong)
	play.Width = 88
	line := bar.Tool{Width: min(width/5, 220), Stretches: true, Rank: bar.Essential, Apart: true, Draw: func(r scene.Rect) { s.timeline.Draw(ui, r) }}
	speed := bar.Tool{Width: 66, Rank: bar.Essential, Draw: func(r scene.Rect) { s.drawSpeed(ui, r) }}
	if s.stay.Active() {
		// Its card has the test.
		return []bar.Tool{play}, []bar.Tool{line, speed}
	}
	return []bar.Tool{play}, []bar.Tool{line, speed, s.app.tool(input.TestHer, bar.Essential).Looking(widget.Plain)}
}

func (s *session) drawSpeed(ui *widget.UI, r scene.Rect) {
	area := widget.Area{Name: "Speed", Tip: "Ticks a second", Click: func(scene.Point) {
		var items []widget.Item
		for _, speed := range slices.Backward(pacing.Speeds[:]) {
			items = append(items, widget.Item{Label: pacing.Text(speed), On: pacing.Text(speed) == s.pacer.SpeedText(), Do: func() { s.pacer.SetSpeed(speed) }})
		}
		ui.OpenMenu(r, items)
	}}
	if ui.Area(r, area).Hover {
		ui.Box(r, widget.Radius, sprites.Well)
	}
	ui.Label(r, s.pacer.SpeedText(), scene.Style{Size: 13, Bold: true, Color: sprites.Muted, Align: scene.Centre})
}

// drawStatus puts the figures and signs beside the title if they are sure to fit, and else takes the top of r.
func (s *session) drawStatus(ui *widget.UI, besideTitle scene.Rect, r *scene.Rect) {
	const leastBeside, leastHeight, height = 500, 380, 28
	row := besideTitle
	// The row is kept even while it is empty, so that the world keeps still, unless height is scarce.
	worthARow := r.H >= leastHeight || len(s.situation().Figures(false)) > 0
	if row.W < leastBeside && worthARow || s.app.dock.shown {
		row = r.CutTop(height)
		row.CutTop(4)
	} else {
		r.CutTop(widget.Gap)
	}
	s.drawSigns(ui, s.situation().DrawStatus(ui, row.Inset(14, 0), s.app.dock.shown))
}

// drawSigns uses whatever room the figures leave.
func (s *session) drawSigns(ui *widget.UI, r scene.Rect) {
	tools := []bar.Tool{bar.Spacer}
	if her := s.selected.Creature(); habits.Chose(her) && !her.Trail.Ago(0).Taught {
		// It comes and goes from tick to tick, so it is the first to give way and moves nothing.
		text, style := "Habit is leading", scene.Style{Size: 13, Bold: true, Color: habits.Ink}
		tools = slices.Insert(tools, 0, bar.Tool{Width: ui.Measure(text, style) + 1, Draw: func(r scene.Rect) { ui.Label(r, text, style) }})
	}
	for _, tool := range s.studio.Tools(ui) {
		// A finger's buttons are too tall for the row, and More has the same choices.
		if tool.Draw != nil || !ui.Finger() {
			tools = append(tools, tool)
		}
	}
	bar.Draw(ui, r, tools...)
}

// drawWorld fills r with the viewport and what lies over it.
func (s *session) drawWorld(ui *widget.UI, r scene.Rect) {
	s.viewport.Draw(ui, r, s.markedLook(ui, r))
	if s.timeline.Marking() {
		s.timeline.DrawMarked(ui, r.Inset(8, 8), s.studio.Medium(), s.studio.FilmStretch)
	}
	s.studio.DrawOffer(ui, r.Inset(8, 4))
	s.drawProgramSign(ui, r)
	s.editor.DrawBanner(r)
}
