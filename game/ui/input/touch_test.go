package input

import (
	"slices"
	"testing"
)

func TestHintsForTouchNameButtons(t *testing.T) {
	for text, want := range map[string]string{
		"Press Space to watch her test, or N for the result.":     "Tap “Play” to watch her test, or “Next phase” for the result.",
		"Use the arrow keys. Space pauses, and ? shows every key": "Use the arrow buttons. “Pause” pauses, and “Help” shows every button",
		"Press T, for “Test her”: a copy runs. Then click Done.":  "Tap “Test her”: a copy runs. Then tap Done.",
		"To keep it, press E and then Ctrl+S.":                    "To keep it, tap “Edit” and then “Save”.",
		"Press ] to hurry. L repeats a lesson.":                   "Tap “Faster” to hurry. “Repeat my lesson” repeats a lesson.",
		"Press Page Down, or Shift+R.":                            "Tap “Next level”, or “Start over”.",
		"Enter rewards, and Backspace punishes.":                  "“Reward” rewards, and “Punish” punishes.",
		"Press X to drop a pellet. Press C to whistle.":           "Tap “Feed” to drop a pellet. Tap “Whistle” to whistle.",
		"X blows the whistle.":                                    "“Whistle” blows the whistle.",
		NextLevel.Tip():                                           "Next level",
	} {
		if got := ForTouch(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWordsThatOnlyLookLikeKeysAreLeftAlone(t *testing.T) {
	for _, text := range []string{
		"Enter the maze. Space is short. A mouse waits between A and B.",
		"Will she press the lever? Each press earns a click.",
		"G is the cheese, at [2, 3]. Room B leads on, with R as a trap.",
		"A key opens the door (twice)",
	} {
		if got := ForTouch(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestAHintNamesActionsByKeyOrLabel(t *testing.T) {
	named := Named("Mark the way and save her. Press N, then “Redo”, or take her along.")
	if want := []Action{Redo, TakeAlong, NextPhase}; !slices.Equal(named, want) {
		t.Errorf("got %v, want %v", named, want)
	}
}
