package tiles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels/document"
	"vivarium/world/tiles"
)

const mapsKey = "world.maps"

func (k *kit) spec() *tiles.Spec { return k.Level().Spec.(*tiles.Spec) }

// shown is the layout that is being edited.
func (k *kit) shown() *tiles.World { return k.World().(*tiles.World) }

// writeMap replaces the map on show. What a maze becomes stays the place that it was.
func (k *kit) writeMap(d *workbench.Draft, rows []string) {
	switch maps := k.spec().Maps; len(maps) {
	case 0:
		k.keepPlace(d)
		d.Text.SetMap(d.MakeWay("world.map"), rows)
	case 1:
		d.Text.Set(d.MakeWay(mapsKey), workbench.List([]string{textOf(rows)}, document.Quote))
	default:
		d.Text.SetMap(k.pathOfMap(d), rows)
	}
}

func (k *kit) keepPlace(d *workbench.Draft) {
	if k.isSeeded() {
		// The key goes beside the map, in whichever phase that is.
		path := d.MakeWay("world.map")
		path[len(path)-1] = "place"
		d.Text.Set(path, strconv.FormatUint(k.shown().Location(nil), 10))
	}
}

func textOf(rows []string) string { return strings.Join(rows, "\n") + "\n" }

func (k *kit) pathOfMap(d *workbench.Draft) []string {
	return append(slices.Clone(d.MakeWay(mapsKey)), strconv.Itoa(k.shown().Layout().Map+1))
}

// drawMapButtons pages through the maps of a list, and adds and removes them.
func (k *kit) drawMapButtons(f *workbench.Form) {
	count, index := len(k.spec().Maps), k.shown().Layout().Map
	buttons := []widget.Button{{Label: "Add a map", Tip: "Adds a copy of this map to a list, of which each trial has one", Icon: widget.Plus, Do: k.addMap}}
	if count > 1 {
		r := f.NextRow()
		f.Button(r.CutLeft(r.H), widget.Button{Label: "Previous map", Icon: widget.Previous, Bare: true, Do: func() { k.turnTo((index + count - 1) % count) }})
		f.Button(r.CutRight(r.H), widget.Button{Label: "Next map", Icon: widget.Next, Bare: true, Do: func() { k.turnTo((index + 1) % count) }})
		page := fmt.Sprintf("Map %d of %d", index+1, count)
		f.Area(r, widget.Area{Name: page})
		f.Label(r, page, scene.Style{Bold: true, Align: scene.Centre})
		buttons = append(buttons, widget.Button{Label: "Remove this map", Icon: widget.Cross, Do: k.removeMap})
	}
	f.Buttons(buttons...)
}

func (k *kit) turnTo(index int) {
	her, _ := k.Her()
	k.Selected = nil
	k.Refuse(k.Run.Continue(sim.NewTrialIn(her, index)))
}

func (k *kit) addMap() {
	rows, _ := tiles.Rows(k.shown().Map())
	added := k.Edit(func(d *workbench.Draft) {
		if len(k.spec().Maps) > 1 {
			d.Text.AddMap(d.MakeWay(mapsKey), textOf(rows))
			return
		}
		k.keepPlace(d)
		d.Text.Set(d.MakeWay(mapsKey), workbench.List([]string{textOf(rows), textOf(rows)}, document.Quote))
	})
	if added && len(k.spec().Maps) > 1 {
		k.turnTo(len(k.spec().Maps) - 1)
	}
}

func (k *kit) removeMap() {
	if k.Edit(func(d *workbench.Draft) { d.Text.Remove(k.pathOfMap(d)) }) {
		k.turnTo(k.shown().Layout().Map)
	}
}
