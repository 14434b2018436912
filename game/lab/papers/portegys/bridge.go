package portegys

import (
	"context"
	"slices"
	"strconv"

	"vivarium/agents/anatomy"
	"vivarium/game/lab"
	"vivarium/game/lab/chart"
	"vivarium/game/lab/papers"
	"vivarium/game/sim"
	"vivarium/game/ui/panel"
	"vivarium/world"
	"vivarium/world/lists"
	"vivarium/world/rooms"
)

// isRoom reports whether a receptor is attuned to a room.
func isRoom(run *sim.Run, receptor anatomy.Receptor, room int) bool {
	sight := mazeOf(run).Offer().Sight("")
	symbols := make([]float64, len(sight.Symbols()))
	sight.Look(&world.Body{At: world.Point{X: float64(room)}}, symbols)
	return slices.Equal(receptor.Senses, symbols)
}

// doorMediator is her mediator from one room through a door to the next.
func doorMediator(run *sim.Run, all []anatomy.Mediator, room int, door world.Move) anatomy.Mediator {
	return find(all, func(d anatomy.Mediator) bool {
		return len(d.Responses) == 1 && d.Responses[0] == int(door) && isRoom(run, d.Receptors[0], room) && isRoom(run, d.Receptors[1], room+1)
	})
}

// doorBridge joins a door's start mediator to its goal mediator.
func doorBridge(run *sim.Run, all []anatomy.Mediator, door world.Move) anatomy.Mediator {
	start, goal := doorMediator(run, all, rooms.Start, door), doorMediator(run, all, mazeOf(run).B(), door)
	return find(all, func(d anatomy.Mediator) bool {
		return d.Level > 0 && d.Innate == "" && !d.Inhibits && d.Effect == goal.ID && slices.Contains(d.Causes, start.ID)
	})
}

// crossing is the goal mediators' enablement in each room from Start to B, in
// percent, as a mean over the test. It is NaN in a room that she never reached.
type crossing struct {
	// right is that of the trial's door, and rival the highest of the others.
	right, rival []float64
	// wagering is how often the right door's bridge was, from A to B.
	wagering float64
	// starting is the start mediators' mean enablement when the test is over.
	starting float64
}

func watchCrossing(ctx context.Context, run *sim.Run) (crossing, error) {
	if err := playToTest(ctx, run); err != nil {
		return crossing{}, err
	}
	her, maze := run.Creatures()[0], mazeOf(run)
	c, visits := crossing{right: make([]float64, maze.Goal()), rival: make([]float64, maze.Goal())}, make([]float64, maze.Goal())
	pastStart := 0.0
	err := lab.PlayPhase(ctx, run, func() {
		step := her.Trail.Ago(0)
		if step.Last {
			return
		}
		all, room, right, rival := mediators(run), int(step.From.X), maze.RightDoor(&her.Body, rooms.Start), 0.0
		for door := range world.Move(len(maze.Offer().Moves)) {
			enablement := float64(100 * doorMediator(run, all, maze.B(), door).Enablement)
			if door == right {
				c.right[room] += enablement
			} else {
				rival = max(rival, enablement)
			}
		}
		c.rival[room] += rival
		visits[room]++
		if room != rooms.Start {
			c.wagering += papers.Percent(doorBridge(run, all, right).Wagering)
			pastStart++
		}
	})
	for room := range visits {
		c.right[room], c.rival[room] = c.right[room]/visits[room], c.rival[room]/visits[room]
	}
	c.wagering /= pastStart
	doors := len(maze.Offer().Moves)
	for door := range world.Move(doors) {
		c.starting += 100 * doorMediator(run, mediators(run), rooms.Start, door).Base / float64(doors)
	}
	return c, err
}

func bridge(page *papers.Page) error {
	runs, level, err := papers.Measure(page, "context-bridge", mazes, watchCrossing)
	if err != nil {
		return err
	}
	claim := func(says string, bounds lab.Bounds, value func(crossing) float64) {
		page.Claim(says, "%", bounds, lists.Map(runs, value))
	}
	claim("The start mediators are enabled about one time in three, since any door may be the one.", lab.Between(27, 40), func(c crossing) float64 { return c.starting })
	claim("In Start, the right door's goal mediator is not fully enabled.", lab.AtMost(90), func(c crossing) float64 { return c.right[rooms.Start] })
	claim("In room A, once the start mediator has fired, it is nearly certain.", lab.AtLeast(95), func(c crossing) float64 { return c.right[rooms.A] })
	claim("It stays so across the look-alike rooms: its least enablement from A to B.", lab.AtLeast(95), func(c crossing) float64 { return slices.Min(c.right[rooms.A:]) })
	claim("A bridge that she learned, from that start mediator, is wagering all the while.", lab.AtLeast(99), func(c crossing) float64 { return c.wagering })
	claim("The other doors' goal mediators are not raised: the highest from A to B.", lab.AtMost(90), func(c crossing) float64 { return slices.Max(c.rival[rooms.A:]) })

	if err := drawBridge(page, sim.NewUnrecorded(level)); err != nil {
		return err
	}
	chartCrossing(page, runs)
	page.Note("With no bridge wagering, a goal mediator is enabled far more than one time in three. She seldom tries a door in B " +
		"that no bridge vouches for, so it has lost few wagers. The boost is small, but it decides her choice.")
	return nil
}

// drawBridge shows a trial in which the first door that she tries opens, as in
// the paper, or failing that the last of the test.
func drawBridge(page *papers.Page, run *sim.Run) error {
	if err := playToTest(page.Context(), run); err != nil {
		return err
	}
	her := run.Creatures()[0]
	for run.Step(); run.Phase() != nil; run.Step() {
		if step := her.Trail.Ago(0); step.First && step.To != step.From {
			break
		}
	}
	figure := panel.Figure{Panel: panel.Diagram, Width: 560, Height: 340}
	figure.Mediators = []int{doorBridge(run, mediators(run), mazeOf(run).RightDoor(&her.Body, rooms.Start)).ID}
	page.Panel("start", "Figure 5. She is in Start. Neither of the two mediators under the bridge is fully enabled, since any door may be the one.", run, figure)
	run.Step()
	page.Panel("room-a", "Figure 6. The door has opened, and she is in room A. The bridge's wager has raised the goal mediator to the bridge's own enablement.", run, figure)
	return nil
}

func chartCrossing(page *papers.Page, runs []crossing) {
	right, rival := chart.Series{Name: "The door that opened"}, chart.Series{Name: "The best other door"}
	c := chart.Chart{Title: "The goal mediators through a trial", XLabel: "room", YLabel: "enablement (%)", Percent: true}
	raw := [][]string{{"maze", "room", "right_door", "best_other_door"}}
	for room := range runs[0].right {
		right.Points = append(right.Points, pointOf(room, lists.Map(runs, func(c crossing) float64 { return c.right[room] })))
		rival.Points = append(rival.Points, pointOf(room, lists.Map(runs, func(c crossing) float64 { return c.rival[room] })))
		c.Categories = append(c.Categories, "M")
		for i, run := range runs {
			raw = append(raw, []string{strconv.Itoa(i + 1), strconv.Itoa(room), lab.Cell(run.right[room]), lab.Cell(run.rival[room])})
		}
	}
	c.Categories[rooms.Start], c.Categories[rooms.A], c.Categories[len(c.Categories)-1] = "Start", "A", "B"
	c.Series = []chart.Series{right, rival}
	page.Chart("enablement", "The mean over 100 test trials."+whiskers, c)
	page.CSV("", raw)
}
