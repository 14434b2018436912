package app

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"vivarium/game/gfx/scene"
	"vivarium/game/kinds"
	"vivarium/game/sim"
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/editor"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/levels"
	"vivarium/sprites"
)

// editing is the screen on which a session's level is edited while it runs.
type editing struct{ s *session }

// copyStem names a copy of the level after its title, if the player gave it one.
func (s *session) copyStem() string {
	if title := s.run.Level().Name; title != s.run.StartLevel().Name {
		return keeping.PlainStem(strings.ToLower(title))
	}
	return keeping.Stem(s.run)
}

func (a *App) isEditing() bool { return a.screen == editing{a.play} }

func (a *App) edit() {
	a.play.teacher.RunTapsIfPaused()
	a.play.teacher.LetGo()
	a.show(editing{a.play})
	editing{a.play}.catchUp()
}

// catchUp brings the run to the level as it has been edited, which is what the editor
// shows. It goes on to the last edit if that will do, so as to leave no branch.
func (e editing) catchUp() {
	s := e.s
	if !s.editor.Behind() {
		return
	}
	for _, command := range slices.Backward(s.run.Commands()) {
		if command.Op == sim.OpEdit && command.Tick >= s.run.Tick() {
			s.Seek(command.Tick + 1)
			break
		}
	}
	if !s.editor.Behind() {
		s.notices.Say("The editor has all your edits, so it shows no tick before the last of them.")
	} else if err := s.editor.CatchUp(); err == nil {
		s.notices.Say("The run had gone back past some of your edits, and now has them again.")
	} else {
		s.notices.Report(fmt.Errorf("this run cannot take the level's edits, so start over or choose another group: %w", err))
		s.app.show(s)
	}
}

// action returns what an action does here, if that is not what it does in play.
func (e editing) action(action input.Action) (do func(), differs bool) {
	switch action {
	case input.Editor, input.Picker:
		return func() { e.s.app.show(e.s) }, true
	case input.Undo:
		return e.s.editor.Undo(), true
	case input.Redo:
		return e.s.editor.Redo(), true
	case input.Save:
		return e.s.editor.Save, true
	case input.StepBack:
		back := e.s.action(action)
		return bar.When(back != nil, func() {
			back()
			e.catchUp()
		}), true
	case input.Reward, input.Punish, input.RepeatLesson, input.Mark, input.BrainPanel, input.NextCreature:
		return nil, true
	}
	return nil, false
}

func (e editing) Handle(event input.Event) bool { return e.s.editor.Handle(event) }

func (e editing) Advance(elapsed time.Duration) bool {
	if creature := e.s.editor.Creature(); creature >= 0 {
		e.s.teacher.Select(creature)
	}
	e.s.tutor.NoteEdit()
	changed := !e.s.editor.Busy() && e.s.Advance(elapsed)
	e.catchUp()
	return changed
}

func (e editing) Draw(ui *widget.UI, r scene.Rect) {
	s := e.s
	e.drawTopBar(ui, bar.Strip(ui, r.CutTop(bar.Height(ui))))
	if s.tutor.Prompt() != nil {
		r.CutTop(widget.Gap)
		s.tutor.Draw(ui, &r)
	}
	s.editor.Draw(r, s.look())
	s.viewport.Area = s.editor.Area()
}

func (e editing) drawTopBar(ui *widget.UI, r scene.Rect) {
	a, ed := e.s.app, e.s.editor
	done, undo, save := a.tool(input.Editor, bar.Essential).Looking(widget.Plain), a.tool(input.Undo, 4), a.tool(input.Save, 8)
	done.Label, done.Icon, done.Tip = "Done", widget.Tick, input.Bindings[input.Editor].Chord.Tip("Back to teaching")
	undo.Tip, save.Tip = input.Bindings[input.Undo].Chord.Tip("Undo an edit"), input.Bindings[input.Save].Chord.Tip(ed.SaveTip())
	if ed.Unsaved() {
		save.Look = widget.Strong
	}
	redo := a.tool(input.Redo, 4)
	redo.Tip = input.Bindings[input.Redo].Chord.Tip("Redo an edit")
	title := bar.Tool{Width: r.W / 5, Stretches: true, Rank: 3, Apart: true, Draw: func(r scene.Rect) {
		const unsaved = "unsaved"
		style, room := scene.Style{Size: 13, Color: sprites.Muted}, r
		if ed.Unsaved() {
			room.CutRight(ui.Measure(unsaved, style) + 2*widget.Gap)
		}
		r.CutLeft(ui.Label(room, e.s.run.Level().Name, scene.Style{Size: 17, Bold: true}) + widget.Gap)
		if ed.Unsaved() {
			ui.Label(r, unsaved, style)
		}
	}}
	play := a.tool(input.Pause, 6).Spaced()
	play.Width = 80
	tools := append([]bar.Tool{done, title}, e.s.groupTools(ui)...)
	bar.Draw(ui, r, append(tools, play, a.tool(input.NewTrial, 1).IconOnly(), a.tool(input.Fit, 2).IconOnly(), undo.Spaced(), redo, save.Spaced(), a.tool(input.Help, 5).IconOnly())...)
}

// editorSections is the help while the level is being edited.
func editorSections() []helpSection {
	sections := []helpSection{{title: "Tools"}, {title: "Edit"}}
	for i, shortcuts := range editor.Shortcuts() {
		for _, shortcut := range shortcuts {
			sections[i].lines = append(sections[i].lines, helpLine{shortcut.Keys, shortcut.Help})
		}
	}
	return sections
}

// blankShelf has a card for each kind of world, which opens in the editor.
func (p *picker) blankShelf() shelf {
	blanks := shelf{title: "Build your own"}
	for _, blank := range kinds.Blanks() {
		c := &card{title: "New " + blank.Name, about: blank.About}
		c.open = func() (*sim.Run, error) {
			source, err := levels.Blank(blank.Name)
			if err != nil {
				return nil, err
			}
			level, err := levels.Parse(source, p.app.options.Seed)
			if err != nil {
				return nil, err
			}
			return sim.New(level), nil
		}
		blanks.cards = append(blanks.cards, c)
	}
	return blanks
}

// startBlank opens a blank level afresh. An earlier one is in its autosave.
func (p *picker) startBlank(c *card) {
	if run, err := c.open(); p.app.notices.Report(err) {
		p.app.playAll([]*entry{{session: p.app.newSession(run)}}, 0)
		p.app.edit()
	}
}
