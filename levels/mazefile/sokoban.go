package mazefile

import (
	"bytes"
	"fmt"
	"image"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"vivarium/world/tiles"
)

// startOnPlate stands in a grid until the start is noted, and in a list of maps.
const startOnPlate = '+'

var (
	sokobanAlphabet = alphabet{"# -_@+$*.pPbB", "#...S+BPpS+BP", "#, a space, -, _, @, +, $, *, ."}

	// A row of a puzzle begins and ends with a wall or a block on a plate, or has a wall and nothing
	// but its symbols. With a mistake in it, it still begins with a wall, and ends with one or has a piece.
	sokobanRow = regexp.MustCompile(`^[ \t_-]*[#*B]([ _#*.$@+pPbB-]*[#*B])?[ \t_-]*$|^[ \t_*.$@+-]*#[ \t_#*.$@+-]*$|^[ \t_-]*[#*].*#[ \t_-]*$|^[ \t_-]*#.*[$@]`)
	// rowNumber stands before a row in a listing. No count of a packed row comes before a bar.
	rowNumber = regexp.MustCompile(`^\s*\d+ ?[|:]`)
	// outerWall is a row that closes a puzzle.
	outerWall = regexp.MustCompile(`^[ \t_#-]*###[ \t_#-]*$`)
	// taggedRow is a row as the XML of an .slc collection has it.
	taggedRow = regexp.MustCompile(`^\s*<L>(.*)</L>\s*$`)
	// sokobanFiller is a row with no wall, which only counts inside a puzzle.
	sokobanFiller = regexp.MustCompile(`^ *[_*-][ _*-]*$`)
	// A packed row has a count before a symbol or a bracket, and bars between rows.
	packedRow = regexp.MustCompile(`^[\d _#*.$@+pPbB|()-]*[#*B](\d*[ _-])*[)|]*$`)
	packedRun = regexp.MustCompile(`(\d{1,4})(\([^()\d]*\)|[^\d()])`)
)

// longestUnpacked is longer than any puzzle that opens.
const longestUnpacked = 1 << 16

// unpack writes out the runs of a packed line, as far as there is room.
func unpack(line string) string {
	for grown, before := 0, ""; line != before && grown < longestUnpacked; {
		before, line = line, packedRun.ReplaceAllStringFunc(line, func(run string) string {
			parts := packedRun.FindStringSubmatch(run)
			count, _ := strconv.Atoi(parts[1])
			if grown += 1 + count*len(parts[2]); grown >= longestUnpacked {
				return run
			}
			return strings.Repeat(strings.Trim(parts[2], "()"), count)
		})
	}
	return line
}

// mostPuzzles is how far a collection is read.
const mostPuzzles = 100_000

// puzzlesIn passes over titles, comments and banners.
func puzzlesIn(text string) iter.Seq[[]textRow] {
	return func(yield func([]textRow) bool) {
		var rows []textRow
		number, room := 0, len(text)+64*longestUnpacked
		// The last line ends a puzzle that the text ends with.
		for line := range strings.Lines(text + "\n\n") {
			number++
			found := puzzleRowsIn(line, len(rows) > 0)
			for _, row := range found {
				rows, room = append(rows, textRow{row, number}), room-len(row)-1
			}
			if len(found) > 0 && len(rows) <= tiles.MaxSide && room > 0 {
				continue
			}
			if isPuzzle(rows) && !yield(withoutBanners(rows)) || len(found) > 0 {
				return
			}
			rows = nil
		}
	}
}

func isPuzzle(rows []textRow) bool {
	all := strings.Join(textsOf(rows), "")
	return strings.ContainsAny(all, "@$+pP") && mostly(all, "#@+$*.-_pPbB") && (len(rows) >= 3 || strings.Trim(all, "# -_@+$*.") == "")
}

// puzzleRowsIn gives the rows that a line holds, if any.
func puzzleRowsIn(line string, inPuzzle bool) []string {
	line, _, _ = strings.Cut(head(line), ";")
	if tagged := taggedRow.FindStringSubmatch(line); tagged != nil {
		line = tagged[1]
	}
	line = strings.TrimRight(line[len(rowNumber.FindString(line)):], " \t\n")
	switch {
	case inPuzzle && sokobanFiller.MatchString(line):
		return []string{line}
	// A letter alone is a title.
	case strings.TrimSpace(line) == "B":
	case packedRow.MatchString(line):
		return strings.Split(strings.TrimRight(unpack(line), "|"), "|")
	case sokobanRow.MatchString(line) && !wordy.MatchString(withoutPieces.Replace(line)):
		return []string{line}
	}
	return nil
}

