package widget

import (
	"slices"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/sprites"
)

const mostNotices = 3

// Notice is a short message that goes away by itself.
type Notice struct {
	Text   string
	Failed bool
	left   time.Duration
	// undoable says that it tells of an act, and is untrue once that is undone.
	undoable bool
}

// Notices is the messages on show, oldest first.
type Notices struct {
	List  []Notice
	fresh bool
}

// Say posts a message.
func (n *Notices) Say(text string) { n.post(Notice{Text: text, left: 3 * time.Second}) }

// Announce posts a message about an act that can be undone.
func (n *Notices) Announce(text string) {
	n.Say(text)
	n.List[len(n.List)-1].undoable = true
}

// Retract takes down what has been announced.
func (n *Notices) Retract() { n.remove(func(old Notice) bool { return old.undoable }) }

// Fail posts an error, which stays longer.
func (n *Notices) Fail(err error) {
	n.post(Notice{Text: err.Error(), Failed: true, left: 9 * time.Second})
}

// Report posts an error, and says whether there was none.
func (n *Notices) Report(err error) bool {
	if err != nil {
		n.Fail(err)
	}
	return err == nil
}

func (n *Notices) post(notice Notice) {
	n.Dismiss(notice.Text)
	notice.left += time.Duration(len(notice.Text)) * 40 * time.Millisecond
	n.List = append(n.List[max(len(n.List)-mostNotices+1, 0):], notice)
	n.fresh = true
}

// Dismiss takes down a message, if it is on show.
func (n *Notices) Dismiss(text string) {
	n.remove(func(old Notice) bool { return old.Text == text })
}

func (n *Notices) remove(unwanted func(Notice) bool) {
	before := len(n.List)
	n.List = slices.DeleteFunc(n.List, unwanted)
	n.fresh = n.fresh || len(n.List) < before
}

// TakeFresh reports, once, that a message has been posted or taken down.
func (n *Notices) TakeFresh() (fresh bool) {
	fresh, n.fresh = n.fresh, false
	return fresh
}

// Advance lets time pass, and reports whether a notice went away.
func (n *Notices) Advance(elapsed time.Duration) bool {
	before := len(n.List)
	for i := range n.List {
		n.List[i].left -= elapsed
	}
	n.List = slices.DeleteFunc(n.List, func(notice Notice) bool { return notice.left <= 0 })
	return len(n.List) != before
}

// Notices stacks the messages upwards from the bottom of r, newest lowest, as
// far as they fit. A click dismisses one.
func (ui *UI) Notices(r scene.Rect, n *Notices) {
	style := scene.Style{Color: sprites.White}
	for i, notice := range slices.Backward(n.List) {
		fill, icon := sprites.Ink, Info
		if notice.Failed {
			fill, icon = sprites.Bad, Warning
		}
		text := ui.Hint(notice.Text)
		width := min(ui.Measure(text, style)+1, r.W-52, 560)
		height := ui.ParagraphHeight(text, width, style) + 16
		if height > r.H && i < len(n.List)-1 {
			return
		}
		height = min(height, r.H)
		box := scene.Around(r.CutBottom(height).Centre(), width+52, height)
		r.CutBottom(Gap)
		ui.Area(box, Area{Name: notice.Text, Click: func(scene.Point) { n.Dismiss(notice.Text) }})
		ui.Box(box, Radius+2, fill)
		icon(Pen{ui.Scene, scene.Pt(box.X+20, box.Centre().Y), sprites.White})
		ui.Paragraph(scene.R(box.X+38, box.Y+8, width, box.H-12), text, style)
	}
}
