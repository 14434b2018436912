package tiles

import (
	"fmt"
	"slices"
	"sync"

	"vivarium/world"
)

// MaxMaps is the most in a list.
const MaxMaps = 1000

// layouts builds the worlds of one Spec, which all share it. Most levels have only one.
type layouts struct {
	spec  Spec
	parts world.Parts
	draws world.Draws
	// legend and facts are as they were compiled. Each world has a copy to make its own.
	legend []*Tile
	facts  *facts
	// plots has the maps, and samples a world of each that leaves a way to win.
	plots   []plot
	samples []*World
	// hasItems says that some map has, and senses names all that any has to sense.
	hasItems bool
	senses   []string

	// recent is a ring of the worlds that were last drawn, for whoever asks for them next.
	lock   sync.Mutex
	recent [16]*World
	latest int
}

// Build checks the level, and makes the world of its first sample.
func (s *Spec) Build(parts world.Parts) (_ world.World, err error) {
	if len(parts.Walls) > 0 {
		return nil, world.Faultf("wall.1", "only a plane has walls of this kind: draw # in the map")
	}
	l := &layouts{spec: *s, parts: parts}
	l.draws = world.Draws{Maps: len(s.Maps), ByChance: s.ByChance, Mazes: s.Maze != nil && s.Maze.Fresh, Things: slices.ContainsFunc(s.Legend, Entry.scatters)}
	if l.legend, l.facts, err = compileLegend(s.Legend); err != nil {
		return nil, err
	}
	if s.Whistle {
		l.legend = withWhistle(l.legend)
	}
	if l.plots, err = l.findPlots(); err != nil {
		return nil, err
	}
	for i := range l.plots {
		w, err := l.lay(world.Layout{Map: i, Draw: uint64(count(l.draws.Anew()))})
		if err != nil {
			return nil, err
		}
		l.admit(w)
	}
	// What each map offers depends on the others.
	for i, w := range l.samples {
		if err := w.makeOffer(); err != nil {
			return nil, err
		}
		if l.samples[i], err = l.firstWithWay(w); err != nil {
			return nil, err
		}
	}
	return l.samples[0], nil
}

// admit takes a world for the next map's sample.
func (l *layouts) admit(w *World) {
	l.samples = append(l.samples, w)
	l.hasItems = l.hasItems || len(w.portable) > 0
	if len(l.plots) == 1 {
		return
	}
	for _, e := range (&sight{World: w, senses: Place}).offered() {
		if !slices.Contains(l.senses, e.name) {
			l.senses = append(l.senses, e.name)
		}
	}
}

// lay makes all of a layout's world but its offer.
func (l *layouts) lay(layout world.Layout) (*World, error) {
	w := &World{spec: l.spec, layouts: l, layout: layout, plot: l.plotOf(layout), facts: l.facts.clone()}
	w.tiles, w.landmarks = copyTiles(l.legend), l.parts.Landmarks
	w.offer = world.Offer{
		Odours: w.landmarks.Neutral(), Events: eventNames, Draws: l.draws,
		Noise: w.spec.Noise, Together: w.spec.Together, Blurs: w.spec.Misread > 0 || w.spec.Flickers > 0,
	}
	for _, stage := range [...]func() error{w.layOut, w.wire, w.install, w.checkSize, w.placeLandmarks} {
		if err := stage(); err != nil {
			return nil, err
		}
	}
	w.sought = sync.OnceValue(w.listSought)
	w.goalOdour, w.winnable = sync.OnceValue(w.spreadGoalOdour), sync.OnceValue(w.findWinnable)
	return w, nil
}

// build makes the whole world of a layout.
func (l *layouts) build(layout world.Layout) (*World, error) {
	w, err := l.lay(layout)
	if err != nil {
		return nil, err
	}
	return w, w.makeOffer()
}

func copyTiles(tiles []*Tile) []*Tile {
	room, copies := make([]Tile, len(tiles)), make([]*Tile, len(tiles))
	for i, t := range tiles {
		room[i], copies[i] = *t, &room[i]
	}
	standOnFloors(copies)
	return copies
}

// Laid implements world.Drawn.
func (w *World) Laid(layout world.Layout) world.World {
	if layout == w.layout {
		return w
	}
	return w.layouts.find(layout)
}

// find takes any layout, since an edit may have left a state with one that the level no longer has.
func (l *layouts) find(layout world.Layout) *World {
	layout.Map = min(max(layout.Map, 0), len(l.samples)-1)
	sample := l.samples[layout.Map]
	if !l.draws.Anew() || layout.Draw == 0 || layout == sample.layout {
		return sample
	}
	if w := l.recall(layout); w != nil {
		return w
	}
	w, err := l.build(layout)
	if err != nil {
		return sample
	}
	l.remember(w)
	return w
}

func (l *layouts) recall(layout world.Layout) *World {
	l.lock.Lock()
	defer l.lock.Unlock()
	for _, w := range l.recent {
		if w != nil && w.layout == layout {
			return w
		}
	}
	return nil
}

func (l *layouts) remember(w *World) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.latest = (l.latest + 1) % len(l.recent)
	l.recent[l.latest] = w
}

func (w *World) checkSize() error {
	w.carried = w.facts.carried
	if len(w.cells) > maxSituations>>w.carried {
		return world.Faultf(w.plot.key, "%d keys and switches are past the limit for a map of this size", w.carried)
	}
	return nil
}

func (w *World) placeLandmarks() error {
	if err := w.landmarks.Check(w.Size().Sub(world.Point{X: 1, Y: 1})); err != nil {
		return err
	}
	w.over, w.flows = w.grid, make([]func() []int32, len(w.landmarks))
	for i, landmark := range w.landmarks {
		if landmark.Goal {
			return world.Faultf(fmt.Sprintf("landmark.%d.goal", i+1), "in a tile world, draw the goal in the map as G")
		}
		if landmark.Cat {
			return world.Faultf(fmt.Sprintf("landmark.%d.cat", i+1), `in a tile world, draw the cat in the map, with kind = "cat" in the legend`)
		}
		w.flows[i] = sync.OnceValue(func() []int32 { return w.flood([]int{w.cell(landmark.At)}) })
	}
	return nil
}

func (w *World) makeOffer() error {
	if !w.HasGoal() && !w.RunsFree() {
		w.offer.Flaw = "the map has no goal"
	}
	w.offer.Facts = w.facts.known()
	if w.has(func(t *Tile) bool { return t.is(quenching) }) {
		w.offer.Needs = []string{hunger: "hunger", thirst: "thirst"}
	}
	if err := w.offerMoves(); err != nil {
		return err
	}
	return w.offerSights()
}
