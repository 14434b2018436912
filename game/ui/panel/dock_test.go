package panel

import (
	"testing"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/view"
	"vivarium/sprites"
)

// stripe is a panel with an overlay of its own.
type stripe struct{}

func (stripe) Draw(*base.Frame, scene.Rect) {}

func (stripe) DrawOver(f *base.Frame, _ *view.World, area scene.Rect) { f.Fill(area, sprites.Water) }

func TestATabsOwnOverlayLiesOverTheFogWhileItIsOpen(t *testing.T) {
	r := newRig(t, open(fork, 0))
	r.draw()
	r.dock.Entries = append(r.dock.Entries, base.Entry{Name: "stripe", Tab: "Stripe", Suits: base.Anyone, Panel: stripe{}})
	for _, tab := range []string{"Stripe", "Tune", "Stripe", "Network"} {
		r.click(tab)
		if own := tab == "Stripe"; r.tinted(2, 0, sprites.Water) != own || !r.tinted(2, 0, marks.ThickFog) {
			t.Errorf("the wrong overlay goes with %s", tab)
		}
	}
}
