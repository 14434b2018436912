package levels

import (
	"cmp"
	"iter"
	"slices"

	"vivarium/world"
)

// CuesOf yields a lamp or tone alone as each kind of trial gives it, and for how many ticks.
// Each cue has its pitch, if it has one, and its loudness or its brightness.
func (l *Level) CuesOf(stimulus string) iter.Seq2[world.Cue, int] {
	own := l.World.(world.Laboratory).LampsAndTones()[slices.Index(l.Stimuli(), stimulus)]
	return func(yield func(world.Cue, int) bool) {
		for _, phase := range l.Phases {
			for _, t := range phase.Session {
				if !slices.Contains(t.Stimuli, stimulus) && !slices.Contains(t.Then, stimulus) {
					continue
				}
				cue := world.Cue{Stimuli: []string{stimulus}}
				if own.Lamp {
					cue.Brightness = cmp.Or(t.Brightness, own.Strength)
				} else {
					cue.Loudness = cmp.Or(t.Loudness, own.Strength)
				}
				if own.Pitch > 0 {
					cue.Pitch = cmp.Or(t.Pitch, own.Pitch)
				}
				if !yield(cue, t.Lasts) {
					return
				}
			}
		}
	}
}
