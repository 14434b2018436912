package tiles

import (
	"image"
	"slices"
	"strings"

	"vivarium/game/ui/workbench"
	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// grid is a map's symbols, with its short rows filled out.
type grid struct {
	rows [][]rune
	// typed is the rows as the text has them, and typedWidth that of the longest.
	typed      []string
	typedWidth int
	// legend has every symbol's entry, the level's own first.
	legend []tiles.Entry
}

func gridOf(spec *tiles.Spec) *grid {
	g := &grid{legend: legendOf(spec)}
	g.typed, _ = tiles.Rows(spec.Map)
	for _, row := range g.typed {
		g.rows = append(g.rows, []rune(row))
		g.typedWidth = max(g.typedWidth, len(g.rows[len(g.rows)-1]))
	}
	for y, row := range g.rows {
		g.rows[y] = append(row, slices.Repeat([]rune{g.plain(tiles.Wall)}, g.typedWidth-len(row))...)
	}
	return g
}

// legendOf lists the level's entries, and then the built-in ones that they leave.
func legendOf(spec *tiles.Spec) []tiles.Entry {
	legend := slices.Clone(spec.Legend)
	for _, entry := range tiles.BuiltIn {
		if !claims(legend, entry.Symbol) {
			legend = append(legend, entry)
		}
	}
	return legend
}

func claims(legend []tiles.Entry, symbol string) bool {
	return slices.ContainsFunc(legend, func(entry tiles.Entry) bool { return entry.Symbol == symbol })
}

func runeOf(entry tiles.Entry) rune { return []rune(entry.Symbol)[0] }

// usualSymbol is that of a kind which is built in.
func usualSymbol(kind tiles.Kind) rune {
	return runeOf(tiles.BuiltIn[slices.IndexFunc(tiles.BuiltIn, func(entry tiles.Entry) bool { return entry.Kind == kind })])
}

// plain is the symbol for a kind that is built in: the usual one, unless the level has
// given it another meaning.
func (g *grid) plain(kind tiles.Kind) rune {
	usual := usualSymbol(kind)
	other := slices.IndexFunc(g.legend, func(entry tiles.Entry) bool { return entry.Kind == kind })
	if g.kindOf(usual) == kind || other < 0 {
		return usual
	}
	return runeOf(g.legend[other])
}

func (g *grid) kindOf(symbol rune) tiles.Kind { return g.entryOf(symbol).Kind }

func (g *grid) entryOf(symbol rune) tiles.Entry {
	for _, entry := range g.legend {
		if entry.Symbol == string(symbol) {
			return entry
		}
	}
	return tiles.BuiltIn[0]
}

func (g *grid) bounds() image.Rectangle { return image.Rect(0, 0, len(g.rows[0]), len(g.rows)) }

func (g *grid) at(cell image.Point) *rune { return &g.rows[cell.Y][cell.X] }

// paint changes each cell once, even where a stroke crosses itself.
func (g *grid) paint(stroke []image.Rectangle, over func(old rune) rune) {
	before := lists.Map(g.rows, slices.Clone)
	for _, area := range stroke {
		area = area.Intersect(g.bounds())
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				g.rows[y][x] = over(before[y][x])
			}
		}
	}
}

// flood paints all that is joined to a cell and looks the same.
func (g *grid) flood(from image.Point, symbol rune) {
	old, floor := *g.at(from), g.plain(tiles.Floor)
	spaced := g.kindOf(' ') == tiles.Floor && (old == ' ' || old == floor)
	matches := func(r rune) bool { return r != symbol && (r == old || spaced && (r == ' ' || r == floor)) }
	for todo := []image.Point{from}; len(todo) > 0; {
		cell := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if cell.In(g.bounds()) && matches(*g.at(cell)) {
			*g.at(cell) = symbol
			todo = append(todo, cell.Add(image.Pt(1, 0)), cell.Add(image.Pt(-1, 0)), cell.Add(image.Pt(0, 1)), cell.Add(image.Pt(0, -1)))
		}
	}
}

