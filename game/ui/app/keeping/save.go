package keeping

import (
	"cmp"
	"fmt"

	"vivarium/game/platform/host"
	"vivarium/game/platform/store"
	"vivarium/game/sim"
)

// Save writes the run to a new file the first time, and to the same one after. It
// tells the player, and reports whether it could.
func (k *Keeper) Save() bool { return k.folder.Saved(k.write()) }

// SaveForGood writes the run as the program ends. If it can, an autosave that
// fails is no loss.
func (k *Keeper) SaveForGood() error {
	_, err := k.write()
	k.needless = err == nil
	return err
}

// write writes the run to its file, or to a new one if it has none that can be
// written, and returns which.
func (k *Keeper) write() (name string, err error) {
	f := k.folder
	data, err := Encode(k.run)
	if err != nil {
		return "", err
	}
	own := &k.savedAs
	if f.SaveAs != "" {
		own = &f.SaveAs
	}
	var refused error
	if *own != "" {
		if refused = k.replace(*own, data); refused == nil {
			return *own, nil
		}
	}
	if name, err = host.WriteNew(f.Files, Stem(k.run), RunExtension, data); err != nil {
		return "", cmp.Or(refused, err)
	}
	*own = name
	if refused != nil {
		f.tell(fmt.Sprintf("%v. The run is in %s instead.", refused, name))
	}
	return name, nil
}

// replace puts the run in a file, and keeps beside it what else the file held.
func (k *Keeper) replace(name string, data []byte) error {
	earlier, err := k.folder.Replace(name, data, func() bool { return k.continues(name) })
	if earlier != "" {
		k.folder.tell(fmt.Sprintf("This run does not continue what %s held, so that is kept as %s", name, earlier))
	}
	return err
}

// continues reports whether the run holds all that a file does.
func (k *Keeper) continues(name string) bool {
	data, err := store.ReadOpened(k.folder.Open(name))
	if err != nil {
		return false
	}
	held, err := sim.Load(name, data)
	return err == nil && k.run.Continues(held)
}
