package workbench

import (
	"cmp"
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/levels/document"
	"vivarium/levels/schema"
	"vivarium/sprites"
	"vivarium/world/lists"
)

// Label is what the sheet calls a key: its name in the level reference, or for a
// change in a `set`, its whole path.
func Label(p schema.Property) string {
	if p.Change {
		return document.JoinKey(p.Target...)
	}
	return widget.Capital(strings.ReplaceAll(p.Name, "_", " "))
}

// Title is what the sheet calls a table.
func Title(p schema.Property) string {
	if !p.Item {
		return Label(p)
	}
	key := p.Path[len(p.Path)-1]
	words := cmp.Or(p.Value.Child("name"), p.Value.Child("says"), p.Value.Child("say"), p.Value.Child("kind"), p.Value.Child("learner"))
	switch {
	case p.Gives == schema.Groups:
		return key
	case p.Value.Child("stimuli") != nil:
		return key + "  " + schema.JoinTerms(schema.Property{Value: p.Value.Child("stimuli")}.Words())
	case words == nil:
		return noun(p) + " " + key
	}
	return key + "  " + words.Text
}

// noun is one of a list's tables.
func noun(list schema.Property) string {
	return strings.NewReplacer("agent", "creature", "groups", "group", "legend", "symbol").Replace(list.Name)
}

// DrawKeys adds controls for some keys of the table at a path, in the order given.
func (s *Sheet) DrawKeys(f *Form, table []string, names ...string) {
	for _, name := range names {
		if p, found := s.find(append(slices.Clip(table), name)); found {
			s.drawProperty(f, p)
		}
	}
}

// DrawTable adds controls for all but some keys of the table at a path.
func (s *Sheet) DrawTable(f *Form, path []string, except ...string) {
	table, found := s.find(path)
	if !found {
		return
	}
	// Tables come last, as each has a heading under which nothing else belongs.
	for _, headed := range [...]bool{false, true} {
		for _, p := range s.schemaFor(path).Within(table) {
			if (p.Holds() && (p.List || p.Style == schema.Changes)) == headed && !slices.Contains(except, p.Name) {
				s.drawProperty(f, p)
			}
		}
	}
}

// MoreButton opens a page with every key of the table at a path.
func (s *Sheet) MoreButton(path ...string) widget.Button {
	return widget.Button{Label: "All keys", Icon: widget.More, Do: func() { s.Open(path...) }}
}

// DrawHitch takes the foot of r to say why edits wait, if any do.
func (s *Sheet) DrawHitch(ui *widget.UI, r *scene.Rect) {
	hitch := s.Hitch()
	if hitch == nil {
		return
	}
	text, style := "Not yet in the level: "+hitch.Error()+".", scene.Style{Size: 12.5, Color: sprites.White}
	box := r.CutBottom(min(ui.ParagraphHeight(text, r.W-20, style)+ui.Row()+3*widget.Gap, r.H*0.6))
	ui.Fill(box, sprites.Bad)
	box = box.Inset(10, widget.Gap)
	ui.Flow(box.CutBottom(ui.Row()), widget.Button{Label: "Take it back", Icon: widget.Undo, Do: s.dropWaiting})
	ui.Paragraph(box, text, style)
}

// DrawPage draws the table that was opened last.
func (s *Sheet) DrawPage(f *Form) {
	path := s.pages[len(s.pages)-1]
	table, found := s.find(path)
	head := f.NextRow()
	f.Button(head.CutLeft(f.Row()+2), widget.Button{Label: "Back", Tip: "Back  (Esc)", Icon: widget.Previous, Bare: true, Do: s.Back})
	head.CutLeft(widget.Gap)
	if !found {
		f.Label(head, "This is no longer there.", scene.Style{Color: sprites.Muted})
		return
	}
	f.Label(head, Title(table), scene.Style{Bold: true})
	if table.Item && table.Gives != "" {
		f.Field(f.Labelled("Name", ""), widget.Entry{Name: "Name", Text: Title(table), Set: func(name string) { s.rename(table, name) }})
	}
	s.DrawTable(f, path)
	if table.Item {
		f.Space()
		f.Buttons(s.itemButtons(table)...)
	}
}

func (s *Sheet) itemButtons(item schema.Property) []widget.Button {
	buttons := []widget.Button{{Label: "Delete", Icon: widget.Bin, Do: func() {
		if !s.remove(item) {
			return
		}
		if len(s.waiting) > 0 && len(s.pages) == 1 {
			s.history.Refuse(s.hitch)
			s.dropWaiting()
			return
		}
		s.Back()
	}}}
	list, _ := s.find(item.Path[:len(item.Path)-1])
	items := s.schemaFor(item.Path).Within(list)
	at := slices.IndexFunc(items, func(other schema.Property) bool { return slices.Equal(other.Path, item.Path) })
	if item.Keyed || !isProcedure(item.Path) || at < 0 {
		return buttons
	}
	for i, way := range [...]int{-1, 1} {
		b := widget.Button{Label: [...]string{"Earlier", "Later"}[i], Icon: widget.Arrow(0, float64(way)), Bare: true}
		b.Tip = b.Label
		if at+way >= 0 && at+way < len(items) {
			b.Do = func() { s.swap(item, items[at+way]) }
		}
		buttons = append(buttons, b)
	}
	return buttons
}

