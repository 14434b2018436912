package cli

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"vivarium/game/internal/testenv"
)

var briefVideo = []string{"--ticks", "2", "--size", "161x121"}

func TestAVideoHasItsSoundAndAnyName(t *testing.T) {
	testenv.Program(t, "ffmpeg")
	ffprobe := testenv.Program(t, "ffprobe")
	t.Chdir(t.TempDir())
	const name, most = "./-pipe:1 %d.mp4", 25_000
	if status := filmWithNoDisplay(t, "cheese", name, append(briefVideo, "--max-mb", "0.025")...); status != 0 {
		t.Fatalf("exit status %d", status)
	}
	streams, err := exec.Command(ffprobe, "-v", "error", "-show_entries", "stream=codec_name,width,height,pix_fmt,duration", "-of", "csv=p=0", name).Output()
	if want := "h264,160,120,yuv420p,3.000000\naac,3.000000\n"; string(streams) != want {
		t.Errorf("got %q (%v), want %q", streams, err, want)
	}
	data, _ := os.ReadFile(name)
	if len(data) > most || bytes.Index(data, []byte("moov")) > bytes.Index(data, []byte("mdat")) {
		t.Errorf("it has %d bytes, or cannot play until it is all there", len(data))
	}
	if filmWithNoDisplay(t, "cheese", name, append(briefVideo, "--max-mb", "0.002")...) == 0 {
		t.Error("an impossible budget is accepted")
	}
	wantOnly(t, name, data)
}

// wantOnly checks that the current folder has one file, which is as it was.
func wantOnly(t *testing.T, name string, data []byte) {
	t.Helper()
	left, _ := os.ReadDir(".")
	if kept, _ := os.ReadFile(name); len(left) != 1 || !bytes.Equal(kept, data) {
		t.Errorf("the folder holds %v, and %s has %d bytes", left, name, len(kept))
	}
}

func TestAMissingOrBrokenEncoderLeavesTheEarlierVideo(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the broken encoder is a shell script")
	}
	programs := t.TempDir()
	t.Setenv("PATH", programs)
	t.Chdir(t.TempDir())
	earlier := []byte("\x00an earlier video")
	if err := os.WriteFile("x.mp4", earlier, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := (&gifCommand{Output: "x.mp4"}).Run(nil); err == nil || !strings.Contains(err.Error(), "apt install ffmpeg") {
		t.Errorf("got %v, want how to get ffmpeg before anything is opened", err)
	}
	if err := os.WriteFile(filepath.Join(programs, "ffmpeg"), []byte("#!/bin/sh\necho half >film.mp4\nexit 1\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	if filmWithNoDisplay(t, "cheese", "x.mp4", briefVideo...) == 0 {
		t.Error("a failed encoder is not reported")
	}
	wantOnly(t, "x.mp4", earlier)
}
