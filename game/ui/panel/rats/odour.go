package rats

import (
	"math"

	"vivarium/game/gfx/scene"
	"vivarium/game/ui/canvas"
	"vivarium/game/ui/panel/base"
	"vivarium/game/ui/panel/marks"
	"vivarium/game/ui/view"
	"vivarium/sprites"
	"vivarium/world"
)

const (
	// The most samples along a side, on tiles and on the plane.
	mostTiles, mostSpots = 48, 24
	// samplesAFrame bounds the work of a frame in the window.
	samplesAFrame = 150
	// plain is the prediction that has the deepest shade, until one outgrows it.
	plain = 0.5
	// shades are few enough for a GIF's palette.
	shades = 10
)

// odour is what she would predict if she stepped to each place, with all else as it now is.
type odour struct {
	world   world.World
	step    float64
	samples []sample
	// next is the sample to take, and stale counts those that are older than a moment.
	next, stale int
	moment      base.Moment
}

type sample struct {
	at         world.Point
	hope, fear float64
}

// lay spreads the samples over the places where she can stand. In a large map each is for a block of tiles.
func (o *odour) lay(f *base.Frame) {
	in := f.Her.World()
	size := in.Size()
	*o = odour{world: in, step: math.Ceil(max(size.X, size.Y) / mostTiles)}
	first := math.Floor(o.step / 2)
	if f.Atlas.InRooms() {
		o.step, first = 1, 0
	}
	if f.Atlas.Continuous() {
		o.step = max(size.X, size.Y) / mostSpots
		first = o.step / 2
	}
	for y := first; y < size.Y; y += o.step {
		for x := first; x < size.X; x += o.step {
			if at, err := in.Settle(world.Point{X: x, Y: y}); err == nil {
				o.samples = append(o.samples, sample{at: at})
			}
		}
	}
}

// sniff goes on round the samples, which in a large world takes several frames.
func (o *odour) sniff(f *base.Frame) {
	if o.world != f.Her.World() {
		o.lay(f)
	}
	if o.moment != f.Moment() {
		o.moment, o.stale = f.Moment(), len(o.samples)
	}
	if o.stale == 0 {
		return
	}
	count, double := o.stale, f.Run.Double(f.Selected)
	if f.Hurried {
		count = min(count, samplesAFrame)
	}
	for range count {
		s := &o.samples[o.next]
		s.hope, s.fear = 0, 0
		if double.Put(s.at) {
			imagined := brainOf(f).Imagine(double.Senses(), 0)
			s.hope, s.fear = imagined.Hope, imagined.Fear
		}
		o.next = (o.next + 1) % len(o.samples)
	}
	o.stale -= count
	f.Lagging = f.Lagging || o.stale > 0
}

// DrawWash lays her fear over her hope.
func (o *odour) DrawWash(f *base.Frame, v *view.World) {
	if !view.Lingers(f.Her, f.Glide) || o.world == nil {
		o.sniff(f)
	}
	if f.Run.AtRest() {
		return
	}
	hope, fear := plain, plain
	for _, s := range o.samples {
		hope, fear = max(hope, s.hope), max(fear, s.fear)
	}
	for _, s := range o.samples {
		o.tint(f, v, s.at, s.hope/hope, canvas.Lure, hopeInk)
		o.tint(f, v, s.at, s.fear/fear, fearInk.Fade(0.65), fearInk)
	}
}

// tint washes a tile or a room's floor. The plane may have real odours, so there it is a dot, larger for more.
func (o *odour) tint(f *base.Frame, v *view.World, at world.Point, share float64, wash, dot sprites.Color) {
	share = math.Round(share*shades) / shades
	if share <= 0 {
		return
	}
	wash = wash.Fade(0.85 * share * math.Sqrt(share))
	switch cell := v.PlaceRect(at); {
	case f.Atlas.Continuous():
		f.Circle(v.ToScreen(at), 0.36*o.step*v.Zoom()*share, dot.Fade(0.5))
	case f.Atlas.InRooms():
		marks.Tint(f, v, at, wash)
	default:
		block := cell.Move(scene.Pt(cell.W, cell.H).Mul(-math.Floor(o.step / 2)))
		f.Fill(scene.R(block.X, block.Y, cell.W*o.step, cell.H*o.step), wash)
	}
}

// DrawOver has nothing to add, as an odour lies on the floor.
func (*odour) DrawOver(*base.Frame, *view.World, scene.Rect) {}
