package portegys

import (
	"cmp"
	"fmt"
	"slices"

	"vivarium/game/lab"
	"vivarium/game/lab/chart"
	"vivarium/game/lab/papers"
	"vivarium/world/lists"
)

const (
	whiskers  = " Whiskers are standard deviations over mazes."
	guessLine = " Dashed lines are a guess at the last door."
)

func byScore(a, b cell) int { return cmp.Compare(a.spread(won).Mean, b.spread(won).Mean) }

// qLearning is Figure 8.
func qLearning(page *papers.Page) error {
	marked, err := measureGrid(page, "marked", "context-q-marked", mazes)
	if err != nil {
		return err
	}
	alike, err := measureGrid(page, "unmarked", "context-q-unmarked", mazes)
	if err != nil {
		return err
	}
	for _, doors := range doorCounts {
		page.Claim(fmt.Sprintf("With the rooms marked and %d doors, it scores one in %[1]d.", doors), "%", nearChance(doors), marked.withDoors(doors).pooled(won))
	}
	page.Claim("Unmarked, it does much worse: its loss over all sizes.", "points", lab.AtLeast(15), minus(marked.pooled(won), alike.pooled(won)))
	page.Chart("marked", "Figure 8."+guessLine+whiskers, marked.chart("Q-learning, middle rooms marked", true))
	page.Chart("unmarked", "Without marks it crosses the middle only where one door happens to serve throughout.", alike.chart("Q-learning, middle rooms alike", true))
	return nil
}

func recurrent(page *papers.Page) error {
	sizes := [...]cell{{doors: 2, length: 2}, {doors: 3, length: 5}, {doors: 5, length: 15}}
	for _, network := range [...]struct{ learner, title string }{{"elman", "Elman"}, {"autoassociative", "Auto-associative"}} {
		level := "context-" + network.learner
		g, err := measureGrid(page, network.learner, level, paperMazes)
		if err != nil {
			return err
		}
		best := slices.MaxFunc(lists.Filter(g, func(c cell) bool { return c.doors > 2 || c.length > 5 }), byScore)
		page.Claim(network.title+": on Mona's lessons, its best past 2 doors and 5 rooms is a failure.", "%", lab.AtMost(65), lists.Map(best.scores, won))
		page.Observe(network.title+": on Mona's lessons, 2 doors and 2 rooms. A guess at B scores 50.", "%", lists.Map(g[0].scores, won))
		page.Chart(network.learner, "On Mona's lessons."+guessLine+whiskers, g.chart(network.title+" network", true))
		for i, size := range sizes {
			whole, err := measureCell(page, level, size.doors, size.length, paperMazes, "phase.lessons.lesson=whole")
			if err != nil {
				return err
			}
			verb, bounds := "fails", lab.AtMost(65)
			if i == 0 {
				verb, bounds = "learns", lab.AtLeast(75)
			}
			page.Claim(fmt.Sprintf("%s: shown the whole maze, it %s %s.", network.title, verb, size), "%", bounds, lists.Map(whole.scores, won))
		}
	}
	page.Note("The paper gives no sizes, rates or lessons for these networks. Shown the whole maze, ours do as it says. On Mona's " +
		"lessons they do worse, and hardly beat a guess even in the short two-door maze: they never see a door carried across the middle.")
	return nil
}

func random(page *papers.Page) error {
	g, err := measureGrid(page, "", "context-random", mazes)
	if err != nil {
		return err
	}
	page.Claim("With 2 doors and 2 rooms, luck wins 15 trials in 256.", "%", lab.Between(3, 9), lists.Map(g[0].scores, won))
	page.Claim("In any larger maze it wins next to none. This is its best.", "%", lab.AtMost(3), lists.Map(slices.MaxFunc(g[1:], byScore).scores, won))
	page.Chart("", "Doors chosen at random."+whiskers, g.chart("A random learner", false))
	return nil
}

// edgeInB is, for each seed, by how many points her choices in room B beat a guess.
func (g grid) edgeInB() []float64 {
	edges := make([]float64, len(g[0].scores))
	for seed := range edges {
		gained, choices := 0.0, 0.0
		for _, c := range g {
			s := c.scores[seed]
			gained, choices = gained+s.won-s.reachedB/float64(c.doors), choices+s.reachedB
		}
		edges[seed] = 100 * gained / choices
	}
	return edges
}

func controls(page *papers.Page) error {
	const length = 5
	bars := chart.Chart{Title: "The last door, after 5 look-alike rooms", XLabel: "doors", YLabel: "right choices in room B (%)", Percent: true}
	rows := [][]string{slices.Concat([]string{"Control", "Doors"}, endingNames, []string{"Right, once in B"})}
	for _, control := range [...]struct {
		level, name string
		crippled    bool
	}{{"context-classic", "Intact", false}, {"context-flat", "No hierarchy", true}, {"context-short-history", "Short history", true}} {
		var g grid
		series := chart.Series{Name: control.name}
		for i, doors := range doorCounts {
			c, err := measureCell(page, control.level, doors, length, mazes)
			if err != nil {
				return err
			}
			g, series.Points = append(g, c), append(series.Points, pointOf(i, lists.Map(c.scores, lastDoor)))
			rows = append(rows, slices.Concat([]string{control.name, fmt.Sprint(doors)}, grid{c}.endings(), []string{c.spread(lastDoor).String()}))
		}
		bars.Series = append(bars.Series, series)
		if !control.crippled {
			page.Claim("Intact, she is far above chance in room B: her edge over a guess, with 2 to 5 doors.", "points", lab.AtLeast(55), g.edgeInB())
			continue
		}
		page.Claim(control.name+": she falls to near chance in room B. This is her edge over a guess.", "points", lab.Between(-3, 10), g.edgeInB())
		page.Claim(control.name+": she still reaches room B in many trials.", "%", lab.AtLeast(45), g.pooled(reachedB))
	}
	page.Table("How test trials end (%)", rows)
	page.Note("Neither control is clean. She loses more trials before room B, and she keeps a few points over a guess there. A long " +
		"mediator of level 0 can hold a whole trial of so short a maze, first door and last, and neither control forbids that.")
	chance := chart.Series{Name: "A guess", Reference: true}
	for i, doors := range doorCounts {
		bars.Categories = append(bars.Categories, fmt.Sprint(doors))
		chance.Points = append(chance.Points, chart.Point{X: float64(i) - 0.45, Y: 100 / float64(doors)}, chart.Point{X: float64(i) + 0.45, Y: 100 / float64(doors)})
	}
	bars.Series = append(bars.Series, chance)
	page.Chart("last-door", "No hierarchy is max_level = 0, and the short history is 4 ticks."+whiskers, bars)
	return historyCurve(page, length)
}

func historyCurve(page *papers.Page, length int) error {
	var line chart.Series
	for history := 1; history <= 2*length; history++ {
		c, err := measureCell(page, "context-short-history", 3, length, paperMazes, fmt.Sprintf("agent.classic.history=%d", history))
		if err != nil {
			return err
		}
		line.Points = append(line.Points, pointOf(history, lists.Map(c.scores, won)))
	}
	page.Chart("history", "From the door that opens in Start to the goal is 8 ticks."+whiskers, chart.Chart{
		Title: "How much history 3 doors and 5 rooms need", XLabel: "firing history (ticks)", YLabel: "test trials won (%)", Percent: true, Series: []chart.Series{line},
	})
	return nil
}
