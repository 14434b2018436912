package editor

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"vivarium/game/platform/host"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels"
	"vivarium/levels/mazefile"
)

// keeper saves the level in its file, and reloads it from there.
type keeper struct {
	file    *file
	files   host.Files
	history *workbench.History
	sheet   *workbench.Sheet
	ui      *widget.UI
	// stem names a copy of the level.
	stem func() string
	// letGo is called before a reload changes what the controls refer to.
	letGo func()
	// unfit is the latest notice of why the level was not saved.
	unfit string
}

// file is where a level is kept.
type file struct {
	// name is the level or maze that is reloaded, or "" if there is none.
	name string
	// place is its name from any folder.
	place string
	// saved is the level's text as last read or written.
	saved string
	style style
	// choices say how to read it, if it is another tool's map.
	choices mazefile.Choices
	// theirs is what the file holds now, if that has not been loaded.
	theirs *change
	watch  watch
}

// style is how a file's text is turned into bytes.
type style struct {
	// encoding is nil for plain UTF-8.
	encoding encoding.Encoding
	crlf     bool
}

func styleOf(data []byte) style {
	s := style{crlf: bytes.Contains(data, []byte("\r\n"))}
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		s.encoding = unicode.UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		s = style{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), bytes.Contains(data, []byte("\r\x00\n"))}
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		s = style{unicode.UTF16(unicode.BigEndian, unicode.UseBOM), bytes.Contains(data, []byte("\r\x00\n"))}
	}
	return s
}

func (s style) encode(text string) ([]byte, error) {
	if s.crlf {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if s.encoding == nil {
		return []byte(text), nil
	}
	return s.encoding.NewEncoder().Bytes([]byte(text))
}

// fileOf finds the file that a run's level was just read from, if there is one.
// A built-in level or a pipe has no extension.
func fileOf(run *sim.Run, files host.Files) *file {
	source := run.StartLevel().Source
	f := &file{saved: source.Text, choices: source.Choices()}
	if run.Loaded() || filepath.Ext(source.Name) == "" {
		return f
	}
	if data, err := store.ReadOpened(files.Open(source.Name)); err == nil {
		if onDisk, err := levels.DecodeWith(source.Name, data, f.choices); err == nil && onDisk.Text == source.Text {
			f.name, f.place, f.style = source.Name, files.Locate(source.Name), styleOf(data)
		}
	}
	return f
}

// Tie is what binds a level to its file, for a run that is opened again.
type Tie struct {
	// File is "" if the level has none.
	File string
	// Saved is the level's text as last read or written.
	Saved string
	// Text is the level's with every edit, which the run may lack. Earlier releases left it out.
	Text string
}

// Tie returns what Retie needs.
func (k *keeper) Tie() Tie {
	tie := Tie{k.file.place, k.file.saved, k.history.Text()}
	// Without the choices, which are not kept, the file would reload as another map.
	if len(k.file.choices) > 0 {
		tie.File = ""
	}
	return tie
}

// Retie gives the level the file that it had in an earlier editor.
func (k *keeper) Retie(t Tie) {
	k.file = &file{name: t.File, place: t.File, saved: t.Saved}
	k.history.Restore(cmp.Or(t.Text, k.history.Text()))
}

// Unsaved reports whether the level differs from what was last read or saved.
func (k *keeper) Unsaved() bool { return k.history.Text() != k.file.saved || k.sheet.Hitch() != nil }

// SaveTip says where Save will write.
func (k *keeper) SaveTip() string {
	if levels.IsLevelName(k.file.name) {
		return "Save the level in " + k.file.name
	}
	return "Save the level as a new file"
}

// Save writes a level file in place, and any other level as a new file.
func (k *keeper) Save() {
	if !levels.IsLevelName(k.file.name) {
		k.saveCopy()
		return
	}
	switch err := k.reload(); {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		k.saveCopyInstead(err)
	case k.file.theirs != nil:
		k.history.Notices.Fail(fmt.Errorf("not saved, as %s has changed on disk: choose what to keep", filepath.Base(k.file.name)))
	default:
		k.overwrite()
	}
}

// saveCopyInstead says why the level's own file is out of reach, and writes another.
func (k *keeper) saveCopyInstead(why error) {
	k.history.Notices.Fail(why)
	k.saveCopy()
}

// fault finds what `vivarium check` would refuse in a level's text.
func fault(source levels.Source) error {
	const checksSeed = 1
	level, err := levels.Parse(levels.Source{Name: source.Name, Text: source.Text}, checksSeed)
	if err == nil {
		err = level.Check()
	}
	return workbench.CauseOf(err)
}

// fit reports whether the level is good and holds all that the forms show. If not, it says why.
func (k *keeper) fit() bool {
	k.history.Notices.Dismiss(k.unfit)
	err := cmp.Or(k.sheet.Hitch(), fault(k.history.Source()))
	if err != nil {
		k.history.Notices.Dismiss(k.files.Receipt(k.file.name))
		k.unfit = "not saved: " + err.Error()
		k.history.Notices.Fail(errors.New(k.unfit))
	}
	return err == nil
}

func (k *keeper) overwrite() {
	if !k.fit() {
		return
	}
	data, err := k.file.style.encode(k.history.Text())
	if err == nil {
		err = k.files.Write(k.file.name, data)
	}
	switch {
	case err == nil:
		k.wrote()
	case errors.Is(err, host.ErrNoStorage):
		k.history.Notices.Fail(err)
	default:
		k.saveCopyInstead(err)
	}
}

// saveCopy writes a new file, which is the level's from then on. What the command
// line set goes into it, since no command line will come with it.
func (k *keeper) saveCopy() {
	writeSettings := func(d *workbench.Draft) { d.Text.Apply(levels.Ungrouped(d.Level.Source.Settings)...) }
	if !k.fit() || !k.history.Edit(writeSettings) || !k.fit() {
		return
	}
	name, err := host.WriteNew(k.files, k.stem(), ".toml", []byte(k.history.Text()))
	if err != nil {
		k.history.Notices.Fail(err)
		return
	}
	k.file.name, k.file.place, k.file.style, k.file.choices = name, k.files.Locate(name), style{}, nil
	k.wrote()
	k.Watch()
}

func (k *keeper) wrote() {
	k.file.saved, k.file.theirs = k.history.Text(), nil
	k.history.Notices.Say(k.files.Receipt(k.file.name))
	level := k.history.Level()
	for i, landmark := range level.Landmarks {
		if k.history.Unwritten(level.LandmarkKey(i, "at")) {
			k.history.Notices.Say("The file has " + landmark.Name + " where it was before play moved it. To save it here, select it and click Keep it here.")
			return
		}
	}
}
