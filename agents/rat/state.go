package rat

import (
	"encoding/json"
	"errors"
	"slices"

	"vivarium/agents"
	"vivarium/agents/chance"
	"vivarium/agents/coding"
	"vivarium/agents/schema"
)

// Grow appends senses and responses. A new sense is a symbol until she is told otherwise.
func (r *Rat) Grow(shape agents.Shape) {
	outputs := firstResponse + shape.Responses
	r.shape, r.credit = shape, make([]float64, outputs)
	r.senses, r.sums, r.chances = lengthened(r.senses, shape.Senses), lengthened(r.sums, outputs), lengthened(r.chances, outputs-still)
	r.matrix.Widen(outputs * synapse)
}

func lengthened[T any](items []T, length int) []T {
	return append(items, make([]T, length-len(items))...)
}

// Clone returns a *Rat that goes on exactly as this one would.
func (r *Rat) Clone() agents.Learner {
	c := *r
	c.senses, c.matrix, c.active, c.eligible = slices.Clone(r.senses), r.matrix.Clone(), slices.Clone(r.active), slices.Clone(r.eligible)
	c.sums, c.chances, c.recent, c.credit, c.features = slices.Clone(r.sums), slices.Clone(r.chances), slices.Clone(r.recent), slices.Clone(r.credit), nil
	return &c
}

// The types below are the format that users store. Their keys never change.

type storedRat struct {
	Shape    agents.Shape     `json:"shape"`
	Params   storedParams     `json:"params"`
	Frozen   bool             `json:"frozen"`
	Stream   chance.Stream    `json:"stream"`
	Lived    int              `json:"lived"`
	Senses   []storedSense    `json:"senses,omitempty"`
	Need     int              `json:"need"`
	Matrix   coding.Stored    `json:"matrix"`
	Active   []storedActivity `json:"active,omitempty"`
	Eligible []int32          `json:"eligible,omitempty"`
	Sums     []float64        `json:"sums"`
	Chances  []float64        `json:"chances"`
	Act      int              `json:"act"`
	Froze    bool             `json:"froze"`
	Over     bool             `json:"over"`
	Recent   [][4]float64     `json:"recent,omitempty"`
}

type storedParams struct {
	Discount      float64 `json:"discount"`
	PredictorRate float64 `json:"predictor_rate"`
	ActorRate     float64 `json:"actor_rate"`
	Trace         float64 `json:"trace"`
	Timing        float64 `json:"timing"`
	Pairing       float64 `json:"pairing"`
	Stillness     float64 `json:"stillness"`
	Freezing      float64 `json:"freezing"`
	Rousing       float64 `json:"rousing"`
	Wear          float64 `json:"wear"`
	Loosening     float64 `json:"loosening"`
	Imitation     float64 `json:"imitation"`
	Fading        float64 `json:"fading"`
	FadingTicks   float64 `json:"fading_ticks"`
	MaxUnits      int     `json:"max_units"`
}

type storedSense struct {
	Graded   bool    `json:"graded,omitempty"`
	Value    float64 `json:"value"`
	Strength float64 `json:"strength"`
	Age      int     `json:"age"`
}

type storedActivity struct {
	Row int32   `json:"row"`
	X   float64 `json:"x"`
}

// MarshalJSON saves her whole state.
func (r *Rat) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedRat{
		Shape: r.shape, Params: storedParams(r.params), Frozen: r.frozen, Stream: r.stream, Lived: r.lived, Need: r.need,
		Matrix: r.matrix.Store(), Eligible: r.eligible, Sums: r.sums, Chances: r.chances, Act: r.act, Froze: r.froze, Over: r.over,
		Senses: schema.Convert(r.senses, func(s sense) storedSense { return storedSense{s.graded, s.value, s.strength, s.age} }),
		Active: schema.Convert(r.active, func(a activity) storedActivity { return storedActivity{a.row, a.x} }),
		Recent: schema.Convert(r.Recent(), func(m Moment) [4]float64 { return [4]float64{m.Hope, m.Fear, m.Surprise, m.Reward} }),
	})
}

// UnmarshalJSON restores a state of the same shape, or changes nothing.
func (r *Rat) UnmarshalJSON(data []byte) error {
	var s storedRat
	if err := schema.Decode(data, &s); err != nil {
		return err
	}
	if err := errors.Join(s.Shape.Fits(r.shape), knobs.Check(Params(s.Params))); err != nil {
		return err
	}
	matrix, err := s.Matrix.Load(r.matrix.Width, needSense, r.shape.Senses)
	if err != nil || !s.sound(len(matrix.Units)) {
		return errors.New("the rat's state is damaged")
	}
	*r = Rat{
		shape: s.Shape, params: Params(s.Params), frozen: s.Frozen, stream: s.Stream, lived: s.Lived, need: s.Need, credit: r.credit,
		matrix: matrix, eligible: s.Eligible, sums: s.Sums, chances: s.Chances, act: s.Act, froze: s.Froze, over: s.Over,
		senses: schema.Convert(s.Senses, func(s storedSense) sense { return sense{s.Graded, s.Value, s.Strength, s.Age} }),
		active: schema.Convert(s.Active, func(a storedActivity) activity { return activity{a.Row, a.X} }),
		recent: schema.Convert(s.Recent, func(m [4]float64) Moment { return Moment{m[0], m[1], m[2], m[3]} }),
	}
	return nil
}

func (s *storedRat) sound(units int) bool {
	const longestLife = 1 << 60
	outputs := firstResponse + s.Shape.Responses
	stray := func(row int32) bool { return row < 0 || int(row) >= units }
	badSense := func(s storedSense) bool {
		return s.Age < 0 || s.Age >= 1<<oldest || s.Strength < 0 || s.Strength > strongest
	}
	badActivity := func(a storedActivity) bool { return stray(a.Row) || !agents.Sound(a.X) }
	return len(s.Senses) == s.Shape.Senses && len(s.Sums) == outputs && len(s.Chances) == outputs-still &&
		s.Act >= still && s.Act < outputs && s.Lived >= 0 && int64(s.Lived) < longestLife && agents.Sound(s.Sums...) && agents.Sound(s.Chances...) &&
		!slices.ContainsFunc(s.Senses, badSense) && !slices.ContainsFunc(s.Active, badActivity) && !slices.ContainsFunc(s.Eligible, stray)
}
