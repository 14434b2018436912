package workbench

import (
	"cmp"
	"slices"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/levels/document"
	"vivarium/levels/schema"
	"vivarium/sprites"
)

// terms lists all that a case of a condition can ask for.
func (s *Sheet) terms() (terms []string) {
	for _, name := range s.schemaFor(nil).FactNames() {
		terms = append(terms, name, "not "+name)
	}
	return terms
}

// drawCase has a row for each term of one case. The last row adds another.
func (s *Sheet) drawCase(f *Form, name, lead, tip, text, empty string, set func(string)) {
	terms, all := schema.Terms(text), append([]string{empty}, s.terms()...)
	if name != "While" {
		all = append(all, "never")
	}
	for i := range max(len(terms), 1) {
		r, options, chosen := f.Labelled(lead, tip), slices.Clone(all), 0
		if i > 0 || len(terms) > 1 {
			options[0] = "take it out"
		}
		if i < len(terms) {
			if chosen = slices.Index(options, terms[i]); chosen < 0 {
				chosen, options = len(options), append(options, terms[i])
			}
		}
		if i == len(terms)-1 {
			drawMenu(f, r.CutRight(f.Row()), widget.Button{Label: name + " and", Tip: "Ask for something more as well", Bare: true}, s.terms(), func(term string) {
				set(schema.JoinTerms(append(terms, term)))
			})
		}
		f.UI.Choice(r, widget.Choice{Label: name + strings.Repeat(" +", i), Tip: tip, Bare: true, Options: options, Chosen: chosen, Set: func(option int) {
			set(schema.JoinTerms(slices.Concat(terms[:i], options[max(option, 1):option+1], terms[min(i+1, len(terms)):])))
		}})
		lead = "    and"
	}
}

func (s *Sheet) drawCondition(f *Form, p schema.Property) {
	cases := p.Words()
	for i := range max(len(cases), 1) {
		text, lead, empty := "", caption(p), "always"
		if i < len(cases) {
			text = cases[i]
		}
		if len(cases) > 1 {
			empty = "take it out"
		}
		if i > 0 {
			lead = "or"
		}
		s.drawCase(f, Label(p)+strings.Repeat(" or", i), lead, p.Help, text, empty, func(text string) {
			if len(cases) <= 1 && text == "" && (p.Required || p.Change) {
				text = "always"
			}
			s.setWords(p, slices.Concat(cases[:i], []string{text}, cases[min(i+1, len(cases)):])...)
		})
	}
	if len(cases) > 0 {
		drawMenu(f, f.Labelled("", ""), widget.Button{Label: "Or when", Tip: "Add another case in which it works"}, s.terms(), func(term string) { s.setWords(p, append(cases, term)...) })
	}
}

func (s *Sheet) drawMeasure(f *Form, p schema.Property) {
	head, while, _ := strings.Cut(textOf(p.Value), " while ")
	takesWhile := func(head string) bool {
		_, err := levels.ParseMeasure(head + " while always")
		return err == nil && len(s.terms()) > 0
	}
	set := func(head, while string) {
		if while != "" && takesWhile(head) {
			head += " while " + while
		}
		s.setWords(p, head)
	}
	s.drawChoice(f, p, head, func(head string) { set(head, while) })
	if takesWhile(head) {
		s.drawCase(f, "While", "While", "Only the ticks that begin so are counted", while, "always", func(while string) { set(head, while) })
	}
}

var schedules = []struct{ code, name, unit, size string }{
	{"FR", "fixed ratio", "Presses", "1"},
	{"VR", "variable ratio", "Mean presses", "5"},
	{"FI", "fixed interval", "Ticks", "20"},
	{"VI", "variable interval", "Mean ticks", "20"},
	{"never", "never", "", ""},
}

func (s *Sheet) drawSchedule(f *Form, p schema.Property) {
	text, chosen := strings.ToUpper(strings.TrimSpace(cmp.Or(textOf(p.Value), "FR 1"))), len(schedules)-1
	var options []string
	for i, schedule := range schedules {
		options = append(options, schedule.name)
		if strings.HasPrefix(text, schedule.code) {
			chosen = i
		}
	}
	f.UI.Choice(room(f, p), widget.Choice{Label: Label(p), Tip: p.Help, Bare: true, Options: options, Chosen: chosen, Set: func(i int) {
		if i != chosen {
			s.setWords(p, schedules[i].code+" "+schedules[i].size)
		}
	}})
	if now := schedules[chosen]; now.unit != "" {
		size, _ := document.ParseValue(strings.TrimSpace(text[len(now.code):])).Float()
		f.Number(Amount{Label: now.unit, Tip: "For each pellet", Value: size, Least: 1, Most: 1e9, Step: 1, Set: func(size float64) { s.setWords(p, now.code+" "+Number(size)) }})
	}
}

func (s *Sheet) drawSenses(f *Form, p schema.Property) {
	sight, offered := s.schemaFor(nil).Sight(p)
	if !offered {
		s.drawTyped(f, room(f, p), p)
		return
	}
	f.UI.Choice(room(f, p), widget.Choice{
		Label: Label(p), Tip: p.Help, Bare: true, Options: []string{"which tile", "near walls", "marks only"}, Chosen: sight.Base,
		Set: func(base int) { s.setWords(p, sight.WithBase(base)) },
	})
	for i, sense := range sight.Extras {
		f.Toggle(widget.Toggle{Label: "    + " + sense.Name, Name: "Senses " + sense.Name, Tip: sense.Help, On: sense.Has, Set: func(on bool) { s.setWords(p, sight.WithExtra(i, on)) }})
	}
}

// drawMap is for a map that is not on the stage, and has a line to type in for each row.
func (s *Sheet) drawMap(f *Form, p schema.Property) {
	const mostRows = 64
	if p.List {
		f.Note("A phase's maps can be painted, added and removed while that phase runs.")
		return
	}
	rows := p.Rows()
	f.Note("A phase's map can be painted while that phase runs.")
	for y, row := range rows[:min(len(rows), mostRows)] {
		r, number := f.NextRow(), Number(float64(y))
		f.Label(r.CutLeft(24), number, scene.Style{Size: 12, Color: sprites.Muted})
		f.Field(r, widget.Entry{Name: Label(p) + strings.TrimSuffix(" "+number, " 0"), Text: row, Set: func(row string) {
			s.edit(p.Path, func(d *Draft) { d.Text.SetMap(p.Path, slices.Replace(slices.Clone(rows), y, y+1, row)) })
		}})
	}
}
