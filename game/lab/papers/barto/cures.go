package barto

import (
	"context"

	"vivarium/game/lab"
	"vivarium/game/lab/chart"
	"vivarium/game/lab/papers"
	"vivarium/game/sim"
	"vivarium/levels"
	"vivarium/world"
)

// cureSeeds is fewer than the figures have, since each run is far longer.
const cureSeeds = 20

var behindTheWall = world.Point{X: 58, Y: 74}

// contender is one learner in one level.
type contender struct {
	name, says, level string
	settings          []string
	// bounds is empty for one whose score is only reported.
	bounds lab.Bounds
	// picture, if given, is the suffix of a picture of its field.
	picture string
}

// compare scores each contender's test phase, and charts the scores.
func compare(page *papers.Page, unit string, contenders []contender, test func(context.Context, *sim.Run) (float64, error)) error {
	bars := chart.Chart{YLabel: unit, Percent: true, Series: make([]chart.Series, 1)}
	for i, c := range contenders {
		scores, level, err := papers.Measure(page, c.level, cureSeeds, func(ctx context.Context, run *sim.Run) (float64, error) {
			if err := lab.PlayUntil(ctx, run, 1); err != nil {
				return 0, err
			}
			return test(ctx, run)
		}, c.settings...)
		if err != nil {
			return err
		}
		if c.bounds == (lab.Bounds{}) {
			page.Observe(c.says, unit, scores)
		} else {
			page.Claim(c.says, unit, c.bounds, scores)
		}
		spread := lab.SpreadOf(scores)
		bars.Categories = append(bars.Categories, c.name)
		bars.Series[0].Points = append(bars.Series[0].Points, chart.Point{X: float64(i), Y: spread.Mean, Spread: spread.SD})
		if err := c.draw(page, level); err != nil {
			return err
		}
	}
	page.Chart("scores", "Means and standard deviations over the seeds.", bars)
	return nil
}

func (c contender) draw(page *papers.Page, level *levels.Level) error {
	if c.picture == "" {
		return nil
	}
	model, err := organismOf(sim.NewUnrecorded(level))
	if err != nil {
		return err
	}
	model.finishPhase()
	if model.Creatures()[0].Agent.Anywhere {
		if err := model.Do(sim.Drag(0, behindTheWall)); err != nil {
			return err
		}
	}
	for !model.Creatures()[0].Ending() {
		model.Step()
	}
	drawRoute(page, c.picture, c.name+": the field, and one test trial.", model)
	return nil
}

func wall(page *papers.Page) error {
	page.Note("A U-shaped wall, 40 wide and 42 deep, stands round the tree. Each learner has 400 trials from random starts, " +
		"with an odour that flows round the wall. Then the tree is removed, and it has 200 ticks to find the place from each of 100 more. " +
		"Q-learning cannot climb odours: it tells places apart by them, and is rewarded at the goal. " +
		"The shallow U is 30 deep and stops short of the north landmark, and one matrix nearly manages it.")
	shallow := []string{"wall.1.from=[30,32]", "wall.3.to=[70,32]"}
	return compare(page, "% of starts reach the goal", []contender{
		{"Plain", "The plain ASN fails.", "asn-wall-plain", nil, lab.AtMost(45), "plain"},
		{"Virtual", "With virtual landmarks it finds the way in.", "asn-wall-virtual", nil, lab.AtLeast(90), "virtual"},
		{"Patchwork", "So it does with a patchwork map.", "asn-wall-patchwork", nil, lab.AtLeast(90), "patchwork"},
		{"169 real", "So does the plain ASN, with a real landmark at every place.", "asn-everywhere", nil, lab.AtLeast(90), "everywhere"},
		{"Q-learning", "Q-learning, in the same trials.", "asn-wall-plain", []string{"agent.learner=q"}, lab.Bounds{}, ""},
		{"Plain, shallow U", "The plain ASN, with a shallow U.", "asn-wall-plain", shallow, lab.Bounds{}, ""},
	}, func(ctx context.Context, run *sim.Run) (float64, error) {
		err := lab.PlayPhase(ctx, run, nil)
		score := run.Creatures()[0].Phases[1]
		return 100 * float64(score.Successes) / float64(score.Trials), err
	})
}

func taughtRoute(page *papers.Page) error {
	page.Note("A trial counts if it passes within 8 of each bend, in order, and reaches the end.")
	const plain = "agent.asn.virtual_landmarks=false"
	return compare(page, "% of trials follow the S", []contender{
		{"Plain", "The plain ASN cannot hold the route.", "asn-s-route", []string{plain}, lab.AtMost(10), "plain"},
		{"Virtual", "With virtual landmarks it follows the route to its end.", "asn-s-route", nil, lab.AtLeast(90), "virtual"},
		{"Patchwork", "With a patchwork map.", "asn-s-route", []string{plain, "agent.asn.patchwork=true"}, lab.Bounds{}, "patchwork"},
		{"Q-learning", "Q-learning, after the same lessons.", "asn-s-route", []string{"agent.learner=q"}, lab.Bounds{}, ""},
	}, followsRoute)
}

func followsRoute(ctx context.Context, run *sim.Run) (float64, error) {
	const leeway = 8
	route := run.Level().Phases[0].Route
	var ahead []world.Point
	followed := 0.0
	err := lab.PlayPhase(ctx, run, func() {
		c := run.Creatures()[0]
		step := c.Trail.Ago(0)
		if step.First {
			ahead = route
		}
		if len(ahead) > 0 && step.To.Distance(ahead[0]) <= leeway {
			ahead = ahead[1:]
		}
		followed += papers.Percent(step.Last && c.Last.Success && len(ahead) == 0)
	})
	return followed / float64(run.Creatures()[0].Phases[1].Trials), err
}
