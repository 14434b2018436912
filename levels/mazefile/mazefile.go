// Package mazefile turns maps in other tools' forms into levels.
package mazefile

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"vivarium/world/tiles"
)

// Error is a mistake in a map file.
type Error struct {
	Line  int
	Cause string
	// Remedy is a choice that might mend it, or is nil.
	Remedy *Choice
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

func errorf(line int, format string, args ...any) error {
	return &Error{Line: line, Cause: fmt.Sprintf(format, args...)}
}

// errorf is a mistake that the choice might mend, unless that is the zero one.
func (c Choice) errorf(line int, format string, args ...any) error {
	if c == (Choice{}) {
		return errorf(line, format, args...)
	}
	return &Error{line, fmt.Sprintf(format, args...), &c}
}

// errNoMap says that a file is in none of the forms.
var errNoMap error = &Error{Line: 1, Cause: "this file is in no form that opens. Those are: a level (.toml), a saved run, a text map (# S G, or A to B), " +
	"FrozenLake, Pacman (.lay), Sokoban (.xsb), a spreadsheet's grid or pyamaze (.csv), a picture (PNG, JPEG, GIF or BMP), Tiled (.tmx or .tmj), " +
	"micromouse (a drawing, .num or .maz) and Moving AI (.map)"}

// form is one way to write a map as text.
type form struct {
	// extensions are the names' endings that only this form has.
	extensions []string
	// fits reports whether a text is meant to be in the form, with or without mistakes.
	fits func(text string) bool
	read func(r *reading, text string) (Map, error)
}

// plainForms are taken whenever they read without a mistake, whatever a file is called.
var plainForms = []form{
	{nil, isDrawing, (*reading).readDrawing},
	{nil, isMovingAI, (*reading).readMovingAI},
	{nil, isBare, (*reading).readBare},
}

var sheetExtensions = []string{".csv", ".tsv"}

// otherForms has the least mistakable first.
var otherForms = []form{
	{[]string{".tmx", ".tmj"}, isTiled, readTiled},
	{[]string{".lay"}, isPacman, (*reading).readPacman},
	{[]string{".xsb", ".sok", ".slc"}, isSokoban, (*reading).readSokoban},
	{[]string{".num"}, isNum, (*reading).readNum},
	{nil, isPyamaze, (*reading).readPyamaze},
	{nil, isLake, (*reading).readLake},
	{sheetExtensions, isSheet, (*reading).readSheet},
	{nil, isTextMaze, (*reading).readTextMaze},
}

var pictureExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".bmp"}

func extensionOf(name string) string { return strings.ToLower(filepath.Ext(name)) }

// IsMapName reports whether files of such a name hold nothing but maps.
func IsMapName(name string) bool {
	return slices.Contains([]string{".tmx", ".tmj", ".lay", ".xsb", ".sok", ".slc", ".num", ".maz"}, extensionOf(name))
}

// IsPictureName reports whether a name is that of a picture which can be read.
func IsPictureName(name string) bool { return slices.Contains(pictureExtensions, extensionOf(name)) }

// MayBeMapName reports whether maps are among what files of such a name hold.
func MayBeMapName(name string) bool {
	return IsMapName(name) || IsPictureName(name) || slices.Contains([]string{".txt", ".maze", ".map", ".csv", ".tsv", ".json"}, extensionOf(name))
}

// Text decodes a file by its byte-order mark, and gives it plain line feeds. Bytes
// that are not UTF-8 stay as they are.
func Text(data []byte) string {
	// The decoders replace what they cannot read, and so never fail.
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
}

// Import reads a map, as the choices say where they speak. What a file holds decides its form, and
// its name settles doubts. A Tiled map's other files are looked for from the name's folder.
//
// The assumptions come even with an error, which another choice may mend. The error is an *Error.
func Import(name string, data []byte, choices Choices) (Map, []Assumption, error) {
	r := reading{folder: filepath.Dir(name), choices: choices}
	m, err := r.read(extensionOf(name), data)
	if errors.Is(err, errNoMap) {
		return Map{}, nil, err
	}
	if err = cmp.Or(r.refusal, err, m.checkCounts()); err != nil {
		return Map{}, r.assumed, err
	}
	return m, r.assumed, nil
}

func (r *reading) read(extension string, data []byte) (Map, error) {
	if m, _, err := r.readPicture(data); !errors.Is(err, errNoMap) {
		return m, err
	}
	text := Text(data)
	if isMaz(extension, data, text) {
		return r.readMaz(data)
	}
	if strings.ContainsRune(text, 0) {
		return Map{}, errNoMap
	}
	fits := func(f form) bool { return f.fits(text) }
	plain := slices.IndexFunc(plainForms, fits)
	if plain >= 0 {
		// No choice may change the form, or it would change what the other choices are about.
		var unchosen reading
		m, err := plainForms[plain].read(&unchosen, text)
		if err == nil && len(r.choices) > 0 {
			return plainForms[plain].read(r, text)
		} else if err == nil {
			r.assumed = unchosen.assumed
			return m, nil
		}
	}
	if strings.Contains(text, "[world]") {
		return Map{}, errorf(1, "a level in TOML needs a name that ends in .toml")
	}
	// Web pages put no-break spaces in what is copied from them, and DOS ended files with a mark.
	text = strings.NewReplacer("\u00a0", " ", "\x1a", "").Replace(text)
	named := slices.IndexFunc(otherForms, func(f form) bool { return slices.Contains(f.extensions, extension) })
	if named >= 0 && (extension == ".num" || otherForms[named].fits(text)) && !isPyamaze(text) && !isLakeSheet(extension, text) {
		return otherForms[named].read(r, text)
	}
	if i := slices.IndexFunc(otherForms, fits); i >= 0 && !isDrawing(text) && !isMovingAI(text) {
		return otherForms[i].read(r, text)
	}
	switch {
	case plain >= 0 && (named < 0 || isDrawing(text) || isMovingAI(text)):
		return plainForms[plain].read(r, text)
	case named >= 0 && !slices.Contains(sheetExtensions, extension):
		return otherForms[named].read(r, text)
	}
	return r.readBlock(text)
}

// isLakeSheet tells a lake in a spreadsheet from a grid whose symbols mean nothing yet.
func isLakeSheet(extension, text string) bool {
	return slices.Contains(sheetExtensions, extension) && isLake(text)
}

// head is as much of a text as is looked at to tell its form.
func head(text string) string { return text[:min(len(text), 1<<16)] }

// firstLine is the first that is not blank, without the spaces round it.
func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimLeft(text, " \t\n"), "\n")
	return strings.TrimRight(line, " \t")
}

// mostly reports whether over half of what shows in a text is among some symbols.
func mostly(text, symbols string) bool {
	lead := 0
	for _, symbol := range text {
		if strings.ContainsRune(symbols, symbol) {
			lead++
		} else if !strings.ContainsRune(" \t\n", symbol) {
			lead--
		}
	}
	return lead > 0
}

func checkSize(line, width, height int) error {
	if max(width, height) > tiles.MaxSide {
		return errorf(line, "the map is %d×%d, past the limit of %d tiles a side", width, height, tiles.MaxSide)
	}
	return nil
}
