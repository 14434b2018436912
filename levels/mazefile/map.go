package mazefile

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"

	"vivarium/levels/document"
	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// Map is what a file comes to.
type Map struct {
	grid grid
	// slippery has all moves slip as on FrozenLake's ice, and stowing has plates win.
	slippery, stowing bool
	// start is where she begins, if the grid has something else to show there.
	start *image.Point
	// others are the puzzles that follow it in a list.
	others []Map
}

// loadedPlate is the symbol of a plate with a block on it. Other parts have their usual ones.
const loadedPlate = 'P'

func symbolOf(kind tiles.Kind) byte { return kind.Part().Symbol[0] }

// Level writes the map as a level with one Mona.
func (m Map) Level(title string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "name = %s\n\n[world]\nkind = \"tiles\"\n", document.Quote(title))
	if m.slippery {
		fmt.Fprintf(&text, "slip = %v\nsideways = true\n", 2.0/3)
	}
	if len(m.others) == 0 {
		fmt.Fprintf(&text, "map = %s\n", m.grid.quoted())
	} else {
		m = m.writeList(&text)
	}
	if legend := m.legend(); legend != "" {
		text.WriteString("\n[world.legend]\n" + legend)
	}
	text.WriteString("\n[[agent]]\nlearner = \"mona\"\n")
	if m.start != nil {
		fmt.Fprintf(&text, "at = [%d, %d]\n", m.start.X, m.start.Y)
	}
	return text.String()
}

// writeList writes the key maps, and returns one map that has all their rows, for the legend.
func (m Map) writeList(text *strings.Builder) Map {
	whole := Map{stowing: m.stowing}
	var quoted []string
	for _, puzzle := range append([]Map{m}, m.others...) {
		g := puzzle.grid.clone()
		if at := puzzle.start; at != nil {
			g[at.Y][at.X] = startOnPlate
		}
		quoted, whole.grid = append(quoted, g.quoted()), append(whole.grid, g...)
	}
	fmt.Fprintf(text, "maps = [%s]\n", strings.Join(quoted, ", "))
	return whole
}

func (m Map) legend() string {
	var lines strings.Builder
	counts := m.grid.counts()
	add := func(symbol byte, kind tiles.Kind, keys string) {
		if counts[symbol] > 0 {
			fmt.Fprintf(&lines, "%s = { kind = %q%s }\n", document.JoinKey(string(symbol)), kind, keys)
		}
	}
	for _, part := range tiles.Parts {
		switch symbol := part.Symbol[0]; {
		case strings.Contains(bareSymbols, part.Symbol):
		case part.Kind == tiles.Plate && m.stowing:
			add(symbol, part.Kind, ", wins = true")
		case part.Kind == tiles.Door:
			add(symbol, part.Kind, fmt.Sprintf(", when = %q", m.grid.opener()))
		default:
			add(symbol, part.Kind, "")
		}
	}
	add(loadedPlate, tiles.Plate, fmt.Sprintf(", wins = %v, loaded = true", m.stowing))
	add(startOnPlate, tiles.Plate, ", wins = true, start = true")
	return lines.String()
}

// opener is what opens the doors of a map that does not say.
func (g grid) opener() string {
	for _, kind := range []tiles.Kind{tiles.Key, tiles.Switch, tiles.Plate} {
		if g.has(symbolOf(kind)) {
			return string(kind)
		}
	}
	return "always"
}

// checkCounts finds what the level would refuse, at a line that the file does not have.
func (m Map) checkCounts() error {
	counts := m.grid.counts()
	things := counts[loadedPlate]
	for _, kind := range []tiles.Kind{tiles.Block, tiles.Item, tiles.Cat, tiles.Feeder} {
		things += counts[symbolOf(kind)]
	}
	if crumbs := counts[symbolOf(tiles.Crumb)]; crumbs > tiles.MaxCrumbs {
		return errorf(1, "%d crumbs are past the limit of %d", crumbs, tiles.MaxCrumbs)
	} else if things > tiles.MaxThings {
		return errorf(1, "%d blocks, items, cats and feeders are past the limit of %d", things, tiles.MaxThings)
	}
	return nil
}

// grid has a map's symbols, row by row.
type grid [][]byte

func newGrid(width, height int, symbol byte) grid {
	return slices.Collect(slices.Chunk(bytes.Repeat([]byte{symbol}, width*height), max(width, 1)))
}

func (g grid) clone() (twin grid) {
	for _, row := range g {
		twin = append(twin, slices.Clone(row))
	}
	return twin
}

func (g grid) quoted() string { return "'''\n" + string(bytes.Join(g, []byte("\n"))) + "\n'''" }

func (g grid) counts() (counts [256]int) {
	for _, row := range g {
		for _, symbol := range row {
			counts[symbol]++
		}
	}
	return counts
}

func (g grid) has(symbol byte) bool {
	return slices.ContainsFunc(g, func(row []byte) bool { return bytes.IndexByte(row, symbol) >= 0 })
}

// crop keeps a part of the grid, with which it shares its cells.
func (g grid) crop(r image.Rectangle) grid {
	return lists.Map(g[r.Min.Y:r.Max.Y], func(row []byte) []byte { return row[r.Min.X:r.Max.X] })
}

// extent is the least rectangle that holds all but one symbol.
func (g grid) extent(blank byte) (r image.Rectangle) {
	for y, row := range g {
		if left := len(row) - len(bytes.TrimLeft(row, string(blank))); left < len(row) {
			r = r.Union(image.Rect(left, y, len(bytes.TrimRight(row, string(blank))), y+1))
		}
	}
	return r
}

func (g grid) replace(from, to byte) {
	for _, row := range g {
		for x, symbol := range row {
			if symbol == from {
				row[x] = to
			}
		}
	}
}

func (g grid) bounds() image.Rectangle { return image.Rect(0, 0, len(g[0]), len(g)) }
