package teacher

import (
	"slices"
	"strings"

	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/app/tutor"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
)

// Work works the apparatus at a place by hand, and leaves the run going as it was.
func (t *Teacher) Work(at world.Point) {
	t.RunTapsIfPaused()
	if t.Do(sim.Work(t.Selected.Index(), at)) {
		t.Tutor.Did(tutor.DidWork)
	}
}

// keyedPieces is the apparatus that has keys, in their order.
func (t *Teacher) keyedPieces() []world.Apparatus {
	if in := t.Selected.Creature().World(); in != t.piecesOf {
		pieces := kinds.Pieces(t.Run.Level(), in)
		t.pieces, t.piecesOf = pieces[:min(len(pieces), len(input.Apparatus.Keys))], in
	}
	return t.pieces
}

// workByKey reports whether a key works anything in this world.
func (t *Teacher) workByKey(key input.Key) bool {
	index, pieces := slices.Index(input.Apparatus.Keys, key), t.keyedPieces()
	if index < 0 || index >= len(pieces) {
		return false
	}
	t.Work(pieces[index].At)
	return true
}

// apparatusButtons act as they are pressed, since shaping is a matter of timing.
func (t *Teacher) apparatusButtons(ui *widget.UI) (buttons []widget.Button) {
	for i, piece := range t.keyedPieces() {
		key, name := input.Apparatus.Keys[i], widget.Capital(strings.TrimPrefix(piece.Name, "the "))
		b := widget.Button{Label: name, Tip: input.Chord{Key: key}.Tip(name + ": " + piece.Deed), Icon: keycap(ui, key), Color: sprites.Accent}
		if piece.Feeds && i == 0 {
			b.Label, b.Color = input.Feed, sprites.Good
		}
		b.Hold = func(down bool) {
			if down {
				t.Work(piece.At)
			}
		}
		buttons = append(buttons, b)
	}
	return buttons
}
