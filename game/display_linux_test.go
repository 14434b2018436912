package game

import (
	"errors"
	"strings"
	"testing"
)

func TestAMissingLibraryNamesItsPackage(t *testing.T) {
	for cause, want := range map[string]string{
		"glfw: x11: failed to load any of [libX11.so.6 libX11.so]": "apt install libx11-6",
		"gl: failed to load libGL.so and libGLESv2.so":             "apt install libgl1",
		"glfw: glx: failed to load GLX":                            "apt install libgl1",
	} {
		if got := explain(errors.New(cause)).Error(); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q in it", cause, got, want)
		}
	}
}
