package host

import "vivarium/game/platform/store"

// Shared is Files that commands and other windows also write.
type Shared interface {
	// TakeTurn keeps them from replacing a file until end is called.
	TakeTurn(name string) (end func())
}

// TakeTurn implements Shared.
func (Disk) TakeTurn(name string) (end func()) { return store.TakeTurn(name) }
