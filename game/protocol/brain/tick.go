package brain

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"vivarium/agents"
	"vivarium/agents/schema"
)

// Tick is the keys of a tick's line, which the server reads and a program is told.
// Those that any program needs are always written.
type Tick struct {
	Senses   *json.RawMessage `json:"senses"`
	Reward   *json.RawMessage `json:"reward"`
	NewTrial bool             `json:"new_trial"`
	TimedOut bool             `json:"timed_out,omitzero"`
	Override *json.RawMessage `json:"override,omitzero"`
	Click    *json.RawMessage `json:"click,omitzero"`
	Needs    *json.RawMessage `json:"needs,omitzero"`
	Moved    bool             `json:"moved,omitzero"`
	Place    *json.RawMessage `json:"place,omitzero"`
}

// TickOf writes a percept, and a teacher's override unless that is nil.
func TickOf(p *agents.Percept, override *agents.Response) *Tick {
	t := &Tick{Senses: raw(append([]float64{}, p.Senses...)), Reward: raw(p.Payoff()), NewTrial: p.NewTrial, TimedOut: p.TimedOut, Moved: p.Moved}
	if p.Click != 0 {
		t.Click = raw(p.Click)
	}
	if len(p.Needs) > 0 {
		rewards := make([]float64, len(p.Needs))
		copy(rewards, p.Reward)
		t.Needs, t.Reward = raw(p.Needs), raw(rewards)
	}
	if override != nil {
		t.Override = rawResponse(*override)
	}
	return t
}

// percept checks the line's numbers. Needs that it leaves out stay as they were.
func (t *Tick) percept(needs []float64) (p *agents.Percept, err error) {
	p = &agents.Percept{NewTrial: t.NewTrial, Moved: t.Moved, Last: t.TimedOut, TimedOut: t.TimedOut, Needs: needs}
	if p.Senses, err = numbers("senses", *t.Senses, maxSenses); err != nil {
		return nil, err
	}
	if t.Needs != nil {
		if p.Needs, err = numbers("needs", *t.Needs, maxNeeds); err != nil {
			return nil, err
		}
		if len(needs) > 0 && len(p.Needs) != len(needs) {
			return nil, fmt.Errorf("needs: got %d, want %d as before", len(p.Needs), len(needs))
		}
	}
	if t.Place != nil {
		if p.Place, err = placeOf(*t.Place); err != nil {
			return nil, err
		}
	}
	if t.Click != nil {
		if p.Click, err = number("click", *t.Click); err != nil {
			return nil, err
		}
	}
	if t.Reward != nil {
		p.Reward, err = rewards(*t.Reward, max(len(p.Needs), 1))
	}
	return p, err
}

func rewards(text json.RawMessage, needs int) ([]float64, error) {
	if text[0] != '[' {
		reward, err := number("reward", text)
		if reward != 0 && needs > 1 {
			return nil, fmt.Errorf("reward = %.40s: want a list with a number for each of the %d needs", text, needs)
		}
		return append(make([]float64, needs-1), reward), err
	}
	list, err := numbers("reward", text, maxNeeds)
	if err == nil && len(list) != needs {
		return nil, fmt.Errorf(`reward: got %d numbers, want %d, one for each of "needs"`, len(list), needs)
	}
	return list, err
}

// ReadResponse reads an override or an answer, where there are so many responses or
// output bits. Its error is what the text should have been.
func ReadResponse(text json.RawMessage, graded bool, count int) (agents.Response, error) {
	if !graded {
		choice, err := number("", text)
		if err != nil || choice != math.Trunc(choice) || choice < agents.Wait || choice >= float64(count) {
			return agents.Response{}, fmt.Errorf("a whole number from 0 to %d, or -1 to keep still", count-1)
		}
		return agents.Response{Choice: int(choice)}, nil
	}
	values, err := numbers("", text, count)
	if err != nil || len(values) != count || slices.ContainsFunc(values, func(value float64) bool { return value != 0 && value != 1 }) {
		return agents.Response{}, fmt.Errorf("a list of %d bits, each 0 or 1", count)
	}
	return agents.Response{Bits: schema.Convert(values, func(value float64) bool { return value == 1 })}, nil
}

func rawResponse(response agents.Response) *json.RawMessage {
	if response.Bits == nil {
		return raw(response.Choice)
	}
	bits := make([]int, len(response.Bits))
	for i, fired := range response.Bits {
		if fired {
			bits[i] = 1
		}
	}
	return raw(bits)
}

func raw[T any](value T) *json.RawMessage {
	text, _ := json.Marshal(value) // A world's numbers are finite.
	return (*json.RawMessage)(&text)
}
