package sim

import (
	"cmp"
	"errors"
	"math"
	"math/big"
	"slices"

	"vivarium/levels"
)

// Visit is a level that she has been in.
type Visit struct {
	// Number is her Venue there.
	Number   uint64          `json:"number"`
	Name     string          `json:"name"`
	Sketches []levels.Sketch `json:"sketches"`
}

// mostVisits is more than the maps that any learner keeps.
const mostVisits = 64

// Past is what a brain file tells of her besides what she has learned.
type Past struct {
	Identity
	// Places is the levels that she has been in, the latest last.
	Places []Visit `json:"places,omitempty"`
	// Place is the [agents.Percept.Place] in which she was left, or 0 if she was never told one.
	Place uint64 `json:"place,omitzero"`
	// Outside says that it was in a world of someone else's, and not in the last of Places.
	Outside bool      `json:"outside,omitzero"`
	School  Schooling `json:"school,omitzero"`
}

// FirstPlace is the [agents.Percept.Place] of a creature who has been nowhere else, in a plain level.
const FirstPlace = 1

func (c *Creature) past() Past {
	here := Visit{c.Venue, c.level.Name, c.level.Sketches()}
	return Past{Identity: c.Self.Identity, Places: append(slices.Clip(c.Self.Visited), here), Place: c.Whereabouts(), School: c.Self.School}
}

func (p *Past) check() error {
	unsound := func(sketch levels.Sketch) bool { return len(sketch) > levels.SketchSize || !slices.IsSorted(sketch) }
	if len(p.Places) > mostVisits || slices.ContainsFunc(p.Places, func(v Visit) bool { return len(v.Sketches) > 2 || slices.ContainsFunc(v.Sketches, unsound) }) {
		return errors.New("her places are out of range")
	}
	if p.Identity == (Identity{}) {
		return p.School.check()
	}
	return cmp.Or(p.School.check(), p.Check())
}

// recognise finds the place that is most like a level, and of equals the latest. It is nil if none is alike.
func (p *Past) recognise(level *levels.Level) (known *Visit) {
	if len(p.Places) == 0 {
		return nil
	}
	least, here := math.MaxInt, level.Sketches()
	for i, visit := range p.Places {
		for _, sketch := range visit.Sketches {
			for _, seen := range here {
				if differences, alike := sketch.Compare(seen); alike && differences <= least {
					known, least = &p.Places[i], differences
				}
			}
		}
	}
	return known
}

// Knows reports whether she has been in a level.
func (p *Past) Knows(level *levels.Level) bool { return p.recognise(level) != nil }

// venueFor is her number for a level, whose world has a location. One who comes from no level
// takes it for the place in which she was left.
func (p *Past) venueFor(known *Visit, location uint64) (venue uint64) {
	switch {
	case known != nil:
		return known.Number
	case len(p.Places) > 0 && !p.Outside:
		for _, visit := range p.Places {
			venue = max(venue, visit.Number+1)
		}
		return venue
	case p.Place == 0:
		return 0
	}
	// This undoes Whereabouts, in arithmetic that wraps round.
	inverse := new(big.Int).ModInverse(new(big.Int).SetUint64(venueSpread), new(big.Int).Lsh(big.NewInt(1), 64))
	return (p.Place - FirstPlace - location) * inverse.Uint64()
}

// others is her places but one, with room left for that.
func (p *Past) others(venue uint64) []Visit {
	var others []Visit
	for _, visit := range p.Places {
		if visit.Number != venue {
			others = append(others, visit)
		}
	}
	return others[max(len(others)+1-mostVisits, 0):]
}
