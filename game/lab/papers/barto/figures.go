package barto

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"vivarium/game/lab"
	"vivarium/game/lab/chart"
	"vivarium/game/lab/papers"
	"vivarium/game/sim"
	"vivarium/world"
	"vivarium/world/lists"
)

const (
	ofSeeds = "% of seeds"
	ofGrid  = "% of a grid"
)

// climbs is the lengths of two climbs from one start.
type climbs struct{ first, later float64 }

func firsts(runs []climbs) []float64 {
	return lists.Map(runs, func(c climbs) float64 { return c.first })
}
func laters(runs []climbs) []float64 {
	return lists.Map(runs, func(c climbs) float64 { return c.later })
}

func climbTwice(o organism) climbs {
	first := o.climb()
	o.finishPhase()
	return climbs{first, o.climb()}
}

// arrivals charts how many seeds have reached the tree by each tick.
func arrivals(runs []climbs, later string) chart.Chart {
	series := func(name string, lengths []float64) chart.Series {
		slices.Sort(lengths)
		line := chart.Series{Name: name}
		for tick := 0.0; tick <= 200; tick += 10 {
			arrived, _ := slices.BinarySearch(lengths, tick+1)
			line.Points = append(line.Points, chart.Point{X: tick, Y: 100 * float64(arrived) / float64(len(lengths))})
		}
		return line
	}
	return chart.Chart{XLabel: "ticks", YLabel: "% of seeds at the tree", Percent: true,
		Series: []chart.Series{series("first climb", firsts(runs)), series(later, laters(runs))}}
}

func arena(page *papers.Page) error {
	lengths, model, err := study(page, "asn-arena", organism.climb)
	if err != nil {
		return err
	}
	page.Claim("Knowing nothing, it finds the tree.", "ticks", lab.AtMost(70), lengths)
	drawPath(page, "arena", "Figure 2. The tree, four landmarks with the limits of their odours, and the organism.", model)
	for model.Phase() != nil && model.Tick() < 10*longestClimb {
		model.Step()
	}
	model.Step()
	drawNetwork(page, "network", "Figure 3. The network after practice, near the north landmark. Hollow circles are positive weights, and solid ones negative.", model)
	return nil
}

func blindClimb(page *papers.Page) error {
	runs, model, err := study(page, "asn-climb", climbTwice)
	if err != nil {
		return err
	}
	page.Claim("It climbs to the tree with no landmarks.", "ticks", lab.AtMost(110), firsts(runs))
	page.Note("The second climb starts with the bias that the first ended with, which is worth a few ticks from the same start.")
	page.Observe("The second climb.", "ticks", laters(runs))
	page.Claim("The second climb is no faster: its share of the two together is a half.", "%", lab.Between(44, 56),
		lists.Map(runs, func(c climbs) float64 { return 100 * c.later / (c.first + c.later) }))
	model.climb()
	drawPath(page, "first", "The first climb: runs while the odour rises, and turns when it falls.", model)
	model.finishPhase()
	model.climb()
	drawPath(page, "second", "The second climb.", model)
	page.Chart("climbs", "Both climbs, over all seeds.", arrivals(runs, "second climb"))
	return nil
}

func learning(page *papers.Page) error {
	type result struct{ met, southward, unvisited, gap, signs, inward float64 }
	runs, model, err := study(page, "asn-learning", func(o organism) (r result) {
		o.finishPhase()
		r.met = 100 * o.weightOf(north, east) / o.weightOf(north, south, east, west)
		r.southward = papers.Percent(o.brain.Weight(north, south) > o.brain.Weight(north, north))
		r.unvisited = papers.Percent(o.pointsAtTree(world.Point{X: 35, Y: 10}))
		r.gap = o.wander(765)
		r.signs = papers.Percent(o.repels(north) && o.repels(south) && o.repels(east) && o.repels(west))
		r.inward = o.inward(middle(5))
		return r
	})
	if err != nil {
		return err
	}
	column := func(value func(result) float64) []float64 { return lists.Map(runs, value) }
	page.Claim("After 35 ticks the weights belong to the north and east odours.", "% of all weight", lab.AtLeast(85), column(func(r result) float64 { return r.met }))
	page.Claim("The north odour already favours south over north.", ofSeeds, lab.AtLeast(90), column(func(r result) float64 { return r.southward }))
	page.Claim("It generalises: far to the north-west, the field already leads towards the tree.", ofSeeds, lab.AtLeast(75), column(func(r result) float64 { return r.unvisited }))
	page.Claim("From then to tick 800 it stays by the tree.", "away", lab.AtMost(near), column(func(r result) float64 { return r.gap }))
	page.Claim("After 800 ticks each landmark inhibits the move towards it and excites the opposite.", ofSeeds, lab.AtLeast(95), column(func(r result) float64 { return r.signs }))
	page.Claim("The field between the landmarks points at the tree.", ofGrid, lab.AtLeast(95), column(func(r result) float64 { return r.inward }))
	model.finishPhase()
	drawState(page, "A", "after 35 ticks", model)
	model.finishPhase()
	drawState(page, "B", "after 800 ticks", model)
	return nil
}

