package tiles

import (
	"cmp"
	"fmt"

	"vivarium/world"
)

var teleporterPart = Part{
	Kind: Teleporter, Symbol: "O", Help: "It sends her, or a block, to the next one of its name, row by row and round again. Cats keep off it.",
	traits: refuge | linked, install: installTeleporters,
}

// links leads from each of some cells to another.
type links map[int]int

// follow leaves any other cell as it is.
func (l links) follow(cell int) int {
	if to, linked := l[cell]; linked {
		return to
	}
	return cell
}

func installTeleporters(w *World) error {
	event, cells := w.event("teleport"), w.cellsOf(func(t *Tile) bool { return t.is(linked) })
	for _, t := range w.tilesOf(Teleporter) {
		t.events = event
	}
	type name string
	rings := map[name][]int{}
	for _, cell := range cells {
		own := name(w.tile(cell).FactName())
		rings[own] = append(rings[own], cell)
	}
	w.exits, w.entrances = links{}, links{}
	for _, ring := range rings {
		for i, cell := range ring {
			next := ring[(i+1)%len(ring)]
			w.exits[cell], w.entrances[next] = next, cell
		}
	}
	// This is no refusal, since whoever paints two has one first.
	for _, cell := range cells {
		if w.exits[cell] == cell {
			alone := fmt.Sprintf("the teleporter at %v leads nowhere: it needs a second one of the same name", w.point(cell))
			w.offer.Flaw = cmp.Or(w.offer.Flaw, alone)
		}
	}
	return nil
}

// exit is where a step into a cell ends, with nothing in the way.
func (b *board) exit(cell int) int {
	if !b.tile(cell).is(linked) {
		return cell
	}
	return b.exits[cell]
}

// Entrance is the teleporter that sends her to a place, or else the place.
func (b *board) Entrance(at world.Point) world.Point { return b.point(b.entrances.follow(b.cell(at))) }

// teleport has her come out going the same way, and so push a block that has gone
// before her. If there is no room for her there, she stays.
func (k *tick) teleport(body *world.Body, way world.Move) {
	if exit := k.exit(k.cell(body.At)); k.makeWay(body, exit, way) {
		body.At, body.Events = k.point(exit), body.Events|k.tile(exit).events
	}
}
