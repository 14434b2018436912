package school

import (
	"cmp"
	"fmt"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/coach"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
)

// The labels of the card's buttons.
const (
	TestLabel  = "Take the test"
	AgainLabel = "Begin this level again"
	MapLabel   = "Course map"
	skipLabel  = "Skip"
)

// Labels has those of the actions that do something else at school.
var Labels = map[input.Action]string{input.TestHer: TestLabel, input.NextPhase: skipLabel, input.StartOver: AgainLabel}

const (
	hintBegin   = "Use the arrow keys, or press Space to let her try."
	hintHabits  = "Dashes show where her habits would take her. Lead her, or press Space to let her try."
	hintCount   = "Test her when she seems ready. Each trial is a lesson, unless she solves it promptly alone."
	hintPassed  = "She has passed, and her mark is safe. "
	hintForfeit = "The level or her brain was changed, so a test earns no mark. Undo that, or begin again."
	hintTest    = "You cannot help her, and she learns nothing meanwhile."
	hintPaused  = "Press Space to watch her test."
)

func (s *Stay) hint(standing sim.Standing) string {
	switch {
	case s.Run.Tick() < s.Run.End():
		return coach.AdviceInPast(s.Run)
	case s.Run.Verdict() == sim.Forfeit:
		return hintForfeit
	case standing.Testing && s.Pacer.Paused():
		return hintPaused
	case standing.Testing:
		return hintTest
	case s.Run.Frozen(s.Run.Creatures()[0]):
		return coach.AdviceFrozen
	case standing.Stars > 0:
		return hintPassed + s.Run.Level().Try
	case s.Run.Tick() == 0 && s.Course.total(s.Run.Creatures()[0].Self.School).Stars > 0:
		return hintHabits
	case s.Run.Tick() == 0:
		return hintBegin
	}
	return hintCount
}

// Draw takes the top of r for the card. Its height suits all that it may say, so that the world keeps still.
func (s *Stay) Draw(ui *widget.UI, r *scene.Rect) {
	const padding, toolsWidth, leastWords = 10, 470, 330
	level, standing := s.Run.Level(), s.Run.Standing()
	task, hint := scene.Style{Size: 16, Bold: true}, scene.Style{Size: 13, Color: sprites.Muted}
	width, toolsHeight := r.W-16-2*padding, ui.Row()+4
	if width >= toolsWidth+leastWords || r.H < 300 && width >= toolsWidth+leastWords/2 {
		width, toolsHeight = width-toolsWidth, 0
	}
	if width < leastWords*1.2 {
		task.Size, hint.Size = 14, 12
	}
	tallest := func(style scene.Style, texts ...string) (height float64) {
		for _, text := range texts {
			height = max(height, ui.ParagraphHeight(ui.Hint(text), width, style))
		}
		return min(height, 3*style.LineHeight())
	}
	taskHeight := 0.0
	for i := range level.Phases {
		taskHeight = max(taskHeight, tallest(task, taskOf(level, &level.Phases[i])))
	}
	hintHeight := tallest(hint, hintBegin, hintHabits, hintCount, hintForfeit, coach.AdviceRewound, hintPassed+level.Try)

	r.CutTop(widget.Gap)
	card := r.CutTop(min(max(taskHeight+hintHeight+toolsHeight, ui.Row())+2*padding-4, r.H/2)).Inset(8, 0)
	r.CutTop(widget.Gap)
	fill, border := sprites.TaughtSoft, sprites.Taught
	if standing.Testing {
		fill, border = sprites.AccentSoft, sprites.Accent
	}
	ui.Card(card, widget.Radius+2, fill, border)
	words := card.Inset(padding, padding-2)
	var tools scene.Rect
	if toolsHeight > 0 {
		tools = words.CutBottom(ui.Row())
	} else {
		tools = scene.Around(words.CutRight(toolsWidth).Centre(), toolsWidth, ui.Row())
	}
	write := func(text string, style scene.Style) {
		text = ui.Hint(text)
		line := words.CutTop(min(ui.ParagraphHeight(text, words.W, style), 3*style.LineHeight()))
		ui.Area(line, widget.Area{Name: text, Tip: ui.TipIfCut(line, text, style)})
		ui.Paragraph(line, text, style)
	}
	said, hinted := taskOf(level, s.Run.Phase()), s.hint(standing)
	words.CutTop(max(words.H-tallest(task, said)-tallest(hint, hinted), 0) / 2)
	write(said, task)
	write(hinted, hint)
	bar.Draw(ui, tools, s.tools(ui, standing, toolsHeight == 0)...)
}

