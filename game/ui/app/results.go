package app

import (
	"fmt"
	"slices"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/hosting"
	"vivarium/game/ui/app/pacing"
	"vivarium/game/ui/app/tutor"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
)

const examTrials = 100

// exam is the dialog in which a copy of a creature is tested.
type exam struct {
	*sim.Exam
	// name is hers, and guest that of the first creature, who may be a program.
	name, guest string
	now         func() time.Time
	host        *hosting.Host
	// ended is called once the last trial has run, and leave closes the dialog.
	ended, leave func()
	over         bool
	// other is the button for the other test, in a level with a fixed maze.
	other []widget.Button
}

func (s *session) examine() { s.examineWith() }

func (s *session) examineWith(settings ...levels.Setting) {
	s.teacher.LetGo()
	e := &exam{
		host: s.host, guest: s.run.Creatures()[0].Name,
		Exam: s.run.ExamineWith(s.selected.Index(), examTrials, settings...), name: s.selected.Creature().Title(),
		now: s.app.now, ended: func() { s.tutor.Did(tutor.DidTest) }, leave: s.app.closeDialog,
	}
	switch {
	case len(settings) > 0:
		e.other = []widget.Button{{Label: "In her own maze", Tip: "Test her in the maze of this run", Do: s.examine}}
	case e.Level().HasFixedMaze():
		e.other = []widget.Button{{Label: "In new mazes", Tip: "Test her in mazes that she has never met, another for each trial", Do: func() { s.examineWith(levels.FreshMazes) }}}
	}
	s.app.showDialog(e)
}

func (e *exam) Handle(input.Event) bool { return false }

func (e *exam) Advance(time.Duration) bool {
	if e.over {
		return false
	}
	for deadline := e.now().Add(pacing.FrameBudget); !e.over && e.now().Before(deadline); {
		switch {
		case !e.NeedsProgram():
			e.over = e.Exam.Advance(64)
		case e.host.Await(e.Await):
			e.over = e.Exam.Advance(1)
		case !e.host.Waiting():
			e.leave()
			return true
		}
	}
	// No tick of the run's is owed for the exam's waiting.
	e.host.Cancel()
	if e.over {
		e.ended()
	}
	return true
}

func (e *exam) Draw(ui *widget.UI, r scene.Rect) {
	height, layouts := float64(scoreHeight+examExtra), e.layouts()
	if layouts != "" {
		height += examExtra
	}
	inside := frameDialog(ui, r, "Test: "+e.name, 460, height, e.leave)
	done := widget.Button{Label: "Done", Look: widget.Strong, Do: e.leave}
	if e.Stint != nil {
		e.drawStint(ui, inside, done)
		return
	}
	caption := fmt.Sprintf("Testing a copy of her: trial %d of %d…", e.Trials+1, e.Of)
	if e.NeedsProgram() {
		caption = fmt.Sprintf("Testing with %s, as fast as it answers: trial %d of %d…", e.guest, e.Trials+1, e.Of)
	}
	if e.over {
		caption = e.summary()
	}
	card := cardOf(e.Score, e.Of, layouts+caption)
	card.note = e.directness()
	card.draw(ui, inside, append(slices.Clip(e.other), done)...)
}

// layouts is a sentence on where she is tested, if there is more than one layout that it could be.
func (e *exam) layouts() string {
	switch level := e.Level(); {
	case level.World.Offer().Draws.Anew():
		return "Each trial has " + level.DrawsInWords() + ", drawn for this test and not from her run. "
	case level.World.Offer().Draws.Any():
		return "Each trial has " + level.DrawsInWords() + ". "
	case level.HasFixedMaze():
		return "Every trial is in the maze of this run. "
	}
	return ""
}

// directness says how her wins compare with the shortest way, if she has any.
func (e *exam) directness() remark {
	const wandering = 3
	if e.Fewest == 0 {
		return remark{}
	}
	times := float64(e.Moves) / float64(e.Fewest)
	text, more := fmt.Sprintf("Her wins took %.1f times the fewest moves", times), ""
	if e.Level().World.Offer().Draws.Any() {
		more = fmt.Sprintf(" Of them, %d took at most twice.", e.Direct)
	}
	switch {
	case e.Moves == e.Fewest:
		return remark{"Her wins took the fewest moves.", sprites.Good}
	case times >= wandering:
		return remark{text + ": far from direct." + more, sprites.Bad}
	}
	return remark{text + "." + more, sprites.Ink}
}

