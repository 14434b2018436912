package mazefile

import (
	"bytes"
	"image"
	"math"
	"slices"
)

// strokes measures a picture's thinnest walls and narrowest ways, but for the few at rounded
// corners, and its widest way. Only a way between two walls counts.
func (g grid) strokes() (wall, way, widest int) {
	walls, ways := make([]int, max(len(g), len(g[0]))+1), make([]int, max(len(g), len(g[0]))+1)
	g.eachRun(func(run image.Rectangle, _, bounded bool) {
		length := max(run.Dx(), run.Dy())
		if g[run.Min.Y][run.Min.X] == '#' {
			walls[length]++
		} else if bounded {
			ways[length]++
			widest = max(widest, length)
		}
	})
	return shortOf(walls), shortOf(ways), widest
}

// shortOf is the length that a tenth of some runs do not pass, given how many there are of each.
func shortOf(counts []int) (short int) {
	total := 0
	for _, count := range counts {
		total += count
	}
	for passed := 0; total > 0 && passed <= total/10; passed += counts[short] {
		short++
	}
	return short
}

// eachRun visits the stretches of one symbol in the rows and columns. A bounded one reaches neither edge.
func (g grid) eachRun(visit func(run image.Rectangle, upright, bounded bool)) {
	tops := make([]int, len(g[0]))
	for y, row := range g {
		left := 0
		for x, symbol := range row {
			if last := x+1 == len(row); last || row[x+1] != symbol {
				visit(image.Rect(left, y, x+1, y+1), false, left > 0 && !last)
				left = x + 1
			}
			if last := y+1 == len(g); last || g[y+1][x] != symbol {
				visit(image.Rect(x, tops[x], x+1, y+1), true, tops[x] > 0 && !last)
				tops[x] = y + 1
			}
		}
	}
}

// asCells reads a maze of thin lines as (2W+1)×(2H+1) tiles, or is nil if the picture is not one.
func (g grid) asCells() *cutting {
	thickness, way, widest := g.strokes()
	// Where every cell is sealed, the lines are only ruled.
	if thickness == 0 || way < 2*thickness || 2*widest < 3*way {
		return nil
	}
	inColumn, inRow := make([]bool, len(g[0])), make([]bool, len(g))
	g.eachRun(func(run image.Rectangle, upright, _ bool) {
		switch {
		case g[run.Min.Y][run.Min.X] != '#' || max(run.Dx(), run.Dy()) <= way:
		case upright:
			inColumn[run.Min.X] = true
		default:
			inRow[run.Min.Y] = true
		}
	})
	c := &cutting{name: "cells", columns: linesAndWays(inColumn), rows: linesAndWays(inRow)}
	// Fewer cells than 2 by 3 may as well be rooms.
	if min(len(c.columns), len(c.rows)) < 5 || max(len(c.columns), len(c.rows)) < 7 {
		return nil
	}
	c.tiles = newGrid(len(c.columns), len(c.rows), '.')
	for y, row := range c.tiles {
		for x := range row {
			if row[x] = g.crop(c.tile(x, y)).latticeTile(x%2 == 0, y%2 == 0); row[x] == 0 {
				return nil
			}
		}
	}
	return c
}

// linesAndWays gives the lines and the ways between them in turn, or nil if they are not evenly spaced.
// It fills in a line on which no wall happens to stand.
func linesAndWays(inLine []bool) (spans []span) {
	var lines []span
	for i, in := range inLine {
		if in && i > 0 && inLine[i-1] {
			lines[len(lines)-1].to++
		} else if in {
			lines = append(lines, span{i, i + 1})
		}
	}
	if len(lines) < 2 {
		return nil
	}
	steps := make([]float64, len(lines)-1)
	for i := range steps {
		steps[i] = float64(lines[i+1].from+lines[i+1].to-lines[i].from-lines[i].to) / 2
	}
	pitch := slices.Sorted(slices.Values(steps))[(len(steps)-1)/2]
	spans = lines[:1:1]
	for i, step := range steps {
		cells, before, after := math.Round(step/pitch), lines[i], lines[i+1]
		if cells == 0 || math.Abs(step/pitch-cells) > 0.25 {
			return nil
		}
		for j, way := range evenSpans(before.to, after.from, int(cells)) {
			if j > 0 {
				spans = append(spans, span{way.from, way.from + 1})
				way.from++
			}
			spans = append(spans, way)
		}
		spans = append(spans, after)
	}
	if slices.ContainsFunc(spans, func(s span) bool { return s.to <= s.from }) {
		return nil
	}
	return spans
}

// latticeTile reads the pixels of a post, a wall's place or a cell. It is 0 if they are neither wall nor floor.
func (g grid) latticeTile(inColumn, inRow bool) byte {
	width, height := len(g[0]), len(g)
	walled, whole := 0, 1
	switch {
	case inColumn && inRow:
		walled = min(g.counts()['#'], 1)
	case inColumn:
		whole = height
		for _, row := range g {
			walled += min(bytes.Count(row, []byte("#")), 1)
		}
	case inRow:
		whole = width
		for x := range width {
			if slices.ContainsFunc(g, func(row []byte) bool { return row[x] == '#' }) {
				walled++
			}
		}
	default:
		walled, whole = g.counts()['#'], width*height
	}
	switch {
	case 4*walled >= 3*whole:
		return '#'
	case 3*walled <= whole:
		return '.'
	}
	return 0
}
