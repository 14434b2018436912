package places

import (
	"math"
	"slices"

	"vivarium/agents/portable"
)

// teacherErrs is how often a teacher is expected to, and teacherBumps how often she
// chooses some one move that does nothing.
const teacherErrs, teacherBumps = 0.1, 0.02

const (
	// mostHabit is the most nats that her own tries count for a bump. She may have made them
	// all at one place, and a teacher must be able to outweigh any habit.
	mostHabit = 6
	// mostMishap keeps a bump likelier than not to leave the look as it was, and no habit is
	// surer than its mishaps by more than surest times.
	mostMishap, surest = 0.45, 10
)

// lore is what looks do, wherever they are.
type lore struct {
	looks map[Look]*habits
	// steps and trials count all that it has noted.
	steps, trials int
	// blank stands for any habit that it lacks.
	blank habit
}

// habits is the lore of one look.
type habits struct {
	seen float64
	// recurs says that she has met it twice in one trial, and trial is the latest.
	recurs bool
	trial  int
	// where has some of the positions at which it has been mapped.
	where  []Position
	motors []habit
}

// habit is what a motor has led to from a look.
type habit struct {
	next tally[Look]
	// led counts the lessons in it that left the look as it was.
	led float64
	// bumping was last worked out for this rate of mishap, which is 0 once it is stale.
	bumping, mishap float64
}

func (l lore) clone() lore {
	looks := make(map[Look]*habits, len(l.looks))
	for look, h := range l.looks {
		c := *h
		c.where, c.motors = slices.Clone(c.where), slices.Clone(c.motors)
		for i := range c.motors {
			c.motors[i].next = slices.Clone(c.motors[i].next)
		}
		looks[look] = &c
	}
	l.looks = looks
	return l
}

// of finds or makes the lore of a look. Past a limit, what it makes is not kept.
func (l *lore) of(look Look) *habits {
	h := l.looks[look]
	if h == nil {
		h = &habits{trial: -1}
		if len(l.looks) < MostSpots {
			l.looks[look] = h
		}
	}
	return h
}

func (l *lore) habit(look Look, motor int32) *habit {
	if h := l.looks[look]; h != nil && int(motor) < len(h.motors) {
		return &h.motors[motor]
	}
	l.blank = habit{}
	return &l.blank
}

func (l *lore) note(before Look, step Step) {
	l.steps++
	if step.Motor == Placed {
		l.trials++
	} else {
		from := l.of(before)
		from.motors = append(from.motors, make([]habit, max(int(step.Motor)+1-len(from.motors), 0))...)
		h := &from.motors[step.Motor]
		h.next.add(step.Look)
		h.mishap = 0
		if step.Taught && step.Look == before {
			h.led++
		}
	}
	h := l.of(step.Look)
	h.seen, h.recurs, h.trial = h.seen+1, h.recurs || h.trial == l.trials, l.trials
}

// common is how often she has met a look.
func (l *lore) common(look Look) float64 {
	seen := 1.0
	if h := l.looks[look]; h != nil {
		seen = max(h.seen, 1)
	}
	return seen / float64(l.steps+1)
}

// usual is how often a look has followed the look and motor before it, apart from this once.
func (l *lore) usual(before Look, step Step) float64 {
	const novelty = 0.3
	h, own := l.habit(before, step.Motor), 1.0
	if step.Frozen {
		own = 0
	}
	return (max(h.next.of(step.Look)-own, 0) + float64(novelty*l.common(step.Look))) / (max(h.next.total()-own, 0) + novelty)
}

// bumping is the chance that a habit of a look leaves her where she is. If so, only
// a mishap changes the look, and a teacher seldom chooses it. A move changes the
// look at a rate of its own, but not never.
func (a *Atlas) bumping(look Look, h *habit) float64 {
	// Either of the two looks may be the one that went wrong.
	mishap := rough(min(2*(a.misreading()+a.slipping()), mostMishap))
	if mishap == h.mishap {
		return h.bumping
	}
	tries, same := h.next.total(), h.next.of(look)
	changed, forMove := tries-same, -portable.Log(tries+1)-float64(h.led*portable.Log(teacherBumps))
	if changed < mishap*tries {
		forMove -= min((same-h.led)/2, mostHabit)
	} else {
		surprise := func(n, chance float64) float64 { return float64(n * portable.Log(max(n, 1)/max(tries, 1)/chance)) }
		forMove += surprise(changed, mishap) + surprise(same, 1-mishap)
	}
	h.bumping, h.mishap = min(max(1/(1+portable.Exp(forMove)), mishap/surest), 1-mishap/surest), mishap
	return h.bumping
}

// rough keeps a number's first few bits, so that what follows from it seldom needs working out again.
func rough(x float64) float64 {
	const dropped = 48
	return math.Float64frombits(math.Float64bits(x) >> dropped << dropped)
}

// isLandmark reports whether a look is most likely in one place only: no trial has
// shown it twice or, on that premise, it has always done the same.
func (a *Atlas) isLandmark(h *habits) bool {
	varies := func(h habit) bool { return len(h.next) > 1 || h.led > 0 }
	return !a.Misreads() && !h.recurs || a.premise == Landmarks && !slices.ContainsFunc(h.motors, varies)
}
