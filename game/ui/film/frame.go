package film

import (
	"image"
	"slices"
	"strconv"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel"
	"vivarium/game/ui/view"
	"vivarium/sprites"
)

// The heights of the strips round the world, in logical pixels.
const (
	titleHeight   = 32
	statusHeight  = 26
	captionHeight = 46
	keysHeight    = 34
	headingHeight = 24
	margin        = 10
)

// composer lays frames out on one scene.
type composer struct {
	Options
	scene scene.Scene
	size  image.Point
	// panes has one run, or the two of a before-and-after.
	panes []*pane
}

// pane is one run as a frame shows it.
type pane struct {
	run     *sim.Run
	glide   float64
	heading string
	world   view.World
	dock    panel.Dock
}

func newComposer(options Options, panes ...*pane) *composer {
	for _, p := range panes {
		p.dock.Plotted = options.Measure
	}
	return &composer{Options: options, size: options.size(panes[0].run, len(panes)), panes: panes}
}

// bars is the height of all the strips.
func (o Options) bars(panes int) float64 {
	height := 0.0
	for _, strip := range [...]struct {
		shown  bool
		height float64
	}{{!o.Bare, titleHeight + statusHeight}, {o.Caption != "", captionHeight}, {o.Keys, keysHeight}, {panes > 1, headingHeight}, {o.whyAlone(), whyHeight}} {
		if strip.shown {
			height += strip.height
		}
	}
	return height
}

// compose draws a frame, marked as a time-lapse if it skips ticks.
func (c *composer) compose(lapse bool) *scene.Scene {
	s := &c.scene
	s.Reset(c.size.X, c.size.Y, c.scale(c.size))
	area := s.Bounds()
	if !c.Bare {
		c.drawTitle(area.CutTop(titleHeight), lapse)
	}
	if c.Caption != "" {
		c.drawCaption(area.CutBottom(captionHeight))
	}
	width := area.W / float64(len(c.panes))
	for _, p := range c.panes {
		c.drawPane(area.CutLeft(width), p)
	}
	return s
}

func (c *composer) drawPane(area scene.Rect, p *pane) {
	selected := min(max(c.Selected, 0), len(p.run.Creatures())-1)
	if p.heading != "" {
		c.scene.Label(area.CutTop(headingHeight).Move(scene.Pt(0, 3)), p.heading, scene.Style{Size: 16, Bold: true, Align: scene.Centre})
	}
	// What changes on every tick is drawn last, so that the renderer can keep the ground.
	if !c.Bare {
		defer c.drawStatus(area.CutBottom(statusHeight), p.run, p.run.Creatures()[selected])
	}
	if c.Keys {
		defer c.drawKeys(area.CutBottom(keysHeight), p.run, p.run.Creatures()[selected])
	}
	subject := panel.Subject{Run: p.run, Selected: selected, Glide: p.glide}
	defer c.drawPanels(c.cutPanels(&area), p, subject)
	const leastForLabels = 220
	// A low, wide picture still has room to say who is who.
	small := area.H < leastForLabels && (len(p.run.Creatures()) == 1 || area.W < 2*leastForLabels)
	look := view.Look{Glide: p.glide, Selected: selected, Like: c.Camera, HideLabels: small}
	if !slices.Contains(c.Panels, panel.None) {
		look = p.dock.Overlay(look, &c.scene, &p.world, area, subject, c.Panels...)
	}
	p.world.Draw(&c.scene, area, p.run, look)
}

func (c *composer) drawTitle(bar scene.Rect, lapse bool) {
	s, run := &c.scene, c.panes[0].run
	s.Fill(bar, sprites.Ink)
	bar = bar.Inset(margin, 0)
	if phase := run.Phase(); phase != nil && len(c.panes) == 1 {
		c.drawPill(&bar, phase.Name, sprites.AccentSoft)
	}
	if lapse {
		c.drawPill(&bar, "►►", sprites.Gold)
	}
	s.Label(bar, run.Level().Name, scene.Style{Size: 16, Bold: true, Color: sprites.Panel})
}

// drawPill cuts a short label from the right of a bar.
func (c *composer) drawPill(bar *scene.Rect, text string, fill sprites.Color) {
	style := scene.Style{Size: 13, Bold: true, Align: scene.Centre}
	pill := bar.CutRight(min(c.scene.Measure(text, style)+20, bar.W*0.45)).Inset(0, 6)
	c.scene.Box(pill, pill.H/2, fill)
	c.scene.Label(pill.Inset(8, 0), text, style)
	bar.CutRight(6)
}

// drawStatus writes as many whole facts as fit.
func (c *composer) drawStatus(bar scene.Rect, run *sim.Run, her *sim.Creature) {
	s := &c.scene
	s.Fill(bar, sprites.Panel)
	s.Fill(scene.R(bar.X, bar.Y, bar.W, 1), sprites.Border)
	bar = bar.Inset(margin, 0)
	fact := func(name, value string, colour sprites.Color) {
		plain, bold := scene.Style{Size: 13, Color: sprites.Muted}, scene.Style{Size: 13, Bold: true, Color: colour}
		if s.Measure(name, plain)+s.Measure(value, bold) <= bar.W {
			bar.CutLeft(s.Label(bar, name, plain))
			bar.CutLeft(s.Label(bar, value, bold) + 16)
		}
	}
	if (her.Guest != nil || her.Self.Name != "") && len(run.Creatures()) == 1 {
		fact("", her.Title(), sprites.Accent)
	}
	trials := her.TimeLimit() > 0 || her.Trials > 0
	if trials {
		fact("trial ", strconv.Itoa(her.Trials+1), sprites.Ink)
	}
	fact("tick ", strconv.Itoa(run.Tick()), sprites.Ink)
	if her.Trail.Len() > 0 && her.Trail.Ago(0).Taught {
		c.drawPill(&bar, "taught", sprites.TaughtSoft)
	}
	if trials {
		fact("successes ", strconv.Itoa(her.Decided(her.Score).Successes), sprites.Good)
		fact("moves ", strconv.Itoa(her.Trial.Ticks), sprites.Ink)
	}
	fact("seed ", strconv.FormatUint(run.Seed(), 10), sprites.Muted)
}

// drawCaption shrinks a long caption before it cuts it short.
func (c *composer) drawCaption(strip scene.Rect) {
	s, style := &c.scene, scene.Style{Size: 20, Bold: true, Align: scene.Centre}
	s.Fill(strip, sprites.Panel)
	strip = strip.Inset(margin, 1)
	for style.Size > 10 && s.ParagraphHeight(c.Caption, strip.W, style) > strip.H {
		style.Size--
	}
	strip.CutTop((strip.H - s.ParagraphHeight(c.Caption, strip.W, style)) / 2)
	s.Paragraph(strip, c.Caption, style)
}
