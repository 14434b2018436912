package habit

import (
	"errors"
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/coding"
	"vivarium/agents/schema"
)

// Stored is her habits as users store them.
type Stored struct {
	Examples   []storedExample `json:"examples,omitempty"`
	Cues       []storedCue     `json:"cues,omitempty"`
	Fears      []storedFear    `json:"fears,omitempty"`
	Tricks     []storedTrick   `json:"tricks,omitempty"`
	Urges      coding.Stored   `json:"urges"`
	Unreviewed int             `json:"unreviewed"`
	Stream     chance.Stream   `json:"stream"`
}

type storedExample struct {
	Senses []float64 `json:"senses"`
	Last   int32     `json:"last"`
	Motor  int32     `json:"motor"`
	Source uint8     `json:"source"`
	Weight float64   `json:"weight"`
	Times  int       `json:"times"`
}

type storedCue struct {
	Senses    [2]int  `json:"senses"`
	Attention float64 `json:"attention"`
}

type storedFear struct {
	Senses [2]int     `json:"senses"`
	Values [2]float64 `json:"values"`
	Motor  int32      `json:"motor"`
	Origin uint8      `json:"origin"`
	Hurt   int        `json:"hurt"`
	Tries  int        `json:"tries"`
	Blame  float64    `json:"blame"`
	Pain   uint64     `json:"pain,omitempty"`
}

type storedTrick struct {
	Sense   int     `json:"sense"`
	Value   float64 `json:"value"`
	Motor   int32   `json:"motor"`
	Earned  int     `json:"earned"`
	Tries   int     `json:"tries"`
	Encores int     `json:"encores"`
}

// Store writes them.
func (h *Habits) Store() *Stored {
	return &Stored{
		Urges: h.urges.Store(), Unreviewed: h.unreviewed, Stream: h.stream,
		Examples: schema.Convert(h.examples, func(e example) storedExample {
			return storedExample{e.Senses, e.Last, e.motor, uint8(e.source), e.weight, e.times}
		}),
		Tricks: schema.Convert(h.tricks, func(t trick) storedTrick {
			return storedTrick{t.signal.Sense, t.signal.Value, t.motor, t.earned, t.tries, t.encores}
		}),
		Cues: schema.Convert(h.cues, func(c cue) storedCue { return storedCue{c.senses, c.attention} }),
		Fears: schema.Convert(h.fears, func(f fear) storedFear {
			senses, values := [2]int{f.unit[0].Sense, f.unit[1].Sense}, [2]float64{f.unit[0].Value, f.unit[1].Value}
			return storedFear{senses, values, f.motor, uint8(f.origin), f.hurt, f.tries, f.blame, f.pain}
		}),
	}
}

// Load reads them for a creature of a shape, or says that they could make her fail later.
func (s *Stored) Load(shape agents.Shape) (*Habits, error) {
	h := &Habits{
		shape: shape, unreviewed: s.Unreviewed, stream: s.Stream,
		examples: schema.Convert(s.Examples, func(e storedExample) example {
			return example{Scene: Scene{e.Senses, e.Last}, motor: e.Motor, source: Source(e.Source), weight: e.Weight, times: e.Times}
		}),
		tricks: schema.Convert(s.Tricks, func(t storedTrick) trick {
			return trick{coding.Feature{Sense: t.Sense, Value: t.Value}, t.Motor, t.Earned, t.Tries, t.Encores}
		}),
		cues: schema.Convert(s.Cues, func(c storedCue) cue { return cue{c.Senses, c.Attention} }),
		fears: schema.Convert(s.Fears, func(f storedFear) fear {
			unit := coding.Unit{{Sense: f.Senses[0], Value: f.Values[0]}, {Sense: f.Senses[1], Value: f.Values[1]}}
			return fear{unit, f.Motor, Origin(f.Origin), f.Hurt, f.Tries, f.Blame, f.Pain}
		}),
	}
	urges, err := s.Urges.Load(shape.Responses, LastMove, shape.Senses)
	if err == nil && h.sound() && !slices.ContainsFunc(s.Urges.Weights, func(urge float64) bool { return urge < 0 }) {
		h.urges = urges
		h.Grow(shape)
	}
	if h.errors == nil || len(h.numbers.Keys()) != len(h.examples) {
		return nil, errors.New("its habits do not fit the network")
	}
	return h, nil
}

func (h *Habits) sound() bool {
	motor := func(motor int32) bool { return motor >= 0 && int(motor) < h.shape.Responses }
	sense := func(sense int) bool { return sense >= LastMove && sense < h.shape.Senses }
	badExample := func(e example) bool {
		return !motor(e.motor) || e.source >= Sources || max(e.weight, -e.weight) > heaviest || len(e.Senses) > h.shape.Senses
	}
	badCue := func(c cue) bool {
		return !sense(c.senses[0]) || !sense(c.senses[1]) || c.attention < 0 || c.attention > mostAttention
	}
	badFear := func(f fear) bool {
		return !motor(f.motor) || !sense(f.unit[0].Sense) || !sense(f.unit[1].Sense) || f.origin >= origins || f.tries < 1 || !agents.Sound(f.blame)
	}
	badTrick := func(t trick) bool {
		return !motor(t.motor) || !sense(t.signal.Sense) || t.earned < 1 || t.tries < t.earned || t.tries > math.MaxInt32
	}
	biased := len(h.cues) == 0 && h.Empty() || len(h.cues) > 0 && h.cues[0].senses == bias.senses
	return biased && h.unreviewed >= 0 && h.unreviewed <= mostTaught+mostOwn && !slices.ContainsFunc(h.tricks, badTrick) &&
		!slices.ContainsFunc(h.examples, badExample) && !slices.ContainsFunc(h.cues, badCue) && !slices.ContainsFunc(h.fears, badFear)
}
