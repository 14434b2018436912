// Package rooms is the door maze of the Mona paper's Figure 4: Start, room A,
// rooms that look alike, room B and the goal. The door that opens at Start is
// the one that leads on from B.
//
// Room n of that chain is at [n, 0], and the dead end behind its wrong doors
// is at [n, 1].
package rooms

import (
	"fmt"
	"math"

	"vivarium/world"
)

// Spec is the [world] table of a door maze.
type Spec struct {
	Doors  int  `key:"doors" default:"3" limits:"1,20" help:"Doors in each room"`
	Length *int `key:"length" limits:"0,1000" rival:"path" blank:"by the path" help:"Look-alike rooms, with the path drawn from the seed"`
	// Path counts doors from 1.
	Path   []int `key:"path" most:"1001" rival:"length" blank:"drawn" help:"The door out of A and out of each look-alike room"`
	Marked bool  `key:"marked" help:"Gives each look-alike room a mark of its own"`
	Looks  int   `key:"looks" default:"1" limits:"1,1000" help:"Look-alike rooms take so many marks in turn, unless each has its own"`
}

const defaultLength = 5

// The kinds of trial of the Mona paper's section 2.
const (
	// Whole is the full task.
	Whole world.Variant = iota
	// Ends leaves out the look-alike rooms, and takes the doors in turn.
	Ends
	// Middle is only the look-alike rooms, with no reward.
	Middle
)

var variants = []world.VariantInfo{Whole: {Name: "whole"}, Ends: {Name: "ends", TakesTurns: true}, Middle: {Name: "middle"}}

// OpenDoor is the index, in a state's Counts, of the door that opens at Start.
const OpenDoor = 0

// Build checks the level and makes the world.
func (s *Spec) Build(parts world.Parts) (world.World, error) {
	switch {
	case len(parts.Landmarks) > 0:
		return nil, world.Faultf("landmark.1", "rooms have no landmarks")
	case len(parts.Walls) > 0:
		return nil, world.Faultf("wall.1", "only a plane has walls of this kind")
	}
	path, err := s.path(parts.Dice)
	if err != nil {
		return nil, err
	}
	w := &World{path: path, marked: s.Marked, looks: s.Looks, offer: world.Offer{Odours: markNames[:], Variants: variants}}
	w.offer.Sights = []world.Sight{sight{w}}
	for door := range s.Doors {
		w.offer.AddMove(fmt.Sprintf("door %d", door+1))
	}
	return w, nil
}

func (s *Spec) path(dice world.Dice) ([]world.Move, error) {
	var path []world.Move
	for _, door := range s.Path {
		if door < 1 || door > s.Doors {
			return nil, world.Faultf("world.path", "there is no door %d: doors count from 1 to %d", door, s.Doors)
		}
		path = append(path, world.Move(door-1))
	}
	length := defaultLength
	if s.Length != nil {
		length = *s.Length
	}
	if len(path) == 0 {
		for range length + 1 {
			path = append(path, world.Move(dice.IntN(s.Doors)))
		}
	} else if s.Length != nil && length != len(path)-1 {
		return nil, world.Faultf("world.length", "world.path has %d look-alike rooms after A: give only one of the two", len(path)-1)
	}
	return path, nil
}

// World is a door maze.
type World struct {
	offer  world.Offer
	path   []world.Move
	marked bool
	looks  int
}

// The first two rooms of the chain.
const (
	Start = 0
	A     = 1
)

// B is the number of the last room before the goal.
func (w *World) B() int { return A + len(w.path) }

// Goal is the number of the goal room.
func (w *World) Goal() int { return w.B() + 1 }

// RightDoor is the door that leads on from a room in this body's trial, or
// Wait in the goal room.
func (w *World) RightDoor(body *world.Body, room int) world.Move {
	switch {
	case room == Start || room == w.B():
		return world.Move(uint(body.State.Count(OpenDoor)) % uint(len(w.offer.Moves)))
	case room > Start && room < w.B():
		return w.path[room-A]
	}
	return world.Wait
}

