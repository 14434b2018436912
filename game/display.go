package game

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
)

const withoutWindow = "`vivarium run LEVEL` and `vivarium gif LEVEL -o FILE` work without one"

// checkDisplay keeps Ebitengine from taking over a console's frame buffer,
// where it would have no keyboard.
func checkDisplay() error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on (DISPLAY is not set); " + withoutWindow)
	}
	return nil
}

// explain turns a failure to open the window into what to do about it.
// Ebitengine's errors have no types to tell them apart by.
func explain(err error) error {
	cause := err.Error()
	switch {
	case runtime.GOOS == "windows":
		return fmt.Errorf("cannot open a window, which needs a graphics driver with DirectX 11 or OpenGL (%w); %s", err, withoutWindow)
	case runtime.GOOS != "linux":
	case strings.Contains(cause, "failed to open display"):
		return fmt.Errorf("cannot open the display %q for a window; %s", os.Getenv("DISPLAY"), withoutWindow)
	case strings.Contains(cause, "libX11"):
		return missing("libX11", "libx11-6", "libX11")
	case strings.Contains(cause, "libGL"), strings.Contains(cause, "GLX"), strings.Contains(cause, "egl:"):
		return missing("OpenGL", "libgl1 libgl1-mesa-dri", "mesa-libGL mesa-dri-drivers")
	}
	return fmt.Errorf("cannot open a window: %w; %s", err, withoutWindow)
}

func missing(library, debian, fedora string) error {
	return fmt.Errorf("a window needs %s: install it with `apt install %s` or `dnf install %s`; %s", library, debian, fedora, withoutWindow)
}
