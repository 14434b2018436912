package mazefile

import (
	"bytes"
	"image"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"vivarium/world"
	"vivarium/world/lists"
	"vivarium/world/tiles"
)

// bareSymbols are those that need no legend.
const bareSymbols = "#.SGXsgx"

var bareAlphabet = alphabet{" " + bareSymbols, "." + bareSymbols, "#, ., S, G, X"}

func isBare(text string) bool { return mostly(text, bareSymbols) }

// readBare reads a map in Vivarium's own symbols, and keeps it as it was typed.
func (r *reading) readBare(text string) (Map, error) {
	rows, skipped := tiles.Rows(text)
	rows = withNeededSpaces(text, rows, skipped)
	g, err := r.translate(bareAlphabet, numbered(rows, skipped+1), '#')
	if err != nil {
		return Map{}, err
	}
	if len(r.choices) > 0 {
		return Map{grid: g}, r.placeEnds(g.inCapitals(), 1)
	}
	if !g.has('S') && !g.has('s') {
		return Map{}, errorf(1, "the map has no start: put an S in it")
	}
	return Map{grid: lists.Map(rows, func(row string) []byte { return []byte(row) })}, nil
}

// inCapitals changes a bare map's s, g and x to the symbols that other grids have.
func (g grid) inCapitals() grid {
	for _, symbol := range []byte("sgx") {
		g.replace(symbol, kindShown(symbol).symbol())
	}
	return g
}

// withNeededSpaces gives a bare map's rows the spaces at the ends of its lines. Those cannot
// be seen, so they count as floor only if there is no way to the goal without them.
func withNeededSpaces(text string, rows []string, skipped int) []string {
	if !strings.Contains(text+"\n", " \n") || solvable(strings.Join(rows, "\n")) {
		return rows
	}
	lines := strings.Split(text, "\n")
	indent := strings.Index(lines[skipped], rows[0])
	for i, line := range lines {
		line = line[min(indent, len(line)):]
		drawn := strings.TrimRight(line, " ")
		lines[i] = drawn + strings.Repeat(".", len(line)-len(drawn))
	}
	// Lines of nothing but spaces above and below the map are the last resort.
	for _, lines := range [][]string{lines[skipped : skipped+len(rows)], lines} {
		if floored, _ := tiles.Rows(strings.Join(lines, "\n")); solvable(strings.Join(floored, "\n")) {
			return floored
		}
	}
	return rows
}

func solvable(drawn string) bool {
	built, _ := (&tiles.Spec{Map: drawn}).Build(world.Parts{})
	maze, tiled := built.(*tiles.World)
	return tiled && maze.Solvable()
}

var textMazeAlphabet = alphabet{"#█ .AB", "##..SG", "#, a space, A, B"}

// isTextMaze takes a maze from A to B, and one of walls alone.
func isTextMaze(text string) bool {
	text = head(text)
	drawn := strings.Join(textsOf(withoutNotes(numbered(strings.Split(text, "\n"), 1))), "\n")
	return mostly(drawn, "#█.AB") && strings.Count(strings.TrimSpace(drawn), "\n")+strings.Count(drawn, "A") > 0 &&
		(strings.ContainsAny(drawn, "AB") || strings.ContainsAny(drawn, "#█")) && !strings.ContainsAny(drawn, "SGsg")
}

func textsOf(rows []textRow) []string {
	return lists.Map(rows, func(row textRow) string { return row.text })
}

// withoutNotes drops the empty lines and the lines of words above and below a drawn map.
func withoutNotes(rows []textRow) []textRow {
	isNote := func(row textRow) bool { return row.text == "" || wordy.MatchString(row.text) }
	for len(rows) > 0 && isNote(rows[0]) {
		rows = rows[1:]
	}
	for len(rows) > 0 && isNote(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// wordy finds a word, or the fence round a map that was copied from Markdown. The o is a Pacman's capsule.
var wordy = regexp.MustCompile("[a-np-z][a-z]|[a-z][a-np-z]|```")

// linesOf refuses a text with far more lines than a map can have rows, before it cuts it up.
func linesOf(text string) ([]textRow, error) {
	text = strings.TrimRight(text, "\n")
	if count := strings.Count(text, "\n") + 1; count > 2*tiles.MaxSide {
		return nil, errorf(1, "%d lines are past the limit of %d tiles a side", count, tiles.MaxSide)
	}
	return withoutNotes(numbered(strings.Split(text, "\n"), 1)), nil
}

// readTextMaze takes what a short row leaves out for floor, as editors strip spaces from the ends of lines.
func (r *reading) readTextMaze(text string) (Map, error) {
	rows, err := linesOf(text)
	if err != nil {
		return Map{}, err
	}
	if len(rows) == 0 {
		return Map{}, errNoMap
	}
	ragged := slices.ContainsFunc(rows, func(row textRow) bool {
		return utf8.RuneCountInString(row.text) != utf8.RuneCountInString(rows[0].text) || strings.Contains(row.text, "\t")
	})
	lines, skipped := tiles.Rows(strings.Join(textsOf(rows), "\n"))
	if ragged {
		rows = numbered(lines, rows[0].line+skipped)
	}
	g, err := r.translate(textMazeAlphabet, rows, '.')
	if err != nil {
		return Map{}, err
	}
	if _, chosen := r.choices[Subject{Topic: Goal}]; g.has('S') && !g.has('G') && !chosen {
		return Map{}, errorf(rows[0].line, "the map has no goal: put a B in it")
	}
	if g.has('G') && r.lacksStart(g) {
		return Map{}, errorf(rows[0].line, "the map has no start: put an A in it")
	}
	// Indentation is no part of the maze, unless the way leads through it.
	if indent := g.extent('.').Min.X; indent > 0 {
		if flush := g.crop(image.Rect(indent, 0, len(g[0]), len(g))); !g.has('S') || solvable(string(bytes.Join(flush, []byte("\n")))) {
			g = flush
		}
	}
	return Map{grid: g}, r.placeEnds(g, rows[0].line)
}