// Offer implements world.World.
func (w *World) Offer() *world.Offer { return &w.offer }

// Size implements world.World.
func (w *World) Size() world.Point { return world.Point{X: float64(w.Goal() + 1), Y: 2} }

// AppendLayout implements world.World.
func (w *World) AppendLayout(layout []byte) []byte {
	if w.looks > 1 {
		layout = fmt.Append(layout, w.looks)
	}
	return fmt.Append(layout, len(w.offer.Moves), w.path, w.marked)
}

// TimeLimit only matters to a creature who waits.
func (w *World) TimeLimit(*world.Body) int { return 100 + 10*w.Goal() }

// Settle implements world.World.
func (w *World) Settle(at world.Point) (world.Point, error) {
	room := world.Point{X: math.Round(at.X), Y: math.Round(at.Y)}
	if !room.Within(world.Point{X: float64(w.B())}) {
		return at, fmt.Errorf("outside the world, whose rooms run from [0, 0] to [%d, 0]", w.B())
	}
	return room, nil
}

// Begin opens one door at Start.
func (w *World) Begin(state *world.State, opening world.Opening, dice world.Dice) {
	state.Restart(opening.Variant)
	for i, body := range state.Bodies {
		at := world.Point{X: Start}
		if opening.Variant == Middle {
			at.X = A
		} else if start := opening.Starts[i]; start.At != nil {
			at = *start.At
		}
		body.Restart(at)
	}
	doors := len(w.offer.Moves)
	if opening.Variant == Ends {
		state.SetCount(OpenDoor, opening.Turn%doors)
	} else {
		state.SetCount(OpenDoor, dice.IntN(doors))
	}
}

// Step implements world.World.
func (w *World) Step(state *world.State, moves []world.Move, _ int, _ world.Dice) {
	for i, body := range state.Bodies {
		w.open(body, moves[i])
	}
}

// open tries a door. Start allows twice as many tries as it has doors, and
// anywhere else a wrong door is a dead end.
func (w *World) open(body *world.Body, move world.Move) {
	room := int(body.At.X)
	switch {
	case int(move) >= len(w.offer.Moves):
	case move == w.RightDoor(body, room):
		w.advance(body, room)
	case room == Start:
		body.Bumps++
		if body.Bumps >= 2*len(w.offer.Moves) {
			body.Outcome = world.Failure
		}
	default:
		body.At.Y, body.Outcome, body.Reached = 1, world.Failure, deadEndName
	}
}

const goalName, deadEndName = "the goal", "a dead end"

// EndNames implements world.Terminal.
func (w *World) EndNames() []string { return []string{goalName, deadEndName} }

func (w *World) advance(body *world.Body, room int) {
	next := room + 1
	if room == A && body.Variant() == Ends {
		next = w.B()
	}
	body.At.X = float64(next)
	if next == w.Goal() {
		body.Reward[0], body.Outcome, body.Reached = 1, world.Success, goalName
	} else if next == w.B() && body.Variant() == Middle {
		body.Outcome = world.Success
	}
	// A middle trial stops where the maze goes on.
	body.CutShort = body.Outcome == world.Success && body.Variant() == Middle
}

// FewestMoves is the length of the way to the end of a body's trial.
func (w *World) FewestMoves(body *world.Body) (moves float64) {
	for walker := body.Alone(); walker.Outcome == world.Underway; moves++ {
		w.advance(walker, int(walker.At.X))
	}
	return moves
}

// NewGuide implements world.World.
func (w *World) NewGuide() world.Guide { return guide{w} }

type guide struct{ maze *World }

func (g guide) Lead(body *world.Body, aim world.Aim, _ int) (world.Move, float64) {
	remaining := float64(g.maze.Goal()) - body.At.X
	if aim.ToPlace {
		remaining = max(aim.Place.X-body.At.X, 0)
	}
	if body.At.Y != 0 {
		return world.Wait, math.Inf(1)
	}
	return g.maze.RightDoor(body, int(body.At.X)), remaining
}
