package tiles

import (
	"slices"
	"strings"

	"vivarium/world"
)

// offerNames tells an editor which facts and items there are.
func (w *World) offerNames() {
	w.offer.Facts = w.facts.known()
	for _, entry := range w.spec.Legend {
		if entry.Kind == Item {
			w.offer.Items = append(w.offer.Items, entry.FactName())
		}
	}
}

// IsApparatus reports whether a When can name a tile of this kind for what it is doing.
func (k Kind) IsApparatus() bool {
	part := k.Part()
	return part != nil && part.signal
}

// Bases implements world.Sensory.
func (w *World) Bases() []string { return choicesOfSenses }

// SensesFor implements world.Sensory.
func (w *World) SensesFor(words string) (base string, senses []world.Sense) {
	plain := *w
	plain.spec.Senses = ""
	sight, fault := plain.compose(words)
	if fault != nil {
		sight, _ = plain.compose("")
	}
	for _, e := range w.extras(sight.senses) {
		has := slices.ContainsFunc(sight.extras, func(own extra) bool { return own.name == e.name })
		senses = append(senses, world.Sense{Name: strings.ToLower(e.name), Help: e.help, Has: has})
	}
	return string(sight.senses), senses
}

// SlowToSolve reports whether things or apparatus multiply the search for the best way.
func (w *World) SlowToSolve() bool { return w.needsPlans() }
