// Package plane is the continuous arena of Barto and Sutton, with walls.
package plane

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"vivarium/world"
)

// Spec is the [world] table of a plane.
type Spec struct {
	Size  world.Point `key:"size" default:"[100, 100]"`
	Noise float64     `key:"noise" limits:"0,100"`
	Water bool        `key:"water"`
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
		size: s.Size, water: s.Water, landmarks: parts.Landmarks, walls: parts.Walls,
		flows: make([]func() *detours, len(parts.Landmarks)),
		offer: world.Offer{Moves: world.Compass[:], Outputs: world.CompassOutputs, Odours: parts.Landmarks.Neutral(), Noise: s.Noise},
	}
	for i := range w.landmarks {
		landmark := &w.landmarks[i]
		if landmark.Flows {
			w.flows[i] = sync.OnceValue(func() *detours { return w.detoursTo(landmark.At, 2*WallRadius) })
		}
		if landmark.Goal || landmark.Attractant {
			w.lures = append(w.lures, landmark)
		}
	}
	return w, nil
}

// World is a plane.
type World struct {
	offer     world.Offer
	size      world.Point
	water     bool
	landmarks world.Landmarks
	walls     []world.Wall
	// lures are the goals and attractants.
	lures []*world.Landmark
	// flows has an entry for each landmark whose odour flows round walls.
	flows []func() *detours
}

// Offer implements world.World.
func (w *World) Offer() *world.Offer { return &w.offer }

// Water reports whether the ground looks like water, which changes nothing else.
func (w *World) Water() bool { return w.water }

// Size implements world.World.
func (w *World) Size() world.Point { return w.size }

// AppendLayout implements world.World.
func (w *World) AppendLayout(layout []byte) []byte { return fmt.Append(layout, w.size, w.walls) }

// TimeLimit allows ten laps of the arena.
func (w *World) TimeLimit(body *world.Body) int {
	if !slices.ContainsFunc(w.lures, func(l *world.Landmark) bool { return l.Goal }) {
		return 0
	}
	return max(200, int(min(20*(w.size.X+w.size.Y)/body.Step, 1e9)))
}

// Settle implements world.World.
func (w *World) Settle(at world.Point) (world.Point, error) {
	switch {
	case !at.Within(w.size):
		return at, fmt.Errorf("outside the world, which ends at %v", w.size)
	case w.blocked(at, at):
		return at, errors.New("inside a wall")
	}
	return at, nil
}

// Begin starts a creature who has no place of her own anywhere.
func (w *World) Begin(body *world.Body, start world.Start, dice world.Dice) {
	if start.At != nil && !start.Anywhere {
		body.Restart(*start.At)
		return
	}
	const attempts = 1000
	for range attempts {
		body.Restart(world.Point{X: float64(dice.Float64() * w.size.X), Y: float64(dice.Float64() * w.size.Y)})
		inGoal := func(l *world.Landmark) bool { return l.Goal && body.At.Distance(l.At) <= l.Radius }
		if !w.blocked(body.At, body.At) && !slices.ContainsFunc(w.lures, inGoal) {
			return
		}
	}
}

// Smell implements world.World.
func (w *World) Smell(body *world.Body, tick int, odours []float64) float64 {
	return w.landmarks.Smell(body.At, tick, odours, w.Flow)
}

// Flow is the distance round walls from a landmark whose odour flows.
func (w *World) Flow(landmark int, at world.Point) float64 {
	return w.flows[landmark]().distance(at)
}

// Apply moves a step on each axis of the heading. To be near an attractant is
// a reward, so that a learner who cannot climb odours has something to seek.
func (w *World) Apply(body *world.Body, move world.Move, tick int, _ world.Dice) {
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
			body.Reward[0], body.Outcome = 1, world.Success
		} else if lure.Present(tick) && lure.Peak > 0 {
			body.Reward[0] = 1
		}
	}
}
