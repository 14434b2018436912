package keeping

import (
	"encoding/json"

	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/editor"
)

// tieEnding follows an autosave's name in that of the slot with its level's tie. The
// run itself names no folder, since it may be handed to others.
const tieEnding = ".level"

// keepTie keeps beside an autosave what its run does not hold of the level being edited.
func keepTie(files host.Files, slot string, run *sim.Run, tie editor.Tie) {
	if tie.File == "" && (tie.Text == "" || tie.Text == run.Level().Source.Text) {
		return
	}
	// Without it the run is still safe, and its level is saved as a new file.
	if data, err := json.Marshal(tie); err == nil {
		_ = files.Keep(slot+tieEnding, data)
	}
}

// TieOf is the tie that is kept beside an autosave, or else the zero one.
func TieOf(files host.Files, slot string) (tie editor.Tie) {
	data, err := files.Recall(slot + tieEnding)
	if err != nil || json.Unmarshal(data, &tie) != nil {
		return editor.Tie{}
	}
	return tie
}
