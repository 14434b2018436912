package workbench

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/levels/patch"
	"vivarium/levels/schema"
	"vivarium/world/lists"
)

// Draft is one edit being made. Its keys are dotted, as --set takes them.
type Draft struct {
	Text *patch.Text
	// Level is as it was before the edit.
	Level  *levels.Level
	script []levels.Scripted
	// wanted is what the run must show afterwards, whatever play has changed.
	wanted []levels.Setting
	// failure is why it cannot be made, beyond what its Text knows.
	failure error
}

// refusal is a failure that no later edit could mend.
type refusal struct{ error }

func newDraft(text string, level *levels.Level) *Draft {
	return &Draft{Text: patch.New(text), Level: level}
}

// Schema is that of the text as it has been edited so far.
func (d *Draft) Schema() schema.Schema { return schema.Of(d.Level, d.Text) }

func (d *Draft) refuse(err error) {
	if err != nil && d.failure == nil {
		d.failure = refusal{err}
	}
}

func (d *Draft) result() (string, error) {
	text, err := d.Text.Result()
	return text, cmp.Or(d.failure, err)
}

// rearrange makes a change that renames, moves or takes out tables of a list, and keeps
// all that refers to them right. See [schema.Schema.Follow].
func (d *Draft) rearrange(list []string, becomes func(key string) string, change func()) {
	before := d.Schema()
	change()
	if _, err := d.Text.Result(); err == nil {
		d.refuse(before.Follow(d.Text, list, becomes))
	}
}

// Delete takes a table out of its list, unless something else uses it.
func (d *Draft) Delete(path []string) {
	list, gone := path[:len(path)-1], path[len(path)-1]
	property, _ := d.Schema().Find(list)
	becomes := func(key string) string {
		number, _ := strconv.Atoi(key)
		place, _ := strconv.Atoi(gone)
		switch {
		case key == gone:
			return ""
		case !property.Keyed && number > place:
			return strconv.Itoa(number - 1)
		}
		return key
	}
	d.rearrange(list, becomes, func() { d.Text.Remove(path) })
}

// exchanging is what becomes of the keys of a list in which two change places.
func exchanging(a, b string) func(key string) string {
	return func(key string) string {
		switch key {
		case a:
			return b
		case b:
			return a
		}
		return key
	}
}

// Path finds the value that the player sees: a phase's, if one has replaced
// the level's own.
func (d *Draft) Path(key string) (path []string, scripted bool) {
	if i := slices.IndexFunc(d.script, func(s levels.Scripted) bool { return s.Key == key }); i >= 0 {
		return d.script[i].Path, true
	}
	path = document.SplitKey(key)
	if len(path) > 2 && path[0] == "landmark" && d.Level.Landmark(path[1]) >= 0 {
		if _, err := strconv.Atoi(path[1]); err != nil {
			// An edit before this one may have given it another name.
			path[1] = strconv.Itoa(d.Level.Landmark(path[1]) + 1)
		}
	}
	return path, false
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
	return "[" + strings.Join(lists.Map(values, write), ", ") + "]"
}
