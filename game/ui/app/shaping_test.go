package app

import (
	"testing"
	"time"

	"vivarium/game/ui/input"
	"vivarium/world"
)

func TestTheTutorialOnShapingDoesAsItSays(t *testing.T) {
	d := driveBuiltin(t, "tutorial-shaping")
	d.tap('X')
	d.reach(2)
	d.act(input.Pause)
	d.reach(3)

	// The player sees each press within a tenth of a second, and feeds her.
	const glance = 100 * time.Millisecond
	east, _ := d.Run().Level().World.Offer().MoveNamed("east")
	var took time.Duration
	var presses []int
	for seen := d.Run().Tick(); d.Run().PhaseIndex() == 0 && took < 3*time.Minute; took += glance {
		d.wait(glance)
		if d.Run().Tick() > seen {
			seen = d.Run().Tick()
			if step := d.her().Trail.Ago(0); step.From == (world.Point{X: 3, Y: 1}) && step.Move == east {
				presses = append(presses, seen)
				d.tap('X')
			}
		}
	}
	d.reach(4)
	// Left unfed, she presses about once in 25 ticks.
	if n := len(presses); n < 10 || presses[n-1]-presses[n-10] > 60 {
		t.Errorf("in %v she pressed at ticks %v", took, presses)
	}
	for prompt := 5; prompt <= 7; prompt++ {
		d.act(input.NextPhase)
		d.reach(prompt)
	}
}
