package levels

import (
	"math"

	"vivarium/agents/chance"
	"vivarium/world"
	"vivarium/world/tiles"
)

// Survey is what can be said of a level without running it.
type Survey struct {
	// Shortest is the fewest moves to a goal in the first creature's first
	// trial, or nil if there is no way or the world is not made of steps.
	Shortest *int
	// Warning says that a creature cannot reach the goal.
	Warning string
}

// Survey looks for each creature's way to the goal.
func (l *Level) Survey() Survey {
	var survey Survey
	if maze, tiled := l.World.(*tiles.World); tiled && !maze.HasGoal() {
		survey.Warning = "the map has no goal"
		return survey
	}
	const mostSurveyed = 8
	guide, dice := l.World.NewGuide(), chance.New(l.Seed, 0)
	for i, agent := range l.Agents[:min(len(l.Agents), mostSurveyed)] {
		body := world.Body{Step: agent.Step}
		if l.World.TimeLimit(&body) == 0 {
			break
		}
		l.World.Begin(&body, world.Start{At: agent.At, Anywhere: agent.Anywhere}, &dice)
		_, remaining := guide.Lead(&body, world.Aim{}, 0)
		if math.IsInf(remaining, 1) {
			survey.Warning = "there is no way from " + body.At.String() + " to the goal"
		} else if i == 0 && len(l.World.Offer().Sights) > 0 {
			survey.Shortest = new(int(remaining))
		}
	}
	return survey
}
