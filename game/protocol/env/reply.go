package env

import (
	"encoding/json"
	"slices"

	"vivarium/game/sim"
)

// reply is one line of output.
type reply struct {
	Senses   each[[]float64]  `json:"senses"`
	Moves    []string         `json:"moves,omitempty"`
	Reward   each[float64]    `json:"reward"`
	Ended    bool             `json:"ended"`
	TimedOut bool             `json:"timed_out"`
	At       each[[2]float64] `json:"at"`
	Over     each[bool]       `json:"over"`
	Success  each[bool]       `json:"success"`
	Taught   each[*string]    `json:"taught"`
	Click    each[float64]    `json:"click"`
	Needs    each[[]float64]  `json:"needs,omitzero"`
	Payoff   each[*float64]   `json:"payoff,omitzero"`
}

// each has a value for each driven creature. Unless it is listed there is one,
// which is written by itself.
type each[T any] struct {
	values []T
	listed bool
}

func (e *each[T]) add(value T, listed bool) { e.values, e.listed = append(e.values, value), listed }

func (e each[T]) MarshalJSON() ([]byte, error) {
	if e.listed {
		return json.Marshal(e.values)
	}
	return json.Marshal(e.values[0])
}

func (s *Server) reply(observe func(creature int) sim.Observation) (r reply) {
	listed := s.options.All
	for creature := range s.driven() {
		seen := observe(creature)
		if creature == 0 {
			r.Ended, r.TimedOut = seen.Ended, seen.TimedOut
		}
		r.Senses.add(seen.Senses, listed)
		r.Reward.add(seen.Reward, listed)
		r.At.add([2]float64{seen.At.X, seen.At.Y}, listed)
		r.Over.add(seen.Ended || seen.TimedOut, listed)
		r.Success.add(seen.Success, listed)
		var taught *string
		if name := s.taught(creature, seen); name != "" {
			taught = &name
		}
		r.Taught.add(taught, listed)
		r.Click.add(seen.Click, listed)
		if len(seen.Needs) > 0 {
			r.Needs.add(seen.Needs, listed)
		}
		if seen.Payoff != nil {
			r.Payoff.add(seen.Payoff, listed)
		}
	}
	return r
}

// taught names the move that a teacher made in place of the program's, if one did.
func (s *Server) taught(creature int, seen sim.Observation) string {
	c := s.run.Creatures()[creature]
	hasMoved := c.Trial.Ticks > 0 || seen.Ended || seen.TimedOut
	if !hasMoved || c.Trail.Len() == 0 || !c.Trail.Ago(0).Taught {
		return ""
	}
	return s.run.Level().World.Offer().MoveName(c.Trail.Ago(0).Move)
}

func (s *Server) describe() ([]byte, error) {
	return json.Marshal(struct {
		*space
		Saved bool `json:"saved"`
	}{s.origin.space(), s.resumed})
}

func (s *Server) picture() ([]byte, error) {
	picture := s.origin.camera()(s.run)
	size := picture.Bounds().Size()
	rgb := make([]byte, 0, 3*size.X*size.Y)
	for pixel := range slices.Chunk(picture.Pix, 4) {
		rgb = append(rgb, pixel[:3]...)
	}
	return json.Marshal(struct {
		Width  int    `json:"width"`
		Height int    `json:"height"`
		RGB    []byte `json:"rgb"`
	}{size.X, size.Y, rgb})
}
