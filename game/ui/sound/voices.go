package sound

import (
	"time"

	"vivarium/game/ui/happen"
)

// voice is the sound of a happening.
type voice struct {
	// on is any of the happenings that it is for, and unless those that have a better one.
	on, unless happen.Set
	// when is the share of her move that has been shown as it begins.
	when float64
	// rest is the least time before it comes again, at a person's speed.
	rest  time.Duration
	notes []note
}

// The chimes keep to one pentatonic scale, so that any of them may sound together.
const (
	g3, c4, e4, g4, a4 = 196.0, 261.63, 329.63, 392.0, 440.0
	c5, d5, e5, g5, a5 = 2 * c4, 587.33, 2 * e4, 2 * g4, 2 * a4
	c6, d6, e6, g6, c7 = 2 * c5, 2 * d5, 2 * e5, 2 * g5, 4 * c5
)

const ms = time.Millisecond

var voices = [...]voice{
	{on: happen.Walked, unless: happen.Waded | happen.Teleported, when: 0.2, rest: 100 * ms, notes: []note{
		{length: 55, timbre: pure, hertz: 420, slide: -0.6, peak: 0.05}, {length: 30, timbre: hiss, hertz: 1500, peak: 0.025},
	}},
	{on: happen.Bumped, unless: happen.Pressed, when: 0.5, rest: 100 * ms, notes: []note{
		{length: 140, timbre: round, hertz: 210, slide: -0.8, peak: 0.16},
	}},
	{on: happen.Waded, when: 0.5, rest: 150 * ms, notes: []note{
		{length: 130, timbre: hiss, hertz: 500, slide: 1, peak: 0.1, swells: true}, {after: 70, length: 60, timbre: pure, hertz: 260, slide: 1, peak: 0.07},
	}},
	{on: happen.Pushed, when: 0.1, rest: 150 * ms, notes: []note{{length: 190, timbre: hiss, hertz: 380, peak: 0.2, swells: true}}},
	{on: happen.Pressed | happen.SwitchThrown, when: 0.4, rest: 90 * ms, notes: []note{
		{length: 45, timbre: wooden, hertz: 620, peak: 0.13}, {after: 45, length: 70, timbre: wooden, hertz: 410, peak: 0.13},
	}},
	{on: happen.PelletFell, when: 0.9, rest: 120 * ms, notes: []note{
		{length: 60, timbre: pure, hertz: e6, peak: 0.15}, {after: 80, length: 50, timbre: pure, hertz: e6, peak: 0.09},
		{after: 130, length: 40, timbre: pure, hertz: e6, peak: 0.05},
	}},
	{on: happen.Ate, unless: happen.Won, when: 0.6, rest: 120 * ms, notes: []note{
		{length: 40, timbre: hiss, hertz: 2000, peak: 0.06}, {length: 90, timbre: round, hertz: e5, peak: 0.12},
		{after: 75, length: 40, timbre: hiss, hertz: 1700, peak: 0.05}, {after: 75, length: 200, timbre: round, hertz: a5, peak: 0.12},
	}},
	{on: happen.Rewarded | happen.Delivered, unless: happen.Won | happen.Ate, when: 0.7, rest: 600 * ms, notes: arpeggio(wooden, 0.13, 80, 300, g5, c6)},
	{on: happen.Won, when: 0.7, rest: 300 * ms, notes: arpeggio(wooden, 0.17, 70, 520, c5, e5, g5, c6)},
	{on: happen.Lost, unless: happen.Caught | happen.Trapped, when: 0.7, rest: 300 * ms, notes: arpeggio(round, 0.12, 130, 320, e4, c4)},
	{on: happen.KeyTaken, when: 0.6, rest: 200 * ms, notes: arpeggio(pure, 0.09, 45, 380, g6, c7, e6, c7)},
	{on: happen.DoorMoved, when: 1, rest: 250 * ms, notes: []note{
		{length: 60, timbre: wooden, hertz: 330, peak: 0.12}, {after: 50, length: 230, timbre: reedy, hertz: 170, slide: 0.55, peak: 0.05, swells: true},
		{after: 260, length: 130, timbre: round, hertz: 150, peak: 0.13},
	}},
	{on: happen.Took, when: 0.4, rest: 120 * ms, notes: []note{{length: 110, timbre: round, hertz: a4, slide: 1, peak: 0.13}}},
	{on: happen.Dropped, when: 0.4, rest: 120 * ms, notes: []note{{length: 120, timbre: round, hertz: d5, slide: -1, peak: 0.13}}},
	{on: happen.Refused, when: 0.5, rest: 250 * ms, notes: arpeggio(round, 0.12, 110, 110, g3, g3)},
	{on: happen.Called, rest: 200 * ms, notes: []note{
		{length: 80, timbre: round, hertz: d6, arch: 0.2, slide: 0.2, peak: 0.06, swells: true},
		{after: 95, length: 110, timbre: round, hertz: d6, arch: 0.3, slide: 0.3, peak: 0.06, swells: true},
	}},
	{on: happen.Praised, rest: 25 * ms, notes: []note{
		{length: 36, timbre: wooden, hertz: 1250, peak: 0.36}, {length: 16, timbre: hiss, hertz: 2800, peak: 0.1},
		{after: 65, length: 42, timbre: wooden, hertz: 1000, peak: 0.3}, {after: 65, length: 16, timbre: hiss, hertz: 2300, peak: 0.08},
	}},
	{on: happen.Scolded, rest: 25 * ms, notes: []note{
		{length: 100, timbre: reedy, hertz: 247, peak: 0.11, swells: true}, {after: 125, length: 170, timbre: reedy, hertz: g3, slide: -0.1, peak: 0.11, swells: true},
	}},
	{on: happen.Shocked, when: 0.4, rest: 250 * ms, notes: []note{
		{length: 190, timbre: reedy, hertz: 120, peak: 0.08, swells: true}, {length: 190, timbre: reedy, hertz: 151, peak: 0.07, swells: true},
		{length: 150, timbre: hiss, hertz: 2600, peak: 0.04}, {after: 40, length: 110, timbre: pure, hertz: g6, slide: 0.4, peak: 0.05, swells: true},
	}},
	{on: happen.CatNeared, unless: happen.Caught, when: 0.5, rest: 2500 * ms, notes: []note{
		{length: 300, timbre: reedy, hertz: 520, arch: 0.3, slide: 0.1, peak: 0.06, swells: true},
	}},
	{on: happen.Caught, when: 0.6, rest: 500 * ms, notes: []note{
		{length: 130, timbre: round, hertz: 170, slide: -0.8, peak: 0.2},
		{after: 60, length: 520, timbre: reedy, hertz: 600, arch: 0.5, slide: -0.45, peak: 0.12, swells: true},
	}},
	{on: happen.Trapped, when: 0.7, rest: 400 * ms, notes: []note{
		{length: 45, timbre: hiss, hertz: 1900, peak: 0.17}, {length: 90, timbre: wooden, hertz: 240, peak: 0.18},
		{after: 70, length: 380, timbre: round, hertz: e5, slide: -1.6, peak: 0.09, swells: true},
	}},
	{on: happen.Teleported, when: 0.3, rest: 250 * ms, notes: []note{
		{length: 260, timbre: pure, hertz: c4, slide: 2.3, peak: 0.07, swells: true}, {length: 260, timbre: pure, hertz: c4 + 7, slide: 2.3, peak: 0.06, swells: true},
		{after: 200, length: 280, timbre: pure, hertz: g6, peak: 0.07},
	}},
	{on: happen.Sat, when: 0.3, rest: 150 * ms, notes: []note{{length: 220, timbre: round, hertz: g4, slide: -0.9, peak: 0.15}}},
	{on: happen.Spun, rest: 200 * ms, notes: append(arpeggio(pure, 0.08, 45, 140, g5, a5, c6, d6, e6),
		note{length: 260, timbre: hiss, hertz: 700, arch: 1, peak: 0.05, swells: true})},
	{on: happen.Begged, when: 0.2, rest: 200 * ms, notes: []note{
		{length: 100, timbre: round, hertz: g5, slide: 0.25, peak: 0.07, swells: true}, {after: 120, length: 170, timbre: round, hertz: g5, slide: 0.45, peak: 0.07, swells: true},
	}},
}

// arpeggio strikes some pitches in turn, so many milliseconds apart.
func arpeggio(sound timbre, peak, apart, length float64, pitches ...float64) (notes []note) {
	for i, hertz := range pitches {
		notes = append(notes, note{after: apart * float64(i), length: length, timbre: sound, hertz: hertz, peak: peak})
	}
	return notes
}

// sung is its notes, with each peak and pitch multiplied.
func (v *voice) sung(gain, pitch float64) (notes []note) {
	for _, n := range v.notes {
		n.peak, n.hertz = n.peak*gain, n.hertz*pitch
		notes = append(notes, n)
	}
	return notes
}
