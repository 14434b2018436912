//go:build js

package browser

import (
	"context"
	"fmt"
	"image"
	"io"
	"syscall/js"

	"vivarium/game/platform/host"
)

// Encoder returns the browser's own, or nil if it has none.
func Encoder() host.Encoder {
	if window.Get("VideoEncoder").IsUndefined() || window.Get("AudioEncoder").IsUndefined() {
		return nil
	}
	return webM{}
}

// webM drives the page's VivariumVideo.
type webM struct{}

func (webM) Extension() string { return ".webm" }

func (webM) Encode(_ context.Context, w io.Writer, clip host.Clip) error {
	sound, err := io.ReadAll(clip.Sound)
	if err != nil {
		return err
	}
	video, pixels := window.Get("VivariumVideo").New(), window.Get("Uint8Array").New(4*clip.Size.X*clip.Size.Y)
	defer video.Call("close")
	_, err = await(video.Call("begin", clip.Size.X, clip.Size.Y, clip.FrameRate, toArray(sound), clip.SampleRate))
	if err == nil {
		err = clip.Shoot(func(picture *image.RGBA) error {
			js.CopyBytesToJS(pixels, picture.Pix)
			_, err := await(video.Call("add", pixels))
			return err
		})
	}
	var file js.Value
	if err == nil {
		file, err = await(video.Call("end"))
	}
	if err != nil {
		return fmt.Errorf("this browser cannot make the video: %w", err)
	}
	_, err = w.Write(fromArray(file))
	return err
}
