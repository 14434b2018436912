// Package host is the window's only way to files: a folder on a desktop, or
// downloads and storage in a browser. Dropped files come as input events.
package host

import (
	"errors"
	"fmt"
	"io"
	"time"
)

// Files is the player's folder, and a store for autosaves.
type Files interface {
	// List names the player's files.
	List() ([]string, error)
	// Open reads a file, by a name from List or a path.
	Open(name string) (io.ReadCloser, error)
	// Locate is a name by which Open finds the same file in a later start of the program.
	Locate(name string) string
	// Write replaces a file whole or not at all.
	Write(name string, data []byte) error
	// Replace is Write for a saved run, which commands and other windows may write too.
	// What is not expected in its place is kept beside it, and earlier says where.
	Replace(name string, data []byte, expected func() bool) (earlier string, err error)
	// Create starts a new file such as "cheese.gif" or else "cheese-2.gif",
	// never over one that exists. The file is complete once it is closed. Its
	// name is a path if it had to go in another folder.
	Create(stem, extension string) (w io.WriteCloser, name string, err error)
	// Receipt is the notice for a file just written. It says where that went, and
	// claims no more than the host can know.
	Receipt(name string) string

	// Keep stores data in a slot, whole or not at all, to outlive the program.
	// A slot's name is fit for a file.
	Keep(slot string, data []byte) error
	// Recall returns what a slot holds.
	Recall(slot string) ([]byte, error)
	// Slots lists the slots in use, in any order.
	Slots() ([]Slot, error)
	// Forget empties a slot, which may be empty already.
	Forget(slot string) error
}

// ErrNoStorage is a browser's error for what it cannot keep. Another name would
// fare no better.
var ErrNoStorage = errors.New("the browser's storage is full or turned off")

// Watcher is Files that can tell when one changes.
type Watcher interface {
	// Watch signals after a file is written or replaced, until stop is called.
	Watch(name string) (changed <-chan struct{}, stop func(), err error)
}

// Slot is one thing kept.
type Slot struct {
	Name    string
	Written time.Time
}

// NewName is the name that Create tries at an attempt, counted from 1.
func NewName(stem, extension string, attempt int) string {
	if attempt == 1 {
		return stem + extension
	}
	return fmt.Sprintf("%s-%d%s", stem, attempt, extension)
}

// WriteNew writes data to a new file, as Create names it.
func WriteNew(files Files, stem, extension string, data []byte) (name string, err error) {
	w, name, err := files.Create(stem, extension)
	if err != nil {
		return "", err
	}
	_, err = w.Write(data)
	return name, errors.Join(err, w.Close())
}
