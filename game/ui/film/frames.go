package film

import (
	"bytes"
	"image"
	"image/png"
)

// frameTime is the hundredths of a second for which a frame of a video shows.
const frameTime = 4

// metronome turns pictures that show for any time into frames at a steady rate.
type metronome struct{ time, frames int }

// beats is the number of frames for the next picture, which may be none.
func (m *metronome) beats(delay int) int {
	before := m.frames
	m.time += delay
	m.frames = (m.time + frameTime - 1) / frameTime
	return m.frames - before
}

// Frames is a Sink that makes PNGs at a steady 25 a second, for a video tool.
// A picture that shows for longer is repeated.
type Frames struct {
	// Write stores one frame, numbered from 1.
	Write func(number int, data []byte) error

	metronome metronome
}

// Add implements Sink.
func (f *Frames) Add(picture *image.RGBA, delay int) error {
	beats := f.metronome.beats(delay)
	if beats == 0 {
		return nil
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture)
	for ; beats > 0 && err == nil; beats-- {
		err = f.Write(f.metronome.frames-beats+1, file.Bytes())
	}
	return err
}
