package monas

import (
	"slices"

	"vivarium/agents/mona"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/view"
	"vivarium/sprites"
)

// mostSpans is how many bridges can be told apart on the world.
const mostSpans = 10

// planned has each place and step of her plan. She may have none.
func (k *knowledge) planned(f *frame) map[mona.Passage]bool {
	chain := f.Her.Brain.(*mona.Mona).Chain(longestPlan, &f.Atlas)
	if chain.Past {
		return nil
	}
	index := func(receptor mona.Receptor) int {
		return slices.IndexFunc(k.chart.Places, func(place mona.Place) bool { return place.ID == receptor.ID })
	}
	passages, from := map[mona.Passage]bool{}, index(chain.From)
	for _, link := range chain.Links {
		to := index(link.To)
		passages[mona.Passage{From: from, Response: link.Response, To: to}] = true
		passages[mona.Passage{From: to, Response: -1, To: to}] = true
		from = to
	}
	return passages
}

// point is where a passage is seen to happen: at its door, or on the tile where it leaves her.
// That is never a wall, even if she remembers a place that has since become one.
func (k *knowledge) point(f *frame, v *view.World, p mona.Passage) (scene.Point, bool) {
	if k.first[p.From] < 0 {
		return scene.Point{}, false
	}
	at, found := k.pins[k.first[p.From]].at, true
	if p.Response >= 0 && f.Atlas.InRooms() {
		return marks.Toward(v, at, f.Her.MoveOf(p.Response)), true
	}
	if p.Response >= 0 {
		at, found = leadsTo(f.Frame, at, p.Response, k.chart.Places[p.To].Senses)
	}
	return v.ToScreen(at), found && k.fog.IsFloor(at)
}

// drawSpans draws the bridges over the steps of her plan, whose causes have fired or are on it too.
func (k *knowledge) drawSpans(f *frame, v *view.World) {
	if len(k.chart.Spans) == 0 {
		return
	}
	type ends struct{ from, to scene.Point }
	var drawn []ends
	planned := k.planned(f)
	for _, span := range k.chart.Spans {
		// One that spans no more than her last step says nothing that her plan does not.
		adjacent := span.Cause.To == span.Effect.From && span.Cause.Response < 0
		bears := planned[span.Effect] && (span.Holds || planned[span.Cause])
		if !bears || adjacent || span.Effect.From == span.Effect.To {
			continue
		}
		from, known := k.point(f, v, span.Cause)
		to, alsoKnown := k.point(f, v, span.Effect)
		if !known || !alsoKnown || from == to || len(drawn) == mostSpans || slices.Contains(drawn, ends{from, to}) {
			continue
		}
		drawn = append(drawn, ends{from, to})
		width := min(max(v.Zoom()/12, 2), 4)
		if span.Holds || f.attention.on(span.ID) {
			width *= 1.4
		}
		rise := min(to.Sub(from).Len()/5+v.Zoom()/3, max(min(from.Y, to.Y)-v.Area().Y-4, v.Zoom()/2))
		f.drawSpan(from, to, rise, 0.3*v.Zoom(), width, span.Holds, span.Inhibits)
	}
}

// drawSpan is an arc from a dot to an arrowhead, or to a bar if it inhibits. It is
// dashed until its cause has fired, and keeps clear of the things at its ends.
func (f *frame) drawSpan(from, to scene.Point, rise, clearance, width float64, holds, inhibits bool) {
	const pieces = 31
	side := to.Sub(from).Unit().Perp()
	if side.Y > 0 || side.Y == 0 && side.X < 0 {
		side = side.Mul(-1)
	}
	bend := from.Lerp(to, 0.5).Add(side.Mul(2 * rise))
	from, to = from.Add(bend.Sub(from).Unit().Mul(clearance)), to.Add(bend.Sub(to).Unit().Mul(clearance))
	var points [pieces + 1]scene.Point
	for i := range points {
		share := float64(i) / pieces
		points[i] = from.Lerp(bend, share).Lerp(bend.Lerp(to, share), share)
	}
	way, colour := to.Sub(bend).Unit(), sprites.Violet
	if inhibits {
		colour = sprites.Bad
	}
	dash := 2
	if holds {
		dash = pieces
	}
	for i := 0; i < pieces; i += dash + 1 {
		stroke := points[i : min(i+dash, pieces)+1]
		f.Polyline(stroke, width+2, sprites.White)
		f.Polyline(stroke, width, colour)
	}
	f.Circle(from, width*1.5, colour)
	across := way.Perp().Mul(width * 2.2)
	if inhibits {
		f.Line(to.Sub(across), to.Add(across), width*1.3, colour)
	} else {
		neck := to.Sub(way.Mul(width * 3))
		f.Polygon(colour, to.Add(way.Mul(width*1.5)), neck.Add(across), neck.Sub(across))
	}
}
