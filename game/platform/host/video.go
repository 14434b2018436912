package host

import (
	"context"
	"image"
	"io"
	"time"
)

// Clip is a film with its sound, ready to be encoded.
type Clip struct {
	// Size is even both ways.
	Size      image.Point
	FrameRate int
	Length    time.Duration
	// Shoot gives every frame to add, which must not keep it. It may be called again.
	Shoot func(add func(*image.RGBA) error) error
	// Sound has one channel of signed little-endian samples of 16 bits, for all the Length.
	Sound      io.Reader
	SampleRate int
}

// Encoder makes videos, where a host has the means.
type Encoder interface {
	// Extension ends the names of its files.
	Extension() string
	Encode(ctx context.Context, w io.Writer, clip Clip) error
}
