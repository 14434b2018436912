package habit

import (
	"slices"

	"vivarium/agents/coding"
)

// A trick is a move that a trainer praises only at a signal. Her examples cannot show that, since they
// are all of praised moves. So at each click she sets the moves that earned one against those that did not.

const (
	// Lateness is how many further responses may come between a trick and its click.
	Lateness = 2
	// A trick has earned leastEarned clicks, on at least the share reliable of its tries,
	// which is leastBits bits more than the trainer's other clicks would explain.
	leastEarned, reliable, leastBits = 3, 0.65, 6
	// mostEncores is how often running she answers a signal that stays on, with no click.
	mostEncores, mostTricks = 3, 16
)

type trick struct {
	signal coding.Feature
	motor  int32
	// earned counts its clicks in so many tries, when she last weighed it.
	earned, tries int
	encores       int
}

func (t trick) is(move Move) bool { return move.Motor == t.motor && move.has(t.signal) }

func (t trick) rule() Rule {
	strength := float64(t.earned) / float64(t.tries+1)
	return Rule{Unit: coding.Unit{t.signal, coding.Always}, Motor: t.motor, Strength: strength, Source: Clicked, Right: t.earned, Times: t.tries, Trick: true}
}

// Training is her latest moves, and the index of the last before each click. The last click has just come.
type Training struct {
	Moves  []Move
	Clicks []int
}

// before lists the moves that a click may be for.
func (s Training) before(click int) []Move { return s.Moves[max(click-Lateness, 0) : click+1] }

func (s Training) latest() []Move { return s.before(len(s.Moves) - 1) }

// weigh counts a trick's tries and clicks. Its evidence is 0 unless both the move and the signal matter.
func (s Training) weigh(t trick) (_ trick, bits float64) {
	t.earned, t.tries = 0, 0
	unasked, unaskedClicks := 0, 0
	isUnasked := func(move Move) bool { return move.Motor == t.motor && !move.has(t.signal) }
	for _, move := range s.Moves {
		if t.is(move) {
			t.tries++
		} else if isUnasked(move) {
			unasked++
		}
	}
	for _, click := range s.Clicks {
		if slices.ContainsFunc(s.before(click), t.is) {
			t.earned++
		} else if slices.ContainsFunc(s.before(click), isUnasked) {
			unaskedClicks++
		}
	}
	t.earned = min(t.earned, t.tries)
	if t.earned < leastEarned || float64(t.earned) < reliable*float64(t.tries) || 2*unaskedClicks >= unasked {
		return t, 0
	}
	byChance := float64((Lateness+1)*(1+len(s.Clicks)-t.earned)) / float64(1+len(s.Moves)-t.tries)
	return t, float64(t.earned) * log2(float64(t.earned)/float64(t.tries)/byChance)
}

// Praised looks for the trick that best explains a trainer's clicks, and reports whether the last was for one.
func (h *Habits) Praised(s Training) bool {
	best, most := trick{}, 0.0
	for _, move := range s.latest() {
		for sense := 0; sense < h.shape.Senses && move.Motor >= 0; sense++ {
			if t, bits := s.weigh(trick{signal: move.feature(sense), motor: move.Motor}); bits > most {
				best, most = t, bits
			}
		}
	}
	if most >= leastBits {
		h.adopt(best, s)
	}
	explained := false
	for i, t := range h.tricks {
		if slices.ContainsFunc(s.latest(), t.is) {
			h.tricks[i].encores, explained = 0, true
		}
	}
	return explained
}

// adopt drops the tricks that a new one has outdone, or that this trainer does not pay for.
func (h *Habits) adopt(best trick, s Training) {
	h.tricks = slices.DeleteFunc(h.tricks, func(t trick) bool {
		now, _ := s.weigh(t)
		return t.signal == best.signal || slices.ContainsFunc(s.latest(), t.is) || 2*now.earned < now.tries
	})
	h.tricks = append(h.tricks[max(len(h.tricks)+1-mostTricks, 0):], best)
}

// Scolded halves what a trick has earned, if she has just done it.
func (h *Habits) Scolded(s Training) {
	for i, t := range h.tricks {
		if slices.ContainsFunc(s.latest(), t.is) {
			h.tricks[i].earned /= 2
		}
	}
	h.tricks = slices.DeleteFunc(h.tricks, func(t trick) bool { return t.earned < leastEarned })
}

// Notice counts her encores, in the scene that a move has led to.
func (h *Habits) Notice(scene Scene) {
	for i, t := range h.tricks {
		switch {
		case !scene.has(t.signal):
			h.tricks[i].encores = 0
		case scene.Last == t.motor:
			h.tricks[i].encores = min(t.encores+1, mostEncores)
		}
	}
}

// Signalled is the surest trick that a scene asks for, if it asks for one.
func (h *Habits) Signalled(scene Scene) (surest Rule, found bool) {
	for _, t := range h.tricks {
		if scene.has(t.signal) && t.encores < mostEncores && t.rule().Strength > surest.Strength && !h.Dreads(scene, t.motor) {
			surest, found = t.rule(), true
		}
	}
	return surest, found
}
