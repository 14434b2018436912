package tiles

import "vivarium/world"

var windPart = Part{
	Kind: Wind, Symbol: "^", Help: "A move that begins on it ends further downwind. Only the tile on which she lands acts on her.",
	Keys: []string{"toward", "force", "when"}, Required: "toward", traits: plain | blowing | flooring,
}

var conveyorPart = Part{
	Kind: Conveyor, Symbol: "=", Help: "It carries her one tile on, after each move that ends on it.",
	Keys: []string{"toward", "when"}, Required: "toward", traits: flooring,
	install: func(w *World) error {
		w.at(moving, func(k *tick) {
			for body, t := range k.on(Conveyor) {
				if t.Open(k.before) {
					k.walk(body, t.Heading)
				}
			}
		})
		return nil
	},
}

// blow makes a move from a tile on which the wind is up, and reports whether it is.
func (k *tick) blow(body *world.Body, way world.Move, walks bool) bool {
	from := body.At
	wind := k.ground(k.cell(from))
	if !wind.is(blowing) || !wind.Open(k.before) {
		return false
	}
	if walks && !k.shift(body, way) {
		body.Bumps++
	}
	for range max(wind.Force, 1) {
		k.shift(body, wind.Heading)
	}
	if body.At != from {
		k.land(body, wind.Heading)
	}
	return true
}
