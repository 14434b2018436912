package mazefile

import (
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"vivarium/world/tiles"
)

// walls has a bit for each side of a micromouse cell: north 1, east 2, south 4 and west 8.
type walls byte

// fromCells draws a micromouse maze, whose cells count from the bottom left. A wall
// stands if the cell on either side has it.
func fromCells(size image.Point, wallsAt func(x, y int) walls) grid {
	width, height := size.X, size.Y
	g := newGrid(2*width+1, 2*height+1, '.')
	for y := 0; y < len(g); y += 2 {
		for x := 0; x < len(g[y]); x += 2 {
			g[y][x] = '#'
		}
	}
	for y := range height {
		for x := range width {
			for bit, side := range [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
				if wallsAt(x, y)>>bit&1 != 0 {
					g[2*(height-y)-1+side.Y][2*x+1+side.X] = '#'
				}
			}
		}
	}
	return g
}

// mazSizes are the bytes of a classic maze and of a half-size one.
var mazSizes = []int{16 * 16, 32 * 32}

// isMaz tells the bytes of cells from text, since drawings are called .maz too.
func isMaz(extension string, data []byte, text string) bool {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\n\x1a", r) }) && utf8.ValidString(text) {
		return false
	}
	return extension == ".maz" && !isDrawing(text) || slices.Contains(mazSizes, len(data)) && slices.Max(data) < 16 && slices.Max(data) > 0
}

// readMaz passes over the high bits, in which some mice keep notes.
func (r *reading) readMaz(data []byte) (Map, error) {
	if !slices.Contains(mazSizes, len(data)) {
		return Map{}, errorf(1, "got %d bytes, want 256 for a micromouse maze of 16×16 cells, or 1024 for 32×32", len(data))
	}
	side := int(math.Sqrt(float64(len(data))))
	return r.contest(fromCells(image.Pt(side, side), func(x, y int) walls { return walls(data[x*side+y]) })), nil
}

// numLine is a cell whose place is past 1, which no grid of ones and zeros has.
var numLine = regexp.MustCompile(`(?m)^[ \t]*([2-9][ \t,;]+0|0[ \t,;]+[2-9])([ \t,;]+[01]){4}[ \t,;]*$`)

func isNum(text string) bool {
	text = head(text)
	// Every maze has a cell at 0, 0, with walls to the south and west.
	return numLine.MatchString(text) && numCorner.MatchString(text)
}

var numCorner = regexp.MustCompile(`(?m)^[ \t]*0[ \t,;]+0([ \t,;]+[01]){2}([ \t,;]+1){2}[ \t,;]*$`)

func (r *reading) readNum(text string) (Map, error) {
	var table cellTable
	line := 0
	for row := range strings.Lines(text) {
		line++
		words := strings.FieldsFunc(head(row), func(c rune) bool { return strings.ContainsRune(" \t\n,;\"", c) })
		// A title or the names of the columns may come first.
		if len(words) == 0 || words[0][0] == '#' || len(table.cells) == 0 && !mostly(row, "0123456789,;\"") {
			continue
		}
		at, sides, err := numCell(line, words)
		if err == nil {
			err = table.add(line, numName(at), at, sides)
		}
		if err != nil {
			return Map{}, err
		}
	}
	if err := table.checkWhole(line, numName); err != nil {
		return Map{}, err
	}
	return r.contest(fromCells(table.size, func(x, y int) walls { return table.cells[image.Pt(x, y)].walls })), nil
}

func numName(at image.Point) string { return fmt.Sprintf("%d %d", at.X, at.Y) }

// cellTable gathers the cells of a file that has a line for each.
type cellTable struct {
	cells map[image.Point]listedCell
	size  image.Point
}

type listedCell struct {
	walls
	line int
}

func (t *cellTable) add(line int, name string, at image.Point, sides walls) error {
	if earlier, twice := t.cells[at]; twice {
		return errorf(line, "the cell %s is already on line %d", name, earlier.line)
	}
	if t.cells == nil {
		t.cells = map[image.Point]listedCell{}
	}
	t.cells[at] = listedCell{sides, line}
	t.size = image.Pt(max(t.size.X, at.X+1), max(t.size.Y, at.Y+1))
	return nil
}

func (t *cellTable) checkWhole(line int, nameOf func(image.Point) string) error {
	if len(t.cells) == 0 {
		return errNoMap
	}
	for i := range t.size.X * t.size.Y {
		if at := image.Pt(i/t.size.Y, i%t.size.Y); t.cells[at].line == 0 {
			return errorf(line, "the maze is %d×%d cells, but has no line for the cell %s", t.size.X, t.size.Y, nameOf(at))
		}
	}
	return nil
}

func numCell(line int, words []string) (at image.Point, sides walls, err error) {
	const mostCells = (tiles.MaxSide - 1) / 2
	if len(words) != 6 {
		return at, 0, errorf(line, "got %d values, want 6: X, Y, and 1 or 0 for walls to the north, east, south and west", len(words))
	}
	for i, place := range []*int{&at.X, &at.Y} {
		if *place, err = strconv.Atoi(words[i]); err != nil || *place < 0 || *place >= mostCells {
			return at, 0, errorf(line, "got %.20q for %c, want a whole number from 0 to the limit of %d", words[i], "XY"[i], mostCells-1)
		}
	}
	for bit, word := range words[2:] {
		if word == "1" {
			sides |= 1 << bit
		} else if word != "0" {
			return at, 0, errorf(line, "got %.20q for a wall, want 1 or 0", word)
		}
	}
	return at, sides, nil
}
