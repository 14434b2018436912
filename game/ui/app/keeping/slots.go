package keeping

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"slices"
	"strings"

	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/editor"
)

const (
	// RunExtension ends the name of a saved run.
	RunExtension = ".run"
	// briefEnding marks the name of a run that is barely begun, so that the
	// picker can sort any number of autosaves without reading them.
	briefEnding = ".brief" + RunExtension
	// BriefActs is the most moves and clicks in a run that is barely begun.
	BriefActs = 3
)

// IsBrief reports whether a slot holds a run that is barely begun.
func IsBrief(slot string) bool { return strings.HasSuffix(slot, briefEnding) }

// Keep writes a run to a new slot, and only then empties the one that it had, if
// any. No slot is written twice, so two windows that go on from one autosave
// cannot overwrite each other. It returns the run's slot, which an error leaves as it was.
func Keep(files host.Files, run *sim.Run, tie editor.Tie, had string) (slot string, err error) {
	ending := RunExtension
	if barelyBegun(run) {
		ending = briefEnding
	}
	stem := Stem(run) + "-"
	if had != "" {
		stem = lineOf(had)
	}
	name := stem + strings.ToLower(rand.Text()[:8]) + ending
	data, err := Encode(run)
	if err == nil {
		err = files.Keep(name, data)
	}
	if err != nil {
		return had, err
	}
	keepTie(files, name, run, tie)
	if had != "" {
		// The run is safe. At worst the picker offers its earlier state too.
		_ = Forget(files, had)
	}
	return name, nil
}

// lineOf is how the names begin of all the slots that go on from one another.
func lineOf(slot string) string {
	first, _, _ := strings.Cut(slot, ".")
	return first + "."
}

// Latest is the newest slot that has gone on from one that is now empty, or else that one.
func Latest(files host.Files, slot string) string {
	slots, _ := Autosaves(files)
	slots = slices.DeleteFunc(slots, func(other host.Slot) bool { return lineOf(other.Name) != lineOf(slot) })
	if len(slots) == 0 || slices.ContainsFunc(slots, func(other host.Slot) bool { return other.Name == slot }) {
		return slot
	}
	return slots[0].Name
}

// Forget deletes an autosave.
func Forget(files host.Files, slot string) error {
	return cmp.Or(files.Forget(slot), files.Forget(slot+tieEnding))
}

// barelyBegun reports whether the player has made only a few moves or clicks.
// One edit or one loaded brain may stand for much work.
func barelyBegun(run *sim.Run) bool {
	slight := []sim.Op{sim.OpOverride, sim.OpClick, sim.OpDrag, sim.OpWork, sim.OpNewTrial}
	commands := slices.DeleteFunc(slices.Clone(run.Commands()), sim.Command.Founds)
	return len(commands) <= BriefActs && (len(commands) > 0 || run.End() == 0) &&
		!slices.ContainsFunc(commands, func(c sim.Command) bool { return !slices.Contains(slight, c.Op) })
}

// Autosaves lists the kept runs, newest first.
func Autosaves(files host.Files) ([]host.Slot, error) {
	slots, err := files.Slots()
	slots = slices.DeleteFunc(slots, func(slot host.Slot) bool { return !strings.HasSuffix(slot.Name, RunExtension) })
	slices.SortFunc(slots, func(a, b host.Slot) int { return b.Written.Compare(a.Written) })
	return slots, err
}

// Encode returns a run as it is saved.
func Encode(run *sim.Run) ([]byte, error) {
	var data bytes.Buffer
	err := run.Save(&data)
	return data.Bytes(), err
}
