package mazefile

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"vivarium/world/tiles"
)

// separators are tried in turn. If none of them serves, each character is a cell.
var separators = []rune{',', ';', '\t', '|', ':', ' ', noSeparator}

const noSeparator = 0

var (
	// separatorLine is how a file tells Excel its separator.
	separatorLine = regexp.MustCompile(`(?i)^"?sep=([^"\n])"?.*`)
	// listRowEnd ends a row of a program's list of lists, and listPunctuation is the rest of one.
	listRowEnd      = regexp.MustCompile(`[\]}][ \t]*,?[ \t]*([\[{])`)
	listPunctuation = regexp.MustCompile(`(?m)^[^\[{\n]*[\[{]+|[\]}][\]}),; \t]*$|'`)
)

// record is a row of a sheet, without the empty cells that end it.
type record struct {
	cells []string
	// length counts those too.
	length, line int
}

// tileIn is the symbol that a cell stands for: a space if it is empty, a zero for a
// floor that is a number, and 0 if it is no tile.
func tileIn(cell string) byte {
	switch cell {
	case "":
		return ' '
	case "1":
		return '#'
	case "0":
		return '0'
	}
	if len(cell) == 1 && strings.Contains(bareSymbols, cell) {
		return strings.ToUpper(cell)[0]
	}
	number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	switch {
	case err == nil && number == 1, strings.EqualFold(cell, "true"):
		return '#'
	case err == nil && number == 0, strings.EqualFold(cell, "false"):
		return '0'
	}
	return 0
}

// tally counts the cells that are tiles, those that are not, and of those the ones of one character.
func (r record) tally() (good, bad, slips int) {
	for _, cell := range r.cells {
		if symbol := tileIn(cell); symbol == 0 {
			if bad++; utf8.RuneCountInString(cell) == 1 {
				slips++
			}
		} else if symbol != ' ' {
			good++
		}
	}
	return good, bad, slips
}

// isNote tells a title, a heading or an empty row from a row of the grid, which may have a mistake.
func (r record) isNote() bool {
	good, bad, slips := r.tally()
	return good == 0 || slips == 0 && good <= bad || isNumbering(r.cells)
}

// isNumbering reports whether cells, after any empty ones, count up as the heads of rows or columns do.
func isNumbering(cells []string) bool {
	for len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	if len(cells) < 3 {
		return false
	}
	first, err := strconv.Atoi(cells[0])
	for i, cell := range cells {
		if err == nil && cell != strconv.Itoa(first+i) || err != nil && i < 26 && cell != string(rune('A'+i)) {
			return false
		}
	}
	return true
}

func recordsOf(text string, separator rune) (records []record, err error) {
	const longestLine, mostRecords = 64 * tiles.MaxSide, 2 * tiles.MaxSide
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(line) > longestLine {
			return nil, errorf(number, "the row is past the limit of %d tiles a side", tiles.MaxSide)
		}
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = -1, true, true
	// A character that no text has makes the whole line one cell.
	reader.Comma, reader.TrimLeadingSpace = max(separator, 1), separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		} else if err != nil {
			return nil, errorf(1, "%v", err)
		}
		if separator == noSeparator {
			cells = strings.Split(strings.TrimSpace(cells[0]), "")
		}
		r := record{length: len(cells)}
		r.line, _ = reader.FieldPos(0)
		for i, cell := range cells {
			if cells[i] = strings.Trim(cell, " \t\""); cells[i] != "" {
				r.cells = cells[:i+1]
			}
		}
		switch {
		case r.cells == nil && (r.length < 2 || len(records) == 0 || len(records) >= mostRecords):
		case len(records) >= mostRecords || len(r.cells) > mostRecords:
			return nil, errorf(r.line, "the grid is past the limit of %d tiles a side", tiles.MaxSide)
		default:
			r.cells = slices.Clone(r.cells)
			records = append(records, r)
		}
	}
}

