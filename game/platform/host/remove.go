package host

// Remover is Files that the player has no other way to delete, as in a browser.
type Remover interface {
	// Remove deletes a file, by a name from List.
	Remove(name string) error
}
