package levels

import (
	"slices"
	"strings"

	"vivarium/levels/document"
)

// EditedIn reads a new text for the level, and makes the changes of the run so
// far in it again. The text wins: a change or a setting from the command line
// is dropped if the edit touched its key, or if it no longer fits.
// A choice, unless it is nil, keeps the level in its group whatever the edit has
// touched, and gives the name that the group has in the new text.
func (l *Level) EditedIn(choice *Setting, text string, changes []Setting) (edited *Level, kept []Setting, err error) {
	source := Source{Name: l.Source.Name, Text: text}
	before, err := document.Parse(l.Source.Text)
	if err != nil {
		return nil, nil, err
	}
	if edited, err = Parse(source, l.Seed); err != nil {
		return nil, nil, err
	}
	before = withLists(before)
	given := l.Source.Settings
	if group := l.ChosenGroup(); choice != nil && group != nil {
		was, err := Parse(Source{Name: source.Name, Text: l.Source.Text, Settings: []Setting{InGroup(group.Name)}}, l.Seed)
		if err == nil {
			edited, err = edited.Varied("", *choice)
		}
		if err != nil {
			return nil, nil, err
		}
		before, source.Settings, given, changes = was.tree, []Setting{*choice}, Ungrouped(given), Ungrouped(changes)
	}
	after := edited.tree
	touched := func(path []string) bool { return valuesAt(before, path) != valuesAt(after, path) }
	keep := func(settings []Setting) []Setting {
		settings = slices.DeleteFunc(slices.Clone(settings), func(setting Setting) bool {
			path := document.SplitKey(setting.Key)
			return touched(path) || slices.ContainsFunc(groundPaths, func(ground []string) bool { return Displaces(path, ground) && touched(ground) })
		})
		// Some settings, such as a map and a place in it, only fit together.
		if next, err := edited.With(settings...); err == nil {
			edited = next
			return settings
		}
		return slices.DeleteFunc(settings, func(setting Setting) bool {
			next, err := edited.With(setting)
			if err == nil {
				edited = next
			}
			return err != nil
		})
	}
	source.Settings = append(source.Settings, keep(given)...)
	// A map that a phase no longer brings in must not go on displacing a maze, nor a maze a map.
	kept = keep(slices.DeleteFunc(slices.Clone(changes), func(change Setting) bool {
		return Displaced(after, document.SplitKey(change.Key)) != nil && l.scripts(change) && !edited.scripts(change)
	}))
	edited.Source = source
	// To the creatures, a new World is a world that has changed.
	differs := func(key string) bool { return valuesAt(l.tree, []string{key}) != valuesAt(edited.tree, []string{key}) }
	if !slices.ContainsFunc(worldKeys, differs) && edited.scattersAs(l) {
		edited.Spec, edited.World = l.Spec, l.World
	}
	return edited, kept, nil
}

// Ungrouped is some settings without the one that chooses a group.
func Ungrouped(settings []Setting) []Setting {
	return slices.DeleteFunc(slices.Clone(settings), func(setting Setting) bool { return setting.Key == GroupKey })
}

// valuesAt writes out all that a setting of this path would replace.
func valuesAt(node *document.Node, path []string) string {
	switch {
	case node == nil:
		return ""
	case len(path) == 0:
		return node.String()
	case node.Kind != document.List || node.Child(path[0]) != nil:
		return valuesAt(node.Child(path[0]), path[1:])
	}
	var values []string
	for _, item := range node.Items {
		if value := valuesAt(item, path); value != "" && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return strings.Join(values, "\n")
}
