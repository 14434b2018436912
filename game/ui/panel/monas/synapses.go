package monas

import (
	"cmp"
	"math"
	"slices"

	"vivarium/agents/anatomy"
	"vivarium/game/gfx/scene"
	"vivarium/sprites"
)

// Gold that is dark enough for a thin line, and for small figures.
const (
	motiveInk sprites.Color = 0xdf9f00ff
	amountInk sprites.Color = 0x946200ff
)

// synapse joins a neuron to one of the level above.
type synapse struct {
	low, high scene.Point
	// effect puts an arrowhead at the low end, or a bar if the synapse inhibits.
	effect, inhibits bool
	current
}

// current is what a synapse carries.
type current struct {
	// motive flows up an effect's synapse, and down the others. The most is 1.
	motive float64
	stress stress
}

// stress is how much a synapse matters now. At zero it is idle.
type stress uint8

const (
	_ stress = iota
	// rival is the motive for a response that she did not choose.
	rival
	// recalled is a sign behind an open wager. It is faint, as it passes under mediators.
	recalled
	flowing
	wagering
	pointed
)

func (n *network) drawSynapses(f *frame) {
	n.synapses = n.synapses[:0]
	for i := range n.mediators {
		n.wireMediator(f, &n.mediators[i])
	}
	for i := range n.bridges {
		n.wireBridge(f, &n.bridges[i])
	}
	slices.SortStableFunc(n.synapses, func(a, b synapse) int { return cmp.Compare(a.stress, b.stress) })
	for _, s := range n.synapses {
		f.drawSynapse(s, n.lanes.up())
	}
}

func (n *network) wireMediator(f *frame, d *anatomy.Mediator) {
	bounds, _ := n.bounds(d.ID, 0)
	join := func(triangle scene.Rect, aside float64, effect bool, c current) {
		if f.attention.on(d.ID) {
			c.stress = pointed
		}
		n.synapses = append(n.synapses, synapse{low: n.lanes.port(triangle, 1, 0), high: n.lanes.port(bounds, -1, aside), effect: effect, current: c})
	}
	cause, _ := n.receptorCell(d.Receptors[0].ID)
	effect, _ := n.receptorCell(d.Receptors[len(d.Responses)].ID)
	motor, _ := n.motorCell(responseOf(d))
	toCause, fromEffect, toMotor := n.reading.currents(n, d)
	join(cause, 0.4, false, toCause)
	join(effect, 0, true, fromEffect)
	join(motor, -0.4, false, toMotor)
}

func (n *network) wireBridge(f *frame, d *anatomy.Mediator) {
	bounds, _ := n.bounds(d.ID, d.Level)
	join := func(low scene.Rect, id int, effect bool, open stress) {
		s := synapse{low: n.lanes.port(low, 1, 0), effect: effect, inhibits: effect && d.Inhibits}
		aside := n.lanes.up().Perp()
		offset := low.Centre().Sub(bounds.Centre())
		s.high = n.lanes.port(bounds, -1, -math.Copysign(0.6, offset.X*aside.X+offset.Y*aside.Y))
		if d.Wagering {
			s.stress = open
		} else {
			s.current = n.reading.bridgeCurrent(d, id)
		}
		if f.attention.on(d.ID) {
			s.stress = pointed
		}
		n.synapses = append(n.synapses, s)
	}
	for _, id := range joined(d) {
		level := 0
		if at := indexOf(n.bridges, id); at >= 0 {
			level = n.bridges[at].Level
		}
		if low, seated := n.bounds(id, level); seated {
			join(low, id, id == d.Effect, wagering)
		}
	}
	for _, sign := range d.Signs {
		triangle, _ := n.receptorCell(sign.ID)
		join(triangle, sign.ID, false, recalled)
	}
}

// at is a point of the S-shaped curve that leaves and arrives along up.
func (s *synapse) at(up scene.Point, share float64) scene.Point {
	span := s.high.Sub(s.low)
	reach := up.Mul((span.X*up.X + span.Y*up.Y) * 0.35)
	first, second := s.low.Add(reach), s.high.Sub(reach)
	middle := first.Lerp(second, share)
	return s.low.Lerp(first, share).Lerp(middle, share).Lerp(middle.Lerp(second.Lerp(s.high, share), share), share)
}

func (f *frame) drawSynapse(s synapse, up scene.Point) {
	colour, width := sprites.Border.Mix(sprites.Panel, 0.35), 1.0
	switch s.stress {
	case rival:
		colour = motiveInk.Mix(sprites.Panel, 0.3)
	case recalled:
		colour, width = sprites.Violet.Mix(sprites.Panel, 0.4), 1.2
	case flowing:
		colour, width = motiveInk, 1+1.4*min(s.motive, 1)
	case wagering:
		colour, width = sprites.Violet, 2.4
	case pointed:
		colour, width = sprites.Ink, 2.2
	}
	if s.effect {
		tip, head := s.low, 2.5+width
		s.low = tip.Add(up.Mul(head * 1.2))
		side := up.Perp().Mul(head * 0.8)
		if s.inhibits {
			f.Line(s.low.Add(side), s.low.Sub(side), width+1, colour)
		} else {
			f.Polygon(colour, tip, s.low.Add(side), s.low.Sub(side))
		}
	}
	const segments = 14
	for i := range segments {
		f.Line(s.at(up, float64(i)/segments), s.at(up, float64(i+1)/segments), width, colour)
	}
	if s.motive > 0.02 {
		f.drawBeads(s, up)
	}
}

// drawBeads moves motive along a synapse as the tick glides by.
func (f *frame) drawBeads(s synapse, up scene.Point) {
	beads := math.Ceil(s.high.Sub(s.low).Len() / 70)
	for bead := range int(beads) {
		share := (float64(bead) + math.Mod(f.Glide+0.5, 1)) / beads
		if !s.effect {
			share = 1 - share
		}
		radius := 2 + 1.4*min(s.motive, 1)
		f.Circle(s.at(up, share), radius, motiveInk.Mix(sprites.Ink, 0.25))
		f.Circle(s.at(up, share), radius-1, sprites.Gold)
	}
}
