package school

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/input"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// Map is the sheet that has a course's levels along a path, with a pupil's marks.
type Map struct {
	Window Window
	Course Course
	// Pupils has at least one, and the first is shown first.
	Pupils []Pupil
	// Open takes a pupil to a level, and Graduate out into the others.
	Open     func(her Pupil, index int)
	Graduate func(her Pupil)
	NewPupil func()

	pupil int
	// chosen is the level that Enter opens, or Finished.
	chosen  int
	columns int
	scroll  widget.Scroll
	// pathTop is where the path begins in what scrolls.
	pathTop float64
	shown   time.Duration
}

const (
	stopWidth, stopHeight = 160.0, 112.0
	stopRadius            = 21.0
)

// Show opens it at what is next.
func (m *Map) Show() {
	m.columns = 1
	m.choosePupil(0)
	m.Window.Show(m)
}

func (m *Map) her() Pupil { return m.Pupils[m.pupil] }

func (m *Map) next() int { return m.Course.Next(m.her().School) }

func (m *Map) choosePupil(index int) {
	m.pupil, m.shown = index, 0
	m.chosen = m.next()
}

// wind turns a level's index into its place in the grid, or back. Every other row runs from the right.
func (m *Map) wind(index int) int {
	if row, column := index/m.columns, index%m.columns; row%2 == 1 {
		return (row+1)*m.columns - 1 - column
	}
	return index
}

// Handle implements Sheet.
func (m *Map) Handle(e input.Event) bool {
	steps := map[input.Key]int{input.Left: -1, input.Right: 1, input.Up: -m.columns, input.Down: m.columns}
	switch step, moves := steps[e.Key]; {
	case confirms(e):
		m.goButton().Do()
	case e.Kind != input.KeyDown:
		return false
	case e.Key == input.Tab:
		m.choosePupil((m.pupil + 1) % len(m.Pupils))
	case !moves:
		return false
	case m.chosen == Finished:
		m.chosen = 0
	default:
		m.move(step)
	}
	return true
}

func (m *Map) move(step int) {
	if place := m.wind(m.chosen) + step; place >= 0 {
		m.chosen = min(m.wind(place), len(m.Course)-1)
	}
	top := m.pathTop + float64(m.chosen/m.columns)*stopHeight
	m.scroll.Reveal(top, top+stopHeight)
}

// Advance implements Sheet.
func (m *Map) Advance(elapsed time.Duration) bool {
	falling := m.next() == Finished && m.shown < confettiTime
	m.shown += elapsed
	return falling
}

func (m *Map) goButton() widget.Button {
	if m.chosen == Finished {
		return widget.Button{Label: "Take her out", Tip: "Choose any level for her", Do: func() { m.Graduate(m.her()) }}
	}
	return widget.Button{Label: fmt.Sprintf("Go to level %d", m.chosen+1), Do: func() { m.Open(m.her(), m.chosen) }}
}

// Draw implements Sheet.
func (m *Map) Draw(ui *widget.UI, r scene.Rect) {
	const headHeight, margins, leastColumns, mostColumns = 64, 36, 3, 4
	m.columns = min(max(int((r.W-margins)/stopWidth), leastColumns), mostColumns)
	pathHeight := math.Ceil(float64(len(m.Course))/float64(m.columns)) * stopHeight
	height := headHeight + pathHeight + ui.Row() + 3*widget.Gap
	if len(m.Pupils) > 1 {
		height += ui.Row() + widget.Gap
	}
	inside := m.Window.Frame(r, m.Course.Name(), mostColumns*stopWidth+margins, height)
	drawChoices(ui, &inside, widget.Button{Label: "New pupil", Tip: "Begin the course with another creature", Do: m.NewPupil}, m.goButton())
	ui.Scroll(inside, &m.scroll, func(content scene.Rect) float64 {
		top := content.Y
		if len(m.Pupils) > 1 {
			content.CutTop(ui.Flow(content, m.pupilButtons()...) + widget.Gap)
		}
		m.drawHead(ui, content.CutTop(headHeight))
		m.pathTop = content.Y - top
		m.drawPath(ui, content)
		return m.pathTop + pathHeight
	})
	if m.next() == Finished {
		drawConfetti(ui, r, m.shown)
	}
}

