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
)

// Tools is the teaching bar, but for the overrides.
func (t *Teacher) Tools(ui *widget.UI, tool bar.Toolbox) []bar.Tool {
	tools := []bar.Tool{
		tool(input.Reward, 8).Looking(widget.Plain).Spaced(), tool(input.Punish, 8).Looking(widget.Plain),
		tool(input.Undo, 5).Looking(widget.Plain).Spaced(), tool(input.Redo, 3).Looking(widget.Plain), bar.Spacer,
	}
	if variants := t.offer().Variants; len(variants) > 0 {
		menu := kinds.Of(t.Run.Level()).Variants
		var labels []string
		for _, variant := range variants {
			labels = append(labels, tutor.VariantLabel(variant))
		}
		tools = append(tools, bar.Tool{Width: 124, Rank: bar.Essential, Draw: func(r scene.Rect) {
			ui.Choice(r, widget.Choice{
				Label: menu.Menu, Bare: true,
				Tip:     menu.Tip,
				Options: labels,
				Chosen:  int(t.Selected.Creature().Body.Variant()), Set: func(variant int) { t.chooseVariant(world.Variant(variant)) },
			})
		}})
	}
	times := bar.Tool{Width: 54, Rank: 1, Draw: func(r scene.Rect) {
		ui.Field(r, &t.timesField, widget.Entry{Name: "Times", Tip: "How many times to repeat it", Text: "× " + strconv.Itoa(t.times), Set: t.setRepeats})
	}}
	return append(tools, tool(input.RepeatLesson, 6).Looking(widget.Plain).Spaced(), times, tool(input.TestHer, 7).Looking(widget.Plain).Spaced())
}

// OverrideTools stand in for one teacher's steering keys. A pair's are among the Rows.
func (t *Teacher) OverrideTools(ui *widget.UI) []bar.Tool {
	if t.Paired() {
		return nil
	}
	return t.steeringTools(ui, t.seats()[0])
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
	add(s.keys.Wait, widget.Hourglass, 2)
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
