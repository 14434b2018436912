package keeping

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"vivarium/game/sim"
	"vivarium/game/ui/editor"
)

const (
	// AfterTeaching is how soon teaching is saved.
	AfterTeaching = 5 * time.Second
	// Ticks alone can be run again, so they wait longer.
	afterTicks = 25 * time.Second
	// slips is how many acts Undo can take back as mere mistakes. More than that is
	// work, which gets an autosave when Redo can no longer bring it back.
	slips = 5
)

// Keeper keeps a run that the player has had a hand in. Each run has a slot of
// its own, which only the player can delete.
type Keeper struct {
	run    *sim.Run
	folder *Folder
	tie    func() editor.Tie
	tried  func(failed bool)

	slot string
	kept stamp
	// lived is how far the run had come when its creatures were last kept.
	lived life
	// behind is how long the run has differed from what is kept.
	behind time.Duration
	busy   bool
	// copying says that the copier has yet to finish an autosave's copy.
	copier  sim.Copier
	copying bool
	// needless says that the run is safe in a file, so a failure loses nothing.
	needless bool
	// savedAs is the file that Save wrote, and writes again.
	savedAs string
	// branches is those that have an autosave, each known by its last act.
	branches []*sim.Command
}

// stamp tells cheaply whether a run has changed.
type stamp struct {
	commands int
	last     sim.Command
	end      int
	passages int
	// tie is kept beside the run.
	tie editor.Tie
}

func (k *Keeper) stamp() stamp {
	run := k.run
	commands := run.Commands()
	now := stamp{commands: len(commands), end: run.End(), passages: run.Passages(), tie: k.tie()}
	if len(commands) > 0 {
		now.last = commands[len(commands)-1]
	}
	return now
}

// New returns the keeper of a run that has just been opened. It calls tried after each autosave.
func New(run *sim.Run, folder *Folder, tie func() editor.Tie, tried func(failed bool)) *Keeper {
	k := &Keeper{run: run, folder: folder, tie: tie, tried: tried, lived: lifeOf(run)}
	// A run is safe in the file that it came from, unless that may be replaced.
	if folder.SaveAs == "" {
		k.AssumeKept()
	}
	return k
}

// AssumeKept says that the run as it now is needs no autosave.
func (k *Keeper) AssumeKept() { k.kept = k.stamp() }

// AssumeUnkept says that no file or slot holds the run or its creatures as they now are.
func (k *Keeper) AssumeUnkept() { k.kept, k.lived = stamp{}, life{} }

// Adopt names the slot that the run and its tie were read from, which its next autosave empties.
func (k *Keeper) Adopt(slot string) { k.slot, k.kept.tie = slot, k.tie() }

// Slot is where the run was last kept, or "". It waits for an autosave under way.
func (k *Keeper) Slot() string {
	k.wait()
	return k.slot
}

// Busy reports that an autosave is under way.
func (k *Keeper) Busy() bool { return k.busy }

func (k *Keeper) wait() {
	if k.busy {
		k.folder.Jobs.Wait()
	}
}

func (k *Keeper) unsaved() bool {
	now := k.stamp()
	return now != k.kept && (now.commands > 0 || k.slot != "")
}

// Copying reports that an autosave needs the run to stand still for another frame.
func (k *Keeper) Copying() bool { return k.copying }

// AutosaveIfDue lets time pass. It leaves a crowd half copied once the frame is late.
func (k *Keeper) AutosaveIfDue(elapsed time.Duration, late func() bool) {
	k.copying = false
	if !k.unsaved() {
		return
	}
	patience, now := afterTicks, k.stamp()
	now.end = k.kept.end
	if now != k.kept {
		patience = AfterTeaching
	}
	if k.behind += elapsed; k.behind >= patience && !k.busy {
		k.autosave(late)
	}
}

// AutosaveNow keeps the run in the background, if it has changed.
func (k *Keeper) AutosaveNow() {
	k.wait()
	if k.unsaved() {
		k.autosave(func() bool { return false })
	}
}

func (k *Keeper) autosave(late func() bool) {
	run := k.copier.Copy(k.run, late)
	k.copying = run == nil
	if k.copying {
		return
	}
	k.kept, k.behind, k.busy, k.needless = k.stamp(), 0, true, false
	tie, files, had, lived := k.kept.tie, k.folder.Files, k.slot, k.lived
	k.folder.Jobs.Start(func() func() {
		lived, lost := keepCreatures(files, run, lived)
		slot, err := Keep(files, run, tie, had)
		err = cmp.Or(err, lost)
		return func() {
			k.slot, k.lived, k.busy = slot, lived, false
			failed := err != nil && !k.needless
			k.tried(failed)
			if failed {
				k.kept = stamp{}
				k.folder.Notices.Report(fmt.Errorf("cannot autosave: %w", err))
			}
		}
	})
}

// KeepBranches gives each taught branch an autosave of its own.
func (k *Keeper) KeepBranches(left []sim.Branch) {
	for _, branch := range left {
		acts := len(branch.Dropped)
		if acts == 0 || branch.Undone && acts <= slips || slices.Contains(k.branches, &branch.Dropped[acts-1]) {
			continue
		}
		k.branches = append(k.branches, &branch.Dropped[acts-1])
		files, tie := k.folder.Files, k.tie()
		// The branch has edits of its own.
		tie.Text = ""
		k.folder.Jobs.Start(func() func() {
			_, err := Keep(files, branch.Run(), tie, "")
			return func() {
				if err != nil {
					k.folder.Notices.Report(fmt.Errorf("cannot autosave the branch that you left: %w", err))
				}
			}
		})
	}
}
