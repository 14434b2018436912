package patch

import (
	"slices"
	"strings"

	"vivarium/levels/document"
)

// element is an item or a pair between brackets, in a text that is sound TOML.
type element struct {
	span
	// comma is the offset of the one after it, or 0.
	comma int
}

// elementsOf lists what the bracket at an offset holds, and finds its partner.
func elementsOf(text string, open int) (elements []element, closer int) {
	fresh := true
	for i := open + 1; ; {
		end := i + 1
		switch char := text[i]; char {
		case ']', '}':
			return elements, i
		case '#':
			end = lineEnd(text, i)
		case ',':
			elements[len(elements)-1].comma, fresh = i, true
		case ' ', '\t', '\r', '\n':
		default:
			switch char {
			case '[', '{':
				_, end = elementsOf(text, i)
				end++
			case '"', '\'':
				end = endOfString(text, i)
			}
			if fresh {
				elements, fresh = append(elements, element{span: at(i)}), false
			}
			elements[len(elements)-1].End = end
		}
		i = end
	}
}

func endOfString(text string, start int) int {
	quote := text[start : start+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text[start:], triple) {
		quote = triple
	}
	i := start + len(quote)
	for ; !strings.HasPrefix(text[i:], quote); i++ {
		if text[i] == '\\' && quote[0] == '"' {
			i++
		}
	}
	// A long string may end in quotes of its own.
	for len(quote) == 3 && strings.HasPrefix(text[i+1:], quote) {
		i++
	}
	return i + len(quote)
}

// valueOf is the part of a pair after its equals sign.
func valueOf(text string, pair *document.Node) span {
	i := pair.Span.Start
	for text[i] != '=' {
		if text[i] == '"' || text[i] == '\'' {
			i = endOfString(text, i)
		} else {
			i++
		}
	}
	return span{Start: len(text) - len(strings.TrimLeft(text[i+1:], " \t")), End: pair.Span.End}
}

// addElement puts an element last in brackets, on its own line if the others have theirs.
func (t *Text) addElement(open int, text string) {
	elements, closer := elementsOf(t.text, open)
	if len(elements) == 0 {
		if t.text[open] == '{' {
			text = " " + text + " "
		}
		if inside := t.text[open+1 : closer]; !isBlank(inside) {
			text += inside
		}
		t.replace(span{Start: open + 1, End: closer}, text)
		return
	}
	last := elements[len(elements)-1]
	next := lineEnd(t.text, max(last.End, last.comma))
	if next > closer {
		t.replace(at(last.End), ", "+text)
		return
	}
	between, line := t.text[last.End:next], indentAt(t.text, last.Start)+text
	if last.comma == 0 {
		between = "," + between
	} else {
		line += ","
	}
	t.replace(span{Start: last.End, End: next}, between+line+"\n")
}

// removeElement takes out the element that holds an offset, and one comma.
func (t *Text) removeElement(open, offset int) {
	elements, _ := elementsOf(t.text, open)
	index := slices.IndexFunc(elements, func(e element) bool { return offset < e.End })
	gone, kept := elements[index].span, ""
	switch comma := elements[index].comma; {
	case comma > 0:
		if between := t.text[gone.End:comma]; !isBlank(between) {
			kept = between
		}
		gone.End = len(t.text) - len(strings.TrimLeft(t.text[comma+1:], " \t"))
	case index > 0 && isBlank(t.text[elements[index-1].comma+1:gone.Start]):
		gone.Start = elements[index-1].comma
	}
	start, end := lineStart(t.text, gone.Start), lineEnd(t.text, gone.End)
	if rest, _, _ := strings.Cut(t.text[gone.End:end], "#"); kept == "" && isBlank(t.text[start:gone.Start]+rest) {
		gone = span{Start: start, End: end}
	}
	t.replace(gone, kept)
}
