package school

import (
	"fmt"
	"math"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/input"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world/lists"
)

// result is the sheet that ends a test.
type result struct {
	window   Window
	standing sim.Standing
	portrait sprites.Sprite

	title, caption string
	// stars is 0 unless this test earned a mark.
	stars   int
	buttons []widget.Button
	shown   time.Duration
}

func (s *Stay) result() *result {
	standing, her := s.Run.Standing(), s.Run.Creatures()[0]
	r := &result{window: s.Window, standing: standing, portrait: view.Portrait(her.Learner, her.Self.Identity)}
	r.buttons = []widget.Button{s.againButton(), {Label: "Back to lessons", Do: s.Window.Close}}
	wins := lists.Count(standing.Results, func(won bool) bool { return won })
	switch {
	case s.Run.Verdict() == sim.Forfeit:
		r.title, r.caption = "No mark", hintForfeit
	case wins < standing.Test.Pass:
		r.title = "Not yet"
		r.caption = fmt.Sprintf("She managed %d of %d, and needs %d. She has forgotten nothing, so show her a little more.",
			wins, standing.Test.Trials, standing.Test.Pass)
	default:
		r.title, r.caption, r.stars = s.name()+" has passed!", praise(standing), standing.Stars
		r.buttons = append(lists.Map(s.Films(), s.closing), s.nextButton())
	}
	return r
}

// closing has a film's button take the sheet away, as the screen under it shows how far the film has come.
func (s *Stay) closing(b widget.Button) widget.Button {
	film := b.Do
	b.Do = bar.When(film != nil, func() {
		s.Window.Close()
		film()
	})
	return b
}

func praise(standing sim.Standing) string {
	took := "It took " + lessonsInWords(standing.Lessons)
	switch {
	case standing.Lessons == 0:
		return "With no lesson at all! What she knew already was enough."
	case standing.Stars > standing.Test.Stars(standing.Lessons):
		return "She still knows it, and keeps her best mark."
	case standing.Stars == levels.TopMark:
		return took + ", which earns the top mark."
	}
	return fmt.Sprintf("%s. The top mark is for %s at most.", took, widget.Count(standing.Test.Par))
}

func (r *result) Handle(e input.Event) bool {
	if confirms(e) {
		r.buttons[len(r.buttons)-1].Do()
	}
	return e.Key == input.Enter
}

// starTime is how long each star takes to come in, after the one before.
const starTime = 300 * time.Millisecond

func (r *result) Advance(elapsed time.Duration) bool {
	moving := r.shown < time.Duration(r.stars)*starTime
	r.shown += elapsed
	return moving
}

func (r *result) Draw(ui *widget.UI, area scene.Rect) {
	const width, pictureHeight, resultsHeight = 420, 96, 40
	style := scene.Style{Size: 15, Align: scene.Centre}
	words := 3 * style.LineHeight()
	if r.stars > 0 {
		words = 2 * style.LineHeight()
	}
	inside := r.window.Frame(area, r.title, width, pictureHeight+resultsHeight+words+ui.Row()+3*widget.Gap)
	drawChoices(ui, &inside, r.buttons...)
	caption := inside.CutBottom(words)
	ui.Area(caption, widget.Area{Name: r.title})
	ui.Paragraph(ui.Middle(caption, r.caption, style), r.caption, style)
	row := inside.CutBottom(resultsHeight)
	drawResults(ui, scene.Around(row.Centre(), min(32*float64(r.standing.Test.Trials), row.W), row.H), r.standing)
	if r.stars == 0 {
		ui.Sprite(r.portrait, inside.Centre(), inside.H)
		return
	}
	radius := inside.H * 0.34
	drawStars(ui, inside.Centre(), radius, 0)
	for i := range r.stars {
		if grown := min(r.shown.Seconds()/starTime.Seconds()-float64(i), 1); grown > 0 {
			drawStar(ui, starPlace(inside.Centre(), radius, i), radius*(grown+0.6*math.Sin(math.Pi*grown)), true)
		}
	}
}
