package film

import (
	"image"
	"io"

	"vivarium/game/raster"
	"vivarium/game/reel"
	"vivarium/game/scene"
	"vivarium/game/sim"
)

// Recorder films a run as it is played. The caller's goroutine only lays frames
// out, and another draws and compresses them.
type Recorder struct {
	composer *composer
	queue    chan queued
	finished chan error
	clock    clock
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
	r := &Recorder{composer: newComposer(options, &pane{run: run}), queue: make(chan queued, queueLength), finished: make(chan error, 1)}
	go func(size image.Point) { r.finished <- develop(w, size, r.queue) }(r.composer.size)
	r.add(run, 1, openingRest, false)
	return r
}

// develop encodes frames until the queue closes. After an error it discards
// them, so that the window never waits on a full disk.
func develop(w io.Writer, size image.Point, queue <-chan queued) (err error) {
	var renderer raster.Renderer
	encoder := reel.NewEncoder(w, swatches())
	for frame := range queue {
		if err == nil {
			err = encoder.Add(renderer.Draw(size, frame.ops), frame.delay)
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
// clock did, and skips ticks evenly when they are too many to show.
func (r *Recorder) Tick(run *sim.Run, speed float64) {
	const fastest = 25_000 // creatures' ticks a second
	creatures := run.Creatures()
	if speed <= 0 {
		speed = watchable(run)
	}
	p := paceOf(min(speed, max(fastest/float64(len(creatures)), 100)), r.composer.rate())
	if r.skipped++; r.skipped < p.stride {
		return
	}
	r.skipped = 0
	for glide := 1; glide <= p.glides; glide++ {
		r.add(run, float64(glide)/float64(p.glides), p.delay, p.stride > 1)
	}
}

// Select changes the creature that later frames report on.
func (r *Recorder) Select(creature int) { r.composer.Selected = creature }

// Busy reports that frames are waiting to be drawn. A caller that runs no more
// ticks until it clears never waits in Tick.
func (r *Recorder) Busy() bool { return len(r.queue) >= 4 }

// Seconds is how long the GIF plays so far.
func (r *Recorder) Seconds() float64 { return float64(r.time) / 100 }

// Close rests on the run as it now is and ends the file, but does not close the
// writer. It returns the first error in writing.
func (r *Recorder) Close(run *sim.Run) error {
	r.add(run, 1, closingRest, false)
	close(r.queue)
	return <-r.finished
}

func (r *Recorder) add(run *sim.Run, glide, delay float64, lapse bool) {
	r.composer.panes[0].run, r.composer.panes[0].glide = run, glide
	frame := queued{r.composer.compose(lapse).CloneOps(), r.clock.take(delay)}
	r.time += frame.delay
	r.queue <- frame
}
