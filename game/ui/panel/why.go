package panel

import (
	"math"
	"strings"

	"vivarium/agents"
	"vivarium/agents/anatomy"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// whyHeight leaves room for a usual answer, so that nothing below it jumps.
func whyHeight(dock scene.Rect) float64 {
	const usualLength, line = 900, 17
	lines := min(math.Ceil(usualLength/dock.W), max(math.Floor(dock.H/110), 3), 5)
	return lineHeight + 10 + line*max(lines, 2)
}

func (f *frame) drawWhy(r scene.Rect) {
	answer, note := f.why()
	ground, ink := sprites.AccentSoft.Mix(sprites.Panel, 0.4), sprites.Accent
	if step, ok := f.latest(); ok && step.Taught && !f.begunAfresh() {
		ground, ink = sprites.TaughtSoft.Mix(sprites.Panel, 0.3), sprites.Taught.Mix(sprites.Ink, 0.25)
	}
	f.Box(r, widget.Radius, ground)
	f.Area(r, widget.Area{Name: "Why?", Tip: answer, Click: func(scene.Point) { f.selectDecider() }})
	r = r.Inset(8, 4)
	title := r.CutTop(lineHeight)
	title.CutLeft(f.Label(title, "Why?", scene.Style{Bold: true, Color: ink}) + 8)
	short, _, _ := strings.Cut(note, ", ")
	f.Label(title, f.fitting(title.W, small(scene.Right), note, short), small(scene.Right))
	f.Paragraph(r, answer, f.shrunk(r, answer, scene.Style{Size: 13}))
}

// begunAfresh reports that her trial was cut short after her latest step.
func (f *frame) begunAfresh() bool {
	step, moved := f.latest()
	return moved && !step.Last && f.her.Trial.Ticks == 0
}

// why is her reason for the latest tick's choice, and a note on what came of it.
func (f *frame) why() (answer, note string) {
	step, moved := f.latest()
	note = f.her.Name
	if moved && !step.Last && !f.begunAfresh() {
		note += "'s last move"
	}
	switch offer := f.Run.Level().World.Offer(); {
	case !moved:
	case f.begunAfresh():
		return "A new trial has begun, and there has been no move in it yet.", note
	case step.Last && f.her.Last.Success:
		return "The trial ended in success. On its last tick there is nothing to choose.", note
	case step.Last:
		return "The trial ended in failure. On its last tick there is nothing to choose.", note
	case f.her.Next.Sensed || f.her.Trial.Concluded:
		// She has looked about again, and her brain no longer holds that choice.
		return "She or her world has been changed since that move. Step on for her next reason.", note
	case step.Taught && f.her.Guest != nil:
		note = "taught " + offer.MoveName(step.Move)
	case step.Taught && step.Proposed == step.Move:
		note = "taught " + offer.MoveName(step.Move) + ", her own choice too"
	case step.Taught:
		note = "taught " + offer.MoveName(step.Move) + ", but she chose " + offer.MoveName(step.Proposed)
	case f.her.Smells():
	case has[anatomy.Network](f.her):
		if here, known := f.her.Brain.(anatomy.Network).Firing(); known {
			note += ", from " + here.Name(&f.atlas)
		}
	case f.shows(f.her.Sensed(), step.From): // A saved run does not keep what she sensed.
		note += ", from " + f.atlas.Situation(f.her.Sensed())
	}
	if explainer, ok := f.her.Brain.(agents.Explainer); ok {
		return explainer.Why(&f.atlas), note
	}
	return f.her.Agent.Kind.Title + " gives no reasons.", note
}
