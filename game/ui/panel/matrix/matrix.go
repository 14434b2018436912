// Package matrix shows an associative search network: its weights, and on the
// world its vector field.
package matrix

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"vivarium/agents/asn"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
)

const (
	leastPathway = 17
	// usualWeight fills a circle until a weight outgrows it, so that the first
	// weights are seen to grow.
	usualWeight = 0.03
)

// Viewer is a learner that is, or has, such a network.
type Viewer interface{ View() asn.View }

// Panels are new, for one dock.
func Panels() []base.Entry {
	return []base.Entry{{Name: base.Brain, Tab: "Network", Suits: base.Has[Viewer], Panel: &Panel{}}}
}

// Panel is Barto and Sutton's Figure 3: inputs run across, the outputs'
// dendrites run down, and each weight is a circle where they cross.
type Panel struct {
	seats base.Seats
	field field
}

// pathway is one input.
type pathway struct {
	// key is the input's number, and goes on past them for virtual landmarks.
	key    int
	name   string
	odour  float64
	colour sprites.Color
	// weights is nil for the payoff, and for a place that is no landmark.
	weights []float64
}

// grid is where the pathways and dendrites lie.
type grid struct {
	names, crossings scene.Rect
	across, down     float64
	// largest is the weight that fills a circle.
	largest float64
}

func (g *grid) x(output int) float64 { return g.crossings.X + g.across*(float64(output)+0.5) }

func (g *grid) y(row int) float64 { return g.crossings.Y + g.down*(float64(row)+0.5) }

func (g *grid) radius() float64 { return min(g.across, g.down)/2 - 1 }

// Draw is for a creature whose brain is a Viewer.
func (m *Panel) Draw(f *base.Frame, r scene.Rect) {
	net := f.Her.Brain.(Viewer).View()
	title, legend := r.CutTop(base.LineHeight), r.CutBottom(base.LineHeight)
	outputsHeight := min(max(r.H/5, 40), 70)
	rows, note := m.pathways(f, net, int((r.H-outputsHeight)/leastPathway)-2)
	f.Heading(title, patchTitle(net), note...)

	g := grid{largest: usualWeight}
	nameWidth := 0.0
	for _, row := range rows {
		nameWidth = max(nameWidth, f.Measure(row.name, scene.Style{Size: 13, Bold: true}))
		for _, weight := range row.weights {
			g.largest = max(g.largest, math.Abs(weight))
		}
	}
	outputs := float64(net.Shape().Responses)
	nameWidth = min(max(nameWidth, 56)+24, r.W*0.4)
	g.across = min((r.W-nameWidth)/outputs, 110)
	g.down = min((r.H-outputsHeight)/float64(len(rows)), max(g.across*1.25, 30))
	r = scene.Around(r.Centre(), nameWidth+g.across*outputs, g.down*float64(len(rows))+outputsHeight)
	foot := r.CutBottom(outputsHeight)
	g.names, g.crossings = r.CutLeft(nameWidth), r
	foot.CutLeft(nameWidth)

	drawOutputs(f, &g, foot, net)
	for i, row := range rows {
		if row.name != "" {
			drawPathway(f, &g, i, row)
		}
	}
	DrawKey(f, legend, g.largest)
}

func patchTitle(net asn.View) string {
	if net.Params().Patchwork {
		return fmt.Sprintf("Patch %d of %d", net.Patch()+1, net.Patches())
	}
	return "Weights"
}

