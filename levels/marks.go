package levels

// Mark is a kind of detail that is drawn on the world only if the player or the level asks for it.
type Mark string

// The marks.
const (
	// MarkArrows is her best move from each place, with all that explains it.
	MarkArrows      Mark = "arrows"
	MarkBridges     Mark = "bridges"
	MarkCoordinates Mark = "coordinates"
	MarkSight       Mark = "sight"
	// MarkGhost is the move that she would have made if she had not been led.
	MarkGhost Mark = "ghost"
)

// Choices lists them.
func (Mark) Choices() []string {
	return []string{string(MarkArrows), string(MarkBridges), string(MarkCoordinates), string(MarkSight), string(MarkGhost)}
}
