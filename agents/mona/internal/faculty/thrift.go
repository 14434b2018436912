package faculty

import (
	"slices"

	"vivarium/agents/mona/internal/model"
	"vivarium/agents/mona/internal/plan"
	"vivarium/agents/mona/internal/stored"
)

const (
	// She may give up savings trials' worth of her best return to explore, and then allowance
	// for each further trial. She may also spend as much as she falls short without exploring,
	// since that is what there may be to gain.
	savings, allowance = 6, 0.05
	// recentShare is how far one trial moves what she expects of a way to go about it.
	recentShare = 0.3
	// clearly is how much less a recital must have fallen short for her to prefer it to her plan.
	clearly = 0.4
	// mending is the share by which she forgives her plan on each trial that she recites.
	mending = 0.02
	// longestRecital is the most steps of a trial that she can repeat.
	longestRecital = 2000
)

// The ways to go about a trial. They are stored.
const (
	exploring = iota
	planning
	reciting
	ways
)

// Thrift makes exploring pay its way, once she can win. A curious trial costs what it brings
// less than one by what she knows, and when she is in debt she does not explore. She then follows
// her plan or, where something that she cannot explain defeats that, repeats her best trial.
type Thrift struct {
	way int
	// own says that the present trial is all her own. taken has its steps, and best those
	// of the shortest trial with the best payoff, which never change.
	own         bool
	taken, best []stored.Move
	// gained is the payoff of the present trial, and most that of her best.
	gained, most float64
	// shortfalls has the share of that by which each way has lately fallen short, and spent
	// the shares that exploring has cost.
	shortfalls [ways]float64
	spent      float64
	// strayed says that the present trial has gone otherwise than her best.
	strayed bool
}

// Clone implements [Faculty].
func (f *Thrift) Clone() Faculty {
	c := *f
	c.taken = slices.Clone(f.taken)
	return &c
}

// Arrive keeps the account of a trial, and settles it when the next begins.
func (f *Thrift) Arrive(m *model.Model, a *Arrival) {
	switch {
	case a.Relived:
	case a.Step.First:
		f.settle(m)
		f.gained, f.own, f.taken, f.strayed = 0, !m.Frozen, f.taken[:0], false
	default:
		f.gained += a.Step.Payoff
		f.own = f.own && !m.Frozen && !m.Now.Taught && a.Step.Follows()
		if m.Now.Taught && !m.Frozen {
			f.best = nil // A lesson comes first.
		}
		if f.own && len(f.taken) <= longestRecital {
			f.taken = append(f.taken, stored.Move{Look: m.Receptor(a.From.Receptor).Look, Motor: a.From.Motor})
			f.strayed = f.strayed || len(f.taken) > len(f.best) || f.taken[len(f.taken)-1] != f.best[len(f.taken)-1]
		}
	}
}

func (f *Thrift) settle(m *model.Model) {
	if !f.own || f.gained <= 0 && f.most == 0 {
		return
	}
	if len(f.taken) <= longestRecital && (f.gained > f.most || f.gained == f.most && (f.best == nil || len(f.taken) < len(f.best))) {
		f.best = slices.Clone(f.taken)
	}
	f.most = max(f.most, f.gained)
	shortfall := 1 - max(f.gained, 0)/f.most
	f.shortfalls[f.way] = model.Toward(f.shortfalls[f.way], shortfall, recentShare)
	sober := planning
	if f.way == reciting {
		f.shortfalls[planning] = float64(f.shortfalls[planning] * (1 - mending))
	}
	if f.best != nil && f.shortfalls[reciting]+clearly < f.shortfalls[planning] {
		sober = reciting
	}
	if f.way == exploring {
		f.spent += shortfall - f.shortfalls[sober]
	}
	f.spent = max(f.spent-allowance-f.shortfalls[sober], 0)
	if f.spent <= savings {
		sober = exploring
	}
	if (sober == exploring) != (f.way == exploring) {
		m.Version.Meaning++
	}
	f.way = sober
}

// Colour makes her hope faint while she is in debt.
func (f *Thrift) Colour(o *plan.Outlook) {
	if f.way != exploring && o.Hope > 0 {
		o.Hope = plan.Faint * o.Scale
	}
}

// Sway repeats her best trial, for as long as all looks as it did.
func (f *Thrift) Sway(c *Choice) {
	m, next := c.Outlook.Model, len(f.taken)
	if f.way == reciting && f.own && !f.strayed && c.Acts && next < len(f.best) && f.best[next].Look == m.Receptor(m.Now.Receptor).Look {
		c.Forced, c.Terms[f.best[next].Motor] = int(f.best[next].Motor), plan.Reciting
	}
}

// Store writes its keys.
func (f *Thrift) Store(_ *model.Model, into *stored.State) {
	into.Thrift = stored.Thrift{
		Way: f.way, Own: f.own, Taken: f.taken, Best: f.best, Gained: f.gained, Most: f.most,
		Shortfalls: f.shortfalls, Spent: f.spent, Strayed: f.strayed,
	}
}

// Load reads its keys.
func (f *Thrift) Load(m *model.Model, from *stored.State) bool {
	s := &from.Thrift
	*f = Thrift{s.Way, s.Own, s.Taken, s.Best, s.Gained, s.Most, s.Shortfalls, s.Spent, s.Strayed}
	sound := func(move *stored.Move) bool { return stored.Within(m.Shape.Responses, move.Motor) }
	return stored.Within(ways, f.way) && stored.Every(f.taken, sound) && stored.Every(f.best, sound) &&
		stored.Amounts(f.gained) && stored.Weights(f.most, f.spent) && stored.Shares(f.shortfalls[:]...)
}
