package workbench

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/levels/schema"
	"vivarium/world"
)

// Sheet edits any key of the level, with controls that follow from its schema.
//
// Some keys only fit together, such as the two landmarks of a swap. So edits that
// the level refuses wait, and are tried again with each one that follows.
type Sheet struct {
	history   *History
	selection *Selection

	// pages is the tables that have been opened, each from the one before.
	pages [][]string
	// pick takes the place that the player is about to click.
	pick    func(world.Point)
	picking []string
	// laidDown is the tool that was in hand before that.
	laidDown *Tool

	waiting []edit
	// hitch is why they wait.
	hitch error
	// shown is the level for which the schemas were made. Inside a phase or a claim
	// the sheet shows what is written, and elsewhere what is in force.
	shown            *levels.Level
	written, inForce schema.Schema
	// staged is what is written as the group has it, or else the same.
	staged schema.Schema
}

// PickPlace has no key: the button beside a place starts it.
var PickPlace = &Tool{Hint: "Click the place.", KeysHint: "Esc ends."}

// NewSheet returns a sheet with no page open.
func NewSheet(h *History, s *Selection) *Sheet { return &Sheet{history: h, selection: s} }

func (s *Sheet) catchUp() {
	level := s.history.Level()
	if level == s.shown {
		return
	}
	if s.shown != nil && s.shown.Source.Text != level.Source.Text {
		s.waiting = nil
	}
	s.shown, s.written = level, schema.Schema{}
	s.inForce = schema.Schema{Level: level, Tree: level.Tree()}
}

// Schema is that of the level's text, with the edits that wait.
func (s *Sheet) Schema() schema.Schema {
	s.catchUp()
	if s.written.Tree == nil {
		shared, own := s.history.draft(s.waiting...)
		s.written, s.staged = shared.Schema(), own.Schema()
	}
	return s.written
}

// Hitch is why some edits on show are not yet in the level, or nil.
func (s *Sheet) Hitch() error {
	s.catchUp()
	if len(s.waiting) == 0 {
		return nil
	}
	return CauseOf(s.hitch)
}

// isStaged reports whether a path leads to what a group edits for itself.
func isStaged(path []string) bool { return len(path) > 0 && slices.Contains(stagedKeys, path[0]) }

// isProcedure reports whether a path leads into the experiment, and not the world.
func isProcedure(path []string) bool {
	return len(path) > 0 && slices.Contains([]string{"phase", "groups", "claim", "prompt"}, path[0])
}

func (s *Sheet) schemaFor(path []string) schema.Schema {
	s.catchUp()
	forAll := len(path) > 0 && !isStaged(path) && s.history.Group() != ""
	if len(s.waiting) == 0 && !isProcedure(path) && !forAll {
		return s.inForce
	}
	written := s.Schema()
	if !isStaged(path) {
		return written
	}
	return s.staged
}

// find reports false for a table that its list does not have.
func (s *Sheet) find(path []string) (schema.Property, bool) {
	p, found := s.schemaFor(path).Find(path)
	if table := schema.Implied(path); found && p.Value == nil && table != "" {
		p.Value = document.ParseValue(table)
	}
	return p, found && (p.Value != nil || !p.Item)
}

// Open shows a table on a page of its own.
func (s *Sheet) Open(path ...string) {
	s.EndPicking()
	s.pages = append(s.pages, path)
}

// IsOpen reports whether a page is.
func (s *Sheet) IsOpen() bool { return len(s.pages) > 0 }

// Depth counts the pages that are open.
func (s *Sheet) Depth() int { return len(s.pages) }

// Back closes a page. Edits that wait go with the last.
func (s *Sheet) Back() {
	s.EndPicking()
	if len(s.pages) > 1 {
		s.pages = s.pages[:len(s.pages)-1]
	} else {
		s.Close()
	}
}

// Close closes every page, and drops the edits that wait.
func (s *Sheet) Close() {
	s.EndPicking()
	if len(s.waiting) > 0 && s.shown == s.history.Level() {
		s.history.Refuse(s.hitch)
	}
	s.pages = nil
	s.dropWaiting()
}

func (s *Sheet) dropWaiting() { s.waiting, s.written = nil, schema.Schema{} }

// EndPicking gives back the tool that PickPlace replaced.
func (s *Sheet) EndPicking() {
	if s.selection.Tool == PickPlace {
		s.selection.Tool = s.laidDown
	}
}

// Pick takes the place that was clicked with PickPlace in hand.
func (s *Sheet) Pick(place world.Point) { s.pick(place) }

// edit is enter for a change at a path.
func (s *Sheet) edit(path []string, change func(*Draft)) bool {
	return s.enter(edit{change: change, forAll: !isStaged(path)})
}

// enter makes an edit along with those that wait, or alone if it is sound by itself, or
// else has it wait too. It takes the place of one that waits for the same key.
// It reports false if the edit was refused for good.
func (s *Sheet) enter(e edit) bool {
	s.catchUp()
	others := slices.DeleteFunc(slices.Clone(s.waiting), func(other edit) bool { return e.key != "" && other.key == e.key })
	all := append(slices.Clip(others), e)
	err := s.history.try(all...)
	if _, refused := errors.AsType[refusal](err); refused {
		s.history.Refuse(err)
		return false
	}
	s.dropWaiting()
	if err == nil {
		return true
	}
	// An edit that moves or adds tables changes what the paths of later ones mean.
	apart := len(others) > 0 && !slices.ContainsFunc(all, func(e edit) bool { return e.key == "" })
	if apart && s.history.try(e) == nil {
		all = others
	}
	s.catchUp()
	s.waiting, s.hitch = all, err
	return true
}

