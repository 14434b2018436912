package app

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

const (
	cardWidth, cardGap = 224.0, 14.0
	// cardWords is the height of a card's words.
	cardWords = 102.0
)

// shape is how a shelf's cards are laid out.
type shape uint8

const (
	// A tile has its picture over its words, and a poster is a larger one.
	tile shape = iota
	poster
	// A strip has its picture beside its words.
	strip
)

// grid is the cards of one shape in some room.
type grid struct {
	shape   shape
	columns int
	size    scene.Point
}

// grid makes strips of tiles where there is room for only one across, as on a phone.
func (s shape) grid(width, height float64) grid {
	const stripWidth, posterWidth = 340, 170
	fit := func(least float64) int { return max(int((width+cardGap)/(least+cardGap)), 1) }
	g := grid{shape: s, columns: fit(cardWidth)}
	switch {
	case s == strip || g.columns == 1:
		g.shape, g.columns = strip, fit(stripWidth)
	case s == poster:
		g.columns = min(fit(posterWidth)/2*2, 4)
	}
	g.size.X = (width+cardGap)/float64(g.columns) - cardGap
	g.size.Y = [...]float64{
		tile: math.Round(min(g.size.X*0.56, height*0.36) + cardWords), poster: math.Round(min(g.size.X*0.64, height*0.36) + cardWords),
		strip: cardWords + 6,
	}[g.shape]
	return g
}

type placedCard struct {
	*card
	rect  scene.Rect
	shape shape
}

// halves divides a card between its picture and its words.
func (c placedCard) halves() (picture, words scene.Rect) {
	words = c.rect
	if c.shape == strip {
		picture = words.CutLeft(min(words.H*1.3, words.W*0.36))
	} else {
		picture = words.CutTop(words.H - cardWords + 5)
	}
	return picture, words
}

func (c placedCard) picture() scene.Rect {
	half, _ := c.halves()
	return half.Inset(5, 5)
}

// words is where a card's title goes, and what the level is about.
func (c placedCard) words() (title, about scene.Rect) {
	_, about = c.halves()
	if c.shape == strip {
		about = about.Inset(6, 5)
	} else {
		about = scene.R(about.X+11, about.Y-2, about.W-22, cardWords-6)
	}
	title = about.CutTop(25)
	return title, about
}

// styles shrinks a long title towards the card's width, as far as it stays legible.
func (c placedCard) styles(ui *widget.UI) (title, about scene.Style) {
	title, about = scene.Style{Size: 15, Bold: true}, scene.Style{Size: 12.5, Color: sprites.Muted}
	if c.shape == poster && c.rect.W > cardWidth {
		title.Size, about.Size = 19, 14.5
	}
	room, _ := c.words()
	for title.Size > 12 && ui.Measure(c.title, title) > room.W {
		title.Size--
	}
	return title, about
}

func (p *picker) drawCard(ui *widget.UI, c placedCard) {
	const radius = widget.Radius + 3
	picture := c.picture()
	title, caption := c.words()
	titleStyle, aboutStyle := c.styles(ui)
	// The name is on the words alone, as the picture may have a button on it.
	area := widget.Area{Tip: ui.TipIfCut(caption, c.about, aboutStyle), Click: func(scene.Point) { p.open(c.card) }}
	pictured, worded := c.halves()
	hover := ui.Area(pictured, area).Hover
	area.Name = c.title
	hover = ui.Area(worded, area).Hover || hover
	ui.Box(c.rect.Move(scene.Pt(0, 2)), radius, sprites.Shadow.Fade(0.6))
	ui.Card(c.rect, radius, sprites.Panel, sprites.Border)
	if c.thumbnail != nil {
		ui.Image(c.thumbnail, picture, sprites.White)
	} else {
		ui.Box(picture, widget.Radius, sprites.Well)
	}
	if c.kept != nil {
		ui.Sprite(view.Portrait(c.kept.Learner, c.kept.Identity), picture.Centre(), picture.H*0.9)
	} else if c.isBrain() {
		ui.Sprite(sprites.Sprite{Kind: sprites.Mouse}.Facing(0), picture.Centre(), picture.H*0.7)
	} else if c.failure != nil {
		widget.Warning(widget.Pen{Scene: ui.Scene, Centre: picture.Centre(), Color: sprites.Bad})
	} else if p.wanting == nil && !c.pictured(picture.W*ui.Scale(), picture.H*ui.Scale()) {
		p.wanting = &c
	}
	if c.card == p.chosen {
		ui.Outline(c.rect.Inset(-2, -2), radius+2, 3, sprites.Accent)
	} else if hover {
		ui.Outline(c.rect, radius, 2, sprites.Accent.Fade(0.6))
	}
	p.drawFold(ui, c)
	c.drawPupil(ui)
	ui.Label(title, c.title, titleStyle)
	ui.Paragraph(caption, c.about, aboutStyle)
	if p.canDelete(c.card) {
		bin := widget.Button{Label: "Delete " + c.title, Tip: "Delete this " + c.noun() + "  (Delete)", Icon: widget.Bin, Bare: true, Do: func() { p.askToDelete(c.card) }}
		ui.Button(scene.R(picture.Right()-ui.Row()-3, picture.Y+3, ui.Row(), ui.Row()), bin)
	}
}
