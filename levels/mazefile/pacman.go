package mazefile

import (
	"slices"
	"strings"
)

// The layouts for several agents number them.
var pacmanAlphabet = alphabet{"% .oPG1234", "#.ccSCCCCC", "%, a space, ., o, P, G"}

func isPacman(text string) bool {
	rows, _ := linesOf(text[:min(len(text), 2048)])
	return len(rows) > 0 && strings.Contains(rows[0].text, "%%") && mostly(strings.Join(textsOf(rows), "\n"), pacmanAlphabet.from[2:]+"%")
}

func (r *reading) readPacman(text string) (Map, error) {
	rows, err := linesOf(text)
	if err != nil {
		return Map{}, err
	}
	// Pacman itself strips each line.
	for i := range rows {
		rows[i].text = strings.TrimSpace(rows[i].text)
	}
	rows = slices.DeleteFunc(rows, func(row textRow) bool { return row.text == "" })
	if !slices.ContainsFunc(rows, func(row textRow) bool { return strings.Contains(row.text, "P") }) {
		for i := range rows {
			rows[i].text = strings.ReplaceAll(rows[i].text, "1", "P")
		}
	}
	g, err := r.translate(pacmanAlphabet, rows, '#')
	if err != nil {
		return Map{}, err
	}
	for _, row := range rows {
		if len(row.text) < len(rows[0].text) {
			return Map{}, errorf(row.line, "got %d tiles, want %d as in the first row", len(row.text), len(rows[0].text))
		}
	}
	if g.has('c') && r.lacksStart(g) {
		return Map{}, errorf(rows[0].line, "the map has no start: put a P in it")
	}
	return Map{grid: g}, r.placeEnds(g, rows[0].line)
}
