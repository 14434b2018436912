package rats

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/rat"
	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/lists"
)

const (
	leastStrengthRow, strengthRow = 13, 22
	figureWidth, leastBar         = 40, 12
	// firstTicks is the most ticks of a stimulus over which its strength is taken.
	firstTicks = 10
	// mostForms bounds the work of a frame.
	mostForms = 24
)

// form is a lamp or tone as the level gives it. A number that is 0 is its own.
type form struct {
	stimulus  string
	pitch     int
	intensity float64
}

// strength is what a stimulus alone adds to her predictions.
type strength struct {
	form
	name       string
	lasts      int
	hope, fear float64
}

// strengths keeps the list until she changes.
type strengths struct {
	list  []strength
	level *levels.Level
	taken base.Moment
}

func (s *strengths) of(f *base.Frame) []strength {
	if s.level != f.Run.Level() {
		s.level, s.list, s.taken = f.Run.Level(), listStimuli(f.Run.Level()), base.Moment{}
	}
	if len(s.list) > 0 && s.taken != f.Moment() {
		s.taken = f.Moment()
		s.take(f)
	}
	return s.list
}

// listStimuli has a row for each pitch and intensity at which the level's sessions give a lamp or tone.
func listStimuli(level *levels.Level) (list []strength) {
	for _, stimulus := range lists.Unique(level.Stimuli()) {
		var rows []strength
		for cue, lasts := range level.CuesOf(stimulus) {
			given := form{stimulus, cue.Pitch, max(cue.Loudness, cue.Brightness)}
			if len(rows) < mostForms && !slices.ContainsFunc(rows, func(s strength) bool { return s.form == given }) {
				rows = append(rows, strength{form: given, lasts: min(lasts, firstTicks)})
			}
		}
		if len(rows) == 0 {
			rows = []strength{{form: form{stimulus: stimulus}, lasts: firstTicks}}
		}
		slices.SortFunc(rows, func(a, b strength) int { return cmp.Or(a.pitch-b.pitch, cmp.Compare(a.intensity, b.intensity)) })
		for i := range rows {
			rows[i].name = rows[i].among(rows)
		}
		list = append(list, rows...)
	}
	return list[:min(len(list), mostForms)]
}

// among names a form by what tells it from the others of its stimulus.
func (m form) among(rows []strength) string {
	name := m.stimulus
	if slices.ContainsFunc(rows, func(other strength) bool { return other.pitch != m.pitch }) {
		name += fmt.Sprintf(" %d Hz", m.pitch)
	}
	if slices.ContainsFunc(rows, func(other strength) bool { return other.intensity != m.intensity }) {
		name += fmt.Sprintf(" ×%v", m.intensity)
	}
	return name
}

// take asks her about each in the place where she mostly is, so that the figures do not jump at each step.
func (s *strengths) take(f *base.Frame) {
	double := f.Run.Double(f.Selected)
	double.Put(haunt(f.Her))
	double.Isolate(world.Cue{})
	quiet := slices.Clone(double.Senses())
	// One that is on now would not begin again, so a copy of her first senses that none is.
	her := brainOf(f).Clone().(*rat.Rat)
	her.Freeze(true)
	her.Propose(&agents.Percept{Senses: quiet, Needs: f.Her.Body.Needs[:len(f.Her.World().Offer().Needs)], NewTrial: true})
	without := her.Imagine(quiet, 0)
	for i := range s.list {
		row := &s.list[i]
		double.Isolate(world.Cue{Stimuli: []string{row.stimulus}, Pitch: row.pitch, Loudness: row.intensity, Brightness: row.intensity})
		senses := double.Senses()
		row.hope, row.fear = 0, 0
		for lasted := range row.lasts {
			with := her.Imagine(senses, lasted)
			row.hope += (with.Hope - without.Hope) / float64(row.lasts)
			row.fear += (with.Fear - without.Fear) / float64(row.lasts)
		}
	}
}

// haunt is where she has most often been of late.
func haunt(her *sim.Creature) world.Point {
	visits, most := map[world.Point]int{}, her.Body.At
	for ago := range her.Trail.Len() {
		at := her.Trail.Ago(ago).From
		visits[at]++
		if visits[at] > visits[most] {
			most = at
		}
	}
	return most
}

// strongest keeps some, in their order.
func strongest[Row any](rows []Row, count int, size func(Row) float64) []Row {
	order := world.Span(0, len(rows))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(size(rows[b]), size(rows[a])) })
	order = order[:min(max(count, 0), len(order))]
	slices.Sort(order)
	return lists.Map(order, func(i int) Row { return rows[i] })
}

func (s strength) size() float64 { return max(math.Abs(s.hope), math.Abs(s.fear)) }

var nameStyle = scene.Style{Size: 12}

// nameWidth has room for the heading too.
func nameWidth(f *base.Frame, list []strength) float64 {
	width := 64.0
	for _, s := range list {
		width = max(width, f.Measure(s.name, nameStyle)+8)
	}
	return width
}

func drawStrengths(f *base.Frame, r scene.Rect, all []strength) {
	head := r.CutTop(base.LineHeight)
	list := strongest(all, int(r.H/leastStrengthRow), strength.size)
	pitch, width := min(r.H/float64(max(len(list), 1)), strengthRow), min(nameWidth(f, list), r.W/2, r.W-2*figureWidth)
	low, high := 0.0, 1.0
	for _, s := range list {
		low, high = min(low, s.hope, s.fear), max(high, s.hope, s.fear)
	}
	high = reach(high)
	low = math.Ceil(4*low/high-0.8) * high / 4
	title := "Strength"
	if len(list) < len(all) {
		title = fmt.Sprintf("%d of %d", len(list), len(all))
	}
	f.Area(head, widget.Area{Tip: "What she expects over the first ticks of each lamp or tone alone, less what she expects without it."})
	f.Heading(head.CutLeft(width), title)
	hope := head.CutLeft(head.W / 2)
	f.Label(hope.CutLeft(figureWidth-3), "hope", scene.Style{Size: 11, Color: hopeInk, Align: scene.Right})
	f.Label(head.CutLeft(figureWidth-3), "fear", scene.Style{Size: 11, Color: fearInk, Align: scene.Right})
	bar := func(cell scene.Rect, value float64, colour sprites.Color) {
		f.Label(cell.CutLeft(figureWidth).Inset(3, 0), hundredths(value), scene.Style{Size: 11, Align: scene.Right})
		if cell.W < leastBar {
			return
		}
		cell = cell.Inset(0, pitch*0.18)
		x := func(value float64) float64 { return cell.X + cell.W*(min(max(value, low), high)-low)/(high-low) }
		f.Fill(cell, sprites.Well.Fade(0.6))
		f.Fill(scene.R(x(min(value, 0)), cell.Y, math.Abs(x(value)-x(0)), cell.H), colour)
		f.Fill(scene.R(x(0), cell.Y-1, 1, cell.H+2), sprites.Muted)
	}
	for _, s := range list {
		row := r.CutTop(pitch)
		f.Label(row.CutLeft(width), s.name, nameStyle)
		bar(row.CutLeft(row.W/2), s.hope, hopeInk)
		bar(row, s.fear, fearInk)
	}
}
