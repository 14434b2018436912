package workbench

import (
	"slices"
	"strconv"
	"strings"

	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/levels/patch"
)

// Draft is one edit being made. Its keys are dotted, as --set takes them.
type Draft struct {
	Text *patch.Text
	// Level is as it was before the edit.
	Level  *levels.Level
	script []levels.Scripted
	// wanted is what the run must show afterwards, whatever play has changed.
	wanted []levels.Setting
}

// Path finds the value that the player sees: a phase's, if one has replaced
// the level's own.
func (d *Draft) Path(key string) (path []string, scripted bool) {
	if i := slices.IndexFunc(d.script, func(s levels.Scripted) bool { return s.Key == key }); i >= 0 {
		return d.script[i].Path, true
	}
	return document.SplitKey(key), false
}

// MakeWay is the Path for a new value. If a phase has brought in what the key
// displaces, as a map does a maze, the key takes its place in that phase.
func (d *Draft) MakeWay(key string) []string {
	path, _ := d.Path(key)
	var phase []string
	for _, s := range d.script {
		if levels.Displaces(document.SplitKey(key), document.SplitKey(s.Key)) {
			phase = s.Path[:slices.Index(s.Path, "set")+1]
		}
	}
	if phase == nil {
		return path
	}
	for _, s := range d.script {
		if slices.Equal(s.Path[:len(phase)], phase) && levels.Displaces(document.SplitKey(key), document.SplitKey(s.Key)) {
			d.Text.Remove(s.Path)
		}
	}
	return slices.Concat(phase, document.SplitKey(key))
}

// Set gives a key a value, written as TOML.
func (d *Draft) Set(key, value string) {
	d.Text.Set(d.MakeWay(key), value)
	d.wanted = append(d.wanted, levels.Setting{Key: key, Value: value})
}

// SetUnless leaves a key out of the text when it has its usual value.
func (d *Draft) SetUnless(key, value, usual string) {
	if path, scripted := d.Path(key); value == usual && !scripted {
		d.Text.Remove(path)
		d.wanted = append(d.wanted, levels.Setting{Key: key, Value: value})
		return
	}
	d.Set(key, value)
}

// Remove takes a key out of the text.
func (d *Draft) Remove(key string) {
	path, _ := d.Path(key)
	d.Text.Remove(path)
}

// ItemKey is the key of a list's table, counted from 0.
func ItemKey(list string, index int) string { return list + "." + strconv.Itoa(index+1) }

// Number writes a value as TOML.
func Number(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// List writes values as a TOML list.
func List[T any](values []T, write func(T) string) string {
	items := make([]string, len(values))
	for i, value := range values {
		items[i] = write(value)
	}
	return "[" + strings.Join(items, ", ") + "]"
}
