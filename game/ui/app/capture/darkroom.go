package capture

import (
	"bytes"
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"vivarium/game/platform/host"
	"vivarium/game/ui/app/keeping"
	"vivarium/game/ui/film"
)

// Darkroom makes the films of every run, one at a time and in the background, so a film outlasts its level.
type Darkroom struct {
	folder *keeping.Folder
	// encoder is nil if the host can make no video.
	encoder host.Encoder
	// video and brain are what the player wants of a film.
	video, brain keeping.Switch

	jobs keeping.Jobs
	// queue begins with the film that is being made, of which percent is done.
	queue   []order
	percent atomic.Int32
	shown   string
	// leisure ends when nothing else needs the processor.
	leisure context.Context
	hurry   context.CancelFunc
}

// order is a film to make.
type order struct {
	stem    string
	plan    func(context.Context) (*film.Script, error)
	options film.Options
	// mostBytes, unless it is 0, limits a GIF's size.
	mostBytes int
	video     bool
	// made is called once it is safely written.
	made func()
}

// NewDarkroom writes to a folder. The encoder may be nil.
func NewDarkroom(folder *keeping.Folder, encoder host.Encoder) *Darkroom {
	d := &Darkroom{folder: folder, encoder: encoder}
	d.video, d.brain = keeping.RecallSwitch(folder.Files, "film-video"), keeping.RecallSwitch(folder.Files, "film-brain")
	d.leisure, d.hurry = context.WithCancel(context.Background())
	return d
}

// Advance takes in a film that is done, and reports whether the sign has changed.
func (d *Darkroom) Advance() bool {
	d.jobs.Collect()
	before := d.shown
	d.shown = d.sign()
	return d.shown != before
}

// Finish waits for every film.
func (d *Darkroom) Finish() {
	d.hurry()
	d.jobs.Wait()
}

func (d *Darkroom) sign() string {
	if len(d.queue) == 0 {
		return ""
	}
	return fmt.Sprintf("Making the film… %d%%", d.percent.Load())
}

func (d *Darkroom) makesVideo() bool { return d.encoder != nil && d.video.On() }

func (d *Darkroom) add(o order) {
	d.queue = append(d.queue, o)
	if len(d.queue) == 1 {
		d.start()
	}
}

func (d *Darkroom) start() {
	o := d.queue[0]
	d.percent.Store(0)
	d.jobs.Start(func() func() {
		p, err := d.develop(o)
		return func() {
			d.folder.Notices.Report(p.videoFailure)
			if d.folder.Notices.Report(err) && d.folder.Saved(host.WriteNew(d.folder.Files, o.stem, p.extension, p.data.Bytes())) {
				o.made()
			}
			d.queue[0] = order{}
			d.queue = d.queue[1:]
			if len(d.queue) > 0 {
				d.start()
			}
		}
	})
}

// developed is a film that waits to be written.
type developed struct {
	data      bytes.Buffer
	extension string
	// videoFailure says why it is a GIF where a video was asked for.
	videoFailure error
}

func (d *Darkroom) develop(o order) (*developed, error) {
	ctx, progress, p := context.Background(), d.progress(), &developed{extension: ".gif"}
	script, err := o.plan(ctx)
	if err != nil {
		return p, err
	}
	if o.video {
		err := script.WriteVideo(ctx, &p.data, d.encoder, o.options, progress)
		if err == nil {
			p.extension = d.encoder.Extension()
			return p, nil
		}
		p.data.Reset()
		p.videoFailure = fmt.Errorf("the film is a GIF, as %w", err)
	}
	o.options.Width = gifWidth
	if o.mostBytes > 0 {
		return p, script.WriteGIFWithin(ctx, &p.data, o.mostBytes, o.options, progress)
	}
	return p, script.WriteGIF(ctx, &p.data, o.options, progress)
}

// progress also pauses now and then, since a page stands still until every goroutine waits.
func (d *Darkroom) progress() func(done float64) {
	const stint = 40 * time.Millisecond
	rested := time.Now()
	return func(done float64) {
		d.percent.Store(int32(100 * done))
		if time.Since(rested) < stint {
			return
		}
		select {
		case <-time.After(2 * time.Millisecond):
		case <-d.leisure.Done():
		}
		rested = time.Now()
	}
}
