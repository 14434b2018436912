package host

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"vivarium/game/store"
)

// Disk is the Files of a desktop: the current folder, and one for autosaves.
type Disk struct {
	// Autosaves is made when it is first needed. Empty means the user's own, in
	// their configuration folder.
	Autosaves string
}

// List implements Files. It leaves out whatever is no plain file.
func (Disk) List() ([]string, error) {
	entries, err := os.ReadDir(".")
	var names []string
	for _, entry := range entries {
		if info, err := os.Stat(entry.Name()); err == nil && info.Mode().IsRegular() {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// Open implements Files.
func (Disk) Open(name string) (io.ReadCloser, error) { return os.Open(name) }

// Write implements Files.
func (Disk) Write(name string, data []byte) error { return store.WriteFile(name, data) }

// Create implements Files.
func (Disk) Create(stem, extension string) (io.WriteCloser, string, error) {
	for attempt := 1; ; attempt++ {
		name := NewName(stem, extension, attempt)
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, name, err
		}
	}
}

// Locate implements Files.
func (Disk) Locate(name string) string {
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
	if err != nil {
		return err
	}
	return os.Remove(path)
}
