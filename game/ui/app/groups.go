package app

import (
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/widget"
	"vivarium/levels"
)

const groupLabel = "Group"

// groupItems is a menu's lines for the level's groups, after one for none of them.
func (s *session) groupItems() (items []widget.Item) {
	level := s.run.Level()
	if len(level.Groups) == 0 {
		return nil
	}
	items = append(items, widget.Item{Label: "No group", On: level.ChosenGroup() == nil, Do: func() { s.startInGroup() }})
	for i, name := range level.GroupNames() {
		items = append(items, widget.Item{Label: "Group: " + name, On: level.ChosenGroup() == &level.Groups[i], Do: func() { s.startInGroup(levels.InGroup(name)) }})
	}
	return items
}

// startInGroup starts over, since a group differs from its first tick.
func (s *session) startInGroup(choice ...levels.Setting) {
	source := s.editor.Source()
	source.Settings = append(choice, levels.Ungrouped(source.Settings)...)
	s.startFrom(source)
}

// groupTools is the chooser of a group, if the level has any.
func (s *session) groupTools(ui *widget.UI) []bar.Tool {
	items := s.groupItems()
	if len(items) == 0 {
		return nil
	}
	choice := widget.Choice{Label: groupLabel, Bare: true, Tip: "Start over as another of the level's groups", Set: func(i int) { items[i].Do() }}
	for i, item := range items {
		choice.Options = append(choice.Options, item.Label)
		if item.On {
			choice.Chosen = i
		}
	}
	width := min(ui.Measure(choice.Options[choice.Chosen], scene.Style{})+40, 220)
	return []bar.Tool{{Width: width, Rank: 6, Apart: true, Draw: func(r scene.Rect) { ui.Choice(r, choice) }}}
}
