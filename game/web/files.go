//go:build js

package main

import (
	"bytes"
	"io"
	"path"
	"slices"
	"syscall/js"
	"time"

	"vivarium/game/host"
	"vivarium/levels"
)

// files is host.Files in a browser. Every file is a download. Levels and brains
// also stay in storage, as the folder from which the app lists them.
type files struct{ store storage }

const (
	folder    = "file/"
	slots     = "slot/"
	slotTimes = "time/"
)

func (f files) List() ([]string, error) {
	return slices.Sorted(slices.Values(f.store.list(folder))), nil
}

func (f files) Open(name string) (io.ReadCloser, error) {
	data, err := f.store.get(folder + name)
	return io.NopCloser(bytes.NewReader(data)), err
}

func (f files) Write(name string, data []byte) error {
	array := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	window.Call("vivariumDownload", name, array)
	if levels.IsLevelName(name) || path.Ext(name) == ".brain" {
		// The download has it even if there is no room here.
		_ = f.store.set(folder+name, data)
	}
	return nil
}

func (f files) Create(stem, extension string) (io.WriteCloser, string, error) {
	taken := f.store.list(folder)
	for attempt := 1; ; attempt++ {
		if name := host.NewName(stem, extension, attempt); !slices.Contains(taken, name) {
			return &download{files: f, name: name}, name, nil
		}
	}
}

type download struct {
	bytes.Buffer
	files files
	name  string
}

func (d *download) Close() error { return d.files.Write(d.name, d.Bytes()) }

func (files) Locate(name string) string { return name + " to your downloads" }

// Keep makes room, if it must, by dropping the oldest autosaves, but not for a
// run so long that it would not fit anyway.
func (f files) Keep(slot string, data []byte) error {
	const storeHolds = 3 << 20
	err := f.store.set(slots+slot, data)
	if err != nil && len(data) < storeHolds/2 {
		kept, _ := f.Slots()
		slices.SortFunc(kept, func(a, b host.Slot) int { return a.Written.Compare(b.Written) })
		for i := 0; err != nil && i < len(kept); i++ {
			if kept[i].Name != slot {
				_ = f.Forget(kept[i].Name)
				err = f.store.set(slots+slot, data)
			}
		}
	}
	if err != nil {
		return err
	}
	return f.store.set(slotTimes+slot, []byte(time.Now().Format(time.RFC3339Nano)))
}

func (f files) Recall(slot string) ([]byte, error) { return f.store.get(slots + slot) }

func (f files) Slots() ([]host.Slot, error) {
	var kept []host.Slot
	for _, name := range f.store.list(slots) {
		stamp, _ := f.store.get(slotTimes + name)
		written, _ := time.Parse(time.RFC3339Nano, string(stamp))
		kept = append(kept, host.Slot{Name: name, Written: written})
	}
	return kept, nil
}

func (f files) Forget(slot string) error {
	f.store.remove(slots + slot)
	f.store.remove(slotTimes + slot)
	return nil
}
