package world

import (
	"fmt"
	"strings"
)

// Fault is a mistake in a level. Package levels turns it into a message with a
// file and line.
type Fault struct {
	// Key leads to the value at fault, as in {"landmark", "2", "at"}. Lists
	// count from 1.
	Key []string
	// Row is the line at fault in a text of several lines, counted from 1.
	Row   int
	Cause string
	// Word is a name that is not known, and Known those that would be.
	Word  string
	Known []string
}

// Faultf makes a Fault at a dotted key.
func Faultf(key, format string, args ...any) *Fault {
	return &Fault{Key: strings.Split(key, "."), Cause: fmt.Sprintf(format, args...)}
}

// Unknown makes a Fault for a name that is none of those known.
func Unknown(key, what, word string, known []string) *Fault {
	fault := Faultf(key, "unknown %s %q", what, word)
	fault.Word, fault.Known = word, known
	return fault
}

func (f *Fault) Error() string { return strings.Join(f.Key, ".") + ": " + f.Cause }