// find returns the first cell of a kind.
func (g *grid) find(kind tiles.Kind) (cell image.Point, found bool) {
	for _, entry := range g.legend {
		for y := 0; entry.Kind == kind && y < len(g.rows); y++ {
			if x := slices.Index(g.rows[y], runeOf(entry)); x >= 0 {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

// resize works at the right and the bottom, as a creature knows a place by its
// coordinates.
func (g *grid) resize(size image.Point) {
	for _, length := range [...]int{size.Y, size.X} {
		g.setHeight(length)
		columns := make([][]rune, len(g.rows[0]))
		for x := range columns {
			columns[x] = make([]rune, len(g.rows))
			for y, row := range g.rows {
				columns[x][y] = row[x]
			}
		}
		g.rows = columns
	}
}

// setHeight keeps a wall along the bottom. Rows that come lengthen the walls
// above them, and rows that go hand their parts up where there is room.
func (g *grid) setHeight(height int) {
	wall, floor := g.plain(tiles.Wall), g.plain(tiles.Floor)
	var border [][]rune
	if last := len(g.rows) - 1; last > 0 && height > 1 && !slices.ContainsFunc(g.rows[last], func(r rune) bool { return r != wall }) {
		g.rows, border, height = g.rows[:last:last], g.rows[last:], height-1
	}
	for len(g.rows) < height {
		row := slices.Clone(g.rows[len(g.rows)-1])
		for x := range row {
			if row[x] != wall {
				row[x] = floor
			}
		}
		g.rows = append(g.rows, row)
	}
	for last := len(g.rows) - 1; last >= height; last-- {
		for x, symbol := range g.rows[last] {
			if above := &g.rows[last-1][x]; symbol != wall && (*above == floor || *above == ' ') {
				*above = symbol
			}
		}
	}
	g.rows = append(g.rows[:height], border...)
}

// lines writes the rows. One that was typed short stays so while another gives
// the map its width.
func (g *grid) lines() []string {
	wall, floor := string(g.plain(tiles.Wall)), string(g.plain(tiles.Floor))
	full, lines := make([]string, len(g.rows)), make([]string, len(g.rows))
	for y, row := range g.rows {
		// Spaces at the end of a row would be dropped, and read as wall.
		line := strings.TrimRight(string(row), " ")
		full[y] = line + strings.Repeat(floor, len(string(row))-len(line))
		lines[y] = full[y]
		if y < len(g.typed) && len(row) == g.typedWidth && strings.HasPrefix(line, g.typed[y]) && strings.Trim(full[y][len(g.typed[y]):], wall) == "" {
			lines[y] = g.typed[y]
		}
	}
	if lines[len(lines)-1] == "" || !slices.ContainsFunc(lines, func(line string) bool { return len([]rune(line)) == len(g.rows[0]) }) {
		lines = full
	}
	if !slices.ContainsFunc(lines, func(line string) bool { return line != "" && line[0] != ' ' }) {
		// Spaces that start every row would be taken for indentation.
		lines[0] = floor + lines[0][1:]
	}
	return lines
}

// editMap makes one edit of the map on show, and reports whether the level took it.
// A maze that a seed drew becomes a map like any other.
func (k *kit) editMap(change func(*workbench.Draft, *grid)) bool {
	spec, tiled := k.Level().Spec.(*tiles.Spec)
	if !tiled {
		return false
	}
	shown := tiles.Spec{Map: k.shown().Map(), Legend: spec.Legend}
	made := k.Edit(func(d *workbench.Draft) {
		g := gridOf(&shown)
		change(d, g)
		if lines := g.lines(); !slices.Equal(lines, g.typed) {
			k.writeMap(d, lines)
		}
	})
	if spec.Maze != nil && !k.isSeeded() {
		k.Notices.Say("The level now has this one map for every animal. Undo brings back its mazes.")
	}
	return made
}
