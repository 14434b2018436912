package film

import (
	"cmp"
	"context"
	"image"
	"io"
	"time"

	"vivarium/game/platform/host"
	"vivarium/game/ui/sound"
)

// videoWidth is the default for a video, which packs far more pixels than a GIF into a post.
const videoWidth = 960

// WriteVideo renders the film with its sound, through an encoder. Progress may be nil.
func (s *Script) WriteVideo(ctx context.Context, w io.Writer, encoder host.Encoder, options Options, progress func(done float64)) error {
	if options.Height == 0 {
		options.Width = cmp.Or(options.Width, videoWidth*int(options.least().X)/DefaultWidth)
	}
	// Colour is stored for each square of four pixels.
	size := s.composer(options).size
	options.Width, options.Height = size.X&^1, size.Y&^1
	track, length, err := s.soundTrack(ctx, options)
	if err != nil {
		return err
	}
	return encoder.Encode(ctx, w, host.Clip{
		Size: image.Pt(options.Width, options.Height), FrameRate: 100 / frameTime, Length: length,
		Sound: io.LimitReader(track, sound.Bytes(length)), SampleRate: sound.Rate,
		Shoot: func(add func(*image.RGBA) error) error { return s.Shoot(ctx, &videoSink{add: add}, options, progress) },
	})
}

type videoSink struct {
	add       func(*image.RGBA) error
	metronome metronome
}

func (v *videoSink) Add(picture *image.RGBA, delay int) (err error) {
	for beats := v.metronome.beats(delay); beats > 0 && err == nil; beats-- {
		err = v.add(picture)
	}
	return err
}

// soundTrack hears the ticks that are shown, so a time-lapse has a few soft sounds.
func (s *Script) soundTrack(ctx context.Context, options Options) (*sound.Mixer, time.Duration, error) {
	const hundredth = 10 * time.Millisecond
	const fastestHeard = 100
	listener := sound.Listener{Mixer: new(sound.Mixer)}
	var clock metronome
	var delays rounder
	heard := frame{shot: &shot{}}
	listen := func(f frame, tick int) error {
		err := goTo(ctx, f.run, tick)
		selected := min(cmp.Or(f.framing, &options.Framing).Selected, len(f.run.Creatures())-1)
		listener.Listen(f.run, selected, time.Duration(clock.time)*hundredth, min(f.speed, fastestHeard))
		return err
	}
	for f := range s.frames(options.rate()) {
		// In a before-and-after it is the later side that is heard.
		from, to := f.from, f.to
		if s.pair != nil {
			f.tick += s.pair[1].from - s.pair[0].from
			from, to = s.pair[1].from, s.pair[1].to
		}
		if f.glide > 0 && f.tick > from && f.tick <= to && (f.run != heard.run || f.tick != heard.tick) {
			if f.run != heard.run || f.tick != heard.tick+1 {
				listener.Forget()
				if err := listen(f, f.tick-1); err != nil {
					return nil, 0, err
				}
			}
			if err := listen(f, f.tick); err != nil {
				return nil, 0, err
			}
			heard = f
		}
		clock.beats(delays.take(f.delay))
	}
	return listener.Mixer, time.Duration(clock.frames) * frameTime * hundredth, nil
}
