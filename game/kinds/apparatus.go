package kinds

import (
	"slices"

	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

// Piece is apparatus that has a key and a button.
type Piece struct {
	world.Apparatus
	// Feeds says that working it gives food.
	Feeds bool
}

// Pieces lists one of each name among the apparatus of one of a level's layouts. Feeders come first,
// so that the same key feeds in every level.
func Pieces(level *levels.Level, in world.World) []Piece {
	workable, is := in.(world.Workable)
	if !is {
		return nil
	}
	var feeders, others []Piece
	feeds, targets := Of(level).Feeds, Of(level).Rules(level, in).Targets
	for _, apparatus := range workable.Apparatus() {
		if slices.Contains(targets, apparatus.At) {
			continue
		}
		piece, list := Piece{apparatus, feeds != nil && feeds(workable, apparatus.At)}, &others
		if piece.Feeds {
			list = &feeders
		}
		if !slices.ContainsFunc(*list, func(p Piece) bool { return p.Name == piece.Name }) {
			*list = append(*list, piece)
		}
	}
	return append(feeders, others...)
}

func tileFeeds(w world.World, at world.Point) bool {
	return w.(*tiles.World).Tile(int(at.X), int(at.Y)).Feeds()
}
