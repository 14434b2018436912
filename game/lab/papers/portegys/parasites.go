package portegys

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"

	"vivarium/game/lab"
	"vivarium/game/lab/chart"
	"vivarium/game/lab/papers"
	"vivarium/game/sim"
	"vivarium/world/lists"
	"vivarium/world/rooms"
)

// blamelessTrials is how many must lie between two errors for the second to be a new cycle.
const blamelessTrials = 10

// culprit is a mediator that has decided a wrong door past Start.
type culprit struct {
	// trial is that of its latest error, which took its base enablement from high to low.
	trial     int
	high, low float64
	// fed says that it has since gained on a move that another mediator decided or boosted.
	fed bool
	// base is its base enablement before her latest move, and guided says that another had a part in that.
	base   float64
	guided bool
	// relapses counts the errors that came after it had grown back.
	errors, relapses int
}

// hasGrownBack asks for half of what was lost, since any win adds a little.
func (c *culprit) hasGrownBack(base float64, trial int) bool {
	return c.fed && base >= (c.high+c.low)/2 && trial-c.trial > blamelessTrials
}

// census watches a run from outside, as she knows nothing of parasites.
type census struct {
	seed     uint64
	culprits map[int]*culprit
	// erring decided the wrong door that she has just taken, if any.
	erring *culprit
	// errors counts the wrong doors past Start that a mediator decided, and diminished those that cost it enablement.
	errors, diminished int
	// lost counts the test's lost trials, and blamed those that ended in such an error.
	lost, blamed int
}

// takeCensus watches the trials after the lessons, and calls each, unless it is nil, as one ends.
func takeCensus(ctx context.Context, run *sim.Run, each func()) (*census, error) {
	c, her := &census{seed: run.Seed(), culprits: map[int]*culprit{}}, run.Creatures()[0]
	test := len(run.Level().Phases) - 1
	err := lab.PlayUntil(ctx, run, 1)
	for phase := 1; phase <= test && err == nil; phase++ {
		err = lab.PlayPhase(ctx, run, func() {
			c.followCulprits(run)
			if !her.Trail.Ago(0).Last {
				c.judgeChoice(run)
				return
			}
			c.endTrial(phase == test && !her.Last.Success)
			if each != nil {
				each()
			}
		})
	}
	return c, err
}

// followCulprits sees what her move before last did to each, and who has a part in the last.
func (c *census) followCulprits(run *sim.Run) {
	deciding := decider(run).ID
	for id, known := range c.culprits {
		now := current(run, id)
		known.fed = known.fed || known.guided && now.Base > known.base
		known.base, known.guided = now.Base, id != deciding || now.Enablement > now.Base
	}
}

func (c *census) judgeChoice(run *sim.Run) {
	her := run.Creatures()[0]
	step := her.Trail.Ago(0)
	room := int(step.From.X)
	if room == rooms.Start || step.Move == mazeOf(run).RightDoor(&her.Body, room) {
		return
	}
	if d := decider(run); d.ID != missing.ID {
		c.blame(d.ID, d.Base, her.Trials)
	}
}

func (c *census) blame(id int, base float64, trial int) {
	known := c.culprits[id]
	if known == nil {
		known = &culprit{}
		c.culprits[id] = known
	} else if known.hasGrownBack(base, trial) {
		known.relapses++
	}
	known.errors++
	known.trial, known.base, known.high = trial, base, base
	c.erring = known
}

// endTrial comes once she has sensed where her last door led.
func (c *census) endTrial(lostInTest bool) {
	if lostInTest {
		c.lost++
	}
	if c.erring == nil {
		return
	}
	c.errors++
	if lostInTest {
		c.blamed++
	}
	// One that was culled at once has a base of NaN.
	if c.erring.base < c.erring.high || math.IsNaN(c.erring.base) {
		c.diminished++
	}
	c.erring.low, c.erring.fed, c.erring = c.erring.base, false, nil
}

// parasites counts the culprits that have been through the paper's whole cycle.
func (c *census) parasites() (count int) {
	for _, known := range c.culprits {
		if known.relapses > 0 {
			count++
		}
	}
	return count
}

// worst is the id of the culprit with the most relapses, and then errors, and then the oldest.
func (c *census) worst() int {
	worst, most := missing.ID, &culprit{}
	for id, known := range c.culprits {
		if cmp.Or(known.relapses-most.relapses, known.errors-most.errors, worst-id) > 0 {
			worst, most = id, known
		}
	}
	return worst
}

// tally adds up one seed's mazes, one for each number of doors.
type tally struct{ errors, diminished, culprits, parasites, lost, blamed int }

func (t *tally) add(c *census) {
	t.errors, t.diminished, t.lost, t.blamed = t.errors+c.errors, t.diminished+c.diminished, t.lost+c.lost, t.blamed+c.blamed
	t.culprits, t.parasites = t.culprits+len(c.culprits), t.parasites+c.parasites()
}

