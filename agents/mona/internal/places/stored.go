package places

import (
	"errors"
	"maps"
	"slices"

	"vivarium/agents/schema"
)

// Stored is an atlas as users store it, within Mona's state of revision 2. Its keys
// never change, whatever becomes of the private types that it mirrors.
type Stored struct {
	Premise  Premise                 `json:"premise"`
	Alike    map[Look]bool           `json:"alike"`
	Undoes   []int32                 `json:"undoes"`
	Spots    map[Position]storedSpot `json:"spots"`
	Starts   []storedCount           `json:"starts"`
	Looks    map[Look]storedHabits   `json:"looks"`
	Steps    int                     `json:"steps"`
	Trials   int                     `json:"trials"`
	Slips    [2]float64              `json:"slips"`
	Misreads [2]float64              `json:"misreads"`
	Last     storedStep              `json:"last"`
	Recent   []storedStep            `json:"recent"`
	Guesses  []storedGuess           `json:"guesses"`
	// Revision 2 lacks Signs.
	Signs []Look `json:"signs,omitempty"`
}

// storedCount counts a look, a position, or a motor that led to a position.
type storedCount struct {
	Of    uint64  `json:"of,string"`
	Motor int32   `json:"motor,omitzero"`
	Times float64 `json:"times"`
}

type storedSpot struct {
	Looks []storedCount `json:"looks"`
	Ways  []storedCount `json:"ways,omitempty"`
}

type storedHabits struct {
	Seen   float64       `json:"seen"`
	Recurs bool          `json:"recurs,omitzero"`
	Trial  int           `json:"trial"`
	Where  []Position    `json:"where,omitempty"`
	Motors []storedHabit `json:"motors,omitempty"`
}

type storedHabit struct {
	Next []storedCount `json:"next,omitempty"`
	Led  float64       `json:"led,omitzero"`
}

type storedStep struct {
	Look   Look     `json:"look,string"`
	Motor  int32    `json:"motor"`
	Taught bool     `json:"taught,omitzero"`
	Frozen bool     `json:"frozen,omitzero"`
	At     Position `json:"at,string"`
	Seemed Position `json:"seemed,string"`
}

type storedGuess struct {
	Weight float64         `json:"weight"`
	Way    []storedArrival `json:"way"`
}

type storedArrival struct {
	At     Position `json:"at,string"`
	Astray bool     `json:"astray,omitzero"`
}

// Store is the stored form of an atlas. That of nil is nil.
func (a *Atlas) Store() *Stored {
	if a == nil {
		return nil
	}
	storeStep := func(s Step) storedStep { return storedStep{s.Look, s.Motor, s.Taught, s.Frozen, s.At, s.Seemed} }
	stored := &Stored{
		Premise: a.premise, Alike: maps.Clone(a.Alike), Undoes: slices.Clone(a.undoes), Spots: map[Position]storedSpot{}, Starts: storeTally(a.starts),
		Looks: map[Look]storedHabits{}, Steps: a.lore.steps, Trials: a.lore.trials, Slips: a.slips, Misreads: a.misreads,
		Last: storeStep(a.last), Recent: schema.Convert(a.recent, storeStep), Signs: a.signs,
	}
	for at, s := range a.spots {
		ways := schema.Convert(s.ways, func(c count[way]) storedCount { return storedCount{uint64(c.kind.to), c.kind.motor, c.times} })
		stored.Spots[at] = storedSpot{storeTally(s.looks), ways}
	}
	for look, h := range a.lore.looks {
		motors := schema.Convert(h.motors, func(h habit) storedHabit { return storedHabit{storeTally(h.next), h.led} })
		stored.Looks[look] = storedHabits{h.seen, h.recurs, h.trial, slices.Clone(h.where), motors}
	}
	for _, g := range a.guesses {
		way := schema.Convert(g.way[:len(a.recent)], func(to arrival) storedArrival { return storedArrival{to.at, to.astray} })
		stored.Guesses = append(stored.Guesses, storedGuess{g.weight, way})
	}
	return stored
}

func storeTally[K Look | Position](t tally[K]) []storedCount {
	return schema.Convert(t, func(c count[K]) storedCount { return storedCount{Of: uint64(c.kind), Times: c.times} })
}

// loader makes an atlas of a stored one, and notes whether all of it is sound.
type loader struct {
	motors int
	sound  bool
}

func (l *loader) expect(holds bool) { l.sound = l.sound && holds }

func (l *loader) times(n, least float64) float64 {
	l.expect(n >= least && n < 1e15)
	return n
}

func (l *loader) step(s storedStep) Step {
	l.expect(s.Motor >= Placed && int(s.Motor) < l.motors)
	return Step{s.Look, s.Motor, s.Taught, s.Frozen, Fix{s.At, s.Seemed}}
}

func loadTally[K Look | Position](l *loader, counts []storedCount) tally[K] {
	l.expect(len(counts) <= mostKinds)
	return schema.Convert(counts, func(c storedCount) count[K] { return count[K]{K(c.Of), l.times(c.Times, 1)} })
}

// Load is the atlas of a learner with so many motors. That of nil is nil.
func (s *Stored) Load(motors int) (*Atlas, error) {
	if s == nil {
		return nil, nil //nolint:nilnil // No atlas is one of her states.
	}
	l := &loader{motors, s.Premise < Premises && s.Alike != nil && len(s.Undoes) > 0 && len(s.Undoes) <= motors && len(s.Recent) <= hindsight}
	a := New(0, s.Alike)
	a.signs = s.Signs
	a.premise, a.undoes, a.starts, a.last, a.recent = s.Premise, s.Undoes, loadTally[Position](l, s.Starts), l.step(s.Last), schema.Convert(s.Recent, l.step)
	a.lore.steps, a.lore.trials, a.slips, a.misreads = int(l.times(float64(s.Steps), 0)), s.Trials, s.Slips, s.Misreads
	for _, n := range slices.Concat(s.Slips[:], s.Misreads[:]) {
		l.times(n, 0)
	}
	for at, stored := range s.Spots {
		ways := schema.Convert(stored.Ways, func(c storedCount) count[way] { return count[way]{way{c.Motor, Position(c.Of)}, l.times(c.Times, 1)} })
		a.spots[at] = &spot{loadTally[Look](l, stored.Looks), ways}
	}
	for look, h := range s.Looks {
		motors := schema.Convert(h.Motors, func(h storedHabit) habit { return habit{next: loadTally[Look](l, h.Next), led: l.times(h.Led, 0)} })
		a.lore.looks[look] = &habits{l.times(h.Seen, 0), h.Recurs, h.Trial, h.Where, motors}
	}
	l.expect(len(s.Guesses) <= mostGuesses && (len(s.Guesses) > 0 || len(s.Recent) == 0))
	for i, stored := range s.Guesses {
		g := guess{weight: l.times(stored.Weight, faintest)}
		l.expect(g.weight <= 1 && len(stored.Way) == len(s.Recent))
		for t := 0; t < len(stored.Way) && l.sound; t++ {
			g.way[t] = arrival{stored.Way[t].At, stored.Way[t].Astray}
			l.expect(i > 0 || g.way[t].at == a.recent[t].At)
		}
		a.guesses = append(a.guesses, g)
	}
	if !l.sound {
		return nil, errors.New("its atlas does not fit together")
	}
	return a, nil
}
