package workbench

import (
	"errors"
	"fmt"
	"slices"

	"vivarium/agents"
	"vivarium/game/sim"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/levels/document"
)

// History makes the edits of a document, and has a run follow them.
type History struct {
	*Document
	Run     *sim.Run
	Notices *widget.Notices

	// viewed is the last view of a group that was asked for.
	viewed *groupView
}

// Level is the run's level as it now is.
func (h *History) Level() *levels.Level { return h.Run.Level() }

// Behind reports that the run has another text than the document, as after a rewind.
func (h *History) Behind() bool { return h.Level().Source.Text != h.text }

// CatchUp gives the run the document's text.
func (h *History) CatchUp() error { return h.give(h.text) }

// Source is the document, with the run's group and what the command line has set.
func (h *History) Source() levels.Source {
	if !h.Behind() {
		return h.Level().Source
	}
	if level, _, err := h.Level().EditedIn(h.command(h.text).Setting, h.text, nil); err == nil {
		return level.Source
	}
	return levels.Source{Name: h.Level().Source.Name, Text: h.text}
}

func (h *History) give(text string) error {
	if text == h.Level().Source.Text {
		return nil
	}
	return h.Run.Do(h.command(text))
}

// command is the edit that gives the run a text, and keeps it in its group.
func (h *History) command(text string) sim.Command {
	if group := h.groupIn(text); group != "" {
		return sim.EditIn(group, h.Level().Source.Text, text)
	}
	return sim.Edit(h.Level().Source.Text, text)
}

// Scripted reports whether a phase has replaced the level's own value of a key.
func (h *History) Scripted(key string) bool {
	return slices.ContainsFunc(h.Level().Script(h.Run.PhaseIndex()), func(s levels.Scripted) bool { return s.Key == key })
}

// Unwritten reports whether the value on show for a key is not that of the text, the
// group or a phase, as after a drag in play.
func (h *History) Unwritten(key string) bool {
	shown := h.Level().Value(key)
	if shown == nil || shown.Origin == "" || h.Scripted(key) {
		return false
	}
	view := h.view()
	return view == nil || fmt.Sprint(view.tree.At(document.SplitKey(key))) != shown.String()
}

// Commit gives the level a new text.
func (h *History) Commit(text string) error {
	settings := levels.Ungrouped(h.Level().Source.Settings)
	left, err := h.travel(version{text: text})
	if err != nil {
		return err
	}
	h.remember(left)
	h.keepForUndo(slices.DeleteFunc(settings, func(s levels.Setting) bool { return slices.Contains(h.Level().Source.Settings, s) }))
	if len(left.lost) > 0 {
		h.Notices.Say("What " + left.lost[0].Title() + " had learned is lost by this edit. Undo brings it back.")
	}
	return nil
}

// travel goes to a version, and returns the one that it left.
func (h *History) travel(to version) (left version, err error) {
	left.text, left.from = h.text, h.Run
	var before []sim.Creature
	for _, c := range h.Run.Creatures() {
		before = append(before, *c)
	}
	if err := h.give(to.text); err != nil {
		return left, err
	}
	h.text = to.text
	type name string
	places, brains := map[name]int{}, map[agents.Learner]bool{}
	for i, c := range h.Run.Creatures() {
		places[name(c.Name)], brains[c.Brain] = i, true
	}
	for _, was := range before {
		if h.Run.Tick() > 0 && !brains[was.Brain] {
			left.lost = append(left.lost, was)
		}
	}
	for _, was := range to.lost {
		if i, back := places[name(was.Name)]; back && to.from == h.Run {
			h.Refuse(h.giveBack(i, &was))
		}
	}
	return left, nil
}

func (h *History) giveBack(creature int, was *sim.Creature) error {
	brain, err := was.ExportBrain()
	if err != nil {
		return err
	}
	return h.Run.Continue(sim.LoadBrain(creature, brain))
}

// Undo returns what takes back the last edit, or nil if there is none. That
// begins with letGo, which may make one more edit.
func (h *History) Undo(letGo func()) func() { return h.stepper(&h.undos, &h.redos, letGo) }

// Redo returns what makes an edit again, or nil if none was taken back.
func (h *History) Redo(letGo func()) func() { return h.stepper(&h.redos, &h.undos, letGo) }

func (h *History) stepper(from, onto *[]version, letGo func()) func() {
	// An earlier text may have become the same as this one, by keepForUndo.
	next := func() int {
		top := len(*from) - 1
		for top >= 0 && (*from)[top].text == h.Text() {
			top--
		}
		return top
	}
	if next() < 0 {
		return nil
	}
	return func() {
		letGo()
		top := next()
		if top < 0 {
			return
		}
		left, err := h.travel((*from)[top])
		h.Refuse(err)
		if err == nil {
			*from, *onto = (*from)[:top], append(*onto, left)
		}
	}
}

// Edit makes one change that Undo can take back, or says why it cannot, and
// reports which. If the run is in a group, the change is that group's alone.
func (h *History) Edit(change func(*Draft)) bool { return h.make(edit{change: change}) }

// EditForAll is Edit for a change to the text that all groups share.
func (h *History) EditForAll(change func(*Draft)) bool {
	return h.make(edit{change: change, forAll: true})
}

func (h *History) make(e edit) bool {
	err := h.try(e)
	h.Refuse(err)
	return err == nil
}

// edit is a change that has yet to be made.
type edit struct {
	change func(*Draft)
	forAll bool
	// key is the one key that it gives a value, if that is all that it does.
	key string
}

// draft makes edits in the document's text, and in that of the group as it has the
// level. Outside a group, the two drafts are one.
func (h *History) draft(edits ...edit) (shared, own *Draft) {
	shared = newDraft(h.text, h.Level())
	own = shared
	view := h.view()
	if view != nil {
		own = newDraft(view.text, h.Level())
	}
	own.script = h.Level().Script(h.Run.PhaseIndex())
	for _, e := range edits {
		if view == nil || !e.forAll {
			e.change(own)
		}
	}
	if view == nil {
		return shared, own
	}
	view.fold(own, shared)
	for _, e := range edits {
		if e.forAll {
			e.change(shared)
		}
	}
	return shared, own
}

// try makes some edits as one, for a caller who will answer a refusal.
func (h *History) try(edits ...edit) error {
	shared, own := h.draft(edits...)
	text, err := shared.result()
	give := h.Run.Do
	if err == nil && text != h.text {
		err, give = h.Commit(text), h.Run.Continue
	}
	for _, wanted := range own.wanted {
		// The text may have said this all along, under a drag or a --set.
		if shown := h.Level().Value(wanted.Key); err == nil && shown != nil && shown.Origin != "" && shown.String() != document.ParseValue(wanted.Value).String() {
			err = give(sim.Set(wanted))
		}
	}
	return err
}

// Set is an edit of one key.
func (h *History) Set(key, value string) { h.Edit(func(d *Draft) { d.Set(key, value) }) }

// SetUnless is an edit of one key, which leaves the text at its usual value.
func (h *History) SetUnless(key, value, usual string) {
	h.Edit(func(d *Draft) { d.SetUnless(key, value, usual) })
}

// Refuse says why an edit was not made, unless err is nil.
func (h *History) Refuse(err error) {
	if err != nil {
		h.Notices.Fail(fmt.Errorf("cannot do that: %w", CauseOf(err)))
	}
}

// CauseOf leaves out the line, which is that of a text that the player never sees.
func CauseOf(err error) error {
	if mistake, located := errors.AsType[*levels.Error](err); located {
		return errors.New(mistake.Cause)
	}
	return err
}
