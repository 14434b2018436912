package portegys

import (
	"context"
	"fmt"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"vivarium/game/lab"
	"vivarium/game/lab/chart"
	"vivarium/game/lab/papers"
	"vivarium/game/sim"
	"vivarium/world/lists"
	"vivarium/world/rooms"
)

// The paper's sizes of maze.
var (
	doorCounts = [...]int{2, 3, 4, 5}
	lengths    = [...]int{2, 5, 10, 15}
)

const (
	// paperMazes is how many of each size the paper tried.
	paperMazes = 10
	mazes      = 20
	// margin is how many points a score may lie from chance. It is five standard
	// errors of 20 tests of 100 trials.
	margin = 6
)

// score is one maze's test, in percent of its trials.
type score struct {
	seed                    uint64
	won, reachedA, reachedB float64
}

func won(s score) float64      { return s.won }
func reachedB(s score) float64 { return s.reachedB }

func lostInStart(s score) float64  { return 100 - s.reachedA }
func lostInMiddle(s score) float64 { return s.reachedA - s.reachedB }
func lostInB(s score) float64      { return s.reachedB - s.won }

// lastDoor is how often she chose well once she was in room B.
func lastDoor(s score) float64 { return 100 * s.won / s.reachedB }

func mazeOf(run *sim.Run) *rooms.World { return run.Level().World.(*rooms.World) }

// playToTest plays all but the last phase.
func playToTest(ctx context.Context, run *sim.Run) error {
	return lab.PlayUntil(ctx, run, len(run.Level().Phases)-1)
}

func test(ctx context.Context, run *sim.Run) (score, error) {
	if err := playToTest(ctx, run); err != nil {
		return score{}, err
	}
	her, phase, arrivals := run.Creatures()[0], run.PhaseIndex(), make([]int, mazeOf(run).Goal()+1)
	err := lab.PlayPhase(ctx, run, func() {
		if step := her.Trail.Ago(0); step.To.X > step.From.X {
			arrivals[int(step.To.X)]++
		}
	})
	trials := her.Phases[phase].Trials
	return score{
		seed: run.Seed(), won: percent(her.Phases[phase].Successes, trials),
		reachedA: percent(arrivals[rooms.A], trials), reachedB: percent(arrivals[mazeOf(run).B()], trials),
	}, err
}

// cell is the tests of one size of maze.
type cell struct {
	doors, length int
	scores        []score
}

func (c cell) String() string { return fmt.Sprintf("%d doors and %d rooms", c.doors, c.length) }

func (c cell) spread(value func(score) float64) lab.Spread {
	return lab.SpreadOf(lists.Map(c.scores, value))
}

func measureCell(page *papers.Page, name string, doors, length, seeds int, settings ...string) (cell, error) {
	settings = append(settings, "world.doors="+strconv.Itoa(doors), "world.length="+strconv.Itoa(length))
	scores, _, err := papers.Measure(page, name, seeds, test, settings...)
	return cell{doors, length, scores}, err
}

// grid is a cell for each size, by doors and then by length.
type grid []cell

// testGrid tests a level at each of the paper's sizes.
func testGrid(page *papers.Page, name string, seeds int, settings ...string) (grid, error) {
	var g grid
	for _, doors := range doorCounts {
		for _, length := range lengths {
			c, err := measureCell(page, name, doors, length, seeds, settings...)
			if err != nil {
				return nil, err
			}
			g = append(g, c)
		}
	}
	return g, nil
}

// measureGrid is testGrid, and keeps the raw numbers.
func measureGrid(page *papers.Page, suffix, name string, seeds int) (grid, error) {
	g, err := testGrid(page, name, seeds)
	rows := [][]string{{"doors", "rooms", "seed", "success", "reached_b", "reached_a"}}
	for _, c := range g {
		for _, s := range c.scores {
			rows = append(rows, []string{strconv.Itoa(c.doors), strconv.Itoa(c.length), strconv.FormatUint(s.seed, 10), lab.Cell(s.won), lab.Cell(s.reachedB), lab.Cell(s.reachedA)})
		}
	}
	page.CSV(suffix, rows)
	return g, err
}

func (g grid) withDoors(doors int) grid {
	return lists.Filter(g, func(c cell) bool { return c.doors == doors })
}

func (g grid) withLength(length int) grid {
	return lists.Filter(g, func(c cell) bool { return c.length == length })
}

// pooled is each seed's mean over the cells.
func (g grid) pooled(value func(score) float64) []float64 {
	means := make([]float64, len(g[0].scores))
	for seed := range means {
		for _, c := range g {
			means[seed] += value(c.scores[seed])
		}
		means[seed] /= float64(len(g))
	}
	return means
}

var endingNames = []string{"Won", "Lost in Start", "Lost in the middle", "Lost in B"}

// endings has a table's cell for each of endingNames.
func (g grid) endings() (cells []string) {
	for _, ending := range [...]func(score) float64{won, lostInStart, lostInMiddle, lostInB} {
		cells = append(cells, fmt.Sprintf("%.1f", lab.SpreadOf(g.pooled(ending)).Mean))
	}
	return cells
}

// minus takes each seed's value in b from its value in a.
func minus(a, b []float64) []float64 { return floats.SubTo(make([]float64, len(a)), a, b) }

func nearChance(doors int) lab.Bounds {
	chance := float64(100 / doors)
	return lab.Between(chance-margin, chance+margin)
}

func pointOf(x int, values []float64) chart.Point {
	spread := lab.SpreadOf(values)
	return chart.Point{X: float64(x), Y: spread.Mean, Spread: spread.SD}
}

// chart has a line for each number of doors, as in the paper's Figures 7 and 8.
func (g grid) chart(title string, showChance bool) chart.Chart {
	c := chart.Chart{Title: title, XLabel: "look-alike rooms", YLabel: "test trials won (%)", Percent: true}
	for _, doors := range doorCounts {
		line, chance := chart.Series{Name: fmt.Sprintf("%d doors", doors)}, chart.Series{Reference: true}
		for _, cell := range g.withDoors(doors) {
			line.Points = append(line.Points, pointOf(cell.length, lists.Map(cell.scores, won)))
			chance.Points = append(chance.Points, chart.Point{X: float64(cell.length), Y: 100 / float64(doors)})
		}
		c.Series = append(c.Series, line)
		if showChance {
			c.Series = append(c.Series, chance)
		}
	}
	return c
}

// bars is chart with a group of bars for each length.
func (g grid) bars(title string) chart.Chart {
	c := g.chart(title, false)
	for i, length := range lengths {
		c.Categories = append(c.Categories, strconv.Itoa(length))
		for _, series := range c.Series {
			series.Points[i].X = float64(i)
		}
	}
	return c
}

func (g grid) table() [][]string {
	heads := lists.Map(lengths[:], func(length int) string { return fmt.Sprintf("%d rooms", length) })
	rows := [][]string{append([]string{"Doors"}, heads...)}
	for _, doors := range doorCounts {
		scores := lists.Map(g.withDoors(doors), func(c cell) string { return c.spread(won).String() })
		rows = append(rows, append([]string{strconv.Itoa(doors)}, scores...))
	}
	return rows
}
