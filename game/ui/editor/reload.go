package editor

import (
	"fmt"
	"path/filepath"
	"time"

	"vivarium/game/platform/host"
	"vivarium/game/platform/store"
	"vivarium/levels"
)

// settling is how long a file must be still before it is read, as a text editor
// saves in several steps.
const settling = 120 * time.Millisecond

// change is a file's content that the level does not have.
type change struct {
	text string
	// broken is why it is no level, or nil.
	broken error
}

type watch struct {
	changed <-chan struct{}
	stop    func()
	// wait is how much longer a change must settle, if above 0.
	wait time.Duration
}

// Watch follows the level's file until Rest, and catches up with it soon.
func (k *keeper) Watch() {
	k.Rest()
	watcher, able := k.files.(host.Watcher)
	if !able || k.file.name == "" {
		return
	}
	changed, stop, err := watcher.Watch(k.file.name)
	if err != nil {
		k.history.Notices.Fail(fmt.Errorf("%s will not reload by itself: %w", k.file.name, err))
	}
	k.file.watch = watch{changed, stop, settling}
}

// Rest stops following the level's file.
func (k *keeper) Rest() {
	if k.file.watch.stop != nil {
		k.file.watch.stop()
	}
	k.file.watch = watch{}
}

// advance reloads a file that has settled, unless it must hold off, and reports whether it did.
func (k *keeper) advance(elapsed time.Duration, holdOff bool) bool {
	switch w := &k.file.watch; {
	case len(w.changed) > 0:
		<-w.changed
		w.wait = settling
	case w.wait > 0 && !holdOff:
		if w.wait -= elapsed; w.wait <= 0 {
			// A file that has gone leaves the level as it is.
			return k.reload() == nil
		}
	}
	return false
}

// reload loads the file if it has changed, unless it is broken or edits would be lost.
func (k *keeper) reload() error {
	f := k.file
	data, err := store.ReadOpened(k.files.Open(f.name))
	if err != nil {
		return err
	}
	source, broken := levels.DecodeWith(f.name, data, f.choices)
	f.theirs, f.style = nil, styleOf(data)
	if broken == nil && (source.Text == f.saved || source.Text == k.history.Text()) {
		f.saved = source.Text
		return nil
	}
	if broken == nil {
		_, broken = levels.Parse(source, k.history.Run.Seed())
	}
	f.theirs = (&change{source.Text, broken})
	if broken != nil {
		return nil
	}
	// Letting go enters what was being typed, which is an edit too.
	k.letGo()
	if !k.Unsaved() {
		k.loadTheirs()
	}
	return nil
}

func (k *keeper) loadTheirs() {
	k.letGo()
	f := k.file
	if f.theirs == nil {
		return
	}
	if f.theirs.broken = k.history.Commit(f.theirs.text); f.theirs.broken == nil {
		f.saved, f.theirs = f.theirs.text, nil
		k.history.Notices.Say("Reloaded " + filepath.Base(f.name))
	}
}
