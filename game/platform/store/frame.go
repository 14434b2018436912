package store

import (
	"bytes"
	"io"
	"slices"
)

// frameMark is a PNG text chunk, with its length and checksum. It tells a film's
// frames from the other pictures that their pattern may match.
const frameMark = "\x00\x00\x00\x17tEXtSoftware\x00Vivarium frame\x76\x8d\x59\x85"

// pngHeaderSize counts the signature and the chunk that must follow it.
const pngHeaderSize = 33

// Frame is the output for one of a film's numbered frames. The user did not name
// that file, so it replaces only another frame.
func Frame(path string) Output { return newOutput(path, frame) }

// WriteFrame writes a PNG as a frame.
func WriteFrame(path string, png []byte) error {
	return Frame(path).Write(func(w io.Writer) error {
		_, err := w.Write(slices.Concat(png[:pngHeaderSize], []byte(frameMark), png[pngHeaderSize:]))
		return err
	})
}

// IsFrame reports whether WriteFrame wrote a file.
func IsFrame(path string) bool { return kindAt(path) == frame }

func isFrame(start []byte) bool {
	return len(start) > pngHeaderSize && bytes.HasPrefix(start[pngHeaderSize:], []byte(frameMark))
}
