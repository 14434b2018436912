package patch

import (
	"fmt"
	"slices"
	"strings"

	"vivarium/levels/document"
)

// Swap has two tables of a list change places, with the comments that are in them.
func (t *Text) Swap(a, b []string) {
	if t.err != nil {
		return
	}
	var spans []span
	for _, path := range [...][]string{a, b} {
		switch p := t.walk(path); {
		case len(p.rest) > 0:
			t.err = fmt.Errorf("the level has no %s", document.JoinKey(path...))
			return
		case p.inline():
			spans = append(spans, p.value)
		default:
			start := lineStart(t.text, p.node.Span.Start)
			spans = append(spans, span{Start: start, End: start + len(strings.TrimSuffix(t.text[start:t.endOf(p.node)], "\n"))})
		}
	}
	slices.SortFunc(spans, func(a, b span) int { return a.Start - b.Start })
	if first, last := spans[0], spans[1]; first.End <= last.Start {
		t.replace(span{Start: first.Start, End: last.End}, t.text[last.Start:last.End]+t.text[first.End:last.Start]+t.text[first.Start:first.End])
	} else {
		t.err = fmt.Errorf("%s and %s are written one within the other", document.JoinKey(a...), document.JoinKey(b...))
	}
}

// Rename gives the last key of a path another name, wherever the text spells it.
func (t *Text) Rename(path []string, name string) {
	p := t.walk(path)
	if t.err != nil || len(p.rest) > 0 {
		return
	}
	text, headed := t.text, false
	var keys []span
	for _, statement := range statements(p.node) {
		start := statement.Span.Start
		// A pair under one of the table's own headers does not repeat its name.
		headed = headed || statement.Header
		if statement.Header {
			line := lineStart(text, start)
			start = len(text) - len(strings.TrimLeft(text[line:], " \t["))
			keys = append(keys, span{Start: start, End: statement.Span.End})
		} else if !headed {
			keys = append(keys, span{Start: start, End: start + len(strings.TrimRight(text[start:valueOf(text, statement).Start], " \t="))})
		}
	}
	for _, key := range slices.Backward(keys) {
		parts, at := document.SplitKey(text[key.Start:key.End]), len(p.within)-1
		if strings.HasSuffix(strings.TrimRight(text[:key.Start], " \t"), "[") {
			at = len(p.header) - 1
		}
		parts[at] = name
		text = text[:key.Start] + document.JoinKey(parts...) + text[key.End:]
	}
	t.replace(span{End: len(t.text)}, text)
}
