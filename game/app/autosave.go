package app

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"vivarium/game/host"
	"vivarium/game/input"
	"vivarium/game/sim"
)

const (
	// Teaching is saved soon. Ticks alone can be run again, so they wait longer.
	afterTeaching, afterTicks = 5 * time.Second, 25 * time.Second
	mostAutosaves             = 100
	runExtension              = ".run"
)

// autosave keeps a run that the player has had a hand in. Each run has a slot
// of its own, so none replaces another.
type autosave struct {
	slot slot
	kept stamp
	// behind is how long the run has differed from what is kept.
	behind time.Duration
	busy   bool
	// needless says that the run is safe in a file, so a failure loses nothing.
	needless bool
}

// slot is where a run is kept, and the digest of what it was last known to hold.
type slot struct {
	name   string
	digest [sha256.Size]byte
}

// intact reports whether no other window has gone on from the same slot.
func (s slot) intact(files host.Files) bool {
	data, err := files.Recall(s.name)
	return err == nil && sha256.Sum256(data) == s.digest
}

// stamp tells cheaply whether a run has changed.
type stamp struct {
	commands int
	last     sim.Command
	end      int
}

func stampOf(run *sim.Run) stamp {
	commands := run.Commands()
	now := stamp{commands: len(commands), end: run.End()}
	if len(commands) > 0 {
		now.last = commands[len(commands)-1]
	}
	return now
}

func (s *session) unsaved() bool {
	now := stampOf(s.run)
	return now != s.autosave.kept && (now.commands > 0 || s.autosave.slot.name != "")
}

func (s *session) autosaveIfDue(elapsed time.Duration) {
	if !s.unsaved() {
		return
	}
	patience, now := afterTicks, stampOf(s.run)
	if now.end = s.autosave.kept.end; now != s.autosave.kept {
		patience = afterTeaching
	}
	if s.autosave.behind += elapsed; s.autosave.behind >= patience && !s.autosave.busy {
		s.autosaveNow()
	}
}

func (s *session) autosaveNow() {
	if s.autosave.busy {
		s.app.jobs.wait()
	}
	if !s.unsaved() {
		return
	}
	s.autosave = autosave{slot: s.autosave.slot, kept: stampOf(s.run), busy: true}
	run, files, where := s.run.Copy(), s.app.files, s.autosave.slot
	s.app.jobs.start(func() func() {
		err := where.keep(files, run)
		return func() {
			if s.autosave.slot, s.autosave.busy = where, false; err != nil && !s.autosave.needless {
				s.autosave.kept = stamp{}
				s.app.report(fmt.Errorf("cannot autosave: %w", err))
			}
		}
	})
}

// keep writes a run to the slot, or moves to a new one if that is not its own.
func (s *slot) keep(files host.Files, run *sim.Run) error {
	name := s.name
	data, err := encode(run)
	if name == "" || !s.intact(files) {
		name = stemOf(run) + "-" + strings.ToLower(rand.Text()[:8]) + runExtension
	}
	if err == nil {
		err = files.Keep(name, data)
	}
	if err != nil {
		return err
	}
	*s = slot{name, sha256.Sum256(data)}
	slots, err := autosaves(files)
	for _, old := range slots[min(len(slots), mostAutosaves):] {
		err = files.Forget(old.Name)
	}
	return err
}

// autosaves lists the kept runs, newest first.
func autosaves(files host.Files) ([]host.Slot, error) {
	slots, err := files.Slots()
	slots = slices.DeleteFunc(slots, func(slot host.Slot) bool { return !strings.HasSuffix(slot.Name, runExtension) })
	slices.SortFunc(slots, func(a, b host.Slot) int { return b.Written.Compare(a.Written) })
	return slots, err
}

func encode(run *sim.Run) ([]byte, error) {
	var data bytes.Buffer
	err := run.Save(&data)
	return data.Bytes(), err
}

func (a *App) writeRun(name string, run *sim.Run) error {
	data, err := encode(run)
	if err != nil {
		return err
	}
	return a.files.Write(name, data)
}

// save writes the run to a new file the first time, and to the same one after.
func (s *session) save() {
	a := s.app
	name, err := s.savedAs, error(nil)
	if a.options.SaveAs != "" {
		name = a.options.SaveAs
	}
	if name != "" {
		err = a.writeRun(name, s.run)
	} else if data, failure := encode(s.run); failure != nil {
		err = failure
	} else {
		name, err = host.WriteNew(a.files, stemOf(s.run), runExtension, data)
	}
	if a.saved(name, err) {
		if s.savedAs = name; s.editor.Unsaved() {
			a.notices.Say("The run holds your edits. To save the level itself, press E and then " + input.Bindings[input.Save].Chord.String() + ".")
		}
	}
}

// saved says where a file went, or why it did not, and reports which.
func (a *App) saved(name string, err error) bool {
	if a.report(err) {
		a.notices.Say("Saved " + a.files.Locate(name))
	}
	return err == nil
}
