package mazefile

import (
	"image"
	"regexp"
	"slices"
	"strings"

	"vivarium/world/tiles"
)

var (
	micromouseTop = regexp.MustCompile(`^\s*[o+]([- .]{2,3}[o+]|--)`)
	// narrowTop begins a drawing whose cells are two characters wide, and not three.
	narrowTop = regexp.MustCompile(`^[o+][- .]{2}[o+]`)
)

func isDrawing(text string) bool { return micromouseTop.MatchString(firstLine(text)) }

// readDrawing reads a micromouse drawing of W×H cells as (2W+1)×(2H+1) tiles.
func (r *reading) readDrawing(text string) (Map, error) {
	lines, skipped := tiles.Rows(text)
	first := skipped + 1
	pitch := 4
	if narrowTop.MatchString(lines[0]) {
		pitch = 3
	}
	if len(lines[0])%pitch != 1 {
		return Map{}, errorf(first, "got %d characters, want %d for each cell of the maze and 1 more", len(lines[0]), pitch)
	}
	// Some files end with notes, which begin with neither a post nor a wall.
	for len(lines) > 1 && !micromouseTop.MatchString(lines[len(lines)-1]) && !strings.HasPrefix(lines[len(lines)-1], "|") {
		lines = lines[:len(lines)-1]
	}
	if len(lines) < 3 || len(lines)%2 == 0 {
		return Map{}, errorf(first+len(lines)-1, "the maze ends without its bottom wall")
	}
	width := len(lines[0])/pitch*2 + 1
	if err := checkSize(first, width, len(lines)); err != nil {
		return Map{}, err
	}
	grid := make([][]byte, len(lines))
	for y, line := range lines {
		if len(line) > len(lines[0]) {
			return Map{}, errorf(first+y, "got %d characters, want %d as in the first line", len(line), len(lines[0]))
		}
		line += strings.Repeat(" ", len(lines[0])-len(line))
		grid[y] = make([]byte, width)
		for x := range width {
			column := x / 2 * pitch
			drawn := line[column : column+1]
			if x%2 == 1 {
				drawn = line[column+1 : column+pitch]
			}
			if grid[y][x] = micromouseTile(x, y, drawn); grid[y][x] == 0 {
				return Map{}, errorf(first+y, "unknown maze symbol %q in column %d", drawn, column+1+x%2*(pitch/2))
			}
		}
	}
	return r.contest(grid), nil
}

// micromouseTile is the map symbol for a post, wall or cell, or 0.
func micromouseTile(x, y int, drawn string) byte {
	short := len(drawn) == 2
	post, cell := x%2 == 0 && y%2 == 0, x%2 == 1 && y%2 == 1
	drawn = strings.ToUpper(strings.TrimSpace(drawn))
	switch {
	case post && (drawn == "O" || drawn == "+" || drawn == "." || drawn == ""):
		return '#'
	case post:
		return 0
	case cell && (drawn == "S" || drawn == "G"):
		return drawn[0]
	case strings.Trim(drawn, ". ") == "":
		return '.'
	case !cell && (drawn == "---" || drawn == "--" && short || drawn == "|"):
		return '#'
	}
	return 0
}

// contest follows the contest's rules where a maze marks no start or
// no goal: the bottom-left cell, and the cells at the centre.
func (r *reading) contest(g grid) Map {
	centre := func(tiles int) []int {
		cells := tiles / 2
		return slices.Compact([]int{(cells-1)/2*2 + 1, cells/2*2 + 1})
	}
	middle := end{note: "the centre, as in a contest"}
	for _, y := range centre(len(g)) {
		for _, x := range centre(len(g[0])) {
			middle.places = append(middle.places, image.Pt(x, y))
		}
	}
	r.askEnds(g, end{[]image.Point{{1, len(g) - 2}}, "bottom left, as in a contest"}, middle)
	return Map{grid: g}
}
