package capture

import (
	"fmt"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// Sign says that a film is being recorded or made, if one is.
func (s *Studio) Sign() string {
	if s.recording != nil {
		return fmt.Sprintf("Recording %.0f s", s.recording.Seconds())
	}
	return s.Darkroom.sign()
}

// Medium is the word for what films are made as.
func (s *Studio) Medium() string {
	if s.Darkroom.makesVideo() {
		return "video"
	}
	return "GIF"
}

// choice is a switch that has a button, and a line in a menu.
type choice struct {
	*keeping.Switch
	label, line string
}

func (c choice) flip() { c.Set(!c.On()) }

func (d *Darkroom) choices() []choice {
	choices := []choice{{&d.brain, "With brain", "Film her brain too"}}
	if d.encoder != nil {
		choices = append(choices, choice{&d.video, "As video", "Film as a video, with sound"})
	}
	return choices
}

// Tools are the sign, and what can still be chosen of a recording under way.
func (s *Studio) Tools(ui *widget.UI) (tools []bar.Tool) {
	sign, style := s.Sign(), scene.Style{Size: 13, Bold: true, Color: sprites.White}
	if sign == "" {
		return nil
	}
	fill := sprites.Violet
	if s.recording != nil {
		fill = sprites.Bad
		for _, c := range s.Darkroom.choices() {
			tools = append(tools, bar.Tool{Button: widget.Button{Label: c.label, Tip: c.line, On: c.On(), Do: c.flip}, Rank: 3})
		}
	}
	return append(tools, bar.Tool{Width: ui.Measure(sign, style) + 38, Rank: 8, Draw: func(r scene.Rect) {
		pill := scene.Around(r.Centre(), r.W, 24)
		ui.Box(pill, pill.H/2, fill)
		ui.Circle(pill.CutLeft(26).Centre(), 5, sprites.White)
		ui.Label(pill, sign, style)
	}})
}

// Items are a menu's lines for films.
func (s *Studio) Items() []widget.Item {
	items := []widget.Item{{Label: "Film the lesson", Icon: widget.Record, Do: s.LessonFilm()}}
	for _, c := range s.Darkroom.choices() {
		items = append(items, widget.Item{Label: c.line, On: c.On(), Do: c.flip})
	}
	return items
}

// LessonButtons make the lesson's film, in each form that the host can. They do nothing if there is no such film.
func (s *Studio) LessonButtons() []widget.Button {
	const tip = "A short film of your lesson, and then her own run"
	buttons := []widget.Button{{Label: "Film a GIF", Tip: tip, Do: s.lessonFilm(false)}}
	if s.Darkroom.encoder != nil {
		buttons = append(buttons, widget.Button{Label: "Film a video", Tip: tip + ", with sound", Do: s.lessonFilm(true)})
	}
	return buttons
}

// DrawOffer offers the film of a lesson at the top of r, for a while after she first wins alone.
func (s *Studio) DrawOffer(ui *widget.UI, r scene.Rect) {
	if !s.offers() || s.LessonFilm() == nil {
		return
	}
	text, style := "She did it alone!", scene.Style{Bold: true}
	tools := []bar.Tool{
		{Width: ui.Measure(text, style) + 14, Rank: 5, Draw: func(r scene.Rect) { ui.Label(r.Inset(6, 0), text, style) }},
	}
	for _, b := range s.LessonButtons() {
		b.Look, b.Color = widget.Strong, sprites.Violet
		tools = append(tools, bar.Tool{Button: b, Rank: bar.Essential})
	}
	dismiss := widget.Button{Label: "No film", Icon: widget.Cross, Bare: true, Look: widget.Quiet, Do: func() { s.offering = 0 }}
	tools = append(tools, bar.Tool{Button: dismiss, Rank: bar.Essential})
	card := scene.Around(r.CutTop(bar.Height(ui)).Centre(), min(bar.Width(ui, tools)+13, r.W), bar.Height(ui))
	ui.Sheet(card)
	bar.Draw(ui, card.Inset(6, 6), tools...)
}
