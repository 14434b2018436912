package timeline

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/lab"
	"vivarium/game/sim"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// leastSpan keeps a young run from filling the timeline.
const leastSpan = 40

// ruler turns ticks into x and back.
type ruler struct {
	scene.Rect
	span int
}

func (r ruler) x(tick int) float64 { return r.X + r.W*float64(tick)/float64(r.span) }

func (r ruler) tick(x float64) int {
	return int(math.Round(min(max((x-r.X)/r.W, 0), 1) * float64(r.span)))
}

func (r ruler) between(from, to int, top, height float64) scene.Rect {
	return scene.R(r.x(from), top, max(r.x(to)-r.x(from), 1.5), height)
}

// track is the ruler of a strip that fills r.
func (t *Timeline) track(r scene.Rect) ruler {
	return ruler{scene.R(r.X+6, r.Y+9, max(r.W-12, 1), r.H-18), max(t.run.End(), leastSpan)}
}

// Place is where a tick shows on a strip that fills r.
func (t *Timeline) Place(r scene.Rect, tick int) scene.Point {
	track := t.track(r)
	return scene.Pt(track.x(tick), track.Centre().Y)
}

// Draw fills r with the strip.
func (t *Timeline) Draw(ui *widget.UI, r scene.Rect) {
	end := t.run.End()
	track := t.track(r)
	tip := "Drag to any tick. Tall bars are successes and short ones failures. Orange marks teaching, and triangles your clicks."
	free := t.selected.Creature().TimeLimit() == 0 && len(t.selected.Creature().Apparatus()) > 0
	if free {
		tip = "Drag to any tick. Dark bars are presses, and teal ones above them rewards. Orange marks teaching, and triangles your clicks."
	}
	ui.Area(r, widget.Area{Name: "Timeline", Tip: tip, Drag: func(d widget.Drag) { t.scrub(d, track) }})

	ui.Box(track.Inset(-2, 0), 4, sprites.Well)
	ui.Fill(track.between(0, end, track.Y, track.H), sprites.Border)
	if free {
		t.drawRecord(ui, track)
	} else {
		drawTrials(ui, track, t.Trials())
	}
	t.drawCommands(ui, track)
	if t.run.Tick() < end {
		ui.Fill(track.between(t.run.Tick(), end, r.Y, r.H), sprites.Panel.Fade(0.55))
	}
	if t.marking {
		from, to := t.stretch(end)
		marked := track.between(from, to, r.Y, r.H).Inset(-2, 0)
		ui.Box(marked, 3, sprites.Violet.Fade(0.2))
		ui.Outline(marked, 3, 2, sprites.Violet)
	}
	knob := t.Place(r, t.run.Tick())
	ui.Box(scene.Around(knob, 9, track.H+12), 4.5, sprites.Panel)
	ui.Box(scene.Around(knob, 5, track.H+8), 2.5, sprites.Ink)
}

// drawTrials draws each trial, or run of trials, as high as it succeeded.
func drawTrials(ui *widget.UI, track ruler, trials []lab.Block) {
	for _, trial := range trials {
		box := track.between(max(trial.End-trial.Ticks, 0), trial.End, track.Y, track.H)
		if box.W > 4 {
			box.W--
		}
		if trial.Taught > 0 {
			ui.Fill(scene.R(box.X, track.Bottom()+2, box.W, 4), sprites.Panel.Mix(sprites.Taught, 0.45))
		}
		won := box.H * trial.Part / trial.Whole / 100
		ui.Fill(box.CutBottom(won), sprites.Good)
		ui.Fill(box.CutBottom(box.H/2), sprites.Bad)
	}
}

// drawRecord draws her presses from the foot of the track and her rewards from its
// top, each as long as its rate. A loss is crimson.
func (t *Timeline) drawRecord(ui *widget.UI, track ruler) {
	const leastLength = 3
	for i, blocks := range t.follow(lab.Presses, lab.Rewards) {
		highest := 0.0
		for _, block := range blocks {
			highest = max(highest, math.Abs(block.Part))
		}
		for _, block := range blocks {
			box := track.between(block.End-block.Size, block.End, track.Y, track.H)
			switch length := max(box.H/2*math.Abs(block.Part)/highest, leastLength); {
			case block.Part == 0:
			case i == 0:
				ui.Fill(box.CutBottom(length), sprites.Muted)
			case block.Part > 0:
				ui.Fill(box.CutTop(length), sprites.Good)
			default:
				ui.Fill(box.CutTop(length), sprites.Bad)
			}
		}
	}
}

// drawCommands draws taught moves under the track and clicks over it, and no
// more than one of each to a pixel.
func (t *Timeline) drawCommands(ui *widget.UI, track ruler) {
	taught, clicked := math.Inf(-1), math.Inf(-1)
	commands := t.run.Commands()
	for i := range commands {
		command := &commands[i]
		switch x := track.x(command.Tick); {
		case command.Creature != t.selected.Index():
		case command.Op == sim.OpOverride && x >= taught+1:
			taught = x
			ui.Fill(track.between(command.Tick, min(command.Tick+1, track.span), track.Bottom()+2, 4), sprites.Taught)
		case command.Op == sim.OpWork && x >= clicked+3:
			clicked = x
			ui.Circle(scene.Pt(x, track.Y-4), 2.5, sprites.Accent)
		case command.Op == sim.OpClick && x >= clicked+3:
			clicked = x
			base, tip, c := track.Y-1, track.Y-8, sprites.Good
			if command.Click < 0 {
				base, tip, c = tip, base, sprites.Bad
			}
			ui.Polygon(c, scene.Pt(x-4, base), scene.Pt(x+4, base), scene.Pt(x, tip))
		}
	}
}

// DrawMarked offers a film of the marked stretch in some medium, at the foot of r.
func (t *Timeline) DrawMarked(ui *widget.UI, r scene.Rect, medium string, shoot func(from, to int)) {
	from, to := t.stretch(t.run.End())
	card := scene.Around(r.CutBottom(bar.Height(ui)).Centre(), min(420, r.W), bar.Height(ui))
	ui.Sheet(card)
	ticks := bar.Tool{Width: 90, Stretches: true, Rank: bar.Essential, Draw: func(r scene.Rect) {
		ui.Label(r.Inset(4, 0), "Ticks "+widget.Count(from)+" to "+widget.Count(to), scene.Style{Bold: true})
	}}
	film := widget.Button{Label: "Make a " + medium, Look: widget.Strong, Color: sprites.Violet, Do: bar.When(to > from, func() {
		t.marking = false
		shoot(from, to)
	})}
	bar.Draw(ui, card.Inset(6, 6), ticks, bar.Tool{Button: film, Rank: bar.Essential}, bar.Tool{Button: widget.Button{Label: "Cancel", Icon: widget.Cross, Do: t.ToggleMarking}, Rank: bar.Essential})
}
