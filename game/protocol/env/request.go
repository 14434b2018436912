package env

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	"vivarium/agents"
	"vivarium/game/protocol/lines"
	"vivarium/world"
)

// request is one line. A null is the same as a missing key.
type request struct {
	Reset    *json.RawMessage `json:"reset"`
	Seed     *json.RawMessage `json:"seed"`
	Start    *json.RawMessage `json:"start"`
	Move     *json.RawMessage `json:"move"`
	Describe *json.RawMessage `json:"describe"`
	Picture  *json.RawMessage `json:"picture"`
}

func parse(line []byte) (*request, error) {
	var r request
	if err := lines.Decode(line, &r, `{"reset": true}`); err != nil {
		return nil, err
	}
	asked := cmp.Or(r.Reset, r.Describe, r.Picture)
	alone := lines.Count(r.Reset != nil, r.Move != nil, r.Describe != nil, r.Picture != nil) == 1
	if !alone || asked != nil && string(*asked) != "true" || (r.Seed != nil || r.Start != nil) && r.Reset == nil {
		return nil, errors.New(`want "reset": true with an optional "seed" and "start", or one alone of "move", "describe": true and "picture": true`)
	}
	return &r, nil
}

func parseSeed(text json.RawMessage) (uint64, error) {
	seed, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("seed = %.40s: want a whole number from 0 to %d", text, uint64(math.MaxUint64))
	}
	return seed, nil
}

// moves gives a move for each of so many creatures, out of so many choices.
func (r *request) moves(listed bool, creatures, choices int) ([]world.Move, error) {
	items := []json.RawMessage{*r.Move}
	if listed {
		if items = nil; json.Unmarshal(*r.Move, &items) != nil || len(items) != creatures {
			return nil, fmt.Errorf("move = %.40s: want a list of %d, with a move for each creature", *r.Move, creatures)
		}
	}
	moves := make([]world.Move, len(items))
	for i, item := range items {
		index, err := strconv.ParseFloat(string(item), 64)
		if err != nil || index != math.Trunc(index) || index < agents.Wait || index >= float64(choices) {
			return nil, fmt.Errorf("move = %.40s: want a whole number from 0 to %d, or -1 to keep still", item, choices-1)
		}
		moves[i] = world.Wait
		if index != agents.Wait {
			moves[i] = world.Move(index)
		}
	}
	return moves, nil
}
