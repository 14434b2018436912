package monas

import (
	"vivarium/agents/anatomy"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/widget"
	"vivarium/sprites"
)

// ranking lists a network's strongest mediators.
type ranking struct {
	*shared
	scroll widget.Scroll
}

func (k *ranking) Draw(on *base.Frame, r scene.Rect) {
	f := k.frame(on)
	const longest, rowHeight = 60, 34
	m := f.Her.Brain.(anatomy.Network)
	notes := []string{"bridges first, with the share of wagers won", "share of wagers won"}
	if f.showsAmounts() {
		notes = []string{"by wagers won, with base enablement", "base enablement"}
	}
	f.Heading(r.CutTop(base.LineHeight), "Strongest", notes...)
	count := min(int(r.H/rowHeight), longest)
	var caption scene.Rect
	if f.Host != nil {
		count, caption = longest, cutCaption(&r)
	}
	list := m.Strongest(count)
	if len(list) == 0 {
		f.Explain(r, noMediators)
	}
	f.List(r, &k.scroll, len(list), rowHeight, func(i int, row scene.Rect) {
		d := &list[i]
		f.offer(row, *d)
		if f.attention.on(d.ID) {
			f.Box(row, widget.Radius, sprites.Gold.Fade(0.35))
		}
		oval := row.CutLeft(50).Inset(3, 6)
		f.drawOval(oval, d)
		f.Label(oval, base.Percent(d.Base), scene.Style{Size: 11, Bold: true, Align: scene.Centre})
		mark := row.CutRight(10)
		if d.Taught {
			f.Circle(mark.Centre(), 3.5, sprites.Taught)
		}
		f.Write(row.Inset(2, 0), m.Name(*d, &f.Atlas), scene.Style{Size: 12})
	})
	if !caption.Empty() {
		f.drawCaption(caption, m, f.drawNetworkKey)
	}
}
