package monas

import (
	"cmp"
	"fmt"
	"slices"

	"vivarium/agents/anatomy"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/habits"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// longestPlan is how many steps of her plan are shown.
const longestPlan = 300

const noMediators = "No mediators yet. One is born when a move leads her somewhere."

// network is the Mona paper's Figures 2 and 5, for the mediators that matter now.
type network struct {
	*shared
	cast
	lanes lanes
	// bridged is set once she has had a bridge, so that its lane does not come and go.
	bridged bool
	// of is the network whose seats these are.
	of      herMap
	reading reading
	// recent is the ids of those who have had seats, the last to matter first.
	recent   []int
	synapses []synapse
}

func (n *network) Draw(on *base.Frame, r scene.Rect) {
	f := n.frame(on)
	m := f.Her.Brain.(anatomy.Network)
	if n.of != mapOf(f.Her) || m.Size() == 0 && len(m.Culls()) == 0 {
		*n = network{shared: n.shared, of: mapOf(f.Her)}
	}
	n.reading = readingOf(m)
	var title, caption scene.Rect
	var culls []anatomy.Cull
	if h, hypothesises := m.(anatomy.Hypothesiser); hypothesises {
		title = r.CutTop(base.LineHeight)
		// She culls all the time, so her losses have a place of their own and keep no seats.
		if f.Only == nil {
			defer f.drawFoot(cutFoot(&r), h)
		}
	} else {
		title = f.cutSwitch(&r, "Plan", base.Brain)
		if f.Only == nil && (f.Host != nil || r.H >= 240) {
			caption = cutCaption(&r)
			r.CutBottom(2)
		}
		culls = slices.DeleteFunc(m.Culls(), func(c anatomy.Cull) bool { return m.Tick()-c.Tick >= Lately })
	}
	n.arrange(f, m, r.Inset(2, 3), culls)
	n.drawTitle(f, title, m, len(culls))

	f.Area(r, widget.Area{Click: func(scene.Point) { f.Deselect() }})
	n.point(f)
	n.drawSynapses(f)
	n.drawEvents(f, m)
	for _, cull := range culls {
		if bounds, seated := n.bounds(cull.ID, cull.Level); seated {
			f.drawCulled(bounds, n.lanes.text)
		}
	}
	for _, d := range slices.Concat(n.mediators, n.bridges) {
		bounds, _ := n.bounds(d.ID, d.Level)
		n.drawMediator(f, m, &d, bounds)
	}
	if m.Size() == 0 && len(culls) == 0 {
		if n.lanes.rising {
			r.CutBottom(n.lanes.receptors.H)
		} else {
			r.CutLeft(n.lanes.receptors.W)
		}
		f.Explain(r, noMediators)
	}
	if !caption.Empty() {
		f.drawCaption(caption, m, f.drawNetworkKey)
	}
}

// arrange chooses the neurons and seats them.
func (n *network) arrange(f *frame, m anatomy.Network, r scene.Rect, culls []anatomy.Cull) {
	n.lanes = newLanes(r, len(f.Her.Responses), true, f.showsAmounts())
	wanted := f.Only
	if d, ok := f.attention.selection(f, m); ok {
		wanted = []int{d.ID}
	}
	candidates := lookUp(m, wanted)
	if f.Only == nil {
		candidates = append(candidates, n.reading.shortlist(n)...)
	}
	n.bridged = n.bridged || slices.ContainsFunc(candidates, func(d anatomy.Mediator) bool { return d.Level > 0 })
	n.lanes = newLanes(r, len(f.Her.Responses), n.bridged, f.showsAmounts())
	n.choose(m, candidates, n.lanes.room)
	if f.Only != nil {
		// A figure will not grow, so its few neurons take all the room.
		n.lanes.room = n.count()
		n.lanes.split()
		n.seatInOrder()
		return
	}
	n.seat(n.lanes.room, culls)
}

// lookUp finds mediators by id, with all that they join.
func lookUp(m anatomy.Network, ids []int) (found []anatomy.Mediator) {
	for _, id := range ids {
		if d, ok := m.Mediator(id); ok {
			found = append(append(found, d), lookUp(m, joined(&d))...)
		}
	}
	return found
}

func (n *network) drawTitle(f *frame, r scene.Rect, m anatomy.Network, culled int) {
	shown, notes := len(n.mediators)+len(n.bridges), []string{""}
	switch {
	case habits.Chose(f.Her) && f.Only == nil:
		notes = []string{"habit chose, and none of these", "habit chose"}
	case culled > 0:
		notes = []string{fmt.Sprintf("%d just culled", culled)}
	case f.Only != nil:
		notes = []string{fmt.Sprintf("%d shown", shown)}
	case shown < m.Size():
		notes = []string{"the " + base.Counted(shown, "that matters now", "that matter now"), fmt.Sprintf("%d shown", shown)}
	}
	f.Heading(r, base.Counted(m.Size(), "mediator", "mediators"), notes...)
}

func (n *network) bounds(id, level int) (scene.Rect, bool) {
	lane, seats := n.lanes.mediators, &n.mediatorSeats
	if level > 0 {
		lane, seats = n.lanes.bridges, &n.bridgeSeats
	}
	cell, seated := n.lanes.cell(lane, seats, id)
	return n.lanes.ellipse(cell, level), seated
}

func (n *network) receptorCell(id int) (triangle, name scene.Rect) {
	cell, _ := n.lanes.cell(n.lanes.receptors, &n.receptorSeats, id)
	return n.lanes.event(cell)
}

func (n *network) motorCell(response int) (triangle, name scene.Rect) {
	cell, _ := n.lanes.cell(n.lanes.motors, &n.motorSeats, response)
	return n.lanes.event(cell)
}

// point lets the pointer find the mediators.
func (n *network) point(f *frame) {
	if f.Host == nil {
		return
	}
	for _, d := range slices.Concat(n.mediators, n.bridges) {
		bounds, _ := n.bounds(d.ID, d.Level)
		f.offer(bounds, d)
	}
}

func (n *network) drawEvents(f *frame, m anatomy.Network) {
	style := scene.Style{Size: n.lanes.text, Align: scene.Right}
	if n.lanes.rising {
		style.Align = scene.Centre
	}
	for _, receptor := range n.receptors {
		triangle, label := n.receptorCell(receptor.ID)
		fill, name := sprites.White, receptor.Name(&f.Atlas)
		if receptor.Firing {
			fill = sprites.Accent
		} else if receptor.Goal {
			fill = sprites.Gold
		}
		if f.offerReceptor(triangle, receptor, name) {
			f.Circle(triangle.Centre(), triangle.W*0.8, Highlight)
			f.Ring(triangle.Centre(), triangle.W*0.8, 2, sprites.Accent)
		}
		f.drawTriangle(triangle, 1, fill, receptor.Firing)
		if f.showsAmounts() && receptor.Goal {
			n.drawAmount(f, &label, receptor.Motive)
		} else if f.showsAmounts() && n.lanes.rising {
			label.CutBottom(n.amountStyle().LineHeight())
		}
		style.Bold = receptor.Firing || receptor.Goal
		f.Write(label, f.shortened(label, name, style), style)
	}
	step, _ := f.Latest()
	motors, full := m.Motors(), 1.0
	if f.showsAmounts() {
		full = cmp.Or(slices.MaxFunc(motors, func(a, b anatomy.Motor) int { return cmp.Compare(a.Motive, b.Motive) }).Motive, 1)
	}
	for _, response := range n.motors {
		triangle, label := n.motorCell(response)
		motor := motors[response]
		fill, firing := sprites.White.Mix(sprites.Gold, motor.Motive/full*0.7), motor.Firing && m.Tick() > 0 && !step.Last
		if step.Taught && f.Her.ChoiceOf(step.Move) == response {
			fill = sprites.Taught
		} else if firing {
			fill = sprites.Accent
		}
		f.drawTriangle(triangle, -1, fill, firing)
		if f.showsAmounts() {
			n.drawAmount(f, &label, motor.Motive)
		}
		style.Bold = firing
		f.Write(label, f.Her.Response(response), style)
		f.Area(triangle, widget.Area{Tip: "A motor, with " + f.motiveWords(motor.Motive) + "."})
	}
}

func (n *network) amountStyle() scene.Style {
	return scene.Style{Size: n.lanes.text - 1, Bold: true, Color: amountInk, Align: scene.Centre}
}

// drawAmount writes a neuron's motive, in room that it takes from the name's.
func (n *network) drawAmount(f *frame, name *scene.Rect, motive float64) {
	text, style := anatomy.Amount(motive), n.amountStyle()
	if motive == 0 {
		style.Bold, style.Color = false, sprites.Muted
	}
	if n.lanes.rising {
		f.Label(name.CutBottom(style.LineHeight()), text, style)
		return
	}
	f.Label(name.CutRight(max(f.Measure(text, style), f.Measure("0.00", style))+7), text, style)
}
