package levels

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"vivarium/levels/mazefile"
)

// MaxFileSize is the largest level or maze file, in bytes.
const MaxFileSize = 16 << 20

// Source is a level as text.
type Source struct {
	// Name is the file or built-in level, as messages give it.
	Name string `json:"name"`
	// Text is TOML, with plain line feeds.
	Text string `json:"text"`
	// Settings came from the command line.
	Settings []Setting `json:"settings,omitempty"`
	// Import is nil unless the text was just made from another tool's map.
	Import *Import `json:"-"`
}

// IsLevelName reports whether a file of this name is read as TOML.
func IsLevelName(name string) bool { return strings.EqualFold(filepath.Ext(name), ".toml") }

// Decode turns the bytes of a level, or of a map from another tool, into a Source. Its
// error is an *Error.
func Decode(name string, data []byte) (Source, error) { return DecodeWith(name, data, nil) }

// DecodeWith is Decode with choices of how to read a map. If others might mend
// its error, that is an *UnsettledError.
func DecodeWith(name string, data []byte, choices mazefile.Choices) (Source, error) {
	if len(data) > MaxFileSize {
		return Source{}, &Error{name, 1, fmt.Sprintf("the file is past the limit of %d MB", MaxFileSize>>20)}
	}
	source := Source{Name: name, Text: mazefile.Text(data)}
	if strings.Trim(source.Text, " \t\n") == "" {
		return source, &Error{name, 1, "the file is empty: `vivarium new FILE` writes a level to start from"}
	}
	if !IsLevelName(name) {
		return Source{Name: name, Import: &Import{data: data}}.Reimported(choices)
	}
	line := 0
	for text := range strings.Lines(source.Text) {
		line++
		if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
			return Source{}, &Error{name, line, "this is not UTF-8 text: save the file as UTF-8"}
		}
	}
	return source, nil
}
