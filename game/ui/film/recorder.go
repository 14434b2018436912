package film

import (
	"image"
	"io"

	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/reel"
	"vivarium/game/gfx/scene"
	"vivarium/game/kinds"
	"vivarium/game/sim"
)

// Recorder films a run as it is played. The caller's goroutine only lays frames
// out, and another draws and compresses them.
type Recorder struct {
	composer *composer
	// queue takes frames in batches, so that a whole lapse never fills it.
	queue    chan []queued
	lapse    lapse
	finished chan error
	delays   rounder
	// skipped counts the ticks since the last frame.
	skipped, time int
}

type queued struct {
	ops   []scene.Op
	delay int
}

// NewRecorder starts a GIF with the run as it now is. Close must end it.
func NewRecorder(w io.Writer, run *sim.Run, options Options) *Recorder {
	const queueLength = 32
	r := &Recorder{composer: newComposer(options, &pane{run: run}), queue: make(chan []queued, queueLength), finished: make(chan error, 1)}
	go func(size image.Point) { r.finished <- develop(w, size, r.queue) }(r.composer.size)
	r.add(run, 1, openingRest, false)
	return r
}

// develop encodes frames until the queue closes. After an error it discards
// them, so that the window never waits on a full disk.
func develop(w io.Writer, size image.Point, queue <-chan []queued) (err error) {
	var renderer raster.Renderer
	encoder := reel.NewEncoder(w, swatches())
	for frames := range queue {
		for i := 0; i < len(frames) && err == nil; i++ {
			err = encoder.Add(renderer.Draw(size, frames[i].ops), frames[i].delay)
		}
	}
	if err != nil {
		return err
	}
	return encoder.Close()
}

// Tick films the tick that has just run, and is called after every one. Speed is
// the ticks a second that the player chose: 0 for a single step while paused,
// and +Inf for as fast as possible. The GIF plays at that speed whatever the
// clock did, and skips ticks evenly when they are too many to show. A stretch
// that runs flat out takes a few seconds, however short it turns out to be.
func (r *Recorder) Tick(run *sim.Run, speed float64) {
	const fastest = 25_000 // creatures' ticks a second
	creatures := run.Creatures()
	if speed <= 0 {
		speed = kinds.Of(run.Level()).FilmPace
	}
	p := paceOf(min(speed, max(fastest/float64(len(creatures)), 100)), r.composer.rate())
	if speed <= fastest {
		r.endLapse()
	} else if r.lapse.stride < p.stride {
		r.gather(run, p.stride)
		return
	}
	r.skipped++
	if r.skipped < p.stride {
		return
	}
	r.skipped = 0
	for glide := 1; glide <= p.glides; glide++ {
		r.add(run, float64(glide)/float64(p.glides), p.delay, p.stride > 1)
	}
}

// gather gives a tick to the lapse. Once that skips as many ticks as the fastest
// speed does, its frames are written and the rest need not be held.
func (r *Recorder) gather(run *sim.Run, widestStride int) {
	r.lapse.stride = max(r.lapse.stride, 1)
	r.skipped++
	if r.skipped < r.lapse.stride {
		return
	}
	r.skipped, r.lapse.frames = 0, append(r.lapse.frames, queued{ops: r.layOut(run, 1, true)})
	if !r.lapse.full() {
		return
	}
	r.lapse.thin()
	if r.lapse.stride >= widestStride {
		r.endLapse()
		r.lapse.stride = widestStride
	}
}

func (r *Recorder) endLapse() {
	if len(r.lapse.frames) > 0 {
		r.send(r.lapse.frames, 100/r.composer.rate())
		r.skipped = 0
	}
	r.lapse = lapse{}
}

// Select changes the creature that later frames report on.
func (r *Recorder) Select(creature int) { r.composer.Selected = creature }

// Caption changes the caption of later frames, in a film that began with one.
func (r *Recorder) Caption(text string) { r.composer.Caption = text }

// Rest shows the run as it now is for a while, as after an edit.
func (r *Recorder) Rest(run *sim.Run, seconds float64) {
	r.endLapse()
	r.add(run, 1, 100*seconds, false)
}

// Busy reports that frames are waiting to be drawn. A caller that runs no more
// ticks until it clears never waits in Tick.
func (r *Recorder) Busy() bool { return len(r.queue) >= 4 }

// Seconds is how long the GIF plays so far.
func (r *Recorder) Seconds() float64 {
	return float64(r.time)/100 + float64(len(r.lapse.frames))/r.composer.rate()
}

// Close rests on the run as it now is and ends the file, but does not close the
// writer. It returns the first error in writing.
func (r *Recorder) Close(run *sim.Run) error {
	r.endLapse()
	r.add(run, 1, closingRest, false)
	close(r.queue)
	return <-r.finished
}

func (r *Recorder) add(run *sim.Run, glide, delay float64, hurried bool) {
	r.send([]queued{{ops: r.layOut(run, glide, hurried)}}, delay)
}

func (r *Recorder) layOut(run *sim.Run, glide float64, hurried bool) []scene.Op {
	r.composer.panes[0].run, r.composer.panes[0].glide = run, glide
	return r.composer.compose(hurried).CloneOps()
}

// send queues frames that each show for a delay.
func (r *Recorder) send(frames []queued, delay float64) {
	for i := range frames {
		frames[i].delay = r.delays.take(delay)
		r.time += frames[i].delay
	}
	r.queue <- frames
}