func countParasites(page *papers.Page, suffix, name string) ([]tally, error) {
	var tallies []tally
	count := func(ctx context.Context, run *sim.Run) (*census, error) { return takeCensus(ctx, run, nil) }
	raw := [][]string{{"doors", "seed", "errors", "diminished", "culprits", "parasites", "test_lost", "test_lost_by_culprits"}}
	for _, doors := range doorCounts {
		runs, _, err := papers.Measure(page, name, mazes, count, fmt.Sprintf("world.doors=%d", doors))
		if err != nil {
			return nil, err
		}
		if tallies == nil {
			tallies = make([]tally, len(runs))
		}
		for i, c := range runs {
			tallies[i].add(c)
			counts := lists.Map([]int{c.errors, c.diminished, len(c.culprits), c.parasites(), c.lost, c.blamed}, strconv.Itoa)
			raw = append(raw, append([]string{strconv.Itoa(doors), strconv.FormatUint(c.seed, 10)}, counts...))
		}
	}
	page.CSV(suffix, raw)
	return tallies, nil
}

func parasites(page *papers.Page) error {
	chosen, err := countParasites(page, "", "context-classic")
	if err != nil {
		return err
	}
	equal, err := countParasites(page, "equal-wagers", "context-parasites")
	if err != nil {
		return err
	}
	culprits := func(t tally) float64 { return float64(t.culprits) / float64(len(doorCounts)) }
	cycling := func(t tally) float64 { return float64(t.parasites) / float64(len(doorCounts)) }
	grownBack := func(t tally) float64 { return percent(t.parasites, t.culprits) }
	blamed := func(t tally) float64 { return percent(t.blamed, t.lost) }
	diminished := func(t tally) float64 { return percent(t.diminished, t.errors) }
	page.Claim("Mediators out of context decide wrong doors past Start.", "in a maze", lab.AtLeast(1), lists.Map(chosen, culprits))
	page.Claim("The error diminishes the mediator that made it.", "% of errors", lab.AtLeast(90), lists.Map(chosen, diminished))
	page.Claim("Unlike the paper's, few of them grow back and err again.", "% of them", lab.AtMost(25), lists.Map(chosen, grownBack))
	page.Claim("Unlike the paper's, they end less than half of her lost test trials.", "% of them", lab.AtMost(50), lists.Map(chosen, blamed))
	page.Claim("With equal wagers, some go through the paper's whole cycle.", "in a maze", lab.AtLeast(1), lists.Map(equal, cycling))
	page.Claim("With equal wagers, wrong doors past Start end most of her lost test trials.", "% of them", lab.AtLeast(60), lists.Map(equal, blamed))
	page.Observe("As chosen, those that go through the whole cycle.", "in a maze", lists.Map(chosen, cycling))
	page.Observe("With equal wagers, those that decide a wrong door.", "in a maze", lists.Map(equal, culprits))
	page.Observe("With equal wagers, the share that grow back and err again.", "% of them", lists.Map(equal, grownBack))
	page.Note(fmt.Sprintf("Nothing in her makes or marks a parasite. We watch her free and test trials, with 2 to 5 doors and 5 rooms, and "+
		"note which mediator decides each wrong door past Start. It has grown back if it errs again after %d blameless trials or more, "+
		"with at least half of what its last error cost it, having gained on a move that another mediator decided or boosted.", blamelessTrials))
	page.Note("The paper says that a wager's weight varies, but not how, nor how it pruned. As we read it, a mediator stakes only the " +
		"part of its enablement that no bridge vouches for, which starves parasites. With equal_wagers it is paid in full for what a bridge foresaw.")
	if err := chartWorst(page, "", "context-classic", "As chosen"); err != nil {
		return err
	}
	return chartWorst(page, "equal-wagers", "context-parasites", "With equal wagers")
}

// chartWorst runs the first maze twice: to find its worst culprit, and to follow it.
func chartWorst(page *papers.Page, suffix, name, title string) error {
	level, err := page.Level(name)
	if err != nil {
		return err
	}
	c, err := takeCensus(page.Context(), sim.NewUnrecorded(level), nil)
	if err != nil {
		return err
	}
	run, worst, words := sim.NewUnrecorded(level), c.worst(), "none"
	var life chart.Series
	_, err = takeCensus(page.Context(), run, func() {
		d, her := current(run, worst), run.Creatures()[0]
		if d.ID != missing.ID {
			life.Points = append(life.Points, chart.Point{X: float64(her.Trials), Y: 100 * d.Base})
			words = d.Sequence(her)
		}
	})
	page.Chart(suffix, "The mediator that most often relapsed, or else erred, in the first maze of 3 doors: "+words+".", chart.Chart{
		Title: title + ": the worst culprit", XLabel: "trial (lessons end at 150)", YLabel: "base enablement (%)", Percent: true, Series: []chart.Series{life},
	})
	return err
}
