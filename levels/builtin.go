package levels

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"strings"
)

//go:embed builtin/*.toml blank/*.toml
var builtinFiles embed.FS

// Starter is a commented level to start from.
//
//go:embed starter.toml
var Starter string

// Groups are the built-in levels' groups, in the picker's order.
var Groups = []string{"School", "First steps", "Tutorials", "Teach once, use anywhere", "Barto and Sutton", "Portegys", "Past the papers", "Classics", "Living worlds", "Pavlov", "Skinner", "Habit or plan", "Textbook gridworlds", "Puzzles"}

// Builtin finds a built-in level by the name that commands take.
func Builtin(name string) (Source, bool) {
	name = strings.ToLower(name)
	text, err := builtinFiles.ReadFile("builtin/" + name + ".toml")
	return Source{Name: name, Text: string(text)}, err == nil
}

// Blank is a level with next to nothing in it: "maze", "arena" or "rooms".
func Blank(name string) (Source, error) {
	text, err := builtinFiles.ReadFile("blank/" + name + ".toml")
	return Source{Name: "my-" + name, Text: string(text)}, err
}

// BuiltinNames lists the built-in levels in alphabetical order.
func BuiltinNames() []string {
	// The pattern is a constant, so it cannot be malformed.
	names, _ := fs.Glob(builtinFiles, "builtin/*.toml")
	for i, name := range names {
		names[i] = strings.TrimSuffix(strings.TrimPrefix(name, "builtin/"), ".toml")
	}
	return names
}

// Gallery reads every built-in level, and sorts them as the picker shows them.
func Gallery() ([]*Level, error) {
	var gallery []*Level
	for _, name := range BuiltinNames() {
		source, _ := Builtin(name)
		level, err := Parse(source, 1)
		if err != nil {
			return nil, err
		}
		gallery = append(gallery, level)
	}
	slices.SortStableFunc(gallery, func(a, b *Level) int {
		return cmp.Or(slices.Index(Groups, a.Group)-slices.Index(Groups, b.Group), a.Order-b.Order)
	})
	return gallery, nil
}
