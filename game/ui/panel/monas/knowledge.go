package monas

import (
	"slices"

	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/view"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
)

const (
	// mostCharted bounds the situations through which motive is followed in a frame.
	mostCharted = 1500
	// chartedAFrame is how many places a frame of the window pays for. A larger chart serves
	// for more frames while ticks go by.
	chartedAFrame = 300
)

// The inks of a move that a lesson chose, and of one on her plan.
const (
	taughtInk = sprites.Color(0xb84a00ff)
	planInk   = sprites.Color(0x5b2bb5ff)
)

// knowledge is Mona's map on the world.
type knowledge struct {
	// shown says that it was in the latest frame, so the rest is up to date.
	shown bool
	fog   marks.Fog
	chart mona.Chart
	// charted is when the chart was made, of a layout, and age counts the frames since.
	charted base.Moment
	layout  world.World
	age     int
	// pins put the chart's places on the world. A place may have none or several.
	pins []pin
	// pinned has the first pin on each tile, and first that of each place, or -1.
	pinned map[world.Point]int
	first  []int
	worths marks.Scale

	// lit has the tiles that glow at this tick, and wasLit those of the tick before.
	lit, wasLit map[world.Point]bool
	tick        int
	follows     bool
}

type pin struct {
	place int
	at    world.Point
}

// refresh charts what she knows, if that may have changed.
func (k *knowledge) refresh(f *frame, m *mona.Mona) {
	now := f.Moment()
	k.age++
	switch {
	case now == k.charted:
	case f.Hurried && now.Follows(k.charted) && k.layout == f.Her.World() && k.age*chartedAFrame < len(k.chart.Places):
		f.Lagging = true
	default:
		k.charted, k.layout, k.age = now, f.Her.World(), 0
		m.Survey(&k.chart, mostCharted)
		k.locate(f)
		k.rank(f.Run.Tick())
	}
}

// drawWash draws the fog and the glow.
func (k *knowledge) drawWash(f *frame, v *view.World) {
	m := f.Her.Brain.(*mona.Mona)
	k.fog.Lift(f.Frame, m)
	k.refresh(f, m)
	k.fog.Draw(f.Frame, v, func(at world.Point) bool { _, told := k.pinned[at]; return told })
	for i, p := range k.pins {
		if heat, glows := k.heat(f, i); glows {
			marks.DrawGlow(f.Frame, v, p.at, heat)
		}
	}
}

// drawOver draws her plan, with the marks that are wanted.
func (k *knowledge) drawOver(f *frame, v *view.World, plan []sim.Step) {
	if v.Shows(levels.MarkArrows) {
		plan = k.drawArrows(f, v, plan)
	}
	f.drawPlan(v, plan)
	if v.Shows(levels.MarkBridges) {
		k.drawSpans(f, v)
	}
	k.fog.DrawRulers(f.Frame, v)
	k.nameTag(f, v)
}

// drawArrows returns the steps of a plan that they do not show.
func (k *knowledge) drawArrows(f *frame, v *view.World, plan []sim.Step) (unshown []sim.Step) {
	planned := map[world.Point]bool{}
	for _, step := range plan {
		if i, known := k.pinned[step.From]; known && v.Zoom() >= marks.LeastForArrows && k.chart.Places[k.pins[i].place].Best == f.Her.ChoiceOf(step.Move) {
			planned[step.From] = true
		} else if !planned[step.To] {
			unshown = append(unshown, step)
		}
	}
	for i, p := range k.pins {
		if k.pinned[p.at] == i && v.Zoom() >= marks.LeastForArrows && !v.PlaceRect(p.at).Intersect(v.Area()).Empty() {
			k.drawWays(f, v, i, planned[p.at])
		}
	}
	return unshown
}

// locate pins the places that their look gives away, and then those to which her
// steps join them. A stage is one place, so it gets one pin.
func (k *knowledge) locate(f *frame) {
	if k.pinned == nil {
		k.pinned, k.lit, k.wasLit = map[world.Point]int{}, map[world.Point]bool{}, map[world.Point]bool{}
	}
	places := k.chart.Places
	k.pins, k.first = k.pins[:0], slices.Repeat([]int{-1}, len(places))
	alike := map[pin]bool{}
	add := func(p pin) {
		if k.first[p.place] < 0 {
			k.first[p.place] = len(k.pins)
		} else if places[p.place].Stage || alike[p] || k.pins[k.first[p.place]] == p || len(alike) == mostCharted {
			return
		} else {
			alike[p] = true
		}
		k.pins = append(k.pins, p)
	}
	told := 0
	for i := range places {
		if at := f.Atlas.Places(places[i].Senses); len(at) == 1 {
			add(pin{i, at[0]})
			told++
		}
	}
	if step, moved := f.Latest(); moved && k.chart.Located && !step.Last && k.first[0] < 0 && f.Atlas.Shows(places[0].Senses, step.From) {
		add(pin{0, step.From})
	}
	if told < len(places) {
		k.walk(f, add)
	}
	clear(k.pinned)
	for i, p := range k.pins {
		if other, taken := k.pinned[p.at]; !taken || p.place < k.pins[other].place {
			k.pinned[p.at] = i
		}
	}
}

