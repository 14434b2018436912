package keeping

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"vivarium/game/platform/host"
	"vivarium/game/sim"
)

// A named creature is kept as a brain file, in a slot whose name says how far which run
// had come. She replaces only the selves that she has gone on from, so one that
// another window or another branch has taught stays beside her.

const (
	creatureEnding = ".creature"
	// slipTicks is how many ticks may go with the acts that Undo takes back as mere mistakes.
	slipTicks = 20
)

// Creature is what the picker tells of one that is kept.
type Creature struct {
	sim.Past
	Learner string
	Slot    string
	Written time.Time
}

// Creatures lists those that are kept, newest first. It reads only those that it is not given as known.
func Creatures(files host.Files, known []*Creature) (kept []*Creature, err error) {
	slots, err := files.Slots()
	for _, slot := range slots {
		if !strings.HasSuffix(slot.Name, creatureEnding) {
			continue
		}
		if i := slices.IndexFunc(known, func(c *Creature) bool { return c.Slot == slot.Name && c.Written.Equal(slot.Written) }); i >= 0 {
			kept = append(kept, known[i])
			continue
		}
		creature := &Creature{Slot: slot.Name, Written: slot.Written}
		// One that cannot be read is listed with no name, so that she can be deleted.
		if brain, err := RecallCreature(files, slot.Name); err == nil {
			creature.Past, creature.Learner = brain.Past, brain.Learner
		}
		kept = append(kept, creature)
	}
	slices.SortFunc(kept, func(a, b *Creature) int { return b.Written.Compare(a.Written) })
	return kept, err
}

// RecallCreature reads one that is kept.
func RecallCreature(files host.Files, slot string) (*sim.StoredBrain, error) {
	data, err := files.Recall(slot)
	if err != nil {
		return nil, err
	}
	return sim.ReadBrain(slot, data)
}

// KeepCreature writes her to a slot.
func KeepCreature(files host.Files, slot string, brain *sim.StoredBrain) error {
	var data bytes.Buffer
	if err := brain.Save(&data); err != nil {
		return err
	}
	return files.Keep(slot, data.Bytes())
}

// SlotOfFile is for a creature who comes in a file, which can so be opened twice and kept once.
func SlotOfFile(data []byte) string {
	return fmt.Sprintf("%.8x%s", sha256.Sum256(data), creatureEnding)
}

// SlotOf is for a named creature as she is at a run's End.
func SlotOf(run *sim.Run, her *sim.Creature) string { return lifeOf(run).slot(run, her) }

// life is a history, by its commands and its last tick.
type life struct {
	commands []sim.Command
	end      int
}

func lifeOf(run *sim.Run) life { return life{slices.Clip(run.Commands()), run.End()} }

func (l life) slot(run *sim.Run, her *sim.Creature) string {
	digest, start := sha256.New(), run.StartLevel().Source
	fmt.Fprintln(digest, run.Seed(), start.Text)
	// A saved run is made of the same values.
	_ = json.NewEncoder(digest).Encode(l.commands)
	return fmt.Sprintf("%s.%d.%d.%.8x%s", her.Self.ID, l.end, len(l.commands), digest.Sum(nil), creatureEnding)
}

// beyond counts the commands and ticks that a life has had since it parted from another.
func (l life) beyond(other life) (commands, ticks int) {
	shared, parting := 0, min(l.end, other.end)
	for shared < min(len(l.commands), len(other.commands)) && l.commands[shared] == other.commands[shared] {
		shared++
	}
	for _, each := range []life{l, other} {
		if shared < len(each.commands) {
			parting = min(parting, each.commands[shared].Tick)
		}
	}
	return len(l.commands) - shared, l.end - parting
}

// keepCreatures brings up to date the named creatures of a run, who were last kept as
// another life left them. It returns the life that they are now kept from.
func keepCreatures(files host.Files, run *sim.Run, was life) (life, error) {
	now := lifeOf(run)
	if commands, ticks := now.beyond(was); commands == 0 && ticks == 0 {
		return was, nil
	}
	var failure error
	for _, her := range run.Named() {
		failure = errors.Join(failure, update(files, run, her, was))
	}
	if failure != nil {
		return was, failure
	}
	return now, nil
}

func update(files host.Files, run *sim.Run, her *sim.Creature, was life) error {
	brain, err := her.ExportBrain()
	if err != nil {
		return err
	}
	slots, err := files.Slots()
	if err != nil {
		return err
	}
	slot := SlotOf(run, her)
	var outgrown []string
	for _, old := range slots {
		if old.Name == slot {
			return nil
		}
		commands, went := wentOnFrom(old.Name, run, her, was)
		if !went {
			continue
		}
		outgrown = append(outgrown, old.Name)
		// She may have been renamed in the picker since.
		if earlier, err := RecallCreature(files, old.Name); err == nil && earlier.ID == brain.ID && her.Self.Renamed < commands {
			brain.Identity = earlier.Identity
		}
	}
	if err := KeepCreature(files, slot, brain); err != nil {
		return err
	}
	for _, old := range outgrown {
		// She is safe. At worst the picker offers her earlier self too.
		_ = files.Forget(old)
	}
	return nil
}

// wentOnFrom reports whether she has all that a slot's creature had, but for a slip
// that Undo took back. If so, it counts the run's commands until that one was kept.
func wentOnFrom(slot string, run *sim.Run, her *sim.Creature, was life) (commands int, went bool) {
	if slot == her.Self.From && strings.HasSuffix(slot, creatureEnding) {
		return her.Self.Came + 1, true
	}
	now, end := lifeOf(run), 0
	if _, err := fmt.Sscanf(slot, her.Self.ID+".%d.%d.", &end, &commands); err != nil || commands <= her.Self.Came {
		return 0, false
	}
	if undone, ticks := was.beyond(now); undone <= slips && ticks <= slipTicks && len(was.commands)-undone > her.Self.Came && slot == was.slot(run, her) {
		return len(was.commands) - undone, true
	}
	then := life{now.commands[:min(commands, len(now.commands))], end}
	_, ticks := then.beyond(now)
	return commands, ticks == 0 && slot == then.slot(run, her)
}
