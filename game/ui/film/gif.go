package film

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"

	"vivarium/game/gfx/raster"
	"vivarium/game/gfx/reel"
	"vivarium/game/gfx/scene"
	"vivarium/game/ui/panel/marks"
	"vivarium/sprites"
)

// WriteGIF renders the film as a GIF. Progress may be nil.
func (s *Script) WriteGIF(ctx context.Context, w io.Writer, options Options, progress func(done float64)) error {
	last, err := s.LastFrame(ctx, options)
	if err != nil {
		return err
	}
	encoder := reel.NewEncoder(w, last, swatches())
	if err := s.Shoot(ctx, encoder, options, progress); err != nil {
		return err
	}
	return encoder.Close()
}

// WriteGIFWithin is WriteGIF in at most so many bytes. It gives up smooth gliding first,
// then an odour climber's field in all but the last frame, then pixels, and only then frames.
func (s *Script) WriteGIFWithin(ctx context.Context, w io.Writer, most int, options Options, progress func(done float64)) error {
	const smoothRate, leastRate, legibleWidth = 12.5, 2, 280
	for {
		file, reached := cappedBuffer{most: most}, 0.0
		err := s.WriteGIF(ctx, &file, options, func(done float64) {
			reached = done
			if progress != nil {
				progress(done)
			}
		})
		if err == nil {
			_, err = w.Write(file.data.Bytes())
		}
		if !errors.Is(err, errTooLarge) {
			return err
		}
		size, share := s.composer(options).size, min(max(reached, 0.4), 0.9)
		// A file's size follows its area less than in proportion.
		shorter := min(size.X, size.Y)
		wanted := max(int(float64(shorter)*math.Pow(share, 0.75)), MinSide)
		switch {
		case options.rate() > smoothRate:
			options.Rate = smoothRate
		case s.endsOnField && len(options.Panels) == 0 && !options.unmarked:
			options.unmarked = true
		case (size.X <= legibleWidth || wanted == shorter) && options.rate() > leastRate:
			options.Rate = max(options.rate()*share, leastRate)
		case wanted < shorter:
			options.Width, options.Height = size.X*wanted/shorter, size.Y*wanted/shorter
		default:
			return fmt.Errorf("this GIF does not fit in %d bytes at any size: allow more, or show less of the run", most)
		}
	}
}

var errTooLarge = errors.New("too large")

type cappedBuffer struct {
	data bytes.Buffer
	most int
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	if b.data.Len()+len(data) > b.most {
		return 0, errTooLarge
	}
	return b.data.Write(data)
}

// swatches shows the colours that a run can bring in after its first frame, so
// that the palette has room for them.
func swatches() *image.RGBA {
	const side = 12
	colours := []sprites.Color{
		sprites.Taught, sprites.TaughtSoft, sprites.Good, sprites.Bad, sprites.Gold, sprites.Violet, sprites.White, sprites.AccentSoft, sprites.Ink,
		sprites.Series(0), sprites.Series(1), sprites.Series(2), sprites.Series(3), sprites.Series(5), sprites.Series(6),
	}
	shares := []float64{0, 0.15, 0.45, 0.7}
	washes, floors := marks.Washes(), []sprites.Color{sprites.Floor, sprites.FloorAlt}
	var s scene.Scene
	s.Reset(side*max(len(colours), len(washes)), side*(len(shares)+len(floors)), 1)
	for y, floor := range floors {
		row := scene.R(0, float64((len(shares)+y)*side), s.Bounds().W, side)
		s.Fill(row, floor)
		for _, wash := range washes {
			s.Fill(row.CutLeft(side), wash)
		}
	}
	for x, colour := range colours {
		for y, share := range shares {
			s.Fill(scene.R(float64(x*side), float64(y*side), side, side), colour.Mix(sprites.Floor, share))
		}
	}
	return raster.Render(&s)
}
