package app

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/game/ui/editor"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/levels"
)

// mostSessions is how many levels stay in memory as the player left them. The
// others are in their autosaves.
const mostSessions = 6

const chooseLabel = "Open a file…"

// playlist is the levels that Page Up and Page Down go through.
type playlist struct {
	entries []*entry
	at      int
	// recent is the entries that can be opened again and have a session, oldest first.
	recent []*entry
}

// entry is one level of a playlist.
type entry struct {
	// open is nil for a run that came from outside, which keeps its session.
	open    func() (*sim.Run, error)
	session *session
	// slot is the autosave that open reads, if it does.
	slot string
	// left leads to the session that had to give way to others, if one has.
	left Bookmark
}

// entryFor opens a level with the app's seed.
func (a *App) entryFor(level *levels.Level) *entry {
	return &entry{open: func() (*sim.Run, error) {
		seeded, err := level.Reseeded(a.options.Seed)
		if err != nil {
			return nil, err
		}
		return sim.New(seeded), nil
	}}
}

// sessionFor opens an entry as the player left it, or else afresh.
func (a *App) sessionFor(e *entry) (*session, error) {
	s, err := a.recall(e.left, nil)
	e.left = Bookmark{}
	if err == nil {
		return s, nil
	}
	if !errors.Is(err, ErrNeverKept) {
		a.notices.Report(err)
	}
	run, err := e.open()
	if err != nil {
		return nil, err
	}
	s = a.newSession(run)
	s.adopt(e.slot, editor.Tie{})
	return s, nil
}

// goTo opens one of the playlist's levels, and reports whether it could.
func (a *App) goTo(index int) bool {
	list := &a.playlist
	e := list.entries[index]
	if e.session == nil {
		s, err := a.sessionFor(e)
		if !a.opened(err) {
			return false
		}
		e.session = s
	}
	a.leave()
	a.admit(e)
	if a.play != nil {
		a.play.editor.Rest()
	}
	list.at, a.play = index, e.session
	a.play.editor.Watch()
	a.show(a.play)
	a.play.reviewIfNew()
	a.picker.setDown(a.play)
	if e.open != nil {
		list.recent = append(slices.DeleteFunc(list.recent, func(other *entry) bool { return other == e }), e)
	}
	if len(list.recent) > mostSessions {
		oldest := list.recent[0]
		oldest.left, oldest.session, list.recent = Page{oldest.session}.Bookmark(), nil, list.recent[1:]
	}
	a.releaseLeft()
	return true
}

// goOn opens the next level, or after the last the picker.
func (a *App) goOn() {
	if next := a.playlist.at + 1; next < len(a.playlist.entries) {
		a.goTo(next)
	} else {
		a.showPicker()
	}
}

// playAll makes some levels the playlist, if the one to start with opens.
func (a *App) playAll(entries []*entry, index int) {
	before := a.playlist.entries
	a.playlist.entries = entries
	if !a.goTo(index) {
		a.playlist.entries = before
	}
}

// Open plays a run, after the present level of the playlist.
func (a *App) Open(run *sim.Run) { a.insert(a.newSession(run)) }

func (a *App) insert(s *session) {
	at := min(a.playlist.at+1, len(a.playlist.entries))
	a.playAll(slices.Insert(slices.Clone(a.playlist.entries), at, &entry{session: s}), at)
}

// showSession goes to a session in the playlist, or else makes it the playlist.
func (a *App) showSession(s *session) {
	if at := slices.IndexFunc(a.playlist.entries, func(e *entry) bool { return e.session == s }); at >= 0 {
		a.goTo(at)
	} else {
		a.playAll([]*entry{{session: s}}, 0)
	}
}

func (a *App) openDropped(file input.File) {
	if data, err := store.ReadOpened(file.FS.Open(file.Name)); a.notices.Report(err) {
		a.OpenFile(cmp.Or(file.Path, file.Name), data)
	}
}

// chooseItems is a menu's line for the host's file dialog, if it has one.
func (a *App) chooseItems() []widget.Item {
	if a.options.ChooseFile == nil {
		return nil
	}
	return []widget.Item{{Label: chooseLabel, Icon: widget.Folder, Do: a.options.ChooseFile}}
}

// OpenFile plays a level, a maze or a saved run, or loads a brain.
func (a *App) OpenFile(name string, data []byte) {
	a.stale = true
	switch run, err := sim.Open(name, data, a.options.Seed); {
	case errors.Is(err, sim.ErrIsBrain) && a.screen == a.picker:
		a.picker.adopt(filepath.Base(name), data)
	case errors.Is(err, sim.ErrIsBrain):
		a.play.loadBrain(filepath.Base(name), data)
	case a.opened(err):
		a.Open(run)
	}
}

// sessionWith finds a session that is still in memory, or nil.
func (a *App) sessionWith(wanted func(*session) bool) *session {
	sessions := slices.Clone(a.unkept)
	for _, e := range slices.Concat(a.playlist.entries, a.playlist.recent) {
		for s := e.session; s != nil; s = s.earlier {
			sessions = append(sessions, s)
		}
	}
	if i := slices.IndexFunc(sessions, wanted); i >= 0 {
		return sessions[i]
	}
	return nil
}
