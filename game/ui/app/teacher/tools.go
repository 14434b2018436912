package teacher

import (
	"slices"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/kinds"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/tutor"
	"vivarium/game/ui/input"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/lists"
)

// VariantTools is the chooser of a kind of trial, if the world has several.
func (t *Teacher) VariantTools(ui *widget.UI) []bar.Tool {
	variants, menu := t.offer().Variants, kinds.Of(t.Run.Level()).Variants
	if len(variants) == 0 {
		return nil
	}
	return []bar.Tool{{Width: 124, Rank: bar.Essential, Draw: func(r scene.Rect) {
		ui.Choice(r, widget.Choice{
			Label: menu.Menu, Bare: true, Tip: menu.Tip, Options: lists.Map(variants, tutor.VariantLabel),
			Chosen: int(t.Selected.Creature().Body.Variant()), Set: func(variant int) { t.chooseVariant(world.Variant(variant)) },
		})
	}}}
}

// TimesTool says how often a lesson is repeated.
func (t *Teacher) TimesTool(ui *widget.UI) bar.Tool {
	return bar.Tool{Width: 54, Rank: 1, Draw: func(r scene.Rect) {
		ui.Field(r, &t.timesField, widget.Entry{Name: "Times", Tip: "How many times to repeat it", Text: "× " + strconv.Itoa(t.times), Set: t.setRepeats})
	}}
}

// WaitItems is a menu's line that makes her wait, if she can.
func (t *Teacher) WaitItems() []widget.Item {
	s := t.selectedSeat()
	if _, can := s.keys.Move(s.keys.Wait, t.offer()); !can {
		return nil
	}
	return []widget.Item{{Label: "Wait", Hint: s.keys.Wait.String(), Icon: widget.Hourglass, Do: func() {
		t.Press(s.keys.Wait)
		t.Lift(s.keys.Wait)
	}}}
}

// OverrideTools stand in for one teacher's steering keys. A pair's are among the Rows.
func (t *Teacher) OverrideTools(ui *widget.UI) []bar.Tool {
	if t.Paired() {
		return nil
	}
	tools := t.steeringTools(ui, t.seats()[0])
	if len(tools) > 0 {
		tools[0].Apart = true
	}
	return tools
}

func (t *Teacher) steeringTools(ui *widget.UI, s *seat) (tools []bar.Tool) {
	add := func(key input.Key, icon widget.Icon, rank int) {
		if move, ok := s.keys.Move(key, t.offer()); ok {
			if t.Paired() && key > 0 && !ui.Keyless() {
				icon = widget.Letters(key.String())
			}
			b := t.keyButton(s, move, key)
			b.Icon, b.Bare = icon, true
			tools = append(tools, bar.Tool{Rank: rank, Button: b})
		}
	}
	for _, way := range [...]int{2, 0, 1, 3} {
		add(s.keys.Steer[way], widget.Arrow(input.Headings[way].X, input.Headings[way].Y), bar.Essential)
	}
	if t.controls().Doors {
		for _, key := range s.keys.Digits {
			add(key, widget.Letters(key.String()), bar.Essential)
		}
	}
	// Waiting is of use only where something else may move or change.
	if len(t.keyedPieces()) > 0 || len(t.Run.Creatures()) > 1 {
		add(s.keys.Wait, widget.Hourglass, 2)
	}
	return tools
}

func (t *Teacher) keyButton(s *seat, move world.Move, key input.Key) widget.Button {
	name := t.offer().MoveName(move)
	return widget.Button{
		Label: name, Tip: input.Chord{Key: key}.Tip("Override: " + name), Color: sprites.Taught, On: s.holds(key) || s.standing != nil && *s.standing == move,
		Hold: func(down bool) {
			if down {
				t.Press(key)
			} else {
				t.Lift(key)
			}
		},
	}
}

// namedMoves has a button for each of take, drop and the calls, even one with no key.
func (t *Teacher) namedMoves(ui *widget.UI, s *seat) (tools []bar.Tool) {
	if t.controls().Doors {
		return nil
	}
	for i, move := range input.Unsteered(t.offer()) {
		b := widget.Button{Label: t.offer().MoveName(move), Do: func() {
			s.tap(move)
			t.heedHand()
		}}
		if i < len(s.keys.Digits) {
			b = t.keyButton(s, move, s.keys.Digits[i])
			b.Icon = keycap(ui, s.keys.Digits[i])
		}
		tools = append(tools, bar.Tool{Rank: bar.Essential, Button: b})
	}
	return tools
}

// keycap shows a button's key, if there is a keyboard.
func keycap(ui *widget.UI, key input.Key) widget.Icon {
	if ui.Keyless() {
		return nil
	}
	return widget.Letters(key.String())
}

// Rows is the bars that the level's parts and a second teacher add, from the top down.
// The first is everyone's, and may be empty.
func (t *Teacher) Rows(ui *widget.UI) (rows [][]bar.Tool) {
	var shared []bar.Tool
	if !t.Paired() {
		shared = t.namedMoves(ui, t.seats()[0])
	}
	for i, b := range t.apparatusButtons(ui) {
		shared = append(shared, bar.Tool{Rank: bar.Essential, Button: b, Apart: i == 0})
	}
	rows = append(rows, shared)
	if !t.Paired() {
		return rows
	}
	for _, s := range t.seats() {
		name := bar.Tool{Width: 84, Rank: bar.Essential, Draw: func(r scene.Rect) {
			ui.Circle(r.CutLeft(20).Centre(), 6, view.CreatureSprite(t.Run, s.pupil).Tint)
			ui.Label(r, t.pupilOf(s).Name, scene.Style{Bold: true})
		}}
		rows = append(rows, slices.Concat([]bar.Tool{name}, t.steeringTools(ui, s), t.namedMoves(ui, s)))
	}
	return rows
}
