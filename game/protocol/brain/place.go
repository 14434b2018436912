package brain

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"strconv"

	"vivarium/game/sim"
)

// placeOf is the [agents.Percept.Place] for a line's name or number. Place 0 is where she is before any is given.
func placeOf(text json.RawMessage) (uint64, error) {
	var name string
	if json.Unmarshal(text, &name) != nil {
		value, err := number("place", text)
		if err != nil {
			return 0, fmt.Errorf("place = %.40s: want a name, or a number from -%[2]d to %[2]d", text, int64(maxMagnitude))
		}
		name = strconv.FormatFloat(value, 'f', -1, 64)
	}
	if name == "0" || name == "-0" {
		return sim.FirstPlace, nil
	}
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return hash.Sum64(), nil
}

// Guidebook writes places into a program's lines. Its first is place 0, which goes without
// saying, so a program that stays there is told nothing.
type Guidebook struct{ first, last uint64 }

// Mention gives a line its place, if that has changed.
func (g *Guidebook) Mention(t *Tick, place uint64) {
	if g.first == 0 {
		g.first, g.last = place, place
	}
	if place != 0 && place != g.last {
		t.Place, g.last = raw((place^g.first)%maxMagnitude), place
	}
}