func (s *Sheet) drawProperty(f *Form, p schema.Property) {
	sch := s.schemaFor(p.Path)
	// A key with nothing to choose from, such as a swap with no landmarks, is only clutter.
	void := p.Style == schema.Plain && (p.Chooses() && len(sch.Choices(p)) == 0 || p.Holds() && !p.List && len(sch.Within(p)) == 0)
	switch {
	case p.Value == nil && (p.Idle || void):
	case p.Style == schema.Changes:
		s.drawChanges(f, p)
	case p.Holds() && p.List:
		s.drawList(f, p)
	case p.Holds():
		written := lists.Filter(sch.Within(p), func(key schema.Property) bool { return key.Value != nil })
		given := lists.Map(written, func(key schema.Property) string { return key.Name })
		f.Button(f.Labelled(Label(p), p.Help), widget.Button{Label: Label(p) + "…", Tip: cmp.Or(strings.Join(given, ", "), p.Help), On: len(given) > 0, Do: func() { s.Open(p.Path...) }})
	default:
		s.drawValue(f, p)
		if s.history.Scripted(keyOf(sch.Level, p.Path)) {
			f.Note("A phase has set this, so you are editing that phase's.")
		}
	}
}

func (s *Sheet) drawList(f *Form, list schema.Property) {
	const mostShown = 200
	if !list.Change {
		f.Heading(Label(schema.Property{Key: document.Key{Name: noun(list) + "s"}}))
	}
	items := s.schemaFor(list.Path).Within(list)
	for _, item := range items[:min(len(items), mostShown)] {
		f.Subpage(Title(item), func() { s.Open(item.Path...) })
	}
	if list.Keyed {
		f.Field(f.NextRow(), widget.Entry{Name: "Add a " + noun(list), Blank: "Type a new " + noun(list), Tip: list.Help, Set: func(name string) { s.add(list, name) }})
		return
	}
	f.Buttons(widget.Button{Label: "Add a " + noun(list), Tip: list.Help, Icon: widget.Plus, Look: widget.Quiet, Do: func() { s.add(list, "") }})
}

func (s *Sheet) drawChanges(f *Form, set schema.Property) {
	f.Heading("Changes")
	for _, p := range s.Schema().Within(set) {
		row := f.NextRow()
		f.Button(row.CutRight(f.Row()), widget.Button{Label: "Drop " + Label(p), Tip: "Drop this change", Icon: widget.Cross, Bare: true, Look: widget.Quiet, Do: func() { s.remove(p) }})
		f.Area(row, widget.Area{Tip: Label(p)})
		f.Label(row, Label(p), scene.Style{Size: 12.5, Bold: true})
		s.drawProperty(f, p)
	}
	anchor := f.NextRow()
	f.Flow(anchor, widget.Button{Label: "Add a change", Tip: set.Help, Icon: widget.Plus, Look: widget.Quiet, Do: func() {
		s.offerChanges(f.UI, anchor, set, s.Schema().Root())
	}})
}

// offerChanges leads through the level's tables, one menu each, to a key for a `set`.
func (s *Sheet) offerChanges(ui *widget.UI, anchor scene.Rect, set, table schema.Property) {
	sch := s.Schema()
	var items []widget.Item
	enter := func(label string, p schema.Property) {
		items = append(items, widget.Item{Label: label, Icon: widget.Next, Do: func() { s.offerChanges(ui, anchor, set, p) }})
	}
	change := func(label string, p schema.Property) {
		items = append(items, widget.Item{Label: label, Do: func() {
			if !slices.ContainsFunc(sch.Within(set), func(old schema.Property) bool { return slices.Equal(old.Target, p.Target) }) {
				s.edit(set.Path, func(d *Draft) { d.put(sch, schema.ChangePath(set.Path, p.Target), sch.Sample(p)) })
			}
		}})
	}
	if table.List && !table.Keyed {
		enter("Every "+noun(table), table.Every())
		change("The whole list", table)
	}
	for _, p := range sch.Within(table) {
		// A phase cannot change the phases, and nothing changes the level's words or claims.
		top := len(table.Path) == 0
		switch {
		case top && (!p.Holds() || p.Value == nil || isProcedure(p.Path) && (p.Name != "phase" || set.Path[0] == "phase")):
		case p.Style == schema.Changes:
			for _, inner := range sch.Within(p) {
				label := Label(inner)
				inner.Target = slices.Concat(p.Target, inner.Path[len(p.Path):])
				change(label, inner)
			}
		case p.Holds() && (p.List || len(sch.Within(p)) > 0):
			enter(Title(p), p)
		case !p.Holds() && !p.Idle && p.Uses != schema.Worlds:
			change(Label(p), p)
		}
	}
	ui.OpenMenu(anchor, items)
}
