package levels

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"vivarium/levels/document"
	"vivarium/world"
)

// Error is a mistake in a file.
type Error struct {
	File  string
	Line  int
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause) }

// asFault finds the mistake that decoding or a world has reported.
func asFault(err error) (*world.Fault, bool) {
	if fault, found := errors.AsType[*document.Fault](err); found {
		return &world.Fault{Key: fault.Key, Cause: fault.Cause, Word: fault.Word, Known: fault.Known}, true
	}
	return errors.AsType[*world.Fault](err)
}

// locate gives a fault the line, key and value that it is about.
func (l *Level) locate(err error) error {
	fault, isFault := asFault(err)
	if !isFault {
		return &Error{l.Source.Name, 1, err.Error()}
	}
	node, whole := l.tree.Find(fault.Key)
	line, subject := node.Line, document.Shorten(document.JoinKey(fault.Key...))
	switch {
	case node.Origin != "" && whole:
		subject = node.Origin
	case fault.Row > 0:
		line = node.FirstRow + fault.Row - 1
	case whole && node.Kind != document.Table && !node.Header && !strings.Contains(node.Text, "\n"):
		subject += " = " + document.Shorten(node.String())
	}
	return &Error{l.Source.Name, line, subject + ": " + fault.Cause + Suggest(fault.Word, fault.Known)}
}

// Suggest is the end of a message about an unknown word: the known one that it
// may be a slip for, and all that would do, unless they are many.
func Suggest(word string, known []string) string {
	word = strings.ToLower(document.Shorten(word))
	length := utf8.RuneCountInString(word)
	best, least := "", min(length/3+1, length/2)+1
	for _, candidate := range known {
		if slips := editDistance(word, strings.ToLower(document.Shorten(candidate))); slips < least {
			best, least = candidate, slips
		}
	}
	const mostListed = 30
	list := strings.Join(known, ", ")
	switch listed := len(known) > 0 && len(known) <= mostListed; {
	case best != "" && listed && len(known) > 1:
		return fmt.Sprintf("; did you mean %q? The choices are: %s", best, list)
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case listed:
		return "; want one of: " + list
	}
	return ""
}

// editDistance counts the letters that are added, dropped, changed, or swapped with the next.
func editDistance(from, to string) int {
	a, b := []rune(from), []rune(to)
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			if i == 0 || j == 0 {
				cost[i][j] = i + j
				continue
			}
			cost[i][j] = min(cost[i-1][j], cost[i][j-1], cost[i-1][j-1]) + 1
			if a[i-1] == b[j-1] {
				cost[i][j] = cost[i-1][j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				cost[i][j] = min(cost[i][j], cost[i-2][j-2]+1)
			}
		}
	}
	return cost[len(a)][len(b)]
}
