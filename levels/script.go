package levels

import (
	"slices"
	"strconv"

	"vivarium/levels/document"
)

// Scripted is a change that a phase spells out in its `set` or `move`.
type Scripted struct {
	Setting
	// Path leads to the value in the level's text.
	Path []string
}

// Script lists the changes that are in force during a phase, counted from 0:
// each key's latest.
func (l *Level) Script(phase int) []Scripted {
	var script []Scripted
	for i, p := range l.Phases[:min(phase+1, len(l.Phases))] {
		path := []string{"phase", strconv.Itoa(i + 1)}
		if p.Move != nil {
			for _, field := range p.Move.Fields {
				key := l.LandmarkKey(l.Landmark(field.Key), "at")
				script = appendScripted(script, key, slices.Concat(path, []string{"move", field.Key}), field.Value)
			}
		}
		if p.Set != nil {
			script = appendScripted(script, "", append(path, "set"), p.Set)
		}
	}
	return script
}

func appendScripted(script []Scripted, key string, path []string, value *document.Node) []Scripted {
	if value.Kind != document.Table {
		script = slices.DeleteFunc(script, func(earlier Scripted) bool {
			return earlier.Key == key || Displaces(document.SplitKey(key), document.SplitKey(earlier.Key))
		})
		return append(script, Scripted{settingAt(key, value.String(), value), path})
	}
	if key != "" {
		key += "."
	}
	for _, field := range value.Fields {
		script = appendScripted(script, key+document.JoinKey(document.SplitKey(field.Key)...), append(slices.Clip(path), field.Key), field.Value)
	}
	return script
}

// scripts reports whether any phase spells out a change.
func (l *Level) scripts(change Setting) bool {
	return slices.ContainsFunc(l.Phases, func(p Phase) bool {
		return slices.ContainsFunc(Settings(p.Set), func(s Setting) bool { return s.Key == change.Key && s.Value == change.Value })
	})
}

// Rescripted lists the changes in force during a phase that an edit has made
// differ from those of the level before it.
func (l *Level) Rescripted(before *Level, phase int) []Setting {
	var settings []Setting
	old := before.Script(phase)
	for _, now := range l.Script(phase) {
		if !slices.ContainsFunc(old, func(was Scripted) bool { return was.Key == now.Key && was.Value == now.Value }) {
			settings = append(settings, now.Setting)
		}
	}
	return settings
}
