//go:build js

package browser

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"syscall/js"

	"vivarium/game/platform/host"
	"vivarium/game/platform/store"
	"vivarium/levels"
)

// files is host.Files in a browser. Every file is a download. Levels and brains
// also stay in storage, as the folder from which the app lists them.
type files struct{}

// Open returns the player's files, once storage is ready.
func Open() host.Files {
	openDatabase()
	return files{}
}

func stays(name string) bool { return levels.IsLevelName(name) || path.Ext(name) == ".brain" }

func (files) List() ([]string, error) { return slices.Sorted(maps.Keys(folder.times())), nil }

func (files) Open(name string) (io.ReadCloser, error) {
	data, err := folder.get(name)
	return io.NopCloser(bytes.NewReader(data)), err
}

func (files) Locate(name string) string { return name }

func (files) Write(name string, data []byte) error {
	window.Call("vivariumDownload", name, toArray(data))
	if !stays(name) {
		return nil
	}
	if err := folder.put(name, data); err != nil {
		return fmt.Errorf("%s is only offered as a download, as %w", name, err)
	}
	return nil
}

// Replace finds nothing in a run's place, since that is only a download.
func (f files) Replace(name string, data []byte, _ func() bool) (string, error) {
	return "", f.Write(name, data)
}

// Remove implements host.Remover.
func (files) Remove(name string) error { return folder.remove(name) }

func (files) Create(stem, extension string) (io.WriteCloser, string, error) {
	taken := folder.times()
	for attempt := 1; ; attempt++ {
		name := host.NewName(stem, extension, attempt)
		if _, exists := taken[name]; !exists {
			return &download{name: name}, name, nil
		}
	}
}

type download struct {
	bytes.Buffer
	name string
}

func (d *download) Close() error { return files{}.Write(d.name, d.Bytes()) }

// Receipt never calls a download saved, since a page is not told if one is
// cancelled or forbidden.
func (files) Receipt(name string) string {
	receipt := "Offered " + name + " as a download."
	if stays(name) {
		receipt = "Saved " + name + " in this browser, and offered it as a download."
	}
	if window.Call("vivariumInFrame").Bool() {
		receipt += " If none comes, this page forbids them: open Vivarium in a tab of its own."
	}
	return receipt
}

func (files) Keep(slot string, data []byte) error {
	if err := slots.put(slot, data); err != nil {
		return fmt.Errorf("%w. Download the run with Save, or delete autosaves in Levels", err)
	}
	return nil
}

func (files) Recall(slot string) ([]byte, error) { return slots.get(slot) }

func (files) Slots() ([]host.Slot, error) {
	var kept []host.Slot
	for name, written := range slots.times() {
		kept = append(kept, host.Slot{Name: name, Written: written})
	}
	return kept, nil
}

func (files) Forget(slot string) error { return slots.remove(slot) }

// ReadChosen reads a File from the browser's dialog.
func ReadChosen(file js.Value) ([]byte, error) {
	return store.ReadOpened(io.NopCloser(&chosenFile{file: file}), nil)
}

// chosenFile reads a File only as far as it is asked to.
type chosenFile struct {
	file js.Value
	at   int
}

func (c *chosenFile) Read(data []byte) (int, error) {
	buffer, err := await(c.file.Call("slice", c.at, c.at+len(data)).Call("arrayBuffer"))
	if err != nil {
		return 0, err
	}
	count := js.CopyBytesToGo(data, window.Get("Uint8Array").New(buffer))
	c.at += count
	if count < len(data) {
		return count, io.EOF
	}
	return count, nil
}
