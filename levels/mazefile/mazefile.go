// Package mazefile turns maps in other tools' forms into levels.
package mazefile

import (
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
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

func errorf(line int, format string, args ...any) error {
	return &Error{line, fmt.Sprintf(format, args...)}
}

// errNoMap says that a file is in none of the forms.
var errNoMap error = &Error{1, "this file is in no form that opens. Those are: a level (.toml), a saved run, a text map (# S G, or A to B), " +
	"FrozenLake, Pacman (.lay), Sokoban (.xsb), a spreadsheet's grid (.csv), a picture (PNG, JPEG, GIF or BMP), Tiled (.tmx or .tmj), " +
	"micromouse (a drawing, .num or .maz) and Moving AI (.map)"}

// form is one way to write a map as text.
type form struct {
	// extensions are the names' endings that only this form has.
	extensions []string
	// fits reports whether a text is meant to be in the form, with or without mistakes.
	fits func(text string) bool
	read func(text string) (Map, error)
}

// plainForms are taken whenever they read without a mistake, whatever a file is called.
var plainForms = []form{
	{nil, isDrawing, readDrawing},
	{nil, isMovingAI, readMovingAI},
	{nil, isBare, readBare},
}

// otherFormsIn has the least mistakable first. The folder is that of the map, which may name other files.
func otherFormsIn(folder string) []form {
	return []form{
		{[]string{".tmx", ".tmj"}, isTiled, func(text string) (Map, error) { return readTiled(folder, text) }},
		{[]string{".lay"}, isPacman, readPacman},
		{[]string{".xsb", ".sok", ".slc"}, isSokoban, readSokoban},
		{[]string{".num"}, isNum, readNum},
		{nil, isLake, readLake},
		{[]string{".csv", ".tsv"}, isSheet, readSheet},
		{nil, isTextMaze, readTextMaze},
	}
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

// Import reads a map. What a file holds decides its form, and its name settles
// doubts. A Tiled map's tilesets are looked for from the name's folder. The error is an *Error.
func Import(name string, data []byte) (Map, error) {
	m, err := read(filepath.Dir(name), extensionOf(name), data)
	if err != nil {
		return Map{}, err
	}
	return m, m.checkCounts()
}

func read(folder, extension string, data []byte) (Map, error) {
	if m, _, err := readPicture(data); !errors.Is(err, errNoMap) {
		return m, err
	}
	text := Text(data)
	if isMaz(extension, data, text) {
		return readMaz(data)
	}
	if strings.ContainsRune(text, 0) {
		return Map{}, errNoMap
	}
	failure := errNoMap
	if i := slices.IndexFunc(plainForms, func(f form) bool { return f.fits(text) }); i >= 0 {
		var m Map
		if m, failure = plainForms[i].read(text); failure == nil {
			return m, nil
		}
	}
	if strings.Contains(text, "[world]") {
		return Map{}, errorf(1, "a level in TOML needs a name that ends in .toml")
	}
	// Web pages put no-break spaces in what is copied from them, and DOS ended files with a mark.
	text = strings.NewReplacer("\u00a0", " ", "\x1a", "").Replace(text)
	otherForms := otherFormsIn(folder)
	named := slices.IndexFunc(otherForms, func(f form) bool { return slices.Contains(f.extensions, extension) })
	if named >= 0 && (extension == ".num" || otherForms[named].fits(text)) {
		return otherForms[named].read(text)
	}
	if isDrawing(text) || isMovingAI(text) {
		return Map{}, failure
	}
	if i := slices.IndexFunc(otherForms, func(f form) bool { return f.fits(text) }); i >= 0 {
		return otherForms[i].read(text)
	}
	if named >= 0 {
		return otherForms[named].read(text)
	}
	return Map{}, failure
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
