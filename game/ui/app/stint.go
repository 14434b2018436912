package app

import (
	"fmt"
	"math"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
)

// drawStint shows what she did where there was no trial to win.
func (e *exam) drawStint(ui *widget.UI, r scene.Rect, done widget.Button) {
	stint := e.Stint
	figure := func(tally sim.Tally) string {
		if stint.Event == "" {
			return rewardText(tally.Reward)
		}
		return widget.Count(tally.Count)
	}
	unit := "of reward"
	switch stint.Event {
	case "":
	case levels.Press:
		unit = "presses"
	default:
		unit = stint.Event + "s"
	}
	card := scorecard{figure: figure(stint.Hers), unit: unit + " in " + widget.Count(stint.Ticks) + " ticks", share: float64(stint.Hers.Count) / sim.ExamTimeLimit}
	card.caption = "No trial ends here, so a copy of her ran freely, unaided and learning nothing, with the apparatus as it is now."
	if stint.Untaught == nil {
		card.caption = fmt.Sprintf("No trial ends here, so she ran freely. %s itself took part, and was told to learn nothing.", e.guest)
	} else {
		card.note = remark{"An untaught twin in her place: " + figure(*stint.Untaught) + ".", sprites.Ink}
	}
	if stint.Event == "" && stint.Hers.Reward == 0 && stint.Untaught != nil {
		card.caption = "A copy of her ran freely, with no one to whistle, click or feed her. So this cannot score a trick: ask her for that yourself."
	}
	if stint.Event != "" {
		card.caption += " Her reward came to " + rewardText(stint.Hers.Reward) + "."
	}
	card.draw(ui, r, done)
}

func rewardText(reward float64) string {
	return strconv.FormatFloat(math.Round(10*reward)/10, 'f', -1, 64)
}
