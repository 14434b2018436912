package host

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"vivarium/game/platform/store"
)

// Disk is the Files of a desktop: the current folder, and one for autosaves.
type Disk struct {
	// Autosaves is made when it is first needed. Empty means the user's own, in
	// their configuration folder.
	Autosaves string
	// Spare is the path of a folder for the new files that their own folder
	// refuses, if there is to be one. It is made when it is first needed.
	Spare string
}

// List implements Files. It has the current folder's plain files by name, and
// then the spare folder's by path.
func (d Disk) List() ([]string, error) {
	names, err := plainFiles(".")
	here, _ := os.Stat(".")
	if spare, missing := os.Stat(d.Spare); missing == nil && !os.SameFile(here, spare) {
		more, failure := plainFiles(d.Spare)
		names, err = append(names, more...), errors.Join(err, failure)
	}
	return names, err
}

func plainFiles(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	var paths []string
	for _, entry := range entries {
		if path := filepath.Join(folder, entry.Name()); isPlain(path) {
			paths = append(paths, path)
		}
	}
	return paths, err
}

func isPlain(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Open implements Files. A pipe or a device counts as missing, since it stores
// nothing and reading it could stall the window.
func (Disk) Open(name string) (io.ReadCloser, error) {
	if !isPlain(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return os.Open(name)
}

// Locate implements Files.
func (Disk) Locate(name string) string { return absolute(name) }

// Write implements Files.
func (Disk) Write(name string, data []byte) error { return store.WriteFile(name, data) }

// Replace implements Files.
func (Disk) Replace(name string, data []byte, expected func() bool) (string, error) {
	return store.Replace(name, data, expected)
}

// Create implements Files.
func (d Disk) Create(stem, extension string) (io.WriteCloser, string, error) {
	file, name, err := createNumbered(stem, extension)
	if err == nil || d.Spare == "" {
		return file, name, err
	}
	failure := os.MkdirAll(d.Spare, 0o777)
	if failure == nil {
		file, name, failure = createNumbered(filepath.Join(d.Spare, filepath.Base(stem)), extension)
	}
	if failure != nil {
		return nil, "", fmt.Errorf("%w, and %w", err, failure)
	}
	return file, name, nil
}

func createNumbered(stem, extension string) (*os.File, string, error) {
	for attempt := 1; ; attempt++ {
		name := NewName(stem, extension, attempt)
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, name, err
		}
	}
}

// Receipt implements Files.
func (Disk) Receipt(name string) string { return "Saved " + absolute(name) }

func absolute(name string) string {
	if path, err := filepath.Abs(name); err == nil {
		return path
	}
	return name
}

// path is a slot's file, or the folder of them for no slot.
func (d Disk) path(slot string) (string, error) {
	if d.Autosaves != "" {
		return filepath.Join(d.Autosaves, slot), nil
	}
	config, err := os.UserConfigDir()
	return filepath.Join(config, "vivarium", "autosaves", slot), err
}

// Keep implements Files.
func (d Disk) Keep(slot string, data []byte) error {
	path, err := d.path(slot)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return err
	}
	return store.WriteFile(path, data)
}

// Recall implements Files.
func (d Disk) Recall(slot string) ([]byte, error) {
	path, err := d.path(slot)
	if err != nil {
		return nil, err
	}
	return store.Read(path)
}

// Slots implements Files.
func (d Disk) Slots() ([]Slot, error) {
	path, err := d.path("")
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var slots []Slot
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			slots = append(slots, Slot{entry.Name(), info.ModTime()})
		}
	}
	return slots, err
}

// Forget implements Files.
func (d Disk) Forget(slot string) error {
	path, err := d.path(slot)
	if err == nil {
		err = os.Remove(path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
