package panel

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

// link joins a neuron to one of the level above.
type link struct {
	low, high scene.Point
	// effect puts an arrowhead at the low end, or a bar if the link inhibits.
	effect, inhibits bool
	current
}

// current is what a link carries.
type current struct {
	// motive flows up an effect's link, and down the others. The most is 1.
	motive float64
	stress stress
}

// stress is how much a link matters now. At zero it is idle.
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

func (n *network) drawLinks(f *frame) {
	n.links = n.links[:0]
	for i := range n.mediators {
		n.linkMediator(f, &n.mediators[i])
	}
	for i := range n.bridges {
		n.linkBridge(f, &n.bridges[i])
	}
	slices.SortStableFunc(n.links, func(a, b link) int { return cmp.Compare(a.stress, b.stress) })
	for _, l := range n.links {
		f.drawLink(l, n.lanes.up())
	}
}

func (n *network) linkMediator(f *frame, d *anatomy.Mediator) {
	bounds, _ := n.bounds(d.ID, 0)
	join := func(triangle scene.Rect, aside float64, effect bool, c current) {
		if f.attention.on(d.ID) {
			c.stress = pointed
		}
		n.links = append(n.links, link{low: n.lanes.port(triangle, 1, 0), high: n.lanes.port(bounds, -1, aside), effect: effect, current: c})
	}
	cause, _ := n.receptorCell(d.Receptors[0].ID)
	effect, _ := n.receptorCell(d.Receptors[len(d.Responses)].ID)
	motor, _ := n.motorCell(responseOf(d))
	toCause, fromEffect, toMotor := n.reading.currents(n, d)
	join(cause, 0.4, false, toCause)
	join(effect, 0, true, fromEffect)
	join(motor, -0.4, false, toMotor)
}

func (n *network) linkBridge(f *frame, d *anatomy.Mediator) {
	bounds, _ := n.bounds(d.ID, d.Level)
	join := func(low scene.Rect, id int, effect bool, open stress) {
		l := link{low: n.lanes.port(low, 1, 0), effect: effect, inhibits: effect && d.Inhibits}
		aside := n.lanes.up().Perp()
		offset := low.Centre().Sub(bounds.Centre())
		l.high = n.lanes.port(bounds, -1, -math.Copysign(0.6, offset.X*aside.X+offset.Y*aside.Y))
		if d.Wagering {
			l.stress = open
		} else {
			l.current = n.reading.bridgeCurrent(d, id)
		}
		if f.attention.on(d.ID) {
			l.stress = pointed
		}
		n.links = append(n.links, l)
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
func (l *link) at(up scene.Point, share float64) scene.Point {
	span := l.high.Sub(l.low)
	reach := up.Mul((span.X*up.X + span.Y*up.Y) * 0.35)
	first, second := l.low.Add(reach), l.high.Sub(reach)
	middle := first.Lerp(second, share)
	return l.low.Lerp(first, share).Lerp(middle, share).Lerp(middle.Lerp(second.Lerp(l.high, share), share), share)
}

func (f *frame) drawLink(l link, up scene.Point) {
	colour, width := sprites.Border.Mix(sprites.Panel, 0.35), 1.0
	switch l.stress {
	case rival:
		colour = motiveInk.Mix(sprites.Panel, 0.3)
	case recalled:
		colour, width = sprites.Violet.Mix(sprites.Panel, 0.4), 1.2
	case flowing:
		colour, width = motiveInk, 1+1.4*min(l.motive, 1)
	case wagering:
		colour, width = sprites.Violet, 2.4
	case pointed:
		colour, width = sprites.Ink, 2.2
	}
	if l.effect {
		tip, head := l.low, 2.5+width
		l.low = tip.Add(up.Mul(head * 1.2))
		side := up.Perp().Mul(head * 0.8)
		if l.inhibits {
			f.Line(l.low.Add(side), l.low.Sub(side), width+1, colour)
		} else {
			f.Polygon(colour, tip, l.low.Add(side), l.low.Sub(side))
		}
	}
	const segments = 14
	for i := range segments {
		f.Line(l.at(up, float64(i)/segments), l.at(up, float64(i+1)/segments), width, colour)
	}
	if l.motive > 0.02 {
		f.drawBeads(l, up)
	}
}

// drawBeads moves motive along a link as the tick glides by.
func (f *frame) drawBeads(l link, up scene.Point) {
	beads := math.Ceil(l.high.Sub(l.low).Len() / 70)
	for bead := range int(beads) {
		share := (float64(bead) + math.Mod(f.Glide+0.5, 1)) / beads
		if !l.effect {
			share = 1 - share
		}
		radius := 2 + 1.4*min(l.motive, 1)
		f.Circle(l.at(up, share), radius, motiveInk.Mix(sprites.Ink, 0.25))
		f.Circle(l.at(up, share), radius-1, sprites.Gold)
	}
}
