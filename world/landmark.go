package world

import (
	"fmt"
	"math"
)

// OdourPeak is the strength of an odour at its source in Barto and Sutton.
const OdourPeak = 0.5

// Landmark is a source of odour, which falls off linearly to nothing at Range.
type Landmark struct {
	Name       string  `key:"name" required:"true" gives:"landmarks" help:"A brain knows a landmark by its name"`
	At         Point   `key:"at" required:"true" help:"Where it is"`
	Range      float64 `key:"range" required:"true" limits:"0.001,1e6" help:"How far its odour carries"`
	Peak       float64 `key:"peak" default:"0.5" limits:"-100,100" help:"The odour at its source. Below 0 an attractant repels"`
	Attractant bool    `key:"attractant" help:"Its odour is the payoff, not a sense"`
	// A Goal ends a trial even while it is removed.
	Goal    bool    `key:"goal" only:"plane" help:"Reaching it wins the trial"`
	Radius  float64 `key:"radius" default:"6" limits:"0.001,1e6" help:"How near she must come"`
	Flows   bool    `key:"flows" help:"Its odour is measured round walls"`
	Removed bool    `key:"removed" help:"It has no odour"`
	Patrol  []Point `key:"patrol" most:"100" help:"Places that it visits and returns from"`
	Speed   float64 `key:"speed" default:"0.2" limits:"0,1000" help:"How far it goes a tick"`
	On      int     `key:"on" default:"100" limits:"1,1e9" help:"The ticks that it is there"`
	Off     int     `key:"off" limits:"0,1e9" help:"The ticks that it is then gone"`
	// Old runs were hashed without these two.
	Cat   bool    `key:"cat" json:",omitzero" only:"plane" help:"To come within its radius loses the trial"`
	Chase float64 `key:"chase" limits:"0,1e6" json:",omitzero" only:"plane" help:"A cat makes for a creature whom it sees within this distance"`
}

// Present reports whether the landmark has an odour at a tick.
func (l *Landmark) Present(tick int) bool {
	return !l.Removed && (l.Off == 0 || tick%(l.On+l.Off) < l.On)
}

// Place is where the landmark is at a tick.
func (l *Landmark) Place(tick int) Point {
	if len(l.Patrol) == 0 {
		return l.At
	}
	return l.patrolled(tick)
}

func (l *Landmark) patrolled(tick int) Point {
	lap, from := 0.0, l.At
	for _, stop := range l.Patrol {
		lap, from = lap+from.Distance(stop), stop
	}
	if lap += from.Distance(l.At); lap == 0 {
		return l.At
	}
	left, from := math.Mod(float64(tick)*l.Speed, lap), l.At
	for leg := 0; leg <= len(l.Patrol); leg++ {
		to := l.At
		if leg < len(l.Patrol) {
			to = l.Patrol[leg]
		}
		length := from.Distance(to)
		if left < length {
			return from.Add(to.Sub(from).Scale(left / length))
		}
		left, from = left-length, to
	}
	return l.At
}

// Odour is the strength at a distance.
func (l *Landmark) Odour(distance float64) float64 {
	if distance >= l.Range {
		return 0
	}
	return float64(l.Peak * (1 - distance/l.Range))
}

// Landmarks is a level's list of landmarks.
type Landmarks []Landmark

// Neutral names those that are senses rather than payoff.
func (ls Landmarks) Neutral() []string {
	var names []string
	for i := range ls {
		if !ls[i].Attractant {
			names = append(names, ls[i].Name)
		}
	}
	return names
}

// Smell fills in the Neutral odours and returns the sum of the attractants.
// For a landmark whose odour flows, round gives the distance round walls.
func (ls Landmarks) Smell(at Point, tick int, odours []float64, round func(landmark int, at Point) float64) (payoff float64) {
	sense := 0
	for i := range ls {
		landmark := &ls[i]
		odour := landmark.Odour(at.Distance(landmark.At))
		if landmark.Removed || landmark.Flows || landmark.Off > 0 || len(landmark.Patrol) > 0 {
			odour = ls.unsteadyOdour(i, at, tick, round)
		}
		if landmark.Attractant {
			payoff += odour
		} else {
			odours[sense] = odour
			sense++
		}
	}
	return payoff
}

// unsteadyOdour is apart so that the usual case makes no call.
func (ls Landmarks) unsteadyOdour(index int, at Point, tick int, round func(landmark int, at Point) float64) float64 {
	switch landmark := &ls[index]; {
	case !landmark.Present(tick):
		return 0
	case landmark.Flows:
		return landmark.Odour(round(index, at))
	default:
		return landmark.Odour(at.Distance(landmark.Place(tick)))
	}
}

// Blinked reports whether an attractant came or went just before a tick. The
// jump in payoff that follows is none of a creature's doing.
func (ls Landmarks) Blinked(tick int) bool {
	for i := range ls {
		if l := &ls[i]; l.Off > 0 && l.Attractant && tick > 0 && l.Present(tick) != l.Present(tick-1) {
			return true
		}
	}
	return false
}

// MaxFlowing is the most landmarks whose odours flow round walls.
const MaxFlowing = 16

// Check finds the first landmark that makes no sense in a world whose far
// corner is given.
func (ls Landmarks) Check(corner Point) error {
	flowing := 0
	for i := range ls {
		l, key := &ls[i], fmt.Sprintf("landmark.%d", i+1)
		if l.Flows {
			flowing++
		}
		switch {
		case !l.At.Within(corner):
			return Faultf(key+".at", "outside the world, which ends at %v", corner)
		case l.Flows && len(l.Patrol) > 0:
			return Faultf(key+".flows", "the odour of a landmark on patrol cannot flow round walls")
		case l.Chase > 0 && !l.Cat:
			return Faultf(key+".chase", "only a cat gives chase: add cat = true")
		case l.Cat && (l.Goal || l.Flows && l.Chase > 0):
			return Faultf(key+".cat", "a cat cannot be a goal, and the odour of one that chases cannot flow round walls")
		case flowing > MaxFlowing:
			return Faultf(key+".flows", "more than the limit of %d odours that flow", MaxFlowing)
		}
		for _, stop := range l.Patrol {
			if !stop.Within(corner) {
				return Faultf(key+".patrol", "%v is outside the world, which ends at %v", stop, corner)
			}
		}
	}
	return nil
}
