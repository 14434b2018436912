package mona

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"vivarium/agents"
)

// maxTick is beyond any run, and leaves room to add to it.
const maxTick = math.MaxInt >> 4

func within[T ~int | ~int32](i T, n int) bool { return i >= 0 && int(i) < n }

func ticks(values ...int) bool {
	return !slices.ContainsFunc(values, func(v int) bool { return !within(v, maxTick) })
}

func counts(values ...int32) bool {
	return !slices.ContainsFunc(values, func(v int32) bool { return !within(v, maxCount+1) })
}

func sizes(values ...float64) bool {
	return !slices.ContainsFunc(values, func(v float64) bool { return v < 0 || v > 2*largest })
}

// check refuses a loaded state that could make her fail later.
func (s *state) check() error {
	if err := knobs.Check(s.Params); err != nil {
		return err
	}
	if len(s.Receptors) == 0 || len(s.Mediators) == 0 || len(s.Motors) != len(s.Receptors)*s.Shape.Responses ||
		!within(len(s.Needs)-1, maxNeeds) || len(s.History) > maxHistory || len(s.Culls) > maxCulls || !ticks(s.Tick, s.LastID) {
		return errors.New("its parts differ in size")
	}
	if s.Receptors[trialOver].Plain != trialOver || s.Mediators[none] != (mediator{}) {
		return errors.New("its first receptor or mediator is in use")
	}
	return errors.Join(
		each("receptor", s.Receptors, s.soundReceptor), each("mediator", s.Mediators, s.soundMediator),
		each("motor", s.Motors, s.soundMotor), each("bridge", s.Bridges, s.soundBridge),
		each("need", s.Needs, s.soundNeed), each("step", s.History, s.soundStep),
		each("praise", s.Clicks.Praise, s.soundPraise), s.checkFree(), s.checkStages(), s.checkPresent())
}

func each[T any](name string, items []T, sound func(int, *T) bool) error {
	for i := range items {
		if !sound(i, &items[i]) {
			return fmt.Errorf("%s %d does not fit the network", name, i)
		}
	}
	return nil
}

func (s *state) hasReceptor(r receptorRef) bool {
	return within(r, len(s.Receptors)) && s.Receptors[r].Plain != trialOver
}

// isPlain also accepts trialOver.
func (s *state) isPlain(r receptorRef) bool {
	return within(r, len(s.Receptors)) && s.Receptors[r].Plain == r
}

func (s *state) hasMediator(d mediatorRef) bool {
	return within(d, len(s.Mediators)) && s.Mediators[d].alive()
}

func (s *state) soundReceptor(i int, r *receptor) bool {
	if !within(r.FiredAt, s.Tick+1) || !ticks(r.Led, r.Misled) {
		return false
	}
	if r.After == none {
		return r.Plain == receptorRef(i) && i > 0 || r.Plain == trialOver && !r.GoesOn
	}
	return s.hasMediator(r.After) && s.Mediators[r.After].Then == receptorRef(i) &&
		r.Plain != trialOver && r.Plain != receptorRef(i) && r.Plain == s.Mediators[r.After].Effect
}

func (w *wagers) sound() bool {
	return sizes(w.Won, w.Missed, w.Failed) && counts(w.Run, w.Record) && ticks(w.RetryAt)
}

func (s *state) soundMediator(i int, d *mediator) bool {
	if !d.alive() {
		return *d == mediator{}
	}
	return s.hasReceptor(d.Cause) && s.isPlain(d.Effect) && within(d.Motor, s.Shape.Responses) &&
		(d.Then == trialOver || s.hasReceptor(d.Then) && s.Receptors[d.Then].After == mediatorRef(i)) &&
		d.Base.sound() && sizes(d.Pain) && counts(d.Losses, d.Patience, d.Puzzles) && within(d.Need, len(s.Needs)) &&
		d.ID > 0 && within(d.FiredAt, s.Tick+1) && within(d.Born, s.Tick+1)
}

func (s *state) soundMotor(i int, tried *motor) bool {
	if tried.Praise == 0 {
		return true
	}
	n := s.Shape.Responses
	return within(tried.Praise-1, len(s.Clicks.Praise)) &&
		s.Clicks.Praise[tried.Praise-1].Deed == deed{receptorRef(i / n), int32(i % n)}
}

