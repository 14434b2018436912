package app

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"vivarium/game/platform/host"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/levels/mazefile"
	"vivarium/sprites"
)

// card is one thing that the picker offers, which is most often a level.
type card struct {
	entry
	title, about string
	// file is the name of one of the player's files.
	file string
	// kept is the player's creature, on a card that is one.
	kept *keeping.Creature
	// choose, if set, is done in place of opening the level, which then only gives the picture.
	choose func()
	// portrait and button, if set, lie over the picture.
	portrait *sprites.Sprite
	button   *widget.Button
	// page is the shelves that the card leads to, if it does.
	page []shelf
	// describe writes title and about, for a card that knows them only once loaded.
	describe  func(*card, *sim.Run)
	thumbnail *image.RGBA
	failure   error
	// keywords is what else a search finds it by.
	keywords string
	// A variant shows only while its parent is unfolded.
	parent   *card
	variants []*card
	unfolded bool
}

// shelf is a heading and its cards.
type shelf struct {
	title string
	cards []*card
	// buttons stand at the right of the heading.
	buttons []widget.Button
	shape   shape
}

// shelves is all that the picker offers.
type shelves struct {
	autosaved, folder, creatures []*card
	// brains are listed only where the player has no other way to delete them.
	brains  []*card
	builtIn []shelf
	// named is the built-in levels, by the names that commands take.
	named map[string]*card
	// school is the first card of all, and has the picture of schoolCover.
	school, schoolCover *card
	// inviting and cases are the front page's own.
	blanks, inviting, cases shelf
	// unread is the folder's files that have yet to be looked into, one a frame.
	unread       []string
	allAutosaves bool
}

// autosaveShelves is one row, unless the player has asked for all. The latest
// run comes first, and after it no lesson gives way to a run that is barely begun.
func (p *picker) autosaveShelves(columns int) []shelf {
	resume, begun := shelf{title: "Where you were"}, shelf{title: "Barely begun"}
	for i, c := range p.autosaved {
		if i > 0 && keeping.IsBrief(c.slot) {
			begun.cards = append(begun.cards, c)
		} else {
			resume.cards = append(resume.cards, c)
		}
	}
	more := len(p.autosaved) - columns
	fold := widget.Button{Label: "Show fewer", Look: widget.Quiet, Do: func() { p.allAutosaves = !p.allAutosaves }}
	if more > 0 && p.allAutosaves {
		resume.buttons = []widget.Button{fold}
		begun.buttons = []widget.Button{{Label: "Delete these…", Icon: widget.Bin, Look: widget.Quiet, Do: func() { p.askToDelete(begun.cards...) }}}
		return []shelf{resume, begun}
	}
	resume.cards = append(resume.cards, begun.cards...)
	if more > 0 {
		fold.Label = widget.Count(more) + " more"
		resume.cards, resume.buttons = resume.cards[:columns], []widget.Button{fold}
	}
	return []shelf{resume}
}

// refresh looks again at the autosaves and the folder.
func (p *picker) refresh() {
	a := p.app
	if p.builtIn == nil {
		p.shelveGallery()
		p.blanks = p.blankShelf()
		p.shelveFront()
	}
	p.folder = nil
	p.shelveAutosaves()
	p.shelveCreatures()
	names, err := a.folder.List()
	a.notices.Report(err)
	p.shelveBrains(names)
	p.unread = slices.DeleteFunc(names, func(name string) bool {
		return !levels.IsLevelName(name) && !mazefile.MayBeMapName(name) && !strings.EqualFold(filepath.Ext(name), keeping.RunExtension)
	})
}

func (p *picker) shelveAutosaves() {
	slots, err := keeping.Autosaves(p.app.folder.Files)
	p.app.notices.Report(err)
	p.autosaved = nil
	for _, slot := range slots {
		p.autosaved = append(p.autosaved, p.autosaveCard(slot))
	}
}

func (p *picker) shelveGallery() {
	gallery, err := levels.Gallery()
	p.app.notices.Report(err)
	p.named = map[string]*card{}
	for _, level := range gallery {
		if len(p.builtIn) == 0 || p.builtIn[len(p.builtIn)-1].title != level.Group {
			p.builtIn = append(p.builtIn, shelf{title: level.Group})
		}
		c := &card{title: level.Name, about: level.About, keywords: level.Source.Name + " " + level.Watch}
		c.entry = *p.app.entryFor(level)
		last := &p.builtIn[len(p.builtIn)-1]
		last.cards, p.named[level.Source.Name] = append(last.cards, c), c
	}
	for _, level := range gallery {
		if c, parent := p.named[level.Source.Name], p.named[level.VariantOf]; parent != nil {
			c.parent, parent.variants = parent, append(parent.variants, c)
		}
	}
}

