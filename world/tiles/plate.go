package tiles

import "vivarium/world"

var platePart = Part{
	Kind: Plate, Symbol: "p", Help: "It holds while a creature or a block is on it.",
	Keys: []string{"wins", "loaded", "start"}, reward: 1, traits: signal | shared | flooring, hand: changing((*Tile).Holds),
	states: states{"%s is up", "%s is down"},
	ready:  func(_ *World, t *Tile) { t.heard = heard{"%s down", "%s is on"} },
	install: func(w *World) error {
		w.at(settling, weighing(w.tilesOf(Plate)))
		for _, t := range w.tilesOf(Plate) {
			w.at(settling, func(k *tick) { k.set(t.fact, t.unlessHeld(k.state.Facts, t.Holds(k.state.Facts))) })
		}
		return nil
	},
}

var shockPart = Part{
	Kind: Shock, Symbol: "!", Help: "Floor that costs her on each tick that she ends there while it is live, which she cannot see. It also holds as a plate does.",
	Keys: []string{"when", "reward", "chance", "everywhere"}, title: "the shock floor", reward: -1, traits: signal | shared | flooring, events: shocked, hand: changing((*Tile).Open),
	states: states{"nothing is on %s", "something is on %s"},
	install: func(w *World) error {
		w.at(settling, weighing(w.tilesOf(Shock)))
		w.at(staying, func(k *tick) {
			for body, t := range k.on(Shock) {
				if !t.Everywhere {
					k.shockIfLive(body, t)
				}
			}
		})
		for _, t := range w.tilesOf(Shock) {
			if t.Everywhere {
				w.at(staying, func(k *tick) {
					for _, i := range k.order {
						k.shockIfLive(k.state.Bodies[i], t)
					}
				})
			}
		}
		return nil
	},
}

func (k *tick) shockIfLive(body *world.Body, t *Tile) {
	if t.Open(k.state.Facts) && t.happens(k.dice) {
		k.shock(body, t)
	}
}

func (k *tick) shock(body *world.Body, t *Tile) {
	body.Events |= shocked
	k.reward(body, t)
}

// weighing has a part's tiles hold while a creature or something heavy is on them.
func weighing(tiles []*Tile) func(*tick) {
	return func(k *tick) {
		for _, t := range tiles {
			k.set(t.fact, false)
		}
		weigh := func(cell int) {
			if t := k.ground(cell); t.part == tiles[0].part {
				k.set(t.fact, true)
			}
		}
		for _, body := range k.state.Bodies {
			weigh(k.cell(body.At))
		}
		for _, load := range k.heavy {
			weigh(load.cell(k.state))
		}
	}
}
