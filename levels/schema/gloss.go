package schema

import (
	"strings"

	"vivarium/levels/document"
)

// Gloss is what a key means, beyond the type of its value. Each field is read from
// the tag of that name, in lower case, on the struct field that takes the key.
type Gloss struct {
	Help string
	// Blank says what holds without the key, where that is not its default.
	Blank string
	Style Style
	// Uses is the names that it chooses among, and Gives those to which it adds one.
	Uses, Gives Names
	// Rivals are keys of the same table that cannot be given with it.
	Rivals []string
	// Only is the one kind of world in which it does anything, if there is just one.
	Only string
}

func glossOf(key document.Key) Gloss {
	tag := key.Tag.Get
	return Gloss{
		Help: tag("help"), Blank: tag("blank"), Style: Style(tag("style")),
		Uses: Names(tag("uses")), Gives: Names(tag("gives")), Rivals: strings.Fields(tag("rival")), Only: tag("only"),
	}
}

// Style is a small language in which a key's value is written.
type Style string

// The styles.
const (
	Plain Style = ""
	// Prose is a line of plain words.
	Prose Style = "prose"
	// Condition is cases, each of which joins names by "+".
	Condition Style = "condition"
	Senses    Style = "senses"
	Schedule  Style = "schedule"
	Measure   Style = "measure"
	Map       Style = "map"
	// Changes is a table of the level's own keys.
	Changes Style = "changes"
)
