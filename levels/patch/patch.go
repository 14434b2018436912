// Package patch edits a level's text, and keeps its comments and all else that
// an edit does not touch, however the file was typed.
//
// A path is the parts of a key as --set takes it: in a list, a name or a number
// from 1 picks one table.
package patch

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/levels"
	"vivarium/levels/document"
)

// Text is a level's text being edited. After an edit fails, later ones do
// nothing and Result gives the error.
type Text struct {
	original, text string
	root           *document.Node
	err            error
}

// New starts to edit a text whose lines end in plain line feeds.
func New(text string) *Text {
	t := &Text{original: text}
	t.replace(span{}, text)
	return t
}

// Result returns the text with all its edits. They must leave valid TOML valid,
// so that other programs can still read it.
func (t *Text) Result() (string, error) {
	if t.err != nil || t.text == t.original {
		return t.text, t.err
	}
	if fault := document.Validate(t.text); fault != nil && document.Validate(t.original) == nil {
		return t.text, fmt.Errorf("the level would not be valid TOML: %s", fault.Cause)
	}
	return t.text, nil
}

type span = document.Span

func at(offset int) span { return span{Start: offset, End: offset} }

// replace changes the text, which puts all places and spans out of date.
func (t *Text) replace(old span, with string) {
	t.text = t.text[:old.Start] + with + t.text[old.End:]
	if root, err := document.Parse(t.text); err != nil {
		t.err = err
	} else {
		t.root = root
	}
}

// Apply makes settings as --set would.
func (t *Text) Apply(settings ...levels.Setting) {
	for _, setting := range settings {
		t.Set(document.SplitKey(setting.Key), setting.Value)
	}
}

// Set gives a key a value, written as TOML or as bare text. A path into a list
// that picks no table changes them all.
func (t *Text) Set(path []string, value string) {
	if t.err != nil {
		return
	}
	if path[0] == "agent" && len(path) > 1 {
		t.writeImpliedAgent()
	}
	if gone := levels.Displaced(t.root, path); gone != nil {
		inherited := levels.Inherited(path, t.root.At(gone))
		t.Remove(gone)
		t.Apply(inherited...)
	}
	node := document.ParseValue(value)
	switch p := t.walk(path); {
	case len(p.rest) == 0 && p.inline():
		if p.node.Kind != node.Kind || p.node.String() != node.String() {
			t.replace(p.value, write(node))
		}
	case len(p.rest) == 0:
		t.replaceTable(path, node)
	case p.node.Kind == document.Table:
		t.addKey(p, write(node))
	case p.node.Kind == document.List && strings.Trim(p.rest[0], "0123456789") != "":
		for i := range p.node.Items {
			t.Set(slices.Concat(path[:len(path)-len(p.rest)], []string{strconv.Itoa(i + 1)}, p.rest), value)
		}
	default:
		t.err = fmt.Errorf("the level has no %s", document.JoinKey(path...))
	}
}

// replaceTable gives a new value to what has a header or dotted keys.
func (t *Text) replaceTable(path []string, value *document.Node) {
	p := t.walk(path)
	if value.Kind != document.Table || p.node.Kind != document.Table {
		t.Remove(path)
		t.Set(path, value.String())
		return
	}
	for _, field := range value.Fields {
		t.Set(append(slices.Clip(path), field.Key), field.Value.String())
	}
	for _, old := range p.node.Fields {
		if value.Child(old.Key) == nil {
			t.Remove(append(slices.Clip(path), old.Key))
		}
	}
}

// writeImpliedAgent writes down the Mona of a level that names no creature.
func (t *Text) writeImpliedAgent() {
	if t.root.Child("agent") == nil {
		t.addBlock(t.endOfLists("agent"), "[[agent]]\n")
	}
}

// Remove takes out a key or a table, if it is there. A comment goes only if it
// shares a line with what goes.
func (t *Text) Remove(path []string) {
	if t.err != nil {
		return
	}
	switch p := t.walk(path); {
	case len(p.rest) > 0:
	case p.host.inline() && p.inline():
		t.removeElement(p.host.value.Start, p.value.Start)
	default:
		for _, statement := range slices.Backward(statements(p.node)) {
			if p.host.inline() {
				t.removeElement(p.host.value.Start, statement.Span.Start)
			} else {
				t.removeLines(statement.Span)
			}
		}
	}
}

// Append adds a table, written as { key = value, … }, to one of levels.Lists.
func (t *Text) Append(list, table string) {
	if t.err != nil {
		return
	}
	if list == "agent" {
		t.writeImpliedAgent()
	}
	if old := t.root.Child(list); old != nil && old.Kind == document.Table {
		t.makeList(list)
	}
	node := document.ParseValue(table)
	if p := t.walk([]string{list}); p.inline() {
		t.addElement(p.value.Start, node.String())
		return
	}
	block := "[[" + list + "]]\n"
	for _, field := range node.Fields {
		block += document.JoinKey(field.Key) + " = " + write(field.Value) + "\n"
	}
	t.addBlock(t.endOfLists(list), block)
}

// makeList turns a lone table into a list of one.
func (t *Text) makeList(list string) {
	p := t.walk([]string{list})
	switch first := statements(p.node)[0]; {
	case p.inline():
		t.replace(p.value, "["+t.text[p.value.Start:p.value.End]+"]")
	case first == p.node:
		open := strings.LastIndexByte(t.text[:first.Span.Start], '[')
		end := first.Span.End + strings.IndexByte(t.text[first.Span.End:], ']') + 1
		t.replace(span{Start: open, End: end}, "[["+list+"]]")
	case first.Header && !p.node.Header:
		t.replace(at(lineStart(t.text, first.Span.Start)), "[["+list+"]]\n\n")
	default:
		block := "[[" + list + "]]\n" + t.dotted(nil, p.node)
		t.Remove([]string{list})
		t.addBlock(t.endOfLists(list), block)
	}
}

// dotted writes a table's keys as lines, with the comments that end them.
func (t *Text) dotted(prefix []string, table *document.Node) (lines string) {
	for _, field := range table.Fields {
		switch key, node := append(slices.Clip(prefix), field.Key), field.Value; {
		case isPair(node):
			value := t.text[valueOf(t.text, node).Start:lineEnd(t.text, node.Span.End)]
			lines += document.JoinKey(key...) + " = " + strings.TrimSuffix(value, "\n") + "\n"
		case len(node.Fields) > 0:
			lines += t.dotted(key, node)
		default:
			lines += document.JoinKey(key...) + " = " + node.String() + "\n"
		}
	}
	return lines
}

// endOfLists is where a list's next table goes: after its last, or else after
// the world and the lists that come before it.
func (t *Text) endOfLists(list string) int {
	if node := t.root.Child(list); node != nil {
		return t.endOf(node)
	}
	end := t.endOfSection(t.root)
	for _, key := range append([]string{"world"}, levels.Lists[:slices.Index(levels.Lists, list)+1]...) {
		if node := t.root.Child(key); node != nil {
			end = max(end, t.endOf(node))
		}
	}
	return end
}
