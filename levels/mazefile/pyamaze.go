package mazefile

import (
	"fmt"
	"image"
	"regexp"
	"strings"
)

var (
	pyamazeTop = regexp.MustCompile(`^[\s"]*cell[\s",;]+E[\s",;]+W[\s",;]+N[\s",;]+S\b`)
	pyamazeRow = regexp.MustCompile(`^"?\((\d+), *(\d+)\)` + strings.Repeat(`[\s",;]+([01])`, 4) + `[\s",;]*$`)
)

func isPyamaze(text string) bool { return pyamazeTop.MatchString(head(text)) }

// readPyamaze reads the table that pyamaze saves: a row and a column from 1 at the top left, and
// then 1 for each way that is open. Its own mazes lead from the last cell to the first.
func (r *reading) readPyamaze(text string) (Map, error) {
	var table cellTable
	line := 0
	for row := range strings.Lines(text) {
		line++
		if strings.Trim(row, " \t\n,;") == "" || isPyamaze(row) {
			continue
		}
		words := pyamazeRow.FindStringSubmatch(head(row))
		if words == nil {
			return Map{}, errorf(line, `want a cell such as "(1, 1)", and then 1 or 0 for E, W, N and S`)
		}
		at, open, err := numCell(line, []string{words[2], words[1], words[5], words[3], words[6], words[4]})
		if err == nil && min(at.X, at.Y) == 0 {
			err = errorf(line, "rows and columns count from 1")
		}
		if err == nil {
			err = table.add(line, fmt.Sprintf("(%d, %d)", at.Y, at.X), at.Sub(image.Pt(1, 1)), ^open)
		}
		if err != nil {
			return Map{}, err
		}
	}
	if err := table.checkWhole(line, func(at image.Point) string { return fmt.Sprintf("(%d, %d)", at.Y+1, at.X+1) }); err != nil {
		return Map{}, err
	}
	g := fromCells(table.size, func(x, y int) walls { return table.cells[image.Pt(x, table.size.Y-1-y)].walls })
	const note = "as pyamaze has it"
	last := table.size.Mul(2).Sub(image.Pt(1, 1))
	r.askEnds(g, end{[]image.Point{last}, note}, end{[]image.Point{{1, 1}}, note})
	return Map{grid: g}, nil
}
