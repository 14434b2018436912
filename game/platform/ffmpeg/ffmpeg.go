// Package ffmpeg makes MP4 videos through the program of that name.
package ffmpeg

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"vivarium/game/platform/host"
)

// ErrMissing says how to get the program.
var ErrMissing = errors.New("a video needs the program ffmpeg on PATH: install it by `apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`, or make a .gif")

// It works in a folder of its own under these names, so it never sees one of the user's.
const soundName, videoName = "sound.pcm", "film.mp4"

// Encoder writes H.264 and AAC that a phone plays as it downloads. It is a host.Encoder.
type Encoder struct {
	path string
	// MostBytes, unless it is 0, limits a file's size.
	MostBytes int64
}

// Find looks for the program.
func Find() (*Encoder, error) {
	path, err := exec.LookPath("ffmpeg")
	if err != nil {
		return nil, ErrMissing
	}
	return &Encoder{path: path}, nil
}

// Extension implements host.Encoder.
func (*Encoder) Extension() string { return ".mp4" }

// Encode writes nothing until the whole video is made.
func (e *Encoder) Encode(ctx context.Context, w io.Writer, clip host.Clip) error {
	folder, err := os.MkdirTemp("", "vivarium-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	sound, err := os.Create(filepath.Join(folder, soundName))
	if err != nil {
		return err
	}
	_, err = io.Copy(sound, clip.Sound)
	if err := errors.Join(err, sound.Close()); err != nil {
		return err
	}
	if err := e.fit(ctx, folder, clip); err != nil {
		return err
	}
	video, err := os.Open(filepath.Join(folder, videoName))
	if err != nil {
		return err
	}
	defer video.Close()
	_, err = io.Copy(w, video)
	return err
}

// fit encodes at ever lower rates, until the file is small enough or would be a smear.
func (e *Encoder) fit(ctx context.Context, folder string, clip host.Clip) error {
	// These are bits a second.
	const soundRate, leastRate, mostRate = 96_000, 48_000, 1e8
	if e.MostBytes == 0 {
		return e.run(ctx, folder, clip, "-b:a", strconv.Itoa(soundRate))
	}
	for rate := min(0.9*8*float64(e.MostBytes)/clip.Length.Seconds(), mostRate); rate >= leastRate; {
		forSound := min(int(rate/4), soundRate)
		forPictures := strconv.Itoa(int(rate) - forSound)
		if err := e.run(ctx, folder, clip, "-b:a", strconv.Itoa(forSound), "-maxrate", forPictures, "-bufsize", forPictures); err != nil {
			return err
		}
		made, err := os.Stat(filepath.Join(folder, videoName))
		if err != nil || made.Size() <= e.MostBytes {
			return err
		}
		rate *= 0.85 * float64(e.MostBytes) / float64(made.Size())
	}
	return fmt.Errorf("this video does not fit in %d bytes: allow more, or show less of the run", e.MostBytes)
}

func (e *Encoder) run(ctx context.Context, folder string, clip host.Clip, rates ...string) error {
	command := exec.CommandContext(ctx, e.path, slices.Concat([]string{
		"-y", "-loglevel", "error",
		"-f", "rawvideo", "-pix_fmt", "rgba", "-s", fmt.Sprintf("%dx%d", clip.Size.X, clip.Size.Y), "-r", strconv.Itoa(clip.FrameRate), "-i", "pipe:0",
		"-f", "s16le", "-ac", "1", "-ar", strconv.Itoa(clip.SampleRate), "-i", soundName,
		// Players guess at colours that are not named, and guess differently.
		"-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
		"-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-pix_fmt", "yuv420p", "-c:a", "aac", "-movflags", "+faststart",
	}, rates, []string{videoName})...)
	var said bytes.Buffer
	command.Dir, command.Stderr = folder, &said
	frames, err := command.StdinPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	shooting := clip.Shoot(func(picture *image.RGBA) error {
		_, err := frames.Write(picture.Pix)
		return err
	})
	closing := frames.Close()
	if err := command.Wait(); err != nil {
		cause, _, _ := strings.Cut(strings.TrimSpace(said.String()), "\n")
		return cmp.Or(ctx.Err(), fmt.Errorf("ffmpeg failed: %s", cmp.Or(cause, err.Error())))
	}
	return cmp.Or(shooting, closing)
}
