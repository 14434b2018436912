package brain

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"vivarium/agents"
	"vivarium/game/protocol/lines"
)

// request is one line. A null is the same as a missing key.
type request struct {
	tickRequest
	Set     map[string]json.RawMessage `json:"set"`
	Inspect *bool                      `json:"inspect"`
	Why     *bool                      `json:"why"`
	Freeze  *bool                      `json:"freeze"`
	Names   *names                     `json:"names"`
	Save    *string                    `json:"save"`
	Load    *string                    `json:"load"`
}

type tickRequest struct {
	Senses   *json.RawMessage `json:"senses"`
	Reward   *json.RawMessage `json:"reward"`
	Needs    *json.RawMessage `json:"needs"`
	Click    *json.RawMessage `json:"click"`
	Override *json.RawMessage `json:"override"`
	NewTrial bool             `json:"new_trial"`
	Moved    bool             `json:"moved"`
	TimedOut bool             `json:"timed_out"`
}

func parse(line []byte) (*request, error) {
	var r request
	err := lines.Decode(line, &r, `{"senses": [0, 1]}`)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key, _, _ := strings.Cut(strings.TrimPrefix(mismatch.Field, "tickRequest."), ".")
		return nil, fmt.Errorf("%s: got %s, want %s", key, mismatch.Value, wantedFor(key))
	} else if err != nil {
		return nil, err
	}
	ticks := r.tickRequest != tickRequest{}
	asked := lines.Count(ticks, r.Set != nil, r.Inspect != nil, r.Why != nil, r.Freeze != nil, r.Names != nil, r.Save != nil, r.Load != nil)
	if asked != 1 || ticks && r.Senses == nil || r.Inspect != nil && !*r.Inspect || r.Why != nil && !*r.Why {
		return nil, errors.New(`want "senses" with its optional keys, or one alone of "set", "inspect": true, "why": true, "freeze", "names", "save" and "load"`)
	}
	return &r, nil
}

func wantedFor(key string) string {
	switch key {
	case "set":
		return "an object of names and values"
	case "names":
		return `an object with a list of names for "senses", "responses" or both`
	case "save", "load":
		return "the name of a file"
	}
	return "true or false"
}

// percept checks the line's numbers. Needs that it leaves out stay as they were.
func (r *request) percept(needs []float64) (p *agents.Percept, err error) {
	p = &agents.Percept{NewTrial: r.NewTrial, Moved: r.Moved, Last: r.TimedOut, TimedOut: r.TimedOut, Needs: needs}
	if p.Senses, err = numbers("senses", *r.Senses, maxSenses); err != nil {
		return nil, err
	}
	if r.Needs != nil {
		if p.Needs, err = numbers("needs", *r.Needs, maxNeeds); err != nil {
			return nil, err
		}
		if len(needs) > 0 && len(p.Needs) != len(needs) {
			return nil, fmt.Errorf("needs: got %d, want %d as before", len(p.Needs), len(needs))
		}
	}
	if r.Click != nil {
		if p.Click, err = number("click", *r.Click); err != nil {
			return nil, err
		}
	}
	if r.Reward != nil {
		p.Reward, err = rewards(*r.Reward, max(len(p.Needs), 1))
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

// override is nil if the line has none.
func (r *request) override(style agents.Style, responses int) (*agents.Response, error) {
	if r.Override == nil {
		return nil, nil
	}
	text := *r.Override
	if style == agents.Symbolic {
		choice, err := number("override", text)
		if err != nil || choice != math.Trunc(choice) || choice < 0 || choice >= float64(responses) {
			return nil, fmt.Errorf("override = %.40s: want a whole number from 0 to %d", text, responses-1)
		}
		return &agents.Response{Choice: int(choice)}, nil
	}
	values, err := numbers("override", text, maxResponses)
	bits, valid := make([]bool, len(values)), err == nil && len(values) == responses
	for j, value := range values {
		bits[j], valid = value == 1, valid && (value == 0 || value == 1)
	}
	if !valid {
		return nil, fmt.Errorf("override = %.40s: want a list of %d bits, each 0 or 1", text, responses)
	}
	return &agents.Response{Bits: bits}, nil
}

func setting(name string, text json.RawMessage, isFlag bool) (float64, error) {
	switch {
	case isFlag && string(text) == "true":
		return 1, nil
	case isFlag && string(text) == "false":
		return 0, nil
	}
	value, err := number(name, text)
	if isFlag && err != nil {
		return 0, fmt.Errorf("%s = %.40s: want true or false", name, text)
	}
	return value, err
}

func number(key string, text json.RawMessage) (float64, error) {
	value, err := strconv.ParseFloat(string(text), 64)
	if err != nil || math.Abs(value) > maxMagnitude {
		return 0, fmt.Errorf("%s = %.40s: want a number from -%[3]d to %[3]d", key, text, int64(maxMagnitude))
	}
	return value, nil
}

func numbers(key string, text json.RawMessage, limit int) ([]float64, error) {
	var items []json.RawMessage
	if json.Unmarshal(text, &items) != nil {
		return nil, fmt.Errorf("%s = %.40s: want a list of numbers", key, text)
	}
	if len(items) > limit {
		return nil, fmt.Errorf("%s: got %d numbers, and the limit is %d", key, len(items), limit)
	}
	values := make([]float64, len(items))
	for i, item := range items {
		var err error
		if values[i], err = number(key, item); err != nil {
			return nil, err
		}
	}
	return values, nil
}