var withoutPieces = strings.NewReplacer("p", "", "b", "")

// withoutBanners drops the lines of stars or dashes that lie beyond a puzzle's outer wall.
func withoutBanners(rows []textRow) []textRow {
	for range 2 {
		edge := slices.IndexFunc(rows, func(row textRow) bool { return !sokobanFiller.MatchString(row.text) })
		if edge > 0 && outerWall.MatchString(rows[edge].text) {
			rows = rows[edge:]
		}
		slices.Reverse(rows)
	}
	return rows
}

func isSokoban(text string) bool {
	for rows := range puzzlesIn(head(text)) {
		all := strings.Join(textsOf(rows), "")
		return strings.ContainsAny(all, "$*b") && !strings.ContainsAny(all, "SG")
	}
	return false
}

func (r *reading) readSokoban(text string) (Map, error) {
	var puzzles [][]textRow
	for rows := range puzzlesIn(text) {
		if puzzles = append(puzzles, rows); len(puzzles) == mostPuzzles {
			break
		}
	}
	if len(puzzles) == 0 {
		return Map{}, errorf(1, "found no Sokoban puzzle: want rows of # for walls, with @ for the start, $ for blocks and . for plates")
	}
	if chosen := r.choices[Subject{Topic: Puzzle}]; len(puzzles) == 1 && chosen != everyPuzzle {
		return r.readPuzzle(askPuzzle(r, puzzles))
	}
	a := Assumption{Subject: Subject{Topic: Puzzle}, Taken: everyPuzzle, Note: fmt.Sprintf("of %d", len(puzzles)), Basis: Custom}
	a.Options = append(numbers(1, len(puzzles)), everyPuzzle)
	if i := slices.Index(a.Options[:len(puzzles)], r.choices[a.Subject]); i >= 0 {
		r.ask(a)
		return r.readPuzzle(puzzles[i])
	}
	m, err := r.readCollection(puzzles)
	if taken := 1 + len(m.others); err == nil && taken < len(puzzles) {
		a.Note = fmt.Sprintf("%d of %d: the rest have mistakes, or are past the limit", taken, len(puzzles))
	}
	r.ask(a)
	return m, err
}

// mostListedTiles keeps a collection's level quick to open and to edit.
const mostListedTiles = 500_000

// readCollection passes over any puzzle but the first that does not open.
func (r *reading) readCollection(puzzles [][]textRow) (Map, error) {
	m, err := r.readPuzzle(puzzles[0])
	if err != nil {
		return m, err
	}
	room := mostListedTiles
	for _, rows := range puzzles[1:min(len(puzzles), tiles.MaxMaps)] {
		other, err := (&reading{choices: r.choices}).readPuzzle(rows)
		if err != nil || other.checkCounts() != nil {
			continue
		}
		room -= len(other.grid) * len(other.grid[0])
		if room < 0 {
			break
		}
		m.others = append(m.others, other)
	}
	return m, nil
}

func (r *reading) readPuzzle(rows []textRow) (Map, error) {
	for i := range rows {
		rows[i].text = strings.TrimLeft(rows[i].text, "\t")
	}
	g, err := r.translate(sokobanAlphabet, rows, '.')
	if err != nil {
		return Map{}, err
	}
	counts, line := g.counts(), rows[0].line
	blocks, plates := counts['B']+counts[loadedPlate], counts['p']+counts[loadedPlate]+counts[startOnPlate]
	switch starts := counts['S'] + counts[startOnPlate]; {
	case starts != 1:
		return Map{}, errorf(line, "the puzzle has %d starts, want one @, or + on a plate", starts)
	case blocks == 0:
		return Map{}, errorf(line, "the puzzle has no block: put a $ in it")
	case blocks > plates:
		return Map{}, errorf(line, "the puzzle cannot be won, as it has more blocks ($) than plates (.): %d and %d", blocks, plates)
	}
	m := Map{grid: g.crop(g.extent('.')), stowing: true}
	cells, width := bytes.Join(m.grid, nil), len(m.grid[0])
	pusher := slices.IndexFunc(cells, func(symbol byte) bool { return symbol == 'S' || symbol == startOnPlate })
	if cells[pusher] == startOnPlate {
		m.start = &image.Point{pusher % width, pusher / width}
		m.grid.set(pusher, 'p')
	}
	// The space round the walls is no part of the puzzle.
	for cell, moves := range tiles.Flood(width, len(m.grid), []int{pusher}, func(cell int) bool { return cells[cell] != '#' }) {
		if moves < 0 && cells[cell] == '.' {
			m.grid.set(cell, '#')
		}
	}
	return m, nil
}
