package app

import (
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

const (
	searchLabel  = "Search"
	variantsKey  = input.Key('V')
	searchLength = 170
	// narrowHead is the width under which the search has a row of its own.
	narrowHead = 600
)

// search is what the player is looking for among the cards.
type search struct {
	field widget.Field
	text  string
}

func (s *search) entry(ui *widget.UI) widget.Entry {
	entry := widget.Entry{Name: searchLabel, Tip: "Find a level by any of its words  (/)", Text: s.text, Set: func(text string) { s.text = text }}
	// On a touch screen Enter only puts away the keyboard, which hides the cards.
	if !ui.Finger() {
		entry.Passes = []input.Key{input.Enter, input.Down}
	}
	return entry
}

// sought follows the typing, so that cards are found before Enter.
func (s *search) sought(ui *widget.UI) string {
	if typing, typed := ui.Typing(); typed && typing.Name == searchLabel {
		return strings.TrimSpace(typing.Text)
	}
	return strings.TrimSpace(s.text)
}

func (s *search) tool(ui *widget.UI) bar.Tool {
	return bar.Tool{Width: searchLength, Rank: bar.Essential, Draw: func(r scene.Rect) { ui.Field(r, &s.field, s.entry(ui)) }}
}

// handleSearch takes the keys that begin and end a search.
func (p *picker) handleSearch(e input.Event) bool {
	switch {
	case e.Kind == input.Typed && e.Char == input.SearchChar:
		p.app.ui.Focus(&p.search.field, p.search.entry(&p.app.ui))
	case e.Kind == input.KeyDown && e.Key == input.Escape && p.search.text != "":
		p.search.text = ""
	default:
		return false
	}
	return true
}

// found has the cards with every word that is sought, folded or not, and first those that have them in their titles.
func (p *picker) found(sought string) shelf {
	hasAll := func(text string) bool {
		return !slices.ContainsFunc(strings.Fields(strings.ToLower(sought)), func(word string) bool { return !strings.Contains(strings.ToLower(text), word) })
	}
	var titled, others []*card
	for _, s := range slices.Concat(p.builtIn, []shelf{{cards: p.folder}, p.blanks, {cards: p.autosaved}, {cards: p.creatures}}) {
		for _, c := range s.cards {
			if hasAll(c.title) {
				titled = append(titled, c)
			} else if hasAll(strings.Join([]string{c.title, c.about, c.keywords, s.title}, " ")) {
				others = append(others, c)
			}
		}
	}
	cards := append(titled, others...)
	title := "Found: " + widget.Count(len(cards))
	if len(cards) == 0 {
		title = "No level has those words"
	}
	return shelf{title: title, cards: cards, buttons: []widget.Button{{Label: "Show all", Tip: "End the search  (Esc)", Icon: widget.Cross, Look: widget.Quiet, Do: func() { p.search.text = "" }}}}
}

// folded has variants only after a parent that has been unfolded.
func folded(shelves []shelf) []shelf {
	folded := make([]shelf, len(shelves))
	for i, whole := range shelves {
		folded[i].title = whole.title
		for _, c := range whole.cards {
			if c.parent == nil {
				folded[i].cards = append(folded[i].cards, c)
			}
			if c.unfolded {
				folded[i].cards = append(folded[i].cards, c.variants...)
			}
		}
	}
	return folded
}

// fold shows or hides the variants of a card, or those that it is one of.
func (p *picker) fold(c *card) {
	if c.parent != nil {
		c = c.parent
	}
	c.unfolded, p.chosen = !c.unfolded, c
}

// drawFold takes the foot of a card's picture for the button that unfolds it, or for its parent's name.
func (p *picker) drawFold(ui *widget.UI, c placedCard) {
	foot := c.picture().Inset(3, 3)
	switch {
	case c.parent != nil:
		style := scene.Style{Size: 11.5, Color: sprites.Muted, Align: scene.Centre}
		text := "Variant of " + c.parent.title
		tag := foot.CutBottom(20)
		tag.W = min(tag.W, ui.Measure(text, style)+14)
		ui.Card(tag, widget.Radius, sprites.Panel, sprites.Border)
		ui.Label(tag, text, style)
	case len(c.variants) > 0 && p.sought == "" && p.opened != nil:
		b := widget.Button{Label: widget.Count(len(c.variants)) + " variants", Tip: input.Chord{Key: variantsKey}.Tip("Show or hide its controls and variations"), Icon: widget.Plus, On: c.unfolded, Do: func() { p.fold(c.card) }}
		if len(c.variants) == 1 {
			b.Label = "1 variant"
		}
		if c.unfolded {
			b.Icon = widget.Minus
		}
		foot = foot.CutBottom(ui.Row())
		ui.Button(foot.CutRight(min(ui.Width(b), foot.W)), b)
	}
}
