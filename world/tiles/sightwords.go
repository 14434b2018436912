package tiles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"vivarium/world"
)

// nounFor is this level's word for what looks like a part: "food" where there is no cheese.
func (w *World) nounFor(part *Part) string {
	for _, kind := range w.sought() {
		if kind.part == part {
			return kind.sample.part.noun()
		}
	}
	return part.noun()
}

// guiseWords names a guise, and gives the article that it takes, with its space.
func (w *World) guiseWords(guise int) (article, noun string) {
	part := partInGuise(guise)
	switch {
	case guise == guiseCreature:
		return "a ", "creature"
	case part == nil:
		return "", "floor"
	case part.traits&lettered != 0:
		return "the ", "mark " + symbolOf(guise/perDetail)
	case part.traits&plain != 0:
		return "", part.noun()
	case part.traits&goal != 0:
		return "the ", w.nounFor(part)
	case part.passes != nil && guise > perDetail:
		return "an ", "open " + part.noun()
	case part.passes != nil:
		return "a ", "shut " + part.noun()
	case strings.ContainsAny(part.noun()[:1], "aeiou"):
		return "an ", part.noun()
	}
	return "a ", part.noun()
}

// listBeside names each thing beside her once, with its sides, as in "wall north and west".
func (w *sight) listBeside(guises []float64, walls bool) (things []string) {
	for side, guise := range guises[:ownTile] {
		if guise == 0 || !walls && int(guise) == w.Tile(-1, -1).guise || slices.Contains(guises[:side], guise) {
			continue
		}
		var ways []string
		for other, way := range w.viewpoint().beside {
			if guises[other] == guise {
				ways = append(ways, way)
			}
		}
		_, noun := w.guiseWords(int(guise))
		things = append(things, noun+" "+strings.Join(ways, " and "))
	}
	return things
}

// describeVision says only what the rest of a situation's name leaves open, which is nothing if it has her place.
func (w *sight) describeVision(values []float64) string {
	if w.senses == Place {
		return ""
	}
	words := w.listBeside(values, w.senses != Local)
	for i, kind := range w.sought() {
		sides := values[tilesInView+2*i:][:2]
		near := slices.ContainsFunc(values[:tilesInView], func(guise float64) bool { return partInGuise(int(guise)) == kind.part })
		if sides[0] != unseen && !near {
			words = append(words, w.nounFor(kind.part)+" "+w.shortBearing(bearingOf(sides)))
		}
	}
	return strings.Join(words, ", ")
}

// shortBearing lets a name fit its box in a panel.
func (w *sight) shortBearing(bearing float64) string {
	if w.spec.Heading {
		return "lying " + w.bearingWord(bearing)
	}
	return "to " + compassInitials.Replace(w.bearingWord(bearing))
}

var compassInitials = strings.NewReplacer("north", "N", "south", "S", "east", "E", "west", "W", "-", "")

// readVision leaves out the kinds that the map does not have.
func (w *sight) readVision(values []float64) []world.Reading {
	beside := strings.Join(w.listBeside(values, true), ", ")
	readings := []world.Reading{{Name: "beside her", Help: "What she sees on the four tiles next to hers.", Value: cmp.Or(beside, "floor"), Idle: beside == ""}}
	for i, kind := range w.sought() {
		if !kind.sample.onMap && len(kind.things) == 0 {
			continue
		}
		noun, side := w.nounFor(kind.part), w.bearingWord(bearingOf(values[tilesInView+2*i:]))
		readings = append(readings, world.Reading{
			Name: "sees " + noun, Help: fmt.Sprintf("On which side the nearest %s lies, walls aside. She cannot tell how far.", noun),
			Value: cmp.Or(side, "nowhere"), Idle: side == "",
		})
	}
	return readings
}

func (w *sight) visionClause(symbol int, value float64) string {
	if symbol < tilesInView {
		article, noun := w.guiseWords(int(value))
		if symbol == ownTile {
			return "she is on " + article + noun
		}
		return besideClause(article+noun, w.viewpoint().beside[symbol])
	}
	kind, axis := w.sought()[(symbol-tilesInView)/2], (symbol-tilesInView)%2
	noun, sides := w.nounFor(kind.part), w.viewpoint().axes[axis]
	subject := "the " + noun
	if len(kind.cells())+len(kind.things) > 1 {
		subject = "the nearest " + noun
	}
	switch {
	case value == lesser:
		return subject + " lies " + sides[0]
	case value == greater:
		return subject + " lies " + sides[1]
	case value != level:
		return "she sees no " + noun
	case w.spec.Heading:
		return subject + [...]string{" is level with her", " is in line with her"}[axis]
	}
	return subject + [...]string{" is in her row", " is in her column"}[axis]
}
