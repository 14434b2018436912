package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/levels/document"
	"vivarium/world"
)

// Setting gives one key of a level a value, written as TOML or as bare text.
type Setting struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	// line is where the level itself asks for this.
	line int
	// origin names the setting that made the level ask for this, if one did.
	origin string
	// flag names the flag whose value this only sets again, if it does.
	flag string
	// swap says that the value is only another landmark's place.
	swap bool
}

// ParseSetting reads KEY=VALUE.
func ParseSetting(text string) (Setting, error) {
	key, value, found := strings.Cut(text, "=")
	if key = strings.TrimSpace(key); !found || key == "" {
		return Setting{}, fmt.Errorf("%q: want KEY=VALUE, as in world.doors=5", text)
	}
	return Setting{Key: key, Value: strings.TrimSpace(value)}, nil
}

// ParseSettings reads a learner for every creature, which may be "", and then
// each KEY=VALUE.
func ParseSettings(learner string, texts []string) ([]Setting, error) {
	var settings []Setting
	if learner != "" {
		settings = append(settings, UseLearner(learner))
	}
	for _, text := range texts {
		setting, err := ParseSetting(text)
		if err != nil {
			return nil, fmt.Errorf("--set %w", err)
		}
		settings = append(settings, setting)
	}
	return settings, nil
}

// UseLearner gives every creature one learner.
func UseLearner(name string) Setting {
	return Setting{Key: "agent.learner", Value: document.Quote(name)}
}

// MoveLandmark puts a landmark, counted from 0, at a place.
func (l *Level) MoveLandmark(index int, to world.Point) Setting {
	return Setting{Key: l.LandmarkKey(index, "at"), Value: to.String()}
}

// LandmarkKey names a key of a landmark, counted from 0, for a Setting.
// It goes by name, which outlasts edits, unless that reads as a number.
func (l *Level) LandmarkKey(index int, key string) string {
	name := l.Landmarks[index].Name
	if _, err := strconv.Atoi(name); err == nil {
		return itemKey("landmark", index, key)
	}
	return document.JoinKey("landmark", name, key)
}

func (s Setting) String() string { return s.Key + "=" + document.Shorten(s.Value) }

// Settings flattens a table such as a phase's `set`, which may be nil.
func Settings(table *document.Node) []Setting { return appendSettings(nil, "", table) }

func appendSettings(settings []Setting, prefix string, table *document.Node) []Setting {
	if table == nil {
		return settings
	}
	for _, field := range table.Fields {
		key := prefix + document.JoinKey(document.SplitKey(field.Key)...)
		if field.Value.Kind == document.Table {
			settings = appendSettings(settings, key+".", field.Value)
		} else {
			settings = append(settings, settingAt(key, field.Value.String(), field.Value))
		}
	}
	return settings
}

// settingAt is a setting that the level asks for at a node.
func settingAt(key, value string, node *document.Node) Setting {
	return Setting{Key: key, Value: value, line: node.Line, origin: node.Origin}
}

func (s Setting) apply(tree *document.Node, prefix string) (*document.Node, error) {
	path := document.SplitKey(s.Key)
	if err := checkItem(tree, path); err != nil {
		return nil, err
	}
	tree, err := makeWay(tree, path)
	if err != nil {
		return nil, err
	}
	return tree.With(path, document.ParseValue(s.Value), cmp.Or(s.flag, prefix+s.String()), s.line)
}

// checkItem refuses a path through a landmark or phase that is not there,
// which would otherwise be taken for a key of them all.
func checkItem(tree *document.Node, path []string) error {
	list := tree.Child(path[0])
	switch {
	case len(path) < 2 || path[0] != "landmark" && path[0] != "phase":
		return nil
	case list == nil:
		return fmt.Errorf("the level has no %s", path[0])
	case len(path) == 2 || list.Child(path[1]) != nil || slices.Contains(document.Keys(&Phase{}), path[1]):
		return nil
	}
	var names []string
	for _, item := range list.Items {
		if name := item.Child("name"); name != nil {
			names = append(names, name.Text)
		}
	}
	return fmt.Errorf("unknown %s %q%s", path[0], path[1], Suggest(path[1], names))
}