func (m *Map) pupilButtons() (buttons []widget.Button) {
	for i, her := range m.Pupils {
		portrait := func(p widget.Pen) { p.Scene.Sprite(view.Portrait(her.Learner, her.Identity), p.Centre, 24) }
		buttons = append(buttons, widget.Button{Label: her.Name, Tip: "Show her marks  (Tab)", Icon: portrait, On: i == m.pupil, Do: func() { m.choosePupil(i) }})
	}
	return buttons
}

func (m *Map) drawHead(ui *widget.UI, r scene.Rect) {
	her := m.her()
	title, about := m.Course.Invitation(her)
	r.CutBottom(8)
	if m.next() == Finished {
		ui.Card(r, widget.Radius+2, sprites.Panel.Mix(sprites.Gold, 0.35), sprites.Gold)
		ui.Sprite(view.Portrait(her.Learner, her.Identity), r.CutLeft(r.H+8).Centre(), r.H)
		r = r.Inset(0, 6)
	}
	ui.Area(r, widget.Area{Name: title})
	ui.Label(r.CutTop(24), title, scene.Style{Size: 16, Bold: true})
	ui.Paragraph(r, about, scene.Style{Size: 13, Color: sprites.Muted})
}

func (m *Map) drawPath(ui *widget.UI, r scene.Rect) {
	width := r.W / float64(m.columns)
	cell := func(index int) scene.Rect {
		place := m.wind(index)
		return scene.R(r.X+float64(place%m.columns)*width, r.Y+float64(place/m.columns)*stopHeight, width, stopHeight)
	}
	for i := 1; i < len(m.Course); i++ {
		colour := sprites.Well
		if m.her().School.In(m.Course[i-1]).Stars > 0 {
			colour = sprites.Panel.Mix(sprites.Good, 0.45)
		}
		outward := float64(1 - (i-1)/m.columns%2*2)
		drawWay(ui, stopOf(cell(i-1)), stopOf(cell(i)), outward*(width/2-3), colour)
	}
	for i := range m.Course {
		m.drawStop(ui, cell(i), i)
	}
}

func stopOf(cell scene.Rect) scene.Point { return scene.Pt(cell.Centre().X, cell.Y+stopRadius+8) }

// drawWay joins two stops. To reach the next row it swings out so far, round the first one's words.
func drawWay(ui *widget.UI, from, to scene.Point, swing float64, colour sprites.Color) {
	const pieces, squareness = 24, 0.45
	points := []scene.Point{from}
	for i := 1; i < pieces && from.Y != to.Y; i++ {
		sin, cos := math.Sincos(math.Pi * float64(i) / pieces)
		down := math.Copysign(math.Pow(math.Abs(cos), squareness), -cos)
		points = append(points, from.Lerp(to, (1+down)/2).Add(scene.Pt(swing*math.Pow(sin, squareness), 0)))
	}
	ui.Polyline(append(points, to), 5, colour)
}

func (m *Map) drawStop(ui *widget.UI, cell scene.Rect, index int) {
	her, level, at := m.her(), m.Course[index], stopOf(cell)
	stars := her.School.In(level).Stars
	state := ui.Area(cell, widget.Area{Name: level.Name, Tip: level.About, Click: func(scene.Point) { m.Open(her, index) }})
	fill, number := sprites.Well, scene.Style{Size: 17, Bold: true, Color: sprites.Muted, Align: scene.Centre}
	if stars > 0 {
		fill, number.Color = sprites.Good, sprites.White
	}
	if index == m.chosen || state.Hover {
		ui.Circle(at, stopRadius+5, sprites.Accent)
		ui.Circle(at, stopRadius+2.5, sprites.Panel)
	}
	if index == m.next() {
		ui.Circle(at, stopRadius, sprites.AccentSoft)
		ui.Sprite(view.Portrait(her.Learner, her.Identity), at, 2.3*stopRadius)
	} else {
		ui.Circle(at, stopRadius, fill)
		ui.Text(at, strconv.Itoa(index+1), number)
	}
	cell.CutTop(2*stopRadius + 14)
	if stars > 0 {
		drawStars(ui, cell.CutTop(18).Centre(), 7, stars)
	}
	ui.Paragraph(cell.Inset(9, 1), level.Name, scene.Style{Size: 12.5, Bold: index == m.next(), Align: scene.Centre})
}