// taskOf is what the card says in a phase, which is nil if an edit has taken it away.
func taskOf(level *levels.Level, phase *levels.Phase) string {
	if phase != nil && phase.Say != "" {
		return phase.Say
	}
	return cmp.Or(level.About, level.Name)
}

// tools keep together at the right if they stand beside the words.
func (s *Stay) tools(ui *widget.UI, standing sim.Standing, beside bool) []bar.Tool {
	figures, buttons := countTool(ui, standing), s.buttons(standing)
	if standing.Testing {
		figures = resultsTool(ui, standing)
	}
	buttons[0].Apart = beside
	if beside {
		return append([]bar.Tool{bar.Spacer, figures}, buttons...)
	}
	return append([]bar.Tool{figures, bar.Spacer}, buttons...)
}

func (s *Stay) buttons(standing sim.Standing) []bar.Tool {
	if standing.Testing {
		skip := widget.Button{Label: skipLabel, Tip: input.Bindings[input.NextPhase].Chord.Tip("Go straight to the result"), Icon: widget.Skip, Do: s.Skip}
		return []bar.Tool{{Button: skip, Rank: bar.Essential}}
	}
	chart := widget.Button{Label: MapLabel, Tip: "Her marks, and the other levels", Icon: MapIcon, Look: widget.Quiet, Do: s.ShowMap}
	again := s.againButton()
	again.Icon, again.Bare, again.Look = againIcon, true, widget.Quiet
	test := widget.Button{Label: TestLabel, Tip: input.Bindings[input.TestHer].Chord.Tip("Test her now, in layouts that she has never met"), Do: s.TakeTest}
	if standing.Stars == 0 {
		test.Look = widget.Strong
		return []bar.Tool{{Button: chart, Rank: 2}, {Button: again, Rank: 1}, {Button: test, Rank: bar.Essential}}
	}
	test.Icon, test.Bare, test.Look = widget.Target, true, widget.Quiet
	return []bar.Tool{{Button: chart, Rank: 3}, {Button: again, Rank: 1}, {Button: test, Rank: 2}, {Button: s.nextButton(), Rank: bar.Essential}}
}

func (s *Stay) againButton() widget.Button {
	return widget.Button{Label: AgainLabel, Tip: input.Bindings[input.StartOver].Chord.Tip(AgainLabel + ", with her as she came in"), Do: s.BeginAgain}
}

func (s *Stay) nextButton() widget.Button {
	if s.Course.Next(s.Run.Creatures()[0].Self.School) == Finished {
		return widget.Button{Label: "Her marks", Tip: "She has passed every level", Look: widget.Strong, Do: s.GoOn}
	}
	return widget.Button{Label: "Next level", Tip: "Take her along to the next that she has yet to pass", Look: widget.Strong, Do: s.GoOn}
}

// countTool has her lessons, over the stars that she has or else those that a pass would now earn.
func countTool(ui *widget.UI, standing sim.Standing) bar.Tool {
	const starSize = 6.5
	count, bold, small := lessonsInWords(standing.Lessons), scene.Style{Size: 15, Bold: true}, scene.Style{Size: 12, Color: sprites.Muted}
	stars, terms := standing.Stars, ""
	if stars == 0 {
		stars, terms = standing.Test.Stars(standing.Lessons), "for a pass"
	}
	most := (levels.TopMark + 1 - stars) * standing.Test.Par
	if terms != "" && stars > 1 {
		terms = "for up to " + widget.Count(most)
	}
	tip := fmt.Sprintf("A pass earns three stars after at most %s, and two after at most %d", lessonsInWords(standing.Test.Par), 2*standing.Test.Par)
	width := max(ui.Measure(count, bold), starsWidth(starSize)+4+ui.Measure(terms, small)) + 2
	return bar.Tool{Width: width, Rank: bar.Essential, Draw: func(r scene.Rect) {
		ui.Area(r, widget.Area{Name: count, Tip: tip})
		r = scene.Around(r.Centre(), r.W, 36)
		ui.Label(r.CutTop(20), count, bold)
		drawStars(ui, r.CutLeft(starsWidth(starSize)).Centre(), starSize, stars)
		r.CutLeft(4)
		ui.Label(r, terms, small)
	}}
}

func resultsTool(ui *widget.UI, standing sim.Standing) bar.Tool {
	needs, style := fmt.Sprintf("She needs %d", standing.Test.Pass), scene.Style{Size: 13, Color: sprites.Muted}
	words := ui.Measure(needs, style) + 8
	return bar.Tool{Width: 30*float64(standing.Test.Trials) + words, Rank: bar.Essential, Draw: func(r scene.Rect) {
		ui.Label(r.CutRight(words).Inset(3, 0), needs, style)
		drawResults(ui, r, standing)
	}}
}
