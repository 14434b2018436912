package mazefile

import (
	"bytes"
	"slices"
	"strings"
)

func (r *reading) readSheet(text string) (Map, error) {
	text, separator, _ := layoutOf(text)
	records, err := recordsOf(text, separator)
	if err != nil {
		return Map{}, err
	}
	return r.readRecords(records)
}

// readBlock takes a text in no other form, if it is a rectangle of a few characters.
func (r *reading) readBlock(text string) (Map, error) {
	const leastSide = 3
	if _, err := recordsOf(text, separators[0]); err != nil && mostly(text, "01,") {
		return Map{}, err
	}
	records, _ := recordsOf(text, noSeparator)
	rows := gridOf(withinNotes(records))
	isUneven := func(row record) bool { return len(row.cells) != len(rows[0].cells) }
	if found := profileOf(records); len(rows) < leastSide || found.width < leastSide || slices.ContainsFunc(rows, isUneven) ||
		!found.isGrid() || leastSide*len(found.symbols) > found.good {
		return Map{}, errNoMap
	}
	return r.readRecords(records)
}

// gridsIn cuts records at their empty lines, if that gives several grids of one height.
func gridsIn(records []record) [][]record {
	const leastHeight = 3
	var grids [][]record
	for i, r := range records {
		if i == 0 || r.line > records[i-1].line+1 {
			grids = append(grids, nil)
		}
		grids[len(grids)-1] = append(grids[len(grids)-1], r)
	}
	if len(grids) == 0 || slices.ContainsFunc(grids, func(g []record) bool { return len(g) < leastHeight || len(g) != len(grids[0]) }) {
		return [][]record{records}
	}
	return grids
}

// askNotes drops the rows above and below a grid.
func (r *reading) askNotes(records []record) []record {
	above := r.countNotes(Heading, "rows left out at the top", records[:headingOf(records)], len(records))
	records = records[above:]
	below := r.countNotes(Footer, "rows left out at the bottom", records[len(records)-footerOf(records):], len(records))
	return records[:len(records)-below]
}

// countNotes asks how many of some rows to leave out at one end, where those given look like notes.
func (r *reading) countNotes(end Topic, note string, notes []record, rows int) int {
	const mostMore = 3
	// A row with no symbol in it was surely no part of the map.
	hasSymbols := slices.ContainsFunc(notes, func(row record) bool {
		good, _ := row.tally()
		return good > 0
	})
	a := Assumption{Subject: Subject{Topic: end}, Note: note, Basis: Guess.or(Settled, !hasSymbols)}
	return r.askNumber(a, len(notes), 0, min(len(notes)+mostMore, rows))
}

func (r *reading) readRecords(records []record) (Map, error) {
	records = gridOf(r.askNotes(askPuzzle(r, gridsIn(records))))
	g, names, err := symbolsOf(records)
	if err != nil {
		return Map{}, err
	}
	if slices.Contains(names, "0") {
		for _, row := range records {
			if row.cells != nil && row.length < len(g[0]) {
				return Map{}, errorf(row.line, "got %d cells, want %d as in the longest row", row.length, len(g[0]))
			}
		}
		g = g.withoutEmptyLines()
	}
	g = g.crop(g.extent(emptyCell))
	if len(g) == 0 {
		return Map{}, errNoMap
	}
	if err := checkSize(records[0].line, len(g[0]), len(g)); err != nil {
		return Map{}, err
	}
	meanings := r.askSheet(g.usages(names))
	for _, row := range g {
		for x, index := range row {
			row[x] = meanings[names[index]]
		}
	}
	return Map{grid: g}, r.placeEnds(g, records[0].line)
}

// emptyCell is the index of the first name that symbolsOf gives.
const emptyCell = 0

// symbolsOf has for each cell the index of its symbol's name.
func symbolsOf(records []record) (g grid, names []string, err error) {
	width := 0
	for _, r := range records {
		width = max(width, len(r.cells))
	}
	g, names = newGrid(width, len(records), emptyCell), []string{""}
	for y, r := range records {
		for x, cell := range r.cells {
			name, is := symbolIn(cell)
			if !is {
				return nil, nil, errorf(r.line, "got %.20q in column %d; want one character or a whole number, such as 1 for wall and 0 for floor", cell, x+1)
			}
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
			if len(names) > mostSymbols+1 {
				return nil, nil, errorf(r.line, "%q in column %d is past the limit of %d different symbols", cell, x+1, mostSymbols)
			}
			g[y][x] = byte(slices.Index(names, name))
		}
	}
	return g, names, nil
}

// usages is for a grid of symbolsOf.
func (g grid) usages(names []string) (used []usage) {
	counts, edges := g.counts(), [256]int{}
	for _, at := range g.points(border(len(g[0]), len(g))...) {
		edges[g[at.Y][at.X]]++
	}
	for index, name := range names {
		if counts[index] > 0 {
			used = append(used, usage{name, counts[index], edges[index]})
		}
	}
	slices.SortFunc(used, func(a, b usage) int { return strings.Compare(a.name, b.name) })
	return used
}

// withoutEmptyLines drops the empty rows and columns, which only space out a grid whose floor is 0.
func (g grid) withoutEmptyLines() (kept grid) {
	used := make([]bool, len(g[0]))
	for _, row := range g {
		for x, symbol := range row {
			used[x] = used[x] || symbol != emptyCell
		}
	}
	for _, row := range g {
		var cells []byte
		for x, symbol := range row {
			if used[x] {
				cells = append(cells, symbol)
			}
		}
		if bytes.Count(cells, []byte{emptyCell}) < len(cells) {
			kept = append(kept, cells)
		}
	}
	return kept
}
