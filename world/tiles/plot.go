package tiles

import (
	"bytes"
	"fmt"
	"slices"

	"vivarium/world"
)

// plot is a map before anything is scattered on it.
type plot struct {
	text string
	// key is the level's for it.
	key string
	// location numbers the place that it is.
	location uint64
}

// placeCount is how many numbers there are for mazes. A level can write any of them as its place.
const placeCount = 1e15

// Map is the world's tiles as text, whether they were typed or drawn, without what is scattered.
func (w *World) Map() string { return w.plot.text }

// Layout names the world among those of its level.
func (w *World) Layout() world.Layout { return w.layout }

// Location implements world.Located.
func (w *World) Location(state *world.State) uint64 { return world.In(w, state).(*World).plot.location }

// findPlots lists the level's maps. Fresh mazes have only one that stands for them all.
func (l *layouts) findPlots() ([]plot, error) {
	switch s := &l.spec; {
	case s.Maze != nil && s.Map != "":
		return nil, world.Faultf("world.maze", "this would replace world.map: give only one of the two")
	case len(s.Maps) > 0 && (s.Maze != nil || s.Map != ""):
		return nil, world.Faultf("world.maps", "this would replace world.map or world.maze: give only one of the three")
	case len(s.Maps) > 0:
		return l.listed(), nil
	case l.draws.Mazes:
		return []plot{{}}, nil
	case s.Maze != nil:
		return []plot{l.mazeOf(l.parts.Seed, l.parts.Dice)}, nil
	case s.Map != "":
		return []plot{{s.Map, "world.map", uint64(s.Place)}}, nil
	}
	return nil, world.Faultf("world.map", "this key is missing: type a map, or have one drawn with maze = { size = %d }", usualMazeSide)
}

// listed numbers each map by where the level first gives it. So it stays the same place
// when it is edited, and when a later phase brings it back.
func (l *layouts) listed() []plot {
	type text string
	first := map[text]int{}
	for list, maps := range slices.Backward(l.parts.Lists) {
		for i, m := range slices.Backward(maps) {
			first[text(m)] = list*MaxMaps + i
		}
	}
	// A large odd factor keeps them far from the places that a level can write.
	const spread = 0x9e3779b97f4a7c15
	plots := make([]plot, len(l.spec.Maps))
	for i, m := range l.spec.Maps {
		number, given := first[text(m)]
		if !given {
			number = i
		}
		plots[i] = plot{m, fmt.Sprint("world.maps.", i+1), uint64(l.spec.Place) + uint64(number)*spread}
	}
	return plots
}

func (l *layouts) plotOf(layout world.Layout) plot {
	if l.draws.Mazes {
		return l.mazeOf(layout.Draw, l.parts.DiceOf(layout.Draw, 0))
	}
	return l.plots[layout.Map]
}

// mazeOf leaves out the maze's own start or goal if the legend scatters one.
func (l *layouts) mazeOf(seed uint64, dice world.Dice) plot {
	text := bytes.Join(l.spec.Maze.Draw(dice), []byte("\n"))
	for _, end := range [...]Entry{{Symbol: "S", Kind: Start}, {Symbol: "G", Kind: Goal}} {
		if l.spec.Scatters(end.Kind) {
			text = bytes.ReplaceAll(text, []byte(end.Symbol), []byte("."))
		}
	}
	return plot{string(text), "world.map", seed%placeCount + 1}
}
