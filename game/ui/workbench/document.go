package workbench

import (
	"slices"

	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/levels/patch"
)

// mostKept bounds the bytes of text that Undo can go back through.
const mostKept = 64 << 20

// Document is the text of the level being edited, and the texts that it has had. It
// lies outside every run's timeline, so no rewind changes it. Runs follow it by commands.
type Document struct {
	text         string
	undos, redos []version
}

// version is a text that the level once had. Going back to it is an edit like
// any other, so that what the creatures have learned since stays.
type version struct {
	text string
	// lost is the creatures whose brains went when a run left this text.
	lost []sim.Creature
	from *sim.Run
}

// NewDocument has the text that a run ends with, and its edits for Undo.
func NewDocument(run *sim.Run) *Document {
	d := &Document{text: run.StartLevel().Source.Text}
	for _, command := range run.Commands() {
		if command.Splice == nil {
			continue
		}
		if text, fits := command.Splice.Apply(d.text); fits {
			d.Restore(text)
		}
	}
	return d
}

// Text is the level's text with every edit.
func (d *Document) Text() string { return d.text }

// Restore gives the document a text that it had in an earlier start of the program.
func (d *Document) Restore(text string) {
	if text != d.text {
		d.remember(version{text: d.text})
		d.text = text
	}
}

func (d *Document) remember(left version) {
	d.undos, d.redos = append(d.undos, left), nil
	d.undos = slices.Delete(d.undos, 0, max(len(d.undos)-mostKept/(len(left.text)+1), 0))
}

// Retrace undoes or redoes one edit without a word to any run, if that leads to a text.
func (d *Document) Retrace(text string) {
	for _, way := range [...][2]*[]version{{&d.undos, &d.redos}, {&d.redos, &d.undos}} {
		from, onto := way[0], way[1]
		if top := len(*from) - 1; top >= 0 && text != d.text && (*from)[top].text == text {
			*from, *onto = (*from)[:top], append(*onto, version{text: d.text})
			d.text = text
		}
	}
}

// keepForUndo writes into the earlier texts what the command line had set in
// them, once an edit has dropped that from the run.
func (d *Document) keepForUndo(dropped []levels.Setting) {
	for i := 0; i < len(d.undos) && len(dropped) > 0; i++ {
		earlier := patch.New(d.undos[i].text)
		earlier.Apply(dropped...)
		if text, err := earlier.Result(); err == nil {
			d.undos[i].text = text
		}
	}
}
