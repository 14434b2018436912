package workbench

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
	"vivarium/world"
	"vivarium/world/lists"
)

// Form lays controls out one under another.
type Form struct {
	*widget.UI
	// rest is the room that is left.
	rest scene.Rect
	// fields keep what is being typed, in the order drawn.
	fields *[]*widget.Field
	drawn  int
	refuse func(error)
}

const formGap = 4.0

// NewForm begins a form in some room. Its fields keep what is being typed from
// frame to frame, and refuse is told of what cannot be entered.
func NewForm(ui *widget.UI, room scene.Rect, fields *[]*widget.Field, refuse func(error)) *Form {
	return &Form{ui, room, fields, 0, refuse}
}

// End is how far down the controls have come.
func (f *Form) End() float64 { return f.rest.Y }

// NextRow returns the room for one control.
func (f *Form) NextRow() scene.Rect {
	defer f.rest.CutTop(formGap)
	return f.rest.CutTop(f.Row())
}

// Space leaves a gap.
func (f *Form) Space() { f.rest.CutTop(widget.Gap) }

// Heading begins a section.
func (f *Form) Heading(text string) {
	f.Label(f.rest.CutTop(26), text, scene.Style{Size: 13, Bold: true, Color: sprites.Muted})
}

// Note adds a paragraph, unless it is empty.
func (f *Form) Note(text string) {
	if text != "" {
		f.rest.CutTop(formGap)
		f.rest.CutTop(f.Paragraph(f.rest, text, scene.Style{Size: 12.5, Color: sprites.Muted}) + formGap)
	}
}

// Toggle adds a switch.
func (f *Form) Toggle(t widget.Toggle) { f.UI.Toggle(f.NextRow(), t) }

// Labelled draws a label, and returns the room for a control beside it.
func (f *Form) Labelled(label, tip string) scene.Rect {
	row := f.NextRow()
	words := row.CutLeft(min(row.W*0.42, 120))
	f.Area(words, widget.Area{Tip: tip})
	f.Label(words, label, scene.Style{})
	return row
}

// Choice adds a labelled menu.
func (f *Form) Choice(c widget.Choice) {
	c.Bare = true
	f.UI.Choice(f.Labelled(c.Label, c.Tip), c)
}

// Buttons adds as many rows as the buttons need.
func (f *Form) Buttons(buttons ...widget.Button) {
	f.rest.CutTop(f.Flow(f.rest, buttons...) + formGap)
}

// Field draws a line to type in.
func (f *Form) Field(r scene.Rect, entry widget.Entry) {
	if f.drawn == len(*f.fields) {
		*f.fields = append(*f.fields, new(widget.Field))
	}
	f.UI.Field(r, (*f.fields)[f.drawn], entry)
	f.drawn++
}

// Subpage adds a row that leads to another page.
func (f *Form) Subpage(text string, open func()) {
	r, fill := f.NextRow(), sprites.White
	if f.Area(r, widget.Area{Name: text, Tip: text, Click: func(scene.Point) { open() }}).Hover {
		fill = sprites.AccentSoft
	}
	f.Card(r, widget.Radius, fill, sprites.Border)
	widget.Next(widget.Pen{Scene: f.Scene, Centre: r.CutRight(24).Centre(), Color: sprites.Muted})
	r.CutLeft(10)
	f.Label(r, text, scene.Style{})
}

// Amount is a number to type or step. It is whole if its step and bounds are.
type Amount struct {
	Label, Tip               string
	Value, Least, Most, Step float64
	Set                      func(float64)
}

func (a Amount) stepper(by float64) func() {
	const places = 1e6
	next := min(max(math.Round((a.Value+by)*places)/places, a.Least), a.Most)
	if next == a.Value {
		return nil
	}
	return func() { a.Set(next) }
}

// Number adds an amount.
func (f *Form) Number(a Amount) {
	buttonWidth := 26.0
	if f.Finger() {
		buttonWidth = f.Row()
	}
	r := f.Labelled(a.Label, a.Tip)
	f.Button(r.CutLeft(buttonWidth), widget.Button{Label: a.Label + " -", Icon: widget.Minus, Bare: true, Look: widget.Quiet, Do: a.stepper(-a.Step)})
	f.Button(r.CutRight(buttonWidth), widget.Button{Label: a.Label + " +", Icon: widget.Plus, Bare: true, Look: widget.Quiet, Do: a.stepper(a.Step)})
	f.Field(r.Inset(2, 0), widget.Entry{Name: a.Label, Tip: a.Tip, Text: Number(a.Value), Set: func(text string) {
		value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if a.Step == math.Trunc(a.Step) && a.Least == math.Trunc(a.Least) {
			value = math.Round(value)
		}
		if err == nil && value >= a.Least && value <= a.Most {
			a.Set(value)
		} else {
			f.refuse(fmt.Errorf("%q: want a number from %s to %s", text, Number(a.Least), Number(a.Most)))
		}
	}})
}

// Pick chooses a number from 1 up: by a button each, if they fit.
func (f *Form) Pick(label string, chosen, most int, set func(int)) {
	const mostButtons = 5
	if f.rest.Y > f.Bounds().Bottom() || f.rest.Y < -f.Row() {
		f.NextRow()
		return
	}
	names := lists.Make(most, func(i int) string { return strconv.Itoa(i + 1) })
	if most > mostButtons {
		f.Choice(widget.Choice{Label: label, Options: names, Chosen: chosen - 1, Set: func(i int) { set(i + 1) }})
		return
	}
	r := f.Labelled(label, "")
	width := r.W / float64(most)
	for i, name := range names {
		f.Button(r.CutLeft(width).Inset(1, 0), widget.Button{Label: label + ": " + name, Icon: widget.Letters(name), Bare: true, On: i+1 == chosen, Do: func() { set(i + 1) }})
	}
}

// Grid draws buttons as pictures with their labels beneath.
func (f *Form) Grid(buttons []widget.Button) {
	const leastWidth = 54
	height := max(46, f.Row()+8)
	columns := max(int(f.rest.W/leastWidth), 1)
	width := f.rest.W / float64(columns)
	var row scene.Rect
	for i, b := range buttons {
		if i%columns == 0 {
			row = f.rest.CutTop(height)
		}
		cell, picture := row.CutLeft(width).Inset(0.5, 0.5), b.Icon
		b.Bare, b.Look, b.Icon = true, widget.Quiet, func(pen widget.Pen) {
			pen.Centre.Y -= 6
			picture(pen)
		}
		f.Button(cell, b)
		cell.CutBottom(2)
		f.Label(cell.CutBottom(14), b.Label, scene.Style{Size: 11, Align: scene.Centre})
	}
}

// Size sets a width and a height. It keeps the top left where it is.
func (f *Form) Size(size world.Point, most, step float64, set func(world.Point)) {
	f.Number(Amount{Label: "Width", Tip: "Grows and shrinks at the right", Value: size.X, Least: 1, Most: most, Step: step, Set: func(width float64) {
		set(world.Point{X: width, Y: size.Y})
	}})
	f.Number(Amount{Label: "Height", Tip: "Grows and shrinks at the bottom", Value: size.Y, Least: 1, Most: most, Step: step, Set: func(height float64) {
		set(world.Point{X: size.X, Y: height})
	}})
}
