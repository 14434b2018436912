package reel_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"vivarium/game/gfx/reel"
)

func encode(t *testing.T, frames []*image.RGBA, delay int) *gif.GIF {
	t.Helper()
	var file bytes.Buffer
	encoder := reel.NewEncoder(&file, frames...)
	for _, frame := range frames {
		if err := encoder.Add(frame, delay); err != nil {
			t.Fatal(err)
		}
	}
	if err := encoder.Close(); err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

func painted(base *image.RGBA, area image.Rectangle, c color.Color) *image.RGBA {
	frame := image.NewRGBA(image.Rect(0, 0, 150, 120))
	if base != nil {
		copy(frame.Pix, base.Pix)
	}
	draw.Draw(frame, area, image.NewUniform(c), image.Point{}, draw.Src)
	return frame
}

func blank() *image.RGBA { return painted(nil, image.Rect(0, 0, 150, 120), color.Black) }

func TestFramesOfFewColoursComeBackExactly(t *testing.T) {
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 0))
		frames := []*image.RGBA{blank()}
		for range 12 {
			frame := painted(frames[len(frames)-1], image.Rectangle{}, color.Black)
			for range 1 << random.IntN(16) {
				frame.Set(random.IntN(150), random.IntN(120), color.Gray{Y: uint8(1 + random.IntN(250))})
			}
			frames = append(frames, frame)
		}
		screen, decoded := blank(), encode(t, frames, 4)
		for i, want := range frames {
			draw.Draw(screen, decoded.Image[i].Rect, decoded.Image[i], decoded.Image[i].Rect.Min, draw.Over)
			if !bytes.Equal(screen.Pix, want.Pix) {
				t.Fatalf("seed %d: frame %d differs", seed, i)
			}
		}
	}
}

func TestOnlyChangesAreStored(t *testing.T) {
	square := image.Rect(5, 6, 9, 8)
	moved := painted(blank(), square, color.White)
	decoded := encode(t, []*image.RGBA{blank(), blank(), blank(), moved}, 1)
	if want := []int{3 * reel.MinDelay, reel.MinDelay}; !slices.Equal(decoded.Delay, want) {
		t.Fatalf("got delays %v, want %v", decoded.Delay, want)
	}
	if got := decoded.Image[1].Rect; got != square {
		t.Errorf("stored %v, want %v", got, square)
	}
}

func TestALongRestKeepsItsLength(t *testing.T) {
	decoded := encode(t, []*image.RGBA{blank(), blank()}, 40000)
	if want := []int{40000, 40000}; !slices.Equal(decoded.Delay, want) {
		t.Errorf("got delays %v, want %v", decoded.Delay, want)
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	if err := reel.NewEncoder(writer).Add(blank(), 4); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v, want the writer's error", err)
	}
}
