package tiles

import (
	"fmt"
	"slices"

	"vivarium/world"
)

// MaxCrumbs is the most in one map.
const MaxCrumbs = 4096

var crumbPart = Part{
	Kind: Crumb, Symbol: "c", Help: "A reward, once a trial, that does not end it. With no goal in the map, the last crumb does.",
	Keys: []string{"reward"}, aliases: "coin pellet dot", reward: 1, traits: morsel | fleeting, events: ate, enter: take, install: installCrumbs,
	touch: func(k *tick, body *world.Body, t *Tile) {
		if !t.Used(k.state.Facts) {
			body.Events |= ate
			k.reward(body, t)
		}
	},
	mark: func(_ *Tile, _ world.Facts, rewarded bool) int { return markCrumb * count(rewarded) },
}

// installCrumbs makes each crumb a tile of its own, as each is eaten by itself.
// The guide's search carries their facts only if it has room for them all.
func installCrumbs(w *World) error {
	crumbs := w.morsels
	if len(crumbs) > MaxCrumbs {
		return world.Faultf("world.map", "%d crumbs are past the limit of %d", len(crumbs), MaxCrumbs)
	} else if len(crumbs) == 0 {
		return nil
	}
	carried := w.facts.carried + len(crumbs)
	few := carried <= MaxCarried && len(w.cells) <= maxSituations>>carried
	for _, cell := range crumbs {
		crumb := *w.tile(cell)
		crumb.copies = 0 // The tile that it is made from has counted it.
		if !few {
			crumb.fact = w.facts.hide(fmt.Sprint("crumb ", w.point(cell)))
		} else if err := w.facts.carry(&crumb, ""); err != nil {
			return err
		}
		w.cells[cell], w.tiles, w.carriedMorsels = uint16(len(w.tiles)), append(w.tiles, &crumb), w.carriedMorsels|crumb.carried
	}
	w.chores = append(w.chores, func(facts world.Facts) bool {
		return !slices.ContainsFunc(crumbs, func(cell int) bool { return !w.tile(cell).Used(facts) })
	})
	w.sensors = append(w.sensors, (*sight).crumbSense)
	return nil
}

// crumbSense is usual only where crumbs are too many to learn by heart.
func (w *sight) crumbSense() extra {
	return extra{
		name: "crumb", help: "Which way the nearest crumb is, walls aside.", usual: w.carriedMorsels == 0,
		values: counting(len(compassBearings)),
		look: func(body *world.Body, values []float64) {
			n := w.nearestOf(w.morsels, body.At, body.Facts())
			values[0] = w.bearing(body, &n)
		},
		describe: unlessNothing(func(bearing float64) string { return "a crumb " + w.bearingWord(bearing) }),
		clause:   noneOr("no crumb is left", func(bearing float64) string { return "the nearest crumb lies " + w.bearingWord(bearing) }),
	}
}
