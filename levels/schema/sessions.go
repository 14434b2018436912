package schema

import (
	"slices"

	"vivarium/levels/patch"
	"vivarium/world"
)

// idleInPhase reports whether a key is only for a session, or only for any other phase, and the phase is not such.
func (s Schema) idleInPhase(key string, phase Property) bool {
	isSession := len(Property{Value: phase.Value.Child("trial")}.Values()) > 0
	switch key {
	case "trial":
		return !s.Level.Endless()
	case "interval", "shuffle":
		return !isSession
	case "trials", "ticks", "rest", "teacher", "route", "delay", "jitter", "mistakes", "pass":
		return isSession
	case "par":
		return phase.Value.Child("pass") == nil
	}
	return false
}

// Quieten turns off those of some lamps and tones that are always on, so that a session can give them.
func (s Schema) Quieten(text *patch.Text, stimuli []string) {
	box, fitted := s.Level.World.(world.Laboratory)
	if !fitted {
		return
	}
	for _, t := range box.LampsAndTones() {
		if path := []string{"world", "legend", t.Symbol}; t.AlwaysOn && slices.Contains(stimuli, t.Name) && s.Tree.At(path) != nil {
			text.Set(join(path, "when"), `"never"`)
		}
	}
}
