package habit

import (
	"slices"

	"vivarium/agents/coding"
	"vivarium/world/lists"
)

const (
	// dread is how far her preference falls for a move that is sure to hurt.
	dread = 50
	// A fear is gone when its move has hurt in less than this share of its tries.
	unfounded = 0.4
	// mostSuspects is how many features one pain can be blamed on. With more, it teaches her nothing.
	mostSuspects, mostFears = 6, 64
	// likely is the risk from which a fear carries over to other sides.
	likely = 0.5
)

// Origin is how she came by a fear.
type Origin uint8

// The origins. They are stored.
const (
	Felt Origin = iota
	Supposed
	// Severed stands in for a habit that was cut, which her other habits would otherwise make up for.
	Severed
	// Avoided is of a thing that was never the right way.
	Avoided
	origins
)

// Move is a motor that she has fired in a scene.
type Move struct {
	Scene
	Motor int32
}

// fear is a motor that has hurt where a unit was active, and had never been seen to be harmless there.
type fear struct {
	unit        coding.Unit
	motor       int32
	origin      Origin
	hurt, tries int
	// blame is its share of those pains, for which other features may have been the reason.
	blame float64
	// pain is the same number for the suspects of one pain.
	pain uint64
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

// Dreads reports whether she thinks a motor likely to hurt in a scene.
func (h *Habits) Dreads(scene Scene, motor int32) bool {
	greatest, _ := h.Fear(scene, motor)
	return greatest.Strength >= likely*likeBlame
}

// Try notes a move, before she knows whether it hurts.
func (h *Habits) Try(scene Scene, motor int32) {
	h.acquit()
	h.fears = slices.DeleteFunc(h.fears, func(f fear) bool { return float64(f.hurt) < unfounded*float64(f.tries) })
	for i := range h.fears {
		if h.fears[i].concerns(scene, motor) {
			h.fears[i].tries++
		}
	}
}

// acquit drops a suspect that has once been harmless, if others of its pain have not. They take its blame.
func (h *Habits) acquit() {
	for i := len(h.fears) - 1; i >= 0; i-- {
		f := h.fears[i]
		if f.pain == 0 || f.hurt == f.tries {
			continue
		}
		stands := func(other fear) bool { return other.pain == f.pain && other.hurt == other.tries }
		standing := float64(lists.Count(h.fears, stands))
		if standing == 0 {
			continue
		}
		for j, other := range h.fears {
			if stands(other) {
				h.fears[j].blame = min(other.blame+f.blame/standing, float64(other.hurt))
			}
		}
		h.fears = slices.Delete(h.fears, i, i+1)
	}
}

// Hurt blames her latest try on the fears that foretold it, or else on the features with which
// that motor has been neither right nor among some harmless moves.
func (h *Habits) Hurt(painful Move, harmless []Move) {
	var foretold []*fear
	for i := range h.fears {
		if h.fears[i].concerns(painful.Scene, painful.Motor) {
			foretold = append(foretold, &h.fears[i])
		}
	}
	for _, f := range foretold {
		f.hurt++
		f.blame += 1 / float64(len(foretold))
		f.origin = Felt
	}
	if len(foretold) == 0 && !h.Empty() {
		h.suspect(painful, harmless)
	}
	h.suppose()
}

func (h *Habits) suspect(painful Move, harmless []Move) {
	var suspects []coding.Feature
	for sense := 0; sense < h.shape.Senses && len(suspects) <= mostSuspects; sense++ {
		f := painful.feature(sense)
		if !h.cleared(f, painful.Motor) && !slices.ContainsFunc(harmless, func(m Move) bool { return m.Motor == painful.Motor && m.has(f) }) {
			suspects = append(suspects, f)
		}
	}
	if len(suspects) > mostSuspects {
		return
	}
	for _, f := range suspects {
		h.fear(fear{unit: coding.Unit{f, coding.Always}, motor: painful.Motor, blame: 1 / float64(len(suspects)), pain: painful.key()})
	}
}

// cleared reports whether a motor has been right where a feature held.
func (h *Habits) cleared(f coding.Feature, motor int32) bool {
	return slices.ContainsFunc(h.examples, func(e example) bool { return e.motor == motor && e.weight > 0 && e.has(f) })
}

// fear adds one, as after a single pain.
func (h *Habits) fear(f fear) {
	if !slices.ContainsFunc(h.fears, func(other fear) bool { return other.unit == f.unit && other.motor == f.motor }) {
		f.hurt, f.tries = 1, 1
		h.fears = append(h.fears[max(len(h.fears)+1-mostFears, 0):], f)
	}
}
