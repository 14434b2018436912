package keeping

import (
	"strconv"

	"vivarium/game/platform/host"
)

// Switch is a choice of the player's that outlives the program. It is off until they first turn it on.
type Switch struct {
	files host.Files
	slot  string
	on    bool
}

// RecallSwitch finds the switch of a name as it was left.
func RecallSwitch(files host.Files, name string) Switch {
	slot := name + ".switch"
	kept, _ := files.Recall(slot)
	return Switch{files, slot, string(kept) == "true"}
}

// On is how it stands.
func (s *Switch) On() bool { return s.on }

// Set turns it. If that cannot be kept it still holds until the program ends, which is worth no notice.
func (s *Switch) Set(on bool) {
	s.on = on
	_ = s.files.Keep(s.slot, strconv.AppendBool(nil, on))
}
