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
	"vivarium/levels/patch"
)

// History makes the edits of a run's level, and keeps them for Undo.
type History struct {
	Run     *sim.Run
	Notices *widget.Notices

	undos, redos []version
}

// Level is the level as it now is.
func (h *History) Level() *levels.Level { return h.Run.Level() }

// Text is the level's text as it now is.
func (h *History) Text() string { return h.Level().Source.Text }

// Scripted reports whether a phase has replaced the level's own value of a key.
func (h *History) Scripted(key string) bool {
	return slices.ContainsFunc(h.Level().Script(h.Run.PhaseIndex()), func(s levels.Scripted) bool { return s.Key == key })
}

// mostKept bounds the bytes of text that Undo can go back through.
const mostKept = 64 << 20

// version is a text that the level once had. Going back to it is an edit like
// any other, so that what the creatures have learned since stays.
type version struct {
	text string
	// lost is the creatures whose brains went when the level left this text.
	lost []sim.Creature
}

// Commit gives the level a new text.
func (h *History) Commit(text string) error {
	settings := h.Level().Source.Settings
	left, err := h.travel(version{text: text})
	if err != nil {
		return err
	}
	h.undos, h.redos = append(h.undos, left), nil
	h.keepForUndo(slices.DeleteFunc(slices.Clone(settings), func(s levels.Setting) bool { return slices.Contains(h.Level().Source.Settings, s) }))
	h.undos = slices.Delete(h.undos, 0, max(len(h.undos)-mostKept/(len(text)+1), 0))
	if len(left.lost) > 0 {
		h.Notices.Say("What " + left.lost[0].Name + " had learned is lost by this edit. Undo brings it back.")
	}
	return nil
}

// keepForUndo writes into the earlier texts what the command line had set in
// them, once an edit has dropped that from the run.
func (h *History) keepForUndo(dropped []levels.Setting) {
	for i := 0; i < len(h.undos) && len(dropped) > 0; i++ {
		earlier := patch.New(h.undos[i].text)
		earlier.Apply(dropped...)
		if text, err := earlier.Result(); err == nil {
			h.undos[i].text = text
		}
	}
}

// travel goes to a version, and returns the one that it left.
func (h *History) travel(to version) (left version, err error) {
	left.text = h.Text()
	var before []sim.Creature
	for _, c := range h.Run.Creatures() {
		before = append(before, *c)
	}
	if err := h.Run.Do(sim.Edit(left.text, to.text)); err != nil {
		return left, err
	}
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
		if i, back := places[name(was.Name)]; back {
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
	// Undo in play, or a rewind, may have taken the level back already.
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
		if h.Refuse(err); err == nil {
			*from, *onto = (*from)[:top], append(*onto, left)
		}
	}
}

// Edit makes one change that Undo can take back, or says why it cannot, and
// reports which.
func (h *History) Edit(change func(*Draft)) bool {
	err := h.Try(change)
	h.Refuse(err)
	return err == nil
}

func (h *History) draft() *Draft {
	return &Draft{Text: patch.New(h.Text()), Level: h.Level(), script: h.Level().Script(h.Run.PhaseIndex())}
}

// Try is Edit for a caller who will answer a refusal.
func (h *History) Try(change func(*Draft)) error {
	d := h.draft()
	change(d)
	text, err := d.Text.Result()
	give := h.Run.Do
	if err == nil && text != h.Text() {
		err, give = h.Commit(text), h.Run.Continue
	}
	for _, wanted := range d.wanted {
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
		h.Notices.Fail(fmt.Errorf("cannot do that: %w", causeOf(err)))
	}
}

// causeOf leaves out the line, which is that of a text that the player never sees.
func causeOf(err error) error {
	if mistake, located := errors.AsType[*levels.Error](err); located {
		return errors.New(mistake.Cause)
	}
	return err
}
