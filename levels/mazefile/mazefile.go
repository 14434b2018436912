// Package mazefile turns micromouse drawings and Moving AI maps into the rows
// of a tile map.
package mazefile

import (
	"errors"
	"fmt"
	"regexp"

	"vivarium/world/tiles"
)

// ErrNoMaze says that a text is in neither format.
var ErrNoMaze = errors.New("not a maze file")

// Error is a mistake in a maze file.
type Error struct {
	Line  int
	Cause string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

func errorf(line int, format string, args ...any) error {
	return &Error{line, fmt.Sprintf(format, args...)}
}

var (
	micromouseTop = regexp.MustCompile(`^\s*[o+]([- .]{3}[o+]|--)`)
	movingAITop   = regexp.MustCompile(`(?i)^\s*(type|height|width)\s`)
)

// Import reads a maze, whose first line decides its format. Its error is
// ErrNoMaze or an *Error.
func Import(text string) ([]string, error) {
	lines, skipped := tiles.Rows(text)
	var grid [][]byte
	err := ErrNoMaze
	switch {
	case len(lines) == 0:
	case micromouseTop.MatchString(lines[0]):
		grid, err = micromouse(lines, skipped+1)
	case movingAITop.MatchString(lines[0]):
		grid, err = movingAI(lines, skipped+1)
	}
	rows := make([]string, len(grid))
	for y, row := range grid {
		rows[y] = string(row)
	}
	return rows, err
}

func checkSize(line, width, height int) error {
	if max(width, height) > tiles.MaxSide {
		return errorf(line, "the map is %d×%d, past the limit of %d tiles a side", width, height, tiles.MaxSide)
	}
	return nil
}
