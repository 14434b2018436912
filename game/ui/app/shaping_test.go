package app

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"vivarium/game/ui/input"
	"vivarium/world"
	"vivarium/world/lists"
)

func TestTheTutorialOnShapingDoesAsItSays(t *testing.T) {
	d := driveBuiltin(t, "tutorial-shaping")
	d.tap('X')
	d.reach(2)
	d.act(input.Pause)
	d.reach(3)

	// The player sees each press within half a second, and feeds her.
	const glance = 500 * time.Millisecond
	east, _ := d.Run().Level().World.Offer().MoveNamed("east")
	var took time.Duration
	var presses []int
	for seen := d.Run().Tick(); d.Run().PhaseIndex() == 0 && took < 5*time.Minute; took += glance {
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
	lately := lists.Count(presses, func(tick int) bool { return tick > 140 })
	d.wantVerdict(fmt.Sprintf("It worked: she pressed %d times", lately))
	for prompt := 5; prompt <= 7; prompt++ {
		d.act(input.NextPhase)
		d.reach(prompt)
	}
	d.wantVerdict("You have shaped a habit")

	// On a branch in which she gets one pellet and no more, the verdicts are others.
	d.play.Seek(1)
	d.tap('X')
	d.act(input.NextPhase)
	d.reach(4)
	d.wantVerdict("She is not shaped")
	for prompt := 5; prompt <= 7; prompt++ {
		d.act(input.NextPhase)
		d.reach(prompt)
	}
	d.wantVerdict("You have seen the box pay her")
}

func (d *driver) wantVerdict(beginning string) {
	d.t.Helper()
	if text := d.play.tutor.Text(d.play.tutor.Prompt()); !strings.HasPrefix(text, beginning) {
		d.t.Errorf("the prompt says %q, want %q", text, beginning)
	}
}
