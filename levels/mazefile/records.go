package mazefile

import (
	"encoding/csv"
	"errors"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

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

// symbolIn is a cell's symbol, if it can be one: nothing, a character, a small whole number or a kind of tile.
func symbolIn(cell string) (name string, is bool) {
	switch {
	case len(cell) == 1 && strings.Contains(bareSymbols, cell):
		return strings.ToUpper(cell), true
	case len(cell) <= 1:
		return cell, true
	case utf8.RuneCountInString(cell) == 1:
		return width.Fold.String(cell), true
	}
	number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	switch word := strings.ToLower(cell); {
	case err == nil:
		return strconv.Itoa(int(number)), number == math.Trunc(number) && math.Abs(number) < 1000
	case word == "true":
		return "1", true
	case word == "false":
		return "0", true
	default:
		return word, word == "path" || kindCalled(word) != ""
	}
}

// tally counts the cells that hold symbols, and those that hold something else.
func (r record) tally() (good, bad int) {
	for _, cell := range r.cells {
		if _, is := symbolIn(cell); !is {
			bad++
		} else if cell != "" {
			good++
		}
	}
	return good, bad
}

// isNote tells a title, a heading or an empty row from a row of the grid, which may have a mistake.
// A row with none of the symbols beside it is a note too, if it has another length or gives the grid's size.
func (r record) isNote(beside []record) bool {
	if good, bad := r.tally(); good <= bad || isNumbering(r.cells) {
		return true
	}
	belongs := func(cell string) bool {
		name, _ := symbolIn(cell)
		return cell != "" && (usualKind(name) != "" || slices.ContainsFunc(beside, func(other record) bool { return slices.Contains(other.cells, cell) }))
	}
	differs := func(other record) bool { return other.length != r.length }
	isSize := len(r.cells) == 2 && r.length > 2 && !slices.Contains(r.cells, "") && strings.Trim(r.cells[0]+r.cells[1], "0123456789") == ""
	return (isSize || slices.ContainsFunc(beside, differs)) && !slices.ContainsFunc(r.cells, belongs)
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
		number++
		if len(line) > longestLine {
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
		if separator == noSeparator && !wordy.MatchString(cells[0]) {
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

// rowsBeside is how many rows are compared with one that may be a note.
const rowsBeside = 4

// headingOf counts the notes above a grid.
func headingOf(records []record) (count int) {
	for count < len(records) && records[count].isNote(records[count+1:min(count+1+rowsBeside, len(records))]) {
		count++
	}
	return count
}

// footerOf counts the notes below a grid.
func footerOf(records []record) int {
	upward := slices.Clone(records)
	slices.Reverse(upward)
	return headingOf(upward)
}

func withinNotes(records []record) []record {
	records = records[headingOf(records):]
	return records[:len(records)-footerOf(records)]
}

// gridOf drops the notes to the right of a grid, and the numbers of its rows.
func gridOf(records []record) []record {
	heads, width := make([]string, len(records)), 0
	for y, r := range records {
		for x, cell := range r.cells {
			if x == 0 {
				heads[y] = cell
			}
			if _, is := symbolIn(cell); is && cell != "" {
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
		found := profileOf(records)
		// Without numbers, rows with spaces or no separator are a text map's.
		visible := candidate != ' ' && candidate != noSeparator
		if err == nil && (visible || found.symbols["0"]) && found.isGrid() && found.good-found.bad > most {
			most, separator = found.good-found.bad, candidate
		}
	}
	return text, separator, most > 0
}

// profile is what some records hold, but for their notes.
type profile struct {
	good, bad, width int
	symbols          map[string]bool
	// headed says that the columns have names.
	headed bool
}

func profileOf(records []record) profile {
	heading := headingOf(records)
	s := profile{symbols: map[string]bool{}}
	for _, r := range gridOf(withinNotes(records)) {
		good, bad := r.tally()
		s.good, s.bad, s.width = s.good+good, s.bad+bad, max(s.width, len(r.cells))
		for _, cell := range r.cells {
			if name, is := symbolIn(cell); is {
				s.symbols[name] = true
			}
		}
	}
	if heading > 0 {
		_, words := records[heading-1].tally()
		s.headed = 2*words >= s.width && words > 1
	}
	return s
}

// isGrid tells a map from a table, which has many values, or names over values that are not a map's.
func (s profile) isGrid() bool {
	if s.symbols[","] || s.symbols[";"] {
		return false
	}
	strange := 0
	for name := range s.symbols {
		if usualKind(name) == "" {
			strange++
		}
	}
	return s.width > 1 && len(s.symbols) <= mostSymbols && (strange == 0 || !s.headed && 3*strange <= s.good-s.bad)
}

func isSheet(text string) bool {
	_, _, fits := layoutOf(head(text))
	return fits
}
