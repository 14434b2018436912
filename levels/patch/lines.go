package patch

import (
	"slices"
	"strings"

	"vivarium/levels/document"
)

func lineStart(text string, offset int) int { return strings.LastIndexByte(text[:offset], '\n') + 1 }

// lineEnd is the start of the next line, or the end of the text.
func lineEnd(text string, offset int) int {
	if length := strings.IndexByte(text[offset:], '\n'); length >= 0 {
		return offset + length + 1
	}
	return len(text)
}

func indentAt(text string, offset int) string {
	line := text[lineStart(text, offset):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// endOfPreface is past the comments that open a text and stand apart from its first table.
func endOfPreface(text string) (end int) {
	offset := 0
	for line := range strings.Lines(text) {
		offset += len(line)
		if isBlank(line) {
			end = offset
		} else if !strings.HasPrefix(strings.TrimSpace(line), "#") {
			break
		}
	}
	return end
}

// addKey adds the rest of a path to the table at a place.
func (t *Text) addKey(p place, value string) {
	last := len(p.rest) - 1
	host, key := p.located, p.rest
	if !p.hosts() {
		host, key = p.host, slices.Concat(p.within, p.rest)
	}
	pair := document.JoinKey(key...) + " = " + value
	switch sibling := lastPair(p.node); {
	case host.inline():
		t.addElement(host.value.Start, pair)
	case last > 0 && p.hosts():
		header := document.JoinKey(slices.Concat(p.header, p.rest[:last])...)
		end := len(t.text)
		if p.node != t.root {
			end = t.endOf(p.node)
		}
		t.addBlock(end, "["+header+"]\n"+document.JoinKey(p.rest[last])+" = "+value+"\n")
	case sibling != nil:
		t.addLines(lineEnd(t.text, sibling.Span.End), indentAt(t.text, sibling.Span.Start)+pair+"\n")
	case p.node.Header:
		t.addLines(t.endOfSection(p.node), indentAt(t.text, p.node.Span.Start)+pair+"\n")
	case p.node == t.root:
		t.addBlock(endOfPreface(t.text), pair+"\n")
	default:
		// Only the headers of the tables within it have named this one so far.
		first := lineStart(t.text, statements(p.node)[0].Span.Start)
		t.addBlock(first, "["+document.JoinKey(p.header...)+"]\n"+document.JoinKey(p.rest...)+" = "+value+"\n")
	}
}

func (t *Text) addLines(offset int, lines string) {
	if offset > 0 && t.text[offset-1] != '\n' {
		lines = "\n" + lines
	}
	t.replace(at(offset), lines)
}

// addBlock adds lines with a blank one on each side.
func (t *Text) addBlock(offset int, lines string) {
	if offset > 0 && !isBlank(t.text[lineStart(t.text, offset-1):offset]) {
		lines = "\n" + lines
	}
	if !isBlank(t.text[offset:lineEnd(t.text, offset)]) {
		lines += "\n"
	}
	t.addLines(offset, lines)
}

// removeLines takes out the lines of a statement, and a blank one that is then spare.
func (t *Text) removeLines(statement span) {
	start, end := lineStart(t.text, statement.Start), lineEnd(t.text, statement.End)
	above, below := lineStart(t.text, max(start-1, 0)), lineEnd(t.text, end)
	if isBlank(t.text[above:start]) && isBlank(t.text[end:below]) {
		if end < len(t.text) {
			end = below
		} else {
			start = above
		}
	}
	t.replace(span{Start: start, End: end}, "")
}
