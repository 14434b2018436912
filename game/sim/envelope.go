package sim

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"vivarium/agents/schema"
)

// Saved runs and brains are JSON in gzip, whose checksum finds damage.

// Formats of stored files, and the newest version of each.
const (
	runFormat    = "vivarium run"
	runVersion   = 3
	brainFormat  = "vivarium brain"
	brainVersion = 2
)

// MaxStoredSize is the largest saved run or brain, in bytes once unpacked.
const MaxStoredSize = 512 << 20

type envelope struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// IsStored reports whether a file's first bytes are those of a saved run or a brain.
func IsStored(data []byte) bool { return bytes.HasPrefix(data, []byte{0x1f, 0x8b}) }

// ErrIsBrain is Load's error for a file that holds a brain.
var ErrIsBrain = errors.New("this is a brain, not a level or a saved run: load it into a creature with --brain")

// pack refuses content that unpack would.
func pack(w io.Writer, content schema.Writer) error {
	packer, err := gzip.NewWriterLevel(w, gzip.BestSpeed)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(&bounded{packer, storedLimit})
	return cmp.Or(content(buffer), buffer.WriteByte('\n'), buffer.Flush(), packer.Close())
}

// storedLimit is MaxStoredSize, except in tests.
var storedLimit = MaxStoredSize

type bounded struct {
	io.Writer
	room int
}

func (b *bounded) Write(data []byte) (int, error) {
	if b.room -= len(data); b.room < 0 {
		return 0, fmt.Errorf("it is not saved, as it would be past the limit of %d MB once unpacked and could not be opened", MaxStoredSize>>20)
	}
	return b.Writer.Write(data)
}

func unpack[T any](data []byte, want envelope, content *T) error {
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(unpacker, int64(storedLimit)+1))
	}
	var got envelope
	switch {
	case errors.Is(err, gzip.ErrHeader) && !IsStored(data):
		return fmt.Errorf("this is not a %s", want.Format)
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return errors.New("the file is truncated: its end is missing")
	case err != nil:
		return damaged(err)
	case len(data) > storedLimit:
		return fmt.Errorf("the file is past the limit of %d MB once unpacked", MaxStoredSize>>20)
	case json.Unmarshal(data, &got) != nil, got.Format != runFormat && got.Format != brainFormat, got.Version < 1:
		return fmt.Errorf("this is not a %s", want.Format)
	case got.Format == brainFormat && want.Format == runFormat:
		return ErrIsBrain
	case got.Format != want.Format:
		return fmt.Errorf("this is a %s, not a %s", got.Format, want.Format)
	case got.Version > want.Version:
		return fmt.Errorf("this %s has format version %d and needs a newer Vivarium, as this one reads version %d", got.Format, got.Version, want.Version)
	}
	return damaged(schema.Decode(data, content))
}

func damaged(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the file is damaged: %w", err)
}

// inFile gives an error the form of every message about a file.
func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s:1: %w", name, err)
}
