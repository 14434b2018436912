package store

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"vivarium/levels"
	"vivarium/levels/mazefile"
)

// kind is what a file holds, in the words of a message.
type kind string

const (
	level    kind = "a level"
	savedRun kind = "a saved run"
	brain    kind = "a brain"
	report   kind = "a paper's report"
	page     kind = "a web page that is not a paper's report"
	tileset  kind = "a tileset"
	picture  kind = "a picture"
	frame    kind = "a film's frame"
	other    kind = "another file"
	nothing  kind = "nothing"
)

var (
	runStart    = regexp.MustCompile(`^\s*\{\s*"format"\s*:\s*"vivarium run"`)
	brainStart  = regexp.MustCompile(`^\s*\{\s*"format"\s*:\s*"vivarium brain"`)
	reportStart = regexp.MustCompile(`^<!doctype html>\s*<html lang="en-GB">\s*(<meta [^>]*>\s*)*<title>[^<]*, reproduced</title>`)
	pageStart   = regexp.MustCompile(`(?i)^\x{FEFF}?\s*<(!doctype html|html)`)
	// levelLine gives away a level with a mistake in it or in its name: it is the
	// world's table, or the outer wall of a map or a maze.
	levelLine = regexp.MustCompile(`(?m)^\s*(\[world\]|#{3,}|[o+](---[o+])+)\s*$`)
)

// kindAt goes by what a file holds before it goes by its name, since any file
// can be saved under any name.
func kindAt(path string) kind {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nothing
	}
	start, packed := startOf(path)
	target, _ := filepath.EvalSymlinks(path)
	switch {
	case packed && runStart.Match(start):
		return savedRun
	case packed && brainStart.Match(start):
		return brain
	case packed:
		return other
	case isFrame(start):
		return frame
	case bytes.HasPrefix(start, []byte("GIF8")), bytes.HasPrefix(start, []byte("\x89PNG")):
		if data, err := Read(path); err == nil && mazefile.IsPlainPicture(data) {
			return level
		}
		return picture
	case reportStart.Match(start):
		return report
	case pageStart.Match(start), isPageName(path), isPageName(target):
		return page
	case mazefile.IsTilesetName(path):
		return tileset
	case levels.IsLevelName(path), levels.IsLevelName(target), mazefile.IsMapName(path), readsAsLevel(path):
		return level
	}
	return other
}

func isPacked(data []byte) bool { return bytes.HasPrefix(data, []byte{0x1f, 0x8b}) }

// startOf is as much of a file's start as can be read, unpacked if it is gzip.
func startOf(path string) (start []byte, packed bool) {
	const length = 4096
	file, err := os.Open(path)
	if err != nil {
		return nil, false
	}
	defer file.Close()
	if start, _ = io.ReadAll(io.LimitReader(file, length)); !isPacked(start) {
		return start, false
	}
	if unpacker, err := gzip.NewReader(io.MultiReader(bytes.NewReader(start), file)); err == nil {
		start, _ = io.ReadAll(io.LimitReader(unpacker, length))
	}
	return start, true
}

func isPageName(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == ".html" || extension == ".htm"
}

func readsAsLevel(path string) bool {
	data, err := Read(path)
	if err != nil {
		return false
	}
	_, err = levels.Decode(path, data)
	return err == nil || levelLine.Match(data)
}
