package patch

import (
	"slices"

	"vivarium/levels"
	"vivarium/levels/document"
)

// located is a node, and where its value is written if it has no header or dotted keys.
type located struct {
	node  *document.Node
	value span
}

func (s located) inline() bool { return s.value != span{} }

// place is as far as a path leads.
type place struct {
	located
	// rest is the part of the path that is not there.
	rest []string
	// host is what the node is written in: the root, a table with a header, or
	// brackets. within leads from there to the node.
	host   located
	within []string
	// header is the node's path as a header gives it, without list items.
	header []string
}

// hosts reports whether keys are written in the node itself.
func (p place) hosts() bool { return p.inline() || p.node.Header || len(p.header) == 0 }

func (t *Text) walk(path []string) place {
	p := place{located: located{node: t.root}, rest: path}
	for len(p.rest) > 0 {
		key := p.rest[0]
		if t.isLoneItem(p, key) {
			p.rest = p.rest[1:]
			continue
		}
		child := located{node: p.node.Child(key)}
		switch {
		case child.node == nil:
			return p
		case isPair(child.node):
			child.value = valueOf(t.text, child.node)
		case p.node.Kind == document.List && p.inline():
			elements, _ := elementsOf(t.text, p.value.Start)
			child.value = elements[slices.Index(p.node.Items, child.node)].span
		}
		if p.hosts() {
			p.host, p.within = p.located, nil
		}
		if p.node.Kind == document.Table {
			p.header = append(p.header, key)
		}
		p.located, p.within, p.rest = child, append(p.within, key), p.rest[1:]
	}
	return p
}

// isLoneItem reports whether a key picks the table that stands for a list of one.
func (t *Text) isLoneItem(p place, key string) bool {
	if len(p.header) != 1 || p.node != t.root.Child(p.header[0]) || p.node.Kind != document.Table || !slices.Contains(levels.Lists, p.header[0]) {
		return false
	}
	list := document.Node{Kind: document.List, Items: []*document.Node{p.node}}
	return list.Child(key) != nil
}

// isPair reports whether a node is written as "key = value".
func isPair(node *document.Node) bool { return !node.Header && node.Span != span{} }

// statements lists the headers and pairs that write a node, in the text's order.
func statements(node *document.Node) []*document.Node {
	var found []*document.Node
	var visit func(*document.Node)
	visit = func(node *document.Node) {
		if node.Span != (span{}) {
			found = append(found, node)
		}
		if isPair(node) {
			return
		}
		for _, field := range node.Fields {
			visit(field.Value)
		}
		for _, item := range node.Items {
			visit(item)
		}
	}
	visit(node)
	slices.SortFunc(found, func(a, b *document.Node) int { return a.Span.Start - b.Span.Start })
	return found
}

// lastPair is the last pair under a table that no other header comes before, or nil.
func lastPair(table *document.Node) (last *document.Node) {
	for _, field := range table.Fields {
		pair := field.Value
		if pair.Header {
			continue
		}
		if !isPair(pair) {
			pair = lastPair(pair)
		}
		if pair != nil && (last == nil || pair.Span.End > last.Span.End) {
			last = pair
		}
	}
	return last
}

// endOfSection is the start of the line after a table's header and its own pairs.
func (t *Text) endOfSection(table *document.Node) int {
	if last := lastPair(table); last != nil {
		return lineEnd(t.text, last.Span.End)
	}
	if table.Header {
		return lineEnd(t.text, table.Span.End)
	}
	return endOfPreface(t.text)
}

// endOf is the first place after all of a node at which a header may go.
func (t *Text) endOf(node *document.Node) int {
	all := statements(node)
	return max(lineEnd(t.text, all[len(all)-1].Span.End), t.endOfSection(t.root))
}
