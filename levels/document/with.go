package document

import (
	"fmt"
	"slices"

	"vivarium/world/lists"
)

// With returns a copy of a table with one value put in. A step into a list of
// tables takes the one of that number or name, or else all of them. New nodes
// get the origin, and the line of what they replace unless line is above 0.
func (n *Node) With(path []string, value *Node, origin string, line int) (*Node, error) {
	if len(path) > maxDepth {
		return nil, fmt.Errorf("nested past the limit of %d levels", maxDepth)
	}
	if len(path) == 0 {
		return value.placed(origin, n.lineOr(line)), nil
	}
	changed := *n
	switch n.Kind {
	case List:
		changed.Items = slices.Clone(n.Items)
		return &changed, changed.putInItems(path, value, origin, line)
	case Table:
		changed.Fields = slices.Clone(n.Fields)
		index := slices.IndexFunc(n.Fields, func(field Field) bool { return field.Key == path[0] })
		if index < 0 {
			index = len(n.Fields)
			changed.Fields = append(changed.Fields, Field{path[0], &Node{Kind: Table, Line: n.lineOr(line), Origin: origin}})
		}
		var err error
		changed.Fields[index].Value, err = changed.Fields[index].Value.With(path[1:], value, origin, line)
		return &changed, err
	}
	return nil, fmt.Errorf("%s has no key %s", Shorten(n.String()), JoinKey(path[0]))
}

// Without returns a copy of a table that lacks the key at a path through tables.
func (n *Node) Without(path []string) *Node {
	changed := *n
	changed.Fields = nil
	for _, field := range n.Fields {
		switch {
		case field.Key != path[0]:
			changed.Fields = append(changed.Fields, field)
		case len(path) > 1:
			changed.Fields = append(changed.Fields, Field{field.Key, field.Value.Without(path[1:])})
		}
	}
	return &changed
}

func (n *Node) putInItems(path []string, value *Node, origin string, line int) (err error) {
	if index := n.itemIndex(path[0]); index >= 0 {
		n.Items[index], err = n.Items[index].With(path[1:], value, origin, line)
		return err
	}
	if isNumber(path[0]) {
		return fmt.Errorf("there is no number %s: they count from 1 to %d", path[0], len(n.Items))
	}
	for i := 0; i < len(n.Items) && err == nil; i++ {
		n.Items[i], err = n.Items[i].With(path, value, origin, line)
	}
	return err
}

func (n *Node) lineOr(line int) int {
	if line > 0 {
		return line
	}
	return n.Line
}

// placed is a deep copy that stands on one line.
func (n *Node) placed(origin string, line int) *Node {
	moved := &Node{Kind: n.Kind, Text: n.Text, Line: line, Origin: origin}
	moved.Fields = lists.Map(n.Fields, func(field Field) Field { return Field{field.Key, field.Value.placed(origin, line)} })
	moved.Items = lists.Map(n.Items, func(item *Node) *Node { return item.placed(origin, line) })
	return moved
}