// walk follows her steps from each pin, and where that leaves gaps follows them back.
func (k *knowledge) walk(f *frame, add func(pin)) {
	type step struct{ place, response int }
	places := k.chart.Places
	out, in := make([][]step, len(places)), make([][]step, len(places))
	join := func(from, response, to int) {
		out[from], in[to] = append(out[from], step{to, response}), append(in[to], step{from, response})
	}
	for from := range places {
		for _, way := range places[from].Ways {
			if way.To >= 0 && way.To != from {
				join(from, way.Response, way.To)
			}
			if way.Again {
				join(from, way.Response, from)
			}
		}
	}
	for ahead, back := 0, 0; back < len(k.pins); {
		if ahead < len(k.pins) {
			from := k.pins[ahead]
			for _, s := range out[from.place] {
				if to, ok := leadsTo(f.Frame, from.at, s.response, places[s.place].Senses); ok {
					add(pin{s.place, to})
				}
			}
			ahead++
			continue
		}
		to := k.pins[back]
		for _, s := range in[to.place] {
			if stride, ok := strideOf(f.Frame, s.response); ok && f.Atlas.Shows(places[s.place].Senses, to.at.Sub(stride)) {
				add(pin{s.place, to.at.Sub(stride)})
			}
		}
		back++
	}
}

// strideOf is how far a response takes her, if the world still has its move.
func strideOf(f *base.Frame, response int) (world.Point, bool) {
	moves, move := f.Run.Level().World.Offer().Moves, f.Her.MoveOf(response)
	switch {
	case int(move) >= len(moves):
		return world.Point{}, false
	case f.Atlas.InRooms():
		return world.Point{X: 1}, true
	}
	return moves[move].Heading, true
}

// leadsTo finds where a response leaves her with some senses. Of places that look
// alike, she means the one that her move heads for.
func leadsTo(f *base.Frame, from world.Point, response int, senses []float64) (world.Point, bool) {
	stride, ok := strideOf(f, response)
	places := f.Atlas.Places(senses)
	if !ok {
		return from, false
	} else if len(places) == 1 {
		return places[0], true
	}
	next := from.Add(stride)
	if !f.Atlas.Shows(senses, next) {
		next = from
	}
	return next, f.Atlas.Shows(senses, next)
}

// rank puts the motives on the world in order.
func (k *knowledge) rank(tick int) {
	if tick != k.tick {
		k.lit, k.wasLit, k.tick, k.follows = k.wasLit, k.lit, tick, tick == k.tick+1
	}
	clear(k.lit)
	k.worths = k.worths[:0]
	for i, p := range k.pins {
		if motive := k.chart.Places[p.place].Motive; motive > 0 && k.pinned[p.at] == i {
			k.worths.Add(motive)
			k.lit[p.at] = true
		}
	}
	k.worths.Sort()
}

// heat is the glow at a pin. One that is new at this tick spreads back from the
// goal while the tick is shown.
func (k *knowledge) heat(f *frame, index int) (heat float64, glows bool) {
	p := k.pins[index]
	place := &k.chart.Places[p.place]
	if place.Goal {
		return 1, !f.Atlas.InRooms() // The last room is gold already.
	}
	if place.Motive == 0 || k.pinned[p.at] != index {
		return 0, false
	}
	heat = k.worths.Heat(place.Motive)
	return heat, !k.follows || k.wasLit[p.at] || f.Glide >= 1-heat
}

func (k *knowledge) drawWays(f *frame, v *view.World, index int, planned bool) {
	p, best := k.pins[index], -1
	if _, glows := k.heat(f, index); glows {
		best = k.chart.Places[p.place].Best
	}
	ink, heads := marks.BestInk, scene.Point{}
	if best >= 0 {
		heads = marks.Toward(v, p.at, f.Her.MoveOf(best))
	}
	for _, way := range k.chart.Places[p.place].Ways {
		to := marks.Toward(v, p.at, f.Her.MoveOf(way.Response))
		if to == v.ToScreen(p.at) && way.To >= 0 && k.first[way.To] >= 0 {
			to = v.ToScreen(k.pins[k.first[way.To]].at) // The move has no heading of its own.
		}
		switch {
		case way.Response != best && way.Taught:
			f.drawKnown(v, p.at, to, taughtInk)
		case way.Response != best && way.To == p.place:
		case way.Response != best:
			f.drawKnown(v, p.at, to, sprites.Ink.Fade(0.3))
		case way.Taught:
			ink, heads = taughtInk, to
		default:
			heads = to
		}
	}
	if planned {
		ink = planInk
	}
	if best >= 0 {
		marks.DrawBest(f.Frame, v, p.at, heads, ink)
	}
}
