package portegys

import (
	"fmt"
	"slices"
	"strconv"

	"vivarium/game/lab"
	"vivarium/game/lab/papers"
	"vivarium/world/lists"
)

// figure7 is the score of the paper's Mona, and then that of ours.
func figure7(page *papers.Page) error {
	classic, err := measureGrid(page, "", "context-classic", mazes)
	if err != nil {
		return err
	}
	ours, err := measureGrid(page, "ours", "context-maze", paperMazes)
	if err != nil {
		return err
	}
	lossByDoors := func(from, to int) []float64 {
		return minus(classic.withDoors(from).pooled(won), classic.withDoors(to).pooled(won))
	}
	page.Claim("Within the paper's memory, she wins most test trials over the whole grid.", "%", lab.AtLeast(88), classic.pooled(won))
	page.Claim("More doors lower her score: her loss from 2 doors to 5.", "points", lab.AtLeast(5), lossByDoors(2, 5))
	page.Claim("Length hardly matters: her loss from 2 rooms to 15.", "points", lab.Between(-5, 5), minus(classic.withLength(2).pooled(won), classic.withLength(15).pooled(won)))
	page.Claim("But nearly all of that comes with the third door: her loss from 3 doors to 5.", "points", lab.Between(-6, 6), lossByDoors(3, 5))
	page.Claim("Unlike the paper's, most of her lost trials end in Start.", "% of them", lab.AtLeast(60), classic.shareOfLossesInStart())
	for _, doors := range doorCounts {
		worst := slices.MinFunc(ours.withDoors(doors), byScore)
		page.Claim(fmt.Sprintf("What came after: with %d doors our Mona passes the test, even at her worst length.", doors), "%", lab.AtLeast(99), lists.Map(worst.scores, won))
	}
	page.Claim("What came after: our Mona's loss from 2 rooms to 15.", "points", lab.Between(-1, 1), minus(ours.withLength(2).pooled(won), ours.withLength(15).pooled(won)))

	page.Chart("", "Figure 7."+whiskers, classic.chart("The paper's Mona", false))
	page.Chart("ours", "What came after, on the same mazes. Her lines would lie on top of each other.", ours.bars("Our Mona"))
	page.Table("The paper's Mona: test trials won (%), mean ± standard deviation over mazes", classic.table())
	losses := [][]string{append([]string{"Doors"}, endingNames...)}
	for _, doors := range doorCounts {
		losses = append(losses, append([]string{strconv.Itoa(doors)}, classic.withDoors(doors).endings()...))
	}
	page.Table("How her test trials end (%), over all lengths", losses)
	page.Note("Her score falls from two doors to three, and hardly after that. Most trials that she loses end in Start, where a door " +
		"that has just stayed shut is only a little less enabled, so that she tries it again. The paper allows “several tries” there, " +
		"and we allow twice the number of doors. It blames parasites for most errors, and they are counted below.")
	page.Note("Our Mona is not the paper's algorithm, and her score is no evidence for it. She counts transitions, tests for contexts " +
		"and plans by value iteration. The limit on mediators binds her too, but she also keeps records that it does not count.")
	return nil
}

// shareOfLossesInStart has a percentage for each seed.
func (g grid) shareOfLossesInStart() []float64 {
	shares := g.pooled(lostInStart)
	for seed, success := range g.pooled(won) {
		shares[seed] *= 100 / (100 - success)
	}
	return shares
}
