package kinds

import (
	"slices"

	"vivarium/levels"
	"vivarium/world"
)

// Pieces lists the apparatus that has a key and a button: one of each name in one of a level's layouts.
// Feeders come first, so that the same key feeds in every level.
func Pieces(level *levels.Level, in world.World) []world.Apparatus {
	workable, is := in.(world.Workable)
	if !is {
		return nil
	}
	var feeders, others []world.Apparatus
	targets := Of(level).Rules(level, in).Targets
	for _, piece := range workable.Apparatus() {
		if slices.Contains(targets, piece.At) {
			continue
		}
		list := &others
		if piece.Feeds {
			list = &feeders
		}
		if !slices.ContainsFunc(*list, func(p world.Apparatus) bool { return p.Name == piece.Name }) {
			*list = append(*list, piece)
		}
	}
	return append(feeders, others...)
}
