package workbench

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/levels/schema"
)

// stagedKeys are the tables that are built on the stage, for one group at a time.
var stagedKeys = []string{"world", "landmark", "wall", "agent"}

// Group names the group that is being edited, or is "".
func (h *History) Group() string {
	if group := h.Level().ChosenGroup(); group != nil {
		return group.Name
	}
	return ""
}

// groupIn is the name that the run's group has in a text, or "". A new name in its
// place is its own.
func (h *History) groupIn(text string) string {
	group, before := h.Group(), h.Level().GroupNames()
	if group == "" {
		return ""
	}
	tree, err := levels.ParseTree(text)
	if err != nil || tree.Child("groups") == nil {
		return ""
	}
	groups, place := tree.Child("groups"), slices.Index(before, group)
	switch {
	case groups.Child(group) != nil:
		return group
	case len(groups.Fields) == len(before) && !slices.Contains(before, groups.Fields[place].Key):
		return groups.Fields[place].Key
	}
	return ""
}

// groupView is the level as a group has it, written out as if it had no groups. So the
// tools edit it as they would any level, and what then differs becomes the group's.
type groupView struct {
	// of is the text that it was made from.
	of, group string
	text      string
	tree      *document.Node
}

func viewOf(level *levels.Level, text, group string) (*groupView, error) {
	joined, err := levels.Parse(levels.Source{Name: level.Source.Name, Text: text}, level.Seed)
	if err == nil {
		joined, err = joined.With(levels.InGroup(group))
	}
	if err != nil {
		return nil, err
	}
	var lines strings.Builder
	for _, field := range joined.Tree().Fields {
		// A phase's changes and a zone's corners may have to move with the stage.
		if slices.Contains(stagedKeys, field.Key) || field.Key == "phase" || field.Key == "zone" {
			fmt.Fprintf(&lines, "%s = %s\n", field.Key, field.Value)
		}
	}
	tree, err := levels.ParseTree(lines.String())
	return &groupView{of: text, group: group, text: lines.String(), tree: tree}, err
}

// view is nil outside a group.
func (h *History) view() *groupView {
	group := h.Group()
	if group == "" {
		return nil
	}
	if h.viewed == nil || h.viewed.of != h.text || h.viewed.group != group {
		// If the document has lost the group, the next edit takes the run out of it.
		h.viewed, _ = viewOf(h.Level(), h.text, group)
	}
	return h.viewed
}

// folding is one edit of a view on its way into the group's `set`.
type folding struct {
	*groupView
	own, shared *Draft
	// edited is the view after the edit.
	edited schema.Schema
	// written is the paths whose values have gone into the `set`.
	written [][]string
}

// fold writes what a draft has changed in the view into the document.
func (v *groupView) fold(own, shared *Draft) {
	text, err := own.result()
	if err != nil || text == v.text {
		shared.failure = err
		return
	}
	f := &folding{groupView: v, own: own, shared: shared, edited: own.Schema()}
	f.compare(nil)
	shared.failure = cmp.Or(shared.failure, f.verify())
}

// compare finds the least that differs at a path.
func (f *folding) compare(path []string) {
	was, now := f.tree.At(path), f.edited.Tree.At(path)
	switch {
	case now == nil:
		f.leaveOut(path)
	case was != nil && was.String() == now.String():
	case now.Kind == document.Table:
		for _, field := range cmp.Or(was, now).Fields {
			if now.Child(field.Key) == nil {
				f.compare(append(slices.Clip(path), field.Key))
			}
		}
		for _, field := range now.Fields {
			f.compare(append(slices.Clip(path), field.Key))
		}
	case was != nil && len(path) == 1 && slices.Equal(itemKeys(was), itemKeys(now)):
		for _, key := range itemKeys(now) {
			f.compare(append(slices.Clip(path), key))
		}
	default:
		f.write(path, now.String())
	}
}

// itemKeys picks each table of a list: by its name if it can, which outlasts edits.
func itemKeys(list *document.Node) (keys []string) {
	for i, item := range list.Items {
		key := strconv.Itoa(i + 1)
		if name := item.Child("name"); name != nil && list.Child(name.Text) == item {
			key = name.Text
		}
		keys = append(keys, key)
	}
	return keys
}

// leaveOut has the group go without a key. A `set` cannot take away what the level
// itself gives, so that needs its usual value, or else a list of the group's own.
func (f *folding) leaveOut(path []string) {
	property, _ := f.edited.Find(path)
	usual := slices.IndexFunc(f.own.wanted, func(s levels.Setting) bool { return f.tree.At(document.SplitKey(s.Key)) == f.tree.At(path) })
	isLearner := property.Uses == schema.Learners
	switch {
	case !isLearner && !f.levelGives(path), len(path) == 2 && levels.Displaced(f.edited.Tree, path) != nil:
		f.write(path, "")
	case usual >= 0:
		f.write(path, f.own.wanted[usual].Value)
	case property.Default != nil:
		f.write(path, property.Default.String())
	case property.List && !property.Holds():
		f.write(path, "[]")
	case slices.Contains(levels.Lists, path[0]):
		f.write(path[:1], cmp.Or(f.edited.Tree.Child(path[0]), &document.Node{Kind: document.List}).String())
	default:
		f.shared.refuse(fmt.Errorf("a group cannot go without %s, which the level gives: choose No group to take it out", document.JoinKey(path...)))
	}
}

// levelGives reports whether the level's own text has a key of the view.
func (f *folding) levelGives(path []string) bool {
	tree := f.shared.Schema().Tree
	if len(path) > 1 && path[0] == "phase" && tree.At(path[:2]) == nil {
		// The view has written down the name of a phase that is known by its number.
		path = slices.Replace(slices.Clone(path), 1, 2, strings.TrimPrefix(path[1], "phase "))
	}
	return tree.At(path) != nil
}

// write gives a key a value in the group's `set`, in place of its changes within that
// key. With "" it only drops those.
func (f *folding) write(path []string, value string) {
	set, before := []string{"groups", f.group, "set"}, f.shared.Schema()
	property, _ := before.Find(set)
	at := schema.ChangePath(set, path)
	for _, change := range before.Within(property) {
		common := min(len(path), len(change.Target))
		node := f.tree.At(path[:common])
		switch {
		case node == nil || node != f.tree.At(change.Target[:common]):
		case common < len(path):
			// The group has the whole list already.
			f.write(path[:common], f.edited.Tree.At(path[:common]).String())
			return
		case common == len(change.Target) && value != "":
			at = change.Path
		default:
			f.shared.prune(f.shared.Schema(), change.Path)
		}
	}
	if value != "" {
		f.shared.put(f.shared.Schema(), at, value)
		f.written = append(f.written, path)
	}
}

// verify finds a value that another of the group's changes hides.
func (f *folding) verify() error {
	text, err := f.shared.result()
	if err != nil {
		return err
	}
	folded, err := viewOf(f.own.Level, text, f.group)
	if err != nil {
		return err
	}
	for _, path := range f.written {
		want, got := f.edited.Tree.At(path), folded.tree.At(path)
		if want != nil && (got == nil || got.String() != want.String()) {
			return refusal{fmt.Errorf("another of the group's changes decides %s: edit that on the Experiment tab", document.JoinKey(path...))}
		}
	}
	return nil
}
