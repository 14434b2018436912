package habit

import (
	"slices"

	"vivarium/agents/coding"
)

const (
	// dread is how far her preference falls for a move that is sure to hurt.
	dread = 25
	// A fear is gone when its move has hurt in less than this share of its tries.
	unfounded = 0.4
	// mostSuspects is how many features one pain can be blamed on. With more, it teaches her nothing.
	mostSuspects, mostFears = 6, 64
	// likeBlame is the blame of a fear that is only like one that has hurt her.
	likeBlame = 0.5
)

// Origin is how she came by a fear.
type Origin uint8

// The origins. They are stored.
const (
	Felt Origin = iota
	Supposed
	// Severed stands in for a habit that was cut, which her other habits would otherwise make up for.
	Severed
	origins
)

// fear is a motor that has hurt where a unit was active, and has never been seen to be right there.
type fear struct {
	unit        coding.Unit
	motor       int32
	origin      Origin
	hurt, tries int
	// blame is its share of those pains, for which other features may have been the reason.
	blame float64
}

func (f fear) risk() float64 { return f.blame / float64(f.tries) }

func (f fear) concerns(scene Scene, motor int32) bool {
	return f.motor == motor && scene.excites(f.unit)
}

// Shun lowers her preference for the motors that she fears in a scene.
func (h *Habits) Shun(scene Scene, preferences []float64) {
	for _, f := range h.fears {
		if scene.excites(f.unit) {
			preferences[f.motor] -= float64(dread * f.risk())
		}
	}
}

// Try notes a move, before she knows whether it hurts.
func (h *Habits) Try(scene Scene, motor int32) {
	h.fears = slices.DeleteFunc(h.fears, func(f fear) bool { return float64(f.hurt) < unfounded*float64(f.tries) })
	for i := range h.fears {
		if h.fears[i].concerns(scene, motor) {
			h.fears[i].tries++
		}
	}
}

// Hurt blames her latest try on the fears that foretold it or else on the features that
// no right move of that motor has had.
func (h *Habits) Hurt(scene Scene, motor int32) {
	var foretold []*fear
	for i := range h.fears {
		if h.fears[i].concerns(scene, motor) {
			foretold = append(foretold, &h.fears[i])
		}
	}
	for _, f := range foretold {
		f.hurt++
		f.blame += 1 / float64(len(foretold))
		f.origin = Felt
	}
	if len(foretold) == 0 && !h.Empty() {
		h.suspect(scene, motor)
	}
}

func (h *Habits) suspect(scene Scene, motor int32) {
	var suspects []coding.Feature
	for sense := 0; sense < h.shape.Senses && len(suspects) <= mostSuspects; sense++ {
		if f := scene.feature(sense); !h.cleared(f, motor) {
			suspects = append(suspects, f)
		}
	}
	if len(suspects) > mostSuspects {
		return
	}
	for _, f := range suspects {
		h.fear(coding.Unit{f, coding.Always}, motor, Felt, 1/float64(len(suspects)))
		h.fearTheLike(f, motor)
	}
}

// cleared reports whether a motor has been right where a feature held.
func (h *Habits) cleared(f coding.Feature, motor int32) bool {
	return slices.ContainsFunc(h.examples, func(e example) bool { return e.motor == motor && e.weight > 0 && e.has(f) })
}

func (h *Habits) fear(unit coding.Unit, motor int32, origin Origin, blame float64) {
	if !slices.ContainsFunc(h.fears, func(f fear) bool { return f.unit == unit && f.motor == motor }) {
		h.fears = append(h.fears[max(len(h.fears)+1-mostFears, 0):], fear{unit, motor, origin, 1, 1, blame})
	}
}

// fearTheLike carries a fear over by analogy. If a value of the feared sense has always called for the feared
// motor, and the same value of another sense for another motor, the two senses are of a kind.
func (h *Habits) fearTheLike(feared coding.Feature, motor int32) {
	if !slices.ContainsFunc(h.cues, func(c cue) bool { return c.senses[0] == feared.Sense }) {
		return
	}
	for row, sign := range h.matrix.Units {
		if sign[0].Sense != feared.Sense || sign[1] != coding.Always || h.onlyMotor(int32(row)) != motor {
			continue
		}
		for sense := range h.shape.Senses {
			other := h.onlyMotor(h.matrix.Find(coding.Unit{{Sense: sense, Value: sign[0].Value}, coding.Always}.Key()))
			like := coding.Feature{Sense: sense, Value: feared.Value}
			if other >= 0 && other != motor && !h.cleared(like, other) {
				h.fear(coding.Unit{like, coding.Always}, other, Supposed, likeBlame)
			}
		}
	}
}

// onlyMotor is the one that has been right at a unit, or -1 if there was none or several.
func (h *Habits) onlyMotor(row int32) int32 {
	if row < 0 {
		return -1
	}
	counts, counted := h.matrix.Row(row), func(count float64) bool { return count > 0 }
	first := slices.IndexFunc(counts, counted)
	if first < 0 || slices.ContainsFunc(counts[first+1:], counted) {
		return -1
	}
	return int32(first)
}
