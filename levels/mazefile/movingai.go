package mazefile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"vivarium/world/tiles"
)

var movingAITop = regexp.MustCompile(`(?i)^(type|height|width)\s`)

func isMovingAI(text string) bool { return movingAITop.MatchString(strings.TrimSpace(firstLine(text))) }

func (r *reading) readMovingAI(text string) (Map, error) {
	lines, skipped := tiles.Rows(text)
	first := skipped + 1
	width, height, headerLines, err := movingAIHeader(lines, first)
	if err != nil {
		return Map{}, err
	}
	lines, first = lines[headerLines:], first+headerLines
	if len(lines) != height {
		return Map{}, errorf(first+min(len(lines)-1, height), "got %d rows, want the header's height of %d", len(lines), height)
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
				return Map{}, errorf(first+y, "unknown map symbol %q in column %d; want one of: . G S @ O T W", string(symbol), x+1)
			}
		}
		if len(line) != width {
			return Map{}, errorf(first+y, "got %d tiles, want the header's width of %d", len(line), width)
		}
	}
	g := grid(slices.Collect(slices.Chunk(cells, width)))
	from, to := g.farApart()
	if len(from.places) == 0 {
		return Map{}, errorf(first, "the map has no floor")
	}
	r.askEnds(g, from, to)
	return Map{grid: g}, nil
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
