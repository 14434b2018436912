package app

import (
	"slices"

	"vivarium/game/ui/widget"
)

const (
	frontLabel  = "All levels"
	schoolGroup = "School"
)

// bookcase is a page of the picker, which a card on the front page leads to.
type bookcase struct {
	title, about string
	// cover names the built-in level whose picture it has.
	cover string
	// groups are its shelves. A group that no bookcase names is in the first.
	groups []string
}

var bookcases = []bookcase{
	{
		title: "First steps", about: "Tutorials, and small worlds to try things in.",
		cover: "key-and-door",
	},
	{
		title: "Puzzles", about: "Can you teach her in the few lessons that you are given?",
		cover: "puzzle-thin-ice", groups: []string{"Puzzles"},
	},
	{
		title: "Living worlds", about: "A cat, a nest to build, and mice who need each other.",
		cover: "nest", groups: []string{"Living worlds"},
	},
	{
		title: "Famous experiments", about: "Pavlov's tones, Skinner's boxes and Tolman's mazes.",
		cover: "skinner-box", groups: []string{"Classics", "Pavlov", "Skinner", "Habit or plan", "Textbook gridworlds"},
	},
	{
		title: "The papers", about: "Barto and Sutton's network and Portegys' Mona, figure by figure.",
		cover: "asn-arena", groups: []string{"Barto and Sutton", "Portegys", "Past the papers"},
	},
}

// bookcaseOf indexes the bookcase that has a group.
func bookcaseOf(group string) int {
	return max(slices.IndexFunc(bookcases, func(b bookcase) bool { return slices.Contains(b.groups, group) }), 0)
}

// shelveFront makes the cards that the picker opens on.
func (p *picker) shelveFront() {
	build := p.pageCard("Build your own", "Paint a maze, with keys, doors and traps, and put a mouse in it.", "playground", p.blanks)
	p.school = &card{}
	p.inviting = shelf{title: "Start here", shape: poster, cards: []*card{p.school, p.named["cheese"], p.named["tutorial-trick"], build}}
	p.cases = shelf{title: "More levels"}
	for i, b := range bookcases {
		shelves := slices.DeleteFunc(slices.Clone(p.builtIn), func(s shelf) bool { return s.title == schoolGroup || bookcaseOf(s.title) != i })
		p.cases.cards = append(p.cases.cards, p.pageCard(b.title, b.about, b.cover, shelves...))
	}
}

// pageCard leads to a page of shelves, and has the picture of a built-in level.
func (p *picker) pageCard(title, about, cover string, shelves ...shelf) *card {
	c := &card{entry: entry{open: p.named[cover].open}, title: title, about: about, page: shelves}
	c.choose = func() { p.turnTo(c) }
	return c
}

// turnTo shows a card's page, or with nil the front.
func (p *picker) turnTo(c *card) {
	p.chosen, p.opened, p.scroll = p.opened, c, widget.Scroll{}
}

// page lists the shelves on show, for rows of so many autosaves.
func (p *picker) page(across int) []shelf {
	if p.opened != nil {
		return folded(p.opened.page)
	}
	p.describeSchool()
	own, brains := shelf{title: "Your creatures", cards: p.creatures}, shelf{title: "Your brains", cards: p.brains}
	if p.carried != nil {
		own, brains = p.carried.open, shelf{}
	}
	// The player's own are small, so as to leave the rest in view.
	small := func(shelves ...shelf) []shelf {
		for i := range shelves {
			shelves[i].shape = strip
		}
		return shelves
	}
	front := slices.Concat([]shelf{p.inviting}, small(append(p.autosaveShelves(across), own)...), []shelf{p.cases}, small(shelf{title: "Your files", cards: p.folder}, brains))
	return slices.DeleteFunc(front, func(s shelf) bool { return len(s.cards) == 0 })
}
