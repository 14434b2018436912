package app

import (
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/world/lists"
)

// moreTool opens a menu, whose items may open another beside the same anchor.
func moreTool(ui *widget.UI, items func(anchor scene.Rect) []widget.Item) bar.Tool {
	b := widget.Button{Label: "More", Tip: "Everything else", Icon: widget.More, Bare: true, Look: widget.Quiet}
	return bar.Tool{Width: ui.Width(b), Rank: bar.Essential, Draw: func(r scene.Rect) {
		b.Do = func() { ui.OpenMenu(r, items(r)) }
		ui.Button(r, b)
	}}
}

// menu has every action that can be done now and that the bars left out, under the headings of the help.
func (s *session) menu(anchor scene.Rect) (items []widget.Item) {
	section := func(heading string, lines []widget.Item) {
		if len(lines) > 0 {
			items = append(append(items, widget.Item{Label: heading, Heading: true}), lines...)
		}
	}
	for _, group := range lists.Unique(lists.Map(input.Bindings[:], func(b input.Binding) input.Group { return b.Group })) {
		section(string(group), slices.DeleteFunc(append(s.actionItems(group), s.otherItems(group, anchor)...), s.needsNoLine))
	}
	if _, shown := s.app.ui.Find(groupLabel); !shown {
		section("Start over in a group", s.groupItems())
	}
	return items
}

// otherItems is the lines of a heading that are no action, and so have no key of their own.
func (s *session) otherItems(group input.Group, anchor scene.Rect) []widget.Item {
	switch group {
	case input.Teaching:
		return s.teacher.WaitItems()
	case input.Keeping:
		load := widget.Item{Label: "Load a brain…", Icon: widget.Folder, Do: func() { s.app.ui.OpenMenu(anchor, s.panelHost.Brains()) }}
		return slices.Concat(s.studio.Items(), []widget.Item{load}, s.app.chooseItems())
	case input.Viewing:
		return []widget.Item{s.app.dock.detailItem()}
	case input.Levels:
		return s.reviewItems()
	}
	return nil
}

// oftenAgain is the actions that are seldom wanted just once. Chosen from the menu, they get a button.
var oftenAgain = []input.Action{input.Punish, input.Step, input.StepBack, input.NewTrial, input.ZoomIn, input.ZoomOut, input.Fit}

func (s *session) actionItems(group input.Group) (items []widget.Item) {
	for action := range input.Action(len(input.Bindings)) {
		if input.Bindings[action].Group != group {
			continue
		}
		item := s.app.menuItem(action)
		if do := item.Do; do != nil && slices.Contains(oftenAgain, action) {
			item.Do = func() {
				s.needs.buttons[action] = true
				do()
			}
		}
		items = append(items, item)
	}
	return items
}

// needsNoLine keeps a button that shows no label if there is no keyboard, since hints then name it by that.
func (s *session) needsNoLine(item widget.Item) bool {
	ui := &s.app.ui
	r, shown := ui.Find(item.Label)
	return item.Do == nil || shown && (!ui.Keyless() || r.W > ui.Row())
}
