package mazefile

import (
	"bytes"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"vivarium/world/tiles"
)

// startOnPlate stands in a grid only until the start is noted.
const startOnPlate = '+'

var (
	sokobanAlphabet = alphabet{"# -_@+$*.pPbB", "#...S+BPpS+BP", "#, a space, -, _, @, +, $, *, ."}

	// A row of a puzzle has a wall and nothing but its symbols. With a mistake in it, it still
	// begins with a wall, and ends with one or has a piece.
	sokobanRow = regexp.MustCompile(`^[ \t_*.$@+-]*#[ \t_#*.$@+-]*$|^[ \t_-]*[#*].*#[ \t_-]*$|^[ \t_-]*#.*[$@]`)
	// taggedRow is a row as the XML of an .slc collection has it.
	taggedRow = regexp.MustCompile(`^\s*<L>(.*)</L>\s*$`)
	// sokobanFiller is a row with no wall, which only counts inside a puzzle.
	sokobanFiller = regexp.MustCompile(`^ *[_*-][ _*-]*$`)
	// A packed row has a count before a symbol or a bracket, and bars between rows.
	packedRow = regexp.MustCompile(`^[\d _#*.$@+|()-]*#[)|]*$`)
	packedRun = regexp.MustCompile(`(\d{1,4})(\([^()\d]*\)|[^\d()])`)
)

// unpack writes out the runs of a packed line, until it is longer than any puzzle that opens.
func unpack(line string) string {
	const longest = 1 << 16
	for grown, before := 0, ""; line != before && grown < longest; {
		before, line = line, packedRun.ReplaceAllStringFunc(line, func(run string) string {
			parts := packedRun.FindStringSubmatch(run)
			count, _ := strconv.Atoi(parts[1])
			if grown += 1 + count*len(parts[2]); grown >= longest {
				return run
			}
			return strings.Repeat(strings.Trim(parts[2], "()"), count)
		})
	}
	return line
}

// firstPuzzle passes over titles, comments and banners.
func firstPuzzle(text string) (rows []textRow) {
	isPuzzle := func() bool {
		all := strings.Join(textsOf(rows), "")
		return strings.ContainsAny(all, "@$+pP") && mostly(all, "#@+$*.-_pPbB") && (len(rows) >= 3 || strings.Trim(all, "# -_@+$*.") == "")
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(head(line), ";")
		if tagged := taggedRow.FindStringSubmatch(line); tagged != nil {
			line = tagged[1]
		}
		line = strings.TrimRight(line, " \t\n")
		if packedRow.MatchString(line) {
			for row := range strings.SplitSeq(strings.TrimRight(unpack(line), "|"), "|") {
				rows = append(rows, textRow{row, number})
			}
		} else if sokobanRow.MatchString(line) && !wordy.MatchString(strings.NewReplacer("p", "", "b", "").Replace(line)) || len(rows) > 0 && sokobanFiller.MatchString(line) {
			rows = append(rows, textRow{line, number})
		} else if isPuzzle() {
			return rows
		} else {
			rows = nil
		}
		if len(rows) > tiles.MaxSide {
			break
		}
	}
	if !isPuzzle() {
		return nil
	}
	return rows
}

func isSokoban(text string) bool {
	all := strings.Join(textsOf(firstPuzzle(head(text))), "")
	return strings.ContainsAny(all, "$*b") && !strings.ContainsAny(all, "SG")
}

func readSokoban(text string) (Map, error) {
	rows := firstPuzzle(text)
	if len(rows) == 0 {
		return Map{}, errorf(1, "found no Sokoban puzzle: want rows of # for walls, with @ for the start, $ for blocks and . for plates")
	}
	for !strings.Contains(rows[len(rows)-1].text, "#") && !strings.Contains(rows[0].text, "*") && len(rows) > 1 {
		rows = rows[:len(rows)-1]
	}
	for i := range rows {
		rows[i].text = strings.TrimLeft(rows[i].text, "\t")
	}
	g, err := sokobanAlphabet.translate(rows, '.')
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
	start := slices.IndexFunc(cells, func(symbol byte) bool { return symbol == 'S' || symbol == startOnPlate })
	if cells[start] == startOnPlate {
		m.start = &image.Point{start % width, start / width}
		m.grid.set(start, 'p')
	}
	// The space round the walls is no part of the puzzle.
	for cell, moves := range tiles.Flood(width, len(m.grid), []int{start}, func(cell int) bool { return cells[cell] != '#' }) {
		if moves < 0 && cells[cell] == '.' {
			m.grid.set(cell, '#')
		}
	}
	return m, nil
}
