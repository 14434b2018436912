// Package keeping sees that no run is lost: it saves, autosaves, and keeps the
// branches that the player leaves.
package keeping

import (
	"fmt"
	"io"
	"path/filepath"

	"vivarium/game/platform/host"
	"vivarium/game/ui/app/jobs"
	"vivarium/game/ui/app/notice"
)

// Folder is the player's files, which all runs share.
type Folder struct {
	host.Files
	Notices *notice.Board
	Jobs    *jobs.Queue
	// SaveAs is where every run is saved, if the player named a file.
	SaveAs string
	// Terminal, if set, is told of each file that is not where the player would look.
	Terminal io.Writer
}

// Saved says where a file went, or why it did not, and reports which.
func (f *Folder) Saved(name string, err error) bool {
	if !f.Notices.Report(err) {
		return false
	}
	// A new file has a path only if its own folder refused it.
	receipt := f.Receipt(name)
	if filepath.IsAbs(name) && name != f.SaveAs {
		f.tell(receipt + ", as the current folder cannot be written")
	} else {
		f.Notices.Say(receipt)
	}
	return true
}

// tell says where a file is, in the window and on the terminal, which outlasts it.
func (f *Folder) tell(where string) {
	f.Notices.Say(where)
	if f.Terminal != nil {
		fmt.Fprintln(f.Terminal, where)
	}
}
