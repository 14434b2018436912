// Package keeping sees that no run is lost: it saves, autosaves, and keeps the
// branches that the player leaves.
package keeping

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode"

	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/widget"
)

// Folder is the player's files, which all runs share.
type Folder struct {
	host.Files
	Notices *widget.Notices
	Jobs    *Jobs
	// SaveAs is where every run is saved, if the player named a file.
	SaveAs string
	// Terminal, if set, is told of each file that is not where the player would look.
	Terminal io.Writer
	// OpenFile does with a file what a drop would, and AutosaveNow keeps the open run.
	OpenFile    func(name string, data []byte)
	AutosaveNow func()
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

// Stem names a run's files. A saved run may claim any name for its level, so
// only plain characters are kept.
func Stem(run *sim.Run) string {
	base := filepath.Base(run.Level().Source.Name)
	return PlainStem(strings.TrimSuffix(base, filepath.Ext(base)))
}

// PlainStem makes any name fit for a file.
func PlainStem(name string) string {
	const longest = 48
	pieces := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	})
	stem := []rune(strings.Join(pieces, "-"))
	return cmp.Or(string(stem[:min(len(stem), longest)]), "vivarium")
}
