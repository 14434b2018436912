package world

// Feature is one thing about a layout, such as a tile or a wall.
type Feature struct {
	What string
	At   Point
}

// Recognisable is a World whose layout can be known again after a few changes.
type Recognisable interface {
	// Features yields each once, landmarks aside. A small edit changes few of them.
	// Brain files hold their hashes, so a layout must give the same ones for ever.
	Features(yield func(Feature) bool)
}
