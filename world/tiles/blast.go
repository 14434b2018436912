package tiles

import (
	"cmp"
	"slices"

	"vivarium/world"
)

// A blast is a tone that lasts. It is set off when its When comes to hold, or by hand,
// and stops by itself: at her next gesture, or when its ticks are up.

// Whistle is the name of the blast that a Spec's Whistle gives, and TheWhistle what people call it.
const (
	Whistle    = "whistle"
	TheWhistle = "the " + Whistle
)

// usualBlast is the ticks for which the whistle sounds.
const usualBlast = 8

// A blast's facts, from its own. It is answered for the one tick after a gesture has
// stopped it, and due while its When holds.
const (
	answered = 1 + iota
	due
)

var blowingByHand = &hand{"Sound it, until her next gesture", func(k *tick, t *Tile, _ int) { k.state.SetCount(t.blast, t.Lasts) }}

// IsBlast reports whether it is a tone that stops by itself.
func (e *Entry) IsBlast() bool { return e.Kind == Tone && e.Lasts > 0 }

// withWhistle makes the whistle of a legend's tone of that name, or else adds one that has no symbol.
func withWhistle(tiles []*Tile) []*Tile {
	index := slices.IndexFunc(tiles, func(t *Tile) bool { return t.Kind == Tone && t.Name == Whistle })
	if index < 0 {
		tone, _ := newTile(Entry{Symbol: tonePart.Symbol, Kind: Tone, Name: Whistle, When: []string{never}})
		tone.Symbol, tone.Rune = "", -1
		index, tiles = len(tiles), append(tiles, tone)
	}
	whistle := tiles[index]
	whistle.Everywhere, whistle.Lasts, whistle.called = true, cmp.Or(whistle.Lasts, usualBlast), TheWhistle
	return tiles
}

func readyBlast(w *World, t *Tile) {
	name := t.FactName()
	w.facts.answers = append(w.facts.answers, w.facts.hide(name+" answered"))
	w.facts.hide(name + " due")
	t.hand, t.blast = blowingByHand, w.reserve(1, "blast "+name)
	w.at(timing, func(k *tick) {
		left := k.state.Count(t.blast)
		k.set(t.fact+answered, k.gestured && left > 0)
		k.state.SetCount(t.blast, max(left-1, 0)*count(!k.gestured))
	})
	w.at(shining, func(k *tick) {
		isDue := t.met(k.state.Facts) || t.cued(k.state)
		if isDue && !k.state.Facts.Has(t.fact+due) {
			k.state.SetCount(t.blast, t.Lasts)
		}
		k.set(t.fact+due, isDue)
		k.set(t.fact, k.state.Count(t.blast) > 0)
	})
}

// asAnswered reads a case with a gesture in it. That has stopped every blast, so the
// name of one means that it was sounding as she made the gesture.
func (f *facts) asAnswered(c clause) {
	if !slices.ContainsFunc(c, func(t term) bool { return t.holds && f.isGesture(t.fact) }) {
		return
	}
	for i := range c {
		if slices.Contains(f.answers, c[i].fact+answered) {
			c[i].fact += answered
		}
	}
}

func (f *facts) isAnswer(t term) bool { return t.holds && slices.Contains(f.answers, t.fact) }

// anyBlast reports whether one is sounding.
func (f *facts) anyBlast(now world.Facts) bool {
	return slices.ContainsFunc(f.answers, func(fact int) bool { return now.Has(fact - answered) })
}
