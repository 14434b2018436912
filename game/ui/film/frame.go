package film

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/gfx/scene"
	"vivarium/game/sim"
	"vivarium/game/ui/panel"
	"vivarium/game/ui/view"
	"vivarium/sprites"
)

// The heights of the strips round the world, in logical pixels.
const (
	statusHeight  = 34
	captionHeight = 50
	margin        = 10
)

// composer lays frames out on one scene.
type composer struct {
	Options
	scene scene.Scene
	size  image.Point
	// like has the player's camera.
	like view.World
	// panes has one run, or the two of a before-and-after.
	panes []*pane
}

// pane is one run as a frame shows it.
type pane struct {
	run      *sim.Run
	glide    float64
	speed    float64
	heading  string
	world    view.World
	follower follower
	dock     panel.Dock
}

func newComposer(options Options, panes ...*pane) *composer {
	options.Caption = strings.TrimSpace(options.Caption)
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
	}{{!o.Bare || panes > 1, statusHeight}, {o.Caption != "", captionHeight}, {o.whyAlone(), whyHeight}} {
		if strip.shown {
			height += strip.height
		}
	}
	return height
}

// cut is what a frame has to do with those round it. The zero value is a still picture.
type cut struct {
	// lapse says that ticks are skipped, and whole that the camera is not to follow her.
	lapse, whole bool
	// seconds is the time for which the camera has moved.
	seconds float64
}

func (c *composer) compose(cut cut) *scene.Scene {
	s := &c.scene
	s.Reset(c.size.X, c.size.Y, c.scale(c.size))
	area := s.Bounds()
	if c.Caption != "" {
		defer c.drawCaption(area.CutBottom(captionHeight), cut.lapse && c.Bare)
	}
	width := area.W / float64(len(c.panes))
	for _, p := range c.panes {
		c.drawPane(area.CutLeft(width), p, cut)
	}
	return s
}

// panning reports that a camera has yet to come to rest.
func (c *composer) panning() bool {
	return slices.ContainsFunc(c.panes, func(p *pane) bool { return p.follower.panning() })
}

func (c *composer) drawPane(area scene.Rect, p *pane, cut cut) {
	selected := min(max(c.Selected, 0), len(p.run.Creatures())-1)
	her := p.run.Creatures()[selected]
	// What changes on every tick is drawn last, so that the renderer can keep the ground.
	if !c.Bare || p.heading != "" {
		defer c.drawStatus(area.CutBottom(statusHeight), p, her, cut.lapse)
	}
	subject := panel.Subject{Run: p.run, Selected: selected, Glide: p.glide}
	defer c.drawPanels(c.cutPanels(&area), p, subject)
	const leastForLabels = 220
	// A low, wide picture still has room to say who is who.
	small := area.H < leastForLabels && (len(p.run.Creatures()) == 1 || area.W < 2*leastForLabels)
	c.like.Camera = c.Camera
	look := view.Look{Glide: p.glide, Speed: p.speed, Selected: selected, Like: &c.like, HideLabels: small}
	c.aim(p, area, look, cut)
	if (len(c.Panels) > 0 || !c.unmarked) && !slices.Contains(c.Panels, panel.None) {
		look = p.dock.Overlay(look, &c.scene, &p.world, area, subject, c.Panels...)
	}
	p.world.Draw(&c.scene, area, p.run, look)
	if c.Keys && c.Bare {
		c.drawKeys(area.CutBottom(statusHeight).Inset(margin, 4), p.run, her)
	}
}

// aim follows her if the whole world would leave her too small.
func (c *composer) aim(p *pane, area scene.Rect, look view.Look, cut cut) {
	p.world.Fit()
	if cut.whole || !c.follows() {
		p.follower = follower{}
		return
	}
	p.world.Frame(area, p.run, look)
	zoom, needed := closeZoom(&p.world, p.run)
	if !needed {
		p.follower = follower{}
		return
	}
	p.follower.aim(&p.world, placeSeen(&p.world, p.run.Creatures()[look.Selected], p.glide), zoom, cut.seconds)
}

// drawStatus is the one line of words under the world.
func (c *composer) drawStatus(bar scene.Rect, p *pane, her *sim.Creature, lapse bool) {
	name, style := cmp.Or(p.heading, p.run.Level().Name), scene.Style{Size: 16, Bold: true}
	if (her.Guest != nil || her.Self.Name != "") && len(p.run.Creatures()) == 1 {
		name = her.Title() + " · " + name
	}
	bar = bar.Inset(margin+4, 0).Move(scene.Pt(0, -3))
	// A long name shrinks, and then crowds out the pills, before it is cut short.
	const leastSize, nameShare = 13, 0.55
	for style.Size > leastSize && c.scene.Measure(name, style) > nameShare*bar.W {
		style.Size--
	}
	bar.CutLeft(c.scene.Label(bar, name, style) + margin)
	if c.Bare {
		return
	}
	count := "tick " + strconv.Itoa(p.run.Tick())
	if her.TimeLimit() > 0 || her.Trials > 0 {
		count = "trial " + strconv.Itoa(her.Trials+1)
	}
	c.drawPill(&bar, count, sprites.Well)
	if lapse {
		c.drawPill(&bar, lapseSign, sprites.Gold)
	}
	if phase := p.run.Phase(); phase != nil {
		c.drawPill(&bar, phase.Name, sprites.AccentSoft)
	}
	if c.Keys {
		c.drawKeys(bar.Inset(0, 4), p.run, her)
	} else if her.Trail.Len() > 0 && her.Trail.Ago(0).Taught {
		c.drawPill(&bar, "taught", sprites.TaughtSoft)
	}
}

const lapseSign = "►►"

// drawPill cuts a short label from the right of a bar, if it fits.
func (c *composer) drawPill(bar *scene.Rect, text string, fill sprites.Color) {
	style := scene.Style{Size: 13, Bold: true, Align: scene.Centre}
	width := c.scene.Measure(text, style) + 20
	if width > bar.W {
		return
	}
	pill := scene.Around(bar.CutRight(width).Centre(), width, 22)
	c.scene.Box(pill, pill.H/2, fill)
	c.scene.Label(pill, text, style)
	bar.CutRight(6)
}

// drawCaption shrinks a long caption before it cuts it short.
func (c *composer) drawCaption(strip scene.Rect, lapse bool) {
	s, style := &c.scene, scene.Style{Size: 24, Bold: true, Align: scene.Centre}
	strip = strip.Inset(margin, 1).Move(scene.Pt(0, -3))
	if lapse {
		c.drawPill(new(strip), lapseSign, sprites.Gold)
	}
	for style.Size > 10 && s.ParagraphHeight(c.Caption, strip.W, style) > strip.H {
		style.Size--
	}
	strip.CutTop((strip.H - s.ParagraphHeight(c.Caption, strip.W, style)) / 2)
	s.Paragraph(strip, c.Caption, style)
}