func (s *state) soundBridge(_ int, b *bridge) bool {
	for i, cause := range b.Causes {
		receptor := cause.Mediator == none && s.hasReceptor(cause.Receptor) && s.isPlain(cause.Receptor)
		mediator := cause.Receptor == trialOver && s.hasMediator(cause.Mediator)
		if i < b.level() && !receptor && !mediator || i >= b.level() && cause != (event{}) {
			return false
		}
	}
	return b.ID > 0 && b.level() > 0 && s.hasMediator(b.Effect) && b.Wagers.sound() && ticks(b.Span)
}

func (s *state) soundNeed(_ int, n *need) bool {
	return len(n.Worth) == len(s.Receptors) && n.Worth[trialOver] == 0 && sizes(n.Level) && sizes(n.Worth...)
}

func (s *state) soundStep(_ int, taken *step) bool {
	return taken.From != trialOver && s.isPlain(taken.From) && s.isPlain(taken.To) &&
		within(taken.Stage, len(s.Receptors)) && within(taken.Motor, s.Shape.Responses)
}

func (s *state) soundDeed(done deed) bool {
	return s.isPlain(done.Receptor) && within(done.Motor, s.Shape.Responses)
}

func (s *state) soundPraise(_ int, p *praise) bool {
	for lag, mean := range p.Means {
		if !sizes(math.Abs(mean)) || p.Counts[lag] > praiseMemory {
			return false
		}
	}
	return p.Deed.Receptor != trialOver && s.soundDeed(p.Deed) && sizes(math.Abs(p.Approval))
}

func (s *state) checkFree() error {
	receptors, mediators := slices.Sorted(slices.Values(s.FreeReceptors)), slices.Sorted(slices.Values(s.FreeMediators))
	return errors.Join(
		each("free receptor", receptors, func(i int, r *receptorRef) bool {
			return within(*r-1, len(s.Receptors)-1) && !s.hasReceptor(*r) && (i == 0 || *r != receptors[i-1])
		}),
		each("free mediator", mediators, func(i int, d *mediatorRef) bool {
			return within(*d-1, len(s.Mediators)-1) && !s.hasMediator(*d) && (i == 0 || *d != mediators[i-1])
		}))
}

// checkStages makes sure that every long mediator has a beginning and an end.
func (s *state) checkStages() error {
	goesOn := make([]bool, len(s.Receptors))
	for _, d := range s.Mediators {
		if s.hasReceptor(d.Cause) {
			goesOn[d.Cause] = true
		}
	}
	rooted := make([]bool, len(s.Receptors))
	return each("stage", s.Receptors, func(i int, r *receptor) bool {
		at := receptorRef(i)
		for length := 0; s.Receptors[at].After != none && !rooted[at]; length++ {
			after := s.Receptors[at].After
			if length > maxHistory || !s.hasMediator(after) || !s.hasReceptor(s.Mediators[after].Cause) {
				return false
			}
			at = s.Mediators[after].Cause
		}
		rooted[i] = true
		return r.After == none || goesOn[i]
	})
}

func (s *state) checkPresent() error {
	t, c, temper := &s.Trial, &s.Clicks, &s.Temper
	soundOption := func(o option) bool {
		return within(o.Motor, s.Shape.Responses) && o.Reason < reasons && within(o.Through, len(s.Mediators))
	}
	sound := ticks(t.Number, t.Start, t.Bout, t.Spell, c.Count, temper.BusyUntil, temper.Failures, temper.Patience) &&
		within(t.Steps, len(s.History)+1) && within(t.Unreviewed, t.Steps+1) && s.isPlain(t.Receptor) &&
		(t.Stage == trialOver || s.hasReceptor(t.Stage) && t.Stage != t.Receptor && s.Receptors[t.Stage].Plain == t.Receptor) &&
		(t.Response == agents.Wait || within(t.Response, s.Shape.Responses)) &&
		within(t.Served, len(s.Needs)) && within(s.Choice.Need, len(s.Needs)) &&
		soundOption(s.Choice.Best) && soundOption(s.Choice.Second) &&
		sizes(math.Abs(t.Payoff), temper.Luck, temper.Scale, temper.Toll) &&
		within(c.Heard, c.Count+1) && sizes(c.Errors[:]...) && slices.Min(c.Credit[:]) >= 0 && slices.Max(c.Credit[:]) <= 1 &&
		!slices.ContainsFunc(c.Recent[:], func(done deed) bool { return !s.soundDeed(done) }) &&
		!slices.ContainsFunc(t.Losers, func(d mediatorRef) bool { return !within(d, len(s.Mediators)) })
	if !sound {
		return errors.New("the present trial does not fit the network")
	}
	return nil
}
