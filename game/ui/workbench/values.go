package workbench

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/levels/document"
	"vivarium/levels/schema"
	"vivarium/world"
	"vivarium/world/lists"
)

// drawValue adds the controls for a key that is no table.
func (s *Sheet) drawValue(f *Form, p schema.Property) {
	switch {
	case p.Style == schema.Prose:
		const labelWidth = 52
		r := f.NextRow()
		f.Label(r.CutLeft(labelWidth), Label(p), scene.Style{})
		// A field has room for only the first few words.
		p.Help = cmp.Or(textOf(p.Value), p.Help)
		s.drawTyped(f, r, p)
	case p.Style == schema.Condition:
		s.drawCondition(f, p)
	case p.Style == schema.Senses:
		s.drawSenses(f, p)
	case p.Style == schema.Schedule:
		s.drawSchedule(f, p)
	case p.Style == schema.Measure:
		s.drawMeasure(f, p)
	case p.Style == schema.Map:
		s.drawMap(f, p)
	case p.Type == document.FlagType:
		on := textOf(cmp.Or(p.Value, p.Default)) == "true"
		f.Toggle(widget.Toggle{Label: caption(p), Name: Label(p), Tip: p.Help, On: on, Set: func(on bool) { s.set(p, strconv.FormatBool(on)) }})
	case p.Type == document.PointType:
		s.drawPlaces(f, p)
	case p.Chooses() && p.List:
		s.drawNames(f, p)
	case p.Chooses():
		s.drawChoice(f, p, textOf(p.Value), func(word string) { s.setWords(p, word) })
	default:
		s.drawTyped(f, room(f, p), p)
	}
}

// caption is the label beside a control. A change has its path on the line above.
func caption(p schema.Property) string {
	if p.Change {
		return "becomes"
	}
	return Label(p)
}

func room(f *Form, p schema.Property) scene.Rect { return f.Labelled(caption(p), p.Help) }

func textOf(value *document.Node) string {
	if value == nil {
		return ""
	}
	return value.Text
}

// blank says what holds without the key.
func blank(p schema.Property) string {
	switch {
	case p.Blank != "":
		return p.Blank
	case p.Default != nil:
		return textOf(p.Default)
	case p.Type == document.NumberType:
		return "0"
	}
	return "none"
}

// setWords takes the key out if there are none.
func (s *Sheet) setWords(p schema.Property, words ...string) {
	var quoted []string
	for _, word := range words {
		if word = strings.TrimSpace(word); word != "" {
			quoted = append(quoted, document.Quote(word))
		}
	}
	if len(quoted) == 0 {
		s.set(p, "")
		return
	}
	s.set(p, schema.Write(quoted))
}

// drawTyped is for words and numbers, with commas between those of a list.
func (s *Sheet) drawTyped(f *Form, r scene.Rect, p schema.Property) {
	f.Field(r, widget.Entry{Name: Label(p), Blank: blank(p), Tip: p.Help, Text: strings.Join(p.Words(), ", "), Set: func(text string) {
		words := []string{text}
		if p.List {
			words = strings.Split(text, ",")
		}
		if p.Type == document.TextType || strings.TrimSpace(text) == "" {
			s.setWords(p, words...)
			return
		}
		for i, word := range words {
			words[i] = document.ParseValue(strings.TrimSpace(word)).String()
		}
		s.set(p, schema.Write(words))
	}})
}

// drawPlaces takes places that are typed, as in "3, 4; 5, 6", or clicked.
func (s *Sheet) drawPlaces(f *Form, p schema.Property) {
	write := func(p schema.Property, places []string) {
		value := strings.Join(places, ", ")
		if p.List && len(places) > 0 {
			s.set(p, "["+value+"]")
		} else {
			s.set(p, value)
		}
	}
	placesOf := func(p schema.Property) []string { return lists.Map(p.Values(), (*document.Node).String) }
	r, picking := room(f, p), s.selection.Tool == PickPlace && slices.Equal(s.picking, p.Path)
	f.Button(r.CutRight(f.Row()), widget.Button{Label: "Point to " + Label(p), Tip: "Click the place in the world", Icon: widget.Flag, Bare: true, Look: widget.Quiet, On: picking, Do: func() {
		s.EndPicking()
		if picking {
			return
		}
		s.laidDown = s.selection.Tool
		s.selection.Tool, s.picking, s.pick = PickPlace, p.Path, func(place world.Point) {
			now, found := s.find(p.Path)
			if found && p.List {
				write(now, append(placesOf(now), place.String()))
				return
			}
			s.EndPicking()
			if found {
				write(now, []string{place.String()})
			}
		}
	}})
	bare := strings.NewReplacer("[", "", "]", "")
	f.Field(r, widget.Entry{Name: Label(p), Blank: cmp.Or(p.Blank, "x, y"), Tip: p.Help, Text: bare.Replace(strings.Join(placesOf(p), "; ")), Set: func(text string) {
		var places []string
		for pair := range slices.Chunk(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("[](),; ", r) }), 2) {
			places = append(places, List(pair, func(number string) string { return document.ParseValue(number).String() }))
		}
		if !p.List && len(places) > 1 {
			places = []string{"[" + strings.Join(places, ", ") + "]"}
		}
		write(p, places)
	}})
}

// drawChoice offers the key's words, and "" if it can be left out.
func (s *Sheet) drawChoice(f *Form, p schema.Property, word string, set func(string)) {
	words := slices.Clone(s.schemaFor(p.Path).Choices(p))
	if word = cmp.Or(word, textOf(p.Default)); word != "" && !slices.Contains(words, word) {
		words = append(words, word)
	}
	options := slices.Clone(words)
	if p.Default == nil && !p.Required && !p.Change {
		words, options = slices.Insert(words, 0, ""), slices.Insert(options, 0, blank(p))
	}
	f.UI.Choice(room(f, p), widget.Choice{Label: Label(p), Tip: p.Help, Bare: true, Options: options, Chosen: slices.Index(words, word), Set: func(i int) { set(words[i]) }})
}

// drawMenu is a button that offers words.
func drawMenu(f *Form, r scene.Rect, b widget.Button, words []string, choose func(string)) {
	b.Icon, b.Look = widget.Plus, widget.Quiet
	if len(words) > 0 {
		b.Do = func() {
			items := lists.Map(words, func(word string) widget.Item { return widget.Item{Label: word, Do: func() { choose(word) }} })
			f.OpenMenu(r, items)
		}
	}
	r.W = min(r.W, f.Width(b))
	f.Button(r, b)
}

// chips has a button for each word, which takes it out.
func chips(words []string, set func([]string)) (buttons []widget.Button) {
	for i, word := range words {
		buttons = append(buttons, widget.Button{Label: word, Tip: "Take it out", Icon: widget.Cross, Do: func() { set(slices.Delete(slices.Clone(words), i, i+1)) }})
	}
	return buttons
}

func (s *Sheet) drawNames(f *Form, p schema.Property) {
	words, set := p.Words(), func(words []string) { s.setWords(p, words...) }
	drawMenu(f, room(f, p), widget.Button{Label: Label(p), Tip: p.Help, Bare: true}, s.schemaFor(p.Path).Choices(p), func(word string) { set(append(words, word)) })
	if len(words) > 0 {
		f.Buttons(chips(words, set)...)
	}
}
