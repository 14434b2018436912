package coach

import (
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
)

// DrawSenses takes the foot of r for what the selected creature senses now, less the senses that have no news. Its
// height goes by how many senses she has, so that the world keeps still.
func (s Situation) DrawSenses(ui *widget.UI, r *scene.Rect) {
	const rowHeight, gap, usualWidth, leastRest, mostRows = 20, 14, 160, 220, 3
	readings := s.Creature.Readings(s.Run.Tick())
	tag, title := scene.Style{Size: 13, Bold: true, Color: sprites.Accent}, "She senses"
	if len(s.Run.Creatures()) > 1 {
		title = s.Creature.Name + " senses"
	}
	titleWidth := min(ui.Measure(title, tag)+gap, r.W/3)
	across := max(int((r.W-titleWidth)/usualWidth), 1)
	rows := min(max((len(readings)+across-1)/across, 1), mostRows, int((r.H-leastRest)/rowHeight))
	if rows < 1 {
		return
	}
	area := r.CutBottom(float64(rows) * rowHeight)
	ui.Fill(r.CutBottom(5).Inset(0, 2), sprites.Well)
	readings = slices.DeleteFunc(readings, func(reading world.Reading) bool { return reading.Idle })
	first := area.CutLeft(titleWidth)
	ui.Label(first.CutTop(rowHeight), title, tag)
	name, value := scene.Style{Size: 12, Color: sprites.Muted}, scene.Style{Size: 13}
	row := area.CutTop(rowHeight)
	if len(readings) == 0 || s.Run.AtRest() {
		ui.Label(row, "nothing", value)
		return
	}
	for i, reading := range readings {
		// A value names its sense when it stands alone, as in "room M".
		reading.Value = strings.TrimPrefix(reading.Value, reading.Name+" ")
		nameWidth := ui.Measure(reading.Name, name) + 5
		width := nameWidth + ui.Measure(reading.Value, value) + 1
		if width > row.W && i > 0 {
			if area.H < rowHeight/2 {
				drawRest(ui, row, readings[i:])
				return
			}
			row = area.CutTop(rowHeight)
		}
		cell := row.CutLeft(min(width, row.W))
		row.CutLeft(gap)
		ui.Area(cell, widget.Area{Name: reading.Name + ": " + reading.Value, Tip: reading.Help})
		ui.Label(cell.CutLeft(nameWidth), reading.Name, name)
		ui.Label(cell, reading.Value, value)
	}
}

// drawRest stands for the senses that found no room, and names them in its tip.
func drawRest(ui *widget.UI, after scene.Rect, readings []world.Reading) {
	var rest []string
	for _, reading := range readings {
		rest = append(rest, reading.Name+": "+reading.Value)
	}
	cell := scene.R(after.X-4, after.Y, 18, after.H)
	ui.Area(cell, widget.Area{Tip: strings.Join(rest, "; ")})
	ui.Label(cell, "…", scene.Style{Size: 13})
}