// set gives a key a value, written as TOML. With "" or its usual value it takes the key out.
func (s *Sheet) set(p schema.Property, value string) {
	usual := ""
	if p.Default != nil {
		usual = p.Default.String()
	} else if p.Type == document.FlagType {
		usual = "false"
	}
	if p.Change {
		usual, value = "", cmp.Or(value, s.Schema().Sample(schema.Property{Key: p.Key, Gloss: p.Gloss}))
	}
	table := p.Path[:len(p.Path)-1]
	write := func(d *Draft) {
		before := d.Schema()
		if implied := schema.Implied(table); implied != "" && before.Tree.At(table) == nil {
			d.Text.Set(table, implied)
		}
		if value != "" {
			d.dropRivals(p)
		}
		if p.Uses == schema.Stimuli && value != "" {
			before.Quieten(d.Text, schema.Property{Value: document.ParseValue(value)}.Words())
		}
		d.keepNamesFor(p.Path, value)
		switch key := keyOf(d.Level, p.Path); {
		case value == "" || isProcedure(p.Path) && value == usual:
			d.clear(before, p.Path)
		case isProcedure(p.Path):
			d.put(before, p.Path, value)
		default:
			d.SetUnless(key, value, usual)
		}
	}
	e := edit{change: write, forAll: !isStaged(p.Path), key: document.JoinKey(p.Path...)}
	if p.Gives != "" && !p.Change {
		e.change = func(d *Draft) { d.rearrange(table[:len(table)-1], strings.Clone, func() { write(d) }) }
	}
	s.enter(e)
}

// dropRivals takes out the keys that cannot be given with one.
func (d *Draft) dropRivals(p schema.Property) {
	for i := 0; i < len(p.Rivals) && !p.Change; i++ {
		d.Text.Remove(append(slices.Clone(p.Path[:len(p.Path)-1]), p.Rivals[i]))
	}
}

// keyOf is a path as a phase would write it, so that an edit finds that phase's value.
func keyOf(level *levels.Level, path []string) string {
	if i, listed := indexOf(path, "landmark", len(level.Landmarks)); listed && len(path) == 3 && path[2] != "name" {
		return level.LandmarkKey(i, path[2])
	}
	return document.JoinKey(path...)
}

// put begins a new table within a phase or a claim on one line, as people write them.
func (d *Draft) put(before schema.Schema, path []string, value string) {
	if len(path) > 3 && before.Tree.At(path[:3]) == nil {
		d.Text.Set(path[:3], "{}")
	}
	d.Text.Set(path, value)
}

// clear takes out the value that the player sees.
func (d *Draft) clear(before schema.Schema, path []string) {
	if scripted, is := d.Path(keyOf(d.Level, path)); is {
		path = scripted
	}
	d.prune(before, path)
}

// prune takes out a key, and with it a table that has nothing else, unless that is one of a list.
func (d *Draft) prune(before schema.Schema, path []string) {
	for isProcedure(path) && len(path) > 3 && before.Tree.At(path) != nil {
		up := path[:len(path)-1]
		if len(before.Tree.At(up).Fields) != 1 || before.Tree.At(up[:len(up)-1]).Kind == document.List {
			break
		}
		path = up
	}
	d.Text.Remove(path)
}

func (s *Sheet) remove(p schema.Property) bool {
	return s.edit(p.Path, func(d *Draft) {
		d.keepNamesFor(p.Path, "")
		if p.Item {
			d.Delete(p.Path)
		} else {
			d.clear(d.Schema(), p.Path)
		}
	})
}

// add puts a table at the end of a list, under a name if the list is keyed, and opens it.
func (s *Sheet) add(list schema.Property, name string) {
	table, path := s.schemaFor(list.Path).NewTable(list), append(slices.Clip(list.Path), strings.TrimSpace(name))
	if !list.Keyed {
		path[len(path)-1] = Number(float64(len(list.Values()) + 1))
	} else if path[len(path)-1] == "" {
		return
	}
	s.edit(path, func(d *Draft) {
		d.dropRivals(list)
		switch {
		case list.Value.Child(path[len(path)-1]) != nil:
		case list.Keyed:
			d.Text.Set(path, table)
		case len(list.Path) == 1:
			d.Text.Append(list.Name, table)
		default:
			d.Text.Set(list.Path, List(append(slices.Clip(list.Values()), document.ParseValue(table)), (*document.Node).String))
		}
	})
	s.Open(path...)
}

// rename gives a group another name.
func (s *Sheet) rename(item schema.Property, name string) {
	path := append(slices.Clone(item.Path[:len(item.Path)-1]), strings.TrimSpace(name))
	if path[len(path)-1] == "" || s.Schema().Tree.At(path) != nil {
		s.history.Notices.Say("It needs a name of its own.")
		return
	}
	s.exchange(item.Path, path, func(d *Draft) { d.Text.Rename(item.Path, path[len(path)-1]) })
}

// swap has two tables of a list change places, and goes with the first.
func (s *Sheet) swap(a, b schema.Property) {
	s.exchange(a.Path, b.Path, func(d *Draft) { d.Text.Swap(a.Path, b.Path) })
}

// exchange makes a change that takes a table to another key of its list, and turns to its page there.
func (s *Sheet) exchange(from, to []string, change func(*Draft)) {
	last := len(from) - 1
	if s.edit(from, func(d *Draft) { d.rearrange(from[:last], exchanging(from[last], to[last]), func() { change(d) }) }) {
		s.pages[len(s.pages)-1] = to
	}
}