// pathways lists the payoff, as many inputs as there is room for, and the bias.
// A row with no name is an empty seat.
func (m *Panel) pathways(f *base.Frame, net asn.View, room int) (rows []pathway, notes []string) {
	const virtualRows = 4
	landmarks, senses := f.Run.Level().Landmarks, net.Shape().Senses
	payoff := pathway{name: "payoff", odour: net.Payoff(), colour: sprites.Good}
	if i := slices.IndexFunc(landmarks, func(l world.Landmark) bool { return l.Attractant }); i >= 0 {
		payoff.name = landmarks[i].Name
	}
	var inputs []pathway
	for i := range senses {
		inputs = append(inputs, pathway{key: i})
		if i < len(net.Inputs()) {
			inputs[i].odour = net.Inputs()[i]
		}
	}
	for k, odour := range net.VirtualInputs() {
		inputs = append(inputs, pathway{key: senses + k, odour: odour})
	}
	seats := senses
	if net.Params().VirtualLandmarks {
		seats += virtualRows
		notes = []string{base.Counted(net.VirtualLandmarks(), "virtual landmark", "virtual landmarks")}
	}
	// Only the place that it is at has any odour, so one row serves them all.
	placeRows := min(net.Places(), 1)
	if seats = min(seats, max(room-placeRows, 1)); seats < senses {
		notes = []string{fmt.Sprintf("the %d strongest of %d odours", seats, senses), fmt.Sprintf("%d of %d odours", seats, senses)}
	} else if placeRows > 0 {
		notes = []string{base.Counted(net.Places(), "taught place", "taught places")}
	} else if senses == 0 {
		notes = []string{"no landmarks, so no memory", "no landmarks"}
	}
	rows = make([]pathway, seats+2)
	rows[0], rows[seats+1] = payoff, pathway{name: "bias", colour: sprites.Muted, weights: net.Bias()}
	for _, input := range m.seat(inputs, senses, seats) {
		index, _ := m.seats.Find(input.key)
		rows[index+1] = describeInput(f, net, input)
	}
	if placeRows > 0 {
		rows = slices.Insert(rows, seats+1, describePlace(f, net))
	}
	return rows, notes
}

func describePlace(f *base.Frame, net asn.View) pathway {
	look, weights := net.Place()
	if look == nil {
		return pathway{name: "untaught", colour: sprites.Taught}
	}
	return pathway{name: f.Her.Place(look), odour: asn.PlaceOdour, colour: sprites.Taught, weights: weights}
}

// seat keeps the inputs that there are seats for: the real ones if they all fit,
// and then those that smell most.
func (m *Panel) seat(inputs []pathway, senses, seats int) []pathway {
	rivals := inputs
	if senses <= seats {
		rivals = inputs[senses:]
	}
	slices.SortStableFunc(rivals, func(a, b pathway) int { return cmp.Compare(math.Abs(b.odour), math.Abs(a.odour)) })
	inputs = inputs[:min(seats, len(inputs))]
	slices.SortFunc(inputs, func(a, b pathway) int { return cmp.Compare(a.key, b.key) })
	m.seats.Begin(seats)
	for _, input := range inputs {
		m.seats.Keep(input.key)
	}
	for _, input := range inputs {
		m.seats.Seat(input.key, 0)
	}
	return inputs
}

func describeInput(f *base.Frame, net asn.View, input pathway) pathway {
	if k := input.key - net.Shape().Senses; k >= 0 {
		_, input.weights = net.VirtualLandmark(k)
		input.name, input.colour = fmt.Sprint("virtual ", k+1), sprites.Violet
		return input
	}
	input.name, input.colour = f.Her.Sense(input.key), sprites.Accent
	landmarks := f.Run.Level().Landmarks
	if i := slices.IndexFunc(landmarks, func(l world.Landmark) bool { return l.Name == input.name }); i >= 0 {
		input.colour = canvas.LandmarkSprite(landmarks, i).Tint
	}
	for output := range net.Shape().Responses {
		input.weights = append(input.weights, net.Weight(input.key, output))
	}
	return input
}

func drawPathway(f *base.Frame, g *grid, row int, p pathway) {
	y, lit := g.y(row), min(math.Abs(p.odour)/world.OdourPeak, 1)
	names := scene.R(g.names.X, y-g.down/2, g.names.W, g.down)
	lamp, size := names.CutRight(20).Centre(), min(g.down/2-1.5, 8)
	wire := scene.R(lamp.X, y, g.crossings.Right()-lamp.X, 0)
	f.Fill(wire.Inset(0, -0.5), sprites.Faint)
	f.Fill(wire.Inset(0, -1-lit*min(g.down/5, 5)), p.colour.Fade(0.6*math.Sqrt(lit)))
	f.Circle(lamp, size, sprites.Panel.Mix(p.colour, math.Sqrt(lit)))
	f.Ring(lamp, size, 1.5, p.colour)
	names.CutRight(2)
	if g.down >= 32 && p.name != "bias" {
		names = scene.Around(names.Centre(), names.W, 30)
		value := fmt.Sprintf("%.2f", p.odour)
		if row == 0 && p.name != "payoff" {
			value = f.Fitting(names.W, base.Small(scene.Right), "payoff "+value, "z "+value)
		}
		f.Label(names.CutBottom(14), value, base.Small(scene.Right))
	}
	f.Write(names, p.name, scene.Style{Size: 13, Bold: true, Align: scene.Right})
	for output, weight := range p.weights {
		at := scene.Pt(g.x(output), y)
		DrawWeight(f, at, g.radius()*math.Sqrt(math.Abs(weight)/g.largest), weight)
		if f.Host != nil {
			f.Area(scene.Around(at, g.across, g.down), widget.Area{Tip: fmt.Sprintf("From %s to moving %s: %+.4f", p.name, f.Her.Response(output), weight)})
		}
	}
}