func (e *exam) summary() string {
	caption := fmt.Sprintf("A copy of her ran %d trials unaided, learning nothing, at %.1f ticks a trial. ", e.Of, float64(e.Ticks)/float64(e.Of))
	switch {
	case e.NeedsProgram():
		return fmt.Sprintf("She ran %d trials unaided, at %.1f ticks a trial. A program cannot be copied, so %s itself took part, and was told to learn nothing.",
			e.Of, float64(e.Ticks)/float64(e.Of), e.guest)
	case e.Test != nil && e.Test.Trials > 0:
		return caption + fmt.Sprintf("It went by the rules of the puzzle's test, where she needs %d of %d.", e.Test.Pass, e.Test.Trials)
	case e.Test != nil:
		return caption + "It went by the rules of the puzzle's test."
	case e.Endless:
		return caption + "To come near an attractant's place was a success."
	}
	return caption + "She herself is as she was."
}

// remark is a line that qualifies a score.
type remark struct {
	text  string
	color sprites.Color
}

// examExtra is the room that an exam needs for its remark.
const examExtra = 40

const scoreHeight = 196

// scorecard is a figure and a bar, over some words.
type scorecard struct {
	figure, unit string
	// share is how much of the bar is filled.
	share   float64
	note    remark
	caption string
}

// cardOf counts only the trials that have been run, of so many.
func cardOf(score sim.Score, of int, caption string) scorecard {
	return scorecard{
		figure: widget.Count(score.Successes), unit: "of " + widget.Count(score.Trials) + " trials succeeded",
		share: float64(score.Successes) / float64(max(of, 1)), caption: caption,
	}
}

func (c scorecard) draw(ui *widget.UI, r scene.Rect, buttons ...widget.Button) {
	tools := []bar.Tool{bar.Spacer}
	for _, b := range buttons {
		tools = append(tools, bar.Tool{Button: b, Rank: bar.Essential})
	}
	bar.Draw(ui, r.CutBottom(ui.Row()), tools...)
	figure := r.CutTop(60)
	ui.Area(figure, widget.Area{Name: c.unit})
	figure.CutLeft(ui.Label(figure, c.figure, scene.Style{Size: 46, Bold: true, Color: sprites.Good}) + 10)
	ui.Label(figure.Move(scene.Pt(0, 9)), c.unit, scene.Style{Size: 17, Color: sprites.Muted})
	ui.Progress(r.CutTop(12), c.share, sprites.Good)
	r.CutTop(14)
	style := (scene.Style{Bold: true, Color: c.note.color})
	if c.note.text != "" {
		ui.Paragraph(r.CutTop(ui.ParagraphHeight(c.note.text, r.W, style)+6), c.note.text, style)
	}
	ui.Paragraph(r, c.caption, scene.Style{})
}

// outcome is the dialog that ends a puzzle.
type outcome struct {
	leave, startOver, goOn func()

	won   bool
	score sim.Score
	pass  int
}

// announceVerdict reports whether a puzzle has just been won or lost.
func (s *session) announceVerdict() bool {
	if s.stay != nil {
		return false
	}
	before := s.verdict
	if s.verdict = s.run.Verdict(); s.verdict == before || s.verdict != sim.Won && s.verdict != sim.Lost || s.viewport.Carrying() || s.timeline.Scrubbing() {
		return false
	}
	o := &outcome{won: s.verdict == sim.Won, leave: s.app.closeDialog, startOver: s.startOver, goOn: s.app.goOn}
	for i, phase := range s.run.Level().Phases {
		if phase.Pass > 0 && o.score.Successes >= o.pass {
			o.score, o.pass = s.run.Creatures()[0].Phases[i], phase.Pass
		}
	}
	s.Halt()
	s.app.showDialog(o)
	return true
}

func (o *outcome) Handle(input.Event) bool    { return false }
func (o *outcome) Advance(time.Duration) bool { return false }

func (o *outcome) Draw(ui *widget.UI, r scene.Rect) {
	title, caption := "Not yet", fmt.Sprintf("She needed %d. Start over, or drag the timeline back and teach her differently.", o.pass)
	buttons := []widget.Button{{Label: "Look back", Do: o.leave}, {Label: "Try again", Look: widget.Strong, Do: o.startOver}}
	if o.won {
		title, caption = "Solved!", fmt.Sprintf("She needed %d, and she did it with no help. Well taught.", o.pass)
		buttons[1] = widget.Button{Label: "On to the next", Look: widget.Strong, Do: o.goOn}
	}
	inside := frameDialog(ui, r, title, 440, scoreHeight, o.leave)
	cardOf(o.score, o.score.Trials, caption).draw(ui, inside, buttons...)
	if o.won && inside.W > 340 {
		ui.Sprite(sprites.Sprite{Kind: sprites.Cheese}, scene.Pt(inside.Right()-30, inside.Y+26), 64)
	}
}
