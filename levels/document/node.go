// Package document is a TOML text as a tree that remembers where each value
// stands, so that messages can name a line and an editor can patch the text.
//
// Nodes never change once parsed: [Node.With] copies the path that it changes.
package document

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"vivarium/world/lists"
)

// Kind is the type of a Node.
type Kind uint8

// The kinds of Node.
const (
	Table Kind = iota
	List
	String
	Number
	Bool
	Date
)

// Node is a value in a document.
type Node struct {
	Kind Kind
	// Text is a string's content, or any other plain value as it was written.
	Text   string
	Fields []Field
	Items  []*Node

	// Line is where the value's key or header stands, counted from 1.
	Line int
	// FirstRow is the line of a string's first character.
	FirstRow int
	// Span runs from the start of "key = value" to its end, in bytes. For a
	// table with a header, it is the key in the header. Otherwise it is empty.
	Span Span
	// Header says that a table has a [header], or that a list's tables do.
	Header bool
	// Origin names the setting that put the value here, if one did.
	Origin string
}

// Span is a range of bytes.
type Span struct{ Start, End int }

// Field is one key of a table.
type Field struct {
	Key   string
	Value *Node
}

// Child finds a table's value by key, or a list's by its number from 1 or its
// name. It is nil if there is none.
func (n *Node) Child(key string) *Node {
	if n == nil {
		return nil
	}
	if index := n.itemIndex(key); index >= 0 {
		return n.Items[index]
	}
	for _, field := range n.Fields {
		if field.Key == key {
			return field.Value
		}
	}
	return nil
}

func (n *Node) itemIndex(key string) int {
	for i, item := range n.Items {
		if name := item.Child("name"); name != nil && name.Text == key && !isNumber(key) {
			return i
		}
	}
	if number, err := strconv.Atoi(key); err == nil && number >= 1 && number <= len(n.Items) {
		return number - 1
	}
	return -1
}

func isNumber(key string) bool { return key != "" && strings.Trim(key, "0123456789") == "" }

// Find follows a path as far as it leads, and reports whether that is all the
// way.
func (n *Node) Find(path []string) (deepest *Node, whole bool) {
	for _, key := range path {
		child := n.Child(key)
		if child == nil {
			return n, false
		}
		n = child
	}
	return n, true
}

// At is the value at a path, or nil if there is none.
func (n *Node) At(path []string) *Node {
	if node, whole := n.Find(path); whole {
		return node
	}
	return nil
}

// String writes the value as TOML, on one line.
func (n *Node) String() string {
	switch n.Kind {
	case String:
		return Quote(n.Text)
	case List:
		return "[" + strings.Join(lists.Map(n.Items, (*Node).String), ", ") + "]"
	case Table:
		pairs := lists.Map(n.Fields, func(field Field) string { return JoinKey(field.Key) + " = " + field.Value.String() })
		return "{ " + strings.Join(pairs, ", ") + " }"
	}
	return n.Text
}

// Quote writes text as a TOML string.
func Quote(text string) string {
	var quoted strings.Builder
	for _, char := range text {
		switch {
		case char == '"' || char == '\\':
			quoted.WriteString(`\` + string(char))
		case char == '\n':
			quoted.WriteString(`\n`)
		case char < ' ' || char == 0x7f:
			fmt.Fprintf(&quoted, `\u%04X`, char)
		default:
			quoted.WriteRune(char)
		}
	}
	return `"` + quoted.String() + `"`
}

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// JoinKey writes a path as a dotted key.
func JoinKey(path ...string) string {
	parts := make([]string, len(path))
	for i, part := range path {
		parts[i] = part
		if !bareKey.MatchString(part) {
			parts[i] = Quote(part)
		}
	}
	return strings.Join(parts, ".")
}
