package editor

import (
	"slices"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/input"
	"vivarium/game/ui/widget"
	"vivarium/game/ui/workbench"
	"vivarium/levels/document"
	"vivarium/sprites"
)

const panelWidth = 256

const (
	buildTab = iota
	levelTab
	experimentTab
)

// panel is the side of the screen that holds the tools and the forms.
type panel struct {
	workbench.Bench
	box    *toolbox
	keeper *keeper

	tab     int
	scrolls [3]widget.Scroll
	// pageScrolls has one for each page that is open.
	pageScrolls []*widget.Scroll
	fields      []*widget.Field
}

func (p *panel) showBuildTab() { p.show(buildTab) }

func (p *panel) show(tab int) {
	p.Sheet.Close()
	p.tab = tab
}

func (p *panel) draw(r scene.Rect) {
	r.CutRight(1)
	p.UI.Tabs(r.CutTop(p.UI.Row()+2), []string{buildTab: "Build", levelTab: "Level", experimentTab: "Experiment"}, p.tab, p.show)
	p.drawGroup(&r)
	p.Sheet.DrawHitch(p.UI, &r)
	scroll, draw := &p.scrolls[p.tab], [...]func(*workbench.Form){buildTab: p.drawBuildTab, levelTab: p.drawLevelTab, experimentTab: p.drawExperimentTab}[p.tab]
	depth := p.Sheet.Depth()
	for p.pageScrolls = p.pageScrolls[:min(depth, len(p.pageScrolls))]; len(p.pageScrolls) < depth; {
		p.pageScrolls = append(p.pageScrolls, new(widget.Scroll))
	}
	if depth > 0 {
		scroll, draw = p.pageScrolls[depth-1], p.Sheet.DrawPage
	}
	p.UI.Scroll(r, scroll, func(content scene.Rect) float64 {
		f := workbench.NewForm(p.UI, content.Inset(10, widget.Gap), &p.fields, p.Refuse)
		draw(f)
		return f.End() - content.Y
	})
}

// drawGroup takes the top of r to say whose level the tab edits, if the run is in a group.
func (p *panel) drawGroup(r *scene.Rect) {
	if p.Group() == "" {
		return
	}
	own := "the group “" + document.Shorten(p.Group()) + "” alone."
	text := [...]string{
		buildTab: "You are editing " + own, levelTab: "The words are for all groups. The world is for " + own, experimentTab: "This tab is for all groups.",
	}[p.tab]
	style := scene.Style{Size: 12.5, Bold: true}
	strip := r.CutTop(p.UI.ParagraphHeight(text, r.W-20, style) + 2*widget.Gap)
	p.UI.Area(strip, widget.Area{Name: text})
	p.UI.Fill(strip, sprites.AccentSoft)
	p.UI.Paragraph(strip.Inset(10, widget.Gap), text, style)
}

func (p *panel) drawBuildTab(f *workbench.Form) {
	var buttons []widget.Button
	for _, tool := range p.box.tools {
		buttons = append(buttons, widget.Button{Label: tool.Label, Tip: input.Chord{Key: tool.Key}.Tip(tool.Help), Icon: tool.Icon, On: tool == p.Tool, Do: func() { p.Take(tool) }})
	}
	f.Grid(buttons)
	if !p.Tool.Paints && p.Tool != workbench.PickPlace && (p.Selected == nil || len(p.box.tools) == 0) {
		p.drawContents(f)
	}
	if p.Selected != nil {
		p.Selected.DrawForm(f)
	}
	p.box.kit.DrawBuildForm(f)
}

// drawContents has a button for each creature and landmark, as they may be hard to hit.
func (p *panel) drawContents(f *workbench.Form) {
	level := p.Level()
	var buttons []widget.Button
	add := func(t workbench.Thing, name string, icon widget.Icon) {
		buttons = append(buttons, widget.Button{Label: name, Icon: icon, On: p.Selected == t, Do: func() { p.Choose(t) }})
	}
	for i, agent := range level.Agents[:min(len(level.Agents), mostListed)] {
		add(p.box.creature(i), agent.Names[0], workbench.SpriteIcon(p.box.creature(i).sprite(), 20))
	}
	for i, landmark := range level.Landmarks[:min(len(level.Landmarks), mostListed)] {
		add(p.box.landmark(i), landmark.Name, workbench.SpriteIcon(canvas.LandmarkSprite(level.Landmarks, i), 20))
	}
	if len(p.box.tools) == 0 {
		buttons = append(buttons, widget.Button{Label: "Creature", Tip: workbench.AddCreature.Help, Icon: widget.Plus, Do: func() { p.box.creature(len(p.Level().Agents)).add(nil) }})
	}
	f.Heading("In this level")
	f.Buttons(buttons...)
}

var experimentKeys = []string{"phase", "groups", "claim", "zone", "prompt"}

func (p *panel) drawExperimentTab(f *workbench.Form) { p.Sheet.DrawKeys(f, nil, experimentKeys...) }

func (p *panel) drawLevelTab(f *workbench.Form) {
	words := []string{"name", "about", "watch", "try"}
	f.Heading("Words")
	p.Sheet.DrawKeys(f, nil, words...)
	f.Heading("World")
	// Each kind of world has its own blank level, as none can be turned into another.
	p.Sheet.DrawTable(f, []string{"world"}, append(p.box.kit.DrawWorldForm(f), "kind")...)
	f.Heading("In the window and the picker")
	p.Sheet.DrawTable(f, nil, slices.Concat(words, experimentKeys, []string{"version", "world"})...)
	f.Heading("File")
	f.Buttons(widget.Button{Label: "Save a copy", Tip: "Save as a new file, and go on in that", Icon: widget.Save, Do: p.keeper.saveCopy})
	if p.keeper.file.name != "" {
		f.Note(p.keeper.file.name + " reloads whenever you save it in a text editor.")
	}
}
