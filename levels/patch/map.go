package patch

import (
	"slices"
	"strings"

	"vivarium/levels/document"
	"vivarium/world/tiles"
)

// SetMap replaces the rows of the map at a path. Its indentation and quotes stay,
// and so does the line of each row that is the same.
func (t *Text) SetMap(path []string, rows []string) {
	if t.err != nil {
		return
	}
	p := t.walk(path)
	if len(p.rest) > 0 || p.node.Kind != document.String || !isLong(t.text[p.value.Start:p.value.End]) || isBlank(p.node.Text) {
		t.Set(path, document.Quote(strings.Join(rows, "\n")+"\n"))
		return
	}
	oldRows, skipped := tiles.Rows(p.node.Text)
	old := strings.Split(p.node.Text, "\n")
	indent := strings.TrimSuffix(strings.TrimRight(old[skipped], " \t\r"), oldRows[0])
	lines := slices.Clone(old[:skipped])
	for y, row := range rows {
		switch {
		case y < len(oldRows) && row == oldRows[y]:
			lines = append(lines, old[skipped+y])
		case row == "":
			lines = append(lines, "")
		default:
			lines = append(lines, indent+row)
		}
	}
	opener := t.text[p.value.Start : p.value.Start+4]
	if opener[3] != '\n' {
		opener = opener[:3]
	}
	t.replace(p.value, longString(opener, strings.Join(append(lines, old[skipped+len(oldRows):]...), "\n")))
}

func isLong(value string) bool {
	return strings.HasPrefix(value, "'''") || strings.HasPrefix(value, `"""`)
}

// longString writes text on its own lines, in the first quotes that hold it as it is.
func longString(opener, text string) string {
	for _, opener := range [...]string{opener, "'''\n"} {
		written := opener + text + opener[:3]
		if document.ParseValue(written).Text == text {
			return written
		}
	}
	return document.Quote(text)
}

// write is a value as tidy TOML.
func write(value *document.Node) string {
	switch {
	case hasLines(value):
		return longString("'''\n", value.Text)
	case slices.ContainsFunc(value.Items, hasLines):
		items := make([]string, len(value.Items))
		for i, item := range value.Items {
			items[i] = write(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return value.String()
}

func hasLines(value *document.Node) bool {
	return value.Kind == document.String && strings.Contains(value.Text, "\n")
}

// AddMap puts a map at the end of the list at a path.
func (t *Text) AddMap(path []string, text string) {
	if t.err == nil {
		t.addElement(t.walk(path).value.Start, longString("'''\n", text))
	}
}
