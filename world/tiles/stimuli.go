package tiles

import (
	"cmp"
	"math"
	"slices"

	"vivarium/world"
)

// The counts of a lamp or tone, which are 0 unless a cue has it on. Its strength is in thousandths.
const (
	cuedStrength = iota
	cuedPitch
	stimulusCounts

	thousandths = 1000
)

// IsStimulus reports whether it is a lamp or a tone.
func (e *Entry) IsStimulus() bool { return e.Kind == Lamp || e.Kind == Tone }

// Stimuli lists the lamps and tones of the legend.
func (b *board) Stimuli() []*Tile {
	return slices.DeleteFunc(slices.Clone(b.tiles), func(t *Tile) bool { return !t.IsStimulus() })
}

// LampsAndTones implements world.Laboratory.
func (b *board) LampsAndTones() (all []world.Stimulus) {
	for _, t := range b.Stimuli() {
		all = append(all, world.Stimulus{
			Name: t.FactName(), Symbol: t.Symbol, Lamp: t.Kind == Lamp, AlwaysOn: len(t.When) == 0, Strength: t.ownStrength(), Pitch: t.Pitch,
		})
	}
	return all
}

func (t *Tile) ownStrength() float64 { return cmp.Or(t.Loudness, t.Brightness, 1) }

func (t *Tile) cued(state *world.State) bool { return state.Count(t.count+cuedStrength) > 0 }

// Strength is a lamp's brightness or a tone's loudness, and 0 while it is off.
func (t *Tile) Strength(state *world.State) float64 {
	switch {
	case state == nil || !t.Holds(state.Facts):
		return 0
	case t.cued(state):
		return float64(state.Count(t.count+cuedStrength)) / thousandths
	}
	return t.ownStrength()
}

// Hertz is the pitch at which a tone is sounding, or 0.
func (t *Tile) Hertz(state *world.State) int {
	if t.Pitch == 0 || t.Strength(state) == 0 {
		return 0
	}
	return cmp.Or(state.Count(t.count+cuedPitch), t.Pitch)
}

// Hertz is that of the first tone that is sounding at a pitch, or 0.
func (b *board) Hertz(state *world.State) (pitch int) {
	for _, t := range b.tiles {
		pitch = cmp.Or(pitch, t.Hertz(state))
	}
	return pitch
}

// Cued reports whether a cue has any lamp or tone on.
func (b *board) Cued(state *world.State) bool {
	return slices.ContainsFunc(b.tiles, func(t *Tile) bool { return t.IsStimulus() && t.cued(state) })
}

// Present implements world.Laboratory.
func (w *World) Present(state *world.State, cue world.Cue, dice world.Dice) {
	changed := false
	for _, t := range w.tiles {
		if !t.IsStimulus() {
			continue
		}
		for i, count := range t.countsFor(cue) {
			if state.Count(t.count+i) != count {
				state.SetCount(t.count+i, count)
				changed = true
			}
		}
	}
	if changed {
		w.runAlone(state, dice, settling, shining, answering)
	}
}

// Isolate implements world.Laboratory.
func (w *World) Isolate(state *world.State, cue world.Cue) {
	for _, t := range w.Stimuli() {
		for i, count := range t.countsFor(cue) {
			state.SetCount(t.count+i, count)
		}
		state.Facts = state.Facts.Set(t.fact, t.cued(state))
	}
}

// IsOn implements world.Laboratory.
func (w *World) IsOn(stimulus string, facts world.Facts) bool {
	return slices.ContainsFunc(w.tiles, func(t *Tile) bool { return t.IsStimulus() && t.Holds(facts) && t.FactName() == stimulus })
}

func (t *Tile) countsFor(cue world.Cue) (counts [stimulusCounts]int) {
	if !slices.Contains(cue.Stimuli, t.FactName()) {
		return counts
	}
	strength := cmp.Or(cue.Loudness, t.Loudness, 1)
	if t.Kind == Lamp {
		strength = cmp.Or(cue.Brightness, t.Brightness, 1)
	}
	return [...]int{cuedStrength: int(math.Round(strength * thousandths)), cuedPitch: cue.Pitch}
}

// Deliver implements world.Laboratory.
func (w *World) Deliver(state *world.State, shock float64, given int, dice world.Dice) {
	k := w.newTick(state, dice)
	if shock > 0 {
		for _, body := range state.Bodies {
			k.shock(body, &Tile{reward: -shock})
		}
	}
	if feeders := w.things.of(Feeder); given > 0 && len(feeders) > 0 {
		state.AddCount(feeders[0].count+pellets, given)
		k.run(settling, shining, answering)
	}
}

// FeederAt implements world.Laboratory.
func (w *World) FeederAt(at world.Point) string {
	if t := w.tile(w.cell(at)); t.Feeds() {
		return t.FactName()
	}
	return ""
}

// FeederNames lists the feeders of the map.
func (b *board) FeederNames() []string { return b.namesOnMap((*Tile).FactName, (*Tile).Feeds) }
