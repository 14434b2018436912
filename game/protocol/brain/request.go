package brain

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"vivarium/game/protocol/lines"
)

// Request is one line, to the server or to a program. A null is the same as a missing key.
type Request struct {
	*Tick
	Set     map[string]json.RawMessage `json:"set,omitzero"`
	Inspect *bool                      `json:"inspect,omitzero"`
	Why     *bool                      `json:"why,omitzero"`
	Freeze  *bool                      `json:"freeze,omitzero"`
	Names   *names                     `json:"names,omitzero"`
	Graded  *json.RawMessage           `json:"graded,omitzero"`
	Save    *string                    `json:"save,omitzero"`
	Load    *string                    `json:"load,omitzero"`
}

// Line is the request as it is sent.
func (r Request) Line() []byte { return *raw(r) }

func parse(line []byte) (*Request, error) {
	r := Request{Tick: &Tick{}}
	err := lines.Decode(line, &r, `{"senses": [0, 1]}`)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key, _, _ := strings.Cut(strings.TrimPrefix(mismatch.Field, "Tick."), ".")
		return nil, fmt.Errorf("%s: got %s, want %s", key, mismatch.Value, wantedFor(key))
	} else if err != nil {
		return nil, err
	}
	ticks := *r.Tick != Tick{}
	asked := lines.Count(ticks, r.Set != nil, r.Inspect != nil, r.Why != nil, r.Freeze != nil, r.Names != nil, r.Graded != nil, r.Save != nil, r.Load != nil)
	if asked != 1 || ticks && r.Senses == nil || r.Inspect != nil && !*r.Inspect || r.Why != nil && !*r.Why {
		return nil, errors.New(`want "senses" with its optional keys, or one alone of "set", "inspect": true, "why": true, "freeze", "names", "graded", "save" and "load"`)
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
