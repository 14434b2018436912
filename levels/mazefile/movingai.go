package mazefile

import (
	"slices"
	"strconv"
	"strings"

	"vivarium/world/tiles"
)

// movingAI reads a Moving AI map. The first of the lines has the given number
// in its file.
func movingAI(lines []string, first int) ([][]byte, error) {
	width, height, headerLines, err := movingAIHeader(lines, first)
	if err != nil {
		return nil, err
	}
	if lines, first = lines[headerLines:], first+headerLines; len(lines) != height {
		return nil, errorf(first+min(len(lines)-1, height), "got %d rows, want the header's height of %d", len(lines), height)
	}
	cells := make([]byte, 0, width*height)
	for y, line := range lines {
		for x, symbol := range line {
			switch {
			case strings.ContainsRune(".GS", symbol):
				cells = append(cells, '.')
			case strings.ContainsRune("@OTW", symbol):
				cells = append(cells, '#')
			default:
				return nil, errorf(first+y, "unknown map symbol %q in column %d; want one of: . G S @ O T W", string(symbol), x+1)
			}
		}
		if len(line) != width {
			return nil, errorf(first+y, "got %d tiles, want the header's width of %d", len(line), width)
		}
	}
	inside := largestRegion(cells, width)
	if inside < 0 {
		return nil, errorf(first, "the map has no floor")
	}
	start := farthest(cells, width, inside)
	cells[farthest(cells, width, start)] = 'G'
	cells[start] = 'S'
	return slices.Collect(slices.Chunk(cells, width)), nil
}

func movingAIHeader(lines []string, first int) (width, height, headerLines int, err error) {
	for i, line := range lines {
		words := append(strings.Fields(strings.ToLower(line)), "", "")
		size, _ := strconv.Atoi(words[1])
		switch key := words[0]; {
		case key == "map" && (width == 0 || height == 0):
			return 0, 0, 0, errorf(first+i, "the header needs a height and a width before the map")
		case key == "map":
			return width, height, i + 1, checkSize(first+i, width, height)
		case key == "width" && size > 0:
			width = size
		case key == "height" && size > 0:
			height = size
		case key != "type" && key != "":
			return 0, 0, 0, errorf(first+i, "got %.40q, want `type`, `height N`, `width N` or `map`", line)
		}
	}
	return 0, 0, 0, errorf(first+len(lines)-1, "the header has no line `map` after it")
}

// largestRegion returns a cell of the largest connected floor, or -1.
func largestRegion(cells []byte, width int) int {
	unvisited := slices.Clone(cells)
	best, most := -1, 0
	var stack []int
	for seed := range unvisited {
		size := 0
		for stack = append(stack, seed); len(stack) > 0; {
			cell := stack[len(stack)-1]
			if stack = stack[:len(stack)-1]; cell < 0 || cell >= len(cells) || unvisited[cell] == '#' {
				continue
			}
			unvisited[cell] = '#'
			size++
			stack = append(stack, cell-width, cell+width)
			if cell%width > 0 {
				stack = append(stack, cell-1)
			}
			if cell%width < width-1 {
				stack = append(stack, cell+1)
			}
		}
		if size > most {
			best, most = seed, size
		}
	}
	return best
}

func farthest(cells []byte, width, from int) int {
	moves := tiles.Flood(width, len(cells)/width, []int{from}, func(cell int) bool { return cells[cell] != '#' })
	return slices.Index(moves, slices.Max(moves))
}
