//go:build platforms

package main

import (
	"bytes"
	"image/color"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"vivarium/game/internal/testenv"
	"vivarium/sprites"
)

func TestABrowserMakesAVideoWithSound(t *testing.T) {
	ffmpeg, ffprobe := testenv.Program(t, "ffmpeg"), testenv.Program(t, "ffprobe")
	v := newVisitor(t)
	v.open("level=cheese")
	v.await(`(localStorage["vivarium/slot/film-video.switch"] = btoa("true"))`)
	v.open("level=cheese")
	v.press("g" + kb.ArrowRight + kb.ArrowRight + kb.ArrowDown + kb.ArrowDown + kb.ArrowRight + "g")

	probe := exec.Command(ffprobe, "-v", "warning", "-count_frames", "-show_entries", "stream=codec_name,nb_read_frames:format=duration", "-of", "csv=p=0", "-")
	video := v.download(".webm")
	probe.Stdin = bytes.NewReader(video)
	said, err := probe.CombinedOutput()
	must(t, err)
	// Five moves and the rests take 3.6 seconds, which is 90 pictures and about 180 packets of sound.
	if lines := strings.Fields(string(said)); len(lines) != 3 || lines[0] != "vp8,90" || !strings.HasPrefix(lines[1], "opus,18") || lines[2] != "3.600000" {
		t.Errorf("ffprobe says %q", said)
	}

	corner := exec.Command(ffmpeg, "-i", "-", "-ss", "2", "-vf", "crop=2:2:0:0", "-frames:v", "1", "-f", "rawvideo", "-pix_fmt", "rgb24", "-")
	corner.Stdin = bytes.NewReader(video)
	got, err := corner.Output()
	must(t, err)
	paper := color.RGBAModel.Convert(sprites.Paper).(color.RGBA)
	for i, want := range []uint8{paper.R, paper.G, paper.B} {
		if max(got[i], want)-min(got[i], want) > 5 {
			t.Errorf("the paper is %v, want %v", got[:3], sprites.Paper)
		}
	}
}
