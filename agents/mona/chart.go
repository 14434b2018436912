package mona

import (
	"cmp"
	"slices"
	"vivarium/agents"
	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/numbering"
)

// Chart is what she knows of the places near her, and how the motive of her goals
// flows back through them. Curiosity is left out, as it would outshine all else.
// The zero value is ready for [Mona.Survey].
type Chart struct {
	// Places has her receptors, those that she can reach soonest first. If
	// Located, the first is the one that is firing.
	Places  []Place
	Located bool
	// Spans has the bridges over their steps.
	Spans []Span

	ways []Way
	glow plan.Glow
	// places numbers the receptors as Places does.
	places numbering.Table
}

// Place is a receptor, in the contexts with which she would first come to it.
type Place struct {
	Receptor
	// Ways has the likeliest step of each response that she has tried. One that
	// leads elsewhere comes before one that does not.
	Ways []Way
	// Best is the response with the most motive, or -1 if none has any.
	Best int
}

// Way is a step from a place.
type Way struct {
	Response int
	// To indexes the chart's Places, or is -1 past its edge.
	To     int
	Taught bool
	// Again says that it has led to the same look, by a bump or to a place that looks alike.
	Again bool
}

// Span is a bridge, from the event that is its cause to the step at its foot.
type Span struct {
	ID            int
	Cause, Effect Passage
	// Holds says that its cause has fired, and Inhibits that it tells against the step.
	Holds, Inhibits bool
}

// Passage is a step between two of a chart's Places. A receptor by itself has a
// Response of -1.
type Passage struct{ From, Response, To int }

// Looks is how many receptors [Mona.Look] has room for.
func (m *Mona) Looks() int { return len(m.model.Receptors) }

// Look is the senses of one of her receptors, or nil if that room is empty.
func (m *Mona) Look(index int) []float64 {
	if r := &m.model.Receptors[index]; r.ID != 0 && !slices.Contains(r.Senses, agents.Largest) {
		return r.Senses
	}
	return nil
}

// Survey fills in a chart of up to a limit of situations. It does not change her.
func (m *Mona) Survey(c *Chart, limit int) {
	v := m.viewer()
	situations := v.Glow(&c.glow, limit, func(r model.ReceptorRef) bool { return m.Look(int(r)) != nil })
	c.places.Reset()
	for _, at := range situations {
		c.places.Number(uint64(at.Receptor))
	}
	c.Places, c.Spans, c.ways, c.Located = c.Places[:0], c.Spans[:0], c.ways[:0], v.here.Receptor != model.Nowhere
	buffer := make([]float64, v.net.Shape.Responses)
	for i, at := range situations {
		if c.placeOf(at.Receptor) < len(c.Places) {
			continue
		}
		place := Place{Receptor: v.named(at.Receptor), Best: -1}
		if motor, motive := c.glow.Best(v.Reader, i, buffer); motive > 0 {
			place.Motive, place.Best = v.Relative(motive), motor
		}
		place.Ways = c.waysFrom(v, at)
		c.Places = append(c.Places, place)
	}
}

func (c *Chart) placeOf(r model.ReceptorRef) int { return int(c.places.Find(uint64(r))) }

// waysFrom lists a situation's steps, and notes the bridges over them.
func (c *Chart) waysFrom(v *viewer, at plan.Situation) []Way {
	net, first := v.net, len(c.ways)
	for motor := model.Teacher; int(motor) < net.Shape.Responses; motor++ {
		to, most, again := model.Nowhere, 0.0, false
		for _, d := range net.From(net.Site(model.Deed{Receptor: at.Receptor, Motor: motor}).First) {
			if effect := net.Mediator(d.Base).Effect.Receptor; effect == at.Receptor {
				again, to = true, cmp.Or(to, effect)
			} else if d.Won > most {
				to, most = effect, d.Won
			}
			for bridge := d; d.Won > 0 && bridge.Level > 0; bridge = net.Mediator(bridge.Effect.Mediator) {
				c.span(v, bridge, v.inhibits(d))
			}
		}
		if to != model.Nowhere {
			lesson := net.LatestLesson(model.Deed{Receptor: at.Receptor, Motor: motor}, at.Holding)
			c.ways = append(c.ways, Way{int(motor), c.placeOf(to), lesson != model.None, again})
		}
	}
	return c.ways[first:len(c.ways):len(c.ways)]
}

func (c *Chart) span(v *viewer, bridge *model.Mediator, inhibits bool) {
	net := v.net
	passage := func(step model.MediatorRef) Passage {
		d := net.Mediator(step)
		return Passage{c.placeOf(d.Cause.Receptor), int(d.Motor), c.placeOf(d.Effect.Receptor)}
	}
	sign := c.placeOf(bridge.Cause.Receptor)
	s := Span{bridge.ID, Passage{sign, -1, sign}, passage(v.stepOf(bridge.Base)), v.here.Holding&net.BitOf(bridge.Cause) != 0, inhibits}
	if bridge.Cause.Mediator != model.None {
		s.Cause = passage(bridge.Cause.Mediator)
	}
	if min(s.Cause.From, s.Cause.To, s.Effect.From, s.Effect.To) >= 0 {
		c.Spans = append(c.Spans, s)
	}
}
