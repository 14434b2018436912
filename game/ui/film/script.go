package film

import (
	"context"
	"image"
	"image/png"
	"io"
	"iter"

	"vivarium/game/gfx/raster"
	"vivarium/game/sim"
	"vivarium/game/ui/panel"
)

// Script is a planned film. It holds its own copy of the run, so it can be shot
// on any one goroutine, and more than once.
type Script struct {
	run *sim.Run
	// takes has each pane's ticks. Shots count from the start of a take.
	takes []span
	shots []shot
	// endsOnField shows an odour climber's vector field in the last frame, as
	// nothing else in the world tells what she has learned.
	endsOnField bool
}

// Sink takes a film's frames, each with its time in hundredths of a second.
type Sink interface {
	Add(picture *image.RGBA, delay int) error
}

// Ticks is the length of the stretch that the film covers.
func (s *Script) Ticks() int { return s.shots[len(s.shots)-1].until }

func (s *Script) composer(options Options) *composer {
	if len(s.takes) == 1 {
		return newComposer(options, &pane{run: s.run})
	}
	return newComposer(options, &pane{run: s.run, heading: "Before"}, &pane{run: s.run.Copy(), heading: "After"})
}

// pose brings each pane to a frame's tick of its take, or to the take's end.
func (s *Script) pose(ctx context.Context, c *composer, f frame) error {
	if f.last && s.endsOnField && len(c.Panels) == 0 {
		c.Panels = []string{panel.Overlay}
	}
	for i, p := range c.panes {
		p.glide = f.glide
		if f.ticks > s.takes[i].ticks() {
			p.glide = 1
		}
		if tick := s.takes[i].from + min(f.ticks, s.takes[i].ticks()); tick != p.run.Tick() || p.run.Creatures()[0].Trail.Len() == 0 {
			if err := goTo(ctx, p.run, tick); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// frame is one moment of a script.
type frame struct {
	ticks        int
	glide, delay float64
	lapse, last  bool
}

// frames yields each frame, the rests at both ends included.
func (s *Script) frames(rate float64) iter.Seq[frame] {
	return func(yield func(frame) bool) {
		more, from := yield(frame{glide: 1, delay: openingRest}), 0
		for _, shot := range s.shots {
			more, from = more && shot.frames(from, rate, yield), shot.until
		}
		if more {
			yield(frame{ticks: from, glide: 1, delay: closingRest, last: true})
		}
	}
}

func (s shot) frames(from int, rate float64, yield func(frame) bool) (more bool) {
	for _, stop := range s.stops {
		if !yield(frame{ticks: stop, glide: 1, delay: stopDelay, lapse: true}) {
			return false
		}
	}
	for p, ticks := paceOf(s.speed, rate), from; ticks < s.until && s.stops == nil; {
		ticks = min(ticks+p.stride, s.until)
		for glide := 1; glide <= p.glides; glide++ {
			if !yield(frame{ticks: ticks, glide: float64(glide) / float64(p.glides), delay: p.delay, lapse: p.stride > 1}) {
				return false
			}
		}
	}
	return true
}

// Shoot renders every frame into a sink. After each it calls progress, unless
// that is nil, with the share that is done.
func (s *Script) Shoot(ctx context.Context, sink Sink, options Options, progress func(done float64)) error {
	total, done := 0, 0
	for range s.frames(options.rate()) {
		total++
	}
	c := s.composer(options)
	var renderer raster.Renderer
	var delays rounder
	for f := range s.frames(options.rate()) {
		if err := s.pose(ctx, c, f); err != nil {
			return err
		}
		if err := sink.Add(renderer.Draw(c.size, c.compose(f.lapse).Ops()), delays.take(f.delay)); err != nil {
			return err
		}
		done++
		if progress != nil {
			progress(float64(done) / float64(total))
		}
	}
	return nil
}

// LastFrame renders the picture on which the film rests.
func (s *Script) LastFrame(ctx context.Context, options Options) (*image.RGBA, error) {
	c := s.composer(options)
	if err := s.pose(ctx, c, frame{ticks: s.Ticks(), glide: 1, last: true}); err != nil {
		return nil, err
	}
	return raster.Render(c.compose(false)), nil
}

// Still writes a PNG of a run as it now is.
func Still(w io.Writer, run *sim.Run, options Options) error {
	return png.Encode(w, raster.Render(newComposer(options, &pane{run: run, glide: 1}).compose(false)))
}