func offCentre(page *papers.Page) error {
	type result struct{ inward, moved, miss, laterMiss float64 }
	runs, model, err := study(page, "asn-off-centre", func(o organism) (r result) {
		o.finishPhase()
		focus, offset := o.focus(), o.tree().Sub(centre)
		r.inward, r.miss = o.inward(middle(5)), focus.Distance(o.tree())
		r.moved = 100 * focus.Sub(centre).Dot(offset) / offset.Dot(offset)
		o.wander(7200)
		r.laterMiss = o.focus().Distance(o.tree())
		return r
	})
	if err != nil {
		return err
	}
	column := func(value func(result) float64) []float64 { return lists.Map(runs, value) }
	page.Claim("After 800 ticks the field points at the tree.", ofGrid, lab.AtLeast(90), column(func(r result) float64 { return r.inward }))
	page.Claim("The field's focus has moved from the middle of the landmarks to the tree, 12.8 away.", "% of the way", lab.Between(60, 140), column(func(r result) float64 { return r.moved }))
	page.Observe("The focus's distance from the tree after 800 ticks.", "away", column(func(r result) float64 { return r.miss }))
	page.Observe("And after 8,000.", "away", column(func(r result) float64 { return r.laterMiss }))
	model.finishPhase()
	drawField(page, "field", "Figure 6. The field after 800 ticks.", model)
	drawNetwork(page, "network", "The weights that make it.", model)
	return nil
}

func homing(page *papers.Page) error {
	type result struct{ ticks, gap float64 }
	runs, model, err := study(page, "asn-homing", func(o organism) result {
		o.finishPhase()
		return result{o.climb(), o.wander(150)}
	})
	if err != nil {
		return err
	}
	page.Claim("It goes directly to where the tree was. The least possible is 11 ticks.", "ticks", lab.AtMost(30), lists.Map(runs, func(r result) float64 { return r.ticks }))
	page.Claim("It stays there for the next 150 ticks.", "away", lab.AtMost(near), lists.Map(runs, func(r result) float64 { return r.gap }))
	model.finishPhase()
	model.wander(100)
	drawPath(page, "path", "Figure 7. The first 100 ticks with no tree.", model)
	drawField(page, "field", "The field that it follows.", model)
	return nil
}

// axis is places on a line through the centre, on both sides of it.
func axis(direction world.Point) []world.Point {
	return lists.Map([]float64{-20, -15, -10, 10, 15, 20}, func(distance float64) world.Point { return centre.Add(direction.Scale(distance)) })
}

// saddle is whether the field leads in from north and south, and out to east and west.
func (o organism) saddle() bool {
	return o.inward(axis(world.Point{Y: 1})) == 100 && o.inward(axis(world.Point{X: 1})) == 0
}

// excursion runs until the organism has been misled east or west, and has come
// back. It returns how far it went, which is negative to the west.
func (o organism) excursion() (furthest float64) {
	for range longestClimb {
		o.Step()
		if offset := o.at().X - centre.X; offset*offset > furthest*furthest {
			furthest = offset
		}
		if furthest*furthest > 4*near*near && o.gap() < near/2 {
			break
		}
	}
	return furthest
}

