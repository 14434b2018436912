package faculty

import (
	"cmp"
	"maps"
	"slices"

	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/places"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/mona/internal/stored"
)

const (
	// A move is customary at a look after so many lessons, and ingrained after more. Each lesson
	// that chooses another counts dissent times against it.
	customary, ingrained, dissent = 3, 30, 10
	// longestHall is how often running she makes the customary move with nothing to show for it.
	longestHall = 200
)

// Likeness carries a lesson over to places that look the same. Where her plan fails her, she
// does what teachers have kept doing at this look when that too seemed to do nothing, as it
// does in a hall that is longer than any that she knows.
type Likeness struct {
	customs map[places.Look]custom
	// repeats counts her latest steps that left the look as it was.
	repeats int
}

// custom is a motor at a look, and how many lessons have chosen it and left the look as it was.
type custom struct {
	motor   int32
	lessons int
}

// NewLikeness makes one that has had no lesson.
func NewLikeness() *Likeness { return &Likeness{customs: map[places.Look]custom{}} }

// Clone implements [Faculty].
func (f *Likeness) Clone() Faculty { return &Likeness{maps.Clone(f.customs), f.repeats} }

// Arrive notes a lesson.
func (f *Likeness) Arrive(m *model.Model, a *Arrival) {
	if a.Relived {
		return
	}
	look := m.Receptor(a.From.Receptor).Look
	if !a.Step.Follows() || a.Step.Look != look {
		f.repeats = 0
	} else {
		f.repeats = min(f.repeats+1, longestHall)
	}
	if !a.Step.Follows() || !m.Now.Taught || m.Frozen {
		return
	}
	own, known := f.customs[look]
	switch {
	case own.motor != a.From.Motor && own.lessons > 0:
		own.lessons = max(own.lessons-dissent, 0)
	case f.repeats > 0:
		own = custom{a.From.Motor, min(own.lessons+1, ingrained)}
	}
	if known || own.lessons > 0 && len(f.customs) < places.MostSpots {
		f.customs[look] = own
	}
}

// Review drops a custom that has led to a dead end.
func (f *Likeness) Review(m *model.Model, _ *Ending) {
	last := m.Mediator(m.Now.Via)
	if look := m.Receptor(last.Cause.Receptor).Look; m.Now.Payoff <= 0 && f.customs[look].motor == last.Motor {
		delete(f.customs, look)
	}
}

// Sway has her make the customary move if no way leads to a goal.
func (f *Likeness) Sway(c *Choice) {
	if len(f.customs) == 0 || !c.Acts || f.repeats == longestHall || slices.Max(c.Flowed) > plan.Faint*c.Outlook.Scale {
		return
	}
	m := c.Outlook.Model
	if own := f.customs[m.Receptor(m.Now.Receptor).Look]; own.lessons >= customary {
		c.Forced, c.Terms[own.motor] = int(own.motor), plan.Customary
	}
}

// Store writes its keys.
func (f *Likeness) Store(_ *model.Model, into *stored.State) {
	into.Likeness.Repeats = f.repeats
	for look, own := range f.customs {
		into.Likeness.Customs = append(into.Likeness.Customs, stored.Custom{Look: look, Motor: own.motor, Lessons: own.lessons})
	}
	slices.SortFunc(into.Likeness.Customs, func(a, b stored.Custom) int { return cmp.Compare(a.Look, b.Look) })
}

// Load reads its keys.
func (f *Likeness) Load(m *model.Model, from *stored.State) bool {
	f.repeats = from.Likeness.Repeats
	for _, own := range from.Likeness.Customs {
		f.customs[own.Look] = custom{own.Motor, own.Lessons}
	}
	return stored.Every(from.Likeness.Customs, func(own *stored.Custom) bool { return stored.Within(m.Shape.Responses, own.Motor) })
}
