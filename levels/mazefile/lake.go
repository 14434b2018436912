package mazefile

import (
	"regexp"
	"strings"

	"vivarium/world/tiles"
)

var (
	lakeAlphabet = alphabet{"SFHG", "S.XG", "S, F, H, G"}

	// lakeAsides go with a lake in a program or its manual: the colour of the agent's tile,
	// a comment or a remark in brackets, and the name that the lake is given.
	lakeAsides = []*regexp.Regexp{
		regexp.MustCompile(`\x1b\[\d*m`), regexp.MustCompile(`#.*|//.*|\([A-Za-z][^'"\[]*\)`), regexp.MustCompile(`^[^\[]*[=:]`),
	}
	// lakeWord is a row or a tile, in quotes or not, or the bracket that ends a row of tiles.
	lakeWord = regexp.MustCompile(`b?'([^']*)'|b?"([^"]*)"|(\])|([^\s,;|\[\](){}'"]+)`)
)

// lakesIn has the first lake of a text, whatever its mistakes, and the whole ones that follow it.
func lakesIn(text string) [][]textRow {
	const mostLakes = 1000
	first, rest := lakeRows(numbered(strings.SplitN(text, "\n", 4*tiles.MaxSide), 1))
	lakes := [][]textRow{first}
	for len(rest) > 0 && len(lakes) < mostLakes {
		var next []textRow
		if next, rest = lakeRows(rest); hasEnds(next) {
			lakes = append(lakes, next)
		}
	}
	return lakes
}

// lakeRows finds the rows of the first lake in some lines: one a line, or in the lists of a program.
func lakeRows(lines []textRow) (rows, rest []textRow) {
	for i, each := range lines {
		line, number := each.text, each.line
		found, closed := lakeRowsIn(line)
		if len(found) == 0 && len(rows) > 0 && !closed {
			if closed = hasEnds(rows); !closed {
				// What interrupts a lake is a row with a mistake.
				found = strings.Fields(withoutAside(head(line)))
			}
		}
		for _, row := range found {
			rows = append(rows, textRow{row, number})
		}
		if len(rows) > 0 && closed || len(rows) > tiles.MaxSide {
			return rows, lines[i+1:]
		}
	}
	return rows, nil
}

func hasEnds(rows []textRow) bool {
	all := strings.Join(textsOf(rows), "")
	return strings.Contains(all, "S") && strings.Contains(all, "G")
}

// lakeRowsIn also reports whether the line closes a list of rows.
func lakeRowsIn(line string) (rows []string, closed bool) {
	var letters strings.Builder
	add := func(row string) {
		if row = strings.ToUpper(row); mostly(row+"S", lakeAlphabet.from) && len(row) > 0 {
			rows = append(rows, row)
		}
		letters.Reset()
	}
	for _, match := range lakeWord.FindAllStringSubmatch(withoutAside(head(line)), -1) {
		switch word := match[1] + match[2] + match[4]; {
		case match[3] != "" && letters.Len() > 0:
			add(letters.String())
		case match[3] != "":
			return rows, true
		case len(word) == 1:
			letters.WriteString(word)
		case match[4] != "" && !mostly(word+"S", lakeAlphabet.from) && strings.Trim(word, "sfhg") != "":
			// A bare word that is no row is a title, or a program's.
			if !strings.ContainsAny(line, `'"`) {
				return nil, false
			}
		default:
			add(word)
		}
	}
	add(letters.String())
	return rows, false
}

func withoutAside(line string) string {
	for _, aside := range lakeAsides {
		line = aside.ReplaceAllString(line, "")
	}
	return line
}

func isLake(text string) bool {
	rows := textsOf(lakesIn(head(text))[0])
	all := strings.Join(rows, "")
	return len(all) >= 3 && strings.ContainsAny(all, "FH") && strings.ContainsAny(all, "SG") && mostly(all, lakeAlphabet.from) && !strings.ContainsAny(all, ".01") &&
		(len(rows) > 1 || strings.Trim(all, lakeAlphabet.from) == "")
}

func (r *reading) readLake(text string) (Map, error) {
	rows := askPuzzle(r, lakesIn(text))
	g, err := r.translate(lakeAlphabet, rows, '#')
	if err != nil {
		return Map{}, err
	}
	for _, row := range rows {
		if len(row.text) != len(rows[0].text) {
			return Map{}, errorf(row.line, "got %d tiles, want %d as in the lake's first row", len(row.text), len(rows[0].text))
		}
	}
	if g.has('G') && r.lacksStart(g) {
		return Map{}, errorf(rows[0].line, "the map has no start: put an S in it")
	}
	return Map{grid: g, slippery: true}, r.placeEnds(g, rows[0].line)
}
