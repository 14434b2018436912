// Package coach tells the player how a run stands, and what to try next.
package coach

import (
	"cmp"

	"vivarium/game/gfx/scene"
	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
)

// Advice for particular moments.
const (
	AdviceRewound = "This is the past. Space plays it again, and a move of yours starts a new branch."
	AdviceRetest  = "This is a test that she has taken. Space plays it again."
	AdviceArrived = "She made it. Press Space to watch her try alone, or lead her again."
	AdviceFrozen  = "Her learning is frozen, so she learns nothing from being led."
	AdviceForfeit = "The level or her brain was changed, so the puzzle no longer counts. Undo that, or start over."
	AdviceSpent   = "That was the last lesson. Press Space for her test, or undo some of it."
	AdviceTest    = "Now she is on her own. Press Space to watch her test, or N for the result."
	AdviceMarking = "Drag along the timeline to mark a stretch, then film it."
)

// Situation is all that the coach goes by. It is made afresh for each frame.
type Situation struct {
	Run *sim.Run
	// Creature is the selected one.
	Creature *sim.Creature
	Paused   bool
	// Marking says that the player is marking a stretch of the timeline, and OnVariant
	// that the player is teaching less than the whole task.
	Marking, OnVariant bool
	// Course is the level's place in a pupil's course, as in "3 of 12", or "".
	Course string
}

// Advice is what to try next.
func (s Situation) Advice() string {
	c := s.Creature
	switch {
	case s.Marking:
		return AdviceMarking
	case s.Run.Tick() < s.Run.End():
		return AdviceInPast(s.Run)
	case s.Run.Verdict() == sim.Forfeit:
		return AdviceForfeit
	case s.Run.Testing():
		return AdviceTest
	case c.Lessons.Taking.ByHand > 0 && s.Run.Frozen(c):
		return AdviceFrozen
	case s.Paused && c.Ending() && s.testIsNext():
		return AdviceSpent
	case s.OnVariant:
		return kinds.Of(s.Run.Level()).Variants.Advice
	case s.Paused && c.Body.Outcome == world.Success && c.Lessons.Taking.ByHand > 0 && s.Run.Verdict() == sim.NoPuzzle && len(s.Run.Level().World.Offer().Variants) == 0:
		return AdviceArrived
	}
	return s.usualAdvice(s.Paused)
}

// AdviceInPast offers a new branch only where a move would be taken.
func AdviceInPast(run *sim.Run) string {
	if run.Testing() {
		return AdviceRetest
	}
	return AdviceRewound
}

// testIsNext reports whether a puzzle's test follows the present trial.
func (s Situation) testIsNext() bool {
	next := s.Run.PhaseAfterTrial()
	return next != nil && next.Pass > 0
}

// UsualAdvice is what to try while nothing in particular has happened.
func (s Situation) UsualAdvice() string { return s.usualAdvice(true) }

func (s Situation) usualAdvice(paused bool) string {
	level, space := s.Run.Level(), " Space pauses"
	if paused {
		space = " Space lets her try"
	}
	try := level.Try
	// What to try is for the level's own creature, but a puzzle's is also its task.
	if _, replaced := level.Replaced(); (replaced || s.Creature.Self.Adapts) && s.Run.Verdict() == sim.NoPuzzle {
		try = ""
	}
	return cmp.Or(try, kinds.Advice(level)+space+".")
}

// usualStory leaves out what to watch for in the level's own learner, if another, a newcomer or a program has taken her place.
func (s Situation) usualStory() string {
	level := s.Run.Level()
	_, replaced := level.Replaced()
	if replaced || s.Creature.Self.Adapts || s.Run.Creatures()[0].Guest != nil && len(s.Run.Creatures()) == 1 {
		return level.About
	}
	return cmp.Or(level.Watch, level.About)
}

// story is what is going on.
func (s Situation) story() string {
	if phase := s.Run.Phase(); phase != nil && phase.Say != "" {
		return s.attributed(phase.Say)
	}
	return s.attributed(s.usualStory())
}

// attributed says of whom a story was told, if that is not the learner who is here.
func (s Situation) attributed(story string) string {
	if kind, replaced := s.Run.Level().Replaced(); replaced && story != "" {
		return "Written for " + kind.Title + ": " + story
	}
	return story
}

// Stories is all that the level may say of what is going on.
func (s Situation) Stories() []string {
	stories := []string{s.attributed(s.usualStory())}
	for _, phase := range s.Run.Level().Phases {
		stories = append(stories, s.attributed(phase.Say))
	}
	return stories
}

// DrawAdvice takes the top of r for what to try next.
func (s Situation) DrawAdvice(ui *widget.UI, r *scene.Rect) {
	const mostLines = 4
	style := scene.Style{Size: 16, Align: scene.Centre}
	if r.W < 700 || r.H < 380 {
		style.Size = 14
	}
	drawWords(ui, r.CutTop(heightFor(ui, r.W, style, mostLines, s.UsualAdvice(), AdviceForfeit)), s.Advice(), style)
}

// DrawStory takes the foot of r for what is going on, if the world can spare the height.
func (s Situation) DrawStory(ui *widget.UI, r *scene.Rect) {
	const mostLines, leastRoom = 4, 300
	style := scene.Style{Color: sprites.Muted, Align: scene.Centre}
	if r.H >= leastRoom {
		drawWords(ui, r.CutBottom(heightFor(ui, r.W, style, mostLines, s.Stories()...)), s.story(), style)
	}
}

const sideMargin, lineMargin = 14, 4

// heightFor suits the longest of all that may be said in one place, so that the world keeps still.
func heightFor(ui *widget.UI, width float64, style scene.Style, mostLines int, texts ...string) float64 {
	lines := 0
	for _, text := range texts {
		lines = max(lines, len(ui.Wrap(ui.Hint(text), width-2*sideMargin, style)))
	}
	return float64(min(lines, mostLines))*style.LineHeight() + 2*lineMargin
}

func drawWords(ui *widget.UI, r scene.Rect, text string, style scene.Style) {
	text = ui.Hint(text)
	r = ui.Middle(r.Inset(sideMargin, lineMargin), text, style)
	ui.Area(r, widget.Area{Name: text, Tip: ui.TipIfCut(r, text, style)})
	ui.Paragraph(r, text, style)
}
