package app

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"

	"vivarium/agents"
	"vivarium/game/gfx/scene"
	"vivarium/game/platform/host"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
	"vivarium/game/ui/app/coach"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/app/teacher"
	"vivarium/game/ui/editor"
	"vivarium/game/ui/panel"
	"vivarium/game/ui/view"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// dock is the side panel that shows the selected creature's brain.
type dock struct {
	panels panel.Dock
	shown  bool
	// chosen is set once the player has shown or hidden it. Until then it shows
	// where the level needs it and there is room.
	chosen bool
	// detail puts every mark on the world, whether the dock is shown or not.
	detail keeping.Switch
}

func (d *dock) toggle() { d.shown, d.chosen = !d.shown, true }

// openIf has the dock follow the level's need in a window of some size, until the player chooses.
func (d *dock) openIf(needed bool, window scene.Rect) {
	if !d.chosen {
		d.shown = needed && window.W >= 760 && window.H >= 500
	}
}

// draw takes its room from r: at the right, or at the foot of a tall window.
func (d *dock) draw(ui *widget.UI, r *scene.Rect, subject panel.Subject, situation coach.Situation) {
	if !d.shown {
		d.panels.Shut()
		return
	}
	var card scene.Rect
	if r.H > r.W || r.W < leastLong {
		card = r.CutBottom(r.H/2).Inset(8, 4)
	} else {
		card = r.CutRight(min(max(r.W*0.36, 290), 560))
		card = card.Inset(0, 6)
		card.CutRight(8)
	}
	ui.Card(card, widget.Radius+2, sprites.Panel, sprites.Border)
	d.panels.Foot = d.detailSwitch()
	ui.Within(card, func() {
		inside := card.Inset(8, 8)
		situation.DrawSenses(ui, &inside)
		d.panels.Draw(ui, inside, subject)
	})
}

// panelHost does what the panels' controls ask.
type panelHost struct {
	run      *sim.Run
	selected *view.Selection
	teacher  *teacher.Teacher
	editor   *editor.Editor
	folder   *keeping.Folder
	// chooseItems is a menu's line for the host's file dialog, if it has one.
	chooseItems []widget.Item
}

func (h *panelHost) Do(command sim.Command) {
	if command.Op == sim.OpWipe {
		// If she is the player's own, all that she had learned stays in the picker.
		h.folder.AutosaveNow()
	}
	h.teacher.Do(command)
}

func (h *panelHost) Announce(command sim.Command, notice string) {
	if h.teacher.Do(command) {
		h.folder.Notices.Announce(notice)
	}
}

func (h *panelHost) Tune(param agents.Param, value float64) {
	h.editor.Tune(h.selected.Creature(), param, value)
}

func (h *panelHost) Select(creature int) { h.teacher.Select(creature) }

func (h *panelHost) Fail(err error) { h.folder.Notices.Report(err) }

func (h *panelHost) Export(suffix string, write func(io.Writer) error) {
	var data bytes.Buffer
	extension := filepath.Ext(suffix)
	if h.folder.Notices.Report(write(&data)) {
		h.folder.Saved(host.WriteNew(h.folder.Files, keeping.Stem(h.run)+strings.TrimSuffix(suffix, extension), extension, data.Bytes()))
	}
}

// Brains is a menu of the brains in the folder.
func (h *panelHost) Brains() []widget.Item {
	names, err := h.folder.List()
	h.folder.Notices.Report(err)
	var items []widget.Item
	for _, name := range names {
		if isBrainName(name) {
			items = append(items, widget.Item{Label: name, Icon: widget.Folder, Do: func() {
				if data, err := store.ReadOpened(h.folder.Open(name)); h.folder.Notices.Report(err) {
					h.folder.OpenFile(name, data)
				}
			}})
		}
	}
	items = append(items, h.chooseItems...)
	return append(items, widget.Item{Label: "Drop a .brain file on the window to load it"})
}