// DrawWeight is hollow if it is positive and solid if negative, as in the paper.
func DrawWeight(f *base.Frame, at scene.Point, radius, weight float64) {
	switch {
	case radius < 1:
	case weight < 0:
		f.Circle(at, radius, sprites.Ink)
	default:
		f.Circle(at, radius, sprites.White)
		f.Ring(at, radius, min(1.75, radius/2.5), sprites.Ink)
	}
}

// drawOutputs lights what the network proposed, and in orange what a teacher chose.
func drawOutputs(f *base.Frame, g *grid, foot scene.Rect, net asn.View) {
	step, _ := f.Latest()
	labels, offer := foot.CutBottom(16), f.Run.Level().World.Offer()
	radius := min(g.across/2-2, foot.H/2-2, 18)
	style := scene.Style{Size: 12, Bold: true, Align: scene.Centre}
	cramped := slices.ContainsFunc(f.Her.Responses, func(name string) bool { return f.Measure(name, style) > g.across-2 })
	for output := range net.Shape().Responses {
		at, name := scene.Pt(g.x(output), foot.Bottom()-radius-1), f.Her.Response(output)
		fill, ink := sprites.Panel, sprites.Muted
		dendrite := scene.R(at.X, g.crossings.Y, 0, at.Y-g.crossings.Y)
		f.Fill(dendrite.Inset(-0.5, 0), sprites.Faint)
		fired := output < len(net.Fired()) && net.Fired()[output]
		if fired {
			fill, ink = sprites.Accent, sprites.White
			f.Fill(dendrite.Inset(-2, 0), fill.Fade(0.45))
		}
		if step.Taught && output < len(net.Outputs()) && net.Outputs()[output] {
			fill, ink = sprites.Taught, sprites.White
		}
		f.Circle(at, radius, fill)
		f.Ring(at, radius, 1.5, sprites.Ink)
		if heading := headingOf(offer, output); heading != (scene.Point{}) {
			f.Arrow(at.Sub(heading.Mul(radius*0.6)), at.Add(heading.Mul(radius*0.6)), max(radius/7, 1.5), ink)
		}
		if cramped {
			name = Initial(name)
		}
		f.Label(scene.Around(scene.Pt(at.X, labels.Centre().Y), g.across, labels.H), name, style)
	}
}

// Initial shortens "north" to "N", "north-west" to "NW" and "door 2" to "2".
func Initial(name string) string {
	if _, last, two := strings.Cut(name, " "); two {
		return last
	}
	first, second, _ := strings.Cut(name, "-")
	return strings.ToUpper(fmt.Sprintf("%.1s%.1s", first, second))
}

// headingOf is the way that an output moves her, if it has one.
func headingOf(offer *world.Offer, output int) scene.Point {
	for _, move := range offer.Moves {
		if move.Outputs == 1<<output {
			return scene.Point(move.Heading)
		}
	}
	return scene.Point{}
}

// DrawKey says how to read the circles, of which a full one is the largest.
func DrawKey(f *base.Frame, r scene.Rect, largest float64) {
	for i, meaning := range [...]string{"excites", "inhibits"} {
		DrawWeight(f, r.CutLeft(14).Centre(), 5, float64(1-2*i))
		r.CutLeft(f.Label(r, meaning, base.Small(scene.Left)) + 8)
	}
	size := base.Number(largest)
	f.Label(r, f.Fitting(r.W, base.Small(scene.Right), "a full circle is "+size, "full: "+size, ""), base.Small(scene.Right))
}
