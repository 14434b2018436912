package document

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Limits that keep the work in step with the text.
const (
	maxFields = 500
	maxDepth  = 16
)

// SyntaxError is a text that is not TOML.
type SyntaxError struct {
	Line  int
	Cause string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

type parser struct {
	toml unstable.Parser
	text string
	// line is the number of the line at offset.
	line, offset int
}

// Parse reads a document. Its error is a *SyntaxError.
func Parse(text string) (*Node, error) {
	p := &parser{text: text, line: 1}
	p.toml.Reset([]byte(text))
	root := &Node{Kind: Table, Line: 1}
	for table := root; p.toml.NextExpression(); {
		var err error
		if expression := p.toml.Expression(); expression.Kind == unstable.KeyValue {
			err = p.keyValue(table, expression, 0)
		} else {
			table, err = p.header(root, expression)
		}
		if err != nil {
			return nil, err
		}
	}
	if fault, failed := errors.AsType[*unstable.ParserError](p.toml.Error()); failed {
		return nil, p.syntaxError(fault)
	}
	return root, p.toml.Error()
}

func (p *parser) syntaxError(fault *unstable.ParserError) error {
	offset := max(len(p.text)-1, 0)
	if len(fault.Highlight) > 0 {
		offset = int(p.toml.Range(fault.Highlight).Offset)
	}
	line, _, _ := strings.Cut(p.text[strings.LastIndexByte(p.text[:offset], '\n')+1:], "\n")
	message := fault.Message
	// The TOML reader names only the first byte of a character.
	if char, size := utf8.DecodeRuneInString(p.text[offset:]); size > 1 {
		message = strings.Replace(message, fmt.Sprintf("%#U", p.text[offset]), fmt.Sprintf("%#U", char), 1)
	}
	cause := fmt.Sprintf("%s, in `%s`", message, Shorten(strings.TrimSpace(line)))
	if strings.ContainsAny(line, "“”‘’") {
		cause += ": use straight quotes"
	} else if strings.Contains(line, "\u00a0") {
		cause += ": the line has a no-break space, where a plain one is wanted"
	} else if _, value, found := strings.Cut(line, "="); found && bareKey.MatchString(strings.TrimSpace(value)) {
		cause += ": text needs quotes, and true and false are in lower case"
	}
	return &SyntaxError{p.lineAt(offset), cause}
}

// Shorten cuts text to a length that suits a message.
func Shorten(text string) string {
	const most = 60
	if short := fmt.Sprintf("%.*s", most, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

func (p *parser) lineAt(offset int) int {
	if offset < p.offset {
		p.line -= strings.Count(p.text[offset:p.offset], "\n")
	} else {
		p.line += strings.Count(p.text[p.offset:offset], "\n")
	}
	p.offset = offset
	return p.line
}

func keyOf(expression *unstable.Node) (path []string, span Span) {
	for keys := expression.Key(); keys.Next(); {
		key := keys.Node()
		if path == nil {
			span.Start = int(key.Raw.Offset)
		}
		path, span.End = append(path, string(key.Data)), int(key.Raw.Offset+key.Raw.Length)
	}
	return path, span
}

func repeated(path []string, first *Node, line int) error {
	return &SyntaxError{line, fmt.Sprintf("repeated key %s: line %d already has it", JoinKey(path...), first.Line)}
}

// add puts a new key in a table.
func add(table *Node, key string, value *Node) error {
	if len(table.Fields) == maxFields {
		return &SyntaxError{value.Line, fmt.Sprintf("more than the limit of %d keys in one table", maxFields)}
	}
	table.Fields = append(table.Fields, Field{key, value})
	return nil
}

func tooDeep(line int) error {
	return &SyntaxError{line, fmt.Sprintf("nested past the limit of %d levels", maxDepth)}
}

// parent follows all but the last key of a path, making tables on the way.
func parent(table *Node, path []string, line int) (*Node, error) {
	if len(path) > maxDepth {
		return nil, tooDeep(line)
	}
	for i, key := range path[:len(path)-1] {
		child := table.Child(key)
		switch {
		case child == nil:
			child = &Node{Kind: Table, Line: line}
			if err := add(table, key, child); err != nil {
				return nil, err
			}
		case child.Kind == List && child.Header:
			child = child.Items[len(child.Items)-1]
		case child.Kind != Table:
			return nil, repeated(path[:i+1], child, line)
		}
		table = child
	}
	return table, nil
}

func (p *parser) header(root *Node, expression *unstable.Node) (*Node, error) {
	path, span := keyOf(expression)
	table := &Node{Kind: Table, Line: p.lineAt(span.Start), Span: span, Header: true}
	owner, err := parent(root, path, table.Line)
	if err != nil {
		return nil, err
	}
	key, listed := path[len(path)-1], expression.Kind == unstable.ArrayTable
	switch old := owner.Child(key); {
	case old == nil && listed:
		return table, add(owner, key, &Node{Kind: List, Line: table.Line, Header: true, Items: []*Node{table}})
	case old == nil:
		return table, add(owner, key, table)
	case listed && old.Kind == List && old.Header:
		old.Items = append(old.Items, table)
		return table, nil
	case !listed && old.Kind == Table && old.Span == Span{}:
		table.Fields = old.Fields
		*old = *table
		return old, nil
	default:
		return nil, repeated(path, old, table.Line)
	}
}

func (p *parser) keyValue(table *Node, expression *unstable.Node, depth int) error {
	path, span := keyOf(expression)
	line := p.lineAt(span.Start)
	owner, err := parent(table, path, line)
	if err != nil {
		return err
	}
	value, err := p.value(expression.Value(), line, depth)
	if err != nil {
		return err
	}
	value.Line, value.Span = line, Span{span.Start, int(expression.Raw.Offset + expression.Raw.Length)}
	if old := owner.Child(path[len(path)-1]); old != nil {
		return repeated(path, old, line)
	}
	return add(owner, path[len(path)-1], value)
}

func (p *parser) value(source *unstable.Node, line, depth int) (*Node, error) {
	if depth > maxDepth {
		return nil, tooDeep(line)
	}
	if source.Raw.Length > 0 {
		line = p.lineAt(int(source.Raw.Offset))
	}
	node := &Node{Line: line, FirstRow: line, Text: string(source.Data)}
	switch source.Kind {
	case unstable.Array:
		node.Kind = List
		for items := source.Children(); items.Next(); {
			item, err := p.value(items.Node(), line, depth+1)
			if err != nil {
				return nil, err
			}
			node.Items = append(node.Items, item)
		}
	case unstable.InlineTable:
		for fields := source.Children(); fields.Next(); {
			if err := p.keyValue(node, fields.Node(), depth+1); err != nil {
				return nil, err
			}
		}
	case unstable.String:
		node.Kind = String
		if raw := p.toml.Raw(source.Raw); len(raw) > 3 && raw[3] == '\n' {
			node.FirstRow++
		}
	case unstable.Integer, unstable.Float:
		node.Kind = Number
	case unstable.Bool:
		node.Kind = Bool
	default:
		node.Kind = Date
	}
	return node, nil
}

// ParseValue reads one value. Anything that is not TOML is a string, so that a
// command line needs no inner quotes.
func ParseValue(text string) *Node {
	root, err := Parse("v=" + text)
	if err != nil || len(root.Fields) != 1 {
		// TOML wants a digit before the point, and people leave it out.
		if number, err := strconv.ParseFloat(text, 64); err == nil && strings.HasPrefix(strings.TrimPrefix(text, "-"), ".") {
			return &Node{Kind: Number, Text: strconv.FormatFloat(number, 'g', -1, 64)}
		}
		return &Node{Kind: String, Text: text}
	}
	return root.Fields[0].Value
}

// SplitKey reads a dotted key. Its parts need quotes only to hold a dot.
func SplitKey(key string) []string {
	if strings.ContainsAny(key, `"'`) {
		var p unstable.Parser
		p.Reset([]byte(key + "=0"))
		if p.NextExpression() && p.Expression().Kind == unstable.KeyValue {
			path, _ := keyOf(p.Expression())
			return path
		}
	}
	return strings.Split(strings.TrimSpace(key), ".")
}
