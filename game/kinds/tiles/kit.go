package tiles

import (
	"image"
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/world"
	"vivarium/world/tiles"
)

var (
	brushTool = paintTool("Brush", "Paint freely", "Drag to paint.", 'B', widget.Pencil)
	lineTool  = paintTool("Line", "Paint a line", "Drag out a line.", 'L', func(p widget.Pen) { p.Line(-7, 7, 7, -7) })
	boxTool   = paintTool("Box", "Paint a rectangle's edge", "Drag out a rectangle.", 'R', func(p widget.Pen) { p.Frame(-8, -7, 16, 14) })
	solidTool = paintTool("Solid", "Paint a whole rectangle", "Drag out a rectangle to fill.", 'O', func(p widget.Pen) { p.Box(-8, -7, 16, 14) })
	fillTool  = paintTool("Fill", "Fill an area", "Click to fill an area.", 'K', func(p widget.Pen) {
		p.Line(-2, -7, 5, 0, -2, 7, -9, 0, -2, -7)
		p.Shape(5, 0, -2, 7, -9, 0)
		p.Dot(8, 5, 2.2)
	})
)

func paintTool(label, help, hint string, key input.Key, icon widget.Icon) *workbench.Tool {
	return &workbench.Tool{Label: label, Help: help, Hint: hint, KeysHint: "With Shift it erases. A right click picks up a part.", Key: key, Icon: icon, Paints: true}
}

// Tools is the editor's toolbox on tiles.
var Tools = []*workbench.Tool{workbench.Select, brushTool, lineTool, boxTool, solidTool, fillTool, workbench.AddCreature, workbench.AddLandmark}

type kit struct {
	workbench.Kit
	workbench.Bench
	palette    palette
	mazesDrawn uint64
}

// NewKit returns the tiles' share of the editor, and puts the brush in hand.
func NewKit(bench workbench.Bench) workbench.Kit {
	bench.Tool = brushTool
	return &kit{Kit: workbench.PlainKit, Bench: bench, palette: newPalette()}
}

func (k *kit) Begin(press workbench.Press) (*workbench.Gesture, bool) {
	switch {
	case !k.Tool.Paints || !press.Inside:
		return nil, k.Tool.Paints
	case press.Shifted:
		return k.stroke(press.At, lookOfKind(tiles.Floor)), true
	}
	return k.stroke(press.At, k.palette.part), true
}

func (k *kit) Grab(press workbench.Press) *workbench.Gesture {
	if tile := k.tileUnder(press.At); tile != nil && tile.Kind != tiles.Floor && tile.Kind != tiles.Wall {
		k.Choose(chosenPart{k, cellOf(k.PlaceUnder(press.At))})
		return k.carryTile(press.At, tile)
	}
	return nil
}

func (k *kit) GrabStart(press workbench.Press) *workbench.Gesture {
	if tile := k.tileUnder(press.At); tile != nil && tile.Kind == tiles.Start {
		return k.carryTile(press.At, tile)
	}
	return nil
}

func (k *kit) Click(at scene.Point, button input.Button) {
	if tile := k.tileUnder(at); tile != nil && button == input.Secondary {
		k.paintWith(variant{Entry: tile.Entry})
	}
}

func (k *kit) KeyAction(key input.Key) func() {
	if digit := slices.Index(input.Doors.Keys, key); digit >= 0 {
		return func() { k.paintWith(k.palette.variant(&looks[digit], k.legend())) }
	}
	return nil
}

func (k *kit) DrawHover(at scene.Point) {
	cell := cellOf(k.PlaceUnder(at))
	if k.Tool.Paints && k.tileUnder(at) != nil {
		k.drawStroke([]image.Rectangle{between(cell, cell)}, k.palette.variant(k.palette.part, k.legend()).tile(), 0.5)
	}
}

func (k *kit) DrawBuildForm(f *workbench.Form) {
	if k.Selected != nil {
		return
	}
	k.drawPalette(f)
	f.Heading("The whole map")
	k.drawMazeButtons(f)
	k.drawMapButtons(f)
	if k.Scripted("world.map") || k.Scripted(mapsKey) {
		f.Note("A phase has brought in this map, so you are editing that phase's.")
	}
}

func (k *kit) DrawWorldForm(f *workbench.Form) []string {
	if k.isSeeded() {
		// A maze gains a corridor with every second tile.
		f.Size(k.Size(), tiles.MaxSide, 2, func(size world.Point) { k.seedMaze(size) })
		k.drawMazeButtons(f)
		k.drawSeededSwitch(f)
		return []string{"map", "maps", "by_chance", "place"}
	}
	f.Size(k.Size(), tiles.MaxSide, 1, func(size world.Point) {
		k.editMap(func(_ *workbench.Draft, g *grid) { g.resize(image.Pt(int(size.X), int(size.Y))) })
	})
	k.drawEdges(f)
	k.drawMazeButtons(f)
	k.drawSeededSwitch(f)
	if len(k.spec().Maps) > 1 {
		return []string{"map", "maps", "maze"}
	}
	return []string{"map", "maps", "maze", "by_chance"}
}
