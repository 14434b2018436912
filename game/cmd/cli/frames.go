package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"vivarium/game/platform/store"
	"vivarium/game/ui/film"
)

var frameNumber = regexp.MustCompile(`%(0[1-9])?d`)

// framePattern names a film's numbered frames, as in f%04d.png.
type framePattern string

func (p framePattern) path(frame int) string {
	return frameNumber.ReplaceAllStringFunc(string(p), func(verb string) string { return fmt.Sprintf(verb, frame) })
}

// outputs lists the first frame, and every file that a later one could replace.
func (p framePattern) outputs() []store.Output {
	outputs := []store.Output{store.Frame(p.path(1))}
	around := frameNumber.Split(filepath.Base(string(p)), -1)
	// Writing the first frame fails if the folder is missing.
	entries, _ := os.ReadDir(filepath.Dir(p.path(1)))
	for _, entry := range entries {
		frame, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(entry.Name(), around[0]), around[len(around)-1]))
		if frame > 1 && filepath.Base(p.path(frame)) == entry.Name() {
			outputs = append(outputs, store.Frame(p.path(frame)))
		}
	}
	return outputs
}

// write stores the frames that shoot makes. It then removes those of an earlier
// film that follow them, which a video tool would join on.
func (p framePattern) write(shoot func(film.Sink) error) error {
	last := 0
	err := shoot(&film.Frames{Write: func(frame int, data []byte) error {
		err := store.WriteFrame(p.path(frame), data)
		if err == nil {
			last = frame
		}
		return err
	}})
	for frame := last + 1; last > 0 && store.IsFrame(p.path(frame)); frame++ {
		if failure := os.Remove(p.path(frame)); failure != nil {
			return errors.Join(err, failure)
		}
	}
	return err
}
