package world

import "vivarium/world/lists"

// Move is an index into an Offer's Moves, or Wait.
type Move uint8

// Wait is the move that does nothing. Every world has it.
const Wait Move = 127

// MoveInfo describes a move.
type MoveInfo struct {
	Name string
	// Outputs has a bit for each of the Offer's Outputs that makes this move.
	Outputs uint64
	// Heading is the direction, with each axis -1, 0 or 1. A door has none.
	Heading Point
}

// The compass moves. Tiles have the first four.
const (
	North Move = iota
	South
	East
	West
	NorthEast
	NorthWest
	SouthEast
	SouthWest
)

// Compass describes the compass moves.
var Compass = [...]MoveInfo{
	North:     {"north", 1 << North, Point{0, -1}},
	South:     {"south", 1 << South, Point{0, 1}},
	East:      {"east", 1 << East, Point{1, 0}},
	West:      {"west", 1 << West, Point{-1, 0}},
	NorthEast: {"north-east", 1<<North | 1<<East, Point{1, -1}},
	NorthWest: {"north-west", 1<<North | 1<<West, Point{-1, -1}},
	SouthEast: {"south-east", 1<<South | 1<<East, Point{1, 1}},
	SouthWest: {"south-west", 1<<South | 1<<West, Point{-1, 1}},
}

// CompassOutputs names the four outputs of Barto and Sutton's Figure 3.
var CompassOutputs = []string{"north", "south", "east", "west"}

// MoveName names a move, Wait included.
func (o *Offer) MoveName(move Move) string {
	if int(move) >= len(o.Moves) {
		return "wait"
	}
	return o.Moves[move].Name
}

// MoveNamed finds a move, or Wait and false.
func (o *Offer) MoveNamed(name string) (Move, bool) {
	for move, info := range o.Moves {
		if info.Name == name {
			return Move(move), true
		}
	}
	return Wait, false
}

// MoveToward finds the move with a heading, or Wait and false.
func (o *Offer) MoveToward(heading Point) (Move, bool) {
	for move, info := range o.Moves {
		if info.Heading == heading && heading != (Point{}) {
			return Move(move), true
		}
	}
	return Wait, false
}

// MoveNames lists the names of the moves.
func (o *Offer) MoveNames() []string {
	return lists.Map(o.Moves, func(info MoveInfo) string { return info.Name })
}
