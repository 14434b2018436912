package mona

import (
	"cmp"
	"math"
	"slices"
	"vivarium/agents"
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

	ways       []Way
	flow       flow
	index      table
	situations []situation
	motives    []float64
	// places numbers the receptors as Places does.
	places table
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
func (m *Mona) Looks() int { return len(m.s.Network.Receptors) }

// Look is the senses of one of her receptors, or nil if that room is empty.
func (m *Mona) Look(index int) []float64 {
	if r := m.receptor(receptorRef(index)); r.ID != 0 && !slices.Contains(r.Senses, agents.Largest) {
		return r.Senses
	}
	return nil
}

// Survey fills in a chart of up to a limit of situations. It does not change her.
func (m *Mona) Survey(c *Chart, limit int) {
	v := m.viewer()
	v.outlook.hope, v.outlook.best = 0, 0
	expanded := c.reach(v, limit)
	c.flowBack(v, expanded)
	c.places.reset()
	for _, at := range c.situations[:expanded] {
		c.places.number(uint64(at.Receptor))
	}
	c.Places, c.Spans, c.ways, c.Located = c.Places[:0], c.Spans[:0], c.ways[:0], v.here.Receptor != nowhere
	motives := make([]float64, m.s.Shape.Responses)
	for i, at := range c.situations[:expanded] {
		if c.placeOf(at.Receptor) < len(c.Places) {
			continue
		}
		place := Place{Receptor: v.named(at.Receptor), Best: -1}
		if best := c.flow.weigh(i, c.motives, &v.outlook, motives); best > 0 {
			place.Motive, place.Best = v.relative(best), slices.Index(motives, best)
		}
		place.Ways = c.waysFrom(v, at)
		c.Places = append(c.Places, place)
	}
}

func (c *Chart) placeOf(r receptorRef) int { return int(c.places.find(uint64(r))) }

// reach lists the situations that she can come to, and then those that she cannot.
// It returns how many it has looked on from.
func (c *Chart) reach(v *viewer, limit int) (expanded int) {
	c.flow.reset()
	c.index.reset()
	c.places.reset()
	c.situations = c.situations[:0]
	number := func(s situation) int32 {
		index, fresh := c.index.number(s.key())
		if fresh {
			c.situations = append(c.situations, s)
			c.places.number(uint64(s.Receptor))
		}
		return index
	}
	spread := func(from situation) {
		for number(from); expanded < min(len(c.situations), limit); expanded++ {
			v.m.expand(&c.flow, c.situations[expanded], &v.outlook, func(l link) int32 { return number(l.to) })
		}
	}
	if v.here.Receptor != nowhere {
		spread(v.here)
	}
	held := v.here.Holding
	if v.m.s.Now.Over {
		held = 0
	}
	for r := receptorRef(1); int(r) < v.m.Looks() && expanded < limit; r++ {
		if v.m.Look(int(r)) != nil && c.placeOf(r) < 0 {
			spread(situation{r, held})
		}
	}
	return expanded
}

func (c *Chart) flowBack(v *viewer, expanded int) {
	// Where rewards never end, motive settles slowly, but its order soon does.
	const mostWork = 120_000
	c.motives = append(c.motives[:0], make([]float64, len(c.situations))...)
	for i := expanded; i < len(c.situations) && v.m.s.Priors.Best > 0; i++ {
		// Past the chart's edge her own plan serves, unless curiosity has raised it.
		if planned := v.planned(c.situations[i]); v.relative(planned) <= 1 {
			c.motives[i] = planned
		}
	}
	motives := make([]float64, v.m.s.Shape.Responses)
	for sweep, moving := 0, true; moving && sweep < 400 && (sweep < 4 || sweep*len(c.flow.prospects) < mostWork); sweep++ {
		moving = false
		for i := range expanded {
			if sweep%2 == 0 {
				i = expanded - 1 - i
			}
			best := c.flow.weigh(i, c.motives, &v.outlook, motives)
			moving, c.motives[i] = moving || math.Abs(best-c.motives[i]) > 1e-6*math.Abs(best), best
		}
	}
}

// waysFrom lists a situation's steps, and notes the bridges over them.
func (c *Chart) waysFrom(v *viewer, at situation) []Way {
	m, first := v.m, len(c.ways)
	for motor := teacher; int(motor) < m.s.Shape.Responses; motor++ {
		to, most, again := nowhere, 0.0, false
		for _, d := range m.from(m.site(deed{at.Receptor, motor}).First) {
			if effect := m.mediator(d.base).Effect.Receptor; effect == at.Receptor {
				again, to = true, cmp.Or(to, effect)
			} else if d.Won > most {
				to, most = effect, d.Won
			}
			for bridge := d; d.Won > 0 && bridge.level > 0; bridge = m.mediator(bridge.Effect.Mediator) {
				c.span(v, bridge, m.inhibits(d))
			}
		}
		if to != nowhere {
			lesson := m.latestLesson(m.site(deed{at.Receptor, teacher}), at.Holding, motor)
			c.ways = append(c.ways, Way{int(motor), c.placeOf(to), lesson != none, again})
		}
	}
	return c.ways[first:len(c.ways):len(c.ways)]
}

func (c *Chart) span(v *viewer, bridge *mediator, inhibits bool) {
	m := v.m
	passage := func(step mediatorRef) Passage {
		d := m.mediator(step)
		return Passage{c.placeOf(d.Cause.Receptor), int(d.Motor), c.placeOf(d.Effect.Receptor)}
	}
	sign := c.placeOf(bridge.Cause.Receptor)
	s := Span{bridge.ID, Passage{sign, -1, sign}, passage(v.stepOf(bridge.base)), v.here.Holding&m.bitOf(bridge.Cause) != 0, inhibits}
	if bridge.Cause.Mediator != none {
		s.Cause = passage(bridge.Cause.Mediator)
	}
	if min(s.Cause.From, s.Cause.To, s.Effect.From, s.Effect.To) >= 0 {
		c.Spans = append(c.Spans, s)
	}
}
