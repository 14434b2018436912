package portegys

import (
	"context"
	"math"

	"vivarium/game/lab"
	"vivarium/game/lab/papers"
	"vivarium/game/sim"
	"vivarium/game/ui/panel"
	"vivarium/world"
	"vivarium/world/lists"
)

// atHole is her network as she stands at a hole, in percent.
type atHole struct{ enablement, motive, wagering, goesIn float64 }

func lookAtHole(run *sim.Run) atHole {
	her := run.Creatures()[0]
	seen := atHole{100 * innate(run, "Hole Ready").Enablement, math.NaN(), papers.Percent(innate(run, "Room Ready").Wagering), papers.Percent(her.Trail.Ago(0).Move == world.North)}
	if network, has := networkOf(run); has {
		seen.motive = 100 * network.Motors()[world.North].Motive
	}
	return seen
}

// stepsBetweenHoles is the length of "Go Room".
const stepsBetweenHoles = 4

func visitHoles(ctx context.Context, run *sim.Run, at func(hole int)) error {
	run.Step()
	at(0)
	err := run.Play(ctx, sim.Length{Ticks: stepsBetweenHoles}, nil)
	at(1)
	return err
}

func mouseHole(page *papers.Page) error {
	runs, level, err := papers.Measure(page, "mouse-hole", mazes, func(ctx context.Context, run *sim.Run) (holes [2]atHole, err error) {
		err = visitHoles(ctx, run, func(hole int) { holes[hole] = lookAtHole(run) })
		return holes, err
	})
	if err != nil {
		return err
	}
	claim := func(says string, bounds lab.Bounds, value func([2]atHole) float64) {
		page.Claim(says, "%", bounds, lists.Map(runs, value))
	}
	claim("At the wrong hole, “Hole Ready” is not enabled.", lab.AtMost(5), func(h [2]atHole) float64 { return h[0].enablement })
	claim("So the goal's motive bypasses the move into the hole.", lab.AtMost(10), func(h [2]atHole) float64 { return h[0].motive })
	claim("In her own room, “Room Ready” is wagering.", lab.AtLeast(100), func(h [2]atHole) float64 { return h[1].wagering })
	claim("Its wager enables “Hole Ready”.", lab.AtLeast(90), func(h [2]atHole) float64 { return h[1].enablement })
	claim("Motive now reaches the move into the hole.", lab.AtLeast(90), func(h [2]atHole) float64 { return h[1].motive })
	claim("That motor fires.", lab.AtLeast(100), func(h [2]atHole) float64 { return h[1].goesIn })
	if err := page.LevelClaims(level, 0); err != nil {
		return err
	}
	page.Note("The paper's “Go Room” is one motor. Here the room is four steps east, so it is a mediator of four moves, and " +
		"“Go Hole” is the motor “north”. “Home!” is the cheese.")

	run := sim.NewUnrecorded(level)
	figures := [...]struct{ suffix, caption string }{
		{"initial", "Figure 2. At the wrong hole “Hole Ready” is empty, and the motor that fires, with a double outline, is the one that leads to her room."},
		{"final", "Figure 3. “Go Room” has fired, the wager has filled “Hole Ready”, and motive flows to the move into the hole."},
	}
	err = visitHoles(page.Context(), run, func(hole int) {
		figure := panel.Figure{Panel: panel.Diagram, Width: 560, Height: 340, Mediators: []int{innate(run, "Room Ready").ID}}
		page.Panel(figures[hole].suffix, figures[hole].caption, run, figure)
	})
	page.Panel("house", "The house. She senses only the mark underfoot, so the two holes look alike.", run, panel.Figure{Panel: panel.Overlay, Width: 560, Height: 300, Trails: true})
	return err
}
