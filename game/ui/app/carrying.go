package app

import (
	"bytes"
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/platform/host"
	"vivarium/game/sim"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/app/tutor"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// carried is a creature for whom the player is choosing a level.
type carried struct {
	brain *sim.StoredBrain
	// slot is where she is kept. She is carried even if storage has failed.
	slot string
	// source is the session that she was just taken from, or nil.
	source *session
	// open is the levels in memory that may have no other card.
	open shelf
	// taught says that she is to have a level's scripted lessons.
	taught bool
	name   widget.Field
}

func basketIcon(p widget.Pen) {
	p.Frame(-8, -3, 16, 11)
	p.Line(-3.5, -3, -3.5, -7, 3.5, -7, 3.5, -3)
}

// takeAlong makes the selected creature the player's own, and asks where she is to go.
func (s *session) takeAlong() {
	// A gesture under way may yet change the run.
	s.app.ui.Reset()
	s.toEnd()
	if s.selected.Creature().Self.ID == "" && !s.teacher.Do(sim.Name(s.selected.Index(), s.app.picker.newIdentity(s.selected.Index()))) {
		return
	}
	if s.untouched() {
		// A pupil who has only looked into the level is not yet kept as she is here.
		s.keeper.AssumeUnkept()
	}
	c := &carried{source: s}
	if s.notices.Report(c.pack()) {
		s.app.showPicker()
		s.app.picker.carry(c)
	}
}

// pack takes her from her source as she now is.
func (c *carried) pack() (err error) {
	run, id := c.source.run, c.source.selected.Creature().Self.ID
	named := run.Named()
	her := named[slices.IndexFunc(named, func(other *sim.Creature) bool { return other.Self.ID == id })]
	c.slot = keeping.SlotOf(run, her)
	c.brain, err = her.ExportBrain()
	return err
}

func (p *picker) pickUp(kept *keeping.Creature) {
	brain, err := keeping.RecallCreature(p.app.folder.Files, kept.Slot)
	if p.app.notices.Report(err) {
		p.carry(&carried{brain: brain, slot: kept.Slot})
	} else {
		// Another window may have gone on with her.
		p.shelveCreatures()
	}
}

// adopt keeps the creature of a brain file, and asks where she is to go.
func (p *picker) adopt(name string, data []byte) {
	a, slot := p.app, keeping.SlotOfFile(data)
	brain, err := keeping.RecallCreature(a.folder.Files, slot)
	if err != nil {
		brain, err = sim.ReadBrain(name, data)
	}
	if !a.notices.Report(err) {
		return
	}
	if brain.ID == "" {
		brain.Identity = p.newIdentity(0)
	}
	a.notices.Report(keeping.KeepCreature(a.folder.Files, slot, brain))
	p.carry(&carried{brain: brain, slot: slot})
}

func (p *picker) carry(c *carried) {
	c.open.title = "Open now"
	for _, e := range p.app.playlist.entries {
		if s := e.session; s != nil && s != c.source && s.keeper.Slot() == "" {
			open := func() (*sim.Run, error) { return s.run, nil }
			c.open.cards = append(c.open.cards, &card{entry: entry{open: open, session: s}, title: s.run.Level().Name, about: s.run.Level().About})
		}
	}
	p.turnTo(nil)
	p.carried, p.chosen, p.search.text = c, nil, ""
}

// setDown is called as a level is opened. Whoever is carried comes into it.
func (p *picker) setDown(s *session) {
	c := p.carried
	if c == nil {
		s.followKept()
		return
	}
	p.carried = nil
	s.toEnd()
	if s.welcome(s.seatFor(c.brain), c.brain, c.slot, c.taught) && c.source != nil && c.source != s {
		c.source.tutor.Did(tutor.DidAlong)
		c.source.keeper.AutosaveNow()
	}
}

// back puts down a creature who was picked up here, and otherwise returns to the level.
func (p *picker) back() {
	c := p.carried
	p.carried = nil
	if c != nil && c.source == nil {
		p.shelveCreatures()
		return
	}
	p.app.show(p.app.play)
	p.app.play.followKept()
}

// relabel gives the one who is carried another name or colour.
func (p *picker) relabel(identity sim.Identity) {
	a, c := p.app, p.carried
	if c == nil || identity == c.brain.Identity || !a.notices.Report(identity.Check()) {
		return
	}
	if s := c.source; s == nil {
		c.brain.Identity = identity
		a.notices.Report(keeping.KeepCreature(a.folder.Files, c.slot, c.brain))
	} else if s.teacher.Do(sim.Name(s.selected.Index(), identity)) {
		s.keeper.AutosaveNow()
		a.jobs.Wait()
		a.notices.Report(c.pack())
		p.shelveAutosaves()
	}
}

func (p *picker) exportCarried() {
	var data bytes.Buffer
	brain, folder := p.carried.brain, &p.app.folder
	if folder.Notices.Report(brain.Save(&data)) {
		folder.Saved(host.WriteNew(folder.Files, keeping.PlainStem(strings.ToLower(brain.Name)), ".brain", data.Bytes()))
	}
}

// drawCarried takes the top of r for her name and colour, and what can be done with her.
func (p *picker) drawCarried(ui *widget.UI, r *scene.Rect, margin float64) {
	const inset, headHeight = 8, 26
	c := p.carried
	width := r.W - 2*margin - 4 - 2*inset
	rows := bar.Wrap(ui, width, p.carriedTools(ui))
	r.CutTop(widget.Gap)
	sheet := r.CutTop(headHeight+float64(len(rows))*(ui.Row()+4)+2*inset).Inset(margin+2, 0)
	ui.Card(sheet, widget.Radius+2, sprites.AccentSoft, sprites.Accent)
	inside := sheet.Inset(inset, inset)
	head := inside.CutTop(headHeight).Inset(4, 0)
	head.CutLeft(ui.Label(head, "Choose a level for "+c.brain.Name, scene.Style{Size: 16, Bold: true}) + 16)
	if head.W > 120 {
		ui.Area(head, widget.Area{Tip: travelsOf(&c.brain.Past)})
		ui.Label(head, travelsOf(&c.brain.Past), scene.Style{Size: 13, Color: sprites.Muted})
	}
	for _, tools := range rows {
		inside.CutTop(4)
		bar.Draw(ui, inside.CutTop(ui.Row()), tools...)
	}
}

func (p *picker) carriedTools(ui *widget.UI) []bar.Tool {
	c := p.carried
	rename := func(name string) {
		identity := c.brain.Identity
		identity.Name = strings.TrimSpace(name)
		p.relabel(identity)
	}
	tools := []bar.Tool{
		{Width: ui.Row() + 8, Draw: func(r scene.Rect) { ui.Sprite(view.Portrait(c.brain.Learner, c.brain.Identity), r.Centre(), r.W) }},
		{Width: 170, Draw: func(r scene.Rect) {
			ui.Field(r, &c.name, widget.Entry{Name: "Her name", Tip: "Type a name for her", Text: c.brain.Name, Set: rename})
		}},
	}
	paint := func(colour string) {
		identity := c.brain.Identity
		identity.Colour = colour
		p.relabel(identity)
	}
	for _, swatch := range view.Swatches(c.brain.Colour, paint) {
		tools = append(tools, bar.Tool{Button: swatch})
	}
	lessons := widget.Toggle{
		Label: "Scripted lessons", Tip: "Let a level's own teacher lead her, if it has one. Otherwise she is on her own.",
		On: c.taught, Set: func(on bool) { c.taught = on },
	}
	tools = append(tools,
		bar.Tool{Width: ui.Measure(lessons.Label, scene.Style{}) + 56, Apart: true, Draw: func(r scene.Rect) { ui.Toggle(r, lessons) }},
		bar.Tool{Button: widget.Button{Label: "Export", Tip: "Write her to a brain file", Icon: widget.Save, Do: p.exportCarried}, Apart: true},
		bar.Tool{Button: widget.Button{Label: "Not now", Tip: "She stays among your creatures  (Esc)", Icon: widget.Cross, Do: p.back}})
	for i := range tools {
		tools[i].Rank = bar.Essential
	}
	return tools
}
