package sweep

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/agents"
	"vivarium/levels"
	"vivarium/levels/document"
)

// Axis is a key of a level and the values to give it, as `--set` takes them.
type Axis struct {
	Key    string
	Values []string
}

// ParseAxis reads KEY=A,B. A comma inside brackets, braces or quotes belongs to
// its value.
func ParseAxis(text string) (Axis, error) {
	setting, err := levels.ParseSetting(text)
	if err != nil {
		return Axis{}, fmt.Errorf("--vary %q: want KEY=A,B, as in world.doors=2,3", text)
	}
	axis := Axis{Key: setting.Key}
	for rest, more := setting.Value, true; more; {
		var value string
		value, rest, more = cutValue(rest)
		value = strings.TrimSpace(value)
		switch {
		case value == "":
			return axis, fmt.Errorf("--vary %s: a value is missing", setting)
		case slices.Contains(axis.Values, value):
			return axis, fmt.Errorf("--vary %s: %s is there twice", setting, document.Shorten(value))
		}
		axis.Values = append(axis.Values, value)
	}
	return axis, nil
}

func cutValue(text string) (value, rest string, more bool) {
	var quote byte
	for i, depth := 0, 0; i < len(text); i++ {
		switch char := text[i]; {
		case quote == '"' && char == '\\':
			i++
		case quote != 0:
			if char == quote {
				quote = 0
			}
		case (char == '"' || char == '\'') && (depth > 0 || strings.Trim(text[:i], ` "'`) == ""):
			quote = char
		case char == '[' || char == '{':
			depth++
		case char == ']' || char == '}':
			depth--
		case char == ',' && depth == 0:
			return text[:i], text[i+1:], true
		}
	}
	return text, "", false
}

// plain is a value as a reader of tables wants it: text with no quotes, and a
// number with none of TOML's spellings.
func plain(value string) string {
	if node := document.ParseValue(value); node.Kind == document.String {
		return agents.TextCell(node.Text)
	}
	return wordFor(value)
}

// wordFor is plain for a picture, where no text can be run as a formula.
func wordFor(value string) string {
	node := document.ParseValue(value)
	if number, isNumber := node.Float(); isNumber {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	if node.Kind == document.String {
		return node.Text
	}
	return value
}

// Shard is one Part, from 1, Of so many. The runs are dealt to the parts in
// turn, so that each gets its share of the slow ones. The zero Shard is them all.
type Shard struct{ Part, Of int }

// UnmarshalText reads PART/OF.
func (s *Shard) UnmarshalText(text []byte) error {
	part, of, _ := strings.Cut(string(text), "/")
	// What is not a number counts as 0, which is refused.
	s.Part, _ = strconv.Atoi(part)
	s.Of, _ = strconv.Atoi(of)
	if s.Part < 1 || s.Part > s.Of {
		return fmt.Errorf("%q: want a part, counted from 1, and the number of parts, as in 2/8", text)
	}
	return nil
}

func (s Shard) count(runs int) int {
	switch {
	case s.Of == 0:
		return runs
	case s.Part > runs:
		return 0
	}
	return (runs-s.Part)/s.Of + 1
}

// rounds is the most runs that the shard has in a cell of so many seeds.
func (s Shard) rounds(seeds int) int { return (seeds-1)/max(s.Of, 1) + 1 }

// runFrom is the shard's run of an index, counted from a run of the whole sweep.
func (s Shard) runFrom(first, index int) int {
	if s.Of == 0 {
		return first + index
	}
	ahead := (s.Part - 1 - first) % s.Of
	if ahead < 0 {
		ahead += s.Of
	}
	return first + ahead + index*s.Of
}
