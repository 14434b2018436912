package tutor_test

import (
	"testing"

	"vivarium/game/sim"
	"vivarium/game/ui/app/tutor"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
)

type idle struct{}

func (idle) AwaitHand()      {}
func (idle) RunToNextPhase() {}

func TestACorrectionGoesOnceThePromptIsMet(t *testing.T) {
	run, err := sim.Open("doors.toml", []byte(`[world]
kind = "rooms"
doors = 3
path = [2, 1, 1, 2, 3, 3]
[[agent]]
learner = "mona"
[[prompt]]
say = "Teach the ends."
until = "lesson"
lesson = "ends"
`), 1)
	if err != nil {
		t.Fatal(err)
	}
	var board widget.Notices
	guide := tutor.New(run, view.SelectFirst(run), &board, idle{})
	guide.Did(tutor.DidLesson)
	if len(board.List) != 1 || guide.Prompt() == nil {
		t.Fatalf("after a whole trial: notices %v, prompt %v", board.List, guide.Prompt())
	}
	if err := run.Do(sim.NewTrialOf(0, guide.Prompt().Wants(run.Level().World.Offer()))); err != nil {
		t.Fatal(err)
	}
	guide.Did(tutor.DidLesson)
	if len(board.List) != 0 || guide.Prompt() != nil {
		t.Errorf("after an ends trial: notices %v, prompt %v", board.List, guide.Prompt())
	}
}
