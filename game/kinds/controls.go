package kinds

import (
	"math"

	"vivarium/game/ui/input"
	"vivarium/levels"
	"vivarium/world"
	"vivarium/world/tiles"
)

// Controls is how a person steers a creature.
type Controls struct {
	// Doors says that the number keys make the moves, and not the arrows.
	Doors bool
	// Diagonals says that two arrows held together make one move.
	Diagonals bool
	// Pace is the speed at which a person can steer, in ticks a second.
	Pace float64
	// Advice is one sentence on how to steer.
	Advice string
	// Elsewhere answers a click on an exit from a place where she is not.
	Elsewhere string
}

// VariantWords is what the player reads about a world's kinds of trial.
type VariantWords struct {
	// Menu names the menu that chooses one, and Tip explains it.
	Menu, Tip string
	// Advice is shown during a trial of less than the whole task.
	Advice string
}

var plainVariantWords = VariantWords{
	Menu: "Kind of trial", Tip: "Which kind of trial your next lessons are",
	Advice: "Teach her each kind of trial. Then test her.",
}

var mazePartWords = VariantWords{
	Menu: "Part of the maze", Tip: "Which part of the maze your next lessons cover",
	Advice: "Press the lit door in each room. Show her each door in an ends trial, and the middle at least once. Then test her.",
}

const arrowsAdvice = "Lead her with the arrow keys."

var (
	fourWays  = Controls{Pace: 4, Advice: arrowsAdvice}
	eightWays = Controls{Diagonals: true, Pace: 8, Advice: arrowsAdvice}
	doors     = Controls{Doors: true, Pace: 1, Advice: "Click her doors, or use the number keys.", Elsewhere: "Click a door of the room that she is in."}
)

// controlsFor suits the moves of a kind that has registered no controls.
func controlsFor(offer *world.Offer) Controls {
	if offer.Moves[0].Heading == (world.Point{}) {
		return doors
	}
	if _, diagonal := offer.MoveToward(world.Point{X: 1, Y: 1}); diagonal {
		return eightWays
	}
	return fourWays
}

// Snap rounds a place to which something is dragged in a world of some size: to
// a tile or room, or in a continuous world to a short number.
func (k Kind) Snap(at, size world.Point) world.Point {
	const leastSteps = 500
	steps := 1.0
	for k.Continuous && max(size.X, size.Y)*steps < leastSteps {
		steps *= 10
	}
	round := func(value, most float64) float64 { return min(max(math.Round(value*steps)/steps, 0), most) }
	return world.Point{X: round(at.X, size.X), Y: round(at.Y, size.Y)}
}

// Advice says how to play a level: its kind's steering, and what its parts add to that.
func Advice(level *levels.Level) string {
	controls, offer := Of(level).Controls, level.World.Offer()
	advice := controls.Advice
	if _, turns := offer.MoveNamed("forward"); turns {
		advice = "The up arrow key walks her forward, and left and right turn her."
	}
	if !controls.Doors && len(input.Unsteered(offer)) > 0 {
		advice += " Her other moves are on the bar below."
	}
	pieces := Pieces(level, level.World)
	for i, piece := range pieces[:min(len(pieces), len(input.Apparatus.Keys))] {
		switch press := " Press " + input.Apparatus.Keys[i].String(); {
		case piece.Feeds && i == 0:
			advice += press + " to drop a pellet."
		case piece.Everywhere && piece.Name == tiles.TheWhistle:
			advice += press + " to whistle."
		}
	}
	return advice + Of(level).Rules(level, level.World).Advice
}
