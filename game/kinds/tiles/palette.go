package tiles

import (
	"cmp"
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/world/tiles"
)

// palette is the part that the player paints with.
type palette struct {
	part *look
	// tray is the one on show.
	tray tray
	// labels has each part's chosen variant, since its place in the list can change.
	labels map[*look]string
}

// tray is one of the palette's groups.
type tray int

const (
	mazeTray tray = iota
	thingsTray
	apparatusTray
)

var trayNames = []string{mazeTray: "Maze", thingsTray: "Things", apparatusTray: "Apparatus"}

func newPalette() palette { return palette{&looks[0], 0, map[*look]string{}} }

func (p *palette) variant(part *look, legend []tiles.Entry) variant {
	variants := part.variants(legend)
	return variants[max(slices.IndexFunc(variants, func(v variant) bool { return v.label() == p.labels[part] }), 0)]
}

// choose takes a variant. With a key, switch or plate, the door becomes the one that it opens.
func (p *palette) choose(v variant) {
	p.part = lookOf(&v.Entry)
	p.tray, p.labels[p.part] = p.part.tray, v.label()
	if p.part.opens != "" {
		p.labels[lookOfKind(p.part.opens)] = v.label()
	}
}

func (k *kit) legend() []tiles.Entry {
	if spec, tiled := k.Level().Spec.(*tiles.Spec); tiled {
		return legendOf(spec)
	}
	return nil
}

func (k *kit) paintWith(v variant) {
	k.palette.choose(v)
	k.Selected = nil
	if !k.Tool.Paints {
		k.Tool = brushTool
	}
}

func (v variant) icon(size float64) widget.Icon {
	return func(pen widget.Pen) { drawIcon(pen.Scene, v.tile(), scene.Around(pen.Centre, size, size), 1) }
}

func (k *kit) drawPalette(f *workbench.Form) {
	legend := k.legend()
	var buttons []widget.Button
	for i := range looks {
		part := &looks[i]
		if part.tray != k.palette.tray {
			continue
		}
		v, tip := k.palette.variant(part, legend), part.help()
		if i < len(input.Doors.Keys) {
			tip = input.Chord{Key: input.Doors.Keys[i]}.Tip(tip)
		}
		buttons = append(buttons, widget.Button{Label: part.label, Tip: tip, Icon: v.icon(24), On: part == k.palette.part && k.Tool.Paints, Do: func() { k.paintWith(v) }})
	}
	f.Tabs(f.NextRow(), trayNames, int(k.palette.tray), func(index int) { k.palette.tray = tray(index) })
	f.Grid(buttons)
	if !k.Tool.Paints && k.Tool != workbench.PickPlace || k.palette.part.tray != k.palette.tray {
		return
	}
	part, chosen := k.palette.part, k.palette.variant(k.palette.part, legend)
	if variants := part.variants(legend); len(variants) > 1 {
		buttons = nil
		for _, v := range variants {
			buttons = append(buttons, widget.Button{Label: v.label(), Icon: v.icon(18), On: v.label() == chosen.label(), Do: func() { k.paintWith(v) }})
		}
		f.Heading(cmp.Or(part.question, "Which "+strings.ToLower(part.label)))
		f.Buttons(buttons...)
	}
	f.Note(part.help())
	if part.kind.Part().Takes("scatter") && slices.ContainsFunc(legend, func(own tiles.Entry) bool { return own.Symbol == chosen.Symbol && alike(own, chosen.Entry) }) {
		k.drawEntry(f, chosen.Entry)
	}
}
