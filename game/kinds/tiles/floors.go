package tiles

import (
	"slices"

	"vivarium/game/ui/workbench"
	"vivarium/world/tiles"
)

// A part has a line of the legend for each floor that it stands on. The editor
// writes those as they are needed, and the palette offers the part once.

// samePart reports whether two entries differ only in where they stand.
func samePart(a, b tiles.Entry) bool {
	if a.Kind != b.Kind || a.Name != b.Name {
		return false
	}
	a.Floor, a.Scatter, a.Slip = b.Floor, b.Scatter, b.Slip
	return written(a) == written(b)
}

// isUnderstudy reports whether an entry is a part on special floor that another entry stands for.
func isUnderstudy(legend []tiles.Entry, index int) bool {
	entry := legend[index]
	for i, other := range legend {
		if entry.Floor != "" && (i < index || other.Floor == "") && samePart(entry, other) {
			return true
		}
	}
	return false
}

// beneath is what is left when a part is taken away.
func (g *grid) beneath(entry tiles.Entry) rune {
	if entry.Floor == "" {
		return g.plain(tiles.Floor)
	}
	return []rune(entry.Floor)[0]
}

// laidOn is the symbol for a part in place of an old one, on the floor that is there.
func (g *grid) laidOn(d *workbench.Draft, symbol, old rune) rune {
	part, was := g.entryOf(symbol), g.entryOf(old)
	floor := was.Floor
	if was.IsFlooring() {
		floor = was.Symbol
	}
	if part.Floor == floor || !part.Kind.Part().Takes("floor") {
		return symbol
	}
	if i := slices.IndexFunc(g.legend, func(own tiles.Entry) bool { return own.Floor == floor && samePart(own, part) }); i >= 0 {
		return runeOf(g.legend[i])
	}
	part.Floor, part.Scatter, part.Slip = floor, 0, 0
	return g.add(d, part)
}

// brush says what a symbol makes of each that it is painted over. Plain floor erases a part, and leaves what that stood on.
func (g *grid) brush(d *workbench.Draft, symbol rune) func(old rune) rune {
	made := map[rune]rune{}
	return func(old rune) rune {
		if _, known := made[old]; known {
			return made[old]
		}
		made[old] = g.laidOn(d, symbol, old)
		if was := g.entryOf(old); was.Floor != "" && g.kindOf(symbol) == tiles.Floor {
			made[old] = g.beneath(was)
		}
		return made[old]
	}
}
