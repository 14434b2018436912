package film

import (
	"slices"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/input"
	"vivarium/sprites"
	"vivarium/world"
)

// drawKeys shows the teacher's latest keys, the newest on the right and lit
// while it acts.
func (c *composer) drawKeys(strip scene.Rect, run *sim.Run, her *sim.Creature) {
	const shownTicks = 6
	moves := run.Level().World.Offer().Moves
	for ago := range min(her.Trail.Len(), shownTicks) {
		step := her.Trail.Ago(ago)
		switch {
		case !step.Taught:
		case int(step.Move) >= len(moves):
			c.drawKey(&strip, "W", world.Point{}, ago == 0)
		default:
			const digitKeys = 10 // the tenth door is on the key 0
			door := slices.Index(input.Unsteered(run.Level().World.Offer()), step.Move) + 1
			if door == digitKeys {
				door = 0
			}
			c.drawKey(&strip, strconv.Itoa(door), moves[step.Move].Heading, ago == 0)
		}
		if step.Click > 0 {
			c.drawKey(&strip, "Enter", world.Point{}, ago == 0)
		} else if step.Click < 0 {
			c.drawKey(&strip, "Backspace", world.Point{}, ago == 0)
		}
	}
}

// drawKey cuts a key cap from the right of a strip, with an arrow if there is a heading.
func (c *composer) drawKey(strip *scene.Rect, label string, heading world.Point, lit bool) {
	s, style := &c.scene, scene.Style{Size: 13, Bold: true, Align: scene.Centre}
	width := max(s.Measure(label, style)+14, strip.H)
	if width > strip.W {
		strip.W = 0
		return
	}
	key, fill, edge := strip.CutRight(width), sprites.Panel, sprites.Faint
	strip.CutRight(4)
	if lit {
		fill, edge = sprites.TaughtSoft, sprites.Taught
	}
	s.Box(key, 5, edge)
	key.H -= 2
	s.Box(key.Inset(1.5, 1.5), 4, fill)
	along := scene.Point(heading).Unit().Mul(7)
	if heading != (world.Point{}) {
		s.Arrow(key.Centre().Sub(along), key.Centre().Add(along), 2, sprites.Ink)
	} else {
		s.Label(key, label, style)
	}
}
