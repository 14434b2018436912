// Package plane is the continuous arena of Barto and Sutton, with walls.
package plane

import (
	"fmt"
	"slices"

	"vivarium/world"
)

// Spec is the [world] table of a plane.
type Spec struct {
	Size     world.Point `key:"size" default:"[100, 100]" help:"Width and height"`
	Noise    float64     `key:"noise" limits:"0,100" help:"The standard deviation of noise on an ASN's payoff"`
	Water    bool        `key:"water" help:"Draws the ground as water"`
	Together bool        `key:"together" help:"The creatures share one world and one trial"`
	Range    float64     `key:"range" default:"30" limits:"0.001,1e6" help:"How far away the creatures smell each other"`
	Calls    []string    `key:"calls" most:"16" help:"Names of calls, with commas between. Each adds a move"`
	Silent   bool        `key:"silent" help:"No one hears the calls"`
}

// MaxSize is the longest side of a plane.
const MaxSize = 100_000

// Build checks the level and makes the world.
func (s *Spec) Build(parts world.Parts) (world.World, error) {
	if min(s.Size.X, s.Size.Y) < 1 || max(s.Size.X, s.Size.Y) > MaxSize {
		return nil, world.Faultf("world.size", "each side must be from 1 to the limit of %d", MaxSize)
	}
	if err := parts.Landmarks.Check(s.Size); err != nil {
		return nil, err
	}
	w := &World{
		spec: *s, landmarks: parts.Landmarks,
		offer: world.Offer{
			Moves: world.Compass[:], Outputs: world.CompassOutputs, Odours: parts.Landmarks.Neutral(), Noise: s.Noise,
			Events: eventNames, Together: s.Together, Continuous: true,
		},
	}
	for i := range w.landmarks {
		if landmark := &w.landmarks[i]; landmark.Goal || landmark.Attractant {
			w.lures = append(w.lures, landmark)
		}
		if w.landmarks[i].Cat {
			w.cats = append(w.cats, i)
		}
	}
	if err := w.offerCompany(); err != nil {
		return nil, err
	}
	w.lively = s.Together || len(s.Calls)+len(w.cats) > 0
	w.layOut(s.Size, parts.Walls)
	return w, nil
}

// World is a plane.
type World struct {
	*terrain
	offer     world.Offer
	spec      Spec
	landmarks world.Landmarks
	// lures are the goals and attractants.
	lures []*world.Landmark
	// flows has an entry for each landmark whose odour flows round walls.
	flows []func() *detours
	// cats indexes the landmarks that are cats, and firstSocial the first odour that is not a landmark's.
	cats        []int
	firstSocial int
	// lively says that there is company, a call or a cat.
	lively bool
}

// Offer implements world.World.
func (w *World) Offer() *world.Offer { return &w.offer }

// Water reports whether the ground looks like water, which changes nothing else.
func (w *World) Water() bool { return w.spec.Water }

// Size implements world.World.
func (w *World) Size() world.Point { return w.size }

// AppendLayout implements world.World.
func (w *World) AppendLayout(layout []byte) []byte { return fmt.Append(layout, w.size, w.walls) }

// HasGoal reports whether any trial can succeed.
func (w *World) HasGoal() bool {
	return slices.ContainsFunc(w.lures, func(l *world.Landmark) bool { return l.Goal })
}

// TimeLimit allows ten laps of the arena.
func (w *World) TimeLimit(body *world.Body) int {
	if !w.HasGoal() {
		return 0
	}
	return max(200, int(min(20*(w.size.X+w.size.Y)/body.Step, 1e9)))
}

// Smell implements world.World.
func (w *World) Smell(body *world.Body, tick int, odours []float64) float64 {
	payoff := w.landmarks.Smell(body.At, tick, odours, w.Flow)
	if !w.lively {
		return payoff
	}
	if w.spec.Together {
		w.smellCompany(body, odours[w.firstSocial:])
	}
	return payoff + w.smellCats(body, tick, odours)
}

// Flow is the distance round walls from a landmark whose odour flows, or +Inf
// beyond its range.
func (w *World) Flow(landmark int, at world.Point) float64 {
	return w.flows[landmark]().distance(at, w.landmarks[landmark].Range)
}

// Step implements world.World.
func (w *World) Step(state *world.State, moves []world.Move, tick int, dice world.Dice) {
	if w.lively {
		w.live(state, moves, tick, dice)
	} else {
		w.move(state.Bodies[0], moves[0], tick)
	}
}

// move goes a step on each axis of the heading. To be near an attractant is
// a reward, so that a learner who cannot climb odours has something to seek.
func (w *World) move(body *world.Body, move world.Move, tick int) {
	if int(move) < len(world.Compass) {
		to := w.stepped(body, move)
		if to == body.At {
			body.Bumps++
		}
		body.At = to
	}
	body.Reward[0] = 0
	for _, lure := range w.lures {
		place := lure.Place(tick)
		if gap := body.At.Sub(place); gap.Dot(gap) > lure.Radius*lure.Radius || w.crosses(body.At, place) {
			continue
		}
		if lure.Goal {
			body.Reward[0], body.Outcome, body.Reached = 1, world.Success, lure.Name
		} else if lure.Present(tick) && lure.Peak > 0 {
			body.Reward[0] = 1
		}
	}
}