func relearning(page *papers.Page) error {
	type result struct{ saddle, before, misled, reversed, after float64 }
	runs, model, err := study(page, "asn-swap", func(o organism) (r result) {
		o.finishPhase()
		r.saddle, r.before = papers.Percent(o.saddle()), o.inward(middle(5))
		furthest := o.excursion()
		r.misled = max(furthest, -furthest)
		o.finishPhase()
		weight := o.brain.Weight
		r.reversed = papers.Percent(weight(east, east) > weight(east, west) && weight(west, west) > weight(west, east))
		r.after = o.inward(middle(5))
		return r
	})
	if err != nil {
		return err
	}
	column := func(value func(result) float64) []float64 { return lists.Map(runs, value) }
	page.Claim("Just after the swap, the centre is a saddle.", ofSeeds, lab.AtLeast(90), column(func(r result) float64 { return r.saddle }))
	page.Observe("The field then points at the tree.", ofGrid, column(func(r result) float64 { return r.before }))
	page.Claim("It is misled far to the east or west.", "away", lab.AtLeast(15), column(func(r result) float64 { return r.misled }))
	page.Claim("After 1,500 ticks the influence of both odours has reversed.", ofSeeds, lab.AtLeast(95), column(func(r result) float64 { return r.reversed }))
	page.Claim("The field points at the tree again.", ofGrid, lab.AtLeast(95), column(func(r result) float64 { return r.after }))
	model.finishPhase()
	drawField(page, "A", "A. The saddle, just after the swap.", model)
	for _, part := range [][2]string{{"B", "after the first excursion"}, {"C", "after the second excursion"}} {
		model.excursion()
		drawState(page, part[0], part[1], model)
		if err := model.Do(sim.NewTrial(0)); err != nil {
			return err
		}
	}
	return nil
}

func noisyClimb(page *papers.Page) error {
	runs, model, err := study(page, "asn-noise", climbTwice)
	if err != nil {
		return err
	}
	quiet, _, err := study(page, "asn-noise", organism.climb, "world.noise=0")
	if err != nil {
		return err
	}
	delays := firsts(runs)
	floats.Sub(delays, quiet)
	page.Observe("The first climb with no noise.", "ticks", quiet)
	page.Observe("The first climb in noise.", "ticks", firsts(runs))
	page.Claim("Noise makes the first climb longer.", "ticks more", lab.AtLeast(10), delays)
	page.Claim("After 1,107 ticks the climb is direct. The least possible is 15 ticks.", "ticks", lab.AtMost(22), laters(runs))
	model.climb()
	drawPath(page, "A", "A. The first climb, in noise.", model)
	model.finishPhase()
	model.climb()
	drawPath(page, "B", "B. After 1,107 ticks, in the same noise.", model)
	page.Chart("climbs", "Both climbs, over all seeds.", arrivals(runs, "after 1,107 ticks"))
	return nil
}

func intermittent(page *papers.Page) error {
	runs, model, err := study(page, "asn-intermittent", climbTwice)
	if err != nil {
		return err
	}
	page.Observe("The first climb, with the tree there for 20 ticks in every 80.", "ticks", firsts(runs))
	// The tree has just gone, and will be away for longer than the claim allows.
	blind, _, err := study(page, "asn-intermittent", climbTwice, "phase.learning.ticks=3220")
	if err != nil {
		return err
	}
	page.Claim("After 3,200 ticks the climb is direct.", "ticks", lab.AtMost(22), laters(runs))
	page.Claim("So is one that starts just as the tree goes.", "ticks", lab.AtMost(22), laters(blind))
	model.climb()
	drawPath(page, "first", "The first climb.", model)
	model.finishPhase()
	model.climb()
	drawPath(page, "later", "After 3,200 ticks.", model)
	return nil
}

func noRelearning(page *papers.Page) error {
	type result struct{ unchanged, saddle, gap float64 }
	runs, model, err := study(page, "asn-no-relearning", func(o organism) result {
		o.finishPhase()
		before := o.weightOf(north, south, east, west)
		o.finishPhase()
		return result{papers.Percent(o.weightOf(north, south, east, west) == before), papers.Percent(o.saddle()), o.gap()}
	})
	if err != nil {
		return err
	}
	page.Claim("1,500 ticks after the swap, the weights are as they were.", ofSeeds, lab.AtLeast(100), lists.Map(runs, func(r result) float64 { return r.unchanged }))
	page.Claim("The centre is still a saddle.", ofSeeds, lab.AtLeast(90), lists.Map(runs, func(r result) float64 { return r.saddle }))
	page.Claim("The organism has been led away for good.", "away", lab.AtLeast(25), lists.Map(runs, func(r result) float64 { return r.gap }))
	model.finishPhase()
	model.finishPhase()
	drawField(page, "field", "The field, 1,500 ticks after the swap.", model)
	return nil
}
