package app

import (
	"vivarium/game/ui/app/bar"
	"vivarium/game/ui/app/school"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

var icons = [len(input.Bindings)]widget.Icon{
	input.Reward: widget.Heart, input.Punish: widget.Bolt, input.Undo: widget.Undo, input.Redo: widget.Redo,
	input.RepeatLesson: widget.Again, input.TestHer: widget.Target, input.RunAnimals: animalsIcon, input.NextCreature: widget.Swap, input.TwoTeachers: widget.Letters("×2"),
	input.Pause: widget.Pause, input.Step: widget.Step, input.StepBack: widget.StepBack,
	input.Slower: widget.Minus, input.Faster: widget.Plus,
	input.NewTrial: widget.Flag, input.NextPhase: widget.Skip, input.StartOver: widget.Bin,
	input.Record: widget.Record, input.Snapshot: widget.Camera, input.Mark: widget.Brackets, input.Save: widget.Save,
	input.BrainPanel: widget.Sidebar, input.ZoomIn: widget.Plus, input.ZoomOut: widget.Minus, input.Fit: widget.Fit,
	input.TextSize: widget.Letters("Aa"), input.Mute: muteIcon, input.FullScreen: widget.Expand,
	input.Picker: widget.Grid, input.TakeAlong: basketIcon, input.PreviousLevel: widget.Previous, input.NextLevel: widget.Next,
	input.Editor: widget.Pencil, input.Help: widget.Letters("?"), input.Quit: widget.Power,
}

// action returns what an action's key and button do, or nil if it cannot be done now.
func (a *App) action(action input.Action) func() {
	switch action {
	case input.Help:
		return func() { a.showDialog(&help{app: a}) }
	case input.TextSize:
		return a.enlargeText
	case input.Mute:
		return a.toggleMute
	case input.FullScreen:
		return func() { a.fullScreen = !a.fullScreen }
	case input.Quit:
		return func() { a.done = true }
	}
	if a.screen == a.picker {
		return bar.When(action == input.Picker && (a.play != nil || a.picker.carried != nil), a.picker.back)
	}
	if a.screen == a.experiment {
		return a.experiment.action(action)
	}
	if do, differs := (editing{a.play}).action(action); differs && a.isEditing() {
		return do
	}
	switch at := a.playlist.at; action {
	case input.Picker:
		return a.showPicker
	case input.TakeAlong:
		return bar.When(a.play.selected.Creature().Guest == nil, a.play.takeAlong)
	case input.PreviousLevel:
		return bar.When(at > 0, func() { a.goTo(at - 1) })
	case input.NextLevel:
		return bar.When(at+1 < len(a.playlist.entries), func() { a.goTo(at + 1) })
	case input.Editor:
		return a.edit
	case input.RunAnimals:
		return a.runAnimals
	case input.BrainPanel:
		return a.dock.toggle
	}
	s := a.play
	do := s.action(action)
	return bar.When(do != nil, func() {
		s.teacher.RunTapsIfPaused()
		do()
	})
}

func (s *session) action(action input.Action) func() {
	if do, differs := s.schoolAction(action); differs {
		return do
	}
	switch action {
	case input.Reward:
		return func() { s.teacher.Click(1) }
	case input.Punish:
		return func() { s.teacher.Click(-1) }
	case input.Undo:
		return s.undo
	case input.Redo:
		return bar.When(s.run.CanRedo() || s.canRedoStartOver(), s.redo)
	case input.RepeatLesson:
		return s.teacher.RepeatLesson
	case input.TestHer:
		return s.examine
	case input.NextCreature:
		return bar.When(len(s.run.Creatures()) > 1, func() { s.teacher.Select((s.selected.Index() + 1) % len(s.run.Creatures())) })
	case input.TwoTeachers:
		return bar.When(len(s.run.Creatures()) > 1, s.teacher.TogglePair)
	case input.Pause:
		return s.togglePause
	case input.Step:
		return s.step
	case input.StepBack:
		return bar.When(s.run.Tick() > 0, func() { s.Seek(s.run.Tick() - 1) })
	case input.Slower:
		return bar.When(s.pacer.CanGoSlower(), s.pacer.Slower)
	case input.Faster:
		return bar.When(s.pacer.CanGoFaster(), s.pacer.Faster)
	case input.NewTrial:
		return s.teacher.NewTrial
	case input.NextPhase:
		return bar.When(s.run.Phase() != nil, s.RunToNextPhase)
	case input.StartOver:
		return s.startOver
	case input.Record:
		return s.studio.ToggleRecording
	case input.Snapshot:
		return s.studio.Snapshot
	case input.Mark:
		return s.timeline.ToggleMarking
	case input.Save:
		return s.save
	case input.ZoomIn:
		return func() { s.viewport.Zoom(s.viewport.Area.Centre(), 2) }
	case input.ZoomOut:
		return func() { s.viewport.Zoom(s.viewport.Area.Centre(), -2) }
	case input.Fit:
		return s.viewport.World.Fit
	}
	return nil
}

// button is an action's button as things now stand.
func (a *App) button(action input.Action) widget.Button {
	b := widget.Button{Label: input.Bindings[action].Label, Tip: action.Tip(), Icon: icons[action], Look: widget.Quiet, Do: a.action(action)}
	switch s := a.play; {
	case action == input.Reward:
		b.Color = sprites.Good
	case action == input.Punish:
		b.Color = sprites.Bad
	case action == input.BrainPanel:
		b.On = a.dock.shown
	case action == input.Mute && a.Muted():
		b.Label, b.Icon = "Unmute", soundIcon
	case s == nil:
	case s.stay.Active() && school.Labels[action] != "":
		b.Label, b.Tip = school.Labels[action], ""
	case action == input.Pause && s.pacer.Paused():
		b.Label, b.Icon = "Play", widget.Play
	case action == input.Record && s.studio.Recording():
		b.Label, b.Icon, b.Color, b.Look = "Stop the "+s.studio.Medium(), widget.Stop, sprites.Bad, widget.Strong
	case action == input.Record && s.studio.Medium() != b.Label:
		b.Label = "Video"
	case action == input.TwoTeachers:
		b.On = s.teacher.Paired()
	case action == input.Mark:
		b.On = s.timeline.Marking()
	}
	return b
}

// menuItem is an action's line in a menu.
func (a *App) menuItem(action input.Action) widget.Item {
	b := a.button(action)
	return widget.Item{Label: b.Label, Hint: input.Bindings[action].Chord.String(), Icon: b.Icon, Do: b.Do}
}