// gridOf drops the notes above, below and to the right of a grid, and the numbers of its rows.
func gridOf(records []record) []record {
	for len(records) > 0 && records[0].isNote() {
		records = records[1:]
	}
	for len(records) > 0 && records[len(records)-1].isNote() {
		records = records[:len(records)-1]
	}
	heads, width := make([]string, len(records)), 0
	for y, r := range records {
		for x, cell := range r.cells {
			if x == 0 {
				heads[y] = cell
			}
			if tileIn(cell) > ' ' {
				width = max(width, x+1)
			}
		}
	}
	for y, r := range records {
		if len(r.cells) > width && strings.ContainsFunc(strings.Join(r.cells[width:], ""), unicode.IsLetter) {
			records[y].cells = r.cells[:width]
		}
	}
	if isNumbering(heads) && heads[0] != "" {
		for _, r := range records {
			clear(r.cells[:min(1, len(r.cells))])
		}
	}
	return records
}

// layoutOf makes a list of lists plain, and finds the separator that gives the most tiles.
func layoutOf(text string) (plain string, separator rune, fits bool) {
	candidates := separators
	if named := separatorLine.FindStringSubmatch(text); named != nil {
		text, candidates = text[len(named[0]):], []rune(named[1])
	}
	if sample := head(text); strings.Count(sample, "[")+strings.Count(sample, "{") > 2 && !strings.Contains(sample, `":`) {
		text = listPunctuation.ReplaceAllString(listRowEnd.ReplaceAllString(text, "\n$1"), "")
	}
	most, separator := 0, candidates[0]
	for _, candidate := range candidates {
		if candidate == noSeparator && most > 0 {
			break
		}
		records, err := recordsOf(text[:min(len(text), 1<<14)], candidate)
		good, bad, widest, digits := 0, 0, 0, false
		for _, r := range gridOf(records) {
			g, b, _ := r.tally()
			good, bad, widest = good+g, bad+b, max(widest, len(r.cells))
			digits = digits || slices.ContainsFunc(r.cells, func(cell string) bool { return tileIn(cell) == '0' })
		}
		// Without numbers, rows with spaces or no separator are a text map's.
		if visible := candidate != ' ' && candidate != noSeparator; err == nil && (visible || digits) && widest > 1 && good-bad > most {
			most, separator = good-bad, candidate
		}
	}
	return text, separator, most > 0
}

func isSheet(text string) bool {
	_, _, fits := layoutOf(head(text))
	return fits
}

func readSheet(text string) (Map, error) {
	text, separator, fits := layoutOf(text)
	records, err := recordsOf(text, separator)
	if records = gridOf(records); err != nil || len(records) == 0 {
		return Map{}, cmp.Or(err, errNoMap)
	}
	width := 0
	for _, r := range records {
		width = max(width, len(r.cells))
	}
	g := newGrid(width, len(records), ' ')
	for y, r := range records {
		for x, cell := range r.cells {
			if g[y][x] = tileIn(cell); g[y][x] == 0 && !fits {
				return Map{}, errNoMap
			} else if g[y][x] == 0 {
				return Map{}, errorf(r.line, "got %.20q in column %d; want 1 for wall and 0 for floor, or #, S, G, X and empty cells", cell, x+1)
			}
		}
	}
	if g.has('0') {
		for _, r := range records {
			if r.cells != nil && r.length < width {
				return Map{}, errorf(r.line, "got %d cells, want %d as in the longest row", r.length, width)
			}
		}
		g = g.withoutEmptyLines()
	}
	if g = g.crop(g.extent(' ')); len(g) == 0 {
		return Map{}, errNoMap
	}
	if err := checkSize(records[0].line, len(g[0]), len(g)); err != nil {
		return Map{}, err
	}
	g.replace(' ', '.')
	g.replace('0', '.')
	return Map{grid: g}, g.placeEnds(records[0].line, "put an S in a cell")
}

// withoutEmptyLines drops the empty rows and columns, which only space out a grid whose floor is 0.
func (g grid) withoutEmptyLines() (kept grid) {
	used := make([]bool, len(g[0]))
	for _, row := range g {
		for x, symbol := range row {
			used[x] = used[x] || symbol != ' '
		}
	}
	for _, row := range g {
		var cells []byte
		for x, symbol := range row {
			if used[x] {
				cells = append(cells, symbol)
			}
		}
		if len(bytes.TrimSpace(cells)) > 0 {
			kept = append(kept, cells)
		}
	}
	return kept
}