func (p *picker) autosaveCard(slot host.Slot) *card {
	c := &card{title: slot.Name}
	c.slot = slot.Name
	c.open = func() (*sim.Run, error) {
		data, err := p.app.folder.Recall(slot.Name)
		if err != nil {
			return nil, err
		}
		return sim.Load(slot.Name, data)
	}
	c.describe = func(c *card, run *sim.Run) {
		c.title, c.about = "Go on: "+run.Level().Name, progressOf(run)+"\nLeft on "+slot.Written.Format("2 January at 15:04")+"."
	}
	return c
}

// progressOf says how far a run has come, and what the player has put into it.
func progressOf(run *sim.Run) string {
	c, given := run.Creatures()[0], map[sim.Op]int{}
	for _, command := range run.Commands() {
		given[command.Op]++
	}
	var work []string
	note := func(what string, count int) {
		if count > 0 && len(work) < 2 {
			work = append(work, what+": "+widget.Count(count)+".")
		}
	}
	note("Taught moves", c.AssistedTicks)
	note("Edits", given[sim.OpEdit])
	note("Clicks", given[sim.OpClick]+given[sim.OpWork])
	return fmt.Sprintf("Tick %s, trial %s.\n%s", widget.Count(run.Tick()), widget.Count(c.Trials+1), cmp.Or(strings.Join(work, " "), "No taught moves."))
}

// readNextFile shelves one more file if it is a level or was meant as one, and
// reports whether there was a file left.
func (p *picker) readNextFile() bool {
	if len(p.unread) == 0 {
		return false
	}
	a, name := p.app, p.unread[0]
	p.unread = p.unread[1:]
	data, err := store.ReadOpened(a.folder.Open(name))
	if err != nil || mazefile.IsPictureName(name) && !mazefile.IsPlainPicture(data) {
		return true
	}
	c := &card{title: name, file: name}
	c.open = func() (*sim.Run, error) {
		data, err := store.ReadOpened(a.folder.Open(name))
		if err != nil {
			return nil, err
		}
		return sim.Open(name, data, a.options.Seed)
	}
	switch run, err := sim.Open(name, data, a.options.Seed); {
	case err == nil && sim.IsStored(data):
		c.about = run.Level().Name + "\n" + progressOf(run)
	case err == nil:
		c.title, c.about = run.Level().Name, strings.TrimSuffix(name+": "+run.Level().About, ": ")
	case sim.IsStored(data), mazefile.IsMapName(name), bytes.Contains(data, []byte("[world]")):
		c.fail(err)
	default:
		return true
	}
	p.folder = append(p.folder, c)
	return true
}

func (c *card) fail(err error) { c.failure, c.about = err, err.Error() }

func pixels(width, height float64) image.Point {
	return image.Pt(max(int(math.Round(width)), 1), max(int(math.Round(height)), 1))
}

func (c *card) pictured(width, height float64) bool {
	return c.thumbnail != nil && c.thumbnail.Rect.Size() == pixels(width, height)
}

// prepare loads the level to picture it, at a size in device pixels.
func (c *card) prepare(width, height float64) {
	run, err := c.open()
	if err != nil {
		c.fail(err)
		return
	}
	if c.describe != nil {
		c.describe(c, run)
	}
	size := pixels(width, height)
	c.thumbnail = view.Thumbnail(run, size.X, size.Y)
}

// open plays a card's level, with its neighbours as the playlist.
func (p *picker) open(c *card) {
	a := p.app
	p.chosen = c
	if c.choose != nil {
		c.choose()
		return
	}
	if slices.Contains(p.blanks.cards, c) {
		p.startBlank(c)
		return
	}
	if c.isBrain() {
		p.giveBrain(c)
		return
	}
	if c.kept != nil {
		p.pickUp(c.kept)
		return
	}
	if p.carried != nil && slices.Contains(p.carried.open.cards, c) {
		a.showSession(c.session)
		return
	}
	neighbours := p.folder
	if c.slot != "" {
		neighbours = []*card{c}
		c.session = a.sessionWith(func(s *session) bool { return s.keeper.Slot() == c.slot })
	} else if !slices.Contains(p.folder, c) {
		neighbours = nil
		for _, s := range p.builtIn {
			neighbours = append(neighbours, s.cards...)
		}
	}
	var entries []*entry
	for _, other := range neighbours {
		if other.failure == nil || other == c {
			entries = append(entries, &other.entry)
		}
	}
	visited := p.carried == nil && c.slot == "" && (c.session != nil || c.left.Slot != "")
	a.playAll(entries, slices.Index(entries, &c.entry))
	switch {
	case visited && c.session != nil && c.session.run.End() > 0:
		a.notices.Say("As you left it. Shift+R starts over.")
	case a.screen == p && c.slot != "":
		// Another window may have gone on from it, under a new name.
		p.refresh()
	}
}
