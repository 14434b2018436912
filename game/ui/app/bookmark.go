package app

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"

	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/editor"
)

// Page is what the window shows, as a browser's history counts it: one run,
// played or edited, or else the picker, which is the zero Page.
type Page struct{ session *session }

// Bookmark leads back to a Page, even in a later start of the program.
type Bookmark struct {
	// ID is the Page's, and Slot is the autosave that it had, if any.
	ID, Slot string
	Level    editor.Tie
	Editing  bool
	// Earlier is the autosave of the run that Start over left for this one, if any.
	Earlier string
}

// ErrNeverKept is Return's error for a run in which there was nothing to keep.
var ErrNeverKept = errors.New("the run has no autosave")

// Page returns what the window shows.
func (a *App) Page() Page {
	if a.screen == a.picker {
		return Page{}
	}
	return Page{a.play}
}

// ID is the same for as long as the run goes on, and "" for the picker.
func (p Page) ID() string {
	if p.session == nil {
		return ""
	}
	if p.session.id == "" {
		p.session.id = rand.Text()
	}
	return p.session.id
}

// Bookmark waits for any autosave under way, to name its slot.
func (p Page) Bookmark() Bookmark {
	s := p.session
	if s == nil {
		return Bookmark{}
	}
	return Bookmark{ID: p.ID(), Slot: s.keeper.Slot(), Level: s.editor.Tie(), Editing: s.app.screen == editing{s}, Earlier: s.earlierSlot()}
}

// Return shows a bookmark's page. A run that is no longer in memory is read from
// saved, if the caller has it, and else from its autosave.
func (a *App) Return(b Bookmark, saved []byte) error {
	if b.ID == "" {
		a.showPicker()
		return nil
	}
	s, err := a.recall(b, saved)
	if err != nil {
		return err
	}
	a.picker.carried = nil
	a.showSession(s)
	if b.Editing {
		a.edit()
	}
	return nil
}

// recall finds a bookmark's run: in memory, in saved unless that is nil, or in its
// autosave, even if the player has since gone on with that elsewhere.
func (a *App) recall(b Bookmark, saved []byte) (*session, error) {
	if s := a.sessionWith(func(s *session) bool { return b.ID != "" && s.id == b.ID }); s != nil {
		return s, nil
	}
	if saved != nil {
		return a.reopen(b, saved)
	}
	if b.Slot == "" && b.Earlier != "" {
		return nil, errors.New("you had started over here. Levels has the run that you left, under Where you were")
	}
	if b.Slot == "" {
		return nil, ErrNeverKept
	}
	a.jobs.Wait()
	if latest := keeping.Latest(a.folder.Files, b.Slot); latest != b.Slot {
		b.Slot, b.Level = latest, editor.Tie{}
	}
	if s := a.sessionWith(func(s *session) bool { return s.keeper.Slot() == b.Slot }); s != nil {
		return s, nil
	}
	saved, err := a.folder.Recall(b.Slot)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("the run that you left here is gone, as its autosave has been deleted. Levels has your others, under Where you were")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the run that you left here: %w", err)
	}
	return a.reopen(b, saved)
}

func (a *App) reopen(b Bookmark, saved []byte) (*session, error) {
	run, err := sim.Load(b.Slot, saved)
	if err != nil {
		return nil, err
	}
	s := a.newSession(run)
	s.pacer.Pause()
	s.id, s.shelved = b.ID, b.Earlier
	s.adopt(b.Slot, b.Level)
	if kept, _ := a.folder.Recall(b.Slot); !bytes.Equal(saved, kept) {
		s.keeper.AssumeUnkept()
	}
	return s, nil
}

// adopt gives a run that has been opened again its autosave, and its level's file. With
// no tie, that is the one kept beside the autosave.
func (s *session) adopt(slot string, tie editor.Tie) {
	if tie == (editor.Tie{}) && slot != "" {
		tie = keeping.TieOf(s.app.folder.Files, slot)
	}
	if tie != (editor.Tie{}) {
		s.editor.Retie(tie)
	}
	s.keeper.Adopt(slot)
}
