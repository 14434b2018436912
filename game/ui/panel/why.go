package panel

import (
	"math"
	"strings"

	"vivarium/agents"
	"vivarium/agents/anatomy"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
)

// whyHeight leaves room for a usual answer, so that nothing below it jumps.
func whyHeight(dock scene.Rect) float64 {
	const usualLength, line = 900, 17
	lines := min(math.Ceil(usualLength/dock.W), max(math.Floor(dock.H/110), 3), 5)
	return base.LineHeight + 10 + line*max(lines, 2)
}

func drawWhy(f *base.Frame, r scene.Rect) {
	answer, note := reason(f)
	ground, ink := sprites.AccentSoft.Mix(sprites.Panel, 0.4), sprites.Accent
	if step, ok := f.Latest(); ok && step.Taught && !begunAfresh(f) {
		ground, ink = sprites.TaughtSoft.Mix(sprites.Panel, 0.3), sprites.Taught.Mix(sprites.Ink, 0.25)
	}
	f.Box(r, widget.Radius, ground)
	f.Area(r, widget.Area{Name: "Why?", Tip: answer, Click: func(scene.Point) {
		if inspector, ok := f.Entry(Brain).Panel.(base.Inspector); ok {
			inspector.SelectDecider(f)
		}
	}})
	r = r.Inset(8, 4)
	title := r.CutTop(base.LineHeight)
	title.CutLeft(f.Label(title, "Why?", scene.Style{Bold: true, Color: ink}) + 8)
	short, _, _ := strings.Cut(note, ", ")
	f.Label(title, f.Fitting(title.W, base.Small(scene.Right), note, short), base.Small(scene.Right))
	f.Paragraph(r, answer, f.Shrunk(r, answer, scene.Style{Size: 13}))
}

// begunAfresh reports that her trial was cut short after her latest step.
func begunAfresh(f *base.Frame) bool {
	step, moved := f.Latest()
	return moved && !step.Last && f.Her.Trial.Ticks == 0
}

// reason is her reason for the latest tick's choice, and a note on what came of it.
func reason(f *base.Frame) (answer, note string) {
	step, moved := f.Latest()
	note = f.Her.Title()
	if moved && !step.Last && !begunAfresh(f) {
		note += "'s last move"
	}
	switch offer := f.Run.Level().World.Offer(); {
	case !moved && base.Has[anatomy.Network](f) && f.Her.Brain.(anatomy.Network).Tick() > 0:
		// Her brain's last choice was made somewhere else.
		return "She has not chosen anything here yet.", note
	case !moved:
	case f.Run.AtRest():
		return "She is resting in her home cage, where there is nothing to choose.", f.Her.Title()
	case begunAfresh(f):
		return "A new trial has begun, and there has been no move in it yet.", note
	case step.Last && f.Her.Last.Success:
		return "The trial ended in success. On its last tick there is nothing to choose.", note
	case step.Last:
		return "The trial ended in failure. On its last tick there is nothing to choose.", note
	case f.Her.Next.Sensed || f.Her.Trial.Concluded:
		// She has looked about again, and her brain no longer holds that choice.
		return "She or her world has been changed since that move. Step on for her next reason.", note
	case step.Taught && f.Her.Guest != nil:
		note = "taught " + offer.MoveName(step.Move)
	case step.Taught && step.Proposed == step.Move:
		note = "taught " + offer.MoveName(step.Move) + ", her own choice too"
	case step.Taught && step.Proposed == world.Wait:
		note = "taught " + offer.MoveName(step.Move) + ", but she would have kept still"
	case step.Taught:
		note = "taught " + offer.MoveName(step.Move) + ", but she chose " + offer.MoveName(step.Proposed)
	case f.Her.Smells():
	case base.Has[anatomy.Network](f):
		if here, known := f.Her.Brain.(anatomy.Network).Firing(); known {
			note += ", from " + here.Name(&f.Atlas)
		}
	case f.Atlas.Shows(f.Her.Sensed(), step.From): // A saved run does not keep what she sensed.
		note += ", from " + f.Atlas.Situation(f.Her.Sensed())
	}
	if explainer, ok := f.Her.Brain.(agents.Explainer); ok {
		return explainer.Why(&f.Atlas), note
	}
	return f.Her.Agent.Kind.Title + " gives no reasons.", note
}
