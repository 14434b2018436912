package film

import (
	"cmp"
	"context"
	"image"
	"image/png"
	"io"
	"iter"
	"slices"

	"vivarium/game/gfx/raster"
	"vivarium/game/sim"
	"vivarium/game/ui/panel"
)

// Script is a planned film. It holds its own copies of runs, so it can be shot
// on any one goroutine, and more than once. The zero value is ready for Show and Hold.
type Script struct {
	shots []shot
	// pair, in a before-and-after, is the ticks of each side. The shots count on from the first's start.
	pair []span
	// endsOnField shows an odour climber's vector field in the last frame, as
	// nothing else in the world tells what she has learned.
	endsOnField bool
}

// shot shows a stretch of a run.
type shot struct {
	run *sim.Run
	span
	speed float64
	// stops, if there are any, are the only ticks to show.
	stops []int
	// lead and tail are rests before and after it, in hundredths of a second.
	lead, tail float64
	// title, in a film whose shots have them, is all its words.
	title string
	// framing, if set, replaces that of the options.
	framing *Framing
}

// span is a stretch of ticks.
type span struct{ from, to int }

func (s span) ticks() int { return s.to - s.from }

// Sink takes a film's frames, each with its time in hundredths of a second.
type Sink interface {
	Add(picture *image.RGBA, delay int) error
}

// Show adds so many of a run's latest ticks, at a speed and under a title.
func (s *Script) Show(run *sim.Run, ticks int, speed float64, title string) {
	s.shots = append(s.shots, shot{run: pastOf(run), span: span{run.Tick() - ticks, run.Tick()}, speed: speed, title: title})
}

// Hold adds a run as it now is, for some seconds and under a title.
func (s *Script) Hold(run *sim.Run, seconds float64, title string) {
	s.shots = append(s.shots, shot{run: run.Copy(), span: span{run.Tick(), run.Tick()}, speed: 1, tail: 100 * seconds, title: title})
}

// Ticks counts those that the film covers.
func (s *Script) Ticks() (ticks int) {
	for _, sh := range s.shots {
		ticks += sh.ticks()
	}
	return ticks
}

// Seconds is how long the film plays, to within a frame of each shot.
func (s *Script) Seconds() float64 {
	time := 0.0
	for f := range s.frames(Options{}.rate()) {
		time += f.delay
	}
	return time / 100
}

func (s *Script) composer(options Options) *composer {
	first := s.shots[0]
	if first.title != "" {
		// It tells a story, which the line of her plan would give away.
		options.Caption, options.Bare, options.Panels = first.title, true, []string{panel.None}
	}
	if s.pair == nil {
		return newComposer(options, &pane{run: first.run})
	}
	return newComposer(options, &pane{run: first.run, heading: "Before"}, &pane{run: first.run.Copy(), heading: "After"})
}

// pose brings the composer to a frame.
func (s *Script) pose(ctx context.Context, c *composer, f frame) error {
	if f.last && s.endsOnField && len(c.Panels) == 0 {
		c.Panels = []string{panel.Overlay}
	}
	if f.framing != nil {
		c.Framing = *f.framing
	}
	c.Caption, c.panes[0].run = cmp.Or(f.title, c.Caption), f.run
	for i, p := range c.panes {
		tick := f.tick
		p.glide, p.speed = f.glide, f.speed
		if s.pair != nil {
			tick += s.pair[i].from - s.pair[0].from
			if tick > s.pair[i].to {
				tick, p.glide = s.pair[i].to, 1
			}
		}
		if tick != p.run.Tick() || p.run.Creatures()[0].Trail.Len() == 0 {
			if err := goTo(ctx, p.run, tick); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// frame is one moment of a script.
type frame struct {
	*shot
	tick         int
	glide, delay float64
	// lapse says that ticks are skipped.
	lapse, last bool
}

// frames yields each frame, the rests at both ends included.
func (s *Script) frames(rate float64) iter.Seq[frame] {
	return func(yield func(frame) bool) {
		more := yield(s.shots[0].opening(openingRest))
		for i := 0; more && i < len(s.shots); i++ {
			sh := &s.shots[i]
			more = (sh.lead == 0 || yield(sh.opening(sh.lead))) && sh.frames(rate, yield) && (sh.tail == 0 || yield(sh.closing(sh.tail)))
		}
		if more {
			yield(s.lastFrame())
		}
	}
}

func (s *Script) lastFrame() frame {
	f := s.shots[len(s.shots)-1].closing(closingRest)
	f.last = true
	return f
}

// opening is a rest before the first move. What the player did just then shows only once that move has begun.
func (s *shot) opening(delay float64) frame {
	if s.ticks() > 0 && slices.ContainsFunc(s.run.Commands(), func(c sim.Command) bool { return c.Tick == s.from }) {
		return frame{shot: s, tick: s.from + 1, delay: delay}
	}
	return frame{shot: s, tick: s.from, glide: 1, delay: delay}
}

func (s *shot) closing(delay float64) frame {
	return frame{shot: s, tick: s.to, glide: 1, delay: delay}
}

func (s *shot) frames(rate float64, yield func(frame) bool) (more bool) {
	for _, stop := range s.stops {
		if !yield(frame{shot: s, tick: stop, glide: 1, delay: stopDelay, lapse: true}) {
			return false
		}
	}
	for p, tick := paceOf(s.speed, rate), s.from; tick < s.to && s.stops == nil; {
		tick = min(tick+p.stride, s.to)
		for glide := 1; glide <= p.glides; glide++ {
			if !yield(frame{shot: s, tick: tick, glide: float64(glide) / float64(p.glides), delay: p.delay, lapse: p.stride > 1}) {
				return false
			}
		}
	}
	return true
}

// blurs reports that it goes too fast for a camera to follow her.
func (s *shot) blurs() bool {
	const fastestFollowed = 30
	return s.stops != nil || s.speed > fastestFollowed
}

// Shoot renders every frame into a sink. After each it calls progress, unless
// that is nil, with the share that is done.
func (s *Script) Shoot(ctx context.Context, sink Sink, options Options, progress func(done float64)) error {
	total, done := 0, 0
	for range s.frames(options.rate()) {
		total++
	}
	c, brief := s.composer(options), int(100/options.rate())
	var renderer raster.Renderer
	var delays rounder
	for f := range s.frames(options.rate()) {
		if err := s.pose(ctx, c, f); err != nil {
			return err
		}
		// A camera that is under way glides on through a rest.
		for left := delays.take(f.delay); left > 0; {
			ops := c.compose(cut{lapse: f.lapse, whole: f.blurs(), seconds: float64(min(left, brief)) / 100}).Ops()
			delay := left
			if c.panning() && left >= 2*brief {
				delay = brief
			}
			if err := sink.Add(renderer.Draw(c.size, ops), delay); err != nil {
				return err
			}
			left -= delay
		}
		done++
		if progress != nil {
			progress(float64(done) / float64(total))
		}
	}
	return nil
}

// LastFrame renders the moment on which the film rests, with the whole world in view.
func (s *Script) LastFrame(ctx context.Context, options Options) (*image.RGBA, error) {
	options.Whole = true
	c := s.composer(options)
	if err := s.pose(ctx, c, s.lastFrame()); err != nil {
		return nil, err
	}
	return raster.Render(c.compose(cut{})), nil
}

// Still writes a PNG of a run as it now is.
func Still(w io.Writer, run *sim.Run, options Options) error {
	return png.Encode(w, still(run, options))
}

func still(run *sim.Run, options Options) *image.RGBA {
	options.Whole = true
	return raster.Render(newComposer(options, &pane{run: run, glide: 1}).compose(cut{}))
}
